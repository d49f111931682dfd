"""Likes, follows and bookmarks."""

from mobilegym.kit import Table
from mobilegym.kit.marks import Mark
from pytest_mobilegym.authoring import Check, Outcome
from pytest_mobilegym.judge.changes import locate


def marked(outcome: Outcome, table: Table[Mark], item: str) -> Check:
    return outcome.added(table).exactly_one(item=item)


def unmarked(outcome: Outcome, table: Table[Mark], *items: str) -> Check:
    return outcome.removed(table, *(outcome.first.at((*locate(table), item)) for item in items))
