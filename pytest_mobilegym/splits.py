"""Splits: lists of task ids, in the `splits` folder of a package of tasks or in a user's own file."""

from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from mobilegym import InputError, discovery
from mobilegym.errors import unknown
from mobilegym.kit import grouped
from pytest_mobilegym import catalogue
from pytest_mobilegym.runs import fingerprints
from pytest_mobilegym.user_files import path_from, read_yaml

TEST = "test"
TRAIN = "train"


@cache
def _files() -> dict[str, list[Path]]:
    packages = discovery.packages(catalogue.GROUP)
    files = (file for package in packages for file in sorted(Path(package.__path__[0], "splits").glob("*.yaml")))
    return grouped(files, lambda file: file.stem) | {TRAIN: []}


@cache
def named(split: str) -> frozenset[str]:
    """`train` has no file: it is every installed template that is not in `test`."""
    if split == TRAIN:
        return frozenset(catalogue.templates()) - named(TEST)
    return frozenset(id for file in _files().get(split, ()) for id in read_ids(file, catalogue.templates()))


def splits() -> dict[str, frozenset[str]]:
    """The task ids in each split."""
    return {split: named(split) for split in _files()}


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
    if expression not in _files() and path_from(here, expression).is_file():
        return [path_from(here, expression)]
    parts: list[str | Path] = []
    for name in map(str.strip, expression.split("+")):
        file = path_from(here, name)
        if name not in _files() and not file.is_file():
            raise InputError(f"{unknown('split', name, _files())}, and no file has that name")
        parts.append(name if name in _files() else file)
    return parts


def members(expression: str, here: Path = Path(), known: Collection[str] | None = None) -> frozenset[str]:
    parts = parts_of(expression, here)
    return frozenset().union(*(named(part) if isinstance(part, str) else read_ids(part, known) for part in parts))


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
