"""AutoDroid's style: the screen as a list of HTML-like tags, and a choice among them. It sees no image."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import ClassVar

from mobilegym import Action, Element, actions
from mobilegym_agents.coordinates import Space
from mobilegym_agents.model import ModelAgent, Step
from mobilegym_agents.objects import first_object
from mobilegym_agents.prompts import BUILTIN
from mobilegym_agents.reading import Call, Reading
from pytest_mobilegym.client import Message, message

_EXTRAS = ("go back", "go to the home screen", "scroll down", "scroll up", "scroll right", "scroll left")
"""Buttons after the screen's own. The original has only the first: it starts in its app, and scrolls lists by itself."""


class AutoDroid(ModelAgent):
    builtin = BUILTIN / "autodroid.txt"
    sampling: ClassVar = {"temperature": 0, "max_tokens": 1000}
    reads_elements = True

    def messages(self, past: Sequence[Step], now: Step) -> list[Message]:
        history = "\n".join(f"- {step.memo}" for step in past if step.memo)
        return [
            message("user", self.prompt("user", history=history or "none", elements="\n".join(_tags(now.elements))))
        ]

    @classmethod
    def read(cls, reply: str, space: Space) -> Reading:
        call = Call("the reply", first_object(reply, "id", "Finished"))
        thought, id = str(call.get("Analyses") or ""), call.text("id", default="").strip()
        if id == "-1" or str(call.get("Finished")).lower() == "yes":
            return Reading([actions.Complete()], thought)
        extras = {str(number): name for number, name in enumerate(_EXTRAS, len(space.elements))}
        if id in extras:
            return Reading([_extra(extras[id], space)], thought, extras[id])
        element = space.element(id)
        if call.text("action").lower() == "input":
            text = call.text("input_text")
            return Reading(
                [actions.Type(text, element.center, clear=True)], thought, f"input {text!r} in {element.text!r}"
            )
        return Reading([actions.Tap(element.center)], thought, f"tap {element.text!r}")


def _extra(name: str, space: Space) -> Action:
    if name.startswith("scroll"):
        return space.swipe(None, name.split()[1], reveals=True)
    return actions.Back() if name == "go back" else actions.Home()


def _tags(elements: Sequence[Element]) -> Iterator[str]:
    for id, element in enumerate(elements):
        tag = (
            "input"
            if element.role == "textbox"
            else "checkbox"
            if element.checked is not None
            else "button"
            if element.clickable
            else "p"
        )
        if element.text or element.clickable:
            yield f"<{tag} id={id}{f' checked={element.checked}' * (tag == 'checkbox')}>{escape(element.text, quote=False)}</{tag}>"
    yield from (f"<button id={id}>{name}</button>" for id, name in enumerate(_EXTRAS, len(elements)))
