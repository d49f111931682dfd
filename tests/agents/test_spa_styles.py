import json
import re

import pytest
from stand_in.server import completion, endpoint

from mobilegym.actions import Abort, Complete, Home, Invalid, LongPress, Recents, Swipe, Tap, Type
from mobilegym_agents import parse_reply
from pytest_mobilegym import catalogue
from pytest_mobilegym.agent import AgentOptions, agent_class
from pytest_mobilegym.episode import play
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.screens import target_of


def decision(kind, touch="[-1.0, -1.0]", lift="[-1.0, -1.0]", text=""):
    fields = f'"action_type": "{kind}", "touch_point": "{touch}", "lift_point": "{lift}", "typed_text": "{text}"'
    return f"Action Plan: [{kind}] ; Action Decision: {fields}"


@pytest.mark.parametrize(
    ("family", "reply", "action"),
    [
        ("autoui", decision("DUAL_POINT", "[0.25, 0.5]", "[0.26, 0.5]"), Tap((540, 600))),
        ("digirl", decision("DUAL_POINT", "[0.8, 0.5]", "[0.2, 0.5]"), Swipe((540, 1920), (540, 480))),
        ("digirl", decision("TYPE", text="tea, please"), Type("tea, please")),
        ("autoui", decision("STATUS_TASK_IMPOSSIBLE"), Abort()),
        ("autoui", decision("DUAL_POINT"), Invalid("'[-1.0, -1.0]' is not a point")),
        ("cogagent", "Plan: open it.\nGrounded Operation:tap [[500,250]]", Tap((540, 600))),
        ("cogagent", 'Grounded Operation:type text "task complete"', Type("task complete")),
        ("cogagent", "Grounded Operation: swipe up", Swipe((540, 1200), (540, 480))),
        ("cogagent", "Grounded Operation:task complete", Complete()),
        ("odyssey", "LONG_PRESS: (500, 250)", LongPress((540, 600))),
        ("odyssey", "SCROLL: LEFT", Swipe((864, 1200), (216, 1200))),
        ("odyssey", "TYPE: 7:30 COMPLETE", Type("7:30 COMPLETE")),
        ("odyssey", "PRESS_RECENT", Recents()),
        ("m3a", 'Reason: more.\nAction: {"action_type": "scroll", "direction": "down"}', Swipe((540, 1200), (540, 0))),
        ("t3a", 'Reason: no.\nAction: {"action_type": "status", "goal_status": "infeasible"}', Abort()),
        ("t3a", 'Action: {"action_type": "click", "index": -1}', Invalid("there is no element -1")),
        ("seeact", "ELEMENT: None\nACTION: SWIPE\nVALUE: up", Swipe((540, 1200), (540, 0))),
        ("seeact", "**ELEMENT:** None\n**ACTION:** NAVIGATE HOME\n**VALUE:** None", Home()),
        ("autodroid", '{"Finished": "Yes", "id": -1}', Complete()),
    ],
)
def test_a_reply_is_read_as_its_authors_read_it(family, reply, action):
    assert parse_reply(family, reply) == [action]


def indexed(prompt, text):
    found = re.search(rf'"index": (\d+), "role": "\w+", "text": "{text}', prompt)
    action = (
        {"action_type": "click", "index": int(found[1])}
        if text
        else {"action_type": "status", "goal_status": "complete"}
    )
    return f"Reason: next.\nAction: {json.dumps(action)}"


def lettered(prompt, text):
    letter = re.search(rf"^([A-Z]+)\. \w+ '{text}", prompt, re.MULTILINE)[1]
    return f"ELEMENT: {letter}\nACTION: {'CLICK' if text else 'TERMINATE'}\nVALUE: None"


def tagged(prompt, text):
    return json.dumps({"id": re.search(rf"id=(\d+)[^>]*>{text}", prompt)[1] if text else -1, "action": "tap"})


@pytest.mark.parametrize(
    ("family", "choose", "images"),
    [
        ("m3a", indexed, [2] * 11),
        ("t3a", indexed, [0] * 11),
        ("seeact", lettered, [1] * 12),
        ("autodroid", tagged, [0] * 6),
    ],
)
def test_a_family_that_names_elements_does_a_task(start_server, family, choose, images):
    instance = Instance.sample(catalogue.templates()["weather.SetWindUnit"], locale="en")
    steps = zip(instance.reference.finger.trail[1:], instance.golden[1:-1], strict=False)
    texts = ["Weather", *(re.escape(target_of(action, phone.observe())) for phone, action in steps), ""]
    requests = []

    def answer(body):
        parts = [part for m in body["messages"] if m["role"] == "user" for part in m["content"]]
        requests.append(parts)
        prompt = [part["text"] for part in parts if "text" in part][-1]
        aside = "for your later self" in prompt or "Look at the screenshot" in prompt
        usage = {"usage": {"prompt_tokens": 10, "completion_tokens": 1}}
        return 200, completion("All well." if aside else choose(prompt, texts.pop(0))) | usage

    options = AgentOptions(model_name="m", model_base_url=start_server(endpoint(answer)), max_pixels=200_000)
    episode = play(instance, agent_class(family).from_options(options))
    episode.check_goals()
    assert [sum("image_url" in part for part in parts) for parts in requests] == images
    assert sum(step.decision.prompt_tokens for step in episode.steps) == 10 * len(images)
    assert ("All well." in requests[-1][0]["text"]) == (family in ("m3a", "t3a"))
