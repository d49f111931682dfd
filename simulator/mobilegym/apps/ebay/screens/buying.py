"""The cart, checkout and paying."""

from collections.abc import Sequence
from functools import partial

from mobilegym.apps.ebay.events import place_order, ship
from mobilegym.apps.ebay.screens import account
from mobilegym.apps.ebay.screens.parts import ENDED, SHIPPING, framed, item_of, left, shipping, summary
from mobilegym.apps.ebay.state import MERCHANT, Ebay, Order, label_of
from mobilegym.content.money import yuan
from mobilegym.intents import Paid
from mobilegym.kit import (
    Child,
    Handler,
    Node,
    Ref,
    Route,
    T,
    Ui,
    bind_record,
    box,
    button,
    icon,
    on_result,
    screen,
    scroll,
    stepper,
)
from mobilegym.kit.addresses import default_address
from mobilegym.kit.checkout import InCart, Sums
from mobilegym.kit.orders import payment_for

ITEMS = T("物品", "Items")
_SECONDS_TO_SHIP = 20 * 3600


def _payable(ui: Ui) -> list[InCart]:
    return [line for line in ui[Ebay].cart.where(ticked=True) if line.count <= left(ui, item_of(ui, line.item))]


def _sums(ui: Ui, lines: Sequence[InCart]) -> Node:
    goods = sum(ui[Ebay].agreed(item_of(ui, line.item)) * line.count for line in lines)
    postage = sum(item_of(ui, line.item).postage for line in lines)
    return box("pad", Sums(goods, (("shipping", SHIPPING, postage),)).draw(ITEMS))


def _line(ui: Ui, line: InCart, count: Ref[int] | None, *more: Child) -> Node:
    item = item_of(ui, line.item)
    most = left(ui, item)
    return box(
        "line",
        summary(
            item,
            box("small", item.seller.name, key="seller"),
            box("strong", yuan(ui[Ebay].agreed(item)), key="price"),
            box("small", shipping(item) if line.count <= most else ENDED, key="postage"),
            box("row", stepper("count", count, 1, most)) if count and most > 1 else box("small", f"× {line.count}"),
        ),
        *more,
        key=f"line:{item.id}",
    )


@screen
def cart(ui: Ui) -> Node:
    lines, payable = ui[Ebay].cart, _payable(ui)

    def row(line: InCart) -> Node:
        move = T("以后再买", "Save for later") if line.ticked else T("移回购物车", "Move to cart")
        actions = box(
            "tools row",
            box("grow"),
            box("action", move, key="later", tap=bind_record(lines, line.id, "ticked").toggle),
            box("action", T("移除", "Remove"), key="remove", tap=partial(lines.remove, line.id)),
        )
        return _line(ui, line, bind_record(lines, line.id, "count"), actions)

    now, later = lines.where(ticked=True), lines.where(ticked=False)
    body = scroll(
        "lines",
        (map(row, now), _sums(ui, payable)) if now else box("notice", T("购物车是空的", "Your cart is empty")),
        bool(later) and (box("head", T("以后再买", "Saved for later")), map(row, later)),
    )
    go = button("checkout", T("去结账", "Go to checkout"), checkout(), enabled=bool(payable))
    return framed(ui, T("购物车", "Cart"), body, go)


def ship_to(to: tuple[str, str, str], tap: Handler | None) -> Node:
    name, mobile, line = to
    words = box(
        "grow", box("strong", T("寄送至", "Ship to")), box("", f"{name} {mobile}"), box("small", line, key="street")
    )
    return box("summary row", words, bool(tap) and icon("chevron-right", 18), key="destination", tap=tap)


@screen
def checkout(ui: Ui, item: str = "") -> Node:
    """For one listing, or with none for the cart. Each listing gets an order of its own."""
    ebay, choice, count = ui[Ebay], ui.var("address", ""), ui.var("count", 1)
    taken = [] if item else _payable(ui)
    lines = [InCart(item=item, count=count.value)] if item and left(ui, item_of(ui, item)) else taken
    place = ebay.addresses.get(choice.value) or default_address(ebay.addresses)

    def submit() -> None:
        wanted = [(item_of(ui, line.item), line.count) for line in lines]
        orders = [place_order(ui, it, ebay.agreed(it), number, place) for it, number in wanted]
        for line in taken:
            ebay.cart.remove(line.id)
        ui.replace(Route("order", {"id": orders[0].id}) if len(orders) == 1 else Route("purchases", {}))
        pay(ui, orders)

    picked = Ref(lambda: place.id if place else "", lambda id: ui.run(choice.to(id), ui.back))
    body = scroll(
        "checkout",
        (_line(ui, line, count if item else None) for line in lines),
        ship_to(label_of(place), ui.subpage("addresses", partial(account.address_list, ui, picked))),
        _sums(ui, lines),
        box(
            "notice",
            T("未收到货或与描述不符，可获退款保障。", "You're covered if it doesn't arrive or isn't as described."),
        ),
    )
    go = button("submit", T("确认并付款", "Confirm and pay"), submit, enabled=bool(lines and place))
    return framed(ui, T("结账", "Checkout"), body, go)


def pay(ui: Ui, orders: Sequence[Order]) -> None:
    ui.start(payment_for(orders, MERCHANT, orders[0].name), paid(" ".join(order.id for order in orders)))


@on_result
def paid(ui: Ui, result: Paid, ids: str) -> None:
    orders = ui[Ebay].orders
    for id in ids.split():
        orders.update(id, status="paid", wallet=result.wallet, payment=orders[ids.split()[0]].number)
        ui.after(_SECONDS_TO_SHIP, ship(id))
