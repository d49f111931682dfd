"""What Mail keeps."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec import Struct, field

from mobilegym.kit import Branch, Incidental, Record, Table, matches
from mobilegym.providers.storage import File

Folder = Literal["inbox", "archive", "spam", "trash", "gone"]
"""What is deleted for good is kept as `gone`, since what was sent was still sent."""
Category = Literal["primary", "promotions", "social", "updates"]
Answer = Literal["", "yes", "maybe", "no"]


class Attachment(Struct, frozen=True, kw_only=True):
    name: str
    size: int
    picture: str = ""
    text: str = ""

    @classmethod
    def of(cls, file: File) -> "Attachment":
        return cls(name=file.name, size=file.size, picture=file.picture, text=file.text)


class Invitation(Struct, frozen=True, kw_only=True):
    title: str
    start: datetime
    end: datetime
    place: str = ""


class Message(Record, frozen=True, kw_only=True):
    """A conversation goes by its first message, which also holds its folder, category, labels and star."""

    sender: str
    name: Incidental[str] = ""
    """What the sender is called."""
    to: tuple[str, ...] = ()
    """Addresses in lower case and in order, as are `cc` and `bcc`."""
    cc: tuple[str, ...] = ()
    bcc: tuple[str, ...] = ()
    subject: str
    body: str
    signature: Incidental[str] = ""
    at: Incidental[datetime]
    thread: str = ""
    """The id of the conversation's first message, or "" in that message itself."""
    forwards: str = ""
    """The id of the message that this one passes on."""
    attachments: tuple[Attachment, ...] = ()
    invitation: Invitation | None = None
    answer: Answer = ""
    unread: Incidental[bool] = False
    folder: Folder = "archive"
    category: Category = "primary"
    labels: tuple[str, ...] = ()
    starred: bool = False

    @property
    def root(self) -> str:
        return self.thread or self.id


class Draft(Struct, frozen=True, kw_only=True):
    key: str = ""
    to: tuple[str, ...] = ()
    cc: tuple[str, ...] = ()
    bcc: tuple[str, ...] = ()
    subject: str = ""
    body: str = ""
    thread: str = ""
    forwards: str = ""
    attachments: tuple[Attachment, ...] = ()


class Settings(Branch, kw_only=True):
    signature: str = ""
    notifications: bool = True
    swipe: Literal["archive", "trash", "off"] = "archive"
    confirm_sending: bool = False
    away: bool = False
    away_subject: str = ""
    away_text: str = ""
    away_contacts_only: bool = False


def in_order(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(values)))


def _conversations(messages: Table[Message]) -> dict[str, list[Message]]:
    found: dict[str, list[Message]] = {}
    for message in sorted(messages, key=lambda message: message.at):
        found.setdefault(message.root, []).append(message)
    return dict(sorted(found.items(), key=lambda entry: entry[1][-1].at, reverse=True))


class Mail(Branch, kw_only=True):
    address: str
    messages: Table[Message] = field(default_factory=Table)
    drafts: Incidental[tuple[Draft, ...]] = ()
    labels: tuple[str, ...] = ()
    blocked: tuple[str, ...] = ()
    unsubscribed: tuple[str, ...] = ()
    settings: Settings = field(default_factory=Settings)

    def conversation(self, root: str) -> list[Message]:
        """Oldest first."""
        return self.messages.derived(_conversations)[root]

    def threads(self, *folders: Folder) -> list[Message]:
        """The first messages of the conversations in these folders, or else of all mail. The latest comes first."""
        roots = (self.messages[id] for id in self.messages.derived(_conversations))
        return [root for root in roots if root.folder in (folders or ("inbox", "archive"))]

    def is_unread(self, root: Message) -> bool:
        return any(message.unread for message in self.conversation(root.id))

    def mark(self, root: str, *, unread: bool) -> None:
        """Marks all of a conversation as read, or its last message as unread."""
        for message in self.conversation(root)[-1 if unread else 0 :]:
            if message.unread != unread:
                self.messages.update(message.id, unread=unread)

    def finds(self, query: str, root: Message) -> bool:
        """Whether a conversation has each word, which may start with `from:`, `to:`, `subject:` or `label:`."""
        said = self.conversation(root.id)
        places = {
            "from": [text for message in said for text in (message.name, message.sender)],
            "to": [address for message in said for address in (*message.to, *message.cc)],
            "subject": [message.subject for message in said],
            "label": list(root.labels),
            "filename": [file.name for message in said for file in message.attachments],
        }
        places["has"] = ["attachment"] if places["filename"] else []
        anywhere = [text for name, texts in places.items() if name != "has" for text in texts]
        anywhere += [message.body for message in said]

        def has(word: str) -> bool:
            place, colon, rest = word.partition(":")
            return matches(rest, *places[place]) if colon and place in places else matches(word, *anywhere)

        return all(map(has, query.split()))

    def keep(self, draft: Draft) -> None:
        self.drafts = (draft, *(other for other in self.drafts if other.key != draft.key))

    def discard(self, key: str) -> None:
        self.drafts = tuple(draft for draft in self.drafts if draft.key != key)

    def send(self, draft: Draft, name: str, now: datetime) -> None:
        self.discard(draft.key)
        self.messages.add(
            Message(
                sender=self.address,
                name=name,
                to=draft.to,
                cc=draft.cc,
                bcc=draft.bcc,
                subject=draft.subject,
                body=draft.body,
                signature=self.settings.signature,
                at=now,
                thread=draft.thread,
                forwards=draft.forwards,
                attachments=draft.attachments,
            )
        )

    def relabel(self, root: str, add: Iterable[str] = (), remove: Iterable[str] = ()) -> None:
        self.messages.update(root, labels=in_order({*self.messages[root].labels} - {*remove} | {*add}))

    def replace_label(self, old: str, new: str) -> None:
        """Makes a label if `old` is empty, deletes one if `new` is, and otherwise renames it."""
        made = [new] if new else []
        self.labels = in_order({*self.labels} - {old} | {*made})
        for message in [message for message in self.messages if old in message.labels]:
            self.relabel(message.id, made, [old])
