"""The plugin in other people's projects, and beside other plugins."""

import json
from xml.etree import ElementTree

import pytest
from driving import BROWSER, read_rows

OWN_OPTION = "def pytest_addoption(parser): parser.addoption('--suite', default='all')"
SECOND_TRY = """
from pathlib import Path
from mobilegym.actions import Complete
from pytest_mobilegym.agent import Scripted

class SecondTry(Scripted):
    '''Its first try at an episode fails in one trial and raises in the next. Any later try passes.'''

    def start(self, briefing):
        tries = Path(f"{briefing.seed}.tries")
        self.first, self.raises = not tries.exists(), briefing.seed % 2
        with tries.open("a") as file:
            file.write("x")

    def act(self, observation):
        assert not (self.first and self.raises)
        return Complete() if self.first else super().act(observation)
"""


@pytest.fixture(scope="module")
def neighbours(install):
    return install("--group=neighbours")


@pytest.fixture
def beside(run, neighbours, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(neighbours))
    return run


def test_a_rerun_plays_errors_again_and_never_a_failure(beside, pytester):
    pytester.makepyfile(second=SECOND_TRY)
    tasks = "--task-id=clock.SwitchOffAlarm,clock.DeleteAlarm"
    reports = "--html=r.html", "--junitxml=j.xml", "--run-dir=out"
    result = beside("--agent=second:SecondTry", tasks, "--count=2", "--reruns=2", "-n2", *reports)
    result.stdout.fnmatch_lines(["Using --randomly-seed=*", "success rate 50.0% (2 of 4), errors 0*"])
    assert (result.ret, result.parseoutcomes()) == (1, {"failed": 2, "passed": 2, "rerun": 2})
    assert sorted(file.read_text() for file in pytester.path.glob("*.tries")) == ["x", "x", "xx", "xx"]
    statuses = ["failed", "failed", "passed", "passed"]
    assert sorted(row["status"] for row in read_rows(pytester.path / "out")) == statuses
    assert json.loads((pytester.path / "out/summary.json").read_text())["success_rate"] == 0.5
    properties = ElementTree.parse(pytester.path / "j.xml").findall(".//property[@name='status']")
    assert sorted(found.get("value") for found in properties if found.get("value") != "error") == statuses
    page = (pytester.path / "r.html").read_text(encoding="utf-8")
    assert "2 Failed" in page and "2 Passed" in page


def test_a_shuffled_run_resumes_in_another_order(beside, pytester):
    beside("--agent=idle", "--task-id=clock.AddAlarm,clock.DeleteAlarm", "--count=2", "-x", "--run-dir=out")
    beside("--resume-run=out", "--randomly-seed=2").assert_outcomes(failed=3, deselected=1)
    assert len({(row["task_id"], row["trial"]) for row in read_rows(pytester.path / "out")}) == 4


def test_the_phone_works_in_an_async_test(beside, pytester):
    pytester.makepyfile(
        """
        async def test_async(phone):
            assert (await phone.astep({"type": "open_app", "app": "clock"})).screenshot
        """
    )
    beside("--asyncio-mode=auto").assert_outcomes(passed=1)


def test_a_project_keeps_its_own_option_and_ours_gets_a_longer_name(run, pytester):
    pytester.makeconftest(OWN_OPTION)
    pytester.makepyfile("def test_own(pytestconfig): assert pytestconfig.getoption('--suite') == 'api'")
    run("--suite", "api").assert_outcomes(passed=1)
    listed = run("--suite=api", "--mobilegym-suite", "compass", "--phone-locale=en", "--collect-only", "-q").outlines
    assert listed[0].startswith("mobilegym_tasks/compass/") and listed[0].endswith("gate[en-0]")
    run("--help").stdout.fnmatch_lines(["  --agent=NAME*", "  --mobilegym-suite=*"])


def test_a_conftest_that_is_found_late_keeps_its_option_too(run, pytester):
    pytester.makepyfile(**{"a/b/conftest": OWN_OPTION, "a/b/test_own": "def test_own(): pass"})
    run().assert_outcomes(passed=1)


def test_an_options_value_is_not_searched_for_a_conftest(run, pytester):
    pytester.makepyfile(**{"theirs/conftest": "raise SystemExit('it was run')"})
    assert "not a run folder" in run("--resume-run", "theirs").stderr.str()


def test_test_results_is_left_alone_unless_a_test_uses_playwright(run, pytester):
    kept = pytester.mkdir("test-results") / "earlier.xml"
    kept.touch()
    pytester.makepyfile(test_plain="def test_plain(): pass")
    run().assert_outcomes(passed=1)
    assert kept.exists()
    pytester.makepyfile(
        test_page=f"""
        import sys, pytest

        @pytest.fixture(scope="session")
        def browser_type_launch_args(browser_type_launch_args):
            return browser_type_launch_args | {{"executable_path": {BROWSER!r}}}

        def test_page(page):
            page.set_content("<button onclick='this.remove()'>x</button>")
            page.click("button")
            assert page.evaluate("navigator.maxTouchPoints") and "mobilegym" not in sys.modules
        """
    )
    ours, without = (
        [line for line in run("-v", "--count=2", "--device=Pixel 5", *more).outlines if "::" in line]
        for more in ((), ("-p", "no:mobilegym"))
    )
    assert ours == without
    assert sum("PASSED" in line for line in ours) == 4
    assert not kept.exists()
