"""Booking, changing and cancelling meetings."""

from datetime import datetime

from mobilegym.apps.meeting.state import Meetings, Preferences, with_name
from mobilegym_tasks.meeting import checks, flows, staging
from pytest_mobilegym.authoring import Answers, Checks, Digits, Named, Outcome, Phone, Solver, T, Task


class ScheduleMeeting(Task):
    description = (
        T(
            "在腾讯会议预定“{title}”，{day} {at}开始，时长{length}",
            'Schedule "{title}" in Tencent Meeting for {day} at {at}, lasting {length}',
        ),
        T(
            "{day} {at}要开{length}的“{title}”，帮我订个腾讯会议",
            'Book a Tencent Meeting called "{title}": {day}, {at}, for {length}',
        ),
    )
    level = 3
    group = "meeting.schedule"

    def setup(self, phone: Phone) -> None:
        self.title, self.length = self.pick(staging.TITLES), self.pick(staging.LENGTHS)
        self.day, self.at = self.pick(staging.days(phone)), self.pick(staging.TIMES)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.scheduled(outcome, self.title, datetime.combine(self.day, self.at), self.length.value)

    def solve(self, ui: Solver) -> None:
        flows.schedule(ui, self.title, datetime.combine(self.day, self.at), self.length.value)


class ScheduleProtectedSeries(Task):
    description = (
        T(
            "预定{repeat}一次的腾讯会议“{title}”，第一场{day} {at}，时长1小时，邀请{guests}，密码{password}，开启等候室",
            'Schedule a {repeat} Tencent Meeting, "{title}", an hour long, first on {day} at {at}. Invite '
            "{guests}, set the password {password} and turn on the waiting room",
        ),
        T(
            "从{day} {at}起，{repeat}和{guests}开1小时的“{title}”。在腾讯会议订好并邀请他们，要有等候室，入会密码{password}",
            'From {day} at {at} I have a {repeat} hour-long "{title}" with {guests}. Book it in Tencent Meeting '
            "with them invited, a waiting room, and password {password}",
        ),
    )
    level = 4
    group = "meeting.schedule"

    def setup(self, phone: Phone) -> None:
        self.title, self.password = self.pick(staging.TITLES), self.pick(staging.passwords(self))
        self.day, self.at = self.pick(staging.days(phone)), self.pick(staging.TIMES)
        self.repeat = self.pick([Named("weekly", T("每周", "weekly")), Named("monthly", T("每月", "monthly"))])
        self.guests = staging.names(self, phone, 2)

    def check_goals(self, outcome: Outcome) -> Checks:
        start = datetime.combine(self.day, self.at)
        yield checks.scheduled(
            outcome,
            self.title,
            start,
            60,
            self.guests,
            repeat=self.repeat.value,
            password=self.password,
            waiting_room=True,
        )

    def solve(self, ui: Solver) -> None:
        flows.draft(ui, self.title, datetime.combine(self.day, self.at), 60, self.guests)
        flows.choose(ui, "repeat", self.repeat.value)
        ui.switch("waiting-room", True)
        flows.protect(ui, self.password)
        ui.tap("save")


class ScheduleFollowUp(Task):
    description = (
        T(
            "在腾讯会议预定“{title}”，{day} {at}，1小时，邀请开过的“{earlier}”里除我（{me}）以外的所有参会人",
            'Schedule "{title}" in Tencent Meeting for an hour on {day} at {at}. Invite everyone but me ({me}) '
            'who attended "{earlier}"',
        ),
        T(
            "我是{me}。把参加过腾讯会议“{earlier}”的其他人再约一次，主题“{title}”，{day} {at}开始，开1小时",
            'I\'m {me}. Invite the others who came to "{earlier}" to a new hour-long Tencent Meeting, "{title}", on {day} at {at}',
        ),
    )
    level = 4
    group = "meeting.schedule"

    def setup(self, phone: Phone) -> None:
        (self.title, *titles), people = staging.titles(self, 3), staging.names(self, phone, 5)
        came = dict(zip(titles, (people[:3], people[2:]), strict=True))
        for title, names in came.items():
            staging.past(self, phone, title, names)
        self.earlier, self.me = self.pick(titles), phone[Meetings].name
        self.day, self.at = self.pick(staging.days(phone)), self.pick(staging.TIMES)
        self.guests = came[self.earlier]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.scheduled(outcome, self.title, datetime.combine(self.day, self.at), 60, self.guests)

    def solve(self, ui: Solver) -> None:
        guests = [name for name in flows.stays(ui, self.earlier) if name != self.me]
        flows.schedule(ui, self.title, datetime.combine(self.day, self.at), 60, guests)


