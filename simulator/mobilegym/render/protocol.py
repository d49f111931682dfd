"""What a renderer is given and what it gives back. All of it can cross a process boundary."""

from abc import ABC, abstractmethod
from hashlib import blake2b
from typing import NamedTuple

import msgspec
from msgspec import Struct

from mobilegym.device import Device
from mobilegym.ui.geometry import Rect

Size = tuple[int, int]


def _digest(text: str) -> str:
    return blake2b(text.encode(), digest_size=16).hexdigest()


class Stylesheet(NamedTuple):
    id: str
    css: str

    @classmethod
    def of(cls, css: str) -> "Stylesheet":
        return cls(_digest(css), css)


class Document(NamedTuple):
    """Everything that decides a screen's pixels.

    Elements with `data-n` are measured. Those with `data-x` or `data-y` are scrolled by that much.
    """

    html: str
    styles: tuple[Stylesheet, ...]
    device: Device

    def inked(self) -> "Document":
        """The same screen, for which a box is that of the element's own glyphs, scrollers clip nothing away,
        and `cut` says that a lone word is broken over two lines.
        """
        return self._replace(html=self.html.replace("<div ", "<div data-ink ", 1))

    def glyphs_of(self, index: int) -> "Document":
        """The same screen, for which there is a box for each character of the field that is this measured element."""
        return self._replace(html=self.html.replace("<div ", f'<div data-glyphs="{index}" ', 1))

    @property
    def digest(self) -> str:
        return _digest(f"{self.device}{[sheet.id for sheet in self.styles]}{self.html}")


class Box(Struct, frozen=True, array_like=True, gc=False):
    """Where a measured element is, in logical pixels."""

    rect: Rect
    clipped: Rect
    """The part of it that the elements around it let through."""
    rank: int
    """Higher is drawn later."""
    cut: bool
    """Whether some of its content does not fit in it."""
    offset: float = 0
    """For a scroller: how far it is scrolled, and how far it can be."""
    extent: float = 0


_BOXES = msgspec.json.Decoder(list[Box])


class Renderer(ABC):
    def layout(self, document: Document) -> list[Box]:
        """The boxes of the measured elements, in document order. No pixels are drawn."""
        return _BOXES.decode(self.measure(document))

    @abstractmethod
    def measure(self, document: Document) -> bytes:
        """The layout, as JSON."""

    @abstractmethod
    def draw(self, document: Document, size: Size | None = None) -> bytes:
        """The document as a JPEG, of the device's size or drawn at another. The layout is the same at any size."""

    @abstractmethod
    def present(self, document: Document) -> None:
        """Shows the document to a person, if there is a window to show it in."""

    @abstractmethod
    def describe(self) -> dict[str, str]:
        """What the pixels depend on besides the document."""

    @abstractmethod
    def counts(self) -> dict[str, int]:
        """How many frames and layouts were asked for, and how many of those had to be made."""

    @abstractmethod
    def forget(self) -> None:
        """Empties the caches and their counts."""

    @abstractmethod
    def close(self) -> None: ...
