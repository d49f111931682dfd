"""What an episode earns."""

from typing import Literal

from msgspec import Struct

from mobilegym import InputError
from pytest_mobilegym.judge.verdict import Verdict
from pytest_mobilegym.runs.records import Termination

MODES = ("dense", "sparse")


class Reward(Struct, frozen=True, forbid_unknown_fields=True):
    """A clean success earns 1. Anything else earns 0 if `sparse`, and otherwise its progress times each factor that applies."""

    mode: Literal["dense", "sparse"] = "dense"
    side_effects: float = 0.8
    false_complete: float = 0.8
    """For saying that it is done when the goals are not met."""
    overrun: float = 0.5
    """For meeting the goals and not ending as the task should."""

    def __post_init__(self) -> None:
        if self.mode not in MODES:
            raise InputError(f"a reward is dense or sparse, not {self.mode!r}")
        if not all(0 <= factor < 1 for factor in (self.side_effects, self.false_complete, self.overrun)):
            raise InputError(
                "each factor of a reward is at least 0 and less than 1, so that a clean success ranks first"
            )

    def so_far(self, verdict: Verdict) -> float:
        """What a state is worth, before any ending."""
        return (self.mode == "dense") * verdict.progress * (1 if verdict.clean else self.side_effects)

    def at_end(self, verdict: Verdict, termination: Termination, wanted: Termination) -> float:
        if verdict.goal_met:
            earned = 1.0 if verdict and termination == wanted else self.so_far(verdict)
            return round(earned * (1 if termination == wanted else self.overrun), 6)
        return round(self.so_far(verdict) * (self.false_complete if termination == "complete" else 1), 6)
