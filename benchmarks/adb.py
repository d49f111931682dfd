"""A step through the real adb client, against the same step in process."""

import os
import shutil
import subprocess

from workload import Timings, fresh, show, templates

from mobilegym import actions, render
from pytest_mobilegym.adb.server import private_server
from pytest_mobilegym.adb.services import listen
from pytest_mobilegym.server.hand import Hand


def main() -> None:
    if not shutil.which("adb"):
        print("adb is not installed")
        return
    timed = Timings()
    for instance in map(fresh, templates(6)):
        phone = instance.phone
        with listen(Hand(phone, phone.step, gather=True)) as device, private_server(device.serial) as variables:
            for action in instance.reference.actions:
                if not isinstance(action, actions.Tap):
                    phone.step(action)
                    continue
                render.current().forget()
                with timed("direct"):
                    _ = phone.fork().step(action).screenshot
                render.current().forget()
                with timed("adb"):
                    for command in (
                        ["shell", "input", "tap", *map(str, action.point)],
                        ["exec-out", "screencap", "-p"],
                    ):
                        subprocess.run(["adb", *command], env=os.environ | variables, capture_output=True, check=True)
    show(
        "input tap, then screencap -p",
        timed.ms("adb"),
        "ms",
        f"{timed.ms('adb') / timed.ms('direct'):.2f} x in process",
    )
