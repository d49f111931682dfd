"""A check for each operation."""

from mobilegym.apps.rednote.catalogue import Post
from mobilegym.apps.rednote.state import Note, RedNote
from mobilegym_tasks.widgets import chats
from pytest_mobilegym.authoring import ANY, Check, Outcome


def collected(outcome: Outcome, post: Post, board: object = ANY) -> Check:
    """A note that was not collected now is, on any board unless one is named by its id."""
    return outcome.added(RedNote.collected).exactly_one(item=post.id, board=board)


def uncollected(outcome: Outcome, post: Post) -> Check:
    return outcome.removed(RedNote.collected, outcome.first[RedNote].collected[post.id])


def published(outcome: Outcome, **fields: object) -> Check:
    """There is one new note like this. A false start that was left as a draft does no harm."""
    added = outcome.added(RedNote.notes)
    drafts = added.exactly(sum(note.draft for note in added.records), draft=True, **_ANY_CONTENT)
    return added.exactly_one(**fields).allowing(drafts)


def deleted(outcome: Outcome, note: Note) -> Check:
    return outcome.edited(RedNote.notes, note, deleted=True)


def sent(outcome: Outcome, peer: str, text: object) -> Check:
    return chats.sent(outcome, RedNote.messages, peer, text)


_ANY_CONTENT = dict.fromkeys(("title", "body", "pictures", "place", "private"), ANY)
