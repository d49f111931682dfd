"""What giving up scores."""

from mobilegym import Action, Observation
from mobilegym.actions import Abort
from pytest_mobilegym.agent import Agent


class Quitter(Agent):
    """Aborts at once."""

    def act(self, observation: Observation) -> Action:
        return Abort()
