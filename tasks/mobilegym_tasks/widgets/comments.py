"""Comment threads."""

from mobilegym.kit import Table
from mobilegym.kit.comments import Comment
from pytest_mobilegym.authoring import Check, Outcome, Solver


def comment(ui: Solver, text: str) -> None:
    ui.type("comment", text)
    ui.tap("send")


def commented(outcome: Outcome, table: Table[Comment], subject: str, text: object, parent: str = "") -> Check:
    return outcome.added(table).exactly_one(subject=subject, text=text, parent=parent)


def comment_deleted(outcome: Outcome, table: Table[Comment], old: Comment) -> Check:
    return outcome.edited(table, old, deleted=True)
