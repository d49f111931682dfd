"""The `phone` and `agent` fixtures, for episodes and for plain tests alike."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pytest

from pytest_mobilegym.plugin.options import given
from pytest_mobilegym.plugin.sharing import WORKER_INPUT

if TYPE_CHECKING:
    from mobilegym import Phone
    from pytest_mobilegym.adb.phone import AdbPhone
    from pytest_mobilegym.agent import Agent

RENDERER = pytest.StashKey[dict[str, str]]()


@pytest.fixture(scope="session")
def mobilegym_renderer(pytestconfig: pytest.Config, browser_type_launch_args: dict[str, Any]) -> dict[str, str]:
    """Starts the renderer with pytest-playwright's launch options, and describes it.

    It does not borrow that plugin's browser, because the flags that it needs make ordinary pages hang.
    """
    from mobilegym import render

    render.configure(browser_type_launch_args, getattr(pytestconfig, "workerinput", {}).get(WORKER_INPUT))
    described = pytestconfig.stash[RENDERER] = render.current().describe()
    return described


@pytest.fixture
def phone(request: pytest.FixtureRequest) -> "Iterator[Phone | AdbPhone]":
    """A fresh phone: an episode's own, or else one with `--sample-seed` and `--phone-locale`.

    With `--device-serial` it is a real one, which has only `observe` and `step`.
    """
    from pytest_mobilegym.plugin.cases import case_of
    from pytest_mobilegym.plugin.devices import serial_for
    from pytest_mobilegym.plugin.plan import plan_of
    from pytest_mobilegym.selection import phone_for

    experiment, case = plan_of(request.config).experiment, case_of(request.node)
    seed, locale = (case.seed, case.locale) if case else (experiment.sample_seed, experiment.locale or "zh")
    if serial := serial_for(request.config):
        from pytest_mobilegym.adb.phone import AdbPhone

        pause = given(request.config, "--device-pause")
        with AdbPhone(serial, locale, **({} if pause is None else {"pause": pause})) as real:
            yield real
    else:
        request.getfixturevalue("mobilegym_renderer")
        phone = phone_for(experiment, seed, locale)
        phone.observe()
        yield phone


@pytest.fixture
def agent(request: pytest.FixtureRequest) -> "Agent":
    """The agent named by `--agent`, or else the reference agent. Override this fixture to supply your own."""
    from pytest_mobilegym.agent import agent_class
    from pytest_mobilegym.plugin.plan import plan_of

    experiment = plan_of(request.config).experiment
    return agent_class(experiment.agent or "reference").from_options(experiment.agent_options)
