"""Chooses the run folder, and refuses to overwrite a run or to resume it as another experiment."""

import os
import re
from collections.abc import Iterable
from datetime import datetime
from secrets import token_hex
from typing import Any

import pytest
from msgspec.structs import replace

from mobilegym import InputError
from pytest_mobilegym.plugin.options import given
from pytest_mobilegym.runs.differences import code_differences, differing, task_differences
from pytest_mobilegym.runs.folder import RunFolder
from pytest_mobilegym.runs.records import Experiment, Meta, Scope
from pytest_mobilegym.runs.secrets import HIDDEN
from pytest_mobilegym.user_files import path_from

_REFUSAL = "--resume-run cannot change the experiment"


def require_equal(stored: object, asked: object) -> None:
    for name, before, now in differing(stored, asked):
        # The same model may have moved to another address.
        if name not in ("agent_options.model_base_url", "judge_base_url"):
            name = name.removeprefix("agent_options.")
            raise InputError(f"{_REFUSAL}: its {name} is {before!r:.200}, not {now!r:.200}")


def require_same(stored: Meta, asked: dict[str, Any], model: dict[str, Any]) -> None:
    """`asked` holds fields of the experiment, and `model` fields of its agent's options."""
    options = replace(stored.experiment.agent_options, **model)
    require_equal(stored.experiment, replace(stored.experiment, **asked, agent_options=options))
    judge = asked.get("judge_base_url", stored.experiment.judge_base_url)
    for flag, url in (("--model-base-url", options.model_base_url), ("--judge-base-url", judge)):
        if HIDDEN in (url or ""):
            raise InputError(f"the endpoint's credentials were not stored: give {flag} again")


def require_same_scope(stored: Scope, now: Scope, judged: Iterable[str]) -> None:
    """A template may have been mended, as long as none of its episodes has a verdict."""
    for difference in task_differences(stored, now, ("the run", "this selection")):
        raise InputError(f"{_REFUSAL}: {difference}")
    if stored.episodes != now.episodes:
        raise InputError(f"{_REFUSAL}: it has {stored.episodes} episodes, and this selection has {now.episodes}")
    for difference in code_differences(stored, now, judged) if judged else ():
        raise InputError(
            f"{_REFUSAL}: {difference}. To go on with today's code, judge the finished episodes again with "
            "`mobilegym replay RUN --rejudge NEW`, and resume NEW"
        )


def choose_folder(config: pytest.Config, experiment: Experiment, resumed: str | None) -> RunFolder:
    here = config.invocation_params.dir
    chosen = given(config, "--run-dir") if resumed is None else resumed
    if chosen is None:
        agent = re.split("[:.]", experiment.agent or "")[-1]
        chosen = f"runs/{datetime.now():%Y%m%d-%H%M%S}-{agent}-{token_hex(2)}"
    folder = RunFolder(path := path_from(here, chosen).resolve())
    if path.is_relative_to((here / config.getoption("--output")).resolve()):
        raise InputError(f"{path} is inside --output, which pytest-playwright deletes before its tests")
    if config.option.basetemp and path.is_relative_to((here / config.option.basetemp).resolve()):
        raise InputError(f"{path} is inside --basetemp, which pytest deletes at the start of every run")
    nearest = next(parent for parent in (path, *path.parents) if parent.exists())
    if resumed is None:
        folder.require_unused()
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise InputError(f"cannot write the run to {path}: {nearest} is not a folder that can be written to")
    config.add_cleanup(folder.unlock)
    if resumed is not None and not config.option.collectonly:
        folder.lock()
    return folder
