import subprocess
import sys

import pytest
from playing import mobilegym
from stand_in.server import MODEL, completion, endpoint

from pytest_mobilegym import client


@pytest.fixture(autouse=True)
def no_key(monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)


def doctor_alone():
    """In a process that has no browser yet."""
    command = [sys.executable, "-c", "from pytest_mobilegym.cli import app; app()", "doctor"]
    return subprocess.run(command, capture_output=True, text=True)


def test_it_draws_a_screen_and_contacts_nothing_unasked(monkeypatch):
    monkeypatch.setattr(client, "_connect", lambda *_: pytest.fail("it made a client"))
    result = mobilegym("doctor")
    assert result.exit_code == 0
    browser, fonts, model = result.stdout.splitlines()
    assert browser.startswith("ok: Chromium")
    assert fonts.startswith("ok: the fonts")
    assert model.startswith("skipped: the endpoint")


@pytest.mark.parametrize(
    ("response", "code", "said"),
    [
        ((200, completion("Hello")), 0, f"ok: {MODEL} at http://127.0.0.1"),
        ((401, {"error": "no key"}), 1, "check OPENAI_API_KEY"),
        ((200, {"hello": 1}), 1, "check --model-base-url"),
    ],
)
def test_it_asks_the_named_endpoint(start_server, response, code, said):
    result = mobilegym("doctor", "--model-base-url", start_server(endpoint(lambda _: response)))
    assert (result.exit_code, said in result.output) == (code, True)


@pytest.mark.parametrize(("browser", "advice"), [("nowhere", "correct or unset"), ("false", "playwright install")])
def test_it_says_how_to_mend_the_browser(monkeypatch, browser, advice):
    monkeypatch.setenv("MOBILEGYM_BROWSER", browser)
    result = doctor_alone()
    assert (result.returncode, advice in result.stderr, "skipped: the fonts" in result.stdout) == (1, True, True)


@pytest.mark.skipif(sys.platform != "linux", reason="it hides the fonts through fontconfig")
def test_it_says_how_to_mend_the_fonts(monkeypatch, tmp_path):
    hidden = "<selectfont><rejectfont><glob>*Emoji*</glob></rejectfont></selectfont>"
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><include>/etc/fonts/fonts.conf</include>{hidden}</fontconfig>")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    result = doctor_alone()
    assert (result.returncode, result.stdout.splitlines()[0]) == (1, "ok: Chromium starts")
    assert "Noto Color Emoji" in result.stderr and "apt install" in result.stderr
