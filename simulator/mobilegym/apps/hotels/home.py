"""The first screen, with its tabs, and the list of results."""

from mobilegym.apps.hotels.account import coupons, guests
from mobilegym.apps.hotels.bookings import booking_list
from mobilegym.apps.hotels.catalogue import CITIES, FACILITIES, PLANS, ROOMS, Hotel, in_city
from mobilegym.apps.hotels.criteria import cities, dates, party, party_size
from mobilegym.apps.hotels.details import hotel
from mobilegym.apps.hotels.parts import grade, hotel_card, hotel_of, photo, span
from mobilegym.apps.hotels.state import Hotels
from mobilegym.content.catalogues import some, with_sponsored
from mobilegym.kit import (
    DONE,
    Child,
    Choice,
    Label,
    Node,
    T,
    Tab,
    Text,
    Ui,
    app_bar,
    avatar,
    bind,
    box,
    button,
    cell,
    empty,
    feed,
    field,
    icon,
    matches,
    nav_bar,
    page,
    screen,
    scroll,
    search_box,
    sheet,
    tab_bar,
    toggled,
)
from mobilegym.kit.marks import latest_first, marked, toggle

_TABS = (
    Tab("home", T("酒店", "Hotels"), icon("hotel")),
    Tab("favourites", T("收藏", "Saved"), icon("heart")),
    Tab("bookings", T("订单", "Bookings"), icon("clipboard-list")),
    Tab("me", T("我的", "Account"), icon("user")),
)
_ORDERS = {
    "best": T("智能排序", "Recommended"),
    "cheap": T("低价优先", "Lowest price"),
    "dear": T("高价优先", "Highest price"),
    "score": T("好评优先", "Top rated"),
}
_BANDS: dict[str, Label] = {"0-199": "¥0–199", "200-399": "¥200–399", "400-699": "¥400–699", "700-9999": "¥700+"}
_PERKS = {"breakfast": T("含早餐", "Breakfast"), "free": T("免费取消", "Free cancellation")}
_KEYWORD, _FILTER = T("位置/品牌/酒店", "Area, brand or hotel"), T("筛选", "Filters")


@screen
def home(ui: Ui) -> Node:
    tab = ui.var("tab", "home")
    body = {"home": _search, "favourites": _favourites, "bookings": booking_list, "me": _me}[tab.value]
    return page("sky" if tab.value in ("home", "me") else "", body(ui), tab_bar(tab, _TABS))


def _search(ui: Ui) -> Child:
    data = ui[Hotels]
    card = box(
        "card",
        box(
            "line row gaps",
            box("headline grow", CITIES[data.city]),
            icon("map-pin", 20, color="var(--accent)"),
            key="city",
            tap=cities(),
        ),
        box("line row large", span(data.arrive, data.leave), key="dates", tap=dates()),
        box("line row large", box("grow", party_size(data)), icon("chevron-right", 16), key="party", tap=party()),
        field("keyword", bind(data, "keyword"), _KEYWORD, classes="line large", submit=results(), limit=80),
        button("search", T("查询", "Search"), results(), "search"),
    )
    picks = (
        box(
            "pick",
            photo(one, n % 2, "cover"),
            box("lined", box("strong", one.name), box("accent", f"★ {one.score:.1f}")),
            key=f"pick:{one.id}",
            tap=hotel(one.id),
        )
        for n, one in enumerate(in_city(ui.state.origin.seed, data.city)[:6])
    )
    offer = box(
        "card offer row gaps",
        icon("ticket", 20),
        box("grow", T("订酒店，用券更划算", "Save with your hotel coupons")),
        icon("chevron-right", 16),
        key="offer",
        tap=coupons(),
    )
    return scroll(
        "page",
        box("hero headline", T("住进好风景", "Find your stay")),
        card,
        offer,
        box("heading title", T("口碑好店", "Guests love these")),
        box("picks", picks),
    )


def _favourites(ui: Ui) -> Child:
    table = ui[Hotels].favourites

    def draw(id: str) -> Node:
        heart = toggle(
            "heart", marked(ui, table, id), T("收藏", "Save"), icon("heart", 20, fill=True), classes="heart center"
        )
        return hotel_card(hotel_of(ui, id), hotel(id), heart)

    cards = feed(latest_first(table), draw, 130) if len(table) else empty(T("暂无收藏", "Nothing saved"))
    return app_bar(ui, T("我的收藏", "Saved hotels"), back=None), scroll("saved", cards)


