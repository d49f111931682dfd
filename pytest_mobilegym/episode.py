"""One attempt by an agent at one instance."""

import time
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from mobilegym import Action, InputError, Observation, Phone
from mobilegym.actions import Abort, Complete, Invalid, to_action
from pytest_mobilegym.agent import Agent, Briefing, Scripted, Turn
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.judge.verdict import Verdict
from pytest_mobilegym.reward import Reward
from pytest_mobilegym.runs.prompts import Piece, PromptLog
from pytest_mobilegym.runs.records import Status, Termination
from pytest_mobilegym.screens import Repeats, layout_of, target_of

_ENDINGS = {
    "complete": "completed",
    "abort": "gave up",
    "max_steps": "ran out of steps",
    "loop": "was stopped in a loop",
}


@dataclass
class Decision:
    """What the agent said and spent on one turn. None stands for unknown."""

    thought: str
    reply: str
    request: list[Piece]
    seconds: float
    prompt_tokens: int | None
    completion_tokens: int | None
    cost: float | None


@dataclass
class Step:
    action: Action
    screenshot: bytes
    """The screen that the action was taken on."""
    layout: str
    target: str
    decision: Decision | None = None
    """Only the first action of a turn has one."""
    error: str | None = None
    """Why the action could not be read or carried out."""

    @classmethod
    def on(cls, observation: Observation, action: Action, size: tuple[int, int] | None) -> "Step":
        screenshot = observation.screenshot_at(size) if size else b""
        return cls(action, screenshot, layout_of(observation), target_of(action, observation))


@dataclass
class Episode:
    instruction: str
    screen: tuple[int, int]
    screenshot_size: tuple[int, int] | None = None
    """None if screenshots are not kept."""
    steps: list[Step] = field(default_factory=list)
    termination: Termination = "error"
    ending: Termination = "complete"
    """The termination that a success has."""
    verdict: Verdict | None = None
    error: str | None = None
    """The fault, ours or the model server's, that left the episode without a verdict."""
    cause: str | None = None
    """That fault without its traceback."""
    last_screenshot: bytes | None = None
    golden_steps: int | None = None
    max_steps: int | None = None
    seconds: float = 0
    """From the agent's start to its last step: its own time and the phone's."""
    prompts: PromptLog = field(default_factory=PromptLog)

    @classmethod
    def of(cls, instance: Instance) -> Self:
        return cls(instance.instruction, instance.start.state.device.pixels, ending=instance.task.final_action)

    @property
    def success(self) -> bool:
        """The goals are met, nothing else changed, and the agent ended the episode itself."""
        return bool(self.verdict) and self.termination == self.ending

    @property
    def status(self) -> Status:
        return "error" if self.verdict is None else "passed" if self.success else "failed"

    @property
    def reward(self) -> float | None:
        return self.earns(Reward())

    def earns(self, reward: Reward) -> float | None:
        """None until there is a verdict, so that an error is never scored."""
        return None if self.verdict is None else reward.at_end(self.verdict, self.termination, self.ending)

    def explain(self) -> str:
        if self.verdict is None:
            return f"{self.instruction}\n{self.error}"
        steps = f"at step {len(self.steps)} of {self.max_steps} (the reference solution takes {self.golden_steps})"
        return f"{self.instruction}\nthe agent {_ENDINGS[self.termination]} {steps}\n{self.verdict.explain()}"

    def check_goals(self) -> None:
        """The assertion: raises, with expected against actual, unless the episode is a success."""
        __tracebackhide__ = True
        if self.verdict is None:
            raise RuntimeError(self.explain())
        if not self.success:
            raise AssertionError(self.explain())


