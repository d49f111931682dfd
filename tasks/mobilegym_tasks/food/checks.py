"""One check for each operation in Meituan, claiming all of its consequences."""

from collections.abc import Mapping
from datetime import datetime

from mobilegym.apps.food.catalogue import cook_of
from mobilegym.apps.food.state import Food, Order, diner
from mobilegym.kit.addresses import Address, default_address
from mobilegym_tasks.alipay import checks as alipay
from mobilegym_tasks.food.staging import Want, contents
from mobilegym_tasks.widgets.addresses import address_added
from pytest_mobilegym.authoring import ANY, Check, Checks, Outcome, all_of, one_of, satisfies


def carted(outcome: Outcome, want: Want, count: int = 1) -> Check:
    return outcome.added(Food.carts).exactly_one(item=want.dish.id, options=want.options, count=count)


def ordered(
    outcome: Outcome,
    portions: Mapping[tuple[str, tuple[str, ...]], int],
    *,
    to: Address | None = None,
    slot: datetime | None = None,
    note: str = "",
    cutlery: str = ANY,
) -> Check:
    """One order of exactly these portions is paid for: at once, and to the default address, unless others are given.

    Any coupon may be claimed and used, and an order that was cancelled unpaid does no harm.
    """
    first, place = outcome.first[Food], cook_of(next(iter(portions))[0])
    to = to or default_address(first.addresses)
    assert to
    new = outcome.added(Food.orders)
    paid = [order for order in new.records if order.wallet]
    right = [order.lines for order in paid if contents(order) == portions]
    placed = new.exactly_one(
        restaurant=place,
        lines=satisfies(str(portions), lambda lines: lines in right),
        street=to.street,
        diner=diner(to),
        status="paid",
        wallet="alipay",
        slot=slot,
        note=note,
        cutlery=cutlery,
        **dict.fromkeys(("cents", "door", "fee", "coupon"), ANY),
    )
    dropped = [order for order in new.records if order.stage(outcome.last.session.now) == "cancelled"]
    claimed = [it for it in outcome.added(Food.coupons).records if it.scope in ("", place)]
    harmless = tuple(it for it in outcome.changes if it.kind == "added" and it.after in (*dropped, *claimed))
    return all_of(
        "the meal is ordered and paid for",
        placed,
        *(alipay.paid_merchant(outcome, order.cents, order=order.number) for order in paid[:1]),
        *(
            outcome.edited(Food.coupons, first.coupons[it.coupon], used=True)
            for it in paid[:1]
            if it.coupon in first.coupons
        ),
    ).allowing(
        Check("false starts and coupons", True, "", "", harmless),
        *(outcome.removed(Food.carts, line) for line in first.cart(place)),
    )


def ordered_to_new_address(
    outcome: Outcome, portions: Mapping[tuple[str, tuple[str, ...]], int], to: Mapping[str, str]
) -> Checks:
    name, mobile, city, street = to["name"], to["mobile"], to["city"], to["street"]
    yield address_added(
        outcome, Food.addresses, name=name, mobile=mobile, city=one_of(city, f"{city}市"), street=street
    )
    yield ordered(outcome, portions, to=Address(name=name, mobile=mobile, city=city, street=street))


def refunded(outcome: Outcome, order: Order, reason: str = ANY) -> Check:
    return all_of(
        f"order {order.id} is cancelled and refunded",
        outcome.edited(Food.orders, order, status="refunded", reason=reason),
        alipay.refunded(outcome, order.cents, order=order.payment),
    )


def reviewed(outcome: Outcome, order: Order, stars: int, text: str) -> Check:
    return outcome.added(Food.reviews).exactly_one(order=order.id, stars=stars, text=text, rider=ANY)
