"""What a rollout leaves for a trainer: a record for each time that the model was asked."""

from base64 import b64decode
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from mobilegym import InputError
from pytest_mobilegym.rl.starts import Start
from pytest_mobilegym.runs.records import Termination

Messages = list[dict[str, Any]]


class Record(Struct, kw_only=True):
    group: str
    episode: str
    step: int
    """From 0, counting the turns that a branch inherits."""
    messages: Messages
    """The prompt, with `{"type": "image"}` for each of `images` in turn."""
    images: list[bytes]
    """JPEGs."""
    response: str
    actions: list[dict[str, Any]]
    reward: float | None = None
    """The episode's. None if it ended in an error."""
    mask: bool = False
    """Whether to train on it."""


class Rollout(Struct, kw_only=True):
    start: Start
    records: list[Record]
    inherited: list[Record] = []
    """The turns before it branched, which its group shares and which are not trained on."""
    reward: float | None
    success: bool
    termination: Termination
    error: str | None = None

    def branch(self, step: int) -> "Branch":
        """The point just before the turn with this `step`."""
        turns = self.inherited + self.records
        if not 0 <= step < len(turns):
            raise InputError(f"the rollout has steps 0 to {len(turns) - 1}, not {step}")
        return Branch(self.start, turns[:step])


class Branch(Struct, frozen=True):
    start: Start
    turns: list[Record] = []


class Group(Struct):
    """Rollouts from one point."""

    id: str
    rollouts: list[Rollout]

    @property
    def records(self) -> list[Record]:
        return [record for rollout in self.rollouts for record in rollout.records]


def apart(request: Sequence[Mapping[str, Any]]) -> tuple[Messages, list[bytes]]:
    """Chat messages in the form that Hugging Face's processors take, and the images that were in them."""
    images = []

    def block(part: Mapping[str, Any]) -> dict[str, Any]:
        if part["type"] != "image_url":
            return dict(part)
        images.append(b64decode(part["image_url"]["url"].partition(",")[2]))
        return {"type": "image"}

    def blocks(content: Any) -> Messages:
        return [{"type": "text", "text": content}] if isinstance(content, str) else [*map(block, content)]

    return [{"role": message["role"], "content": blocks(message["content"])} for message in request], images