def _me(ui: Ui) -> Child:
    owner = ui.state.origin.owner
    who = box("grow", box("headline", owner.name), box("", T("黄金会员", "Gold member")))
    entries = (
        cell("guests", T("常用旅客", "Saved guests"), guests(), lead=icon("users", 20)),
        cell("coupons", T("优惠券", "Coupons"), coupons(), lead=icon("ticket", 20)),
    )
    return scroll("me", box("hero row gaps", avatar(owner.avatar, 56), who), box("card flush", entries))


@screen
def results(ui: Ui) -> Node:
    data, seed = ui[Hotels], ui.state.origin.seed
    order, everything = ui.var("order", "best"), in_city(seed, data.city)
    on = {name: ui.var(name, list[str]()) for name in ("band", "stars", "area", "facility", "perk")}
    room = next(id for id, one in ROOMS.items() if one.sleeps * data.rooms >= data.adults)
    perks, prices = on["perk"].value, dict[str, int]()

    def fits(one: Hotel) -> bool:
        plans = [
            id
            for id in one.plans
            if ("breakfast" not in perks or id == "breakfast") and ("free" not in perks or not PLANS[id].fee)
        ]
        if not plans:
            return False
        price = prices[one.id] = one.nightly(room, plans[0], data.arrive, data.leave)
        band = next(id for id in reversed(_BANDS) if price >= int(id.partition("-")[0]))
        has = {"band": band, "stars": str(one.stars), "area": one.area.en}
        chosen = all(not on[name].value or value in on[name].value for name, value in has.items())
        return (
            chosen
            and set(on["facility"].value) <= set(one.facilities)
            and matches(data.keyword, one.name, one.area, one.address)
        )

    def ticks(name: str, options: dict[str, Label]) -> Node:
        ref = on[name]
        faces = (
            box(
                f"chip center{' on' * (id in ref.value)}",
                label,
                key=f"{name}:{id}",
                checked=id in ref.value,
                tap=ref.to(toggled(ref.value, id)),
            )
            for id, label in options.items()
        )
        return box("row wrap gaps", faces)

    def filters() -> Node:
        groups: tuple[tuple[Text, str, dict[str, Label]], ...] = (
            (T("每晚价格", "Price per night"), "band", _BANDS),
            (T("星级", "Stars"), "stars", {str(n): grade(n) for n in range(2, 6)}),
            (T("设施", "Facilities"), "facility", {**FACILITIES}),
            (T("位置区域", "Area"), "area", dict(sorted({one.area.en: one.area for one in everything}.items()))),
        )
        reset = button(
            "reset",
            T("清空", "Clear"),
            ui.do(*(ref.to([]) for ref in on.values())),
            "grow pale",
            enabled=any(ref.value for ref in on.values()),
        )
        body = (box("group", box("title", title), ticks(name, options)) for title, name, options in groups)
        return page(
            "plain",
            nav_bar(ui, _FILTER),
            scroll("groups", body),
            box("footer row gaps", reset, button("done", DONE, ui.back, "grow")),
        )

    def sorting() -> Node:
        return sheet(
            ui,
            choices=[
                Choice(f"order:{id}", name, ui.do(order.to(id), lambda: ui.scroll_to("list", 0)))
                for id, name in _ORDERS.items()
            ],
        )

    def draw(entry: tuple[Hotel, bool]) -> Node:
        one, sponsored = entry
        price = box("small", T("每晚低至", "Nightly from")), box("price", f"¥{prices[one.id]}", key="price")
        return hotel_card(one, hotel(one.id), price, sponsored=sponsored)

    found = [one for one in everything if fits(one)]
    adverts = some(found, 4, seed, "sponsored") if len(found) > 5 else []
    if order.value != "best":
        found.sort(key=lambda one: {"cheap": prices[one.id], "dear": -prices[one.id], "score": -one.score}[order.value])
    entries = list(with_sponsored(found, adverts, lambda place: place % 9 == 0))
    count = sum(len(ref.value) for name, ref in on.items() if name != "perk")
    bar = box(
        "row sorts",
        box("row gaps grow", _ORDERS[order.value], icon("chevron-down", 14), key="sort", tap=ui.popup("sort", sorting)),
        box(
            "row gaps",
            _FILTER,
            box("score", str(count)) if count else None,
            icon("chevron-down", 14),
            key="filters",
            tap=ui.subpage("filters", filters),
        ),
    )
    top = box(
        "top",
        box("row strip", span(data.arrive, data.leave), key="dates", tap=dates()),
        search_box("keyword", bind(data, "keyword"), _KEYWORD),
        bar,
        ticks("perk", {**_PERKS}),
    )
    cards = feed(entries, draw, 130) if entries else empty(T("没有符合条件的酒店", "No hotels match"))
    return page("", nav_bar(ui, CITIES[data.city]), top, scroll("list", cards))
