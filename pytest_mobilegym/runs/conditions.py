"""What each variation and interruption costs an agent: runs that differ from a plain one in that alone."""

from pathlib import Path
from typing import NamedTuple

from mobilegym import InputError
from mobilegym.conditions import INTERRUPTIONS, VARIATIONS
from pytest_mobilegym.runs import tables
from pytest_mobilegym.runs.compare import Comparison, compare
from pytest_mobilegym.runs.folder import RunFolder

OPTIONS = {name: [f"--vary={name}"] for name in VARIATIONS} | {name: [f"--interrupt={name}"] for name in INTERRUPTIONS}
OPTIONS["all"] = ["--vary=all", "--interrupt=all"]
_EXPECTED = ("vary differs", "interrupt differs")


class Cost(NamedTuple):
    condition: str
    comparison: Comparison

    @property
    def warnings(self) -> list[str]:
        """Whatever else differs from the plain run."""
        return self.comparison.agents + [line for line in self.comparison.warnings if not line.startswith(_EXPECTED)]


def folder_for(plain: RunFolder, condition: str) -> Path:
    return plain.path / "conditions" / condition


def costs(plain: RunFolder) -> list[Cost]:
    found = []
    for condition in OPTIONS:
        try:
            found.append(Cost(condition, compare(plain, RunFolder(folder_for(plain, condition)))))
        except InputError:
            continue  # It has not been run, or has judged nothing yet.
    return found


def table(found: list[Cost]) -> list[list[object]]:
    """A heading, then a line for each condition. Changes are in points, on the instances that both runs judged."""
    lines: list[list[object]] = [
        ["Condition", "Instances", "Errors", "Success", "Change", "95% interval", "Progress change"]
    ]
    for condition, compared in found:
        success, progress = compared.rates["success_rate"], compared.rates["progress_rate"]
        changes = (
            tables.points(success.difference),
            tables.points_span(success.interval),
            tables.points(progress.difference),
        )
        lines.append([condition, compared.instances, compared.errors[1], tables.percent(success.second), *changes])
    return lines
