"""What DiDi's operations do."""

from datetime import datetime

from mobilegym.apps.rides.state import Rides
from mobilegym.city.sites import Site
from mobilegym_tasks.alipay.checks import paid_merchant
from mobilegym_tasks.rides.staging import trips_to
from pytest_mobilegym.authoring import ANY, Check, Outcome, all_of, same_items, satisfies

_GIVEN = satisfies("any reason", bool)


def booked(
    outcome: Outcome,
    end: Site,
    car: str,
    *,
    start: Site | None = None,
    slot: datetime | None = None,
    passenger: str = "",
) -> Check:
    """One car is ordered, from home by default. Orders that were made by mistake and cancelled cost nothing."""
    added, first = outcome.added(Rides.trips), outcome.first[Rides]
    free = dict.fromkeys(("cents", "metres", "minutes", "coupon"), ANY)
    order = added.exactly_one(
        start=start.id if start else first.home, end=end.id, car=car, slot=slot, passenger=passenger, **free
    )
    old = {trip.id for trip in first.trips}
    undone = sum(bool(trip.cancelled) for trip in outcome.last[Rides].trips if trip.id not in old)
    free |= dict.fromkeys(("start", "end", "car", "slot", "passenger"), ANY)
    return order.allowing(added.exactly(undone, cancelled=_GIVEN, **free)) if undone else order


def _edited(outcome: Outcome, end: Site, **fields: object) -> Check:
    (trip,) = trips_to(outcome.first[Rides], end)
    return outcome.edited(Rides.trips, trip, **fields)


def cancelled(outcome: Outcome, end: Site, reason: str = _GIVEN) -> Check:
    return _edited(outcome, end, cancelled=reason)


def rated(outcome: Outcome, end: Site, stars: int, tag: str) -> Check:
    return _edited(outcome, end, stars=stars, tags=(tag,))


def paid(outcome: Outcome, end: Site) -> Check:
    (trip,) = trips_to(outcome.first[Rides], end)
    return all_of(
        "the fare is paid",
        _edited(outcome, end, wallet="alipay"),
        paid_merchant(outcome, trip.cents, order=trip.number),
    )


def invoiced(outcome: Outcome, end: Site, title: str, tax_number: str, email: str) -> Check:
    """One invoice covers the trips to a place."""
    trips = same_items(trip.id for trip in trips_to(outcome.first[Rides], end))
    return outcome.added(Rides.invoices).exactly_one(trips=trips, title=title, tax_number=tax_number, email=email)
