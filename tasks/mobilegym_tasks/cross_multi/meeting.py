"""Errands over three apps, of which Tencent Meeting is one."""

from datetime import datetime

from mobilegym.apps.meeting.seed import ACTIONS
from mobilegym.apps.meeting.state import Meetings
from mobilegym_tasks.files import flows as files
from mobilegym_tasks.files import staging as stored
from mobilegym_tasks.mail import flows as mail
from mobilegym_tasks.mail import staging as letters
from mobilegym_tasks.meeting import checks, flows, staging
from mobilegym_tasks.notes import flows as notes
from mobilegym_tasks.notes import samples as jottings
from mobilegym_tasks.sms import checks as sms_checks
from mobilegym_tasks.sms import flows as sms
from mobilegym_tasks.wechat import checks as wechat_checks
from mobilegym_tasks.wechat import flows as wechat
from mobilegym_tasks.wechat import staging as chats
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task

_DAY, _FROM, _LENGTH = T("日期", "Date"), T("开始", "Starts"), T("时长（分钟）", "Minutes")
_YES, _NO = T("我参加。", "I will attend."), T("我不参加了。", "I will not attend.")


class BookMeetingFromAgendaFile(Task):
    description = (
        T(
            "按手机文件“{name}”里的时间和时长预定腾讯会议“{title}”，邀请笔记“{title}”里列出的人",
            'Schedule the Tencent Meeting "{title}" at the time and length given in my file "{name}", inviting '
            'the people listed in the note "{title}"',
        ),
        T(
            "帮我订腾讯会议“{title}”：时间和时长看文件“{name}”，参会人看同名的那条笔记“{title}”",
            'Book "{title}" in Tencent Meeting. The file "{name}" has its time and length, and my note "{title}" has the invitees',
        ),
    )
    apps = ("files", "notes", "meeting")
    level = 4

    def setup(self, phone: Phone) -> None:
        (self.title,), self.guests, planted = staging.titles(self, 1), staging.names(self, phone, 3), {}
        jottings.plant(self, phone, self.title, *self.guests)
        for version, at in enumerate(self.random.sample(staging.TIMES, 2), 2):
            day, minutes = self.random.choice(staging.days(phone)), self.random.choice(staging.LENGTHS).value
            name = self.t(T(f"议程v{version}.pdf", f"Agenda v{version}.pdf"))
            stored.plant(
                self,
                phone,
                name,
                stored.FOLDERS[0],
                [self.title, (_DAY, str(day)), (_FROM, f"{at:%H:%M}"), (_LENGTH, str(minutes))],
            )
            planted[name] = datetime.combine(day, at), minutes
        self.name = self.pick(list(planted))
        self.start, self.minutes = planted[self.name]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.scheduled(outcome, self.title, self.start, self.minutes, self.guests)

    def solve(self, ui: Solver) -> None:
        files.search(ui, self.name)
        agenda = files.read_document(ui, ui.row("file", self.name))
        day, at, minutes = (agenda[ui.t(label)] for label in (_DAY, _FROM, _LENGTH))
        ui.open("notes")
        guests = notes.read_note(ui, self.title)
        flows.schedule(ui, self.title, datetime.fromisoformat(f"{day} {at}"), int(minutes), guests)


class MoveOrCancelMeetingAsMailed(Task):
    description = (
        T(
            "看邮件“{title}”最后怎么说。如果改期，就改同名腾讯会议的时间，再微信告诉{friend.name}“{moved}”；如果不开了，就取消它，告诉对方“{off}”",
            'See how the email "{title}" ends. If it is postponed, move the Tencent Meeting of that name and '
            'WeChat {friend.name} "{moved}". If it is off, cancel it and send "{off}"',
        ),
        T(
            "按邮件“{title}”的最终结论改期或取消这个腾讯会议，然后给{friend.name}发微信：改期发“{moved}”，取消发“{off}”",
            'Move or cancel the Tencent Meeting "{title}" as last decided in the email of that subject. Then '
            'WeChat {friend.name} "{moved}" or "{off}" accordingly',
        ),
    )
    apps = ("mail", "meeting", "wechat")
    level = 3

    def setup(self, phone: Phone) -> None:
        self.moved, self.off = (
            self.t(T("会议改期了", "The meeting has moved")),
            self.t(T("会议取消了", "The meeting is off")),
        )
        self.cancelling, planted = self.random.random() < 0.5, {}
        for person, title in zip(letters.correspondents(self, phone, 2), staging.titles(self, 2), strict=True):
            old, offered, final = (
                datetime.combine(day, self.random.choice(staging.TIMES))
                for day in sorted(self.random.sample(staging.days(phone), 3))
            )
            first, last = letters.moment(offered), letters.moment(final)
            root = letters.receive(
                self, phone, person, title, T(f"推到 {first} 行吗？", f"Could we put it back to {first}?")
            )
            verdict = (
                T("算了，这个会不开了。", "Never mind, call it off.")
                if self.cancelling
                else T(f"最终定在 {last}。", f"It is settled for {last}.")
            )
            letters.follow(self, phone, root, person, verdict)
            planted[title] = staging.plant(self, phone, title, old), final
        self.title, self.friend = self.pick(list(planted)), self.pick(self.random.sample(chats.quiet_friends(phone), 2))
        self.meeting, self.start = planted[self.title]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield (
            checks.cancelled(outcome, self.meeting)
            if self.cancelling
            else checks.changed(outcome, self.meeting, start=self.start)
        )
        yield wechat_checks.sent(outcome, self.friend, self.off if self.cancelling else self.moved)

    def solve(self, ui: Solver) -> None:
        mail.open_thread(ui, self.title)
        if moving := any(map(str.isdigit, mail.latest(ui, ".+"))):
            flows.move(ui, self.title, mail.latest_moment(ui))
        else:
            flows.open_meeting(ui, self.title)
            flows.cancel(ui)
        wechat.message(ui, self.friend.name, self.moved if moving else self.off)


