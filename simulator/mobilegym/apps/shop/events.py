"""What stores do in their own time."""

from mobilegym.apps.shop.state import Shop
from mobilegym.kit import Context, Route, T, event


@event
def ship(world: Context, id: str) -> None:
    shop = world[Shop]
    if shop.orders[id].status == "paid":
        order = shop.orders.update(id, status="shipped", shipped=world.now)
        if shop.delivery_alerts:
            world.notify(T("你的宝贝已发货", "Your order has shipped"), order.name, Route("tracking", {"id": id}))
