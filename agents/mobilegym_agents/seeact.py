"""SeeAct, as AndroidWorld adapts it: plan from the screenshot, then choose among lettered elements."""

import re
from collections.abc import Callable, Sequence
from itertools import product
from string import ascii_uppercase
from typing import ClassVar

from mobilegym import Action
from mobilegym_agents.coordinates import Space
from mobilegym_agents.m3a import to_action
from mobilegym_agents.model import ModelAgent, Step
from mobilegym_agents.prompts import BUILTIN
from mobilegym_agents.reading import Call, Reading
from pytest_mobilegym.client import Message, message, plain_message

_LETTERS = [*ascii_uppercase, *map("".join, product(ascii_uppercase, repeat=2))]
_FIELD = re.compile(r"^[ \t*#-]*+(ELEMENT|ACTION|VALUE)\**+[:：]\**+[ \t]*+(.*)", re.MULTILINE)


class SeeAct(ModelAgent):
    builtin = BUILTIN / "seeact.txt"
    sampling: ClassVar = {"temperature": 0, "max_tokens": 4096}
    reads_elements = True
    _plan = ""

    def _planning(self, past: Sequence[Step], now: Step) -> list[Message]:
        history = "\n".join(step.memo or "(a reply that could not be read)" for step in past)
        return [message("user", self.prompt("plan", history=history or "none"), now.image)]

    def deliberate(self, ask: Callable[[list[Message]], str], now: Step) -> None:
        self._plan = ask(self._planning(self._window(), now))

    def messages(self, past: Sequence[Step], now: Step) -> list[Message]:
        states = {None: "", True: ", on", False: ", off"}
        choices = (
            f"{letter}. {e.role} {e.text!r}{states[e.checked]}"
            for letter, e in zip(_LETTERS, now.elements, strict=False)
        )
        choosing = message("user", self.prompt("choose", elements="\n".join(choices)))
        return [*self._planning(past, now), plain_message("assistant", self._plan or "(no plan)"), choosing]

    @classmethod
    def read(cls, reply: str, space: Space) -> Reading:
        fields = Call("the reply", {name: text.strip() for name, text in _FIELD.findall(reply)})
        name, value = fields.text("ACTION").strip(".").lower().replace(" ", "_"), fields.text("VALUE", default="")
        letter = fields.text("ELEMENT", default="").strip(".")
        index = _LETTERS.index(letter) if letter in _LETTERS else None
        action: Action
        if name == "swipe":
            action = space.scroll(index, value, reveals=False)
        else:
            arguments = {"index": index, "text": value, "app_name": value, "goal_status": "complete"}
            action = to_action(Call("status" if name == "terminate" else name, arguments), space)
        target = space.elements[index].text if index is not None and index < len(space.elements) else ""
        return Reading([action], memo=" ".join(f"{target} -> {name} {value.removeprefix('None')}".split()))
