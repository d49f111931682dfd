"""New messages and drafts."""

from mobilegym.apps.mail.state import Attachment, Draft, Mail
from mobilegym_tasks.files import staging as files
from mobilegym_tasks.mail import checks, flows, staging
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task


class SendMail(Task):
    description = (
        T(
            "给{person.name}发封邮件，主题“{subject}”，正文“{text}”",
            'Email {person.name} with the subject "{subject}" and the text "{text}"',
        ),
        T(
            "用邮件告诉{person.name}“{text}”，主题写“{subject}”",
            'In Mail, write "{text}" to {person.name}, under the subject "{subject}"',
        ),
    )
    level = 3
    group = "mail.compose"

    def setup(self, phone: Phone) -> None:
        self.person = self.pick(staging.correspondents(self, phone, 3))
        self.subject, self.text = self.pick(staging.TOPICS), self.pick(staging.TEXTS)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.sent(outcome, self.person.email, subject=self.subject, body=self.text)

    def solve(self, ui: Solver) -> None:
        flows.send(ui, self.person.name, self.subject, self.text)


class SendFileWithCopies(Task):
    description = (
        T(
            "把手机里的“{file.name}”用邮件发给{person.name}，抄送{copied.name}，密送{hidden.name}，主题写“{subject}”",
            'Email the file "{file.name}" to {person.name}, cc {copied.name} and bcc {hidden.name}, with the subject "{subject}"',
        ),
        T(
            "写一封主题为“{subject}”的邮件，附上文件“{file.name}”。收件人{person.name}，抄送{copied.name}，再密送给{hidden.name}",
            'Send an email titled "{subject}" with "{file.name}" attached: to {person.name}, '
            "with a copy to {copied.name} and a blind copy to {hidden.name}",
        ),
    )
    level = 4
    group = "mail.compose"

    def setup(self, phone: Phone) -> None:
        people = staging.correspondents(self, phone, 6)
        self.person, self.copied, self.hidden = self.pick(people[:2]), self.pick(people[2:4]), self.pick(people[4:])
        (title,) = files.titles(self, 1)
        self.file = self.pick([files.plant(self, phone, f"{title}-v{n}.pdf", files.FOLDERS[0]) for n in (2, 3, 4)])
        self.subject = self.pick([T("请查收", "For your review"), T("最新材料", "Latest papers")])

    def check_goals(self, outcome: Outcome) -> Checks:
        copies, attached = (self.copied.email, self.hidden.email), [Attachment.of(self.file)]
        yield checks.sent(
            outcome, self.person.email, cc=copies[0], bcc=copies[1], subject=self.subject, attachments=attached
        )

    def solve(self, ui: Solver) -> None:
        flows.draft(ui, [self.person.name], self.subject)
        flows.address(ui, "cc", self.copied.name)
        flows.address(ui, "bcc", self.hidden.name)
        flows.attach(ui, self.file.name)
        ui.tap("send")


class RedirectDraft(Task):
    description = (
        T(
            "邮件草稿“{subject}”的收件人填错了，改成只发给{person.name}，然后发出去",
            'My Mail draft "{subject}" has the wrong recipient. Send it to {person.name} instead',
        ),
        T(
            "把草稿箱里那封“{subject}”邮件发给{person.name}，原来的收件人去掉，内容不变",
            'Send the email draft "{subject}" as it is to {person.name}, and not to the person it is addressed to now',
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        wrong, *people = staging.correspondents(self, phone, 3)
        topics, texts = self.random.sample(staging.TOPICS, 3), self.random.sample(staging.TEXTS, 3)
        bodies = {self.t(topic): self.t(text) for topic, text in zip(topics, texts, strict=True)}
        for place, (subject, body) in enumerate(bodies.items()):
            phone[Mail].keep(Draft(key=f"kept{place}", to=(wrong.email,), subject=subject, body=body))
        self.subject, self.person = self.pick(list(bodies)), self.pick(people)
        self.body = bodies[self.subject]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.sent(outcome, self.person.email, subject=self.subject, body=self.body)

    def solve(self, ui: Solver) -> None:
        flows.open_drawer(ui, "box:drafts")
        ui.tap("draft", self.subject)
        ui.tap("to-recipient:0/remove")
        flows.address(ui, "to", self.person.name)
        ui.tap("send")


class ChaseThoseWhoHaveNotAnswered(Task):
    description = (
        T(
            "我昨天群发过邮件“{topic}”。给还没回复的人一起发一封新邮件，都放在收件人里，主题“{subject}”，正文“{text}”",
            'Yesterday I emailed some people about "{topic}". Send one new email to all who have not replied, '
            'in the To line, with the subject "{subject}" and the text "{text}"',
        ),
        T(
            "看看我发的“{topic}”邮件还有谁没回，把他们都填进一封新邮件的收件人，主题写“{subject}”，正文写“{text}”，发出去",
            'See who has yet to answer my email "{topic}", and send a single new one addressed To just them: '
            'subject "{subject}", text "{text}"',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        people, silent = staging.correspondents(self, phone, 6), {}
        for place, topic in enumerate(self.random.sample(staging.TOPICS, 2)):
            root = staging.ask_all(self, phone, people, topic, staging.ASKING)
            answering = people[place * 2 : place * 2 + 3]
            for person, text in zip(answering, self.random.sample(staging.TEXTS, 3), strict=True):
                staging.follow(self, phone, root, person, text)
            silent[root.subject] = [person.email for person in people if person not in answering]
        self.topic = self.pick(list(silent))
        self.subject = self.pick([T("提醒一下", "A reminder"), T("等你回复", "Waiting to hear")])
        self.text = self.pick([T("请今天回复我", "Please answer today"), T("就差你们了", "You are the last ones")])
        self.silent = silent[self.topic]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.sent(outcome, self.silent, subject=self.subject, body=self.text)

    def solve(self, ui: Solver) -> None:
        flows.open_thread(ui, self.topic)
        mine, *answers = ui.rows("message")
        asked = mine["readers"].partition(": ")[2].split(", ")
        flows.draft(
            ui, [name for name in asked if name not in {row["name"] for row in answers}], self.subject, self.text
        )
        ui.tap("send")
