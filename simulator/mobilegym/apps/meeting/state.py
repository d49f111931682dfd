"""Meetings as they are booked, and sessions as they are attended."""

from datetime import datetime, timedelta
from typing import Literal

from msgspec import field

from mobilegym.kit import Branch, Incidental, Record, Table

Repeat = Literal["never", "daily", "workdays", "weekly", "fortnightly", "monthly"]


def spaced(number: str) -> str:
    """A meeting number in the groups that it is read in."""
    return f"{number[:3]} {number[3:6]} {number[6:]}"


def with_name(names: tuple[str, ...], *more: str) -> tuple[str, ...]:
    return tuple(sorted({*names, *more}))


class Meeting(Record, frozen=True, kw_only=True):
    number: Incidental[str]
    title: str
    start: datetime
    minutes: int = 30
    repeat: Repeat = "never"
    password: str = ""
    waiting_room: bool = False
    invitees: tuple[str, ...] = ()
    host: str = ""
    """Empty for the owner's own."""
    listed: bool = True
    """One that is not can only be joined by its number."""
    locked: bool = False
    present: Incidental[tuple[str, ...]] = ()
    waiting: Incidental[tuple[str, ...]] = ()
    in_calendar: Incidental[bool] = False

    @property
    def end(self) -> datetime:
        return self.start + timedelta(minutes=self.minutes)


class Stay(Record, frozen=True, kw_only=True):
    """How long someone was in a past meeting."""

    session: str
    name: str
    late: int
    minutes: int


class Session(Record, frozen=True, kw_only=True):
    """The owner's time in a meeting. Coming back to one that has not ended continues the same session."""

    meeting: str = ""
    """Empty for a quick meeting."""
    name: str
    status: Literal["in", "left", "ended"] = "in"
    mic: bool = False
    camera: bool = False
    sharing: bool = False
    hand: bool = False
    locked: bool = False
    guests_share: bool = True
    muted: tuple[str, ...] = ()
    admitted: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    invited: tuple[str, ...] = ()
    new_host: str = ""
    deleted: bool = False
    number: Incidental[str]
    title: Incidental[str]
    host: Incidental[str] = ""
    start: Incidental[datetime]
    minutes: Incidental[int] = 0
    present: Incidental[tuple[str, ...]] = ()
    waiting: Incidental[tuple[str, ...]] = ()
    summary: Incidental[str] = ""
    actions: Incidental[tuple[tuple[str, str], ...]] = ()
    """Who is to do what, by the minutes."""

    @property
    def hosting(self) -> bool:
        return not (self.host or self.new_host)

    @property
    def others(self) -> list[str]:
        return [name for name in (*self.present, *self.admitted) if name not in self.removed]

    @property
    def outside(self) -> list[str]:
        return [name for name in self.waiting if name not in (*self.admitted, *self.removed)]


class Line(Record, frozen=True, kw_only=True):
    """A chat message. An empty `sender` is the owner, and an empty `to` is everyone."""

    number: str
    text: str
    sender: str = ""
    to: str = ""


class Preferences(Branch, kw_only=True):
    mic: bool = False
    camera: bool = False
    mirror: bool = True
    denoise: bool = True
    show_timer: bool = True
    background: Literal["none", "forest", "sea", "city"] = "none"


class Meetings(Branch, kw_only=True):
    name: str
    signature: str = ""
    meetings: Table[Meeting] = field(default_factory=Table)
    sessions: Table[Session] = field(default_factory=Table)
    stays: Table[Stay] = field(default_factory=Table)
    lines: Table[Line] = field(default_factory=Table)
    frequent: tuple[str, ...] = ()
    preferences: Preferences = field(default_factory=Preferences)
    last_number: Incidental[int]

    @property
    def personal(self) -> Meeting:
        """The owner's standing room."""
        return self.meetings["1"]

    @property
    def current(self) -> Session | None:
        return next(iter(self.sessions.where(status="in")), None)

    def new_number(self) -> str:
        """Nine digits. The step shares no factor with the range, so none comes twice."""
        self.last_number = (self.last_number + 282_475_249) % 800_000_000
        return str(200_000_000 + self.last_number)

    def upcoming(self, now: datetime) -> list[Meeting]:
        due = (m for m in self.meetings if m.listed and (m.end.date() >= now.date() or m.repeat != "never"))
        return sorted(due, key=lambda meeting: meeting.start)

    def history(self) -> list[Session]:
        """Newest first."""
        over = (session for session in self.sessions if session.status != "in" and not session.deleted)
        return sorted(over, key=lambda session: session.start, reverse=True)

    def enter(self, meeting: Meeting | None, title: str, now: datetime, **own: object) -> Session:
        """Joins a meeting, or starts a quick one under `title`. `own` are the fields that the owner chose."""
        if meeting and (earlier := self.sessions.where(meeting=meeting.id, status="left", deleted=False)):
            return self.sessions.update(earlier[-1].id, status="in", **own)
        number = meeting.number if meeting else self.new_number()
        id = self.sessions.add(Session(name=self.name, number=number, title=title, start=now)).id
        if meeting:
            self.sessions.update(
                id, meeting=meeting.id, host=meeting.host, present=meeting.present, waiting=meeting.waiting
            )
        return self.sessions.update(id, **own)

    def leave(self, session: Session, now: datetime, *, end: bool) -> None:
        minutes = max(1, (now - session.start) // timedelta(minutes=1))
        self.sessions.update(session.id, status="ended" if end else "left", minutes=minutes, sharing=False, hand=False)
