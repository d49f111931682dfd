"""What the user has posted, marked and set."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from mobilegym.kit import Branch, Incidental, Record, Table
from mobilegym.kit.chats import Message
from mobilegym.kit.comments import Comment
from mobilegym.kit.marks import Mark, mark

ME = ""
"""The user, as an author."""


class Post(Record, frozen=True, kw_only=True):
    """The table holds the user's own and those that a task plants. A deleted post is kept, since it was public."""

    author: str = ME
    text: str = ""
    pictures: tuple[str, ...] = ()
    quotes: str = ""
    options: tuple[str, ...] = ()
    """A poll's choices."""
    days: int = 1
    """How long the poll runs."""
    audience: str = "everyone"
    """Who may reply."""
    votes: tuple[int, ...] = ()
    """Other people's, as are `likes` and `reposts`."""
    likes: int = 0
    reposts: int = 0
    at: Incidental[datetime]
    deleted: bool = False


class Vote(Record, frozen=True, kw_only=True):
    """Its id is the poll's. It cannot be changed."""

    post: str
    option: int


class Roster(Record, frozen=True, kw_only=True):
    """A List."""

    anonymous = True
    name: str
    private: bool = False
    members: tuple[str, ...] = ()


class Word(Record, frozen=True, kw_only=True):
    anonymous = True
    text: str


class Notice(Record, frozen=True, kw_only=True):
    kind: Literal["like", "repost", "follow", "reply"]
    who: str
    post: str = ""
    text: str = ""
    at: Incidental[datetime]
    unread: Incidental[bool] = False


class Profile(Branch, kw_only=True):
    name: str
    handle: str
    avatar: str
    bio: str = ""
    place: str = ""
    website: str = ""
    pinned: str = ""


class Preferences(Branch, kw_only=True):
    protected: bool = False
    tagging: bool = True
    requests_from: str = "everyone"
    read_receipts: bool = True
    by_email: bool = True
    by_phone: bool = True
    personalised_ads: bool = True
    quality_filter: bool = True
    alert_replies: bool = True
    alert_reposts: bool = True
    alert_likes: bool = True
    alert_follows: bool = True
    alert_messages: bool = True
    alert_news: bool = True
    previews: bool = True
    data_saver: bool = False


class X(Branch, kw_only=True):
    profile: Profile
    preferences: Preferences
    posts: Table[Post]
    replies: Table[Comment]
    likes: Table[Mark]
    reply_likes: Table[Mark]
    reposts: Table[Mark]
    bookmarks: Table[Mark]
    votes: Table[Vote]
    follows: Table[Mark]
    muted: Table[Mark]
    blocked: Table[Mark]
    muted_words: Table[Word]
    lists: Table[Roster]
    messages: Table[Message]
    notices: Table[Notice]
    searches: Incidental[tuple[str, ...]] = ()

    def followers(self) -> list[str]:
        """The newest first. Someone who is blocked does not count."""
        return [n.who for n in self.alerts() if n.kind == "follow"]

    def alerts(self) -> list[Notice]:
        return sorted((n for n in self.notices if n.who not in self.blocked), key=lambda n: n.at, reverse=True)

    def read_notices(self) -> None:
        for notice in self.notices.where(unread=True):
            self.notices.update(notice.id, unread=False)

    def block(self, who: str, at: datetime) -> None:
        """It also ends following them."""
        mark(self.blocked, who, at)
        if who in self.follows:
            self.follows.remove(who)

    def enrol(self, id: str, members: Iterable[str]) -> None:
        self.lists.update(id, members=tuple(sorted(members)))

    def delete_post(self, id: str) -> None:
        self.posts.update(id, deleted=True)
        if self.profile.pinned == id:
            self.profile.pinned = ""

    def may_reply(self, post: Post) -> bool:
        if post.author == ME or post.audience == "everyone":
            return True
        return f"@{self.profile.handle}" in post.text or (
            post.audience == "followed" and post.author in self.followers()
        )

    def wants(self, post: Post) -> bool:
        """Whether a timeline shows it."""
        hushed = any(word.text.casefold() in post.text.casefold() for word in self.muted_words)
        return post.author == ME or not (hushed or post.author in self.muted or post.author in self.blocked)
