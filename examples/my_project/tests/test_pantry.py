"""Plain tests. The `agent` fixture is the one that `--agent` names, or else the reference agent."""

from mobilegym import Phone
from my_apps.pantry import Pantry
from my_tasks.pantry.ticking import TickOff
from pytest_mobilegym.agent import Agent
from pytest_mobilegym.episode import play
from pytest_mobilegym.instance import Instance


def test_ticking_off_needs_no_network(phone: Phone, agent: Agent) -> None:
    phone.inject({"os": {"wifi": False, "mobile_data": False}})
    play(Instance(TickOff, phone), agent).check_goals()
    assert sum(item.bought for item in phone[Pantry].items) == 1
