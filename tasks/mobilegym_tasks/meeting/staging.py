"""Puts meetings on the phone for a task."""

from datetime import date, datetime, time, timedelta
from typing import Any

from mobilegym.apps.meeting.seed import ACTIONS, add_past
from mobilegym.apps.meeting.state import Line, Meeting, Meetings, Session, with_name
from mobilegym.content.dates import duration
from mobilegym.providers.contacts import Contacts
from pytest_mobilegym.authoring import Named, Phone, T, Task, Text

TITLES = (
    T("春季选品会", "Spring range"), T("渠道沟通会", "Channel briefing"), T("包装评审", "Packaging review"),
    T("门店培训", "Store training"), T("年度预算会", "Annual budget"), T("展会筹备", "Trade fair prep"),
)  # fmt: skip
LENGTHS = tuple(Named(minutes, duration(minutes * 60)) for minutes in (45, 60, 90, 120))
TIMES = tuple(time(hour, minute) for hour in (9, 10, 11, 14, 15, 16) for minute in (15, 30))
_SUMMARY = T("方案基本确定，分工见下。", "The plan is agreed. The work is shared out below.")


def titles(task: Task, count: int) -> list[str]:
    return [task.t(title) for title in task.random.sample(TITLES, count)]


def days(phone: Phone) -> list[date]:
    return [phone.now.date() + timedelta(days=ahead) for ahead in range(2, 7)]


def slot(task: Task, phone: Phone) -> datetime:
    return datetime.combine(task.random.choice(days(phone)), task.random.choice(TIMES))


def passwords(task: Task, count: int = 3) -> list[str]:
    return [str(number) for number in task.random.sample(range(2000, 9999), count)]


def names(task: Task, phone: Phone, count: int) -> list[str]:
    """Contacts, none of whose names is part of another's."""
    everyone = [person.name for person in phone[Contacts].people]
    return task.random.sample([name for name in everyone if sum(name in other for other in everyone) == 1], count)


def plant(task: Task, phone: Phone, title: str, start: datetime | None = None, **fields: Any) -> Meeting:
    """Books a meeting, by default the owner's own, some days ahead."""
    data = phone[Meetings]
    fields["invitees"] = with_name((), *fields.get("invitees", ()))
    return data.meetings.add(Meeting(number=data.new_number(), title=title, start=start or slot(task, phone), **fields))


def running(task: Task, phone: Phone, title: str, present: list[str], **fields: Any) -> Meeting:
    """A meeting that is going on now."""
    return plant(
        task, phone, title, phone.now.replace(minute=0, second=0), minutes=180, present=tuple(present), **fields
    )


def unlisted(task: Task, phone: Phone, count: int) -> list[Meeting]:
    """Other people's meetings, which take a number and a password to join."""
    people = names(task, phone, 3)
    return [
        running(task, phone, title, people, host=people[0], listed=False, password=password)
        for title, password in zip(titles(task, count), passwords(task, count), strict=True)
    ]


def say(task: Task, phone: Phone, meeting: Meeting, sender: str, text: Text) -> None:
    phone[Meetings].lines.add(Line(number=meeting.number, sender=sender, text=task.t(text)))


def past(task: Task, phone: Phone, title: str, people: list[str], days_ago: int = 2) -> Session:
    """A finished meeting with three action items. The first of `people` hosted it, and the owner came too."""
    data, start = (
        phone[Meetings],
        datetime.combine(phone.now.date() - timedelta(days=days_ago), task.random.choice(TIMES)),
    )
    actions = [task.t(action) for action in task.random.sample(ACTIONS, 3)]
    return add_past(data, task.random, title, start, [*people, data.name], task.t(_SUMMARY), actions)
