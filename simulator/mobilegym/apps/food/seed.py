"""A diner with two carts, a meal on its way, two booked for tomorrow and some weeks of orders."""

from datetime import datetime, time, timedelta
from itertools import islice

from mobilegym.apps.food.catalogue import Restaurant, delivers, eateries, restaurant
from mobilegym.apps.food.state import TIME_TO_PAY, Food, Order, Review, Status, diner, line_of, packing
from mobilegym.city import routine
from mobilegym.city.measures import apart
from mobilegym.kit import Context, Origin, T, Table
from mobilegym.kit.addresses import address_book
from mobilegym.kit.checkout import Coupon, InCart, subtotal
from mobilegym.kit.marks import Mark

# Each with which of the diner's restaurants it was from, and how many days ago.
_PAST: tuple[tuple[int, int, Status], ...] = (
    (3, 1, "paid"), (4, 2, "paid"), (5, 3, "paid"), (6, 4, "paid"), (4, 6, "refunded"), (7, 7, "paid"), (5, 9, "paid"),
    (4, 11, "paid"), (8, 12, "paid"), (5, 15, "cancelled"), (4, 18, "paid"), (9, 21, "paid"), (5, 24, "paid"),
)  # fmt: skip


def make(origin: Origin) -> Food:
    rng, now, home = origin.random("food"), origin.start, routine.home(origin)
    nearest = (it for it in sorted(eateries(), key=lambda it: apart(it.at, home.at)) if delivers(origin.seed, it))
    places = [restaurant(origin.seed, it.id) for it in rng.sample([*islice(nearest, 26)], 18)]
    addresses = address_book(origin)
    to = next(iter(addresses))

    def order(place: Restaurant, placed: datetime, status: Status = "paid", slot: datetime | None = None) -> Order:
        main, side = rng.choice(place.menu[:5]), rng.choice(place.menu[7:])
        count = max(-(-(place.minimum - side.cents) // main.cents), 1)
        lines = line_of(origin, main, main.plainest, count), line_of(origin, side, side.plainest)
        number, paid = f"{placed:%y%m%d}{rng.randrange(10**10):010}", status != "cancelled"
        return Order(
            number=number,
            cents=subtotal(lines) + packing(lines) + place.fee,
            placed=placed,
            expires=placed + TIME_TO_PAY,
            wallet="alipay" * paid,
            payment=number * paid,
            restaurant=place.id,
            lines=lines,
            street=to.street,
            diner=diner(to),
            door=home.id,
            due=slot or placed + timedelta(minutes=place.minutes(home.at) + 8),
            status=status,
            slot=slot,
            fee=place.fee,
            reason="mistake" * (status == "refunded"),
        )

    def on(days: int, hour: int, minute: int) -> datetime:
        return datetime.combine(now.date() + timedelta(days), time(hour, minute))

    def coupon(off: int, least: int, days: int) -> Coupon:
        return Coupon(title=origin.t(T("吃货红包", "Foodie coupon")), off=off, least=least, until=on(days, 0, 0).date())

    orders = Table(
        [
            order(places[0], now - timedelta(minutes=places[0].minutes(home.at) - 4)),
            order(places[1], now - timedelta(minutes=45), slot=on(1, rng.choice((12, 13)), rng.choice((0, 30)))),
            order(places[2], now - timedelta(minutes=70), slot=on(1, rng.choice((15, 16)), rng.choice((0, 30)))),
            *(order(places[n], on(-days, rng.randint(12, 16), rng.randrange(60)), how) for n, days, how in _PAST),
        ]
    )
    favourites = Table[Mark]()
    for days, place in enumerate((places[4], *places[12:]), 1):
        favourites.put(Mark(id=place.id, item=place.id, at=now - timedelta(days)))
    praise = origin.t(T("味道不错，还会再点", "Tasty. I will order again"))
    return Food(
        carts=Table(
            InCart(item=dish.id, options=dish.plainest, count=count)
            for place in places[10:12]
            for dish, count in zip(rng.sample(place.menu[:5], 3), (2, 2, 1), strict=True)
        ),
        orders=orders,
        addresses=addresses,
        coupons=Table([coupon(300, 2500, 4), coupon(700, 5500, 2), coupon(1000, 3000, -1)]),
        favourites=favourites,
        reviews=Table(
            Review(order=it.id, stars=5, text=praise, at=it.due + timedelta(hours=1))
            for it in orders.where(status="paid")
            if now - it.placed > timedelta(14)
        ),
        notices=Table(),
        searches=tuple(origin.t(place.menu[0].name) for place in places[3:6]),
        viewed=tuple(place.id for place in places[8:14]),
    )


def samples(context: Context) -> dict[str, str]:
    return {"mobile": "13800001234", "query": context.t(T("牛肉", "beef"))}
