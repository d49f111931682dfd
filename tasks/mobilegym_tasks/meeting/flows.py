"""Steps that solutions in Tencent Meeting share."""

from collections.abc import Iterable
from datetime import datetime

from mobilegym.content.dates import month_day
from mobilegym_tasks.calendar.flows import shown_day, shown_times
from pytest_mobilegym.authoring import Solver, detour

NUMBER = r"\d{3} \d{3} \d{3}"
"""A pattern for a meeting number as it is shown."""


def show(ui: Solver) -> None:
    """Goes to the list of meetings, from wherever the phone is."""
    ui.open_tab("meeting", "meetings")


def open_meeting(ui: Solver, title: str) -> None:
    show(ui)
    ui.tap("meeting", title)


def shown_moment(ui: Solver, end: str = "from") -> datetime:
    """The open meeting's start, or with `until` its end."""
    return shown_times(shown_day(ui, ui.read(f"{end}-day")), ui.read(end))[0]


def enter(ui: Solver, title: str) -> None:
    open_meeting(ui, title)
    ui.tap("enter")


def join(ui: Solver, number: str, password: str, name: str = "") -> None:
    show(ui)
    ui.tap("join")
    ui.type("number", number)
    if name:
        ui.type("name", name)
    ui.tap("enter")
    ui.type("password", password)
    ui.tap("ok")


def set_start(ui: Solver, start: datetime) -> None:
    ui.tap("start")
    ui.spin("day", month_day(start))
    ui.spin("hour", f"{start:%H}")
    ui.spin("minute", f"{start:%M}")
    ui.tap("ok")


def choose(ui: Solver, key: str, value: object) -> None:
    ui.tap(key)
    ui.tap(f"option:{value}")


def tick(ui: Solver, names: Iterable[str]) -> None:
    """Ticks or unticks each name in the open list of contacts, and confirms."""
    for name in names:
        ui.type("query", name)
        ui.tap("person", name)
    ui.tap("chosen")


def protect(ui: Solver, password: str) -> None:
    ui.switch("protected", True)
    ui.type("password", password)


def draft(ui: Solver, title: str, start: datetime, minutes: int, invitees: Iterable[str] = ()) -> None:
    """Fills in a new meeting, from wherever the phone is, and leaves it unsaved."""
    show(ui)
    ui.tap("book")
    ui.type("subject", title)
    set_start(ui, start)
    choose(ui, "length", minutes)
    if names := list(invitees):
        ui.tap("invitees")
        tick(ui, names)


def schedule(ui: Solver, title: str, start: datetime, minutes: int, invitees: Iterable[str] = ()) -> None:
    """It ends on the new meeting's details."""
    draft(ui, title, start, minutes, invitees)
    ui.tap("save")


def move(ui: Solver, title: str, start: datetime) -> None:
    open_meeting(ui, title)
    ui.tap("edit")
    set_start(ui, start)
    ui.tap("save")


def cancel(ui: Solver) -> None:
    """Cancels the open meeting."""
    ui.tap("call-off")
    ui.tap("confirm")


def share(ui: Solver, app: str) -> None:
    """Hands the open meeting's invitation to another app."""
    ui.tap("share")
    ui.tap("send-to")
    ui.tap(f"app:{app}")


def search_history(ui: Solver, title: str) -> None:
    show(ui)
    ui.tap("history")
    ui.type("query", title)


def open_past(ui: Solver, title: str, part: str) -> None:
    """Opens a past meeting's `attendance` or `minutes`."""
    search_history(ui, title)
    ui.tap("past", title)
    ui.tap(part)


def stays(ui: Solver, title: str) -> dict[str, int]:
    """The minutes that each person spent in a past meeting."""
    open_past(ui, title, "attendance")
    return {row["name"]: int("".join(filter(str.isdigit, row["stay"]))) for row in ui.rows("person")}


def action_items(ui: Solver, title: str) -> list[tuple[str, str]]:
    open_past(ui, title, "minutes")
    return [(row["who"], row["what"]) for row in ui.rows("action")]


def member_action(ui: Solver, name: str, action: str) -> None:
    ui.tap("member", name)
    ui.tap(action)


def send(ui: Solver, text: str) -> None:
    ui.type("composer", text)
    ui.tap("send")


@detour("meeting")
def start_a_booking_and_drop_it(ui: Solver) -> None:
    show(ui)
    ui.tap("book")
    ui.switch("waiting-room", True)
    ui.back()
    ui.tap("history")
    ui.back()