class BookMeetingForThoseWhoAccepted(Task):
    description = (
        T(
            "看邮件“{title}”里谁最终说参加，邀请这些人开同名的腾讯会议，{day} {at}，1小时，再把会议号用微信发给{friend.name}",
            'See who finally says they will attend in the email "{title}". Invite them to an hour-long Tencent '
            "Meeting of that name on {day} at {at}, and WeChat its ID to {friend.name}",
        ),
        T(
            "预定{day} {at}的腾讯会议“{title}”，时长1小时，参会人是同名邮件里最后确认参加的人。订好后把邀请微信发给{friend.name}",
            'Book "{title}" in Tencent Meeting for an hour on {day} at {at}, for those whose last word in the '
            "email of that subject is yes. Send {friend.name} the invitation on WeChat",
        ),
    )
    apps = ("mail", "meeting", "wechat")
    level = 4
    group = "meeting.book_and_send"

    def setup(self, phone: Phone) -> None:
        (self.title,), people = staging.titles(self, 1), letters.correspondents(self, phone, 4)
        root = letters.ask_all(self, phone, people, self.title, T("谁来开这个会？", "Who is coming to this?"))
        for person, answer in (
            *self.random.sample(list(zip(people, (_YES, _YES, _YES, _NO), strict=True)), 4),
            (people[2], _NO),
        ):
            letters.follow(self, phone, root, person, answer)
        self.guests, self.friend = (
            [person.name for person in people[:2]],
            self.pick(self.random.sample(chats.quiet_friends(phone), 2)),
        )
        self.day, self.at = self.pick(staging.days(phone)), self.pick(staging.TIMES)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.scheduled(outcome, self.title, datetime.combine(self.day, self.at), 60, self.guests)
        yield wechat_checks.sent(outcome, self.friend, checks.invitation(outcome, self.title))

    def solve(self, ui: Solver) -> None:
        mail.open_thread(ui, self.title)
        words = {row["name"]: row.get("body") for row in ui.rows("message")}
        guests = [name for name, word in words.items() if word == ui.t(_YES)]
        flows.schedule(ui, self.title, datetime.combine(self.day, self.at), 60, guests)
        flows.share(ui, "wechat")
        wechat.choose_chats(ui, self.friend.name)


class ChaseActionItemsStillOpen(Task):
    description = (
        T(
            "腾讯会议“{title}”纪要里的待办，已完成的记在笔记“{note}”里。给还没完成的负责人各发一条短信，内容就是那条待办的原文",
            'My note "{note}" lists the finished action items from the minutes of the Tencent Meeting "{title}". '
            "Text the owner of each unfinished one just that item, word for word",
        ),
        T(
            "对照笔记“{note}”，找出腾讯会议“{title}”纪要里还没做的待办，把每条的原文分别短信发给它的负责人",
            'Compare the minutes of "{title}" in Tencent Meeting with the note "{note}", and SMS each item not '
            "yet done, as worded, to the person responsible",
        ),
    )
    apps = ("meeting", "notes", "sms")
    level = 4

    def setup(self, phone: Phone) -> None:
        (self.title,), people = staging.titles(self, 1), letters.correspondents(self, phone, 5)
        duties = list(zip(people, map(self.t, self.random.sample(ACTIONS, 5)), strict=True))
        session = staging.past(self, phone, self.title, [person.name for person in people])
        phone[Meetings].sessions.update(
            session.id, actions=tuple((person.name, item) for person, item in self.random.sample(duties, 5))
        )
        self.note, self.open = self.t(T("已完成事项", "Finished items")), duties[:3]
        jottings.plant(self, phone, self.note, *(item for _, item in duties[3:]))

    def check_goals(self, outcome: Outcome) -> Checks:
        for person, item in self.open:
            yield sms_checks.sent(outcome, person.mobile, item)

    def solve(self, ui: Solver) -> None:
        ui.open("notes")
        done = notes.read_note(ui, self.note)
        for who, what in flows.action_items(ui, self.title):
            if what not in done:
                sms.text_contact(ui, who, what)
                ui.back()
