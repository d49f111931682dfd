"""The action format of OdysseyAgent, from GUI-Odyssey."""

from collections.abc import Sequence
from typing import ClassVar

from mobilegym import Action, actions
from mobilegym_agents.cogagent import fixed_swipe
from mobilegym_agents.coordinates import Space
from mobilegym_agents.model import ModelAgent, Step
from mobilegym_agents.prompts import BUILTIN
from mobilegym_agents.reading import Call, Reading
from mobilegym_agents.vendors import Vendor, everywhere, text_of
from pytest_mobilegym.agent import History
from pytest_mobilegym.client import Message, message
from pytest_mobilegym.downloads import Pinned

_CONVERTER = Pinned("OpenGVLab/GUI-Odyssey", "872e48e0f4d6d0e85ea9f69c7e5c7d629b8ad4ac", "data/format_converter.py")
_PLAIN: dict[str, Action] = {
    "PRESS_BACK": actions.Back(),
    "PRESS_HOME": actions.Home(),
    "PRESS_RECENT": actions.Recents(),
    "COMPLETE": actions.Complete(),
    "IMPOSSIBLE": actions.Abort(),
}


class Odyssey(ModelAgent):
    builtin = BUILTIN / "odyssey.txt"
    vendor = Vendor(
        "GUI-Odyssey",
        "see its repository",
        (_CONVERTER,),
        lambda source: everywhere(user=text_of(source, "PROMPT") + "{instruction}"),
    )
    sampling: ClassVar = {"temperature": 0, "max_tokens": 256}
    history = History(images=5, steps=4)
    earlier_images = True

    def messages(self, past: Sequence[Step], now: Step) -> list[Message]:
        lines = "".join(f"{number}. {step.reply}\n" for number, step in enumerate(past, 1))
        earlier = ["\nPrevious screenshots: ", *(step.image for step in past), f"\nPrevious Actions: {lines}"]
        return [message("user", now.image, self.prompt("user"), *(earlier if past else ()))]

    @classmethod
    def read(cls, reply: str, space: Space) -> Reading:
        name, _, value = (part.strip() for part in reply.partition(":"))
        if name in ("CLICK", "LONG_PRESS"):
            return Reading([(actions.Tap if name == "CLICK" else actions.LongPress)(space.point(value))])
        if name == "SCROLL":
            return Reading([fixed_swipe(value.lower(), space)])
        if name == "TYPE":
            return Reading([actions.Type(value)])
        if name not in _PLAIN:
            raise Call(name, {}).unknown()
        return Reading([_PLAIN[name]])
