"""Bookings: paying, changing dates, cancelling and adding to the calendar."""

from datetime import date, datetime, time
from functools import partial

from mobilegym.apps.hotels.catalogue import CITIES, PLANS, ROOMS
from mobilegym.apps.hotels.parts import hotel_of, range_picker, span
from mobilegym.apps.hotels.state import MERCHANT, Booking, Hotels
from mobilegym.content.money import yuan
from mobilegym.intents import Paid, Pay, Refund, Schedule
from mobilegym.kit import (
    Child,
    Handler,
    Node,
    Route,
    T,
    Text,
    Ui,
    app_bar,
    box,
    button,
    cell,
    chips,
    empty,
    feed,
    icon,
    nav_bar,
    on_result,
    page,
    screen,
    scroll,
)

_STATUSES = {
    "unpaid": T("待支付", "Unpaid"),
    "confirmed": T("待入住", "Upcoming"),
    "stayed": T("已完成", "Completed"),
    "cancelled": T("已取消", "Cancelled"),
}
_CANCEL, _CHANGE = T("取消订单", "Cancel booking"), T("修改日期", "Change dates")


def _payment(ui: Ui, one: Booking, number: str, cents: int, expires: datetime | None = None) -> Pay:
    return Pay(number, ui.t(MERCHANT), ui.t(hotel_of(ui, one.hotel).name), cents, "travel", expires)


def pay(ui: Ui, one: Booking) -> None:
    ui.start(_payment(ui, one, one.number, one.cents, one.expires), paid(one.id))


def _refund(ui: Ui, one: Booking, cents: int) -> None:
    if one.wallet and cents > 0:
        ui.tell(one.wallet, Refund(one.payment, ui.t(MERCHANT), ui.t(hotel_of(ui, one.hotel).name), cents))


@on_result
def paid(ui: Ui, result: Paid, id: str) -> None:
    ui[Hotels].bookings.update(id, wallet=result.wallet, payment=ui[Hotels].bookings[id].number)


def _move(ui: Ui, id: str, arrive: date, leave: date, cents: int) -> None:
    table = ui[Hotels].bookings
    table.update(id, arrive=arrive, leave=leave, cents=cents, changes=table[id].changes + 1)


@on_result
def topped_up(ui: Ui, result: Paid, id: str, arrive: str, leave: str, cents: int) -> None:
    _move(ui, id, date.fromisoformat(arrive), date.fromisoformat(leave), cents)


def booking_list(ui: Ui) -> Child:
    """Rows keyed `booking:<id>`, with `city`, `status`, `name`, `arrive`, `leave`, `guests` and `total`."""
    shown = ui.var("status", "all")
    found = [one for one in ui[Hotels].bookings if shown.value in ("all", one.status(ui.now))]

    def draw(one: Booking) -> Node:
        hotel = hotel_of(ui, one.hotel)
        return box(
            "card lined",
            box(
                "row gaps",
                icon("hotel", 16),
                box("grow small", CITIES[hotel.city], key="city"),
                box("accent", _STATUSES[one.status(ui.now)], key="status"),
            ),
            box("title", hotel.name, key="name"),
            span(one.arrive, one.leave),
            box(
                "row",
                box("grow small", ", ".join(one.guests), key="guests"),
                box("strong", yuan(one.cents), key="total"),
            ),
            key=f"booking:{one.id}",
            tap=booking(one.id),
        )

    cards = (
        feed(sorted(found, key=lambda one: one.arrive, reverse=True), draw, 110)
        if found
        else empty(T("暂无订单", "No bookings"))
    )
    tabs = box("top", chips("status", shown, {"all": T("全部", "All"), **_STATUSES}))
    return app_bar(ui, T("我的订单", "My bookings"), back=None), tabs, scroll(f"bookings-{shown.value}", cards)


