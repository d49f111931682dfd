"""Errands between Tencent Meeting and the phone's own tools."""

from datetime import datetime, time, timedelta

from mobilegym.apps.clock.state import Clock
from mobilegym.apps.meeting.seed import ACTIONS
from mobilegym.apps.meeting.state import Meetings
from mobilegym_tasks.calendar import checks as calendar_checks
from mobilegym_tasks.calendar import flows as calendar
from mobilegym_tasks.calendar import samples as events
from mobilegym_tasks.clock import flows as clock
from mobilegym_tasks.meeting import checks, flows, staging
from mobilegym_tasks.notes import checks as notes_checks
from mobilegym_tasks.notes import flows as notes
from pytest_mobilegym.authoring import ANY, Checks, Outcome, Phone, Solver, T, Task


class CopyActionItemsToTodos(Task):
    description = (
        T(
            "腾讯会议“{title}”的纪要里分给我（{me}）的事，每件照原文在笔记里加一条待办",
            'Add each action item given to me ({me}) in the minutes of the Tencent Meeting "{title}" as a to-do '
            "in Notes, word for word",
        ),
        T(
            "我是{me}。看腾讯会议“{title}”的纪要，把我负责的事项原样记进笔记的待办，一项一条",
            'I\'m {me}. Copy my action items from the minutes of "{title}" in Tencent Meeting to the to-dos in '
            "Notes, one each, as worded",
        ),
    )
    apps = ("meeting", "notes")
    level = 3

    def setup(self, phone: Phone) -> None:
        self.me, people, planted = phone[Meetings].name, staging.names(self, phone, 3), {}
        items = [self.t(action) for action in self.random.sample(ACTIONS, 8)]
        for place, title in enumerate(staging.titles(self, 2)):
            actions = tuple(zip(self.random.sample([self.me, self.me, *people[:2]], 4), items[place::2], strict=True))
            phone[Meetings].sessions.update(staging.past(self, phone, title, people).id, actions=actions)
            planted[title] = [what for who, what in actions if who == self.me]
        self.title = self.pick(list(planted))
        self.items = planted[self.title]

    def check_goals(self, outcome: Outcome) -> Checks:
        for item in self.items:
            yield notes_checks.added_todo(outcome, item)

    def solve(self, ui: Solver) -> None:
        items = [what for who, what in flows.action_items(ui, self.title) if who == self.me]
        ui.open_tab("notes", "todos")
        for item in items:
            notes.add_todo(ui, item)


class SetAlarmBeforeFirstMeeting(Task):
    description = (
        T(
            "明天第一场腾讯会议开始前{lead}分钟，给我定个只响一次的闹钟",
            "Set a one-off alarm {lead} minutes before my first Tencent Meeting tomorrow",
        ),
        T(
            "看看腾讯会议里明天最早的会是几点，提前{lead}分钟定一个不重复的闹钟",
            "See when my earliest Tencent Meeting is tomorrow, and set an alarm to ring once, {lead} minutes ahead of it",
        ),
    )
    apps = ("meeting", "clock")
    level = 3

    def setup(self, phone: Phone) -> None:
        day = phone.now.date() + timedelta(days=1)
        self.start = datetime.combine(day, time(8, self.random.choice((0, 15, 30))))
        first, second = staging.titles(self, 2)
        staging.plant(self, phone, second, self.start + timedelta(hours=2))
        staging.plant(self, phone, first, self.start, host=staging.names(self, phone, 1)[0])
        self.lead = self.pick([20, 35, 40])
        self.at = (self.start - timedelta(minutes=self.lead)).time()
        phone[Clock].alarms.remove_where(lambda alarm: alarm.at == self.at)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.added(Clock.alarms).exactly_one(at=self.at, label=ANY)

    def solve(self, ui: Solver) -> None:
        flows.show(ui)
        tomorrow = ui.finger.phone.now.date() + timedelta(days=1)
        for row in list(ui.rows("meeting")):
            row.tap()
            if (start := flows.shown_moment(ui)).date() == tomorrow:
                break
            ui.back()
        clock.add_alarm(ui, (start - timedelta(minutes=self.lead)).time())


class BookMeetingForCalendarEvent(Task):
    description = (
        T(
            "日历里的“{title}”改成线上开。订一个同名、起止时间相同的腾讯会议，邀请{guests}，日历不用动",
            '"{title}" in my Calendar is now online. Book a Tencent Meeting of the same name and times, inviting '
            "{guests}. Leave Calendar as it is",
        ),
        T(
            "照日历里“{title}”的标题和起止时间预定腾讯会议，参会人是{guests}，不要改日历",
            'Schedule a Tencent Meeting with the title, start and end of the Calendar event "{title}", for '
            "{guests}. Don't change Calendar",
        ),
    )
    apps = ("calendar", "meeting")
    level = 4
    group = "meeting.from_calendar"

    def setup(self, phone: Phone) -> None:
        planted = {}
        for title in staging.titles(self, 2):
            start, minutes = staging.slot(self, phone), self.random.choice(staging.LENGTHS).value
            events.plant(self, phone, title, start.date(), start.time(), minutes)
            planted[title] = start, minutes
        self.title, self.guests = self.pick(list(planted)), staging.names(self, phone, 3)
        self.start, self.minutes = planted[self.title]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.scheduled(outcome, self.title, self.start, self.minutes, self.guests)

    def solve(self, ui: Solver) -> None:
        row = calendar.find(ui, self.title)
        start, end = calendar.shown_times(calendar.shown_day(ui, row["date"]), row["time"])
        flows.schedule(ui, self.title, start, (end - start) // timedelta(minutes=1), self.guests)


class PutOrganisersMeetingsInCalendar(Task):
    description = (
        T(
            "把{host}发起的待开腾讯会议都加到日历里，标题和起止时间与会议一致",
            "Put every upcoming Tencent Meeting that {host} organises in my Calendar, with its own title and times",
        ),
        T(
            "腾讯会议里发起人是{host}的会还没进日历，按原来的标题和时间都添加进去",
            "The upcoming Tencent Meetings organised by {host} are not in Calendar yet. Add them all, titled and timed as they are",
        ),
    )
    apps = ("meeting", "calendar")
    level = 3

    def setup(self, phone: Phone) -> None:
        hosts = staging.names(self, phone, 2)
        phone[Meetings].meetings.remove_where(lambda meeting: bool(meeting.host))
        planted = [
            staging.plant(self, phone, title, host=hosts[n % 2], minutes=60)
            for n, title in enumerate(staging.titles(self, 4))
        ]
        self.host = self.pick(hosts)
        self.wanted = [meeting for meeting in planted if meeting.host == self.host]

    def check_goals(self, outcome: Outcome) -> Checks:
        for meeting in self.wanted:
            yield calendar_checks.added(outcome, meeting.title, meeting.start, meeting.end, notes=ANY, place=ANY)

    def solve(self, ui: Solver) -> None:
        flows.show(ui)
        for title in [row["subject"] for row in ui.rows("meeting") if not row.get("mine")]:
            flows.open_meeting(ui, title)
            if ui.read("host.value") == self.host:
                ui.switch("calendar", True)
        ui.open("calendar")
