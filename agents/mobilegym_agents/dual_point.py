"""The action format of Auto-UI and DigiRL: a touch and a lift, each as [y, x] in shares of the screen."""

import re
from collections.abc import Sequence
from math import dist
from typing import ClassVar

from mobilegym import Action, actions
from mobilegym_agents.coordinates import Space
from mobilegym_agents.model import ModelAgent, Step
from mobilegym_agents.objects import first_object
from mobilegym_agents.prompts import BUILTIN
from mobilegym_agents.reading import Call, Reading, Unreadable
from pytest_mobilegym.agent import History
from pytest_mobilegym.client import Message, message

_TAP_WITHIN = 0.04
_PAIR = re.compile(r"\[\s*(-?[0-9]{1,3}(?:\.[0-9]{1,20})?)\s*,\s*(-?[0-9]{1,3}(?:\.[0-9]{1,20})?)\s*\]")
_PLAIN: dict[str, Action] = {
    "PRESS_BACK": actions.Back(),
    "PRESS_HOME": actions.Home(),
    "PRESS_ENTER": actions.Enter(),
    "STATUS_TASK_COMPLETE": actions.Complete(),
    "STATUS_TASK_IMPOSSIBLE": actions.Abort(),
    "TASK_IMPOSSIBLE": actions.Abort(),
}


class AutoUI(ModelAgent):
    builtin = BUILTIN / "dual_point.txt"
    grid = 1
    sampling: ClassVar = {"temperature": 0, "max_tokens": 256}
    history = History(images=1, steps=8)

    def messages(self, past: Sequence[Step], now: Step) -> list[Message]:
        return [
            message("user", self.prompt("user", history=" ".join(step.memo for step in past if step.memo)), now.image)
        ]

    @classmethod
    def read(cls, reply: str, space: Space) -> Reading:
        plan, marked, decision = (part.strip() for part in reply.partition("Action Decision:"))
        if not marked:
            raise Unreadable("the reply has no Action Decision")
        decision = decision.removesuffix("</s>")
        found = first_object(f"{{{decision}}}", "action_type")
        return Reading([_action(Call(Call("the decision", found).text("action_type"), found), space)], plan, decision)


class DigiRL(AutoUI):
    history = History(images=1, steps=1)


def _action(call: Call, space: Space) -> Action:
    if call.name == "TYPE":
        return actions.Type(call.text("typed_text"))
    if call.name == "DUAL_POINT":
        touch, lift = (_across_and_down(call.need(name)) for name in ("touch_point", "lift_point"))
        start, end = (space.point(f"{x:.6f} {y:.6f}") for x, y in (touch, lift))
        return actions.Tap(start) if dist(touch, lift) <= _TAP_WITHIN else actions.Swipe(start, end)
    if call.name not in _PLAIN:
        raise call.unknown()
    return _PLAIN[call.name]


def _across_and_down(value: object) -> tuple[float, float]:
    if not (pair := _PAIR.fullmatch(str(value).strip())) or min(map(float, pair.groups())) < 0:
        raise Unreadable(f"{str(value)[:80]!r} is not a point")
    return float(pair[2]), float(pair[1])
