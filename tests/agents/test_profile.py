from pathlib import Path

import pytest

from mobilegym import InputError
from pytest_mobilegym.agent import AgentOptions, History, Prices, agent_class
from pytest_mobilegym.profile import choose_agent

SAMPLE = Path(__file__).parents[2] / "examples/profile.yaml"


def read(tmp_path, content):
    (tmp_path / "p.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return choose_agent(Path("/elsewhere"), profile=str(tmp_path / "p.yaml"))[1]


def test_the_sample_is_read_and_the_command_line_wins():
    name, stated = choose_agent(SAMPLE.parent, profile=SAMPLE.name, agent=None, prompt="builtin", model_name="mine")
    options = agent_class(name)(AgentOptions(**stated)).options
    assert (name, options.model_name, options.max_pixels) == ("qwen3_vl", "mine", 1_280_000)
    assert (options.history, options.prices) == (History(1, 30), Prices(0.5, 2))
    assert options.sampling == {
        "max_tokens": 4096,
        "temperature": 0.7,
        "top_p": 0.8,
        "top_k": 20,
        "presence_penalty": 1.5,
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_profile_as_people_save_it(tmp_path, encoding):
    text = "prompt: 我的.txt\r\nsampling: {temperature: '1e-1', top_p: null}\r\nextra_body: {enable_thinking: false}\r\nhistory:\r\n"
    assert read(tmp_path, text.encode(encoding)) == {
        "prompt": str(tmp_path / "我的.txt"),
        "prompt_texts": {},
        "sampling": {"temperature": 0.1, "top_p": None, "enable_thinking": False},
    }


def test_text_stays_text_where_yaml_would_retype_it(tmp_path):
    text = "model_name: 1.50\nsampling: {stop: [no, 7:30]}\nextra_body: {at: 7:30, think: no, seed: 010, k: 2}"
    assert read(tmp_path, text) == {
        "model_name": "1.50",
        "sampling": {"stop": ["no", "7:30"], "at": "7:30", "think": False, "seed": "010", "k": 2},
    }


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("model-name: m", "the nearest is 'model_name'"),
        ("sampling: {temprature: 0}", "unknown field `temprature`"),
        ("sampling:\n  temperature: 0,7", r"\$.sampling.temperature"),
        ("sampling: {top_p: 80}", "<= 1"),
        ("prices: {input: $2, output: 3}", r"\$.prices.input"),
        ("timeout: 1\ntimeout: 2", "timeout is given twice"),
        ("timeout: 60s", r"\$.timeout"),
        ("max_pixels: 1080", ">= 100000"),
        ("api_key: sk-secret", "set OPENAI_API_KEY"),
        ("extra_body: {api_key: sk-secret}", "set OPENAI_API_KEY"),
        ("agent: x\n\tapi_key: sk-secret", "line 2"),
        ("extra_body: {stream: true}", "cannot set stream"),
        ("extra_body: {a: &x [1], b: *x}", "alias"),
        ("agent：generic", "expected lines such as"),
        ("agent: !!python/name:os.getcwd ''", "line 1"),
        ("", "it is empty"),
        ("# 注释".encode("gbk"), "save it as UTF-8"),
    ],
)
def test_a_bad_profile_names_the_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message) as raised:
        read(tmp_path, content)
    assert "sk-secret" not in str(raised.value)
