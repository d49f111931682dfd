"""Refuses a run on real phones, or one judged from screenshots, that could not work."""

from importlib.util import find_spec

import pytest

from mobilegym import InputError
from pytest_mobilegym.agent import Agent, Scripted
from pytest_mobilegym.plugin.options import given
from pytest_mobilegym.runs.records import Experiment


def serial_for(config: pytest.Config) -> str | None:
    """This worker's own device."""
    serials, worker = given(config, "--device-serial"), getattr(config, "workerinput", {}).get("workerid", "gw0")
    if not serials:
        return None
    number = int(worker.removeprefix("gw")) if worker.removeprefix("gw").isdecimal() else len(serials)
    if number >= len(serials):
        raise RuntimeError(
            f"the worker {worker} has no device of its own: one that replaces a crashed worker gets none"
        )
    return str(serials[number])


def require_workable(config: pytest.Config, experiment: Experiment, kind: type[Agent] | None) -> None:
    if experiment.task_files and not (kind and not issubclass(kind, Scripted)):
        raise InputError("tasks from a file have no solution to gate or to play: give another --agent")
    if experiment.real_phone and kind and kind.needs_simulator:
        raise InputError(f"the agent {experiment.agent!r} plays only on the simulator")
    if experiment.real_phone and (experiment.vary or experiment.interrupt):
        raise InputError("--vary and --interrupt are for the simulator")
    if not config.option.collectonly:
        _require_devices(config, experiment)
        _require_judge(experiment)


def _require_devices(config: pytest.Config, experiment: Experiment) -> None:
    if not experiment.real_phone:
        return
    serials, workers = given(config, "--device-serial") or [], len(config.getoption("tx", None) or ()) or 1
    if len(set(serials)) < max(workers, len(serials)):
        raise InputError(f"each worker needs a device of its own: give --device-serial {workers} different serials")
    if not find_spec("adbutils"):
        raise InputError("a real phone needs adbutils: install pytest-mobilegym's adb extra")
    from pytest_mobilegym.adb.phone import AdbPhone, DeviceError

    try:
        for serial in serials:
            AdbPhone(serial)
    except DeviceError as error:
        raise InputError(f"{error}: `adb devices` lists the serials") from None


def _require_judge(experiment: Experiment) -> None:
    if not (experiment.task_files or experiment.judge_model or experiment.judge_base_url):
        return
    from pytest_mobilegym import client, selection
    from pytest_mobilegym.spa import ocr
    from pytest_mobilegym.spa.judge import ScreenJudge, UnreadableVerdict
    from pytest_mobilegym.spa.templates import FromFile

    if not (experiment.judge_model and experiment.judge_base_url):
        raise InputError("judging from screenshots needs a vision model: give --judge-model and --judge-base-url")
    if experiment.task_files and any(
        issubclass(t, FromFile) and t.row.key_components for t in selection.select(experiment).values()
    ):
        ocr.require_installed()
    client.require_url(experiment.judge_base_url)
    try:
        ScreenJudge.of(experiment).preflight()
    except (client.EndpointError, UnreadableVerdict) as error:
        raise InputError(
            f"the judge: {str(error).replace('--model-name', '--judge-model').replace('--model-', '--judge-')}"
        ) from None
