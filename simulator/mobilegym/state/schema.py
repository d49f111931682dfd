"""The three shapes that data is made of.

A `Branch` is a small mutable group of fields. A `Table` holds any number of immutable `Record`s.
Everything else in them is immutable, so a fork copies the branches and shares the rest.
"""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cache
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, Self, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct
from msgspec.structs import replace

_T = TypeVar("_T")
_INCIDENTAL = "incidental"
_REMEMBERED_WRITES = 256

Incidental = Annotated[_T, _INCIDENTAL]
"""Marks a field that changes in passing (read marks, search history). It is never a side effect."""


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A row of a table, which gives it its id."""

    anonymous: ClassVar[bool] = False
    """Whether rows are known by their content alone, so that deleting one and making another is an edit."""

    id: str = ""


R = TypeVar("R", bound=Record)


class Missing(LookupError):
    """A table has no record with this id."""

    def __init__(self, id: str) -> None:
        super().__init__(f"no record has the id {id!r}")
        self.id = id


def id_order(id: str) -> tuple[int, str]:
    return len(id), id


class _Write(NamedTuple):
    id: str
    earlier: "_Write | None"
    depth: int


class Table(Generic[R]):
    """Records in the order of their ids, which is the order in which they were added.

    Forks share their rows until one of them writes. An id is never given out twice.
    """

    __slots__ = ("_derived", "_history", "_rows", "_shared", "last_id")

    def __init__(self, records: Iterable[R] = ()) -> None:
        self._rows: dict[str, R] = {}
        self._shared = False
        self._history: _Write | None = None
        self._derived: dict[object, Any] = {}
        self.last_id = 0
        for record in records:
            self.add(record)

    def __iter__(self) -> Iterator[R]:
        return iter(self._rows.values())

    def __reversed__(self) -> Iterator[R]:
        return reversed(self._rows.values())

    def __len__(self) -> int:
        return len(self._rows)

    def __contains__(self, id: str) -> bool:
        return id in self._rows

    def __getitem__(self, id: str) -> R:
        try:
            return self._rows[id]
        except KeyError:
            raise Missing(id) from None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Table) and (self._rows is other._rows or self._rows == other._rows)

    def __repr__(self) -> str:
        return f"<Table of {len(self)}>"

    def get(self, id: str) -> R | None:
        return self._rows.get(id)

    def where(self, **fields: object) -> list[R]:
        """The records whose fields have these values."""
        found = list(self)
        for name, value in fields.items():
            found = [record for record in found if getattr(record, name) == value]
        return found

    def add(self, record: R) -> R:
        """Stores `record` under a new id, and returns it with that id."""
        self.last_id += 1
        record = replace(record, id=str(self.last_id))
        self._store(record)
        return record

    def put(self, record: R) -> None:
        """Stores `record` under the id that it already has."""
        if record.id.isdecimal() and len(record.id) < 100:
            self.last_id = max(self.last_id, int(record.id))
        self._store(record)

    def update(self, id: str, **fields: object) -> R:
        """Changes some fields of a record, and returns the new record."""
        record = replace(self[id], **fields)
        self._own(id)[id] = record
        return record

    def remove(self, id: str) -> R:
        record = self[id]
        del self._own(id)[id]
        return record

    def remove_where(self, test: Callable[[R], bool]) -> None:
        for record in [record for record in self if test(record)]:
            self.remove(record.id)

    def fork(self) -> "Table[R]":
        self._history = self._history or _Write("", None, 0)
        twin: Table[R] = Table.__new__(Table)
        twin._rows, twin._history, twin._derived, twin.last_id = self._rows, self._history, self._derived, self.last_id
        twin._shared = self._shared = True
        return twin

    def derived(self, build: "Callable[[Table[R]], _T]") -> _T:
        """`build(table)`, worked out once until the table is written to. It keeps screens quick over long tables.

        `build` must be a module-level function that reads nothing else, and its result must not be changed.
        """
        if build not in self._derived:
            self._derived[build] = build(self)
        result: _T = self._derived[build]
        return result

    def may_differ(self, other: "Table[R]") -> list[str]:
        """The ids at which two tables may differ, in order. For close forks, it costs only what they wrote."""
        ours, theirs, ids = self._history, other._history, set()
        while ours and theirs and ours is not theirs:
            ours, theirs = (ours, theirs) if ours.depth >= theirs.depth else (theirs, ours)
            ids.add(ours.id)
            ours = ours.earlier
        return sorted(ids if ours and theirs else self._rows.keys() | other._rows.keys(), key=id_order)

    def _own(self, id: str) -> dict[str, R]:
        """The rows, ready for a write to `id`."""
        last = self._history
        self._history = _Write(id, last, last.depth + 1) if last and last.depth < _REMEMBERED_WRITES else None
        self._derived = {}
        if self._shared:
            self._rows, self._shared = self._rows.copy(), False
        return self._rows

    def _store(self, record: R) -> None:
        rows = self._own(record.id)
        in_order = not rows or record.id in rows or id_order(record.id) > id_order(next(reversed(rows)))
        rows[record.id] = record
        if not in_order:
            self._rows = {id: rows[id] for id in sorted(rows, key=id_order)}


class Branch(Struct, kw_only=True, forbid_unknown_fields=True):
    """A group of fields: tables, other branches and immutable values. An app's data is one branch."""

    def fork(self) -> Self:
        twin = copy(self)
        for name in _nested(type(self)):
            setattr(twin, name, getattr(self, name).fork())
        return twin


@cache
def _nested(owner: type) -> tuple[str, ...]:
    return tuple(name for name, field in fields_of(owner).items() if field.nested)


class Field(NamedTuple):
    name: str
    type: Any
    """The annotation, with its constraints."""
    bare: Any
    """The annotation alone."""
    incidental: bool
    nested: bool
    default: object


_SCHEMAS: dict[type, dict[str, Field]] = {}


def fields_of(owner: type[Struct]) -> dict[str, Field]:
    """The schema of a branch or record."""
    if owner not in _SCHEMAS:
        _SCHEMAS[owner] = _read_schema(owner)
    return _SCHEMAS[owner]


def _read_schema(owner: type[Struct]) -> dict[str, Field]:
    found = {}
    for info in msgspec.structs.fields(owner):
        bare, *notes = get_args(info.type) if get_origin(info.type) is Annotated else (info.type,)
        nested = get_origin(bare) is Table or (isinstance(bare, type) and issubclass(bare, Branch))
        if not nested and issubclass(owner, Branch | Record) and _mutable(bare):
            raise TypeError(
                f"{owner.__name__}.{info.name} is mutable, so forks would share its changes: "
                "use a tuple, a frozen struct or a Table"
            )
        found[info.name] = Field(info.name, info.type, bare, _INCIDENTAL in notes, nested, info.default)
    return found


def _mutable(annotation: Any) -> bool:
    kind = get_origin(annotation) or annotation
    if isinstance(kind, type) and issubclass(kind, Struct):
        return not kind.__struct_config__.frozen
    return kind in (list, dict, set, Table) or any(map(_mutable, get_args(annotation)))


def tables_in(branch: Branch, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Table[Any]]]:
    """Every table beneath `branch`, with its path."""
    for name, field in fields_of(type(branch)).items():
        if field.nested:
            value = getattr(branch, name)
            yield from ([((*path, name), value)] if isinstance(value, Table) else tables_in(value, (*path, name)))
