"""What an agent sees."""

from msgspec import Struct

from mobilegym import registry, render
from mobilegym.device import RATIO
from mobilegym.errors import InputError
from mobilegym.lazy import lazy
from mobilegym.text import Locale, localize
from mobilegym.ui.node import Node
from mobilegym.ui.scene import Scene

_SIDES = (16, 4096)


class Element(Struct, frozen=True):
    """A control or a run of text that is on the screen."""

    key: str
    """The control's stable name, or "" for plain text."""
    role: str
    text: str
    bounds: tuple[int, int, int, int]
    """Left, top, right and bottom of the visible part, in physical pixels."""
    clickable: bool
    checked: bool | None = None
    focused: bool = False

    @property
    def center(self) -> tuple[int, int]:
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2


class Observation:
    """The screen at one moment. Pixels and elements are made on first access, and stay those of that moment."""

    simulated = True

    def __init__(self, scene: Scene, error: str | None = None) -> None:
        self._scene = scene
        self.error = error
        """Why the action that led here could not be carried out, if it could not."""
        self.app = scene.ui.frame.app
        """The id of the app in front."""
        self.now = scene.ui.now
        """The time on the phone's clock."""
        self.user_reply = scene.ui.state.session.user_reply
        """What the user answered to the agent's latest `ask_user`, if it has asked."""
        self.screen_size = scene.document.device.pixels

    def app_name(self, locale: Locale) -> str | None:
        """Of the app in front, or None on the home screen."""
        return None if self.app == registry.LAUNCHER else localize(registry.app(self.app).name, locale)

    @lazy
    def screenshot(self) -> bytes:
        """The screen as a JPEG."""
        return render.current().draw(self._scene.document)

    def screenshot_at(self, size: tuple[int, int]) -> bytes:
        """The screen as a JPEG of another width and height: drawn at that size, which is quicker than shrinking it."""
        if not all(isinstance(side, int) and _SIDES[0] <= side <= _SIDES[1] for side in size):
            raise InputError(f"each side of a screenshot is from {_SIDES[0]} to {_SIDES[1]} pixels, not {size}")
        return self.screenshot if size == self.screen_size else render.current().draw(self._scene.document, size)

    @lazy
    def elements(self) -> list[Element]:
        """What is visible, in reading order. A control carries the text inside it."""
        scene = self._scene
        found = []
        for index, (item, rect) in enumerate(zip(scene.items, scene.visible, strict=True)):
            node = item.node
            if rect.empty or not (item.key or item.text):
                continue
            if not item.key and any(scene.items[i].node.clickable for i in scene.outwards(index)):
                continue
            text = "" if node.scroller else " ".join(scene.words(index))
            hint = node.label or (node.input.placeholder if node.input else "")
            left, top, right, bottom = (round(edge * RATIO) for edge in rect)
            found.append(
                Element(
                    key=item.key,
                    role=node.role or _role(node),
                    text=text or localize(hint, scene.language),
                    bounds=(left, top, right, bottom),
                    clickable=node.clickable,
                    checked=node.checked,
                    focused=item is scene.focused,
                )
            )
        return found


def scene_of(observation: Observation) -> Scene:
    """The widget tree behind an observation, for the solver and tools. It is no part of what an agent is given."""
    return observation._scene


def _role(node: Node) -> str:
    return "textbox" if node.input else "list" if node.scroller else "button" if node.clickable else "text"
