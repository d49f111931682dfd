"""Each family plays real tasks against a stand-in that checks its requests and answers in its grammar."""

import pytest
from stand_in.layouts import LAYOUTS
from stand_in.server import serve

from mobilegym_agents.grammars import FAMILIES
from pytest_mobilegym import catalogue
from pytest_mobilegym.agent import AgentOptions, agent_class
from pytest_mobilegym.episode import play
from pytest_mobilegym.instance import Instance

TASKS = {"wechat.SendMessage": "zh", "clock.CountAlarms": "en"}


def solve(start_server, family, answer_mode, tasks, **options):
    url = start_server(serve(family, answer_mode=answer_mode, task_ids=tasks))
    kind = agent_class(family)
    agent = kind.from_options(kind.resolve(AgentOptions(model_base_url=url, prompt="builtin", **options)))
    used = set()
    for task_id, locale in tasks.items():
        episode = play(Instance.sample(catalogue.templates()[task_id], locale=locale, answer_mode=answer_mode), agent)
        episode.check_goals()
        used |= {step.action.type for step in episode.steps}
    return used


def test_every_family_that_points_has_a_stand_in():
    assert set(FAMILIES) == set(LAYOUTS)


@pytest.mark.parametrize("family", LAYOUTS)
def test_a_family_taps_scrolls_types_and_answers(start_server, family):
    used = solve(start_server, family, "action", TASKS)
    assert {"open_app", "tap", "type"} <= used
    assert used & {"swipe", "drag"}


@pytest.mark.parametrize("family", ["uitars", "gui_owl_v1", "gelab"])
def test_taps_land_on_a_shrunk_screenshot_and_the_sheet_is_filled(start_server, family):
    assert "type" in solve(start_server, family, "sheet", {"wechat.ReadMyWxid": "zh"}, max_pixels=400_000)
