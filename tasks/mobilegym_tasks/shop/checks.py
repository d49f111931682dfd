"""One check for each operation in Shop, claiming all of its consequences."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import Any

from mobilegym.apps.shop.state import Order, Shop, recipient
from mobilegym.content.goods import Product
from mobilegym.kit.addresses import Address, default_address
from mobilegym_tasks.alipay import checks as alipay
from mobilegym_tasks.shop.staging import Want
from mobilegym_tasks.widgets.addresses import address_added
from pytest_mobilegym.authoring import ANY, Check, Number, Outcome, all_of, mentions
from pytest_mobilegym.facts import Fact
from pytest_mobilegym.judge.matchers import fits


def carted(outcome: Outcome, want: Want, count: int = 1) -> Check:
    return outcome.added(Shop.cart).exactly_one(item=want.item.id, options=want.options, count=count)


def _goes_to(order: Order, to: Address) -> bool:
    return fits(order.to, recipient(to))


def bought(outcome: Outcome, wanted: Mapping[Want, int], *, to: Address | None = None, note: str = "") -> Check:
    """These goods, and no others, are paid for, in any number of orders. They go to the default address unless `to` is given.

    Any coupon may be claimed and used on them, and an order that was cancelled unpaid does no harm. A task has one such check.
    """
    first, last, now = outcome.first[Shop], outcome.last[Shop], outcome.last.session.now
    new = [last.orders[order.id] for order in outcome.added(Shop.orders).records]
    paid = [order for order in new if order.status in ("paid", "shipped") and not order.deleted]
    place = to or default_address(first.addresses)
    expected = {(want.item.id, want.options): count for want, count in wanted.items()}
    actual = Counter((line.item, line.options) for order in paid for line in order.lines for _ in range(line.count))
    addressed = bool(place and all(_goes_to(order, place) and fits(order.note, note) for order in paid))
    payments = Counter[str]()
    for order in paid:
        payments[order.payment] += order.cents
    orders = {order.id for order in new if order in paid or order.stage(now) == "cancelled"}
    scopes = {"", *(order.store for order in paid)}
    coupons = {coupon.id for coupon in outcome.added(Shop.coupons).records if coupon.scope in scopes}
    claims = tuple(
        change
        for change in outcome.changes
        if change.kind == "added"
        and change.path[-1] in {"orders": orders, "coupons": coupons}.get(change.path[-2], ())
        and "shop" in change.path
    )
    return all_of(
        "the goods are ordered and paid for",
        Check("the goods", actual == expected, str(expected), str(dict(actual)), claims),
        Check(
            "the address and the note",
            addressed,
            f"{place and recipient(place)} {note!r}",
            str([(it.to, it.note) for it in paid]),
        ),
        *(alipay.paid_merchant(outcome, cents, order=number) for number, cents in payments.items()),
        *(
            outcome.edited(Shop.coupons, first.coupons[it.coupon], used=True)
            for it in paid
            if it.coupon in first.coupons
        ),
    ).allowing(*(outcome.removed(Shop.cart, line) for line in first.cart if (line.item, line.options) in expected))


def paid(outcome: Outcome, order: Order) -> Check:
    settled = outcome.edited(Shop.orders, order, status="paid", wallet="alipay")
    return all_of(f"order {order.id} is paid", settled, alipay.paid_merchant(outcome, order.cents, order=order.number))


def cancelled(outcome: Outcome, order: Order) -> Check:
    return outcome.edited(Shop.orders, order, status="cancelled")


def received(outcome: Outcome, order: Order) -> Check:
    return outcome.edited(Shop.orders, order, status="received")


def refunded(outcome: Outcome, order: Order, reason: str = ANY) -> Check:
    closed = outcome.edited(Shop.orders, order, status="refunded", reason=reason)
    return all_of(f"order {order.id} is refunded", closed, alipay.refunded(outcome, order.cents, order=order.payment))


def readdressed(outcome: Outcome, order: Order, to: Address) -> Check:
    return outcome.edited(Shop.orders, order, to=recipient(to))


def typed_address(fields: Mapping[str, str]) -> Address:
    return Address(name=fields["name"], mobile=fields["mobile"], city=fields["city"], street=fields["street"])


def address_saved(outcome: Outcome, to: Mapping[str, str]) -> Check:
    return address_added(
        outcome, Shop.addresses, name=to["name"], mobile=to["mobile"], city=to["city"], street=to["street"]
    )


def states(fact: Fact, *about: Order | Product) -> Any:
    """A text that states a fact, and may also name these goods, whose models have digits."""
    names = (it.name if isinstance(it, Order) else it.name.en for it in about)
    return mentions(fact, besides=[Number(int(digit)) for name in names for digit in re.findall(r"\d", name)])
