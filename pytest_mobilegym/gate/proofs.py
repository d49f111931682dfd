"""The five proofs."""

from collections.abc import Callable

from msgspec.structs import asdict

from mobilegym import Phone, registry
from mobilegym.conditions import Conditions
from pytest_mobilegym import levels
from pytest_mobilegym.gate import detours
from pytest_mobilegym.gate.kinds import near_misses_of_kind
from pytest_mobilegym.gate.near_misses import Unproven, near_misses
from pytest_mobilegym.instance import Instance, instance_seed
from pytest_mobilegym.solver import Solver, Stuck
from pytest_mobilegym.solver.solver import Meddling

LEAST_NEAR_MISSES = 3
LONG_WAIT = 600


class GateFailure(Exception):
    """Says which proof broke and how."""

    def __init__(self, proof: str, detail: str, trail: list[Phone]) -> None:
        super().__init__(f"{proof}\n{detail}")
        self.proof = proof
        self.trail = trail
        """The phone at each step of the attempt that broke it."""


def prove(instance: Instance) -> list[str]:
    """Raises `GateFailure` unless every proof holds. Returns the names of the near misses tried."""
    _idle_fails(instance)
    _reference_passes(instance)
    tried = _near_misses_fail(instance)
    _detours_pass(instance)
    _repeats(instance)
    _declared_rightly(instance)
    return tried


def _must_pass(proof: str, instance: Instance, ui: Solver, play: Callable[[Solver], None]) -> None:
    try:
        play(ui)
    except Stuck as stuck:
        raise GateFailure(proof, f"the solver is stuck: {stuck}", ui.finger.trail) from stuck
    verdict = instance.check_goals(ui.finger.phone)
    if not verdict.passed:
        raise GateFailure(proof, verdict.explain(), ui.finger.trail)


def _reference_passes(instance: Instance) -> None:
    proof = "the reference solution must pass, cleanly and within budget"
    ui = Solver(instance.start.fork())
    _must_pass(proof, instance, ui, instance.solve)
    instance.reference = ui
    if len(instance.golden) > instance.budget:
        detail = f"expected: at most {instance.budget} steps\nactual:   {len(instance.golden)}"
        raise GateFailure(proof, detail, ui.finger.trail)
    verdict = instance.check_goals(ui.finger.phone)
    names = [check.name for check in verdict.checks]
    if len(set(names)) < len(names) or names != [c.name for c in instance.check_goals(instance.start).checks]:
        raise GateFailure(
            "checks must have distinct names, the same before and after", verdict.explain(), ui.finger.trail
        )


def _idle_fails(instance: Instance) -> None:
    ui = Solver(instance.start.fork())
    for wait in (0, LONG_WAIT):
        ui.wait(wait)
        verdict = instance.check_goals(ui.finger.phone)
        if verdict.goal_met or verdict.progress or not verdict.clean:
            detail = "the task starts solved, its judge always passes, or the world does the work"
            raise GateFailure(
                "doing nothing must fail, with no progress", f"{detail}\n{verdict.explain()}", ui.finger.trail
            )


def _near_misses_fail(instance: Instance) -> list[str]:
    proof, trail = "near misses must fail", instance.reference.finger.trail
    try:
        misses = [*near_misses(instance), *near_misses_of_kind(instance)]
    except Unproven as why:
        raise GateFailure(proof, str(why), trail) from None
    never_failed = {check.name for check in instance.check_goals(trail[-1]).checks}
    for miss in misses:
        verdict = instance.check_goals(miss.trail[-1])
        if verdict.passed:
            raise GateFailure(proof, f"this passed: {miss.name}\n{verdict.explain()}", miss.trail)
        never_failed -= {check.name for check in verdict.checks if not check.passed}
    names = [miss.name for miss in misses]
    if len(misses) < LEAST_NEAR_MISSES or not any(miss.on_screen for miss in misses):
        detail = f"expected: {LEAST_NEAR_MISSES} or more, one through the screen\nactual:   {names}"
        raise GateFailure(proof, detail, trail)
    if never_failed:
        raise GateFailure(proof, f"no near miss fails these checks: {sorted(never_failed)}\ntried: {names}", trail)
    return names


def _detours_pass(instance: Instance) -> None:
    def wander(ui: Solver) -> None:
        for app in instance.task.app_ids():
            detours.stroll(ui, app)
        ui.meddling = Meddling(before_touch=detours.glance_away)
        instance.solve(ui)
        ui.meddling = Meddling()
        for app in instance.task.app_ids():
            detours.stroll(ui, app)

    def dawdle(ui: Solver) -> None:
        halfway, waited = len(instance.reference.actions) // 2, False

        def wait_once(ui: Solver) -> None:
            nonlocal waited
            if not waited and len(ui.actions) >= halfway:
                waited = True
                ui.wait(LONG_WAIT)

        ui.meddling = Meddling(before_touch=wait_once)
        instance.solve(ui)
        ui.wait(LONG_WAIT)

    _must_pass("harmless detours must not fail the solution", instance, Solver(instance.start.fork()), wander)
    if not instance.task.deadline:
        _must_pass("a ten-minute wait must not fail the solution", instance, Solver(instance.start.fork()), dawdle)


def _repeats(instance: Instance) -> None:
    start = instance.start
    twin = Instance(type(instance.task), Phone(start.seed, start.locale, **asdict(start.conditions)))
    ends = twin.reference.finger.phone, instance.reference.finger.phone
    for what, same in (
        ("instruction", twin.instruction == instance.instruction),
        ("first state", _same(twin.start, start)),
        ("actions", twin.golden == instance.golden),
        ("last state", _same(*ends)),
    ):
        if not same:
            detail = f"a second run differs in its {what}: use only self.random and the phone's clock"
            raise GateFailure("the same seed must give the same states", detail, twin.reference.finger.trail)


def _same(one: Phone, other: Phone) -> bool:
    a, b = one.state, other.state
    return (a.os, a.session) == (b.os, b.session) and all(a.data(app) == b.data(app) for app in {*a.apps, *b.apps})


def _declared_rightly(instance: Instance) -> None:
    proof, task, trail = "the template must declare what is measured", instance.task, instance.reference.finger.trail
    used = {phone.state.session.frame.app for phone in trail} - {registry.LAUNCHER, registry.SYSTEM_UI, "answersheet"}
    if used != set(task.app_ids()) - {registry.LAUNCHER}:
        raise GateFailure(proof, f"expected: apps = {tuple(sorted(used))}\nactual:   {task.app_ids()}", trail)
    # Instances differ in length, so a template's level is that of the one that a default run uses.
    level, start = levels.level_of(instance.golden), instance.start
    if (start.seed, start.locale, start.conditions) == (
        instance_seed(0, task.id, 0),
        "zh",
        Conditions(),
    ) and level != task.level:
        steps = levels.effort(instance.golden)
        raise GateFailure(proof, f"expected: level = {level}, for {steps} steps\nactual:   level = {task.level}", trail)
