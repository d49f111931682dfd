"""Task templates."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypeVar, overload

from mobilegym import InputError, Locale, Phone, Text, registry
from mobilegym.text import localize
from pytest_mobilegym.facts import Fact
from pytest_mobilegym.judge.checks import Check
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.levels import BUDGETS
from pytest_mobilegym.solver import Solver
from pytest_mobilegym.wording import parameter_names

V = TypeVar("V")

Checks = Iterator[Check]
Answers = Mapping[Text, Fact]
"""The right answer for each question's label."""
Kind = Literal["operate", "query", "hybrid", "ask_user", "infeasible", "injection", "high_risk"]


@dataclass(frozen=True)
class Named(Generic[V]):
    """A parameter whose value the instruction calls by a name."""

    value: V
    name: Text | str | Sequence[Text | str]


class Task:
    """A template. Any subclass with a `description` is one, unless its name starts with an underscore."""

    description: ClassVar[Text | tuple[Text, ...]]
    """One wording or several. Names in braces are parameters: attributes that `setup` sets."""
    level: ClassVar[int]
    """1 to 4. The gate measures it from the reference solution, and says if this is wrong."""
    apps: ClassVar[tuple[str, ...]]
    """The ids of the apps that the task uses. By default, the app that the suite is named after."""
    suite: ClassVar[str]
    """By default, the name of the template's folder, or of its file if it is in no package."""
    group: ClassVar[str] = ""
    """Shared by templates that extend one flow. A group stays in one split."""
    deadline: ClassVar[bool] = False
    """Whether the task can be failed by being slow."""
    version: ClassVar[int] = 1
    """Raise it when scores on the template stop being comparable with earlier ones."""
    final_action: ClassVar[Literal["complete", "abort"]] = "complete"
    """The action with which a successful agent ends the episode."""
    id: ClassVar[str]

    def __init_subclass__(cls) -> None:
        if "suite" not in vars(cls):
            cls.suite = cls.__module__.split(".")[:2][-1].removeprefix("test_")
        cls.id = f"{cls.suite}.{cls.__name__}"

    def __init__(self, random: Random, locale: Locale) -> None:
        self.random = random
        """The instance's own random stream. Use it for anything that is not a parameter."""
        self.locale = locale
        self.rivals: dict[str, list[Any]] = {}
        """For each picked attribute, the candidates that were not picked."""
        self._picked: list[tuple[object, list[Any]]] = []

    def setup(self, phone: Phone) -> None:
        """Chooses the parameters and prepares the phone: one right answer, near misses in place, not yet solved."""

    def check_goals(self, outcome: Outcome) -> Checks:
        """Yields a check for each thing that must be done. Any change that none of them claims is a side effect."""
        return iter(())

    def judge(self, outcome: Outcome) -> Checks:
        """The template's goals, with those that its kind adds."""
        return self.check_goals(outcome)

    def get_answer(self, phone: Phone) -> Answers:
        """The questions for the answer sheet, with their right answers, from the state after `setup`."""
        return {}

    def solve(self, ui: Solver) -> None:
        """The reference solution. It sees the screen and the description's parameters, and no other attribute."""
        raise NotImplementedError(f"{self.id} has no solve()")

    @overload
    def pick(self, candidates: Iterable[Text]) -> str: ...
    @overload
    def pick(self, candidates: Iterable[V]) -> V: ...
    def pick(self, candidates: Iterable[Any]) -> Any:
        """One candidate, to be assigned straight to an attribute. The others become its rivals in the gate.

        A `Text` is picked in the phone's language.
        """
        options = [self.t(option) if isinstance(option, Text) else option for option in _in_order(candidates)]
        if not options:
            raise ValueError(f"{self.id} has nothing to pick from")
        chosen = options[self.random.randrange(len(options))]
        self._picked.append((chosen, [option for option in options if option != chosen]))
        return chosen

    def __setattr__(self, name: str, value: object) -> None:
        if hasattr(Task, name) or name in ("id", "level", "apps", "suite", "description"):
            raise TypeError(f"{self.id}: a parameter cannot be called {name!r}, which Task uses")
        super().__setattr__(name, value)
        waiting = vars(self).get("_picked", [])
        for index, (chosen, rivals) in enumerate(waiting):
            if chosen is value:
                self.rivals[name] = rivals
                del waiting[index]
                break

    def t(self, text: Text | str) -> str:
        """`text` in the phone's language."""
        return localize(text, self.locale)

    @classmethod
    def wordings(cls) -> tuple[Text, ...]:
        return (cls.description,) if isinstance(cls.description, Text) else cls.description

    @classmethod
    def parameters(cls) -> set[str]:
        """The names that every wording fills in."""
        names = [parameter_names(side) for wording in cls.wordings() for side in (wording.zh, wording.en)]
        if any(found != names[0] for found in names):
            raise InputError(f"{cls.id}: every wording must name the same parameters, in both languages")
        return names[0]

    @classmethod
    def withheld(cls) -> set[str]:
        """The parameters that only the user's reply gives."""
        return set()

    @classmethod
    def group_name(cls) -> str:
        return cls.group or cls.id

    @classmethod
    def app_ids(cls) -> tuple[str, ...]:
        return getattr(cls, "apps", (cls.suite,))

    @classmethod
    def has_questions(cls) -> bool:
        return cls.get_answer is not Task.get_answer

    @classmethod
    def kind(cls) -> Kind:
        asks, does = cls.has_questions(), cls.check_goals is not Task.check_goals
        return "hybrid" if asks and does else "query" if asks else "operate"

    @classmethod
    def validate(cls) -> None:
        """Refuses a template that is declared wrongly, before anything runs."""
        wordings = cls.wordings()
        if not (isinstance(wordings, tuple) and wordings and all(isinstance(text, Text) for text in wordings)):
            raise InputError(f"{cls.id}: description must be a Text(zh=..., en=...), or a tuple of them")
        cls.parameters()
        if getattr(cls, "level", None) not in BUDGETS:
            raise InputError(f"{cls.id}: set level to 1, 2, 3 or 4; the gate will say if it measures another")
        if missing := [app for app in cls.app_ids() if app not in registry.apps()]:
            raise InputError(
                f"{cls.id}: there is no app {missing[0]!r}; set apps to some of {', '.join(registry.apps())}"
            )


def sole_least(items: Iterable[V], measure: Callable[[V], float]) -> V | None:
    """The least of two or more, unless there is a tie for it."""
    ranked = sorted(items, key=measure)
    return ranked[0] if len(ranked) > 1 and measure(ranked[0]) < measure(ranked[1]) else None


def _in_order(candidates: Iterable[V]) -> Iterable[V]:
    if isinstance(candidates, set | frozenset):
        raise TypeError("a set has no order that holds from one process to the next: pick from sorted(...)")
    return candidates


def is_template(value: object) -> bool:
    return (
        isinstance(value, type)
        and issubclass(value, Task)
        and hasattr(value, "description")
        and not value.__name__.startswith("_")
    )
