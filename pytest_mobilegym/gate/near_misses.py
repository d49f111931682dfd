"""Attempts that are almost right, made from the reference solution. The judge must fail every one."""

import re
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from mobilegym import Phone
from mobilegym.actions import Type
from mobilegym.apps.answersheet import AnswerSheet
from mobilegym.state.diff import Change
from mobilegym.state.schema import tables_in
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.judge.display import show, show_path
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.solver import Solver, Stuck
from pytest_mobilegym.solver.solver import Meddling

_RIVALS_TRIED = 12
_RIVALS_STUCK = 2
_RIVALS_KEPT = 2


class NearMiss(NamedTuple):
    name: str
    trail: list[Phone]
    """The phone at each step. The last is judged."""
    on_screen: bool


class Unproven(Exception):
    """The template does not offer the near misses that it should."""


def near_misses(instance: Instance) -> Iterator[NearMiss]:
    # Looking for something else and aborting has the same effect as the solution.
    yield from _rivals(instance) if instance.task.final_action == "complete" else ()
    yield from _stopped_early(instance)
    yield from _mistyped(instance)
    yield from _wrong_answers(instance)
    yield from _tampered(instance)


def _effect(instance: Instance, phone: Phone) -> str:
    """All that an attempt did, in a form that is equal for two attempts that did the same."""
    outcome = Outcome(instance.start.state, phone.state)
    changes = sorted(
        f"{show_path(c.path[:-1] if c.kind == 'added' else c.path)} {show(c.after)}" for c in outcome.changes
    )
    sheet = phone[AnswerSheet]
    entries = [sorted(question.entries) for question in sheet.questions] if sheet.submitted else []
    log = [(entry.name, entry.details) for entry in outcome.log if entry.name != "agent.ask_user"]
    return f"{changes} {log} {entries}"


def attempt(instance: Instance, play: Callable[[Solver], None], meddling: Meddling | None = None) -> list[Phone] | None:
    """The trail of a script that may not fit the phone, or None if it cannot be played through."""
    ui = Solver(instance.start.fork(), meddling)
    try:
        play(ui)
    except (Stuck, LookupError, ValueError, StopIteration):
        return None
    return ui.finger.trail


def _replay(instance: Instance, meddling: Meddling | None = None, **replacing: object) -> list[Phone] | None:
    return attempt(instance, lambda ui: instance.solve(ui, replacing), meddling)


def _rivals(instance: Instance) -> Iterator[NearMiss]:
    right = _effect(instance, instance.reference.finger.phone)
    for name in instance.parameters:
        rivals = instance.task.rivals.get(name, [])
        rivals = instance.start.state.origin.random(f"rivals:{name}").sample(rivals, min(len(rivals), _RIVALS_TRIED))
        kept = stuck = 0
        for rival in rivals:
            trail = _replay(instance, None, **{name: rival})
            if trail is None:
                stuck += 1
            elif _effect(instance, trail[-1]) != right:
                kept += 1
                yield NearMiss(f"the solution with {name} = {show(getattr(rival, 'name', rival))}", trail, True)
            if kept == _RIVALS_KEPT or stuck == _RIVALS_STUCK:
                break
        if rivals and not (kept or stuck):
            raise Unproven(f"the solution does the same whichever {name} is picked")


def _stopped_early(instance: Instance) -> Iterator[NearMiss]:
    trail = instance.reference.finger.trail
    effects = [_effect(instance, phone) for phone in trail]
    for step in range(1, len(trail)):
        if effects[step] != effects[step - 1]:
            yield NearMiss(f"the solution stopped before step {step}", trail[:step], True)


def _altered(text: str) -> str:
    digits = list(re.finditer(r"[0-9]", text))
    if digits:
        at = digits[-1].start()
        return f"{text[:at]}{(int(text[at]) + 1) % 10}{text[at + 1 :]}"
    at = len(text) // 2
    return f"{text[:at]}{'z' if text[at : at + 1].lower() == 'q' else 'q'}{text[at + 1 :]}"


def _mistyped(instance: Instance) -> Iterator[NearMiss]:
    right = _effect(instance, instance.reference.finger.phone)
    typed = [action.text for action in instance.reference.actions if isinstance(action, Type)]
    for target, text in enumerate(typed):
        turns = count()
        meddling = Meddling(typing=lambda text: _altered(text) if next(turns) == target else text)  # noqa: B023
        trail = _replay(instance, meddling)
        if trail and _effect(instance, trail[-1]) != right:
            yield NearMiss(f"typing {show(_altered(text))} for {show(text)}", trail, True)


def _wrong_answers(instance: Instance) -> Iterator[NearMiss]:
    trail = instance.reference.finger.trail
    for question_id, fact in instance.answers.items():
        for entries in fact.misspell(instance.start.locale):
            phone = trail[-1].fork()
            phone[AnswerSheet].questions.update(question_id, entries=tuple(entries))
            yield NearMiss(f"the answer {show(entries)}", [*trail, phone], False)


def _tampered(instance: Instance) -> Iterator[NearMiss]:
    """The solution's last state, with an effect repeated or an unrelated record deleted."""
    trail = instance.reference.finger.trail
    changes = Outcome(instance.start.state, trail[-1].state).changes
    for change in changes:
        if change.kind == "added":
            phone = trail[-1].fork()
            phone.state.at(change.path[:-1]).add(change.after)
            yield NearMiss(f"{show_path(change.path)} added twice", [*trail, phone], False)

    rng = instance.start.state.origin.random("unrelated")
    roots = [("os",), *(("apps", app) for app in instance.task.app_ids())]
    for path, table in (found for root in roots for found in tables_in(trail[-1].state.at(root), root)):
        before = instance.start.state.at(path)
        unrelated = [record for record in table if record.id in before and not _touched((*path, record.id), changes)]
        if unrelated:
            phone, record = trail[-1].fork(), rng.choice(unrelated)
            phone.state.at(path).remove(record.id)
            yield NearMiss(f"the unrelated {show_path(path)}.{record.id} deleted", [*trail, phone], False)


def _touched(record: tuple[str, ...], changes: list[Change]) -> bool:
    return any(change.path[: len(record)] == record for change in changes)
