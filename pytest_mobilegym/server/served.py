"""A phone that a server holds, with its task and the course of its episode."""

import threading
from collections.abc import Iterable
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict
from starlette.exceptions import HTTPException

from mobilegym import Action, InputError, Locale, Observation, Phone
from mobilegym.actions import Abort, Complete
from mobilegym.errors import unknown
from mobilegym.state.diff import Change
from pytest_mobilegym import catalogue
from pytest_mobilegym.episode import Episode
from pytest_mobilegym.instance import Instance, instance_seed
from pytest_mobilegym.judge.changes import as_edits
from pytest_mobilegym.judge.display import show_change
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.server.hand import Hand

_LARGEST = 2**53 - 1
"""JavaScript would round a larger seed."""


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    """How to make a phone."""

    task: str | None = None
    seed: Annotated[int, Meta(ge=-_LARGEST, le=_LARGEST)] | None = None
    sample: Annotated[int, Meta(ge=0)] | None = None
    locale: Locale | None = None
    vary: str | tuple[str, ...] = ()
    interrupt: str | tuple[str, ...] = ()
    snapshot: Any = None
    answer_mode: str = "sheet"
    max_steps: Annotated[int, Meta(ge=0)] | None = None
    """By default the task's budget. 0 is no limit."""

    def make(self) -> tuple[Phone, Instance | None]:
        templates = {} if self.task is None else catalogue.templates()
        if self.task is not None and self.task not in templates:
            raise unknown("task", self.task, templates)
        if self.sample is not None and (self.task is None or self.seed is not None):
            raise InputError("sample chooses a task's seed, so it needs a task and cannot be given with a seed")
        seed = 0 if self.task is None else instance_seed(0, self.task, self.sample or 0)
        seed = seed if self.seed is None else self.seed
        phone = Phone(seed, self.locale or "zh", vary=self.vary, interrupt=self.interrupt)
        if self.snapshot is not None:
            if (self.seed, self.sample, self.locale) != (None, None, None) or self.vary or self.interrupt:
                raise InputError("a snapshot has its own seed, locale and conditions, so none can be given with it")
            phone.restore(self.snapshot)
        if self.task is None:
            return phone, None
        fresh = Phone(phone.seed, phone.locale, **asdict(phone.conditions))
        instance = Instance(templates[self.task], fresh, answer_mode=self.answer_mode)
        return (instance.phone if self.snapshot is None else phone), instance

    def limit(self, instance: Instance | None) -> int | None:
        """The step limit. An episode with one is meant to be scored, so its instance is proved first, as in a run."""
        if not instance or self.max_steps == 0:
            return self.max_steps or None
        instance.require_solvable()
        return self.max_steps or instance.budget


class ServedPhone:
    """Hold `lock` to use it. `phone` stays one object whatever is loaded, since the server's owner may hold it."""

    def __init__(
        self, phone: Phone, instance: Instance | None = None, max_steps: int | None = None, *, gather: bool = True
    ) -> None:
        self.phone = phone
        self.lock = threading.Lock()
        self.hand = Hand(phone, self.step, gather=gather)
        self.load(phone.fork(), instance, max_steps)

    def load(self, start: Phone, instance: Instance | None, max_steps: int | None) -> None:
        """Begins a new episode from `start`."""
        self.start, self.instance, self.max_steps = start, instance, max_steps
        self.phone.state = start.fork().state
        self.steps = 0
        self.termination: Literal["complete", "abort", "max_steps"] | None = None

    def restore(self, snapshot: Any) -> None:
        """Counts steps anew from a snapshot. The task and the start stay only if it has their origin."""
        self.phone.restore(snapshot)
        self.steps, self.termination = 0, None
        if len({(phone.seed, phone.locale, phone.conditions) for phone in (self.phone, self.start)}) > 1:
            self.load(self.phone.fork(), None, None)

    def fork(self) -> "ServedPhone":
        twin = ServedPhone(self.phone.fork(), self.instance, self.max_steps)
        twin.start, twin.steps, twin.termination = self.start, self.steps, self.termination
        return twin

    def require_going(self) -> None:
        if self.termination:
            raise HTTPException(409, f"the episode has ended ({self.termination}); reset the phone to go on")

    def step(self, action: Action) -> Observation:
        if self.termination:  # The budget ran out within a batch of inputs.
            return self.phone.observe()
        observation = self.phone.step(action)
        self.steps += 1
        if isinstance(action, Complete | Abort):
            self.termination = "complete" if isinstance(action, Complete) else "abort"
        elif self.steps == self.max_steps:
            self.termination = "max_steps"
        return observation

    def describe(self) -> dict[str, Any]:
        instance = self.instance
        return {
            "task": instance and instance.task.id,
            "instruction": instance and instance.instruction,
            "seed": self.phone.seed,
            "locale": self.phone.locale,
            "steps": self.steps,
            "max_steps": self.max_steps,
            "termination": self.termination,
        }

    def judge(self) -> dict[str, Any] | None:
        """The verdict on what the page shows, scored as an episode is."""
        if not self.instance:
            return None
        verdict = self.instance.check_goals(self.hand.shown)
        episode = Episode(
            self.instance.instruction,
            self.phone.state.device.pixels,
            ending=self.instance.task.final_action,
            verdict=verdict,
        )
        episode.termination = self.termination or "max_steps"
        return {
            "success": episode.success,
            "reward": episode.reward if self.termination else None,
            "termination": self.termination,
            "steps": self.steps,
            "goal_met": verdict.goal_met,
            "progress": verdict.progress,
            "clean": verdict.clean,
            "checks": [
                {"name": check.name, "passed": check.passed, "expected": check.expected, "actual": check.actual}
                for check in verdict.checks
            ],
            "side_effects": _shown(verdict.side_effects),
        }

    def changes(self) -> list[dict[str, str]]:
        """What has been done to the data since the start, leaving out what the world did."""
        start = self.instance.start if self.instance else self.start
        return _shown(as_edits(Outcome(start.state, self.hand.shown.state).changes))


def _shown(changes: Iterable[Change]) -> list[dict[str, str]]:
    return [dict(zip(("path", "before", "after"), show_change(change), strict=True)) for change in changes]
