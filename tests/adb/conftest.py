import os
import shutil
import subprocess

import pytest

from mobilegym import Phone
from pytest_mobilegym.adb.server import private_server
from pytest_mobilegym.adb.services import listen
from pytest_mobilegym.server.hand import Hand


@pytest.fixture(autouse=True)
def needs_adb():
    if not shutil.which("adb"):
        pytest.skip("adb is not installed")


class Device:
    """A simulated phone behind the real adb, with a server of its own."""

    def __init__(self, phone):
        self.phone, self.taken = phone, []
        self.hand = Hand(phone, self._step, gather=True)

    def _step(self, action):
        self.taken.append(action)
        return self.phone.step(action)

    def adb(self, *words):
        return subprocess.run(
            ["adb", *map(str, words)], env=os.environ | self.variables, capture_output=True, timeout=60
        )

    def __call__(self, line):
        done = self.adb("shell", line)
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()


@pytest.fixture
def device():
    device = Device(Phone(3, "en"))
    with listen(device.hand) as listener, private_server(listener.serial) as device.variables:
        device.serial = listener.serial
        yield device
