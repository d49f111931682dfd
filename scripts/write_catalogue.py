"""Writes docs/catalogue.md from the templates. A test fails while that page is out of date."""

from collections.abc import Iterator
from pathlib import Path

from mobilegym.kit import grouped
from pytest_mobilegym import catalogue
from pytest_mobilegym.splits import splits_of

PAGE = Path(__file__).parents[1] / "docs/catalogue.md"


def lines() -> Iterator[str]:
    suites = grouped(catalogue.templates().values(), lambda template: template.suite)
    yield "# Catalogue\n"
    yield "Every bundled template, with its first English wording. `python scripts/write_catalogue.py` writes this page.\n"
    yield " · ".join(f"[{suite}](#{suite}) {len(templates)}" for suite, templates in suites.items())
    for suite, templates in suites.items():
        yield f"\n## {suite}\n\n| Template | Level | Kind | Apps | Splits | Instruction |\n|---|---|---|---|---|---|"
        for t in templates:
            wording = " ".join(t.wordings()[0].en.replace("|", "\\|").replace("<", "\\<").split())
            cells = t.__name__, f"L{t.level}", t.kind(), ", ".join(t.app_ids()), ", ".join(splits_of(t.id)), wording
            yield f"| {' | '.join(cells)} |"


def page() -> str:
    return "\n".join(lines()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
