"""Two months of commutes and outings, a fare that is owed, and a booking."""

from datetime import datetime, timedelta
from random import Random
from typing import Any

from mobilegym.apps.rides.fleet import CARS
from mobilegym.apps.rides.state import NEVER, REASONS, Favourite, Invoice, Rides, Trip
from mobilegym.city import routine
from mobilegym.city.measures import apart, rounded
from mobilegym.city.sites import Site, sites
from mobilegym.kit import Context, Origin, T, Table
from mobilegym.kit.checkout import Coupon

_COUPONS = (
    (T("打车立减券", "Any ride"), 300, 0, ""),
    (T("快车通勤券", "Express commute"), 500, 2000, "express"),
    (T("远途券", "Long ride"), 800, 6000, ""),
    (T("专车体验券", "Premier trial"), 1200, 4000, "premier"),
    (T("优享升级券", "Comfort upgrade"), 600, 2500, "comfort"),
)


def landmarks() -> list[Site]:
    return [site for site in sites().values() if site.well_known and site.kind.id != "metro"]


def sketch(rng: Random, start: Site, end: Site, at: datetime, **fields: Any) -> Trip:
    """A trip that was ordered `at`, and is ridden and paid unless `fields` say otherwise. `Rides.add` prices it."""
    metres = rounded(apart(start.at, end.at) * 1.3 + 500)
    usual: dict[str, Any] = {
        "car": rng.choice([*CARS, "express", "saver"]),
        "boarded": at + timedelta(minutes=6),
        "wallet": "alipay",
    }
    return Trip(
        number=f"{at:%y%m%d}{rng.randrange(10**10):010}",
        cents=0,
        placed=at,
        expires=NEVER,
        start=start.id,
        end=end.id,
        metres=metres,
        minutes=metres // 450 + rng.randint(2, 8),
        **usual | fields,
    )


def make(origin: Origin) -> Rides:
    rng, home, work = origin.random("rides"), routine.home(origin), routine.work(origin)
    outings, midnight = rng.sample(landmarks(), 10), origin.start.replace(hour=0, minute=0, second=0)
    rides = Rides(
        home=home.id,
        work=work.id,
        favourites=Table(Favourite(site=site.id) for site in outings[2:4]),
        coupons=Table(
            Coupon(
                title=origin.t(title),
                off=off,
                least=least,
                scope=scope,
                until=midnight.date() + timedelta(rng.randint(4, 30)),
            )
            for title, off, least, scope in _COUPONS
        ),
    )
    legs = [(home, work), (work, home)] * 5 + [(home, site) for site in outings[2:]]
    for n, ((start, end), days) in enumerate(zip(legs, rng.sample(range(2, 60), len(legs)), strict=True)):
        at = midnight + timedelta(-days, hours=8 if end == work else rng.randint(17, 21), minutes=rng.randrange(60))
        dropped = {"cancelled": rng.choice(list(REASONS)), "boarded": None, "wallet": ""}
        trip = rides.add(
            sketch(rng, start, end, at, **(dropped if n % 8 == 7 else {"stars": rng.choice((0, 0, 4, 5))}))
        )
        if n == 0:
            rides.invoices.add(
                Invoice(trips=(trip.id,), title=origin.owner.name, email="me@example.com", at=at + timedelta(1))
            )
    rides.add(sketch(rng, work, outings[0], midnight - timedelta(minutes=rng.randint(200, 330)), wallet=""))
    slot = midnight + timedelta(2, hours=rng.randint(8, 18))
    rides.add(sketch(rng, home, outings[1], midnight - timedelta(hours=2), slot=slot, boarded=None, wallet=""))
    return rides


def samples(context: Context) -> dict[str, str]:
    return {"mobile": "13800001234", "email": "me@example.com", "tax-number": "91330199MA2345CDEF"}
