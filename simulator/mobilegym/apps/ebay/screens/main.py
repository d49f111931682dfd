"""The five tabs, and browsing by category."""

from mobilegym.apps.ebay.catalogue import picks
from mobilegym.apps.ebay.screens import account, bidding, ordering, searching, selling
from mobilegym.apps.ebay.screens.parts import (
    WATCHLIST,
    cart_button,
    framed,
    item_of,
    item_rows,
    search_pill,
    themed,
    tile,
)
from mobilegym.apps.ebay.state import Ebay
from mobilegym.content import goods
from mobilegym.kit import (
    SEARCH,
    Child,
    Handler,
    Node,
    T,
    Tab,
    Text,
    Ui,
    avatar,
    box,
    carousel,
    cell,
    grid,
    icon,
    picture,
    screen,
    scroll,
    tab_bar,
)

_CATEGORIES, _DEALS = T("分类", "Categories"), T("特惠", "Deals")
_BANNERS = (
    ("digital", "📷", T("翻新数码，省得漂亮", "Good as new, for less"), T("逛数码", "Shop tech")),
    ("clothes", "🧥", T("好衣服值得再穿一次", "Give style a second life"), T("逛服饰", "Shop fashion")),
    ("sport", "⛺", T("装备齐了就出发", "Kit out your weekend"), T("逛运动", "Shop sport")),
)


@screen
def home(ui: Ui) -> Node:
    tab = ui.var("tab", "home")
    tabs = (
        Tab("home", T("首页", "Home"), icon("house")),
        Tab("me", T("我的eBay", "My eBay"), icon("circle-user")),
        Tab("search", SEARCH, icon("search")),
        Tab("inbox", T("消息", "Inbox"), icon("bell")),
        Tab("selling", T("出售", "Selling"), icon("tag")),
    )
    bodies = {"home": _feed, "me": _mine, "search": _search, "inbox": account.inbox, "selling": selling.overview}
    title = next(it.label for it in tabs if it.id == tab.value)
    logo = box("logo", T("eBay", "eBay")) if tab.value == "home" else box("headline", title)
    return themed(
        ui, box("masthead row", logo, box("grow"), cart_button(ui)), bodies[tab.value](ui), tab_bar(tab, tabs)
    )


def _feed(ui: Ui) -> Child:
    def banner(slide: tuple[str, str, Text, Text]) -> Node:
        id, emoji, title, action = slide
        words = box("grow", box("headline", title), box("call", action))
        return box(f"banner row {id}", words, box("emoji", emoji), key=f"banner:{id}", tap=category(id))

    links = (
        ("saved", "heart", T("已保存", "Saved"), searching.saved()),
        ("categories", "layout-grid", _CATEGORIES, categories()),
        ("deals", "zap", _DEALS, deals()),
    )
    shortcuts = (box("link row gap", icon(art, 16), box("", name), key=key, tap=to) for key, art, name, to in links)
    seen = [tile(ui, item_of(ui, id), "seen") for id in ui[Ebay].viewed[:6]]
    return search_pill(), scroll(
        "feed",
        box("links row wrap gap", shortcuts),
        carousel(ui, "banners", _BANNERS, banner),
        bool(seen)
        and (
            box("head", T("最近浏览", "Your recently viewed items")),
            scroll("seen", box("shelf row", seen), axis="x"),
        ),
        box("head", T("为你推荐", "Picked for you")),
        grid(picks(ui.state.origin.seed, 80, "feed"), lambda item: tile(ui, item), 2, 256, "tiles"),
    )


def _mine(ui: Ui) -> Child:
    owner = ui.state.origin.owner
    entries = (
        ("watchlist", "heart", WATCHLIST, account.watchlist()),
        ("saved", "bookmark", T("已保存的搜索和卖家", "Saved searches and sellers"), searching.saved()),
        ("purchases", "package", T("购买记录", "Purchases"), ordering.purchases()),
        ("bids", "gavel", T("出价和议价", "Bids & offers"), bidding.bids()),
        ("viewed", "history", T("最近浏览", "Recently viewed"), account.viewed()),
        ("addresses", "map-pin", T("收货地址", "Shipping addresses"), account.addresses()),
        ("settings", "settings", T("设置", "Settings"), account.settings()),
    )
    who = box("grow", box("strong", owner.name), box("small", T("100% 好评", "100% positive feedback")))
    cells = (cell(key, name, to, lead=icon(art, 22), arrow=False) for key, art, name, to in entries)
    return scroll("mine", box("summary row", avatar(owner.avatar, 52), who), cells)


def _search(ui: Ui) -> Child:
    recent = (
        cell(f"recent:{n}", words, searching.search(words), lead=icon("history", 18), arrow=False)
        for n, words in enumerate(ui[Ebay].searches)
    )
    return search_pill(), scroll("recents", box("head", T("最近搜索", "Recent")), recent)


def _circle(key: str, name: Text, art: str, tap: Handler) -> Node:
    return box("circle center", picture(art, "disc"), box("", name), key=key, tap=tap)


@screen
def categories(ui: Ui) -> Node:
    faces = {kind.category: f"goods:{kind.emoji}:{kind.id}" for kind in reversed(goods.kinds())}
    circles = (_circle(f"category:{id}", name, faces[id], category(id)) for id, name in goods.CATEGORIES.items())
    return framed(ui, _CATEGORIES, scroll("categories", box("row wrap circles", circles)))


@screen
def category(ui: Ui, id: str) -> Node:
    circles = (
        _circle(f"kind:{kind.id}", kind.name, f"goods:{kind.emoji}:{kind.id}", searching.search(ui.t(kind.name)))
        for kind in goods.kinds()
        if kind.category == id
    )
    items = [it for it in picks(ui.state.origin.seed, 180, id) if it.product.kind.category == id]
    body = box("row wrap circles", circles), box("head", T("热门物品", "Popular now")), item_rows(ui, items)
    return framed(ui, goods.CATEGORIES[id], scroll("category", body))


@screen
def deals(ui: Ui) -> Node:
    items = [it for it in picks(ui.state.origin.seed, 240, "deals") if it.format == "fixed" and not it.postage]
    items.sort(key=lambda it: it.cents / it.product.cents)
    return framed(
        ui, _DEALS, scroll("deals", box("head", T("低价又包邮", "Low prices, shipped free")), item_rows(ui, items))
    )
