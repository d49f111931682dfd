"""The bundled agents, and what a new model family is written with."""

from mobilegym_agents.model import ModelAgent, parse_reply
from mobilegym_agents.reading import Reading, Unreadable
from pytest_mobilegym.client import message, plain_message

__all__ = ["ModelAgent", "Reading", "Unreadable", "message", "parse_reply", "plain_message"]
