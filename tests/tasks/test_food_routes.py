"""Routes through Meituan that the reference solutions do not take."""

from mobilegym.apps.food.catalogue import restaurants
from mobilegym.apps.food.state import Food
from mobilegym_tasks.alipay import flows as alipay
from mobilegym_tasks.food import buying, flows
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.solver import Solver


def at_checkout(count=1):
    instance = Instance.sample(buying.OrderDish, 0, locale="en")
    task, ui = instance.task, Solver(instance.phone)
    flows.open_place(ui, task.place.name)
    flows.take(ui, task.want, count)
    ui.tap("checkout")
    return instance, task, ui


def leave_cashier(ui):
    while ui.finger.phone.state.session.frame.app != "food":
        ui.tap("confirm") if ui.sees("confirm") else ui.back()


def test_there_are_thousands_of_dishes_and_no_menu_repeats_one():
    menus = [place.menu for place in restaurants(1)]
    assert sum(map(len, menus)) > 2000
    assert all(len({dish.name for dish in menu}) == len(menu) for menu in menus)


def test_claiming_a_coupon_and_declining_cutlery_passes():
    instance, task, ui = at_checkout()
    ui.back()
    ui.tap("offer")
    next(ui.rows("coupon")).tap("claim")
    ui.back()
    ui.tap("checkout")
    ui.tap("cutlery")
    ui.tap("option:0")
    flows.submit(ui, task.pin)
    assert instance.check_goals()


def test_paying_later_passes():
    instance, task, ui = at_checkout()
    ui.tap("submit")
    leave_cashier(ui)
    assert not instance.check_goals()
    ui.tap("pay-order")
    alipay.pay(ui, task.pin)
    assert instance.check_goals()


def test_a_stray_order_fails_until_it_is_cancelled():
    instance, task, ui = at_checkout(2)
    ui.tap("submit")
    leave_cashier(ui)
    task.solve(ui)
    assert not instance.check_goals()
    flows.orders_from(ui, task.place.name)[1].tap("cancel-order")
    ui.tap("confirm")
    assert instance.check_goals()


def test_the_wrong_address_fails():
    instance, task, ui = at_checkout()
    flows.send_to_work(ui)
    flows.submit(ui, task.pin)
    assert not instance.check_goals()


def test_ordering_twice_fails():
    instance, task, ui = at_checkout()
    flows.submit(ui, task.pin)
    task.solve(ui)
    assert not instance.check_goals()


def test_an_order_is_cooked_ridden_and_delivered_on_the_clock():
    instance, task, ui = at_checkout()
    flows.submit(ui, task.pin)
    stages = []
    while "delivered" not in stages:
        stages.append(instance.phone[Food].history()[0].stage(instance.phone.now))
        ui.wait(300)
    assert [*dict.fromkeys(stages)] == ["cooking", "riding", "delivered"]
    assert instance.check_goals()
