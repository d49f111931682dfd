"""One attempt by an agent at one instance."""

import time
import traceback
from dataclasses import dataclass, field

from mobilegym import Action, InputError, Observation
from mobilegym.actions import Abort, Complete, Invalid, to_action
from pytest_mobilegym.agent import Agent, Briefing, Scripted, Turn
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.judge.verdict import Verdict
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

    @property
    def success(self) -> bool:
        """The goals are met, nothing else changed, and the agent ended the episode itself."""
        return bool(self.verdict) and self.termination == self.ending

    @property
    def status(self) -> Status:
        return "error" if self.verdict is None else "passed" if self.success else "failed"

    @property
    def reward(self) -> float | None:
        """Progress, discounted so that only a clean success earns 1."""
        if self.verdict is None:
            return None
        reward = self.verdict.progress
        if not self.verdict.clean:
            reward *= 0.8
        if self.verdict.goal_met and self.termination != self.ending:
            reward *= 0.5
        if not self.verdict.goal_met and self.termination == "complete":
            reward *= 0.8
        return round(reward, 6)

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

    With `loop_stop`, the episode ends once one action has been taken that often on one screen.
    Without `pixels`, it keeps no screenshots, and draws only those that the agent asks for.
    """
    episode = Episode(instance.instruction, instance.phone.state.device.pixels, ending=instance.task.final_action)
    try:
        instance.require_solvable()
        episode.golden_steps, episode.max_steps = len(instance.golden), max_steps or instance.budget
        phone, started = instance.phone, time.perf_counter()
        agent.start(Briefing(instance.instruction, phone.locale, episode.screen, phone.seed + trial))
        if isinstance(agent, Scripted):
            agent.learn(instance.golden)
        episode.screenshot_size = size = agent.screenshot_size(episode.screen) if pixels else None
        termination = _run(episode, instance, agent, loop_stop)
        episode.seconds = time.perf_counter() - started
        episode.last_screenshot = size and phone.observe().screenshot_at(size)
        episode.verdict, episode.termination = instance.check_goals(), termination
    except Exception as error:
        episode.error, episode.cause = traceback.format_exc(), f"{type(error).__name__}: {error}"
    return episode


def _run(episode: Episode, instance: Instance, agent: Agent, loop_stop: int | None) -> Termination:
    observation, repeats = instance.phone.observe(), Repeats()
    while True:
        if episode.screenshot_size:
            observation.screenshot_at(episode.screenshot_size)  # Drawing is not the agent's time.
        actions, decision = _decide(agent, observation, episode.prompts)
        for number, action in enumerate(actions):
            step = Step.on(observation, action, episode.screenshot_size)
            step.decision = None if number else decision
            episode.steps.append(step)
            looping = loop_stop and repeats.add(action, observation) >= loop_stop
            observation = instance.phone.step(action)
            step.error = observation.error
            if isinstance(action, Complete | Abort):
                return "complete" if isinstance(action, Complete) else "abort"
            if len(episode.steps) >= (episode.max_steps or 0):
                return "max_steps"
            if looping:
                return "loop"


def _decide(agent: Agent, observation: Observation, prompts: PromptLog) -> tuple[list[Action], Decision]:
    started = time.perf_counter()
    given = agent.act(observation)
    seconds = time.perf_counter() - started
    turn = given if isinstance(given, Turn) else Turn([given])
    actions = []
    for action in turn.actions or [Invalid("the agent gave no action")]:
        try:
            # What is played is the JSON form that is stored, so that a replay cannot differ from it.
            actions.append(to_action(to_action(action).to_json()))
        except InputError as error:
            actions.append(Invalid(str(error)))
    spent = turn.prompt_tokens, turn.completion_tokens, turn.cost
    return actions, Decision(turn.thought or "", turn.reply or "", prompts.add(turn.request), seconds, *spent)
