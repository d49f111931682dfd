"""The command-line options. Each `dest` has a prefix, since other plugins read options by name."""

from argparse import ArgumentError, ArgumentParser, ArgumentTypeError
from collections.abc import Generator
from contextlib import suppress
from typing import Any

import pytest

PREFIX = "mobilegym_"


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"expected a whole number from 1 up, got {text!r}")
    return int(text)


def _rate(text: str) -> float:
    try:
        rate = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        rate = -1
    if not 0 <= rate <= 1:
        raise ArgumentTypeError(f"expected a rate such as 0.8 or 80%, got {text!r}")
    return rate


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or float(text) > 600:
        raise ArgumentTypeError(f"expected seconds from 0 to 600, got {text!r}")
    return float(text)


def _names(text: str) -> list[str]:
    return [name.strip() for name in text.split(",") if name.strip()] or [text]


_SEVERAL: dict[str, Any] = {"action": "extend", "type": _names}
_OPTIONS: dict[str, dict[str, Any]] = {
    "--agent": {
        "metavar": "NAME",
        "help": "run episodes with this agent, or with package.module:Class; without it, templates go through the gate",
    },
    "--agent-profile": {
        "metavar": "FILE",
        "help": "YAML with the agent, endpoint, sampling, image size, history, prices",
    },
    "--agent-prompt": {
        "metavar": "vendor|builtin|FILE",
        "help": "the model's prompt (default: its vendor's, from `mobilegym fetch prompts`)",
    },
    "--agent-command": {
        "metavar": "COMMAND",
        "help": "for --agent=command: the program, with {instruction} and {serial}",
    },
    "--answer-mode": {
        "metavar": "sheet|action",
        "help": "answers go through the AnswerSheet app (default) or the agent's own answer action",
    },
    "--split": {
        "metavar": "NAME+NAME|FILE",
        "help": "only the tasks of these splits, such as test, or of a file of ids",
    },
    "--suite": {**_SEVERAL, "metavar": "NAME,...", "help": "only the tasks of these suites"},
    "--task-id": {**_SEVERAL, "metavar": "ID,...", "help": "only these tasks, such as clock.AddAlarm"},
    "--sample-n": {"type": _positive, "metavar": "N", "help": "instances of each template (default 1)"},
    "--sample-seed": {"type": int, "metavar": "SEED", "help": "the seed that instances are drawn from (default 0)"},
    "--phone-locale": {"metavar": "zh|en", "help": "the phone's language (default zh; the gate runs both)"},
    "--vary": {
        **_SEVERAL,
        "metavar": "NAME,...",
        "help": "let the seed change these: theme, font, screen, launcher, or all",
    },
    "--interrupt": {
        **_SEVERAL,
        "metavar": "NAME,...",
        "help": "put these in the way: adverts, permissions, calls, updates, slow, or all",
    },
    "--max-steps": {"type": _positive, "metavar": "N", "help": "steps for every episode (default: by level)"},
    "--loop-stop": {
        "type": _positive,
        "metavar": "N",
        "help": "end an episode when one action is taken on one screen for the Nth time (default: never)",
    },
    "--model-name": {"metavar": "NAME", "help": "the model to ask for (default: the endpoint's only one)"},
    "--model-base-url": {
        "metavar": "URL",
        "help": "an OpenAI-compatible endpoint; its key is read from OPENAI_API_KEY",
    },
    "--task-file": {
        **_SEVERAL,
        "metavar": "FILE,...",
        "help": "run tasks in SPA-Bench's form, or spa-bench for its own",
    },
    "--device-serial": {**_SEVERAL, "metavar": "SERIAL,...", "help": "use these adb devices, one for each worker"},
    "--device-pause": {
        "type": _seconds,
        "metavar": "SECONDS",
        "help": "how long a real phone gets after each action (default 2)",
    },
    "--judge-model": {"metavar": "NAME", "help": "the vision model that judges from screenshots"},
    "--judge-base-url": {"metavar": "URL", "help": "its endpoint; the key is read from JUDGE_API_KEY"},
    "--run-dir": {"metavar": "DIR", "help": "a new folder for the results (default: one in ./runs)"},
    "--resume-run": {"metavar": "DIR", "help": "run the missing and errored episodes of the run in DIR"},
    "--min-success": {"type": _rate, "metavar": "RATE", "help": "exit 0 if this rate is reached and there is no error"},
}


def _dest(flag: str) -> str:
    return PREFIX + flag.removeprefix("--").replace("-", "_")


def _spellings(flag: str) -> tuple[str, str]:
    return flag, f"--mobilegym-{flag.removeprefix('--')}"


_FLAGS = {spelling for flag in _OPTIONS for spelling in _spellings(flag)}


def _unclaimed(parser: pytest.Parser, args: list[str]) -> set[str]:
    """Those of our flags that are in `args`, and that nothing loaded so far has defined."""
    return _FLAGS & {flag.partition("=")[0] for flag in parser.parse_known_and_unknown_args(args)[1]}


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None]:
    """Adds the options last, and only to a run that names one: a project may have a `--suite` of its own."""
    early = early_config.known_args_namespace
    if named := _unclaimed(parser, args):
        # Until pytest knows an option it takes its value for a path, and would look for conftest.py there.
        values = ArgumentParser(add_help=False, allow_abbrev=False, fromfile_prefix_chars="@")
        values.add_argument(*named, nargs="?")
        early.file_or_dir = parser.parse_known_args(values.parse_known_args(args)[1]).file_or_dir
    yield
    if early.help or (named and _unclaimed(parser, args)):
        _add_options(parser.getgroup("mobilegym", "mobile GUI agents on a simulated phone"))


def _add_options(group: pytest.OptionGroup) -> None:
    """An option whose name is taken gets the longer one."""
    for flag, settings in _OPTIONS.items():
        for spelling in _spellings(flag):
            with suppress(ArgumentError):
                group.addoption(spelling, dest=_dest(flag), default=None, **settings)
                break


def given(config: pytest.Config, flag: str) -> Any:
    """An option's value, or None if it was not given."""
    return config.getoption(_dest(flag), None)


def requested(config: pytest.Config) -> bool:
    return any(given(config, flag) is not None for flag in _OPTIONS)
