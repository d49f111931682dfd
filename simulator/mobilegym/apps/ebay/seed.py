"""A member who watches, bids, buys and sells a little."""

from datetime import timedelta

from mobilegym.apps.ebay.catalogue import CONSUMABLE, SLOTS, Listing, increment, listing
from mobilegym.apps.ebay.state import TIME_TO_PAY, Bid, Ebay, Feedback, Offer, Order, Sale, Search, Status, label_of
from mobilegym.content import goods
from mobilegym.kit import Context, Origin, T, Table
from mobilegym.kit.addresses import address_book
from mobilegym.kit.chats import Message
from mobilegym.kit.checkout import InCart
from mobilegym.kit.marks import Mark, mark

# Each with how many hours ago it was placed, and its listing's place in `SLOTS`.
_ORDERS: tuple[tuple[Status, int, int], ...] = (
    ("unpaid", 2, 5), ("paid", 4, 0), ("delivered", 52, 4), ("shipped", 30, 2), ("unpaid", 20, 5),
    ("paid", 7, 4), ("shipped", 66, 1), ("delivered", 200, 0), ("delivered", 290, 2), ("delivered", 520, 3),
)  # fmt: skip
_FOR_SALE = (
    ("🎸", T("民谣吉他", "Folk guitar")),
    ("🚲", T("折叠自行车", "Folding bike")),
    ("🧸", T("大号泰迪熊", "Large teddy bear")),
    ("🎻", T("练习小提琴", "Student violin")),
)
_THANKS = T("感谢购买，包裹已寄出。", "Thanks for your purchase. The parcel is in the post.")


def make(origin: Origin) -> Ebay:
    rng, now = origin.random("ebay"), origin.start
    cheap = [kind for kind in goods.kinds() if kind.cents < 60_000]
    # No kind comes twice, so "the teapot" names one order, bid or watched item.
    kinds = rng.sample([kind for kind in cheap if kind.category not in CONSUMABLE], 19)
    kinds += rng.sample([kind for kind in cheap if kind.category in CONSUMABLE], 8)
    rng.shuffle(kinds)
    addresses = address_book(origin)

    def take(slot: int) -> Listing:
        return listing(origin.seed, str(rng.choice(kinds.pop().products) * len(SLOTS) + slot))

    def order(status: Status, hours: int, slot: int) -> Order:
        item, placed = take(slot), now - timedelta(hours=hours, minutes=rng.randrange(50))
        number, paid = f"{placed:%y%m%d}{rng.randrange(10**6):06}", status != "unpaid"
        return Order(
            number=number,
            cents=item.cents + item.postage,
            placed=placed,
            expires=placed + TIME_TO_PAY,
            wallet="alipay" * paid,
            payment=number * paid,
            item=item.id,
            name=origin.t(item.name),
            postage=item.postage,
            to=label_of(next(iter(addresses))),
            status=status,
        )

    orders = Table(order(*row) for row in _ORDERS)
    watched, watchlist, sellers = [take(slot) for slot in (5, 3, 0, 5, 3, 5, 4, 5)], Table[Mark](), Table[Mark]()
    for days, item in enumerate(watched, 1):
        mark(watchlist, item.id, now - timedelta(days))
    for item in watched[:3]:
        mark(sellers, item.seller.id, now - timedelta(30))
    bids = Table[Bid]()
    for steps in rng.sample((-3, -2, -2, 3, 6), 5):
        item = take(5)
        bids.put(Bid(id=item.id, item=item.id, most=item.limit + steps * increment(item.cents)))
    rated = [*orders][-1]
    return Ebay(
        watchlist=watchlist,
        sellers=sellers,
        saved=Table(Search(words=origin.t(it.product.kind.name), condition=it.condition) for it in watched[:3]),
        bids=bids,
        offers=Table(Offer(item=it.id, cents=it.cents * 65 // 10_000 * 100) for it in (take(3), take(3))),
        cart=Table(InCart(item=take(slot).id, ticked=not slot) for slot in (0, 4)),
        orders=orders,
        feedback=Table([Feedback(order=rated.id, rating="positive", text=origin.t(goods.PRAISE[0]))]),
        sales=Table(
            Sale(title=origin.t(title), cents=rng.randint(12, 60) * 1000, watchers=count, picture=f"goods:{emoji}:3")
            for (emoji, title), count in zip(_FOR_SALE, rng.sample(range(2, 30), 4), strict=True)
        ),
        addresses=addresses,
        messages=Table(
            Message(peer=listing(origin.seed, it.item).seller.id, text=origin.t(_THANKS), received=True, at=it.placed)
            for it in orders.where(status="shipped")
        ),
        searches=tuple(origin.t(it.product.kind.name) for it in watched[3:]),
        viewed=tuple(it.id for it in watched[:6]),
    )


def samples(context: Context) -> dict[str, str]:
    return {"mobile": "13800001234", "query": context.t(goods.kinds()[0].name)}
