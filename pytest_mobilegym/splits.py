"""Splits: lists of task ids, in the `splits` folder of a package of tasks or in a user's own file."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from mobilegym import InputError, discovery
from mobilegym.errors import unknown
from pytest_mobilegym import catalogue
from pytest_mobilegym.runs import fingerprints
from pytest_mobilegym.user_files import read_yaml

TEST = "test"
TRAIN = "train"


@cache
def splits() -> dict[str, frozenset[str]]:
    """The task ids in each split. `train` has no file: it is every installed template that is not in `test`."""
    known = catalogue.templates()
    found: dict[str, frozenset[str]] = {}
    for package in discovery.packages(catalogue.GROUP):
        for file in sorted(Path(package.__path__[0], "splits").glob("*.yaml")):
            found[file.stem] = found.get(file.stem, frozenset()).union(read_ids(file, known))
    return found | {TRAIN: frozenset(known) - found.get(TEST, frozenset())}


def read_ids(file: Path, known: Collection[str] | None = None) -> list[str]:
    """A YAML list of ids, or one id a line."""
    root = read_yaml(file, "split", lines=True)
    if root.is_mapping or not root.items():
        raise root.fault('expected task ids, each on a line of its own, with or without "- " before it')
    for item in root.items():
        if known is not None and item.text() not in known:
            raise item.fault(unknown("task id", item.text(), known))
    return [item.text() for item in root.items()]


def parts_of(expression: str, here: Path) -> list[str | Path]:
    """The names and files that `--split` joins with "+". A name goes before a file that is called the same."""
    if expression not in splits() and (here / Path(expression).expanduser()).is_file():
        return [here / Path(expression).expanduser()]
    parts: list[str | Path] = []
    for name in map(str.strip, expression.split("+")):
        file = here / Path(name).expanduser()
        if name not in splits() and not file.is_file():
            raise InputError(f"{unknown('split', name, splits())}, and no file has that name")
        parts.append(name if name in splits() else file)
    return parts


def members(expression: str, here: Path = Path(), known: Collection[str] | None = None) -> frozenset[str]:
    parts = parts_of(expression, here)
    return frozenset().union(*(splits()[part] if isinstance(part, str) else read_ids(part, known) for part in parts))


def splits_of(task_id: str) -> list[str]:
    return [name for name, ids in splits().items() if task_id in ids]


def listing() -> list[dict[str, object]]:
    """What is told of each installed template."""
    return [
        {
            "id": id,
            "apps": t.app_ids(),
            "splits": splits_of(id),
            "level": t.level,
            "kind": t.kind(),
            "version": t.version,
        }
        for id, t in catalogue.templates().items()
    ]


def fingerprint(ids: Iterable[str]) -> str:
    """Changes with the members, and with the version or the code of any of them."""
    return fingerprints.of_tasks({id: fingerprints.of_template(catalogue.templates()[id]) for id in ids})
