"""Plays a run's recorded actions again, with no model."""

import shutil
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from typing import Any, NamedTuple

from msgspec.structs import replace
from PIL import Image

from mobilegym import InputError, Observation, Phone
from pytest_mobilegym import catalogue, selection
from pytest_mobilegym.agent import Agent, Stopped
from pytest_mobilegym.episode import Episode, play
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.runs import fingerprints, recording
from pytest_mobilegym.runs.differences import differing
from pytest_mobilegym.runs.folder import RunFolder
from pytest_mobilegym.runs.prompts import frame_name
from pytest_mobilegym.runs.records import Key, Result, Row, StoredStep
from pytest_mobilegym.screens import layout_of
from pytest_mobilegym.task import Task


class Diverged(InputError):
    """The phone is not the one that the agent saw, so the recorded actions mean nothing on it."""


class Finding(NamedTuple):
    key: Key
    difference: str | None
    """How the replay differs from the record, if it does."""


class _Recorded(Agent):
    def __init__(self, steps: Iterable[StoredStep], frame: bytes | None, stopped: bool) -> None:
        self._steps, self._frame, self._stopped = iter(steps), frame, stopped

    def screenshot_size(self, screen: tuple[int, int]) -> tuple[int, int]:
        return Image.open(BytesIO(self._frame)).size if self._frame else screen

    def act(self, observation: Observation) -> Mapping[str, Any]:
        if step := next(self._steps, None):
            return step.action
        raise Stopped() if self._stopped else Diverged("the recorded actions end before the episode does")


class Replay:
    """A run, ready to be played again. `templates` adds those that are not installed."""

    def __init__(self, folder: RunFolder, templates: Iterable[type[Task]] = ()) -> None:
        self.folder, self.meta = folder, folder.read_meta()
        if self.meta.experiment.task_files:
            raise InputError(f"{folder.path} was judged from screenshots, so there is no state to play again")
        self._templates = {template.id: template for template in templates}

    def phone_at(self, episode: str, step: int | None = None) -> Phone:
        """The phone on which a step was taken, counting from 1 as the report does, or else the one at the end."""
        return self.instance_at(episode, step).phone

    def instance_at(self, episode: str, step: int | None = None) -> Instance:
        """`phone_at`, with the task that can judge it."""
        row = self.folder.find_one(episode)
        instance, steps = self._instance(row), self._steps(row)
        if step is not None and not 1 <= step <= len(steps) + 1:
            raise InputError(f"{row.key.name} has steps 1 to {len(steps)}, and {len(steps) + 1} is its end; not {step}")
        for number, stored in enumerate(steps[:step], 1):
            _require_screen(number, stored, layout_of(instance.phone.observe()))
            if number != step:
                instance.phone.step(stored.action)
        return instance

    def verify(self, rows: Iterable[Row], *, pixels: bool = False) -> Iterator[Finding]:
        """Whether each episode meets the same screens and gets the same verdict. `pixels` compares the frames too."""
        for row in rows:
            try:
                _, episode = self._play(row, pixels)
            except Diverged as cause:
                yield Finding(row.key, str(cause))
                continue
            changed = _changes(row, recording.scored(row, episode))
            yield Finding(row.key, changed or (self._redrawn(row, episode) if pixels else None))

    def rejudge(self, new: RunFolder) -> Iterator[Finding]:
        """Writes a new run with today's verdicts. An episode that no longer replays becomes an error there."""
        rows = self.folder.read_rows().values()
        tasks = {task_id: fingerprints.of_template(self._template(task_id)) for task_id in self.meta.scope.tasks}
        scope = replace(self.meta.scope, code=fingerprints.of_code(), tasks=tasks)
        new.create(replace(self.meta, scope=scope, versions=recording.versions(), rejudged=recording.now()))
        try:
            if self.folder.frames.is_dir():
                shutil.copytree(self.folder.frames, new.frames, ignore=shutil.ignore_patterns(".*"))
            for row in rows:
                result = self._rejudged(row)
                new.add(result)
                lost = result.row.error if row.status != "error" else None
                yield Finding(row.key, lost or _changes(row, result.row))
        finally:
            new.unlock()

    def _rejudged(self, row: Row) -> Result:
        stored = self.folder.read_trajectory(row.key)
        blank = recording.blank_row(row.key, row.seed, self._template(row.task_id))
        try:
            instance, episode = self._play(row, pixels=True)
        except Diverged as cause:
            if row.status == "error":
                return Result(row, stored)
            result = recording.failure(blank, f"the episode no longer replays: {cause}")
            return Result(result.row, replace(stored, checks=[], changes=[], traceback=result.row.error))
        result = recording.record(blank, instance, episode)
        spent = {name: getattr(row, name) for name in (*recording.SPENT, "seconds", "by_screens")}
        trajectory = replace(result.trajectory, steps=stored.steps)
        needed = {trajectory.last_frame, *(step.frame for step in trajectory.reference)}
        frames = {name: frame for name, frame in result.frames.items() if name in needed}
        return Result(replace(result.row, **spent), trajectory, frames)

    def _template(self, task_id: str) -> type[Task]:
        if not (template := self._templates.get(task_id) or catalogue.templates().get(task_id)):
            raise InputError(f"the template {task_id} is not installed: name the file that holds it with --tasks")
        return template

    def _steps(self, row: Row) -> list[StoredStep]:
        steps = self.folder.read_trajectory(row.key).steps
        if row.steps and not steps:
            raise InputError(f"{self.folder.path} has no trajectory for {row.key.name}")
        return steps

    def _instance(self, row: Row) -> Instance:
        experiment, template = self.meta.experiment, self._template(row.task_id)
        try:
            instance = selection.instance_for(
                experiment, template, selection.phone_for(experiment, row.seed, row.locale)
            )
        except Exception as error:
            raise Diverged(f"its set-up raises {error!r}") from error
        if row.instruction and instance.instruction != row.instruction:
            raise Diverged(f"the instruction is now {instance.instruction!r}")
        return instance

    def _play(self, row: Row, pixels: bool) -> tuple[Instance, Episode]:
        experiment, instance, steps = self.meta.experiment, self._instance(row), self._steps(row)
        frame = self.folder.read_frame(steps[0].frame) if pixels and steps else None
        episode = play(
            instance,
            _Recorded(steps, frame, row.termination == "stopped"),
            max_steps=row.max_steps,
            loop_stop=experiment.loop_stop,
            pixels=pixels,
        )
        for number, (stored, played) in enumerate(zip(steps, episode.steps, strict=False), 1):
            _require_screen(number, stored, played.layout)
        if episode.status == "error":
            raise Diverged(episode.cause)
        if len(episode.steps) < len(steps):
            raise Diverged(f"it ends at step {len(episode.steps)}, before its recorded actions do")
        return instance, episode

    def _redrawn(self, row: Row, episode: Episode) -> str | None:
        stored = self.folder.read_trajectory(row.key)
        names = [*(step.frame for step in stored.steps), stored.last_frame]
        drawn = [*(step.screenshot for step in episode.steps), episode.last_screenshot or b""]
        unlike = (number for number, name in enumerate(names, 1) if name != frame_name(drawn[number - 1]))
        return next((f"the pixels differ at step {number}" for number in unlike), None)


def _require_screen(number: int, stored: StoredStep, layout: str) -> None:
    if layout != stored.layout:
        raise Diverged(f"the screen at step {number} is not the one that was recorded")


def _changes(before: Row, after: Row) -> str | None:
    return ", ".join(f"{name} {old} -> {new}" for name, old, new in differing(before, after) if name != "error") or None
