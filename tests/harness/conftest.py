import shutil
import subprocess
import sys

import playing
import pytest


@pytest.fixture
def importable(pytester):
    """Lets a run in the empty project name the agents of `playing`."""
    shutil.copy(playing.__file__, pytester.path)


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    """A run with every kind of ending in it. Tests that change it take `copied`."""
    project = tmp_path_factory.mktemp("project")
    shutil.copy(playing.__file__, project)
    options = "--agent=playing:Fallible", "--task-id=clock.SwitchOffAlarm,clock.AddAlarm", "--count=6", "--loop-stop=2"
    command = [sys.executable, "-m", "pytest", *options, "--run-dir=played", "--junitxml=junit.xml"]
    done = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert "8 failed, 2 passed, 2 errors" in done.stdout, done.stdout + done.stderr
    return project / "played"


@pytest.fixture(scope="session")
def install(tmp_path_factory, pytestconfig):
    """Installs packages, without their dependencies, in a new folder, and returns it for `PYTHONPATH`."""

    def install(*packages):
        folder = tmp_path_factory.mktemp("site-packages")
        command = [sys.executable, "-m", "uv", "pip", "install", "-q", "--no-deps", f"--target={folder}", *packages]
        subprocess.run(command, cwd=pytestconfig.rootpath, check=True)
        return folder

    return install


@pytest.fixture
def copied(played, tmp_path):
    return shutil.copytree(played, tmp_path / "copied")
