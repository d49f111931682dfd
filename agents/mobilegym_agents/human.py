"""A person, who plays each episode in a browser."""

import atexit
import os
import sys
from functools import cache
from typing import Self

from mobilegym import Action, InputError, Observation
from mobilegym.phone import fork_of
from pytest_mobilegym.agent import Agent, AgentOptions, Briefing
from pytest_mobilegym.server.desk import Desk


@cache
def desk() -> Desk:
    """The run's one page, which goes from episode to episode."""
    opened = Desk()
    atexit.register(opened.server.close)
    print(f"\nOpen {opened.server.page_url} to play the episodes.\n", file=sys.stderr, flush=True)
    return opened


class Human(Agent):
    """Sees what a model sees, and acts through the same actions."""

    needs_simulator = True

    @classmethod
    def resolve(cls, options: AgentOptions) -> AgentOptions:
        options = super().resolve(options)
        desk()  # Once an episode has begun, pytest captures whatever is printed.
        return options

    @classmethod
    def from_options(cls, options: AgentOptions) -> Self:
        # A run started from a worker's test inherits the variable, but has opened a desk of its own.
        if "PYTEST_XDIST_WORKER" in os.environ and not desk.cache_info().currsize:
            raise InputError("a person plays one episode at a time, so --agent=human cannot run with -n")
        return cls()

    def start(self, briefing: Briefing) -> None:
        self._sitting = desk().offer(briefing)
        self._sitting.accepted.wait()

    def act(self, observation: Observation) -> Action:
        if not self._sitting.hand:
            self._sitting.show(fork_of(observation))
        return self._sitting.next_action()
