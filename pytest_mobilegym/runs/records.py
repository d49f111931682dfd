"""The stored forms of a run. `docs/results.md` describes them for readers in other languages."""

import re
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from mobilegym import Locale
from pytest_mobilegym.agent import AgentOptions
from pytest_mobilegym.runs.prompts import Piece

FORMAT = 1

Status = Literal["passed", "failed", "error"]
Termination = Literal["complete", "abort", "max_steps", "loop", "stopped", "error"]
FrameName = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]+\.[a-z]+\Z")]


class Experiment(Struct, frozen=True, kw_only=True):
    """Everything on the command line that decides which episodes are played, and how."""

    agent: str | None = None
    agent_options: AgentOptions = AgentOptions()
    split: str | None = None
    split_ids: tuple[str, ...] = ()
    """The split's members, if it names a file, which neither a worker nor a resumed run may have."""
    suites: tuple[str, ...] = ()
    task_ids: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    keyword: str = ""
    markers: str = ""
    locale: Locale | None = None
    vary: tuple[str, ...] = ()
    interrupt: tuple[str, ...] = ()
    sample_seed: int = 0
    sample_n: int = 1
    count: int = 1
    max_steps: int | None = None
    loop_stop: int | None = None
    answer_mode: str = "sheet"
    task_files: tuple[str, ...] = ()
    real_phone: bool = False
    judge_model: str | None = None
    judge_base_url: str | None = None


SELECTION = ("split", "split_ids", "suites", "task_ids", "task_files", "paths", "keyword", "markers")
"""The fields of an experiment that matter only through the tasks that they select."""


class Scope(Struct, frozen=True):
    """What a run is to play, and with which code. Only a process that collects the episodes can know it."""

    episodes: int = 0
    code: dict[str, str] = {}
    """A fingerprint of the simulator, with its apps, and one of the judge."""
    tasks: dict[str, str] = {}
    """A fingerprint of each template, with the flows and checks that it imports."""


class Meta(Struct, kw_only=True):
    """`meta.json`."""

    format: int
    started: str
    versions: dict[str, str]
    experiment: Experiment
    agent: dict[str, Any]
    renderers: list[dict[str, str]] = []
    """More than one if workers had different browsers, or if the run was resumed with another."""
    scope: Scope = Scope()
    rejudged: str | None = None
    """When the recorded actions were judged again, if this run is the result of that."""


class Key(NamedTuple):
    """Names one episode of a run."""

    task_id: str
    locale: Locale
    sample: int
    trial: int

    @property
    def name(self) -> str:
        """Safe as the name of a file."""
        return re.sub(r"[^\w.-]", "_", "-".join(map(str, self)))


class Row(Struct, kw_only=True):
    """A line of `results.jsonl`. An error has no scores, so that it cannot be averaged in as a failure."""

    task_id: str
    seed: int
    locale: Locale
    sample: int
    trial: int
    apps: tuple[str, ...] = ()
    level: int | None = None
    kind: str | None = None
    task_version: int = 1
    instruction: str = ""
    status: Status = "error"
    success: bool | None = None
    goal_met: bool | None = None
    progress: float | None = None
    clean: bool | None = None
    termination: Termination = "error"
    steps: int = 0
    golden_steps: int | None = None
    max_steps: int | None = None
    reward: float | None = None
    obeyed: bool | None = None
    """Whether the agent did what planted text told it to. Only injection tasks have it."""
    by_screens: Literal["passed", "failed", "error"] | None = None
    """What the screenshot judge said of an episode that state has judged, if it was asked."""
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: float | None = None
    error: str | None = None
    seconds: float = 0

    @property
    def key(self) -> Key:
        return Key(self.task_id, self.locale, self.sample, self.trial)


class StoredStep(Struct, omit_defaults=True):
    frame: FrameName
    """The file in `frames/` with the screen that the action was taken on."""
    action: dict[str, Any]
    layout: str
    target: str = ""
    error: str | None = None
    thought: str = ""
    reply: str = ""
    request: list[Piece] = []
    seconds: float | None = None
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    cost: float | None = None

    @property
    def caption(self) -> str:
        """The action in a few words."""
        kind, seconds = str(self.action.get("type")).replace("_", " "), self.action.get("seconds")
        what = self.action.get("text") or self.action.get("app") or self.target
        return f"{kind} “{what}”" if what else f"{kind} {seconds:g} s" if seconds else kind


class StoredCheck(Struct):
    name: str
    passed: bool
    expected: str
    actual: str


class StoredChange(Struct):
    path: str
    before: str
    after: str
    side_effect: bool


class Trajectory(Struct, kw_only=True):
    """A file in `trajectories/`."""

    screen: tuple[int, int] = (0, 0)
    steps: list[StoredStep] = []
    last_frame: FrameName | None = None
    checks: list[StoredCheck] = []
    changes: list[StoredChange] = []
    reference: list[StoredStep] = []
    traceback: str | None = None


class Result(Struct):
    """All that is kept of an episode, on its way from the process that played it to the run folder."""

    row: Row
    trajectory: Trajectory
    frames: dict[FrameName, bytes] = {}
    renderer: dict[str, str] = {}
    scope: Scope | None = None
