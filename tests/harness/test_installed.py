"""What a user installs: our wheel, and a project of their own."""

import shutil
import subprocess
import sys
from pathlib import Path

from driving import read_rows

ROOT = Path(__file__).parents[2]
CTRL_C = """
import os, signal

signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background starts with it ignored.

def pytest_runtest_logreport(report):
    if "PYTEST_XDIST_WORKER" not in os.environ and report.when == "call":
        signal.raise_signal(signal.SIGINT)
"""


def mobilegym(*args):
    command = [sys.executable, "-c", "from pytest_mobilegym.cli import app; app()", *args]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_wheel_holds_every_file_of_the_packages(install):
    site = install(str(ROOT))
    for package in ("simulator/mobilegym", "pytest_mobilegym", "tasks/mobilegym_tasks", "agents/mobilegym_agents"):
        source = ROOT / package
        files = [file.relative_to(source.parent) for file in source.rglob("[!.]*.*") if file.suffix != ".pyc"]
        assert Path(source.name, "py.typed") in files
        assert [file for file in files if not (site / file).exists()] == []


def test_the_example_project_is_gated_evaluated_interrupted_resumed_and_compared(run, pytester, install, monkeypatch):
    shutil.copytree(ROOT / "examples/my_project", pytester.path, dirs_exist_ok=True)
    site = install(str(pytester.path))
    monkeypatch.setenv("PYTHONPATH", str(site))
    assert mobilegym("check", "pantry") == "pantry: no faults\n"
    run().assert_outcomes(passed=5)
    run("tests", "--agent=ticker").assert_outcomes(passed=1)

    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    pytester.makepyfile(ctrl_c=CTRL_C)
    stopped = run("--agent=ticker", "--split=mine", "--count=4", "-n4", "--run-dir=runs/ticker", "-p", "ctrl_c")
    stopped.stdout.fnmatch_lines(["to go on: pytest --resume-run *"])
    before = read_rows(pytester.path / "runs/ticker")
    assert 0 < len(before) < 8
    run("--resume-run", "runs/ticker").stdout.fnmatch_lines(["success rate 50.0% (4 of 8), errors 0*"])
    assert all(row in read_rows(pytester.path / "runs/ticker") for row in before)

    run("--agent=reference", "--split=mine", "--run-dir=runs/reference").assert_outcomes(passed=2)
    assert "pantry.AddItem sample 0: 0/4 -> 1/1" in mobilegym("compare", "runs/ticker", "runs/reference")
