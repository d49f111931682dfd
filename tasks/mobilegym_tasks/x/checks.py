"""A check for each operation."""

from collections.abc import Iterable

from mobilegym.apps.x.state import Post, X
from mobilegym_tasks.widgets import chats, comments, marks
from mobilegym_tasks.x.staging import Account
from pytest_mobilegym.authoring import Check, Outcome, same_items


def posted(outcome: Outcome, text: object, **fields: object) -> Check:
    return outcome.added(X.posts).exactly_one(text=text, **fields)


def replied(outcome: Outcome, post: Post, text: object) -> Check:
    return comments.commented(outcome, X.replies, post.id, text)


def sent(outcome: Outcome, who: Account, text: object) -> Check:
    return chats.sent(outcome, X.messages, who.id, text)


def listed(outcome: Outcome, name: str, members: Iterable[Account], *, private: bool) -> Check:
    return outcome.added(X.lists).exactly_one(name=name, private=private, members=same_items(who.id for who in members))


def blocked(outcome: Outcome, who: str) -> Check:
    """Blocking someone also ends following them."""
    check = marks.marked(outcome, X.blocked, who)
    return check.allowing(marks.unmarked(outcome, X.follows, who)) if who in outcome.first[X].follows else check
