"""What an episode notes about each screen, none of it from pixels."""

from collections import Counter
from hashlib import sha256

import msgspec

from mobilegym import Action, Observation
from mobilegym.actions import DoubleTap, LongPress, Tap, Wait
from mobilegym.observation import scene_of

_LONGEST_LABEL = 40


def layout_of(observation: Observation) -> str:
    """A fingerprint of the text and controls on a screen, and of where they are."""
    seen = [(element.text, element.bounds, element.checked) for element in observation.elements]
    return sha256(msgspec.json.encode(seen)).hexdigest()[:12]


def target_of(action: Action, observation: Observation) -> str:
    """The text, or else the key, of the smallest control that a tap or a press lands on."""
    if not isinstance(action, Tap | DoubleTap | LongPress):
        return ""
    x, y = action.point
    under = []
    for element in observation.elements:
        left, top, right, bottom = element.bounds
        if element.clickable and left <= x < right and top <= y < bottom:
            under.append(((right - left) * (bottom - top), element.text or element.key))
    label = min(under)[1] if under else ""
    return label if len(label) <= _LONGEST_LABEL else f"{label[:_LONGEST_LABEL]}…"


class Repeats:
    """Counts how often each action has been taken on each screen, in a row or not."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[Action, str]] = Counter()

    def add(self, action: Action, observation: Observation) -> int:
        screen = _content(observation, isinstance(action, Wait)) if observation.simulated else layout_of(observation)
        self._counts[action, screen] += 1
        return self._counts[action, screen]


def _content(observation: Observation, waiting: bool) -> str:
    scene = scene_of(observation)
    html, clock = scene.document.html, scene.index_of("status-time")
    # The clock moves whatever the agent does, so it is news only to one that is waiting.
    return html if clock is None or waiting else html.replace(f">{''.join(scene.words(clock))}<", "><")
