"""What several screens draw: the frame, and a listing as a row or a tile."""

from collections.abc import Sequence

from mobilegym.apps.ebay.catalogue import CONDITIONS, FORMATS, Listing, listing
from mobilegym.apps.ebay.state import Ebay
from mobilegym.content.money import yuan
from mobilegym.kit import (
    Child,
    Handler,
    Label,
    Node,
    Route,
    T,
    Text,
    Ui,
    app_bar,
    badge,
    box,
    empty,
    feed,
    icon,
    page,
    picture,
)
from mobilegym.kit.marks import marked, toggle

ENDED = T("已结束", "Ended")
SHIPPING = T("运费", "Shipping")
WATCHLIST = T("关注列表", "Watchlist")


def item_of(ui: Ui, id: str) -> Listing:
    return listing(ui.state.origin.seed, id)


def left(ui: Ui, item: Listing) -> int:
    return ui[Ebay].left(item, ui.state.origin, ui.now)


def themed(ui: Ui, *body: Child) -> Node:
    theme = ui[Ebay].theme
    # On a dark phone the status bar's icons are always white, so a light page keeps a dark strip behind them.
    bars = "light-bars" if theme == "dark" else "dark-strip" if theme == "light" and ui.os.dark_mode else ""
    return page(f"theme-{theme} {bars}", *body)


def cart_button(ui: Ui) -> Node:
    face = icon("shopping-cart", 20), badge(len(ui[Ebay].cart.where(ticked=True)))
    return box("round center", face, key="cart", label=T("购物车", "Cart"), tap=Route("cart", {}))


def framed(ui: Ui, title: Label, *body: Child) -> Node:
    return themed(ui, app_bar(ui, title), *body)


def search_pill() -> Node:
    hint = box("grow", T("在eBay上搜索", "Search on eBay"))
    return box("pill-search row gap", icon("search", 20), hint, key="search", tap=Route("search", {}))


def fact(key: str, name: Label, value: Label) -> Node:
    return box("fact row", box("muted", name), box("grow", value, key=key))


def opening(ui: Ui, id: str) -> Handler:
    def remember() -> None:
        ui[Ebay].viewed = (id, *(old for old in ui[Ebay].viewed if old != id))[:20]

    return ui.do(remember, Route("item", {"id": id}))


def shipping(item: Listing) -> Text:
    return (
        T(f"+{yuan(item.postage)} 运费", f"+{yuan(item.postage)} shipping")
        if item.postage
        else T("免运费", "Free shipping")
    )


def terms(ui: Ui, item: Listing) -> Text:
    """How it is sold: for an auction, its bids and the time left."""
    if not left(ui, item):
        return ENDED
    if item.format != "auction":
        return T("一口价或议价", "or Best Offer") if item.format == "offer" else FORMATS["fixed"]
    hours, minutes = divmod(int((item.ends(ui.state.origin) - ui.now).total_seconds()) // 60, 60)
    days, bids = hours // 24, ui[Ebay].standing(item).bids
    time = (
        T(f"{days}天{hours % 24}小时", f"{days}d {hours % 24}h")
        if days
        else T(f"{hours}小时{minutes}分", f"{hours}h {minutes}m")
    )
    return T(f"{bids}次出价 · 剩{time.zh}", f"{bids} bids · {time.en} left")


def heart(ui: Ui, item: Listing) -> Node:
    watched = marked(ui, ui[Ebay].watchlist, item.id)
    return toggle("watch", watched, T("关注", "Watch"), icon("heart", 18, fill=watched.value), classes="heart center")


def item_row(ui: Ui, item: Listing, *more: Child, kind: str = "item") -> Node:
    words = box(
        "grow",
        box("name", item.name, key="name"),
        box("clip", item.blurb),
        box("small", CONDITIONS[item.condition], key="condition"),
        box("price", yuan(ui[Ebay].price(item)), key="price"),
        box("small", terms(ui, item), key="terms"),
        box("small", shipping(item), key="postage"),
        box(
            "small row wrap gap", box("", item.seller.name, key="seller"), box("", f"{item.seller.share}%", key="share")
        ),
        *more,
    )
    photo = box("photo", picture(item.product.picture, "fill"), heart(ui, item))
    return box("listing row", photo, words, key=f"{kind}:{item.id}", tap=opening(ui, item.id))


def item_rows(ui: Ui, items: Sequence[Listing]) -> Child:
    return feed(items, lambda item: item_row(ui, item), 150) if items else empty(T("没有物品", "No items"))


def tile(ui: Ui, item: Listing, kind: str = "item") -> Node:
    return box(
        "tile",
        picture(item.product.picture, "fill"),
        box("clamp", item.name, key="name"),
        box(
            "row wrap gap",
            box("strong", yuan(ui[Ebay].price(item)), key="price"),
            box("small", CONDITIONS[item.condition]),
        ),
        key=f"{kind}:{item.id}",
        tap=opening(ui, item.id),
    )


def summary(item: Listing, *lines: Child) -> Node:
    return box(
        "summary row", picture(item.product.picture, "thumb"), box("grow", box("name", item.name, key="name"), *lines)
    )
