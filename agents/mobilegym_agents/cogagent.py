"""The action format of CogAgent (cogagent-chat), as DigiRL and SPA-Bench read it."""

import re
from collections.abc import Sequence
from typing import ClassVar

from mobilegym import Action, actions
from mobilegym_agents.coordinates import Space
from mobilegym_agents.model import ModelAgent, Step
from mobilegym_agents.prompts import BUILTIN
from mobilegym_agents.reading import Reading, Unreadable
from mobilegym_agents.vendors import Vendor, everywhere, text_of
from pytest_mobilegym.client import Message, message
from pytest_mobilegym.downloads import Pinned

_RUNNER = Pinned(
    "ai-agents-2030/SPA-Bench", "933a4df3d637ddbeaa6efe536c10313c9d3eb08d", "framework/models/CogAgent/task_executor.py"
)
_SWIPES = {
    "up": (500, 500, 500, 200),
    "down": (500, 200, 500, 500),
    "left": (800, 500, 200, 500),
    "right": (200, 500, 800, 500),
}
_PLAIN: dict[str, Action] = {
    "press home": actions.Home(),
    "press back": actions.Back(),
    "press enter": actions.Enter(),
    "task complete": actions.Complete(),
    "task impossible": actions.Abort(),
}


class CogAgent(ModelAgent):
    builtin = BUILTIN / "cogagent.txt"
    vendor = Vendor(
        "CogAgent in SPA-Bench",
        "MIT",
        (_RUNNER,),
        lambda source: everywhere(user=text_of(source, "prompt_template").format("{instruction}", "{keyboard}")),
    )
    sampling: ClassVar = {"temperature": 0, "max_tokens": 1000}
    reads_elements = True

    def messages(self, past: Sequence[Step], now: Step) -> list[Message]:
        keyboard = (
            "the keyboard is up"
            if any(e.focused for e in now.elements)
            else "the keyboard is down, so tap a field before typing"
        )
        return [message("user", self.prompt("user", keyboard=keyboard), now.image)]

    @classmethod
    def read(cls, reply: str, space: Space) -> Reading:
        thought, _, operation = (part.strip() for part in reply.partition("Grounded Operation:"))
        if tap := re.match(r"tap\b[^\[]*+\[\[([^\]]*+)\]\]", operation):
            return Reading([actions.Tap(space.point(tap[1]))], thought)
        if typed := re.match(r'type\b[^"]*+"(.*)"', operation, re.DOTALL):
            return Reading([actions.Type(typed[1])], thought)
        words = " ".join(operation.lower().rstrip(".").split()[:2])
        if words.startswith("swipe"):
            return Reading([fixed_swipe(words.removeprefix("swipe "), space)], thought)
        if words not in _PLAIN:
            raise Unreadable("the reply has no Grounded Operation that a phone can do")
        return Reading([_PLAIN[words]], thought)


def fixed_swipe(direction: str, space: Space) -> Action:
    """The direction is the finger's."""
    if direction not in _SWIPES:
        raise Unreadable(f"{direction[:40]!r} is not a direction")
    return actions.Swipe(space.point(_SWIPES[direction][:2]), space.point(_SWIPES[direction][2:]))
