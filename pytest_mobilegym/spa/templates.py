"""Each row of a task file as a `Task`, so that it is selected, repeated, recorded and resumed like any other."""

import re
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import ClassVar
from zlib import crc32

from mobilegym import InputError, Text
from pytest_mobilegym.spa import published
from pytest_mobilegym.spa.files import SpaTask, read_tasks
from pytest_mobilegym.task import Task
from pytest_mobilegym.user_files import path_from

_LEVELS_IN_A_GROUP = 3


class FromFile(Task):
    """It has no set-up, checks or solution: it is judged from its screenshots."""

    row: ClassVar[SpaTask]

    @classmethod
    def validate(cls) -> None:
        """Its row was checked as it was read."""


def files_named(names: Iterable[str], here: Path) -> list[str]:
    """The files that `--task-file` stands for: a file, the CSV files of a folder, or the published ones."""
    files: list[Path] = []
    for name in names:
        path = published.folder() if name == published.NAME else path_from(here, name).resolve()
        if not (found := sorted(path.glob("*.csv")) if path.is_dir() else [path]):
            raise InputError(f"{path} holds no CSV file")
        files += found
    return list(map(str, dict.fromkeys(files)))


@cache
def templates(files: tuple[str, ...]) -> dict[str, type[Task]]:
    found: dict[str, type[Task]] = {}
    for file in files:
        module = ModuleType(f"csv:{crc32(file.encode(errors='replace'))}.{Path(file).stem}")
        module.__file__, sys.modules[module.__name__] = file, module
        for row in read_tasks(Path(file)):
            template = _template(row, module.__name__)
            if found.setdefault(template.id, template) is not template:
                raise InputError(f"two task files have {template.id}")
    return found


def _template(row: SpaTask, module: str) -> type[Task]:
    stem, _, number = row.identifier.rpartition("_")
    group = row.category or (f"{stem}_{int(number) // _LEVELS_IN_A_GROUP}" if number.isdecimal() else "")
    attributes = {
        "__module__": module,
        "suite": f"spa_{row.locale}",
        "row": row,
        "description": Text(row.instruction, row.instruction),
        "level": row.level,
        "apps": tuple(re.sub(r"\W+", "_", app.lower()).strip("_") or "app" for app in row.apps),
        "group": group,
    }
    return type(row.identifier, (FromFile,), attributes)
