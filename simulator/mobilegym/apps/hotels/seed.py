"""A traveller's account."""

from datetime import date, datetime, time, timedelta
from random import Random

from mobilegym.apps.hotels.catalogue import POPULAR, ROOMS, Hotel, find
from mobilegym.apps.hotels.state import Booking, Guest, Hotels
from mobilegym.kit import Context, Origin, T, Table
from mobilegym.kit.checkout import Coupon
from mobilegym.kit.marks import Mark, mark

_COUPONS = (
    (T("酒店立减券", "Hotel coupon"), 15, 150),
    (T("会员专享券", "Members' coupon"), 40, 600),
    (T("连住优惠券", "Long stay coupon"), 120, 2500),
)


def stay(origin: Origin, rng: Random, hotel: Hotel, plan: str, arrive: date, guest: str = "") -> Booking:
    """A confirmed booking of one room, by default for the owner."""
    room, leave = rng.choice([*ROOMS]), arrive + timedelta(days=rng.randint(1, 3))
    placed = datetime.combine(min(arrive, origin.start.date()) - timedelta(days=rng.randint(2, 9)), time(20))
    number, prepaid = f"{placed:%y%m%d}{rng.randrange(10**9, 10**10)}", plan != "desk"
    return Booking(
        number=number,
        cents=hotel.cost(room, plan, arrive, leave),
        placed=placed,
        expires=placed,
        wallet="alipay" * prepaid,
        payment=number * prepaid,
        hotel=hotel.id,
        room=room,
        plan=plan,
        arrive=arrive,
        leave=leave,
        guests=(guest or origin.owner.name,),
    )


def make(origin: Origin) -> Hotels:
    rng, today = origin.random("hotels"), origin.start.date()
    ids = [f"{city}-{rng.randrange(120)}" for city in POPULAR[1:]]
    rng.shuffle(ids)
    hotels = [find(origin.seed, id) for id in ids]
    coming = next((hotel for hotel in hotels if "flex" in hotel.plans), hotels[0])
    past = [hotel for hotel in hotels if hotel != coming][:5]
    bookings = [
        stay(origin, rng, hotel, "basic", today - timedelta(days=30 * n + rng.randint(5, 25)))
        for n, hotel in enumerate(past)
    ]
    bookings.append(stay(origin, rng, coming, "flex", today + timedelta(days=rng.randint(24, 30))))
    favourites: Table[Mark] = Table()
    for n, id in enumerate(ids[5:], 1):
        mark(favourites, id, origin.start - timedelta(days=n))
    return Hotels(
        bookings=Table(bookings),
        guests=Table(Guest(name=one.name, mobile=one.mobile) for one in (origin.owner, *origin.people[:3])),
        favourites=favourites,
        coupons=Table(
            Coupon(
                title=origin.t(title),
                off=100 * off,
                least=100 * least,
                until=today + timedelta(days=rng.randint(9, 40)),
            )
            for title, off, least in _COUPONS
        ),
        arrive=today,
        leave=today + timedelta(days=1),
    )


def samples(context: Context) -> dict[str, str]:
    return {"mobile": "13800001234"}
