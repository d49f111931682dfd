"""What Calendar does by itself, or when another app asks."""

from mobilegym.apps.calendar.state import Calendar, Event
from mobilegym.content.dates import month_day
from mobilegym.intents import Schedule
from mobilegym.kit import Context, Route, event


def remind(world: Context) -> None:
    for entry in world[Calendar].events:
        if day := entry.announced(world.now, world.now):
            parts = world.t(month_day(day)), "" if entry.all_day else f"{entry.start:%H:%M}", entry.place
            opens = Route("details", {"id": entry.id, "day": day.isoformat()})
            world.notify(entry.title, " ".join(filter(None, parts)), opens)


@event
def schedule(world: Context, wanted: Schedule) -> None:
    data = world[Calendar]
    there = data.events.where(title=wanted.title, start=wanted.start, end=wanted.end)
    if wanted.cancelled:
        data.events.remove_where(lambda entry: entry in there)
    elif not there:
        data.events.add(
            Event(
                title=wanted.title,
                start=wanted.start,
                end=wanted.end,
                all_day=wanted.all_day,
                place=wanted.place,
                notes=wanted.notes,
                book=data.preferences.book,
                reminder=0 if wanted.all_day else data.preferences.reminder,
            )
        )
