import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from driving import read_rows
from playwright.sync_api import expect
from serving import Client, send_by_hand

from mobilegym_agents import human
from pytest_mobilegym import catalogue
from pytest_mobilegym.episode import play
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.server.desk import Desk


def sample(task, index=0, **options):
    return Instance.sample(catalogue.templates()[task], index, locale="en", **options)


@pytest.fixture
def sit(page, monkeypatch):
    """Opens the page, and gives a way to start an episode behind it."""
    desk, sittings = Desk(), []
    offer = desk.offer
    monkeypatch.setattr(desk, "offer", lambda briefing: sittings.append(offer(briefing)) or sittings[-1])
    monkeypatch.setattr(human, "desk", lambda: desk)
    with desk.server, ThreadPoolExecutor(1) as pool:
        page.goto(desk.server.page_url)
        yield lambda instance, **options: pool.submit(play, instance, human.Human(), **options)
        for sitting in sittings:
            sitting.accepted.set()
            sitting.fail(RuntimeError("the test is over"))


def begin(page, instance):
    expect(page.locator("#instruction")).to_have_text(instance.instruction)
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_test_id("status-time")).to_be_visible()


def test_a_person_is_judged_and_recorded_like_any_agent(page, tmp_path):
    options = ["--agent=human", "--task-id=wechat.SendMessage", "--sample-n=2", "--phone-locale=en", "--run-dir=out"]
    command = [sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", *options]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as run:
        try:
            page.goto(next(found[0] for line in run.stderr if (found := re.search(r"http://\S+", line))))
            first, second = sample("wechat.SendMessage"), sample("wechat.SendMessage", 1)
            begin(page, first)
            send_by_hand(page, first)
            page.get_by_role("button", name="Done").dblclick()
            begin(page, second)
            page.get_by_role("button", name="Give up").click()
            expect(page.get_by_role("status")).to_contain_text("The run has ended")
            assert run.wait(60) == 1
        finally:
            run.kill()
    rows = read_rows(tmp_path / "out")
    assert [(row["status"], row["termination"]) for row in rows] == [("passed", "complete"), ("failed", "abort")]
    steps = json.loads(min((tmp_path / "out/trajectories").iterdir()).read_text(encoding="utf-8"))["steps"]
    typed = [step["action"]["text"] for step in steps if step["action"]["type"] == "type"]
    assert typed == [first.task.friend.name, first.task.text]
    assert [step["action"]["type"] for step in steps[-7:]] == ["tap", "type", "tap", "tap", "type", "tap", "complete"]


def test_the_page_has_no_way_to_the_state_or_the_judge(page, sit):
    instance = sample("clock.CountAlarms")
    sit(instance)
    begin(page, instance)
    assert page.evaluate("[typeof __SIM__, typeof __OS__, typeof __SIM_INPUT__]") == ["undefined"] * 3
    assert page.locator("#checks, #changes, #setup").count() == 0
    api = Client(page.url)
    for path in ("/tasks", "/phones", "/phones/main/judge", "/episode/judge", "/episode/panel", "/episode/snapshot"):
        assert api.refusal("GET", path).startswith("404")
    view = api("GET", "/episode/view")
    assert set(view) == {
        "phase",
        "episode",
        "instruction",
        "user_reply",
        "locale",
        "after_cut_off",
        "steps",
        "digest",
        "screen",
    }


def test_a_reply_is_the_answer_when_the_task_asks_for_one(page, sit):
    instance = sample("clock.CountAlarms", answer_mode="action")
    answer = next(action.text for action in instance.golden if action.type == "answer")
    episode = sit(instance)
    begin(page, instance)
    page.get_by_text("Your reply").click()
    page.get_by_label("Your reply").fill(answer)
    page.get_by_role("button", name="Done").click()
    assert episode.result(60).success


def test_a_person_can_ask_the_user(page, sit):
    instance = sample("clock.AddAlarmAtUnsaidTime")
    sit(instance)
    begin(page, instance)
    page.get_by_role("button", name="Ask the user").click()
    expect(page.locator("#user-reply")).to_contain_text(f"{instance.task.at:%H:%M}")


def test_input_meant_for_one_episode_never_reaches_the_next(page, sit):
    first, second = sample("clock.AddAlarm"), sample("clock.AddAlarm", 1)
    cut_off, following = sit(first, max_steps=1), sit(second)
    begin(page, first)
    page.get_by_role("button", name="Wait 10 s").click()
    assert cut_off.result(60).termination == "max_steps"
    expect(page.get_by_text("it ran out of steps")).to_be_visible()
    begin(page, second)
    Client(page.url)("POST", "/episode/view?episode=1", {"inputs": [{"input": "action", "action": {"type": "back"}}]})
    page.get_by_role("button", name="Give up").click()
    assert [step.action.type for step in following.result(60).steps] == ["abort"]


def test_a_fault_of_ours_is_an_error_and_not_the_persons_failure(page, sit, monkeypatch):
    instance = sample("clock.AddAlarm")
    episode = sit(instance)
    begin(page, instance)
    monkeypatch.setattr("mobilegym.system.touch.back", lambda _: 1 / 0)
    page.keyboard.press("Escape")
    assert (episode.result(60).status, "ZeroDivisionError" in episode.result().error) == ("error", True)


def test_workers_are_refused(run):
    result = run("--agent=human", "--task-id=clock.AddAlarm", "-n1", "--run-dir=out")
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*cannot run with -n*"])
