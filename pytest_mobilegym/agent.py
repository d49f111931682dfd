"""What an agent is, and how one is found by name."""

import pkgutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from importlib.metadata import EntryPoints, entry_points
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from msgspec import Meta, Struct

from mobilegym import Action, InputError, Locale, Observation
from mobilegym.actions import Complete
from mobilegym.errors import unknown
from pytest_mobilegym.runs.secrets import KEY_VARIABLE

GROUP = "mobilegym.agents"
PROMPT_NAMES = ("vendor", "builtin")
"""Any other choice of prompt is a file."""

offered: dict[str, type["Agent"]] = {}
"""The agents that pytest plugins add, by name, while pytest runs."""


class History(Struct, frozen=True, forbid_unknown_fields=True):
    """How much of the episode so far a request holds."""

    images: Annotated[int, Meta(ge=1)] | None = None
    """Screenshots, counting the current one."""
    steps: Annotated[int, Meta(ge=0)] | None = None
    """Earlier steps. None keeps them all."""


class Prices(Struct, frozen=True, forbid_unknown_fields=True):
    """What a million tokens cost."""

    input: Annotated[float, Meta(ge=0, le=1e9)]
    output: Annotated[float, Meta(ge=0, le=1e9)]


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    """What a profile and `AgentOptions` have in common."""

    model_name: str | None = None
    model_base_url: str | None = None
    prompt: str | None = None
    """The prompt that is asked for, and after `Agent.resolve` its name and hash."""
    max_pixels: Annotated[int, Meta(ge=100_000)] | None = None
    """The area that screenshots are shrunk to."""
    history: History | None = None
    prices: Prices | None = None
    timeout: Annotated[float, Meta(gt=0, le=86_400)] | None = None
    retries: Annotated[int, Meta(ge=0, le=100)] | None = None
    command: str | None = None
    """The program that the agent `command` starts."""


class AgentOptions(Settings, frozen=True, forbid_unknown_fields=False):
    """What the command line and the profile say about the agent. It goes to workers and into `meta.json`: no secrets."""

    sampling: dict[str, Any] = {}
    """Fields of the request's body. None leaves one out."""
    prompt_texts: dict[str, dict[str, str]] = {}
    """The parts of the prompt for each locale, so that neither a worker nor a resumed run needs its file."""
    key_variable: Literal["OPENAI_API_KEY", "JUDGE_API_KEY"] = KEY_VARIABLE


class Briefing(NamedTuple):
    """All that an agent is told about an episode."""

    instruction: str
    locale: Locale
    screen: tuple[int, int]
    seed: int
    """For the agent's own randomness. It differs from trial to trial."""
    max_steps: int = 0
    apps: tuple[str, ...] | None = None
    """The names that `open_app` takes on a real phone. None on the simulator."""


class Turn(Struct):
    """An agent's decision, with whatever should be recorded about it. Each action costs a step."""

    actions: Sequence[Action | Mapping[str, Any]]
    thought: str = ""
    reply: str = ""
    request: Sequence[Mapping[str, Any]] = ()
    """The chat messages that the model was sent, exactly, with images as data URLs."""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: float | None = None
    """In the currency of the user's prices. None stands for unknown, here and for the tokens."""


class Agent:
    """Plays episodes. An exception from it is an `error`, not a failure: return `Invalid` for a bad reply."""

    needs_simulator: ClassVar[bool] = False

    @classmethod
    def resolve(cls, options: AgentOptions) -> AgentOptions:
        """Completes the options once, before a run, or raises `InputError` if the agent cannot run with them."""
        if options.prompt:
            raise InputError("this agent takes no prompt")
        return options

    @classmethod
    def fetch_prompt(cls, mirror: str | None = None) -> str | None:
        """Downloads the prompt, if the agent needs one from elsewhere, and says where from and on what terms."""
        return None

    @classmethod
    def from_options(cls, options: AgentOptions) -> Self:
        return cls()

    @classmethod
    def describe(cls) -> dict[str, Any]:
        """What else decides the agent's behaviour, for `meta.json`."""
        return {}

    def screenshot_size(self, screen: tuple[int, int]) -> tuple[int, int]:
        """The size at which the agent looks at a screen. The run stores that same image, and draws no other."""
        return screen

    def start(self, briefing: Briefing) -> None:
        """Called before each episode."""

    def act(self, observation: Observation) -> Turn | Action | Mapping[str, Any]:
        raise NotImplementedError

    def stop(self) -> None:
        """Called after each episode, however it ended."""

    def recall(self, observation: Observation, reply: str) -> None:
        """Takes a turn of an earlier rollout into its history, before going on from there."""


class Stopped(Exception):
    """Raised by an agent that ran out of time or of its own rounds. The episode is judged as it stands."""


class Unsayable(Exception):
    """A model family's grammar has no way to write an action."""


class ChatAgent(Agent):
    """An agent that asks a model once for each turn. Trainers call the two halves themselves."""

    @classmethod
    def with_defaults(cls, options: AgentOptions) -> AgentOptions:
        """The part of `resolve` that needs no endpoint."""
        return options

    def request(self, observation: Observation) -> list[dict[str, Any]]:
        """The chat messages for this turn."""
        raise NotImplementedError

    def hear(self, reply: str, *, cut_off: bool = False) -> Turn:
        """Reads the model's reply to the latest request."""
        raise NotImplementedError

    def recite(self, actions: Sequence[Action], now: Callable[[], Observation]) -> Iterator[str]:
        """Replies that would take these actions. Each is asked for once those before it have been played."""
        raise Unsayable("the family has no writer for its grammar")

    def recall(self, observation: Observation, reply: str) -> None:
        self.request(observation)
        self.hear(reply)


class Scripted(Agent):
    """The one kind of agent that is handed the reference solution."""

    needs_simulator = True

    def learn(self, actions: Sequence[Action]) -> None:
        self._script = iter(actions)

    def act(self, observation: Observation) -> Action:
        return next(self._script, Complete())

    def recall(self, observation: Observation, reply: str) -> None:
        self.act(observation)


@cache
def _installed() -> EntryPoints:
    return entry_points(group=GROUP)


def agent_names() -> list[str]:
    """The names of the installed agents, and of those that plugins add."""
    return sorted({*_installed().names, *offered})


def agent_class(name: str) -> type[Agent]:
    """The agent with this name, or at `package.module:Class`."""
    if ":" in name:
        kind = _imported(name)
    elif name in agent_names():
        kind = offered.get(name) or _installed()[name].load()
    else:
        raise unknown("agent", name, agent_names())
    if not (isinstance(kind, type) and issubclass(kind, Agent)):
        raise InputError(f"the agent {name!r} is not a subclass of pytest_mobilegym.agent.Agent")
    return kind


def _imported(name: str) -> object:
    # Unlike `python -m`, a console script does not look for modules in the current folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"cannot import the agent {name!r}: {error}") from None
