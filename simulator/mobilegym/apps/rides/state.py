"""Trips, coupons, invoices and saved places."""

from datetime import date, datetime, timedelta
from typing import Literal

from msgspec import field
from msgspec.structs import replace

from mobilegym.apps.rides.fleet import CARS, Car, Driver, driver
from mobilegym.city.itineraries import Itinerary
from mobilegym.kit import Branch, Incidental, Record, T, Table
from mobilegym.kit.checkout import Coupon, Sums, chosen_coupon
from mobilegym.kit.orders import Payable

MERCHANT = T("滴滴出行", "DiDi")
NEVER = datetime(2999, 1, 1)
"""When a fare that is owed lapses."""
Phase = Literal["booked", "finding", "coming", "waiting", "riding", "unpaid", "done", "cancelled"]
REASONS = {
    "plans": T("行程有变", "My plans changed"),
    "mistake": T("信息填错了", "I entered the wrong details"),
    "wait": T("等待时间太长", "The wait is too long"),
    "other-way": T("改用其他交通方式", "I am travelling another way"),
    "driver": T("司机要求取消", "The driver asked me to"),
}
TAGS = {
    "clean": T("车内整洁", "Clean car"),
    "smooth": T("驾驶平稳", "Smooth driving"),
    "polite": T("态度好", "Polite"),
    "punctual": T("准时到达", "On time"),
    "detour": T("绕路", "Took a detour"),
    "smell": T("车内有异味", "Bad smell"),
}


class Trip(Payable, frozen=True, kw_only=True):
    """An order for a car, which is paid after the ride. `start` and `end` are the ids of sites."""

    start: str
    end: str
    car: str
    metres: int
    minutes: int
    slot: datetime | None = None
    """When it is booked for, or None for at once."""
    passenger: str = ""
    """The mobile number of whoever rides, if not the owner."""
    coupon: str = ""
    boarded: datetime | None = None
    cancelled: str = ""
    """One of `REASONS`."""
    stars: int = 0
    tags: tuple[str, ...] = ()
    message: str = ""
    """From the driver."""

    @property
    def at(self) -> datetime:
        return self.slot or self.placed

    @property
    def driver(self) -> Driver:
        return driver(self.number)

    @property
    def arrives(self) -> datetime:
        return self.slot or self.placed + timedelta(minutes=self.driver.minutes_away)

    def phase(self, now: datetime) -> Phase:
        """A driver who has arrived waits until the passenger gets in."""
        if self.cancelled:
            return "cancelled"
        if self.boarded:
            ended = now >= self.boarded + timedelta(minutes=self.minutes)
            return "done" if self.wallet else "unpaid" if ended else "riding"
        if self.slot and now < self.slot - timedelta(minutes=10):
            return "booked"
        if now < self.placed + timedelta(seconds=5):
            return "finding"
        return "coming" if now < self.arrives else "waiting"


class Invoice(Record, frozen=True, kw_only=True):
    trips: tuple[str, ...]
    """Their ids, sorted."""
    title: str
    tax_number: str = ""
    email: str
    at: Incidental[datetime]


class Favourite(Record, frozen=True, kw_only=True):
    anonymous = True

    site: str


class Rides(Branch, kw_only=True):
    home: str
    work: str
    favourites: Table[Favourite]
    coupons: Table[Coupon]
    trips: Table[Trip] = field(default_factory=Table)
    invoices: Table[Invoice] = field(default_factory=Table)
    quiet: bool = False
    hide_number: bool = True
    alerts: bool = True
    pickup: Incidental[str] = ""
    """Of the ride being planned. "" is where the phone is."""
    destination: Incidental[str] = ""

    def latest_first(self) -> list[Trip]:
        return sorted(self.trips, key=lambda trip: trip.at, reverse=True)

    def unspent(self) -> list[Coupon]:
        """Cancelling a trip gives its coupon back."""
        spent = {trip.coupon for trip in self.trips if not trip.cancelled}
        return [coupon for coupon in self.coupons if not coupon.used and coupon.id not in spent]

    def fare(self, trip: Trip) -> Sums:
        return CARS[trip.car].fare(trip.metres, trip.minutes, self.coupons[trip.coupon] if trip.coupon else None)

    def usable(self, car: Car, route: Itinerary, day: date) -> list[Coupon]:
        full = car.fare(route.metres, route.minutes).total
        return [coupon for coupon in self.unspent() if coupon.fits(full, day, car.id)]

    def estimate(self, car: Car, route: Itinerary, day: date, choice: str = "") -> Sums:
        """The fare with the chosen coupon, or by default the best."""
        return car.fare(route.metres, route.minutes, chosen_coupon(self.usable(car, route, day), choice))

    def add(self, trip: Trip) -> Trip:
        """Adds a trip, priced by its tariff and coupon."""
        return self.trips.add(replace(trip, cents=self.fare(trip).total))

    def invoiceable(self) -> list[Trip]:
        billed = {id for invoice in self.invoices for id in invoice.trips}
        return [trip for trip in self.latest_first() if trip.wallet and trip.id not in billed]
