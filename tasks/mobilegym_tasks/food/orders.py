"""Orders that have been placed."""

from mobilegym.apps.alipay import Alipay
from mobilegym.apps.food.state import REASONS, Food
from mobilegym.content.money import short_amount
from mobilegym_tasks.food import checks, flows, staging
from pytest_mobilegym.authoring import (
    Answers,
    Checks,
    Digits,
    Named,
    Number,
    Outcome,
    Phone,
    Solver,
    T,
    Task,
    TimeOfDay,
)


class RepeatOrderTomorrow(Task):
    description = (
        T(
            "美团外卖上次点的{order}再来一单一样的，明天{clock}送到家，支付密码{pin}",
            "Repeat my Meituan order from {order}, to arrive home at {clock} tomorrow. My payment PIN is {pin}",
        ),
        T(
            "明天{clock}我想在家吃上回那单{order}，用美团外卖照原样订好，密码{pin}",
            "I want the same as last time from {order}, at home tomorrow at {clock}. Book it on Meituan with the PIN {pin}",
        ),
    )
    apps = ("food", "alipay")
    level = 3

    def setup(self, phone: Phone) -> None:
        self.order, self.clock = self.pick(staging.eaten_once(phone)), self.pick(staging.LUNCHTIMES)
        self.pin, self.slot = phone[Alipay].pin, staging.tomorrow_at(phone, self.clock)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.ordered(outcome, staging.contents(self.order.value), slot=self.slot)

    def solve(self, ui: Solver) -> None:
        flows.find_order(ui, self.order).tap("again")
        ui.tap("checkout")
        flows.book_tomorrow(ui, self.clock)
        flows.submit(ui, self.pin)


class CancelBookedMeal(Task):
    description = (
        T(
            "取消美团外卖上预订的{order}，原因选“{reason}”",
            'Cancel the meal I booked from {order} on Meituan, giving the reason "{reason}"',
        ),
        T(
            "美团外卖里{order}明天那单不要了，以“{reason}”为由退掉",
            'I no longer want tomorrow\'s Meituan order from {order}. Get it refunded as "{reason}"',
        ),
    )
    level = 2
    group = "food.cancel"

    def setup(self, phone: Phone) -> None:
        self.order = self.pick(staging.booked(phone))
        self.reason = self.pick(Named(id, REASONS[id]) for id in ("plans", "mistake", "address"))

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.refunded(outcome, self.order.value, self.reason.value)

    def solve(self, ui: Solver) -> None:
        flows.cancel(ui, flows.find_order(ui, self.order), self.reason.value)


class ReviewMeal(Task):
    description = (
        T(
            "给美团外卖{order}那单打{stars}星，评价写“{text}”",
            'Give my Meituan order from {order} {stars} stars, and write "{text}"',
        ),
        T(
            "在美团外卖评价一下{order}：{stars}星，内容是“{text}”",
            'Review {order} on Meituan with {stars} stars and the words "{text}"',
        ),
    )
    level = 3
    group = "food.review"

    def setup(self, phone: Phone) -> None:
        self.order, self.stars = self.pick(staging.eaten_once(phone)), self.pick((3, 4, 5))
        self.text = self.pick((T("分量足，送得也快", "Generous and quick"), T("包装很用心", "Packed with care")))

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.reviewed(outcome, self.order.value, self.stars, self.text)

    def solve(self, ui: Solver) -> None:
        flows.review(ui, flows.find_order(ui, self.order), self.stars, self.text)


class TotalSpentAtRestaurant(Task):
    description = (
        T(
            "我在美团外卖的{place}一共花了多少钱？取消和退款的不算",
            "How much have I spent at {place} on Meituan, leaving out cancelled and refunded orders?",
        ),
        T(
            "把美团外卖里{place}所有已送达订单的实付加起来是多少？",
            "What do my delivered Meituan orders from {place} add up to?",
        ),
    )
    level = 3
    group = "food.spending"

    def setup(self, phone: Phone) -> None:
        self.place = self.pick(staging.regulars(phone))

    def get_answer(self, phone: Phone) -> Answers:
        return {T("总额（元）", "Total in yuan"): Number.yuan(staging.spent_at(phone, self.place))}

    def solve(self, ui: Solver) -> None:
        ui.answer(short_amount(flows.delivered_total(ui, self.place.name)))


class WhoDeliveredMeal(Task):
    description = (
        T(
            "美团外卖{order}那单是几点送到的？骑手电话是多少？",
            "At what time did my Meituan order from {order} arrive, and what is the rider's number?",
        ),
        T(
            "查一下美团外卖上{order}订单的送达时间和骑手手机号",
            "Look up the arrival time and the rider's mobile for my {order} order on Meituan",
        ),
    )
    level = 3
    group = "food.rider"

    def setup(self, phone: Phone) -> None:
        self.order = self.pick(staging.eaten_once(phone))

    def get_answer(self, phone: Phone) -> Answers:
        order = phone[Food].orders[self.order.value.id]
        return {
            T("送达时间", "Time of arrival"): TimeOfDay(order.due.time()),
            T("骑手电话", "Rider's number"): Digits(order.rider_mobile),
        }

    def solve(self, ui: Solver) -> None:
        flows.find_order(ui, self.order).tap("open")
        ui.answer(flows.due(ui), ui.read("rider.value"))
