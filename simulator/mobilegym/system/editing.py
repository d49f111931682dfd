"""Edits the focused field."""

import re

from msgspec.structs import replace

from mobilegym import render
from mobilegym.errors import Impossible
from mobilegym.state.session import Keyboard
from mobilegym.ui.node import Input
from mobilegym.ui.scene import Scene

_REFUSED = {"number": r"[^0-9]", "pin": r"[^0-9]", "decimal": r"[^0-9.]", "phone": r"[^0-9+*#]"}


def _field(scene: Scene) -> Input:
    if not (scene.focused and scene.focused.node.input):
        raise Impossible("no text field has the focus")
    return scene.focused.node.input


def insert(scene: Scene, text: str, *, clear: bool = False) -> None:
    """Types `text` at the caret, in place of the selection if there is one."""
    field, session = _field(scene), scene.ui.state.session
    if field.keys in _REFUSED:
        text = re.sub(_REFUSED[field.keys], "", text)
    elif not field.multiline:
        text = text.replace("\n", " ")
    head, tail = session.keyboard.split("" if clear or session.keyboard.selected else field.value.value)
    _write(scene, head + text[: max(field.limit - len(head + tail), 0)], tail)
    if field.keys == "pin" and text and len(field.value.value) == field.limit:
        scene.ui.run(field.submit)


def backspace(scene: Scene) -> None:
    keyboard = scene.ui.state.session.keyboard
    head, tail = keyboard.split("" if keyboard.selected else _field(scene).value.value)
    _write(scene, head[:-1], tail)


def _write(scene: Scene, head: str, tail: str) -> None:
    session = scene.ui.state.session
    session.keyboard = Keyboard("symbols" if session.keyboard.layer == "symbols" else "letters", after_caret=len(tail))
    _field(scene).value.set(head + tail)


def caret_at(scene: Scene, index: int, x: float, y: float) -> int:
    """How many of a field's characters lie after a point: those on later lines, and to its right on the nearest."""
    field = scene.items[index].node.input
    if not (field and field.value.value and field.keys != "pin"):
        return 0
    glyphs = [box.rect for box in render.current().layout(scene.document.glyphs_of(index))]
    nearest = min(glyphs, key=lambda glyph: abs(glyph.at(0.5, 0.5)[1] - y))
    # A line break is the last glyph of its line, and the caret stays before it. Beneath the last line is the end.
    if y > glyphs[-1].bottom + glyphs[-1].height / 2 and field.multiline:
        return 0
    text = scene.items[index].text
    for at, glyph in enumerate(glyphs):
        middle, level = glyph.at(0.5, 0.5)
        if level > nearest.bottom or (level > nearest.top and (middle > x or text[at] == "\n")):
            return len(text) - at
    return 0


def enter(scene: Scene) -> None:
    """The keyboard's action key: it submits, or else starts a new line, or else closes the keyboard."""
    field = _field(scene)
    if field.keys == "pin":
        return
    if field.submit:
        scene.ui.run(field.submit)
    elif field.multiline:
        insert(scene, "\n")
    else:
        scene.ui.blur()


def copy(scene: Scene, *, cut: bool = False) -> None:
    session = scene.ui.state.session
    session.clipboard = _field(scene).value.value
    if cut:
        insert(scene, "")
    session.keyboard = replace(session.keyboard, selected=False)
