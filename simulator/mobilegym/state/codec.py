"""State to and from its JSON form. A table is an object keyed by id."""

from typing import Any, TypeVar, get_args, get_origin

import msgspec

from mobilegym.errors import InputError
from mobilegym.state.schema import Table, id_order

_T = TypeVar("_T")


def _encode(value: object) -> object:
    if isinstance(value, Table):
        return {record.id: record for record in value}
    raise TypeError(f"{type(value).__name__} cannot be stored in a phone")


def _decode(kind: Any, value: object) -> object:
    if get_origin(kind) is not Table:
        raise TypeError(f"{kind} cannot be stored in a phone")
    rows = msgspec.convert(value, dict[str, get_args(kind)[0]])  # type: ignore[misc]
    table: Table[Any] = Table()
    for id in sorted(rows, key=id_order):
        table.put(rows[id] if rows[id].id == id else msgspec.structs.replace(rows[id], id=id))
    return table


_ENCODER = msgspec.json.Encoder(enc_hook=_encode)


def to_json(value: object) -> Any:
    """`value` as dicts, lists and scalars, equal to what a trip through JSON text gives back."""
    return msgspec.json.decode(_ENCODER.encode(value))


def from_json(value: object, kind: type[_T], what: str) -> _T:
    """`value` as a `kind` that shares nothing with it. `what` names it in the error."""
    try:
        return msgspec.json.decode(_ENCODER.encode(value), type=kind, dec_hook=_decode)
    except (ValueError, TypeError, RecursionError) as error:
        raise InputError(f"{what}: {error}") from None
