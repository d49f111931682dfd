import base64
import socket
import threading
from io import BytesIO

import pytest
from PIL import Image
from stand_in.layouts import Request
from stand_in.server import completion

from mobilegym import InputError, Phone
from pytest_mobilegym.agent import AgentOptions, Briefing, History, Prices, agent_class
from pytest_mobilegym.client import EndpointError

BACK = '{"action": "BACK"}'
BUSY = 503, {"error": {"message": "busy"}}


def turns(family, url, count=1, phone=None, **options):
    phone = phone or Phone(1, "en")
    agent = agent_class(family)(AgentOptions(model_base_url=url, model_name="m", prompt="builtin", **options))
    agent.start(Briefing("Say {history} \ud800", phone.locale, (1080, 2400), 0))
    return [agent.act(phone.observe()) for _ in range(count)]


def test_a_turn_holds_the_request_the_reasoning_the_tokens_and_the_cost(scripted):
    body = completion(BACK, reasoning_content='No {"action": "HOME"}.')
    url, requests = scripted((200, body | {"usage": {"prompt_tokens": 3000, "completion_tokens": 50}}))
    (turn,) = turns("generic", url, prices=Prices(2, 10), sampling={"top_p": None, "top_k": 20})
    assert (turn.actions[0].type, turn.thought, turn.reply) == ("back", 'No {"action": "HOME"}.', BACK)
    assert (turn.prompt_tokens, turn.completion_tokens, turn.cost) == (3000, 50, 0.0065)
    assert requests == [{"model": "m", "messages": turn.request, "temperature": 0.1, "max_tokens": 4096, "top_k": 20}]
    assert "The task: Say {history} \n" in Request.of(turn.request).texts[1]


@pytest.mark.parametrize("usage", [None, {}, {"prompt_tokens": 0, "completion_tokens": 0}])
def test_uncounted_tokens_are_unknown(scripted, usage):
    (turn,) = turns("generic", scripted((200, completion(BACK) | {"usage": usage}))[0], prices=Prices(2, 10))
    assert (turn.prompt_tokens, turn.completion_tokens, turn.cost) == (None, None, None)


@pytest.mark.parametrize(
    ("family", "body", "expected"),
    [
        ("generic", completion(None), "empty"),
        ("generic", completion("", reasoning='{"action": "COMPLETE"}'), "empty"),
        ("gelab", completion("action:CLICK\tpoint:463,2", "length"), "cut off"),
        ("uitars", completion("Thought: or else\nAction: finished()", "length"), "cut off"),
        ("gelab", completion("action:BACK\tsummary:again and again and", "length"), "back"),
        ("venus", completion("<action>PressBack()</action><conclusion>again and", "length"), "back"),
        ("generic", completion([{"type": "text", "text": BACK}]), "back"),
        (
            "mai_ui",
            completion(None, tool_calls=[{"function": {"name": "mobile_use", "arguments": '{"action": "wait"}'}}]),
            "wait",
        ),
    ],
)
def test_odd_replies(scripted, family, body, expected):
    (action,) = turns(family, scripted((200, body))[0])[0].actions
    assert expected in (action.text if action.type == "invalid" else action.type)


def test_a_busy_server_is_asked_again_and_then_is_an_error(scripted):
    url, requests = scripted(BUSY, BACK, BUSY)
    assert turns("generic", url)[0].actions[0].type == "back"
    with pytest.raises(EndpointError, match="503"):
        turns("generic", url, retries=1)
    assert len(requests) == 4


def test_a_silent_server_times_out(scripted):
    released = threading.Event()
    with pytest.raises(EndpointError, match="did not answer in time"):
        turns("generic", scripted(lambda: released.wait() and BACK)[0], timeout=0.05, retries=0)
    released.set()


@pytest.mark.parametrize(
    ("response", "message"),
    [
        ((401, {"error": {"message": "Incorrect key sk-secret-1234"}}), r"key \*\*\*.*check OPENAI_API_KEY"),
        ((404, {"error": {"message": "no model m"}}), "no model m.*check --model-name"),
        ((400, {"error": {"message": "top_k is unknown"}}), "top_k is unknown"),
        ((200, "<html>Welcome</html>"), "did not answer with a chat completion"),
        ((200, {"choices": []}), "did not answer with a chat completion"),
    ],
)
def test_what_would_fail_every_episode_fails_the_one_request_before_them(scripted, monkeypatch, response, message):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret-1234\n")
    url, requests = scripted(response)
    with pytest.raises(InputError, match=message):
        agent_class("generic").resolve(AgentOptions(model_base_url=url, model_name="m"))
    assert len(requests) == 1


def test_a_wrong_address_is_named(scripted):
    resolve = agent_class("uitars").resolve
    with pytest.raises(InputError, match="usually in /v1"):
        resolve(AgentOptions(model_base_url=scripted(BACK)[0].removesuffix("/v1")))
    with socket.socket() as reserved, pytest.raises(InputError, match=r"cannot reach.*refused"):
        reserved.bind(("127.0.0.1", 0))
        resolve(AgentOptions(model_base_url=f"http://127.0.0.1:{reserved.getsockname()[1]}/v1", retries=0))


def test_a_server_that_shrinks_images_is_noticed_where_taps_would_miss(scripted, caplog):
    url, _ = scripted((200, completion(BACK) | {"usage": {"prompt_tokens": 1600, "completion_tokens": 5}}))
    agent_class("generic").resolve(AgentOptions(model_base_url=url))
    agent_class("uitars").resolve(AgentOptions(model_base_url=url, max_pixels=1_003_520))
    assert "max_pixels" not in caplog.text
    agent_class("uitars").resolve(AgentOptions(model_base_url=url))
    assert "set max_pixels" in caplog.text


def test_history_and_image_size_can_be_set(scripted):
    url, _ = scripted("Action: click(start_box='(336,742)')")
    last = turns("uitars", url, 5, history=History(images=2, steps=3), max_pixels=1_003_520)[-1]
    request = Request.of(last.request)
    assert request.shape == "ut at at ui at ui"
    assert Image.open(BytesIO(base64.b64decode(request.images[0].partition(",")[2]))).size == (672, 1484)
    assert last.actions[0].point == (540, 1200)
    with pytest.raises(InputError, match="must be 1"):
        turns("venus", url, history=History(images=2))


def test_the_date_is_the_phones(scripted):
    phone = Phone(3, "zh")
    (turn,) = turns("autoglm", scripted("")[0], phone=phone)
    texts = Request.of(turn.request).texts
    assert f"{phone.now:%Y年%m月%d日} 星期{'一二三四五六日'[phone.now.weekday()]}" in texts[0]
    assert texts[1].endswith('{"current_app": "System Home"}')
