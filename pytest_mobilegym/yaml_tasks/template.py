"""Makes a `Task` class from its YAML."""

from collections.abc import Mapping
from typing import ClassVar

from mobilegym import InputError, Phone, Text
from mobilegym.text import LOCALES
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.solver import Solver, Stuck
from pytest_mobilegym.task import Checks, Task
from pytest_mobilegym.user_files import Value
from pytest_mobilegym.yaml_tasks import data
from pytest_mobilegym.yaml_tasks.steps import step_of
from pytest_mobilegym.yaml_tasks.values import Filling, text_of

_NEEDED = ("description", "level", "expect", "solution")
_FIELDS = (*_NEEDED, "apps", "group", "version", "parameters", "state")


class _FromYaml(Task):
    _source: ClassVar[Mapping[str, Value]]
    _candidates: ClassVar[Mapping[str, list[Text]]]

    @property
    def _filling(self) -> Filling:
        return Filling({name: value for name, value in vars(self).items() if name in self._candidates}, self.locale)

    def setup(self, phone: Phone) -> None:
        for name, candidates in self._candidates.items():
            setattr(self, name, self.pick(candidates))
        if "state" in self._source:
            data.prepare(phone, self._source["state"], self._filling)

    def check_goals(self, outcome: Outcome) -> Checks:
        return (data.check(outcome, expected, self._filling) for expected in self._source["expect"].items())

    def solve(self, ui: Solver) -> None:
        for step in self._source["solution"].items():
            try:
                step_of(step, self._filling)(ui)
            except Stuck as stuck:
                raise Stuck(str(step.fault(stuck))) from None


def make_template(name: Value, body: Value, module: str) -> type[Task]:
    if not (name.text().isidentifier() and name.text()[0].isupper()):
        raise name.fault(f"expected the name of a template, such as RenameAlarm, not {name.text()!r}")
    given, plain = body.fields(_FIELDS, _NEEDED), Filling({}, "en")
    candidates = {}
    for key, values in given["parameters"].pairs() if "parameters" in given else ():
        if not key.text().isidentifier() or key.text() in (
            *dir(_FromYaml),
            *Task.__annotations__,
            "random",
            "locale",
            "rivals",
        ):
            raise key.fault(f"a parameter cannot be called {key.text()!r}")
        if not values.items():
            raise values.fault("a parameter needs a list of values to pick from")
        candidates[key.text()] = [text_of(value) for value in values.items()]
    kinds = {"level": int, "version": int, "group": str, "apps": tuple[str, ...]}
    attributes = {field: plain.typed(given[field], kind) for field, kind in kinds.items() if field in given}
    attributes |= {"description": tuple(map(text_of, given["description"].items())), "__module__": module}
    template: type[_FromYaml] = type(
        name.text(), (_FromYaml,), attributes | {"_source": given, "_candidates": candidates}
    )
    try:
        template.validate()
    except (InputError, ValueError) as error:
        raise body.fault(error) from None
    if missing := sorted(template.parameters() - candidates.keys()):
        raise given["description"].fault(f"{{{missing[0]}}} is not among the parameters")
    _try_out(template)
    return template


def _try_out(template: type[_FromYaml]) -> None:
    """Reads every line once in each language, with no browser, so that a fault shows when the file is loaded."""
    for locale in LOCALES:
        instance = Instance(template, Phone(0, locale))
        instance.check_goals()
        for step in template._source["solution"].items():
            step_of(step, Filling({name: str(value) for name, value in instance.parameters.items()}, locale))
