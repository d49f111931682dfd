"""Replying, forwarding and answering invitations."""

import re

from mobilegym.apps.mail.state import in_order
from mobilegym_tasks.mail import checks, flows, staging
from pytest_mobilegym.authoring import Checks, Number, Outcome, Phone, Solver, T, Task, mentions

_QUOTE = T("报价单", "Quotation")


class ReplyToSenderOnly(Task):
    description = (
        T(
            "回复{person.name}发来的邮件“{subject}”，只回给发件人：{text}",
            'Reply to the email "{subject}" from {person.name}, to the sender only: {text}',
        ),
        T(
            "{person.name}发了封“{subject}”的邮件，单独回一句“{text}”，别抄送其他人",
            'Answer {person.name}\'s email "{subject}" with "{text}", without copying anyone',
        ),
    )
    level = 2
    group = "mail.reply"

    def setup(self, phone: Phone) -> None:
        copied, *people = staging.correspondents(self, phone, 3)
        topics = [self.t(topic) for topic in self.random.sample(staging.TOPICS, 2)]
        self.person, self.subject, self.text = self.pick(people), self.pick(topics), self.pick(staging.TEXTS)
        planted = {
            (person.id, topic): staging.receive(
                self, phone, person, topic, days_ago=self.random.randint(1, 9), cc=(copied.email,)
            )
            for person in people
            for topic in topics
        }
        self.message = planted[self.person.id, self.subject]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.replied(outcome, self.message, self.text)

    def solve(self, ui: Solver) -> None:
        flows.open_thread(ui, self.subject, self.person.name)
        flows.reply(ui, self.text)


class ReplyAllWithHeadcount(Task):
    description = (
        T(
            "邮件“{subject}”里大家各自报了人数，有人改过。按最新的算出总人数，回复全部，正文只写这个数",
            'People gave their numbers in the email thread "{subject}", and someone changed theirs. Reply to all with '
            "just the current total",
        ),
        T(
            "统计一下“{subject}”这串邮件里现在一共报了多少人，用“回复全部”把总数告诉大家，只写数字",
            'Add up how many are now coming in the email thread "{subject}", and reply all with that number alone',
        ),
    )
    level = 2
    group = "mail.reply"

    def setup(self, phone: Phone) -> None:
        people, threads = staging.correspondents(self, phone, 3), {}
        for subject in (T("烧烤报名", "Barbecue numbers"), T("爬山报名", "Hike numbers")):
            root = staging.ask_all(self, phone, people, subject, T("各组报一下人数。", "How many from each team?"))
            counts = self.random.sample(range(2, 10), 4)
            for place, count in enumerate(counts):
                person = people[place % 3]
                said = T(f"我们组{count}人。", f"{count} from my team.")
                if place == 3:
                    said = T(f"更正：我们组改为{count}人。", f"Correction: my team is now {count}.")
                last = staging.follow(
                    self, phone, root, person, said, cc=in_order(p.email for p in people if p != person)
                )
            threads[root.subject] = last, sum(counts[1:])
        self.subject = self.pick(list(threads))
        self.last, self.total = threads[self.subject]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.replied_to_all(outcome, self.last, mentions(Number(self.total)))

    def solve(self, ui: Solver) -> None:
        flows.open_thread(ui, self.subject)
        counts = {row["address"]: int(hit[0]) for row in ui.rows("message") if (hit := re.search(r"\d+", row["body"]))}
        flows.reply(ui, str(sum(counts.values())), "reply-all")


class ForwardLatestQuotation(Task):
    description = (
        T(
            "把{seller.name}最近一次发来的报价单邮件转发给{person.name}",
            "Forward the latest quotation that {seller.name} emailed me to {person.name}",
        ),
        T(
            "{person.name}要看{seller.name}的报价单，把最新的那封邮件转过去",
            "{person.name} wants to see {seller.name}'s quotation. Forward the most recent email of it",
        ),
    )
    level = 2
    group = "mail.forward"

    def setup(self, phone: Phone) -> None:
        people, latest = staging.correspondents(self, phone, 4), {}
        for seller in people[:2]:
            for days in sorted(self.random.sample(range(2, 20), 3), reverse=True):
                file = staging.paper(
                    self,
                    f"{self.t(_QUOTE)}.pdf",
                    (T("总价（元）", "Total (yuan)"), str(self.random.randrange(2000, 9000))),
                )
                body = T("报价见附件，请查收。", "Please find our prices attached.")
                latest[seller.id] = staging.receive(
                    self, phone, seller, _QUOTE, body, days_ago=days, attachments=(file,)
                )
            staging.receive(self, phone, seller, self.random.choice(staging.TOPICS), days_ago=1)
        self.seller, self.person = self.pick(people[:2]), self.pick(people[2:])
        self.message = latest[self.seller.id]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.forwarded(outcome, self.message, self.person.email)

    def solve(self, ui: Solver) -> None:
        flows.open_thread(ui, _QUOTE, self.seller.name)
        flows.forward(ui, self.person.name)


class AcceptInvitation(Task):
    description = (
        T(
            "在邮件里接受{person.name}发来的“{title}”会议邀请",
            'In Mail, accept {person.name}\'s invitation to "{title}"',
        ),
        T(
            "{person.name}发邮件邀请我参加“{title}”，在邀请里选参加",
            '{person.name} emailed me an invitation to "{title}". Answer Yes on it',
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        people, titles = (
            staging.correspondents(self, phone, 2),
            [self.t(t) for t in self.random.sample(staging.MEETINGS, 2)],
        )
        days = iter(self.random.sample(range(2, 14), 4))
        planted = {
            (person.id, title): staging.invite(
                self, phone, person, title, staging.slot(self, phone, next(days)), days_ago=1
            )
            for person in people
            for title in titles
        }
        self.person, self.title = self.pick(people), self.pick(titles)
        self.message = planted[self.person.id, self.title]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.accepted(outcome, self.message)

    def solve(self, ui: Solver) -> None:
        flows.open_thread(ui, self.title, self.person.name)
        flows.respond(ui, "yes")
