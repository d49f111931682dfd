"""The search page."""

from pytest_mobilegym.authoring import Solver, Text


def search(ui: Solver, words: Text | str) -> None:
    ui.type("query", ui.t(words), submit=True)
