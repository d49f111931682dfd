"""The stored form of a phone."""

import reprlib
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from mobilegym import registry
from mobilegym.conditions import Conditions
from mobilegym.device import Device
from mobilegym.errors import InputError
from mobilegym.state.codec import from_json, to_json
from mobilegym.state.origin import Origin
from mobilegym.state.schema import Table, tables_in
from mobilegym.state.session import Session
from mobilegym.state.store import State
from mobilegym.system.settings import System
from mobilegym.text import Locale

FORMAT = 1


class _Snapshot(Struct, forbid_unknown_fields=True):
    format: int
    seed: int
    locale: Locale
    conditions: Conditions
    device: Device
    os: System
    apps: dict[str, Any]
    session: Session
    last_ids: dict[str, int]
    """The highest id that each table has given out, which its rows no longer show once that one is deleted."""


def dump(state: State) -> dict[str, Any]:
    # Untouched apps are written too: a later version may make other data from the same seed.
    apps = {app_id: state.data(app_id) for app_id in registry.apps()}
    last_ids = {path: table.last_id for path, table in _tables(state)}
    origin = state.origin
    stored = _Snapshot(
        FORMAT, origin.seed, origin.locale, origin.conditions, state.device, state.os, apps, state.session, last_ids
    )
    return dict(to_json(stored))


def load(snapshot: object) -> State:
    if isinstance(snapshot, dict) and snapshot.get("format", FORMAT) != FORMAT:
        raise InputError(
            f"the snapshot has format {reprlib.repr(snapshot['format'])}; this version reads format {FORMAT}"
        )
    stored = from_json(snapshot, _Snapshot, "bad snapshot")
    apps = {
        app_id: from_json(data, registry.app(app_id).data_class, f"bad snapshot of {app_id}")
        for app_id, data in stored.apps.items()
    }
    origin = Origin(stored.seed, stored.locale, Conditions.of(stored.conditions.vary, stored.conditions.interrupt))
    state = State(origin, stored.device, stored.os, apps, stored.session)
    for path, table in _tables(state):
        table.last_id = max(table.last_id, stored.last_ids.get(path, 0))
    return state


def _tables(state: State) -> Iterator[tuple[str, Table[Any]]]:
    for root, branch in [("os", state.os), *sorted(state.apps.items())]:
        for path, table in tables_in(branch, (root,)):
            yield ".".join(path), table
