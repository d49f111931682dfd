"""A YAML template's `solution`."""

from collections.abc import Callable
from functools import partial

from mobilegym import actions
from mobilegym.errors import unknown
from pytest_mobilegym.solver import Solver
from pytest_mobilegym.user_files import Value
from pytest_mobilegym.yaml_tasks.values import Filling

Step = Callable[[Solver], None]

_BARE: dict[str, Step] = {"back": Solver.back, "home": Solver.home, "enter": lambda ui: ui.finger.act(actions.Enter())}
# For each verb, what may follow it, and how many of those must.
_VERBS = {
    "open": ((), 0),
    "wait": ((), 0),
    "tap": (("text", "part"), 0),
    "long_press": (("text",), 0),
    "type": (("text",), 1),
    "spin": (("to",), 1),
    "switch": (("to",), 1),
}


def step_of(value: Value, filling: Filling) -> Step:
    name = value.pairs()[0][0].text() if value.is_mapping and value.pairs() else value.text()
    if name in _BARE:
        return _BARE[name]
    if name not in _VERBS:
        raise value.fault(unknown("step", name, (*_VERBS, *_BARE)))
    more, needed = _VERBS[name]
    given = value.fields((name, *more), needed=(name, *more[:needed]))
    key, text, to, part = (
        filling.text(given[field]) if field in given else "" for field in (name, "text", "to", "part")
    )
    match name:
        case "open":
            return partial(Solver.open, app=key)
        case "wait":
            return partial(Solver.wait, seconds=filling.typed(given[name], float))
        case "tap" if part:
            return lambda ui: ui.row(key, text).tap(part)
        case "spin":
            return partial(Solver.spin, key=key, label=to)
        case "switch":
            return partial(Solver.switch, key=key, on=filling.typed(given["to"], bool))
    return partial(getattr(Solver, name), key=key, text=text if "text" in given else None)
