"""Bookings, guests, favourites and coupons."""

from datetime import date, datetime, time
from typing import Literal

from mobilegym.apps.hotels.catalogue import HOME, PLANS
from mobilegym.kit import Branch, Incidental, Record, T, Table
from mobilegym.kit.checkout import Coupon
from mobilegym.kit.marks import Mark
from mobilegym.kit.orders import Payable

MERCHANT = T("携程旅行", "Trip.com")
Status = Literal["unpaid", "confirmed", "stayed", "cancelled"]


class Guest(Record, frozen=True, kw_only=True):
    anonymous = True

    name: str
    mobile: str


class Booking(Payable, frozen=True, kw_only=True):
    hotel: str
    room: str
    plan: str
    arrive: date
    leave: date
    guests: tuple[str, ...]
    """One name for each room, sorted."""
    coupon: str = ""
    cancelled: bool = False
    changes: Incidental[int] = 0
    message: str = ""
    """From the hotel."""

    @property
    def code(self) -> str:
        """The hotel's confirmation number."""
        return f"8{self.number[-6:]}"

    @property
    def fee(self) -> int:
        """For cancelling."""
        return self.cents * PLANS[self.plan].fee // 100 if self.wallet else 0

    def status(self, now: datetime) -> Status:
        if self.cancelled:
            return "cancelled"
        if self.plan != "desk" and not self.wallet:
            return "cancelled" if self.lapsed(now) else "unpaid"
        return "stayed" if now.date() >= self.leave else "confirmed"

    def alterable(self, now: datetime) -> bool:
        in_time = now < datetime.combine(self.arrive, time(18))
        return self.status(now) == "confirmed" and in_time and PLANS[self.plan].fee < 100


class Hotels(Branch, kw_only=True):
    bookings: Table[Booking]
    guests: Table[Guest]
    favourites: Table[Mark]
    coupons: Table[Coupon]
    arrive: Incidental[date]
    """This and the fields below are the search card's."""
    leave: Incidental[date]
    city: Incidental[str] = HOME
    rooms: Incidental[int] = 1
    adults: Incidental[int] = 1
    keyword: Incidental[str] = ""

    def unspent(self, now: datetime) -> list[Coupon]:
        """Cancelling a booking gives its coupon back."""
        spent = {one.coupon for one in self.bookings if one.status(now) != "cancelled"}
        return [coupon for coupon in self.coupons if coupon.id not in spent]
