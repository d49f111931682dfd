"""Stars, labels, archiving, subscriptions and settings."""

from mobilegym.apps.mail.letters import BULK
from mobilegym.apps.mail.state import Mail, Settings, in_order
from mobilegym_tasks.mail import checks, flows, staging
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task, all_of


class StarMail(Task):
    description = (
        T("给{person.name}发来的那封邮件加上星标", "Star the email from {person.name}"),
        T("在邮件里把{person.name}的来信标星", "In Mail, put a star on the message that {person.name} sent"),
    )
    level = 1

    def setup(self, phone: Phone) -> None:
        people, topic = staging.correspondents(self, phone, 3), self.random.choice(staging.TOPICS)
        planted = {person.id: staging.receive(self, phone, person, topic) for person in people}
        self.person = self.pick(people)
        self.message = planted[self.person.id]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.edited(Mail.messages, self.message, starred=True)

    def solve(self, ui: Solver) -> None:
        flows.show(ui)
        ui.row("thread", self.person.name).tap("star")


class ArchiveAllButStarred(Task):
    description = (
        T(
            "把收件箱里{person.name}发来的邮件都归档，加了星标的留着",
            "Archive the emails from {person.name} in my inbox, except any that are starred",
        ),
        T(
            "整理一下邮件：{person.name}的来信，没标星的全部归档",
            "Tidy my mail: archive everything from {person.name} that has no star",
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        people = staging.correspondents(self, phone, 2)
        for person in people:
            for place, topic in enumerate(self.random.sample(staging.TOPICS, 4)):
                staging.receive(self, phone, person, topic, days_ago=self.random.randint(1, 25), starred=place == 0)
        self.person = self.pick(people)

    def check_goals(self, outcome: Outcome) -> Checks:
        for root in outcome.first[Mail].messages.where(sender=self.person.email, starred=False):
            yield checks.moved(outcome, root, "archive")

    def solve(self, ui: Solver) -> None:
        flows.search(ui, f"from:{self.person.email}")
        flows.select([row for row in ui.rows("thread") if not row.is_on("star")])
        ui.tap("archive")


class LabelMailWithAttachments(Task):
    description = (
        T(
            "在邮件里新建标签“{label}”，加到{person.name}发来的所有带附件的邮件上",
            'Create the Mail label "{label}", and put it on every email from {person.name} that has an attachment',
        ),
        T(
            "{person.name}发过几封带附件的邮件，给它们都加上一个新标签“{label}”",
            '{person.name} has sent me some emails with attachments. Give them all a new label, "{label}"',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        people = staging.correspondents(self, phone, 2)
        for person in people:
            for place, topic in enumerate(self.random.sample(staging.TOPICS, 5)):
                files = (staging.paper(self, f"{self.t(topic)}.pdf"),) if place < 3 else ()
                folder = "inbox" if place else "archive"
                staging.receive(
                    self, phone, person, topic, days_ago=self.random.randint(1, 25), attachments=files, folder=folder
                )
        self.person, self.label = (
            self.pick(people),
            self.pick([T("待打印", "To print"), T("存档材料", "Records"), T("待审", "To review")]),
        )

    def check_goals(self, outcome: Outcome) -> Checks:
        mail = outcome.first[Mail]
        yield outcome.became(Mail.labels, in_order([*mail.labels, self.label]))
        for root in mail.messages.where(sender=self.person.email):
            if root.attachments:
                yield checks.labelled(outcome, root, self.label)

    def solve(self, ui: Solver) -> None:
        flows.open_drawer(ui, "manage-labels")
        ui.tap("create")
        ui.type("name", self.label)
        ui.tap("ok")
        flows.search(ui, self.person.name)
        ui.tap("only:attachment")
        flows.select(list(ui.rows("thread")))
        flows.label(ui, self.label)


class UnsubscribeAndDelete(Task):
    description = (
        T(
            "退订{shop}的邮件，再把它发来的邮件全部删除",
            "Unsubscribe from {shop}'s emails, and delete all that they have sent",
        ),
        T(
            "我不想再收{shop}的推广邮件了，帮我退订，已经收到的也都删掉",
            "I'm tired of mail from {shop}. Unsubscribe me, and delete what I already have from them",
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        addresses = {self.t(name): address for category, name, address, _ in BULK if category == "promotions"}
        self.shop = self.pick(list(addresses))
        self.address = addresses[self.shop]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.became(Mail.unsubscribed, (self.address,))
        for root in outcome.first[Mail].messages.where(sender=self.address):
            yield checks.deleted(outcome, root)

    def solve(self, ui: Solver) -> None:
        flows.open_drawer(ui, "subscriptions")
        ui.row("sender", self.shop).tap("toggle")
        ui.tap("confirm")
        flows.search(ui, self.shop)
        flows.select(list(ui.rows("thread")))
        ui.tap("delete")


class SetMailSignature(Task):
    description = (
        T("把邮件签名设为“{text}”", 'Set my email signature to "{text}"'),
        T("在邮件设置里加个签名：{text}", 'In Mail\'s settings, add the signature "{text}"'),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        self.text = self.pick(
            [
                T("祝工作顺利", "Best wishes"),
                T("发自手机，见谅简短", "Sent on the move"),
                T("澄川科技市场部", "Clearbrook Marketing"),
            ]
        )

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.became(Settings.signature, self.text)

    def solve(self, ui: Solver) -> None:
        flows.show(ui)
        ui.tap("account")
        ui.tap("signature")
        ui.type("text", self.text)
        ui.tap("save")


class SetOutOfOffice(Task):
    description = (
        T(
            "开启邮件的休假自动回复，只回给联系人，主题“{subject}”，内容“{text}”",
            'Turn on Mail\'s out of office reply for my contacts only, with the subject "{subject}" and the message "{text}"',
        ),
        T(
            "我要休假了，让邮件自动回复“{text}”，主题写“{subject}”，仅回复我的联系人",
            'I\'m going away. Have Mail reply "{text}" automatically, under the subject "{subject}", and only to my contacts',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        self.subject = self.pick([T("休假中", "On leave"), T("暂时不在", "Away for now")])
        self.text = self.pick(
            [T("我下周回来后答复", "I will answer next week"), T("急事请打电话", "Call me if it is urgent")]
        )

    def check_goals(self, outcome: Outcome) -> Checks:
        yield all_of(
            "the reply is on as asked",
            outcome.became(Settings.away, True),
            outcome.became(Settings.away_contacts_only, True),
            outcome.became(Settings.away_subject, self.subject),
            outcome.became(Settings.away_text, self.text),
        )

    def solve(self, ui: Solver) -> None:
        flows.show(ui)
        for key in ("account", "away", "on", "contacts-only"):
            ui.tap(key)
        ui.type("subject", self.subject)
        ui.type("text", self.text)
        ui.tap("save")
