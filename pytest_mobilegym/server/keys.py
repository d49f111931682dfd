"""Gathers a run of keys into one `type` action."""

from msgspec.structs import replace

from mobilegym import Phone
from mobilegym.actions import Point, Tap, Type, printable
from mobilegym.errors import Impossible
from mobilegym.observation import scene_of
from mobilegym.ui.node import Input


class Typing:
    """Edits the focused field on a fork. `actions` would make the same edit on `phone`."""

    def __init__(self, phone: Phone) -> None:
        self._phone = phone
        self._key, whole = _field(phone)
        self._before, self._tail = phone.state.session.keyboard.split(whole)
        self.shown = phone.fork()
        self.actions: list[Type] = []
        self.over = False

    def write(self, text: str, *, clear: bool = False) -> None:
        if clear:
            self._before, self._tail = self._before + self._tail, ""
        self._become("" if clear else _kept(self.shown), printable(text.replace("\r\n", "\n")))

    def erase(self) -> None:
        self._become(_kept(self.shown)[:-1], "")

    def submit(self) -> bool:
        """Ends the run with the Enter key, unless there is no text for it to go with."""
        self.actions = [replace(action, submit=True) for action in self.actions]
        self.over = True
        return bool(self.actions)

    def press(self, key: str, point: Point) -> bool:
        """Taps one of the phone's own keys, unless that does more than edit the text or change the keys."""
        if key == "key:enter":
            return self.submit()
        kept, trial = _kept(self.shown), self.shown.fork()
        trial.step(Tap(point))
        (focus, whole), session = _field(trial), trial.state.session
        value, changed = session.keyboard.split(whole)[0], whole != _field(self.shown)[1]
        if key == "key:delete" and changed:
            self._become(value, "")
        elif (
            focus != self._key or not value.startswith(kept) or session.clipboard != self.shown.state.session.clipboard
        ):
            return False
        elif changed:
            self._become(kept, value[len(kept) :])
        # Shift and the symbols are only a way to reach characters, so they are shown but take no step.
        self.shown.state.session.keyboard = session.keyboard
        return True

    def _become(self, kept: str, added: str) -> None:
        text, keyboard = kept + added, self._phone.state.session.keyboard
        if keyboard.selected or not text.startswith(self._before) or keyboard.after_caret > len(self._tail):
            actions = [Type(text + self._tail, clear=True)]
        else:
            actions = [Type(text[len(self._before) :])] if text != self._before else []
        shown, field = self._phone.fork(), _input(self._phone)
        for action in actions:
            if error := shown.step(action).error:
                raise Impossible(error)
        shown.state.session.keyboard = replace(shown.state.session.keyboard, after_caret=len(self._tail))
        self.shown, self.actions = shown, actions
        # A field may act on its text, as one for a PIN does on the last digit. No later key can take that back.
        focus, value = _field(shown)
        full_pin = field is not None and field.keys == "pin" and len(text) >= field.limit
        self.over = full_pin or focus != self._key or not value.startswith(kept)


def _field(phone: Phone) -> tuple[str | None, str]:
    """The focused field's key and text."""
    item = scene_of(phone.observe()).focused
    return (item.key, item.node.input.value.value) if item and item.node.input else (None, "")


def _input(phone: Phone) -> Input | None:
    item = scene_of(phone.observe()).focused
    return item.node.input if item else None


def _kept(phone: Phone) -> str:
    """The text before the caret that the next key would leave in place."""
    keyboard = phone.state.session.keyboard
    return "" if keyboard.selected else keyboard.split(_field(phone)[1])[0]
