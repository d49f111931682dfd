"""Menus, carts and the checkout."""

from typing import ClassVar

from mobilegym.apps.alipay import Alipay
from mobilegym.apps.food.state import Food
from mobilegym.kit.checkout import add_to_cart
from mobilegym_tasks.food import checks, flows, staging
from mobilegym_tasks.widgets.addresses import add_and_choose_address
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task


class AddDishWithOptions(Task):
    description = (
        T(
            "在美团外卖把{place}的{want}加{count}份到购物车，先不下单",
            "On Meituan, put {count} of the {want} from {place} in the cart. Don't order yet",
        ),
        T(
            "美团外卖的{place}，帮我加购{count}份{want}",
            "Add the {want} to my Meituan cart at {place}, {count} portions",
        ),
    )
    level = 2
    group = "food.cart"

    def setup(self, phone: Phone) -> None:
        self.place = staging.fresh_place(self, phone)
        self.want, self.count = self.pick(staging.wants(self, self.place, extra=True)), self.pick((3, 4))

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.carted(outcome, self.want, self.count)

    def solve(self, ui: Solver) -> None:
        flows.open_place(ui, self.place.name)
        flows.take(ui, self.want, self.count)


class Ordering(Task):
    """Has a restaurant that is open, four of its dishes, and the PIN."""

    apps: ClassVar[tuple[str, ...]] = ("food", "alipay")
    group = "food.order"

    def setup(self, phone: Phone) -> None:
        self.pin, self.place = phone[Alipay].pin, staging.fresh_place(self, phone)
        self.wants = staging.wants(self, self.place)


class OrderDish(Ordering):
    description = (
        T(
            "在美团外卖点一份{place}的{want}，马上送到家，支付密码{pin}",
            "On Meituan, order one {want} from {place}, delivered home now. My payment PIN is {pin}",
        ),
        T(
            "饿了，帮我用美团外卖在{place}下单一份{want}，立即送到默认地址，用密码{pin}付款",
            "I'm hungry. Get me one {want} from {place} on Meituan, right away to my default address. Pay with the PIN {pin}",
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        super().setup(phone)
        self.want = self.pick(self.wants)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.ordered(outcome, staging.portions(self.want))

    def solve(self, ui: Solver) -> None:
        flows.open_place(ui, self.place.name)
        flows.take(ui, self.want)
        ui.tap("checkout")
        flows.submit(ui, self.pin)


class BookLunchAtWork(Ordering):
    description = (
        T(
            "在美团外卖订{place}的{one}和{other}各一份，明天{clock}送到公司，备注“{note}”，不要餐具。支付密码{pin}",
            "On Meituan, book one {one} and one {other} from {place} for {clock} tomorrow at my work address, "
            'with the note "{note}" and no cutlery. My PIN is {pin}',
        ),
        T(
            "明天的午饭用美团外卖订好：{place}，一份{one}，一份{other}，{clock}送到公司，选无需餐具，备注“{note}”，密码{pin}",
            "Sort out tomorrow's lunch on Meituan: one {one} and one {other} from {place}, to my work at {clock}. "
            'Choose no cutlery, add the note "{note}", and pay with {pin}',
        ),
    )
    level = 4

    def setup(self, phone: Phone) -> None:
        super().setup(phone)
        self.one, self.other = self.pick(self.wants[:2]), self.pick(self.wants[2:])
        self.clock, self.note = self.pick(staging.LUNCHTIMES), self.pick(staging.NOTES)
        self.slot, self.to = staging.tomorrow_at(phone, self.clock), staging.work(phone)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.ordered(
            outcome, staging.portions(self.one, self.other), to=self.to, slot=self.slot, note=self.note, cutlery="0"
        )

    def solve(self, ui: Solver) -> None:
        flows.open_place(ui, self.place.name)
        flows.take(ui, self.one)
        flows.take(ui, self.other)
        ui.tap("checkout")
        flows.send_to_work(ui)
        flows.book_tomorrow(ui, self.clock)
        flows.leave_note(ui, self.note)
        ui.tap("cutlery")
        ui.tap("option:0")
        flows.submit(ui, self.pin)


class TreatFriendAtNewAddress(Ordering):
    description = (
        T(
            "用美团外卖给{to[name]}点一份{place}的{want}，马上送。手机{to[mobile]}，城市“{to[city]}”，详细地址“{to[street]}”，别设成默认地址。支付密码{pin}",
            'On Meituan, send {to[name]} one {want} from {place} now: mobile {to[mobile]}, city "{to[city]}", '
            'street "{to[street]}". Don\'t make it my default address. My PIN is {pin}',
        ),
        T(
            "我请{to[name]}吃{place}的{want}，美团外卖点一份立即送出。新增地址（不设默认）：{to[mobile]}，城市“{to[city]}”，详细地址“{to[street]}”。密码{pin}",
            "Treat {to[name]} to one {want} from {place} on Meituan, right away. Add the address, not as my default: "
            '{to[mobile]}, city "{to[city]}", street "{to[street]}". Pay with {pin}',
        ),
    )
    level = 4

    def setup(self, phone: Phone) -> None:
        super().setup(phone)
        self.want, self.to = self.pick(self.wants), staging.new_address(self, phone)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield from checks.ordered_to_new_address(outcome, staging.portions(self.want), self.to)

    def solve(self, ui: Solver) -> None:
        flows.open_place(ui, self.place.name)
        flows.take(ui, self.want)
        ui.tap("checkout")
        ui.tap("destination")
        add_and_choose_address(ui, self.to)
        flows.submit(ui, self.pin)


class AmendCartAndOrder(Ordering):
    description = (
        T(
            "美团外卖购物车里{place}那单，去掉“{gone}”，“{more}”改成2份，其余不变，然后下单立即送到家。支付密码{pin}",
            'In my Meituan cart for {place}, drop the "{gone}", make it 2 of the "{more}", keep the rest, '
            "and order it home now. My PIN is {pin}",
        ),
        T(
            "把美团外卖里在{place}选好的东西结了，马上送到家：“{gone}”不要，“{more}”一共要2份。密码{pin}",
            "Check out what I picked at {place} on Meituan, for home right away, "
            'but without the "{gone}" and with 2 in all of the "{more}". Pay with {pin}',
        ),
    )
    level = 3
    group = "food.cart"

    def setup(self, phone: Phone) -> None:
        super().setup(phone)
        for want in self.wants:
            add_to_cart(phone[Food].carts, want.dish.id, want.options)
        self.gone, self.more = self.pick(it.dish for it in self.wants[:2]), self.pick(it.dish for it in self.wants[2:])

    def check_goals(self, outcome: Outcome) -> Checks:
        kept = [it for it in self.wants if it.dish != self.gone]
        yield checks.ordered(outcome, staging.portions(*kept, *(it for it in kept if it.dish == self.more)))

    def solve(self, ui: Solver) -> None:
        flows.open_place(ui, self.place.name)
        ui.tap("cart")
        ui.row("line", self.gone.name).tap("count-less")
        ui.row("line", self.more.name).tap("count-more")
        ui.tap("settle")
        flows.submit(ui, self.pin)
