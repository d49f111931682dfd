"""An agent that needs no model."""

from mobilegym import Observation, actions
from pytest_mobilegym.agent import Agent, Briefing, Turn


class Ticker(Agent):
    """Ticks off the item that the instruction names. It cannot add one, so it passes half of the tasks."""

    def start(self, briefing: Briefing) -> None:
        self.instruction = briefing.instruction

    def act(self, observation: Observation) -> Turn:
        if observation.app != "pantry":
            return Turn([actions.OpenApp("pantry")])
        for element in observation.elements:
            if element.checked is False and element.text in self.instruction:
                return Turn([actions.Tap(element.center)], thought=f"{element.text} is not ticked yet.")
        return Turn([actions.Complete()])
