"""The tests that a template turns into."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from mobilegym import Locale, Phone
from mobilegym.text import LOCALES
from pytest_mobilegym import selection
from pytest_mobilegym.agent import Agent
from pytest_mobilegym.episode import Episode, play
from pytest_mobilegym.instance import Instance, instance_seed
from pytest_mobilegym.plugin.plan import plan_of
from pytest_mobilegym.runs.recording import blank_row, record
from pytest_mobilegym.runs.records import Experiment, Key, Result, Status
from pytest_mobilegym.spa.templates import FromFile, templates
from pytest_mobilegym.task import Task

RESULT = pytest.StashKey[Result]()
_FAILURE = pytest.StashKey[str | None]()
"""Why a judged episode failed, or None if it passed."""
_CASE = "mobilegym_case"
_TRIAL = "__pytest_repeat_step_number"


class Case(NamedTuple):
    template: type[Task]
    locale: Locale
    sample: int
    seed: int


def case_of(item: pytest.Item) -> Case | None:
    """The instance that an item runs, if it comes from a template."""
    case: Case | None = item.callspec.params.get(_CASE) if hasattr(item, "callspec") else None
    return case


def key_of(item: pytest.Item) -> Key | None:
    case = case_of(item)
    trial = item.callspec.params.get(_TRIAL, 0) if hasattr(item, "callspec") else 0
    return case and Key(case.template.id, case.locale, case.sample, trial)


class _Cases:
    __test__ = True

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        experiment = plan_of(metafunc.config).experiment
        template: type[Task] = metafunc.definition.parent.template  # type: ignore[union-attr]
        locale = template.row.locale if issubclass(template, FromFile) else experiment.locale
        cases = [
            Case(template, locale, sample, instance_seed(experiment.sample_seed, template.id, sample))
            for locale in ([locale] if locale else LOCALES)
            for sample in range(experiment.sample_n)
        ]
        metafunc.parametrize(_CASE, cases, ids=[f"{case.locale}-{case.sample}" for case in cases])


def _always_collected(test: Callable[..., None]) -> Callable[..., None]:
    """Whatever the project's `python_functions` says."""
    test.__test__ = True  # type: ignore[attr-defined]
    return test


class Gate(_Cases):
    @_always_collected
    def gate(self, mobilegym_case: Case, phone: Phone, request: pytest.FixtureRequest) -> None:
        from pytest_mobilegym.gate.proofs import GateFailure, prove
        from pytest_mobilegym.sheets import contact_sheet

        instance = Instance(mobilegym_case.template, phone)
        try:
            prove(instance)
        except GateFailure as failure:
            file: Path = request.getfixturevalue("tmp_path") / "screens.png"
            contact_sheet([phone.observe().screenshot for phone in failure.trail[-24:]], file)
            message = f"{failure}\ninstruction: {instance.instruction}\nscreenshots: {file.as_uri()}"
        else:
            return
        pytest.fail(message, pytrace=False)


def _from_file(
    template: type[FromFile], phone: Phone, agent: Agent, experiment: Experiment, limits: dict[str, Any]
) -> Episode:
    from pytest_mobilegym.spa.judge import ScreenJudge
    from pytest_mobilegym.spa.playing import missing_app, play_task

    if app := missing_app(template.row, phone):
        pytest.skip(f"the phone does not have {app}")
    others = [other.row for other in templates(experiment.task_files).values() if issubclass(other, FromFile)]
    return play_task(template.row, phone, agent, ScreenJudge.of(experiment), others=others, **limits)


def _second_opinion(episode: Episode, experiment: Experiment) -> Status:
    """A fault of the screenshot judge is counted as its own, and leaves the verdict from state standing."""
    from pytest_mobilegym.client import EndpointError
    from pytest_mobilegym.spa.judge import ScreenJudge, UnreadableVerdict, shots_of

    try:
        return "passed" if ScreenJudge.of(experiment).verdict(episode.instruction, shots_of(episode)) else "failed"
    except (EndpointError, UnreadableVerdict):
        return "error"


class Episodes(_Cases):
    @pytest.fixture
    def mobilegym_episode(
        self, mobilegym_case: Case, phone: Phone, agent: Agent, request: pytest.FixtureRequest
    ) -> None:
        """Playing is set-up, so that a fault on the way is a pytest error and never the agent's failure."""
        if _FAILURE in request.node.stash:
            return  # A plugin is rerunning it, and only an error is played again.
        key, experiment = key_of(request.node), plan_of(request.config).experiment
        assert key
        template, instance = mobilegym_case.template, None
        row = blank_row(key, mobilegym_case.seed, template)
        limits: dict[str, Any] = {
            "max_steps": experiment.max_steps,
            "loop_stop": experiment.loop_stop,
            "trial": key.trial,
        }
        if issubclass(template, FromFile):
            episode = _from_file(template, phone, agent, experiment, limits)
        else:
            instance = selection.instance_for(experiment, template, phone)
            episode = play(instance, agent, **limits)
            if experiment.judge_model and episode.verdict is not None:
                row.by_screens = _second_opinion(episode, experiment)
        request.node.stash[RESULT] = record(row, instance, episode)
        if episode.status == "error":
            pytest.fail(episode.explain(), pytrace=False)
        request.node.stash[_FAILURE] = None if episode.success else episode.explain()
        if request.config.pluginmanager.hasplugin("rerunfailures"):
            # JUnit XML would show each rerun as a test case without a failure.
            request.node.add_marker(pytest.mark.flaky(condition=False), append=False)

    @_always_collected
    def episode(self, mobilegym_episode: None, request: pytest.FixtureRequest) -> None:
        if (message := request.node.stash[_FAILURE]) is not None:
            pytest.fail(message, pytrace=False)
