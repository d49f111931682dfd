"""The phone."""

import asyncio
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any, TypeVar

from mobilegym import render
from mobilegym.actions import Abort, Action, Complete, Wait, to_action
from mobilegym.conditions import Conditions
from mobilegym.errors import Impossible, InputError
from mobilegym.observation import Observation, scene_of
from mobilegym.state import snapshot as snapshots
from mobilegym.state.origin import Origin
from mobilegym.state.schema import Branch
from mobilegym.state.store import State
from mobilegym.system import clock
from mobilegym.system.dispatch import perform
from mobilegym.system.shell import compose
from mobilegym.text import Locale

B = TypeVar("B", bound=Branch)


class Phone:
    """A simulated Android phone. All of its content follows from `seed` and `locale`.

    `vary` and `interrupt` name what the seed may also change and put in the way, or say "all": see `conditions`.
    A phone holds no browser: the process's one renderer starts when a position or a pixel is first needed.
    """

    def __init__(
        self,
        seed: int = 0,
        locale: Locale = "zh",
        *,
        vary: str | Iterable[str] = (),
        interrupt: str | Iterable[str] = (),
    ) -> None:
        self.state = State.new(Origin(seed, locale, Conditions.of(vary, interrupt)))

    def __repr__(self) -> str:
        frame = self.state.session.frame
        return f"<Phone seed={self.seed} locale={self.locale} at {frame.app}.{frame.screen}>"

    @property
    def seed(self) -> int:
        return self.state.origin.seed

    @property
    def locale(self) -> Locale:
        return self.state.origin.locale

    @property
    def conditions(self) -> Conditions:
        return self.state.origin.conditions

    @property
    def now(self) -> datetime:
        """The time on the phone's own clock."""
        return self.state.session.now

    def __getitem__(self, kind: type[B]) -> B:
        """The live data of an app or of the system, by its class: `phone[WeChat]`, `phone[System]`."""
        return self.state[kind]

    def observe(self) -> Observation:
        return self._observe(None)

    def step(self, action: Action | Mapping[str, Any]) -> Observation:
        """Carries out an action, given as an object or in its JSON form, and moves the clock on.

        A malformed action raises `InputError`. One that is well formed but impossible, such as
        opening an app that is not installed, only takes time; the observation's `error` says why.
        """
        return self._observe(self.take(action))

    def take(self, action: Action | Mapping[str, Any]) -> str | None:
        """`step`, without building the screen that follows. Returns the error, if there is one."""
        action = to_action(action)
        error = None
        try:
            perform(self.state, action)
        except Impossible as impossible:
            error = str(impossible)
        waited = action.seconds if isinstance(action, Wait) and not error else 0
        if not isinstance(action, Complete | Abort):
            clock.advance(self.state, max(clock.ACTION_SECONDS, round(waited)))
        return error

    async def astep(self, action: Action | Mapping[str, Any]) -> Observation:
        """`step`, without blocking the event loop."""
        return await asyncio.to_thread(self.step, action)

    def _observe(self, error: str | None) -> Observation:
        scene = compose(self.state)
        render.current().present(scene.document)
        return Observation(scene, error)

    def fork(self) -> "Phone":
        """An independent phone in exactly this state."""
        twin = object.__new__(type(self))
        twin.state = self.state.fork()
        return twin

    def snapshot(self) -> dict[str, Any]:
        """The whole state, ready for JSON."""
        return snapshots.dump(self.state)

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Becomes the phone that `snapshot` was taken from, whatever this one's seed and locale were."""
        state = snapshots.load(snapshot)
        _check_drawable(state, "snapshot")
        self.state = state

    def inject(self, patch: Mapping[str, Any]) -> None:
        """Merges part of a snapshot into the state. A wrong path or type raises and changes nothing.

        In a table, a known id edits that record, a new id adds one, and None removes one.
        """
        trial = self.state.fork()
        trial.merge(patch)
        _check_drawable(trial, "patch")
        self.state.merge(patch)


def fork_of(observation: Observation) -> Phone:
    """A fork of the phone that has just given `observation`, for an agent that hands it to a person or a program."""
    phone = Phone()
    phone.state = scene_of(observation).ui.state.fork()
    return phone


def _check_drawable(state: State, what: str) -> None:
    if not 1900 <= state.session.now.year < 3000 or state.session.now.tzinfo:
        raise InputError(f"the {what}'s session.now must be from 1900 to 2999, with no time zone")
    try:
        compose(state.fork())
    except (LookupError, TypeError) as error:
        raise InputError(f"the {what} leaves a screen that cannot be drawn: {error}") from error
