"""One instance of a template: its parameters chosen and its phone prepared."""

from collections.abc import Mapping
from hashlib import sha256
from threading import Lock

from mobilegym import Locale, Phone, Text
from mobilegym.actions import Abort, Action, Answer, AskUser, Complete
from mobilegym.errors import unknown
from mobilegym.lazy import lazy
from mobilegym.text import localize
from pytest_mobilegym import levels
from pytest_mobilegym.judge import sheet, spoken
from pytest_mobilegym.judge.checks import Check
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.judge.verdict import Verdict
from pytest_mobilegym.kinds import AskUserTask
from pytest_mobilegym.solver import Solver
from pytest_mobilegym.task import Task
from pytest_mobilegym.wording import fill

ANSWER_MODES = ("sheet", "action")
_QUESTION = Text("还缺一些信息，能具体说说吗？", "Something is missing. Could you tell me more?")


def instance_seed(run_seed: int, task_id: str, sample: int) -> int:
    """Depends on nothing else, so adding a template or a worker changes no instance."""
    return int.from_bytes(sha256(f"{run_seed}:{task_id}:{sample}".encode()).digest()[:4]) >> 1


class Instance:
    """Sets `template` up on `phone`, which an agent can then be given. The phone's seed decides the parameters.

    Questions are answered in the AnswerSheet app, or with `answer_mode="action"` in the agent's own actions.
    """

    def __init__(self, template: type[Task], phone: Phone, *, answer_mode: str = "sheet") -> None:
        if answer_mode not in ANSWER_MODES:
            raise unknown("answer mode", answer_mode, ANSWER_MODES)
        self.phone, self.answer_mode = phone, answer_mode
        locale, origin = phone.locale, phone.state.origin
        self.task = task = template(origin.random(template.id), locale)
        task.setup(phone)
        answers = task.get_answer(phone)
        self.answers = sheet.set_questions(phone, answers) if answers and answer_mode == "sheet" else {}
        """The right answer for each question on the sheet."""
        self.parameters = {name: getattr(task, name) for name in sorted(template.parameters() | template.withheld())}
        if isinstance(task, AskUserTask):
            phone.state.session.user_knows = fill(task.reply, locale, self.parameters)
        self.instruction = fill(origin.random("wording").choice(template.wordings()), locale, self.parameters)
        self._spoken = spoken.Questions(answers, self.instruction, locale) if answers and not self.answers else None
        if answers:
            request = self._spoken.request if self._spoken else localize(sheet.REQUEST, locale)
            self.instruction = _sentence(self.instruction, locale) + request
        self.start = phone.fork()
        """The phone as the agent first finds it."""
        self._proving, self._proved = Lock(), False

    @classmethod
    def sample(
        cls,
        template: type[Task],
        index: int = 0,
        *,
        run_seed: int = 0,
        locale: Locale = "zh",
        answer_mode: str = "sheet",
    ) -> "Instance":
        """The instance that a run with `--sample-seed=run_seed` uses."""
        return cls(template, Phone(instance_seed(run_seed, template.id, index), locale), answer_mode=answer_mode)

    def check_goals(self, phone: Phone | None = None) -> Verdict:
        """Judges a phone, by default the instance's own, against the start."""
        outcome = Outcome(self.start.state, (phone or self.phone).state)
        return Verdict.of(self._checks(outcome), outcome.changes, self._true_at_start)

    def _checks(self, outcome: Outcome) -> list[Check]:
        checks = [*self.task.judge(outcome), *(sheet.mark(outcome, self.answers) if self.answers else ())]
        checks += self._spoken.mark(outcome) if self._spoken else ()
        if not checks:
            raise ValueError(f"{self.task.id} has no checks and no questions")
        return checks

    @lazy
    def _true_at_start(self) -> set[str]:
        return {check.name for check in self._checks(Outcome(self.start.state, self.start.state)) if check.passed}

    def blind(self, replacing: Mapping[str, object] | None = None) -> Task:
        """A copy of the task that knows only what the user says."""
        blind = object.__new__(type(self.task))
        vars(blind).update(self.parameters, **(replacing or {}), locale=self.task.locale)
        return blind

    def solve(self, ui: Solver, replacing: Mapping[str, object] | None = None) -> None:
        """Runs the reference solution."""
        if self.task.withheld():
            ui.finger.act(AskUser(self.task.t(_QUESTION)))
        self.blind(replacing).solve(ui)
        if self.task.final_action == "abort":
            ui.finger.step(Abort())

    @lazy
    def reference(self) -> Solver:
        """The reference solution, played on a fork of the start."""
        ui = (_Speaker if self._spoken else Solver)(self.start.fork())
        self.solve(ui)
        return ui

    def require_solvable(self) -> None:
        """Run before an episode, so that no agent is ever scored on an instance that is done or cannot be done."""
        with self._proving:  # A group's rollouts share an instance, and only the first need play the solution.
            if not self._proved:
                reference = self.check_goals(self.reference.finger.phone)
                if not reference or self.check_goals(self.start).goal_met:
                    raise RuntimeError(
                        f"the instance starts solved, or its reference solution fails:\n{reference.explain()}"
                    )
                self._proved = True

    @property
    def golden(self) -> list[Action]:
        """The reference solution's actions, with the one that ends the episode."""
        return self.reference.actions + [Complete()] * (self.task.final_action == "complete")

    @property
    def budget(self) -> int:
        """The default limit on steps. An instance that is longer than its template's level gets its own level's."""
        level = max(self.task.level, levels.level_of(self.golden))
        extra = levels.SHEET_ALLOWANCE * bool(self.answers) + self.reference.finger.interrupted * bool(
            self.start.conditions.interrupt
        )
        return levels.BUDGETS[level] + extra


class _Speaker(Solver):
    """A solver that answers with an action."""

    def answer(self, *answers: object) -> None:
        lists = (answer if isinstance(answer, list) else [answer] for answer in answers)
        entries = [[self.t(value) if isinstance(value, Text) else str(value) for value in values] for values in lists]
        self.finger.act(Answer(spoken.in_format(entries)))


def _sentence(text: str, locale: Locale) -> str:
    """`text`, ready for another sentence to follow."""
    stop, gap = ("。", "") if locale == "zh" else (".", " ")
    return text + ("" if text.endswith(tuple("。？！.?!")) else stop) + gap
