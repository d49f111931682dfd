"""Auctions that close, and sellers who send parcels."""

from mobilegym.apps.ebay.catalogue import Listing, listing
from mobilegym.apps.ebay.state import TIME_TO_PAY, Ebay, Order, label_of
from mobilegym.kit import Context, Route, T, event
from mobilegym.kit.addresses import Address, default_address
from mobilegym.kit.checkout import order_number


def place_order(context: Context, item: Listing, cents: int, count: int, to: Address | None) -> Order:
    """Adds an unpaid order. Shipping is charged once, whatever the count."""
    orders = context[Ebay].orders
    order = Order(
        number=order_number(context, orders, 12),
        cents=cents * count + item.postage,
        placed=context.now,
        expires=context.now + TIME_TO_PAY,
        item=item.id,
        name=context.t(item.name),
        count=count,
        postage=item.postage,
        to=label_of(to),
    )
    return orders.add(order)


@event
def close_auction(world: Context, id: str) -> None:
    ebay, item = world[Ebay], listing(world.state.origin.seed, id)
    standing = ebay.standing(item)
    if standing.leading:
        place_order(world, item, standing.cents, 1, default_address(ebay.addresses))
    if ebay.bid_alerts:
        title = T("恭喜拍得，请付款", "You won! Time to pay") if standing.leading else T("未能拍得", "You didn't win")
        world.notify(title, item.name, Route("item", {"id": id}))


@event
def ship(world: Context, id: str) -> None:
    ebay = world[Ebay]
    if ebay.orders[id].status == "paid":
        order = ebay.orders.update(id, status="shipped")
        if ebay.order_alerts:
            world.notify(T("卖家已发货", "Your order is on its way"), order.name, Route("order", {"id": id}))
