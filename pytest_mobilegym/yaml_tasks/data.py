"""A YAML template's `state` and `expect`, which name data by dotted paths such as `clock.alarms.90`."""

from typing import Any, NamedTuple, get_args, get_origin

from mobilegym import InputError, Phone, System, registry
from mobilegym.errors import unknown
from mobilegym.state.codec import to_json
from mobilegym.state.diff import Path
from mobilegym.state.schema import Field, Record, Table, fields_of
from pytest_mobilegym.judge.checks import Check
from pytest_mobilegym.judge.matchers import ANY
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.user_files import Value
from pytest_mobilegym.yaml_tasks.values import Filling

_CHANGES = {"added": "table", "edited": "record", "removed": "record", "changed": "field"}
_EXAMPLES = {"table": "clock.alarms", "record": "clock.alarms.90", "field": "os.wifi"}


class Place(NamedTuple):
    path: Path
    """Of the table or field."""
    owner: type
    field: Field
    id: str

    @property
    def sort(self) -> str:
        return "field" if get_origin(self.field.bare) is not Table else "record" if self.id else "table"

    @property
    def handle(self) -> Any:
        """As a Python template would name it."""
        return getattr(self.owner, self.field.name)

    @property
    def record(self) -> type[Record]:
        kind: type[Record] = get_args(self.field.bare)[0]
        return kind


def place_of(value: Value, filling: Filling) -> Place:
    root, *names = filling.text(value).removeprefix("apps.").split(".")
    if root not in ("os", *registry.apps()):
        raise value.fault(unknown("app", root, ("os", *registry.apps())))
    owner: Any = System if root == "os" else registry.app(root).data_class
    path: Path = ("os",) if root == "os" else ("apps", root)
    while names:
        if (name := names.pop(0)) not in fields_of(owner):
            raise value.fault(unknown(f"field of {path[-1]}", name, fields_of(owner)))
        field, path = fields_of(owner)[name], (*path, name)
        is_table = get_origin(field.bare) is Table
        if is_table or not field.nested:
            if len(names) > is_table:
                raise value.fault(f"end the path before .{names[is_table]}, and give the fields beneath it")
            return Place(path, owner, field, "".join(names))
        owner = field.bare
    raise value.fault(f"name one of the fields of {path[-1]}: {', '.join(fields_of(owner))}")


def prepare(phone: Phone, state: Value, filling: Filling) -> None:
    """A new id adds a record, a known one edits it, and nothing after the colon removes it."""
    for key, value in state.pairs():
        place = place_of(key, filling)
        if place.sort == "table":
            raise key.fault(f"name a record, as in {key.text()}.90")
        if place.sort == "field":
            path, new = place.path, filling.typed(value, place.field.bare)
        else:
            path, new = (*place.path, place.id), None if value.is_null else filling.record(value, place.record)
        try:
            phone.state.write(path, to_json(new))
        except InputError as error:
            raise value.fault(error) from None


def check(outcome: Outcome, expected: Value, filling: Filling) -> Check:
    given = expected.fields((*_CHANGES, "to", "with", "any"))
    if len(verbs := [name for name in given if name in _CHANGES]) != 1:
        raise expected.fault(f"an expected change starts with one of {', '.join(_CHANGES)}")
    (verb,), wanted = verbs, _CHANGES[verbs[0]]
    place = place_of(given[verb], filling)
    if place.sort != wanted:
        raise given[verb].fault(f"{verb} takes the path of a {wanted}, such as {_EXAMPLES[wanted]}")
    if verb == "changed":
        value = expected.fields((verb, "to"), needed=("to",))["to"]
        return outcome.became(place.handle, filling.typed(value, place.field.bare))
    record = outcome.first.at((*place.path, place.id))
    if place.id and not record:
        raise given[verb].fault(f"no record has the id {place.id} at the start: put one there under state")
    if verb == "removed":
        expected.fields((verb,))
        return outcome.removed(place.handle, record)
    expected.fields((verb, "with", "any"), needed=("with",))
    free = given["any"].items() if "any" in given else []
    fields = {name.text(): ANY for name in free} | filling.record(given["with"], place.record)
    try:
        return (
            outcome.edited(place.handle, record, **fields)
            if record
            else outcome.added(place.handle).exactly_one(**fields)
        )
    except (InputError, TypeError) as error:
        raise expected.fault(error) from None
