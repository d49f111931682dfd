"""Checks that templates in WeChat Reading share."""

from collections.abc import Iterable

from mobilegym.apps.reading import catalogue, prose
from mobilegym.apps.reading.catalogue import Book
from mobilegym.apps.reading.state import Reading, spot
from mobilegym_tasks.widgets import marks
from pytest_mobilegym.authoring import Check, Outcome, all_of, same_items


def shelved(outcome: Outcome, book: Book, **fields: object) -> Check:
    return outcome.added(Reading.shelf).exactly_one(book=book.id, **fields)


def listed(outcome: Outcome, name: str, books: Iterable[Book]) -> Check:
    """There is one new list, of just these books."""
    return outcome.added(Reading.lists).exactly_one(name=name, books=same_items(book.id for book in books))


def bookmarked(outcome: Outcome, book: Book, chapter: int) -> Check:
    """At the first page of a chapter, counted from 1."""
    return marks.marked(outcome, Reading.bookmarks, spot(book.id, (chapter - 1) * prose.CHAPTER_PAGES))


def bought(outcome: Outcome, book: Book) -> Check:
    left = outcome.first[Reading].coins - catalogue.figures(outcome.first.origin.seed, book.id).price
    paid = marks.marked(outcome, Reading.bought, book.id), outcome.became(Reading.coins, left)
    return all_of("the book is bought with coins", *paid)
