"""An order that is waiting to be paid."""

from mobilegym.apps.alipay import Alipay
from mobilegym.apps.railway12306 import booking
from mobilegym.apps.railway12306.state import Passenger
from mobilegym.kit import Context
from mobilegym_tasks.railway12306 import checks, flows, staging
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task


class _Unpaid(Task):
    group = "railway12306.unpaid"
    deadline = True

    def hold(self, phone: Phone, rider: Passenger) -> None:
        day = self.random.choice(staging.free_days(phone))
        self.trip = self.random.choice(
            [t for city in staging.plain_cities() for t in staging.bookable(phone, day, city.id)]
        )
        self.order = booking.place(Context(phone.state, flows.APP), self.trip, "second", {rider: "adult"})
        self.pin = phone[Alipay].pin

    def setup(self, phone: Phone) -> None:
        self.hold(phone, self.random.choice(staging.adults(phone)))


class PayUnpaidOrder(_Unpaid):
    description = (
        T(
            "12306里有个订单还没付款，用支付宝把它付了，支付密码{pin}",
            "I have an unpaid order on 12306. Pay for it with Alipay; my PIN is {pin}",
        ),
        T(
            "刚订的火车票还没付，趁没超时帮我付款（支付宝密码{pin}）",
            "Pay for the train ticket I just ordered before it lapses (Alipay PIN {pin})",
        ),
    )
    level = 2
    apps = flows.WITH_ALIPAY

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.order_paid(outcome, self.order)

    def solve(self, ui: Solver) -> None:
        flows.open_unpaid(ui)
        flows.pay(ui, self.pin)


class CancelUnpaidOrder(_Unpaid):
    description = (
        T("把12306里那个待支付的订单取消掉", "Cancel my unpaid order on 12306"),
        T(
            "刚下单还没付款的火车票不要了，帮我取消订单",
            "I don't want the train ticket that I ordered but haven't paid for. Cancel that order",
        ),
    )
    level = 2

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.order_cancelled(outcome, self.order)

    def solve(self, ui: Solver) -> None:
        flows.open_unpaid(ui)
        flows.cancel_order(ui)


class ReorderForRightPassenger(_Unpaid):
    description = (
        T(
            "12306那个待支付订单选错人了，应该是{rider}。取消它，按同样的日期、车次、区间和席别重新买好，支付宝密码{pin}",
            "My unpaid order on 12306 has the wrong passenger: it should be {rider}. Cancel it and buy the same day, "
            "train, stations and class again. My Alipay PIN is {pin}",
        ),
        T(
            "我刚才订火车票把乘车人选错了，还没付款。请取消后给{rider}买一张一模一样的并付款（支付宝密码{pin}）",
            "I just ordered a train ticket for the wrong person and haven't paid. Cancel it, "
            "then buy and pay for the very same one for {rider} (Alipay PIN {pin})",
        ),
    )
    level = 3
    apps = flows.WITH_ALIPAY

    def setup(self, phone: Phone) -> None:
        wrong, *others = self.random.sample(staging.adults(phone), 4)
        self.hold(phone, wrong)
        self.rider = self.pick(others)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.order_cancelled(outcome, self.order)
        yield from checks.bought(outcome, self.trip, "second", self.rider)

    def solve(self, ui: Solver) -> None:
        flows.open_unpaid(ui)
        day, train, end = flows.day_shown(ui, ui.read("day")), ui.read("train"), ui.read("to")
        flows.cancel_order(ui)
        flows.search(ui, day, next(city for city in staging.plain_cities() if end.startswith(ui.t(city.name))))
        flows.choose_seat(ui, train, "second")
        flows.fill_order(ui, self.rider.name, me=False)
        flows.pay(ui, self.pin)