class Attempt:
    """An episode under way, taken an action at a time. Evaluation and training both go through it."""

    def __init__(
        self, episode: Episode, instance: Instance, phone: Phone, max_steps: int | None, loop_stop: int | None
    ) -> None:
        instance.require_solvable()
        episode.golden_steps, episode.max_steps = len(instance.golden), max_steps or instance.budget
        self.episode, self.instance, self.phone = episode, instance, phone
        self.observation = phone.observe()
        self._loop_stop, self._repeats = loop_stop, Repeats()

    @classmethod
    def begin(
        cls, instance: Instance, phone: Phone, *, max_steps: int | None = None, loop_stop: int | None = None
    ) -> Self:
        """With `loop_stop`, the episode ends once one action has been taken that often on one screen."""
        return cls(Episode.of(instance), instance, phone, max_steps, loop_stop)

    @property
    def ended(self) -> bool:
        return self.episode.verdict is not None

    @property
    def steps_left(self) -> int:
        return (self.episode.max_steps or 0) - len(self.episode.steps)

    def brief(self, agent: Agent, trial: int) -> None:
        agent.start(Briefing(self.episode.instruction, self.phone.locale, self.episode.screen, self.phone.seed + trial))
        if isinstance(agent, Scripted):
            agent.learn(self.instance.golden)

    def take(self, action: Action, decision: Decision | None = None) -> None:
        step = Step.on(self.observation, action, self.episode.screenshot_size)
        step.decision = decision
        self.episode.steps.append(step)
        looping = self._loop_stop and self._repeats.add(action, self.observation) >= self._loop_stop
        self.observation = self.phone.step(action)
        step.error = self.observation.error
        if isinstance(action, Complete | Abort):
            self.end("complete" if isinstance(action, Complete) else "abort")
        elif looping or not self.steps_left:
            self.end("loop" if self.steps_left else "max_steps")

    def take_all(self, actions: Sequence[Action], decision: Decision | None = None) -> None:
        """The actions of one turn, as far as the episode goes."""
        for number, action in enumerate(actions):
            if not self.ended:
                self.take(action, None if number else decision)

    def judge(self) -> Verdict:
        return self.instance.check_goals(self.phone)

    def end(self, termination: Termination) -> None:
        size = self.episode.screenshot_size
        self.episode.last_screenshot = size and self.observation.screenshot_at(size)
        self.episode.verdict, self.episode.termination = self.judge(), termination


def play(
    instance: Instance,
    agent: Agent,
    *,
    max_steps: int | None = None,
    loop_stop: int | None = None,
    trial: int = 0,
    pixels: bool = True,
) -> Episode:
    """Runs `agent` on the instance's phone. A fault on the way is recorded in the episode, not raised.

    Without `pixels`, it keeps no screenshots, and draws only those that the agent asks for.
    """
    episode = Episode.of(instance)
    try:
        attempt = Attempt(episode, instance, instance.phone, max_steps, loop_stop)
        started = time.perf_counter()
        attempt.brief(agent, trial)
        episode.screenshot_size = size = agent.screenshot_size(episode.screen) if pixels else None
        while not attempt.ended:
            if size:
                attempt.observation.screenshot_at(size)  # Drawing is not the agent's time.
            attempt.take_all(*decide(agent, attempt.observation, episode.prompts))
        episode.seconds = time.perf_counter() - started
    except Exception as error:
        episode.error, episode.cause = traceback.format_exc(), f"{type(error).__name__}: {error}"
    return episode


def decide(agent: Agent, observation: Observation, prompts: PromptLog) -> tuple[list[Action], Decision]:
    started = time.perf_counter()
    turn = as_turn(agent.act(observation))
    seconds = time.perf_counter() - started
    spent = turn.prompt_tokens, turn.completion_tokens, turn.cost
    return actions_of(turn), Decision(turn.thought or "", turn.reply or "", prompts.add(turn.request), seconds, *spent)


def as_turn(given: Turn | Action | Mapping[str, Any]) -> Turn:
    return given if isinstance(given, Turn) else Turn([given])


def actions_of(turn: Turn) -> list[Action]:
    return [readable(action) for action in turn.actions] or [Invalid("the agent gave no action")]


def readable(action: Action | Mapping[str, Any]) -> Action:
    """The action, or an `Invalid` one that says what is wrong with it."""
    try:
        # What is played is the JSON form that is stored, so that a replay cannot differ from it.
        return to_action(to_action(action).to_json())
    except InputError as error:
        return Invalid(str(error))
