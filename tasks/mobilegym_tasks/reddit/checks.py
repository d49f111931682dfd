"""One check for each thing that can be done in Reddit."""

from mobilegym.apps.reddit.state import Post, Reddit
from mobilegym_tasks.widgets.marks import marked
from pytest_mobilegym.authoring import Check, Outcome


def saved(outcome: Outcome, post: Post) -> Check:
    return marked(outcome, Reddit.saved, post.id)


def voted(outcome: Outcome, item: str, value: int) -> Check:
    """On a post or a comment that had no vote."""
    return outcome.added(Reddit.votes).exactly_one(item=item, value=value)


def posted(outcome: Outcome, community: str, title: str, **fields: object) -> Check:
    return outcome.added(Reddit.posts).exactly_one(community=community, title=title, **fields)


def deleted(outcome: Outcome, post: Post) -> Check:
    return outcome.edited(Reddit.posts, post, deleted=True)
