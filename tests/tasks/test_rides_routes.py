"""Routes through DiDi that the reference solutions do not take."""

import pytest

from mobilegym.apps.rides.state import Rides
from mobilegym_tasks.rides import booking, flows
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.solver import Solver


def hailing():
    instance = Instance.sample(booking.HailFromHome, 0, locale="en")
    return instance, instance.task, Solver(instance.phone)


@pytest.mark.parametrize("undone", [True, False])
def test_a_second_order_passes_only_if_the_first_is_cancelled(undone):
    instance, task, ui = hailing()
    task.solve(ui)
    if undone:
        flows.cancel(ui, "mistake")
    ui.back()
    task.solve(ui)
    assert bool(instance.check_goals()) == undone


def test_the_default_pickup_is_not_home():
    instance, task, ui = hailing()
    flows.start(ui, "end")
    flows.search(ui, task.goal.name)
    flows.order(ui, task.car.name)
    assert not instance.check_goals()


def test_the_driver_waits_and_the_fare_falls_due_after_the_ride():
    instance, task, ui = hailing()
    task.solve(ui)
    ui.wait(600)
    assert instance.check_goals()
    ui.tap("board")
    for _ in range(list(instance.phone[Rides].trips)[-1].minutes):
        ui.wait(60)
    assert ui.read("status") == "Unpaid"


def test_a_cancelled_mistake_does_not_spoil_a_round_trip():
    instance = Instance.sample(booking.ScheduleThereAndBack, 0, locale="en")
    task, ui = instance.task, Solver(instance.phone)
    flows.plan(ui, task.goal.name)
    flows.order(ui, task.car.name)
    flows.cancel(ui, "mistake")
    ui.back()
    task.solve(ui)
    assert instance.check_goals()
