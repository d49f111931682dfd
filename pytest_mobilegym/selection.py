"""Which templates an experiment covers, and how it sets them up."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from typing import Any

from mobilegym import InputError, Locale, Phone
from mobilegym.errors import unknown
from pytest_mobilegym import catalogue, splits
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.runs.records import Experiment
from pytest_mobilegym.task import Task


def narrows(experiment: Experiment) -> bool:
    return bool(experiment.split is not None or experiment.suites or experiment.task_ids or experiment.task_files)


def select(experiment: Experiment, among: Mapping[str, type[Task]] | None = None) -> dict[str, type[Task]]:
    """The templates that pass every filter given, among the installed ones by default. Only those named are loaded."""
    if among is None and experiment.task_files:
        from pytest_mobilegym.spa.templates import templates

        among = templates(experiment.task_files)
    offered = catalogue.templates() if among is None else among
    maps: list[Any] = [offered, catalogue.templates()]
    known: Mapping[str, type[Task]] = ChainMap(*maps)
    ids: Iterable[str] = offered
    for id in (*experiment.task_ids, *experiment.split_ids):
        if id not in known:
            raise unknown("task id", id, known)
    if experiment.split is not None:
        ids = sorted(experiment.split_ids or splits.members(experiment.split))
    if experiment.task_ids:
        ids = [id for id in experiment.task_ids if experiment.split is None or id in ids]
    chosen = {id: offered[id] for id in ids if id in offered}
    if experiment.suites:
        for suite in set(experiment.suites) - {template.suite for template in chosen.values()}:
            if suite not in (suites := {template.suite for template in known.values()}):
                raise unknown("suite", suite, sorted(suites))
        chosen = {id: template for id, template in chosen.items() if template.suite in experiment.suites}
    if not chosen:
        filters = {"split": [experiment.split or ""], "suite": experiment.suites, "task id": experiment.task_ids}
        asked = " and ".join(f"{what} {', '.join(names)}" for what, names in filters.items() if any(names))
        where = f" in {', '.join(experiment.paths)}" if experiment.paths else ""
        raise InputError(f"no task is selected: none{where} has {asked}")
    return chosen


def phone_for(experiment: Experiment, seed: int, locale: Locale) -> Phone:
    """A fresh phone under the experiment's conditions. A run and its replay both start here."""
    return Phone(seed, locale, vary=experiment.vary, interrupt=experiment.interrupt)


def instance_for(experiment: Experiment, template: type[Task], phone: Phone) -> Instance:
    """Sets a template up on such a phone, as the experiment asks."""
    return Instance(template, phone, answer_mode=experiment.answer_mode)
