"""What one app asks of another. No app imports another: they meet here and in `mobilegym.providers`.

A manifest's `intents` says which it takes, by an action (`"send"`) or an action and a type (`"send:image"`).
"""

from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct


class _Intent(Struct, frozen=True, tag_field="action", forbid_unknown_fields=True):
    @property
    def action(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def type(self) -> str:
        return ""


class View(_Intent, frozen=True, tag="view"):
    """Opens a URI, whose scheme is the type.

    The bundled apps take `geo:<place or address>`, `https://…`, `smsto:<number>`, `contact:<number>`, `file:<id>`,
    `mailto:<address>`, `package:<app id>` and `wallpaper:`.
    """

    uri: str

    @property
    def type(self) -> str:
        return self.uri.partition(":")[0]

    @property
    def target(self) -> str:
        return self.uri.partition(":")[2]


class Send(_Intent, frozen=True, tag="send"):
    """Shares a text, pictures by their names, or files by their ids in `Storage`."""

    text: str = ""
    pictures: tuple[str, ...] = ()
    files: tuple[str, ...] = ()

    @property
    def type(self) -> str:
        return "file" if self.files else "image" if self.pictures else "text"


class Pick(_Intent, frozen=True, tag="pick"):
    """Asks the user to choose. The result is a list of records: of `File` for images and files, or of `Contact`."""

    kind: Literal["image", "file", "contact"]
    most: int = 1

    @property
    def type(self) -> str:
        return self.kind


class Dial(_Intent, frozen=True, tag="dial"):
    number: str


class Pay(_Intent, frozen=True, tag="pay"):
    """Asks for a payment. The result is `Paid`, delivered the moment that the money moves."""

    order: str
    """The merchant's own number for it. A wallet pays each one once."""
    merchant: str
    title: str
    cents: int
    category: str = "shopping"
    expires: datetime | None = None


class Paid(NamedTuple):
    wallet: str
    """The id of the app that paid, which is where a `Refund` goes."""


class Refund(_Intent, frozen=True, tag="refund"):
    """Gives money back. It opens no screen: send it with `Context.tell`."""

    order: str
    merchant: str
    title: str
    cents: int


class Schedule(_Intent, frozen=True, tag="schedule"):
    """Puts an event in the calendar, unless one of this title and these times is there. Send it with `Context.tell`."""

    title: str
    start: datetime
    end: datetime
    place: str = ""
    notes: str = ""
    all_day: bool = False
    """If so, `start` and `end` are the midnights that begin its first day and its last."""
    cancelled: bool = False
    """Takes that event out instead."""


Intent = View | Send | Pick | Dial | Pay | Refund | Schedule
