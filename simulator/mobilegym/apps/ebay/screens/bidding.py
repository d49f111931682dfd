"""Bids and best offers."""

from functools import partial

from mobilegym.apps.ebay.catalogue import Listing, increment
from mobilegym.apps.ebay.events import close_auction
from mobilegym.apps.ebay.screens import buying
from mobilegym.apps.ebay.screens.parts import ENDED, fact, framed, item_of, item_row, left, shipping, summary, terms
from mobilegym.apps.ebay.state import MOST_OFFERS, Bid, Ebay, Offer, typed_cents
from mobilegym.content.catalogues import between
from mobilegym.content.money import yuan
from mobilegym.kit import (
    Child,
    Label,
    Node,
    Ref,
    T,
    Tab,
    Text,
    Ui,
    box,
    button,
    confirm,
    field,
    screen,
    scroll,
    tab_bar,
)

_ANSWERS = {
    "accepted": T("卖家已接受", "Offer accepted"),
    "countered": T("卖家已还价", "Counteroffer received"),
    "declined": T("卖家已拒绝", "Offer declined"),
}


def bid_status(ui: Ui, item: Listing) -> Child:
    mine, leading = ui[Ebay].bids.get(item.id), ui[Ebay].standing(item).leading
    if not mine:
        return None
    if left(ui, item):
        status = T("你的出价领先", "You're the highest bidder") if leading else T("出价已被超过", "You've been outbid")
    else:
        status = T("已拍得", "You won") if leading else T("未拍得", "You didn't win")
    most = T(f"你的最高出价 {yuan(mine.most)}", f"Your max bid {yuan(mine.most)}")
    return box("positive" if leading else "negative", status, key="status"), box("small", most, key="most")


def _amount(typed: Ref[str], hint: Text) -> Node:
    return box("pad", field("amount", typed, hint, classes="entry", keys="decimal", limit=9))


@screen
def bid(ui: Ui, id: str) -> Node:
    ebay, item, typed = ui[Ebay], item_of(ui, id), ui.var("amount", "")
    standing, cents = ebay.standing(item), typed_cents(typed.value)
    least = T(f"请出价 {yuan(standing.next_bid)} 或以上", f"Enter {yuan(standing.next_bid)} or more")

    def place() -> None:
        if not left(ui, item):
            return ui.toast(ENDED)
        ebay.bids.put(Bid(id=id, item=id, most=cents))
        ui.cancel(close_auction(id))
        ui.after((item.ends(ui.state.origin) - ui.now).total_seconds(), close_auction(id))
        return ui.finish()

    question = T(f"最高出价 {yuan(cents)}？出价后不能撤回。", f"Bid up to {yuan(cents)}? A bid cannot be taken back.")
    ask = confirm(ui, "bid", question, T("确认出价", "Confirm bid"), place)
    how = T(
        "我们会替你逐步加价，直到你的最高出价。", "We bid for you, just enough to keep you ahead, up to your maximum."
    )
    body = scroll(
        "bid",
        summary(
            item, box("price", yuan(standing.cents), key="price"), box("small", terms(ui, item)), bid_status(ui, item)
        ),
        _amount(typed, T("你的最高出价 ¥", "Your max bid ¥")),
        box("small pad", box("", least, key="least"), box("", how)),
    )
    tap = ask if cents >= standing.next_bid else partial(ui.toast, least)
    return framed(
        ui, T("出价", "Place bid"), body, button("submit", T("核对出价", "Review bid"), tap, enabled=bool(typed.value))
    )


@screen
def bid_history(ui: Ui, id: str) -> Node:
    item = item_of(ui, id)
    standing, mine = ui[Ebay].standing(item), ui[Ebay].bids.get(id)
    step = min(increment(item.cents), item.cents // (item.bids + 1))
    names = [f"{between(1, 9, id, n % 4)}***{n % 4 + 2}" for n in range(item.bids)]
    lines: list[tuple[Label, int]] = [(name, item.cents - n * step) for n, name in enumerate(names)]
    if mine:
        both: list[tuple[Label, int]] = [
            (T("你", "You"), min(mine.most, standing.cents)),
            (names[0], min(item.limit, standing.cents)),
        ]
        lines[:0] = both if standing.leading else both[::-1]
    history = (fact(f"bid-{n}", name, yuan(cents)) for n, (name, cents) in enumerate(lines))
    return framed(
        ui, T("出价记录", "Bid history"), scroll("history", summary(item, box("small", terms(ui, item))), history)
    )


def _offer_status(ui: Ui, item: Listing) -> Child:
    last = ui[Ebay].offers.where(item=item.id)[-1]
    answer, agreed = last.answer(item), ui[Ebay].agreed(item)
    pay = T(f"以 {yuan(agreed)} 购买", f"Buy for {yuan(agreed)}")
    return (
        box("small", T(f"你的议价 {yuan(last.cents)}", f"You offered {yuan(last.cents)}"), key="offered"),
        box("negative" if answer == "declined" else "positive", _ANSWERS[answer], key="status"),
        agreed < item.cents and left(ui, item) > 0 and button("accept", pay, buying.checkout(item.id), "plain slim"),
    )


@screen
def offer(ui: Ui, id: str) -> Node:
    offers, item, typed = ui[Ebay].offers, item_of(ui, id), ui.var("amount", "")
    made, cents = offers.where(item=id), typed_cents(typed.value)
    spare = MOST_OFFERS - len(made)

    def send() -> None:
        if not 0 < cents < item.cents:
            return ui.toast(T("请输入低于标价的金额", "Enter an amount below the asking price"))
        offers.add(Offer(item=id, cents=cents))
        return ui.run(typed.to(""), ui.blur)

    head = summary(
        item,
        box("price", yuan(item.cents), key="price"),
        box("small", shipping(item)),
        bool(made) and _offer_status(ui, item),
    )
    form: Child = None
    if spare and left(ui, item) and all(it.answer(item) != "accepted" for it in made):
        form = (
            _amount(typed, T("你的议价（不含运费）¥", "Your offer, before shipping ¥")),
            box("small pad", T(f"还可议价{spare}次", f"Offers left: {spare}")),
            button("submit", T("发送议价", "Send offer"), send, enabled=bool(typed.value)),
        )
    return framed(ui, T("议价", "Make offer"), scroll("offer", head, form))


@screen
def bids(ui: Ui) -> Node:
    ebay, tab = ui[Ebay], ui.var("tab", "bids")
    table, status = (ebay.bids, bid_status) if tab.value == "bids" else (ebay.offers, _offer_status)
    ids = dict.fromkeys(it.item for it in table)
    lines = [item_row(ui, item, status(ui, item)) for item in (item_of(ui, id) for id in ids)]
    tabs = tab_bar(tab, (Tab("bids", T("竞拍", "Bidding")), Tab("offers", T("议价", "Offers"))), "k-top")
    return framed(ui, T("出价和议价", "Bids & offers"), tabs, scroll(f"list-{tab.value}", lines))
