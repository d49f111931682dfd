"""The cart, the checkout and paying."""

from collections.abc import Sequence
from functools import partial

from mobilegym.apps.shop.events import ship
from mobilegym.apps.shop.screens.parts import SOLD_OUT, bought, item_of, opening, pill, price, sold_out, store_name
from mobilegym.apps.shop.state import MERCHANT, TIME_TO_PAY, Order, Recipient, Shop, line_of, recipient
from mobilegym.content.money import yuan
from mobilegym.intents import Paid
from mobilegym.kit import (
    DELETE,
    DONE,
    Child,
    Handler,
    Label,
    Node,
    Ref,
    Route,
    T,
    Ui,
    app_bar,
    bind_record,
    box,
    button,
    cell,
    checkbox,
    confirm,
    empty,
    field,
    grouped,
    icon,
    nav_bar,
    on_result,
    page,
    picture,
    screen,
    scroll,
    stepper,
)
from mobilegym.kit.addresses import address_editor, address_rows, default_address
from mobilegym.kit.checkout import (
    MOST_OF_ONE,
    Bought,
    InCart,
    Sums,
    chosen_coupon,
    coupon_sheet,
    order_number,
    subtotal,
)
from mobilegym.kit.orders import payment_for

_HOURS_TO_SHIP = 10
GOODS, POSTAGE = T("商品总价", "Goods"), T("运费", "Postage")


def _as_bought(ui: Ui, line: InCart) -> Bought:
    return line_of(ui.state.origin, item_of(ui, line.item), line.options, line.count)


def _ticked(ui: Ui) -> list[InCart]:
    return [line for line in ui[Shop].cart.where(ticked=True) if not sold_out(ui, item_of(ui, line.item))]


def cart_body(ui: Ui, back: str | None = None) -> Child:
    lines, managing = ui[Shop].cart, ui.var("managing", False)
    chosen = lines.where(ticked=True) if managing.value else _ticked(ui)

    def tick(key: str, some: Sequence[InCart], label: Label, *face: Child) -> Node:
        on = bool(some) and all(line.ticked for line in some)
        flip = ui.do(*(partial(lines.update, line.id, ticked=not on) for line in some))
        return box(
            "tick row gap",
            checkbox(on),
            *face,
            key=key,
            role="checkbox",
            label=label,
            checked=on,
            tap=flip if some else None,
        )

    def row(line: InCart) -> Node:
        shown = item_of(ui, line.item)
        count = (
            box("small", SOLD_OUT)
            if sold_out(ui, shown)
            else stepper("count", bind_record(lines, line.id, "count"), 1, MOST_OF_ONE)
        )
        words = box(
            "grow",
            box("name", shown.name, key="name", tap=opening(ui, shown.id)),
            box("small", shown.product.variant(line.options), key="variant"),
            box("row wrap spread", price(shown.price(line.options)), count),
        )
        return box(
            "bought row",
            tick("tick", [line], T("选择", "Select")),
            picture(shown.product.picture, "thumb"),
            words,
            key=f"line:{line.id}",
        )

    groups = grouped(reversed(lines), lambda line: item_of(ui, line.item).store)
    remove = ui.do(*(partial(lines.remove, line.id) for line in chosen))
    count, every = len(chosen), T("全选", "All")
    delete = confirm(ui, "delete", T(f"删除这{count}种宝贝？", f"Remove the {count} selected?"), DELETE, remove)
    action = (
        ("delete", DELETE, delete)
        if managing.value
        else ("checkout", T(f"结算({count})", f"Check out ({count})"), checkout())
    )
    return (
        app_bar(
            ui,
            T("购物车", "Cart"),
            box("link center", DONE if managing.value else T("管理", "Manage"), key="manage", tap=managing.toggle),
            back=back,
        ),
        scroll(
            "cart-lines",
            (
                box("card", box("head", store_name(store), key=f"seller:{store.id}"), map(row, group))
                for store, group in groups.items()
            ),
            not lines and empty(T("购物车是空的", "Your cart is empty")),
        ),
        box(
            "dock row gap",
            tick("all", [*lines], every, box("", every)),
            box("grow"),
            not managing.value and price(subtotal(_as_bought(ui, line) for line in chosen), "total"),
            pill(action[0], action[1], action[2] if chosen else None, "hot big"),
        ),
    )


@screen
def cart(ui: Ui) -> Node:
    return page("", cart_body(ui, "chevron-left"))


def destination(to: Recipient, tap: Handler | None = None) -> Node:
    name, mobile, line = to
    words = box("grow", box("head", line, key="street"), box("small", f"{name} {mobile}", key="recipient"))
    return box(
        "card row gap", icon("map-pin", 20), words, bool(tap) and icon("chevron-right", 16), key="destination", tap=tap
    )


