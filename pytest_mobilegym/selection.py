"""Which templates an experiment covers, and how it sets them up."""

from mobilegym import InputError, Locale, Phone
from mobilegym.errors import unknown
from mobilegym.kit import grouped
from pytest_mobilegym import catalogue, splits
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.runs.records import Experiment
from pytest_mobilegym.task import Task


def narrows(experiment: Experiment) -> bool:
    return bool(experiment.split is not None or experiment.suites or experiment.task_ids or experiment.task_files)


def select(experiment: Experiment, among: dict[str, type[Task]] | None = None) -> dict[str, type[Task]]:
    """The templates that pass every filter given, among the installed ones by default."""
    if among is None and experiment.task_files:
        from pytest_mobilegym.spa.templates import templates

        among = templates(experiment.task_files)
    chosen = catalogue.templates() if among is None else among
    known = {**catalogue.templates(), **chosen}
    filters: list[tuple[str, tuple[str, ...], dict[str, frozenset[str]]]] = []
    if experiment.split is not None:
        if strangers := [id for id in experiment.split_ids if id not in known]:
            raise InputError(f"in the split {experiment.split}: {unknown('task id', strangers[0], known)}")
        ids = frozenset(experiment.split_ids) or splits.members(experiment.split)
        filters.append(("split", (experiment.split,), {experiment.split: ids}))
    suites = {suite: frozenset(ids) for suite, ids in grouped(known, lambda id: known[id].suite).items()}
    filters += [
        ("suite", experiment.suites, suites),
        ("task id", experiment.task_ids, {id: frozenset([id]) for id in known}),
    ]
    for what, names, members in filters:
        for name in names:
            if name not in members:
                raise unknown(what, name, members)
        if names:
            chosen = {id: template for id, template in chosen.items() if any(id in members[name] for name in names)}
    if not chosen:
        asked = " and ".join(f"{what} {', '.join(names)}" for what, names, _ in filters if names)
        where = f" in {', '.join(experiment.paths)}" if experiment.paths else ""
        raise InputError(f"no task is selected: none{where} has {asked}")
    return chosen


def phone_for(experiment: Experiment, seed: int, locale: Locale) -> Phone:
    """A fresh phone under the experiment's conditions. A run and its replay both start here."""
    return Phone(seed, locale, vary=experiment.vary, interrupt=experiment.interrupt)


def instance_for(experiment: Experiment, template: type[Task], phone: Phone) -> Instance:
    """Sets a template up on such a phone, as the experiment asks."""
    return Instance(template, phone, answer_mode=experiment.answer_mode)
