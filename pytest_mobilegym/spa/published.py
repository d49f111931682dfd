"""SPA-Bench's own 340 tasks, which are its authors' work under the MIT licence."""

from functools import partial
from pathlib import Path

from mobilegym import InputError
from pytest_mobilegym.downloads import Pinned
from pytest_mobilegym.spa.files import PARTS_FOLDER, read_tasks

NAME = "spa-bench"
REPOSITORY, COMMIT = "ai-agents-2030/SPA-Bench", "bc932bf7a90489d21e46c2019c11d16a8e16feaa"
_COUNTS = {"single-app-ENG": 150, "cross-app-ENG": 20, "single-app-CHN": 150, "cross-app-CHN": 20}
_file = partial(Pinned, REPOSITORY, COMMIT)


def fetch(mirror: str | None) -> Path:
    """Downloads the four files, each cross-app task's parts and the licence. Returns the folder."""
    done = _file("data/complete").cache_file
    done.unlink(missing_ok=True)
    _file("LICENSE").download(mirror)
    for name, count in _COUNTS.items():
        (table := _file(f"data/{name}.csv")).download(mirror)
        if len(tasks := read_tasks(table.cache_file)) != count:
            raise InputError(f"{name}.csv should have {count} tasks, and has {len(tasks)}")
        for task in tasks if name.startswith("cross") else ():
            _file(f"data/{PARTS_FOLDER}/{task.identifier}.json").download(mirror)
        read_tasks(table.cache_file)
    done.touch()
    return done.parent


def folder() -> Path:
    if not (done := _file("data/complete").cache_file).exists():
        raise InputError("SPA-Bench's tasks are not installed: run `mobilegym fetch spa-bench`")
    return done.parent
