"""M3A and T3A, after AndroidWorld: actions name numbered elements, and a second request reflects on each."""

import json
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import ClassVar

from PIL import Image, ImageDraw, ImageFont

from mobilegym import Action, Element, actions
from mobilegym_agents.coordinates import Space
from mobilegym_agents.model import ModelAgent, Step
from mobilegym_agents.objects import first_object
from mobilegym_agents.prompts import BUILTIN
from mobilegym_agents.reading import Call, Reading, Unreadable
from pytest_mobilegym.client import Message, message


class T3A(ModelAgent):
    builtin = BUILTIN / "t3a.txt"
    sampling: ClassVar = {"temperature": 0, "max_tokens": 1000}
    reads_elements = True

    def images(self, step: Step) -> list[bytes]:
        return []

    def messages(self, past: Sequence[Step], now: Step) -> list[Message]:
        history = "\n".join(f"Step {step.number}: {step.memo or 'the reply could not be read'}" for step in past)
        return [
            message("user", self.prompt("act", history=history or "none", elements=_listed(now)), *self.images(now))
        ]

    def deliberate(self, ask: Callable[[list[Message]], str], now: Step) -> None:
        if self._past and (last := self._past[-1]).memo:
            question = self.prompt(
                "reflect", action=last.memo, reason=last.thought, before=_listed(last), after=_listed(now)
            )
            summary = ask([message("user", question, *self.images(last)[1:], *self.images(now)[1:])])
            self._past[-1] = last._replace(memo=f"{last.memo} {' '.join(summary.split())}")

    @classmethod
    def read(cls, reply: str, space: Space) -> Reading:
        reason, _, rest = reply.partition("Action:")
        found = first_object(rest or reply, "action_type")
        action = to_action(Call(Call("the action", found).text("action_type"), found), space)
        return Reading([action], reason.replace("Reason:", "", 1).strip(), json.dumps(found, ensure_ascii=False))


class M3A(T3A):
    builtin = BUILTIN / "m3a.txt"

    def images(self, step: Step) -> list[bytes]:
        return [step.image, _marked(step.image, step.elements, self.space.screen[0])] if step.image else []


def _listed(step: Step) -> str:
    def line(index: int, element: Element) -> str:
        fields = {"index": index, "role": element.role, "text": element.text, "clickable": element.clickable}
        fields |= {"checked": element.checked} if element.checked is not None else {}
        return json.dumps(fields | ({"focused": True} if element.focused else {}), ensure_ascii=False)

    return "\n".join(map(line, range(len(step.elements)), step.elements))


def _marked(screenshot: bytes, elements: Sequence[Element], screen_width: int) -> bytes:
    image = Image.open(BytesIO(screenshot)).convert("RGB")
    draw, scale = ImageDraw.Draw(image), image.width / screen_width
    font = ImageFont.load_default(max(image.width // 36, 10))
    for index, element in enumerate(elements):
        box = [edge * scale for edge in element.bounds]
        draw.rectangle(box, outline="#00c000", width=2)
        draw.rectangle(draw.textbbox((box[0] + 2, box[1]), str(index), font), "white")
        draw.text((box[0] + 2, box[1]), str(index), "black", font)
    image.save(marked := BytesIO(), "JPEG", quality=85)
    return marked.getvalue()


def to_action(call: Call, space: Space) -> Action:
    """AndroidWorld's JSON actions."""
    match call.name:
        case "click":
            return actions.Tap(space.element(call.need("index")).center)
        case "long_press":
            return actions.LongPress(space.element(call.need("index")).center)
        case "input_text":
            return actions.Type(call.text("text"), space.element(call.need("index")).center, submit=True)
        case "scroll":
            return space.scroll(call.get("index"), call.need("direction"), reveals=True)
        case "keyboard_enter" | "navigate_home" | "navigate_back":
            return Call(call.name, {"button": call.name.partition("_")[2]}).button("button")
        case "open_app":
            return actions.OpenApp(call.text("app_name"))
        case "wait":
            return actions.Wait(1)
        case "answer":
            return actions.Answer(call.text("text"))
        case "status":
            if (status := call.text("goal_status")) not in ("complete", "task_complete", "infeasible"):
                raise Unreadable(f"{status[:40]!r} is neither complete nor infeasible")
            return actions.Abort() if status == "infeasible" else actions.Complete()
    raise call.unknown()
