"""What Trip.com's operations do."""

from datetime import date, timedelta

from mobilegym.apps.hotels.catalogue import Hotel
from mobilegym.apps.hotels.state import Booking, Hotels
from mobilegym_tasks.alipay.checks import paid_merchant, refunded
from mobilegym_tasks.calendar.checks import added_all_day
from pytest_mobilegym.authoring import ANY, Check, Outcome, all_of, one_of, satisfies

_FREE = dict.fromkeys(("hotel", "room", "plan", "arrive", "leave", "guests", "cents", "coupon", "wallet"), ANY)


def booked(
    outcome: Outcome, hotel: Hotel, room: str, arrive: date, nights: int, *, plan: str = "desk", guest: str = ""
) -> Check:
    """One room is booked, by default for the owner, and paid for if its plan is prepaid.

    Bookings that were made by mistake and cancelled at no cost do no harm.
    """
    added, old = outcome.added(Hotels.bookings), outcome.first[Hotels].bookings
    new = [one for one in outcome.last[Hotels].bookings if one.id not in old]
    prepaid = plan != "desk"
    made = added.exactly_one(
        hotel=hotel.id,
        room=room,
        plan=plan,
        arrive=arrive,
        leave=arrive + timedelta(days=nights),
        guests=satisfies(
            guest or "the owner",
            lambda names: (
                [name.casefold() for name in names] == [(guest or outcome.first.origin.owner.name).casefold()]
            ),
        ),
        cents=ANY,
        coupon=ANY,
        wallet="alipay" * prepaid,
        cancelled=False,
    )
    bills = [
        paid_merchant(outcome, one.cents, order=one.number)
        for one in new
        if prepaid and one.wallet and not one.cancelled
    ]
    undone = [one for one in new if one.cancelled]
    harmless = [added.exactly(len(undone), cancelled=True, **_FREE)] if undone else []
    for one in undone:
        if one.wallet and not one.fee:
            harmless += [
                paid_merchant(outcome, one.cents, order=one.number),
                refunded(outcome, one.cents, order=one.number),
            ]
    return all_of("the room is booked", made, *bills).allowing(*harmless)


def cancelled(outcome: Outcome, booking: Booking) -> Check:
    """What was paid comes back, less the fee."""
    back = [refunded(outcome, booking.cents - booking.fee, order=booking.number)] if booking.wallet else []
    return all_of("the booking is cancelled", outcome.edited(Hotels.bookings, booking, cancelled=True), *back)


def moved(outcome: Outcome, booking: Booking, arrive: date, nights: int) -> Check:
    """Of a booking that is paid at the hotel."""
    return outcome.edited(Hotels.bookings, booking, arrive=arrive, leave=arrive + timedelta(days=nights), cents=ANY)


def guest_added(outcome: Outcome, name: str, mobile: str) -> Check:
    return outcome.added(Hotels.guests).exactly_one(name=name, mobile=mobile)


def in_calendar(outcome: Outcome, hotel: Hotel, arrive: date, leave: date) -> Check:
    return added_all_day(outcome, one_of(hotel.name.zh, hotel.name.en), arrive, leave, place=ANY)
