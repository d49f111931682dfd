"""Routes through Trip.com that the reference solutions do not take."""

from datetime import timedelta

import pytest

from mobilegym.apps.alipay.state import Alipay
from mobilegym.apps.hotels.state import Hotels
from mobilegym_tasks.alipay import flows as alipay
from mobilegym_tasks.hotels import booking, flows
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.solver import Solver


def at_the_hotel():
    instance = Instance.sample(booking.BookRoomToPayAtHotel, 0, locale="en")
    task, ui = instance.task, Solver(instance.phone)
    flows.open_hotel(ui, task.hotel.name, task.day.value, task.nights)
    return instance, task, ui


@pytest.mark.parametrize("undone", [True, False])
def test_a_prepaid_mistake_passes_only_if_it_is_cancelled(undone):
    instance, task, ui = at_the_hotel()
    flows.book(ui, task.room.id, "flex")
    alipay.pay(ui, instance.phone[Alipay].pin)
    if undone:
        flows.cancel(ui)
    ui.back()
    flows.book(ui, task.room.id)
    assert bool(instance.check_goals()) == undone


def test_a_longer_prepaid_stay_changes_once_the_difference_is_paid():
    instance, task, ui = at_the_hotel()
    pin = instance.phone[Alipay].pin
    flows.book(ui, task.room.id, "flex")
    alipay.pay(ui, pin)
    before = list(instance.phone[Hotels].bookings)[-1]
    flows.change(ui, task.day.value, task.nights + 1)
    assert instance.phone[Hotels].bookings[before.id] == before
    alipay.pay(ui, pin)
    after = instance.phone[Hotels].bookings[before.id]
    assert after.leave == before.leave + timedelta(days=1)
    assert after.cents > before.cents