def address_list(ui: Ui, chosen: Ref[str] | None = None) -> Node:
    body = scroll("addresses", address_rows(ui[Shop].addresses, address, chosen))
    return page(
        "",
        nav_bar(ui, T("收货地址", "Addresses")),
        body,
        button("new-address", T("添加收货地址", "Add an address"), address(), "wide"),
    )


@screen
def address(ui: Ui, id: str = "") -> Node:
    return address_editor(ui, ui[Shop].addresses, id)


@screen
def checkout(ui: Ui, item: str = "", options: str = "", count: int = 1) -> Node:
    """For one listing, or with none for what is ticked in the cart. Each store gets an order of its own."""
    shop, choice = ui[Shop], ui.var("address", "")
    taken = [] if item else _ticked(ui)
    wanted = [InCart(item=item, options=tuple(options.split()), count=count)] if item else taken
    place = shop.addresses.get(choice.value) or default_address(shop.addresses)
    spare, drafts, blocks = shop.spare_coupons(ui.now), list[Order](), list[Node]()
    for store, lines in grouped(
        (_as_bought(ui, line) for line in wanted), lambda line: item_of(ui, line.item).store
    ).items():
        coupon, note = ui.var(f"coupon-{store.id}", ""), ui.var(f"note-{store.id}", "")
        usable = [it for it in spare if it.fits(subtotal(lines), ui.now.date(), store.id)]
        postage = max(item_of(ui, line.item).postage for line in lines)
        sums = Sums(subtotal(lines), (("postage", POSTAGE, postage),), chosen_coupon(usable, coupon.value))
        choose = ui.popup(f"coupons-{store.id}", partial(coupon_sheet, ui, spare, usable, coupon))
        spare = [it for it in spare if it != sums.coupon]
        blocks.append(
            box(
                "card",
                box("head", store_name(store)),
                map(bought, lines),
                cell(
                    "coupon",
                    T("优惠券", "Coupon"),
                    choose,
                    value=yuan(-sums.discount) if sums.coupon else T("未使用", "None"),
                ),
                box(
                    "row gap",
                    box("", T("订单备注", "Note")),
                    field(
                        "note",
                        note,
                        T("给商家留言（选填）", "To the seller (optional)"),
                        classes="grow note",
                        limit=200,
                    ),
                ),
                sums.draw(GOODS),
                key=f"part:{store.id}",
            )
        )
        drafts.append(
            Order(
                number="",
                cents=sums.total,
                placed=ui.now,
                expires=ui.now + TIME_TO_PAY,
                store=store.id,
                lines=tuple(lines),
                to=recipient(place) if place else ("", "", ""),
                postage=postage,
                coupon=sums.coupon.id if sums.coupon else "",
                note=note.value.strip(),
            )
        )

    def submit() -> None:
        placed = [
            shop.orders.update(
                shop.orders.add(draft).id,
                number=order_number(ui, shop.orders),
                placed=ui.now,
                expires=ui.now + TIME_TO_PAY,
            )
            for draft in drafts
        ]
        for line in taken:
            shop.cart.remove(line.id)
        ui.replace(Route("order", {"id": placed[0].id}) if len(placed) == 1 else Route("orders", {}))
        pay(ui, placed)

    closing = Ref(lambda: place.id if place else "", lambda id: ui.run(ui.closing(choice.to(id))))
    change = ui.subpage("addresses", lambda: address_list(ui, closing))
    return page(
        "",
        nav_bar(ui, T("确认订单", "Confirm order")),
        scroll(
            "form",
            destination(recipient(place), change)
            if place
            else cell("destination", T("请添加收货地址", "Add an address"), change),
            blocks,
            box("card flush", cell("wallet", T("支付方式", "Pay with"), value=T("支付宝", "Alipay"))),
        ),
        box(
            "dock row gap",
            box("grow"),
            box("", T("合计", "Total")),
            price(sum(draft.cents for draft in drafts), "to-pay"),
            pill("submit", T("提交订单", "Place order"), submit if place and drafts else None, "hot big"),
        ),
    )


def pay(ui: Ui, orders: Sequence[Order]) -> None:
    intent = payment_for(orders, ui.t(MERCHANT), orders[0].name)
    ui.start(intent, paid(" ".join(order.id for order in orders), intent.order), app="alipay")


@on_result
def paid(ui: Ui, result: Paid, ids: str, payment: str) -> None:
    shop = ui[Shop]
    for id in ids.split():
        order = shop.orders.update(id, status="paid", wallet=result.wallet, payment=payment)
        if order.coupon:
            shop.coupons.update(order.coupon, used=True)
        ui.after(_HOURS_TO_SHIP * 3600, ship(id))
