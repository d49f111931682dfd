"""The changes that the agent made: all differences, less the world's own writes."""

from collections.abc import Iterator
from functools import cache

from mobilegym import System, registry
from mobilegym.state.codec import to_json
from mobilegym.state.diff import Change, Path, diff
from mobilegym.state.schema import Branch, Record, fields_of
from mobilegym.state.store import State


def without_world(first: State, last: State) -> tuple[State, State]:
    """Two states that differ only by what the agent did.

    A write by the world that still stands is taken back out of the last state. One that the agent
    has since overwritten goes into the first, since that is the value that the agent changed.
    """
    writes = last.session.world_writes[len(first.session.world_writes) :]
    first, last = first.fork(), last.fork()
    settled: list[Path] = []
    kept = []
    for write in reversed(writes):
        if write.path in settled:
            continue
        if last.at(write.path[:-1]) is not None and to_json(last.at(write.path)) == write.after:
            last.write(write.path, write.before)
        else:
            settled.append(write.path)
            kept.append(write)
    for write in reversed(kept):
        # A field of a record that the agent itself added, or its removal, has no place in the first state.
        if first.at(write.path[:-1]) is not None and (write.after is not None or first.at(write.path) is not None):
            first.write(write.path, write.after)
    return first, last


def net_changes(first: State, last: State) -> list[Change]:
    """The differences, with anonymous records compared by content: an edit is a removal and an addition."""
    changes: list[Change] = []
    for change in last.changes_since(first):
        path = change.path[:-1]
        old = first.at(path) if change.kind == "changed" else None
        if not (isinstance(old, Record) and old.anonymous):
            changes.append(change)
        elif (gone := Change("removed", path, old, None)) not in changes:
            changes += [gone, Change("added", path, None, last.at(path))]
    for gone in [change for change in changes if change.kind == "removed" and change.before.anonymous]:
        for came in changes:
            if came.kind == "added" and came.path[:-1] == gone.path[:-1] and not differing(gone.before, came.after):
                changes.remove(gone)
                changes.remove(came)
                break
    return changes


def differing(old: Record, new: Record) -> set[str]:
    """The fields in which two records differ, apart from their ids."""
    return {change.path[0] for change in diff(old, new, ())} - {"id"}


def as_edits(changes: list[Change]) -> Iterator[Change]:
    """Shows a record that is both removed and added as the edit that it was."""
    came = {change.path: change.after for change in changes if change.kind == "added"}
    gone = {change.path for change in changes if change.kind == "removed"}
    for change in changes:
        if change.path not in came.keys() & gone:
            yield change
        elif change.kind == "removed":
            yield from diff(change.before, came[change.path], change.path)


def locate(field: object) -> Path:
    """The path of a field named through its class, as in `Clock.alarms` or `System.wifi`."""
    owner = getattr(field, "__objclass__", None)
    if owner is None:
        raise TypeError(f"name a field through its class, as in Clock.alarms, not by its value: {field!r}")
    places = _places(owner)
    if len(places) != 1:
        raise TypeError(f"{owner.__name__} must be a branch in exactly one place of the phone's data")
    return (*places[0], field.__name__)  # type: ignore[attr-defined]


@cache
def _places(owner: type) -> list[Path]:
    found: list[Path] = []

    def visit(kind: type[Branch], path: Path) -> None:
        found.extend([path] * (kind is owner))
        for field in fields_of(kind).values():
            if field.nested and isinstance(field.bare, type):
                visit(field.bare, (*path, field.name))

    visit(System, ("os",))
    for app in registry.homes_of(owner):
        visit(app.data_class, ("apps", app.id))
    return found
