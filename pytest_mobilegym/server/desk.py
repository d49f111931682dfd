"""Where a person plays episodes. This server has no route to the task, the state or the judge."""

import threading
from queue import SimpleQueue
from typing import Any

from starlette.routing import Route

from mobilegym import Action, InputError, Observation, Phone
from mobilegym.actions import Abort, Complete
from pytest_mobilegym.agent import Briefing
from pytest_mobilegym.server.guard import Guard
from pytest_mobilegym.server.hand import Hand, Inputs
from pytest_mobilegym.server.running import Server
from pytest_mobilegym.server.view import view_of
from pytest_mobilegym.server.web import Call, page_routes, resource


class Sitting:
    """One episode. The person plays a fork of its phone, and each action taken there is handed on to the episode.

    A phone is deterministic, so the two stay alike.
    """

    def __init__(self, number: int, briefing: Briefing) -> None:
        self.number, self.briefing = number, briefing
        self.concluded = False
        """Whether the episode got as far as the person's Done or Give up."""
        self.accepted = threading.Event()
        """Set when the person has read the instruction and pressed Start."""
        self.hand: Hand | None = None
        self.steps = 0
        self.user_reply = ""
        self.ended = False
        self._outbox: SimpleQueue[Action | Exception] = SimpleQueue()

    def show(self, phone: Phone) -> None:
        def step(action: Action) -> Observation:
            observation = phone.step(action)
            self.user_reply = observation.user_reply
            self.steps += 1
            self.ended |= isinstance(action, Complete | Abort)
            self._outbox.put(action)
            return observation

        self.hand = Hand(phone, step, gather=True)

    def fail(self, fault: Exception) -> None:
        """Makes a fault on the fork the episode's, so that it is an error and not the person's failure."""
        self.ended = True
        self._outbox.put(fault)

    def next_action(self) -> Action:
        """Blocks until the person has taken one."""
        found = self._outbox.get()
        if isinstance(found, Exception):
            raise found
        self.concluded = isinstance(found, Complete | Abort)
        return found


class Desk:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._sitting: Sitting | None = None
        self._after_cut_off = False
        self.server = Server(self._routes(), Guard())

    def offer(self, briefing: Briefing) -> Sitting:
        """Puts an instruction before the person, in place of the last episode."""
        with self._lock:
            last = self._sitting
            self._after_cut_off = bool(last and not last.concluded)
            self._sitting = Sitting(last.number + 1 if last else 1, briefing)
            return self._sitting

    def _routes(self) -> list[Route]:
        return [
            resource("/api/episode/view", GET=self._view, POST=self._input),
            resource("/api/episode/start", POST=self._start),
            *page_routes(lambda _: "episode"),
        ]

    def _view(self, call: Call) -> dict[str, Any]:
        with self._lock:
            if not (sitting := self._sitting):
                return {"phase": "waiting"}
            view: dict[str, Any] = {
                "phase": "ended" if sitting.ended else "playing" if sitting.hand else "ready",
                "episode": sitting.number,
                "instruction": sitting.briefing.instruction,
                "user_reply": sitting.user_reply,
                "locale": sitting.briefing.locale,
                "after_cut_off": self._after_cut_off,
                "steps": sitting.steps + (sitting.hand.held if sitting.hand else 0),
            }
            return view | view_of(sitting.hand, call.query.get("known")) if sitting.hand and not sitting.ended else view

    def _meant(self, call: Call) -> Sitting | None:
        """The episode that the page showed when the person acted, if it is still on."""
        sitting = self._sitting
        return sitting if sitting and call.query.get("episode") == str(sitting.number) else None

    def _start(self, call: Call) -> dict[str, Any]:
        if sitting := self._meant(call):
            sitting.accepted.set()
        return {}

    def _input(self, call: Call) -> dict[str, Any]:
        inputs, errors = call.read(Inputs).inputs, []
        with self._lock:
            sitting = self._meant(call)
            for given in inputs:
                if not (sitting and sitting.hand) or sitting.ended:
                    break
                try:
                    errors.append(sitting.hand.apply(given))
                except InputError:
                    raise
                except Exception as fault:
                    sitting.fail(fault)
                    raise
        return self._view(call) | {"errors": errors}