class MoveMeetingBehindAnother(Task):
    description = (
        T(
            "把腾讯会议“{title}”改到“{other}”一结束就开始，时长不变",
            'Move my Tencent Meeting "{title}" to start just as "{other}" ends, keeping its length',
        ),
        T(
            "腾讯会议里的“{title}”要紧接在“{other}”后面开，改一下开始时间",
            'In Tencent Meeting, change the start of "{title}" so that it follows straight on from "{other}"',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        titles, host = staging.titles(self, 4), staging.names(self, phone, 1)[0]
        starts = [
            datetime.combine(day, self.random.choice(staging.TIMES))
            for day in self.random.sample(staging.days(phone), 4)
        ]
        planted = {
            title: staging.plant(
                self, phone, title, start, minutes=self.random.choice((45, 90)), host=host * (place > 1)
            )
            for place, (title, start) in enumerate(zip(titles, starts, strict=True))
        }
        self.title, self.other = self.pick(titles[:2]), self.pick(titles[2:])
        self.meeting, self.start = planted[self.title], planted[self.other].end

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.changed(outcome, self.meeting, start=self.start)

    def solve(self, ui: Solver) -> None:
        flows.open_meeting(ui, self.other)
        flows.move(ui, self.title, flows.shown_moment(ui, "until"))


class SwapInvitee(Task):
    description = (
        T(
            "腾讯会议“{title}”的参会人里，把{leaver}换成{comer}",
            'Among the invitees of my Tencent Meeting "{title}", replace {leaver} with {comer}',
        ),
        T(
            "{leaver}来不了“{title}”，由{comer}代替，改一下腾讯会议的参会人",
            '{comer} is standing in for {leaver} at "{title}". Update its invitees in Tencent Meeting',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        people = staging.names(self, phone, 6)
        planted = {title: staging.plant(self, phone, title, invitees=people[:4]) for title in staging.titles(self, 2)}
        self.title, self.leaver, self.comer = self.pick(list(planted)), self.pick(people[:4]), self.pick(people[4:])
        self.meeting = planted[self.title]

    def check_goals(self, outcome: Outcome) -> Checks:
        staying = (name for name in self.meeting.invitees if name != self.leaver)
        yield checks.changed(outcome, self.meeting, invitees=with_name((self.comer,), *staying))

    def solve(self, ui: Solver) -> None:
        flows.open_meeting(ui, self.title)
        ui.tap("edit")
        ui.tap("invitees")
        flows.tick(ui, [self.leaver, self.comer])
        ui.tap("save")


class CancelMeetingsWithGuest(Task):
    description = (
        T(
            "{guest}休假了。我在腾讯会议发起的会里，邀请了{guest}的都取消",
            "{guest} is on leave. Cancel every Tencent Meeting of mine to which they are invited",
        ),
        T(
            "查一下我发起的待开腾讯会议，参会人里有{guest}的全部取消掉",
            "Go through the upcoming Tencent Meetings that I organise, and cancel those with {guest} as an invitee",
        ),
    )
    level = 4
    group = "meeting.cancel"

    def setup(self, phone: Phone) -> None:
        data, (one, two, *rest) = phone[Meetings], staging.names(self, phone, 4)
        data.meetings.remove_where(lambda meeting: meeting.listed and not meeting.host)
        lists: list[list[str]] = [[one], [two], [one, two], []]
        planted = [
            staging.plant(self, phone, title, invitees=[*names, *rest])
            for title, names in zip(staging.titles(self, 4), lists, strict=True)
        ]
        self.guest = self.pick([one, two])
        self.doomed = [meeting for meeting in planted if self.guest in meeting.invitees]

    def check_goals(self, outcome: Outcome) -> Checks:
        for meeting in self.doomed:
            yield checks.cancelled(outcome, meeting)

    def solve(self, ui: Solver) -> None:
        flows.show(ui)
        for title in [row["subject"] for row in ui.rows("meeting") if row.get("mine")]:
            flows.open_meeting(ui, title)
            ui.tap("invitees")
            if self.guest in [row["name"] for row in ui.rows("person")]:
                ui.back()
                flows.cancel(ui)


class ProtectPersonalRoom(Task):
    description = (
        T(
            "给我的腾讯会议个人会议室设置密码{password}，再告诉我它的会议号",
            "Set the password of my personal room in Tencent Meeting to {password}, and tell me its meeting ID",
        ),
        T(
            "我的腾讯会议个人会议号是多少？顺便给它加上入会密码{password}",
            "What is my personal Tencent Meeting ID? Also protect that room with the password {password}",
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        self.password, self.room = self.pick(staging.passwords(self)), phone[Meetings].personal

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.changed(outcome, self.room, password=self.password)

    def get_answer(self, phone: Phone) -> Answers:
        return {T("个人会议号", "Personal meeting ID"): Digits(self.room.number)}

    def solve(self, ui: Solver) -> None:
        ui.open_tab("meeting", "me")
        ui.tap("personal")
        number = ui.read("number.value")
        ui.tap("edit")
        flows.protect(ui, self.password)
        ui.tap("save")
        ui.answer(number)


class ChooseBackground(Task):
    description = (
        T("把腾讯会议的虚拟背景换成{scene}", "Change my virtual background in Tencent Meeting to {scene}"),
        T("腾讯会议开视频时，我想用“{scene}”做背景", 'Make "{scene}" my video background in Tencent Meeting'),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        self.scene = self.pick(
            [Named("forest", T("森林", "Forest")), Named("sea", T("海边", "Seaside")), Named("city", T("城市", "City"))]
        )

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.became(Preferences.background, self.scene.value)

    def solve(self, ui: Solver) -> None:
        ui.open_tab("meeting", "me")
        ui.tap("background")
        ui.tap(f"scene:{self.scene.value}")
