"""The installed templates: those in packages with a `mobilegym.tasks` entry point."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import ModuleType

from mobilegym import InputError, discovery
from pytest_mobilegym import yaml_tasks
from pytest_mobilegym.task import Task, is_template

GROUP = "mobilegym.tasks"


def templates_in(module: ModuleType) -> list[type[Task]]:
    """The templates that a module defines, leaving out those it imports."""
    return [value for value in vars(module).values() if is_template(value) and value.__module__ == module.__name__]


def _yaml_modules(package: ModuleType) -> Iterator[ModuleType]:
    root = Path(package.__path__[0])
    for file in sorted(root.rglob(f"*{yaml_tasks.SUFFIX}")):
        parts = file.relative_to(root).as_posix().removesuffix(yaml_tasks.SUFFIX).split("/")
        yield yaml_tasks.load(file, ".".join([package.__name__, *parts, "yaml"]))


@cache
def templates() -> dict[str, type[Task]]:
    found: dict[str, type[Task]] = {}
    for package in discovery.packages(GROUP):
        for module in (*discovery.descendants(package), *_yaml_modules(package)):
            for template in templates_in(module):
                template.validate()
                if found.setdefault(template.id, template) is not template:
                    raise InputError(f"{found[template.id].__module__} and {module.__name__} both define {template.id}")
    return found
