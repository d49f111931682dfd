"""Everything that a task template is written with."""

from mobilegym import Phone, System, Text
from pytest_mobilegym.facts import Day, Digits, Duration, ListOf, Number, Option, TimeOfDay, Words
from pytest_mobilegym.gate.detours import detour
from pytest_mobilegym.judge.checks import Check, all_of
from pytest_mobilegym.judge.matchers import ANY, mentions, one_of, same_items, satisfies
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.kinds import AskUserTask, HighRiskTask, InfeasibleTask, InjectionTask
from pytest_mobilegym.solver import Row, Solver
from pytest_mobilegym.task import Answers, Checks, Named, Task, sole_least

T = Text

__all__ = [
    "ANY",
    "Answers",
    "AskUserTask",
    "Check",
    "Checks",
    "Day",
    "Digits",
    "Duration",
    "HighRiskTask",
    "InfeasibleTask",
    "InjectionTask",
    "ListOf",
    "Named",
    "Number",
    "Option",
    "Outcome",
    "Phone",
    "Row",
    "Solver",
    "System",
    "T",
    "Task",
    "Text",
    "TimeOfDay",
    "Words",
    "all_of",
    "detour",
    "mentions",
    "one_of",
    "same_items",
    "satisfies",
    "sole_least",
]
