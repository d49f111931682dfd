"""The member's bids, offers, orders, saved things and own listings."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from mobilegym.apps.ebay.catalogue import Listing, increment
from mobilegym.content.money import parse_amount
from mobilegym.kit import Branch, Incidental, Origin, Record, T, Table
from mobilegym.kit.addresses import Address
from mobilegym.kit.chats import Message
from mobilegym.kit.checkout import InCart
from mobilegym.kit.marks import Mark
from mobilegym.kit.orders import Payable

MERCHANT = "eBay"
MOST_OFFERS = 3
TIME_TO_PAY = timedelta(days=4)
REASONS = {
    "unwanted": T("不想要了", "Changed my mind"),
    "damaged": T("到货破损", "Arrived damaged"),
    "unlike": T("与描述不符", "Doesn't match description"),
    "missing": T("缺少配件", "Missing parts"),
}
Status = Literal["unpaid", "paid", "shipped", "delivered", "cancelled", "returned"]


class Bid(Record, frozen=True, kw_only=True):
    """Its id is the item's. It can be raised, and never taken back."""

    item: str
    most: int


class Offer(Record, frozen=True, kw_only=True):
    item: str
    cents: int

    def answer(self, item: Listing) -> Literal["accepted", "countered", "declined"]:
        """Sellers answer at once. A counteroffer is the least that they accept."""
        if self.cents >= item.limit:
            return "accepted"
        return "countered" if self.cents * 2 >= item.cents else "declined"


class Order(Payable, frozen=True, kw_only=True):
    item: str
    name: str
    count: int = 1
    postage: int
    to: tuple[str, str, str]
    """A name, a mobile number and an address."""
    status: Status = "unpaid"
    reason: str = ""

    @property
    def waybill(self) -> str:
        return f"9{int(self.number) * 6151 % 10**9:09}"

    def stage(self, now: datetime) -> Status:
        return "cancelled" if self.lapsed(now) else self.status


def label_of(address: Address | None) -> tuple[str, str, str]:
    return (address.name, address.mobile, address.line) if address else ("", "", "")


class Feedback(Record, frozen=True, kw_only=True):
    order: str
    rating: str
    text: str


class Search(Record, frozen=True, kw_only=True):
    """Words with filters. An empty filter lets everything through."""

    anonymous = True

    words: str
    condition: str = ""
    format: str = ""
    least: int = 0
    most: int = 0
    free: bool = False

    def admits(self, item: Listing, cents: int) -> bool:
        """A listing that takes offers can also be bought at once."""
        formats = ("", item.format, "fixed" * (item.format == "offer"))
        priced = self.least <= cents <= (self.most or cents)
        return (
            priced
            and self.condition in ("", item.condition)
            and self.format in formats
            and not (self.free and item.postage)
        )


class Sale(Record, frozen=True, kw_only=True):
    """One of the member's own listings."""

    title: str
    cents: int
    condition: str = "used"
    format: str = "fixed"
    ended: bool = False
    watchers: int = 0
    picture: str = "goods:📦:1"


class Standing(NamedTuple):
    cents: int
    bids: int
    leading: bool
    next_bid: int


class Ebay(Branch, kw_only=True):
    watchlist: Table[Mark]
    sellers: Table[Mark]
    saved: Table[Search]
    bids: Table[Bid]
    offers: Table[Offer]
    cart: Table[InCart]
    """A line that is not ticked is saved for later."""
    orders: Table[Order]
    feedback: Table[Feedback]
    sales: Table[Sale]
    addresses: Table[Address]
    messages: Table[Message]
    withdrawn: tuple[str, ...] = ()
    """The listings that their sellers have ended."""
    theme: str = "system"
    bid_alerts: bool = True
    order_alerts: bool = True
    searches: Incidental[tuple[str, ...]] = ()
    viewed: Incidental[tuple[str, ...]] = ()

    def standing(self, item: Listing) -> Standing:
        """Each side bids one increment over the other, up to its maximum. The rival bid first, so wins a tie."""
        bid = self.bids.get(item.id)
        if not bid:
            return Standing(item.cents, item.bids, False, item.cents + increment(item.cents))
        low, high = sorted((bid.most, item.limit))
        cents, leading = min(high, low + increment(low)), bid.most > item.limit
        return Standing(cents, item.bids + 2, leading, max(cents, bid.most) + increment(cents))

    def price(self, item: Listing) -> int:
        """What search results show."""
        return self.standing(item).cents

    def agreed(self, item: Listing) -> int:
        """What it costs this member, after any offer that was accepted or countered."""
        offers = (it for it in self.offers.where(item=item.id) if it.answer(item) != "declined")
        return min((max(it.cents, item.limit) for it in offers), default=item.cents)

    def left(self, item: Listing, origin: Origin, now: datetime) -> int:
        """How many can still be bought or bid for."""
        if item.id in self.withdrawn or (item.format == "auction" and now >= item.ends(origin)):
            return 0
        return item.stock - sum(it.count for it in self.orders.where(item=item.id) if it.stage(now) != "cancelled")

    def history(self) -> list[Order]:
        return sorted(self.orders, key=lambda order: order.placed, reverse=True)


def typed_cents(typed: str) -> int:
    """An amount as people type it, or 0."""
    return parse_amount(typed.strip().lstrip("¥￥").replace(",", ""))
