"""Values in a YAML template: texts in two languages, with parameters in braces, read as the field's own type."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time
from types import NoneType
from typing import Any, NamedTuple, get_args, get_origin

import msgspec
from msgspec import Struct

from mobilegym import Locale, Text
from mobilegym.errors import unknown
from mobilegym.state.schema import fields_of
from mobilegym.text import localize
from pytest_mobilegym.user_files import BOOLEANS, Value

_SLOT = re.compile(r"\{(\w+)\}")
_CLOCK = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(:\d\d)?$")
_EXAMPLES = {time: "7:30", date: "2026-03-14", datetime: "2026-03-14 7:30", bool: "yes or no", int: "a whole number"}


def is_text(value: Value) -> bool:
    """A bare `{name}` is a mapping to YAML, but it is meant as a parameter."""
    if not value.is_mapping:
        return not value.is_list
    pairs = value.pairs()
    return bool({key.text() for key, _ in pairs} & {"zh", "en"}) or (
        len(pairs) == 1 and pairs[0][1].is_null and _flow(value)
    )


def _flow(value: Value) -> bool:
    return bool(getattr(value.node, "flow_style", False))


def text_of(value: Value) -> Text:
    """One text for both languages, or `zh` and `en`."""
    if not (value.is_mapping and is_text(value)):
        return Text(value.text(), value.text())
    (key, first), *_ = value.pairs()
    if first.is_null and key.text() not in ("zh", "en"):
        return Text(f"{{{key.text()}}}", f"{{{key.text()}}}")
    sides = value.fields(("zh", "en"), needed=("zh", "en"))
    return Text(text_of(sides["zh"]).zh, text_of(sides["en"]).en)


class Filling(NamedTuple):
    """An instance's parameters and language."""

    parameters: Mapping[str, str]
    locale: Locale

    def text(self, value: Value) -> str:
        def parameter(slot: re.Match[str]) -> str:
            if slot[1] not in self.parameters:
                raise value.fault(unknown("parameter", slot[1], self.parameters))
            return self.parameters[slot[1]]

        return _SLOT.sub(parameter, localize(text_of(value), self.locale))

    def typed(self, value: Value, kind: Any) -> Any:
        try:
            return msgspec.convert(self._raw(value, kind), kind, strict=False)
        except msgspec.ValidationError as error:
            hint = f": write it as {_EXAMPLES[kind]}" if kind in _EXAMPLES else ""
            raise value.fault(f"{error}{hint}") from None

    def record(self, value: Value, owner: type[Struct]) -> dict[str, Any]:
        """Some of a record's fields."""
        known = fields_of(owner)
        return {name: self.typed(given, known[name].bare) for name, given in value.fields(known).items()}

    def _raw(self, value: Value, kind: Any) -> Any:
        if NoneType in get_args(kind):
            return None if value.is_null else self._raw(value, get_args(kind)[0])
        if get_origin(kind) is tuple:
            return [self._raw(item, get_args(kind)[0]) for item in value.items()]
        if isinstance(kind, type) and issubclass(kind, Struct):
            return kind(**self.record(value, kind))
        text = self.text(value)
        if kind in (time, datetime):
            return _CLOCK.sub(lambda at: f"{at[1]:0>2}:{at[2]}{at[3] or ':00'}", text)
        return BOOLEANS.get(text.lower(), text) if kind is bool else text