@screen
def booking(ui: Ui, id: str) -> Node:
    one = ui[Hotels].bookings[id]
    hotel, status, alterable = hotel_of(ui, one.hotel), one.status(ui.now), one.alterable(ui.now)
    start, end = (datetime.combine(day, time()) for day in (one.arrive, one.leave))
    entry = Schedule(ui.t(hotel.name), start, end, ui.t(hotel.address), all_day=True)
    remember = ui.do(partial(ui.tell, "calendar", entry), partial(ui.toast, T("已添加到日历", "Added to Calendar")))
    actions: list[tuple[str, Text, Handler, bool]] = [
        ("pay", T("去支付", "Pay"), partial(pay, ui, one), status == "unpaid"),
        ("cancel-booking", _CANCEL, cancel(id), alterable or status == "unpaid"),
        ("change", _CHANGE, change(id), alterable and not PLANS[one.plan].fee),
        ("calendar", T("加入日历", "Add to Calendar"), remember, status == "confirmed"),
    ]
    refund = (
        cell("refund", T("已退款", "Refunded"), value=yuan(one.cents - one.fee))
        if one.cancelled and one.wallet
        else None
    )
    body = (
        box(
            "card lined",
            box("headline accent", _STATUSES[status], key="status"),
            box("small", one.time_left(ui.now) if status == "unpaid" else PLANS[one.plan].terms, key="terms"),
            box(
                "row wrap gaps actions",
                (button(key, label, tap, "pale") for key, label, tap, shown in actions if shown),
            ),
        ),
        box("card lined", box("small", T("酒店留言", "From the hotel")), box("", one.message, key="message"))
        if one.message
        else None,
        box(
            "card lined",
            box(
                "row strip",
                box("title grow", hotel.name, key="name"),
                icon("chevron-right", 16),
                key="hotel",
                tap=Route("hotel", {"id": hotel.id}),
            ),
            box("small", hotel.address),
            span(one.arrive, one.leave),
            box(
                "row gaps wrap",
                box("", ROOMS[one.room].name),
                f"× {len(one.guests)}",
                box("small", PLANS[one.plan].name),
            ),
        ),
        box(
            "card flush",
            cell("total", T("订单金额", "Total"), value=yuan(one.cents)),
            refund,
            cell("code", T("酒店确认号", "Confirmation number"), value=one.code)
            if status in ("confirmed", "stayed")
            else None,
            cell("guests", T("住客", "Guests"), value=", ".join(one.guests)),
            cell("number", T("订单号", "Order"), value=one.number),
        ),
    )
    return page("", nav_bar(ui, T("订单详情", "Booking")), scroll("details", body))


@screen
def cancel(ui: Ui, id: str) -> Node:
    one = ui[Hotels].bookings[id]
    back = one.cents - one.fee if one.wallet else 0
    submit = ui.do(partial(ui[Hotels].bookings.update, id, cancelled=True), partial(_refund, ui, one, back), ui.finish)
    sums = (
        cell("fee", T("取消费用", "Cancellation fee"), value=yuan(one.fee)),
        cell("refund", T("退款金额", "Refund"), value=yuan(back)),
    )
    allowed = one.alterable(ui.now) or one.status(ui.now) == "unpaid"
    return page(
        "",
        nav_bar(ui, _CANCEL),
        scroll(
            "details",
            box("card lined", box("title", hotel_of(ui, one.hotel).name), span(one.arrive, one.leave)),
            box("card flush", sums),
        ),
        box("footer", button("submit", T("确认取消", "Confirm cancellation"), submit, enabled=allowed)),
    )


@screen
def change(ui: Ui, id: str) -> Node:
    one = ui[Hotels].bookings[id]

    def done(arrive: date, leave: date) -> Child:
        cost = len(one.guests) * hotel_of(ui, one.hotel).cost(one.room, one.plan, arrive, leave)
        coupon = ui[Hotels].coupons[one.coupon] if one.coupon else None
        cents = cost - (coupon.off if coupon and cost >= coupon.least else 0)

        def submit() -> None:
            ui.finish()
            if one.wallet and cents > one.cents:
                ui.start(
                    _payment(ui, one, f"{one.number}-{one.changes + 1}", cents - one.cents),
                    topped_up(id, str(arrive), str(leave), cents),
                )
            else:
                _refund(ui, one, one.cents - cents)
                _move(ui, id, arrive, leave, cents)

        total = box("row strip", box("grow", T("新总价，多退少补", "New total")), box("price", yuan(cents)))
        ready = (arrive, leave) != (one.arrive, one.leave) and one.alterable(ui.now)
        return total, button("done", T("确认修改", "Confirm change"), submit, enabled=ready)

    return page("plain", nav_bar(ui, _CHANGE), range_picker(ui, one.arrive, one.leave, done))
