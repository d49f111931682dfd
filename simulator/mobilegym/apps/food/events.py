"""What riders do in their own time."""

from mobilegym.apps.food.state import Food
from mobilegym.kit import Context, Route, T, event


@event
def arrive(world: Context, id: str) -> None:
    order = world[Food].orders[id]
    if order.status == "paid" and world[Food].delivery_alerts:
        world.notify(T("你的外卖已送达", "Your food has arrived"), order.street, Route("order", {"id": id}))
