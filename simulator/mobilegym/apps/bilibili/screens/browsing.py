"""The first screen, categories, rankings and search."""

from mobilegym.apps.bilibili import catalogue
from mobilegym.apps.bilibili.catalogue import Video, figures
from mobilegym.apps.bilibili.phrases import ZONES
from mobilegym.apps.bilibili.screens import account, cards, people, programmes
from mobilegym.apps.bilibili.state import Bilibili
from mobilegym.content.catalogues import some
from mobilegym.content.dates import ago
from mobilegym.content.netizens import netizen
from mobilegym.kit import (
    SEARCH,
    Child,
    Handler,
    Label,
    Node,
    T,
    Tab,
    Text,
    Ui,
    app_bar,
    avatar,
    badge,
    bind,
    box,
    chats,
    chips,
    empty,
    icon,
    icon_button,
    matches,
    nav_bar,
    page,
    picture,
    refreshable,
    rows,
    screen,
    scroll,
    tab_bar,
    unavailable,
)
from mobilegym.kit.marks import latest_first
from mobilegym.kit.searching import Searching

_RANKINGS, _ZONES = T("排行榜", "Rankings"), T("分区", "Categories")
_FEEDS = {"picks": T("推荐", "For you"), "hot": T("热门", "Popular"), "series": T("追番", "Series")}
_ORDERS = {"best": T("默认排序", "Relevant"), "views": T("播放多", "Most viewed"), "new": T("新发布", "Newest")}


@screen
def home(ui: Ui) -> Node:
    tab = ui.var("tab", "home")
    left = Tab("home", T("首页", "Home"), icon("house", 22)), Tab("feed", T("动态", "Following"), icon("fan", 22))
    right = Tab("shows", T("会员购", "Tickets"), icon("shopping-bag", 22)), Tab("me", T("我的", "Me"), icon("tv", 22))
    plus = box("plus center", icon("plus", 22, stroke=3), key="upload", label=T("投稿", "Upload"), tap=unavailable(ui))
    body = {"home": _feeds, "feed": _following, "shows": programmes.tickets, "me": account.mine}[tab.value](ui)
    return page("", body, box("k-bottom dock row", tab_bar(tab, left, "grow"), plus, tab_bar(tab, right, "grow")))


def _feeds(ui: Ui) -> Child:
    data, seed, which, turn = ui[Bilibili], ui.state.origin.seed, ui.var("feed", "picks"), ui.var("turn", 0)
    unread = sum(chat.unread for chat in chats.inbox(data.messages))
    hint = box("clip", catalogue.recommended(1, seed, "hint")[0].subject)
    top = box(
        "top row",
        box("", avatar(data.profile.avatar, 32), key="me", label=T("我的", "Me"), tap=ui.var("tab", "home").to("me")),
        box("seek row grow", icon("search", 16), hint, key="search", label=SEARCH, tap=search()),
        box("letter", icon_button("inbox", "mail", people.INBOX, people.inbox(), 22), badge(unread, dot=True)),
    )
    tabs = box(
        "ruled row", chips("feed", which, _FEEDS, "lined grow"), icon_button("zones", "menu", _ZONES, zones(), 20)
    )
    if which.value == "series":
        return top, tabs, programmes.shelf(ui)
    if which.value == "hot":
        doors = (
            door("rankings", "trophy", _RANKINGS, rankings("all")),
            door("timetable", "calendar-days", programmes.TIMETABLE, programmes.timetable()),
            door("categories", "layout-grid", _ZONES, zones()),
        )
        hot = sorted(catalogue.recommended(200, seed, "hot"), key=lambda video: -figures(seed, video.id).likes)
        return top, tabs, scroll("hot", box("doors row", doors), cards.lines(ui, hot[:40]))
    first = catalogue.featured(seed)
    videos = [v for v in catalogue.recommended(125, seed, turn.value) if v.author not in data.blocked]
    parts = picture(first.picture, "art"), box("sticker", first.subject), box("foot", box("clip", first.title))
    banner = box(f"banner cover {cards.tint(first)}", *parts, key="featured", tap=cards.opening(ui, first.id))
    wall = cards.wall(ui, videos[5:], videos[:5])
    return top, tabs, refreshable(ui, "wall", banner, wall, refresh=turn.to(turn.value + 1), classes="grey")


def door(key: str, art: str, name: Label, tap: Handler) -> Node:
    return box("door center", icon(art, 26), box("", name), key=key, tap=tap)


def _following(ui: Ui) -> Child:
    origin, followed = ui.state.origin, latest_first(ui[Bilibili].follows)
    videos = [video for who in followed for video in catalogue.uploads(origin.seed, who)[:5]]
    videos.sort(key=lambda video: figures(origin.seed, video.id).age)

    def face(id: str) -> Node:
        who = netizen(id)
        return box("face center", avatar(who.avatar, 50), box("clip", who.name), key=f"user:{id}", tap=people.space(id))

    def post(video: Video) -> Node:
        who, when = netizen(video.author), ago(catalogue.posted(origin, video.id), ui.now)
        head = box("grow", box("pink", who.name, key="author"), box("small", when))
        parts = box("poster row", avatar(who.avatar, 38), head), cards.cover(ui, video)
        title = box("clip", video.title, key="title")
        return box("post", *parts, title, key=f"video:{video.id}", tap=cards.opening(ui, video.id))

    faces = box("faces", scroll("faces", map(face, followed), axis="x"))
    posts = rows(videos, post, 290) if videos else empty(cards.NOTHING)
    return app_bar(ui, T("动态", "Following"), back=None), scroll("posts", faces, posts)


@screen
def zones(ui: Ui) -> Node:
    doors = [door(f"zone:{key}", found.icon, found.name, zone(key)) for key, found in ZONES.items()]
    return page(
        "", nav_bar(ui, _ZONES), box("doors row wrap", doors, door("rankings", "trophy", _RANKINGS, rankings("all")))
    )


@screen
def zone(ui: Ui, key: str) -> Node:
    videos = some(catalogue.in_zone(key), 80, ui.state.origin.seed)
    bar = nav_bar(ui, ZONES[key].name, icon_button("rankings", "trophy", _RANKINGS, rankings(key), 20))
    return page("", bar, scroll("wall", cards.wall(ui, videos), classes="grey"))


@screen
def rankings(ui: Ui, first: str) -> Node:
    which = ui.var("zone", first)
    names = {"all": T("全站", "All"), **{key: found.name for key, found in ZONES.items()}}

    def line(entry: tuple[int, Video]) -> Node:
        rank, video = entry
        return cards.line(ui, video, box(f"rank center{' on' * (rank < 4)}", str(rank), key="rank"))

    ranked = [*enumerate(catalogue.ranking(ui.state.origin.seed, which.value), 1)]
    tabs = scroll("zones", chips("zone", which, names, "lined"), axis="x")
    return page("", nav_bar(ui, _RANKINGS), tabs, scroll(f"ranked-{which.value}", rows(ranked, line, 108)))


@screen
def search(ui: Ui, words: str = "") -> Node:
    finder, seed = Searching(ui, bind(ui[Bilibili], "searches"), words), ui.state.origin.seed
    kind, order, by_fans = ui.var("kind", "videos"), ui.var("order", "best"), ui.var("by-fans", False)

    def start() -> Child:
        hot = dict.fromkeys(video.subject for video in catalogue.recommended(10, seed, "terms"))
        return scroll("start", finder.terms("hot", T("热搜", "Trending"), hot), finder.recent(T("搜索历史", "Recent")))

    def results(asked: str) -> Child:
        names = {"videos": T("视频", "Videos"), "series": T("番剧", "Series"), "users": T("用户", "Users")}
        kinds = chips("kind", kind, names, "lined ruled")
        series = [found for found in catalogue.all_series(seed).values() if matches(asked, found.title)]
        if kind.value == "series":
            return kinds, scroll("series", [programmes.line(ui, found) for found in series] or empty(cards.NOTHING))
        if kind.value == "users":
            users = sorted(catalogue.people_index().find(asked), key=lambda who: -who.followers * by_fans.value)
            sorts = chips("by-fans", by_fans, {False: _ORDERS["best"], True: T("粉丝多", "Most followers")}, "sorts")
            return kinds, sorts, scroll(f"users-{by_fans.value}", cards.persons(ui, [who.id for who in users]))
        videos = [*catalogue.index().find(asked)]
        if order.value == "views":
            videos.sort(key=lambda video: -figures(seed, video.id).views)
        elif order.value == "new":
            videos.sort(key=lambda video: figures(seed, video.id).age)
        best = [programmes.line(ui, found) for found in series[:1]]
        found = scroll(f"found-{order.value}", best, bool(videos or not best) and cards.lines(ui, videos))
        return kinds, chips("order", order, _ORDERS, "sorts"), found

    def suggest(typed: str) -> list[Text]:
        return [video.title for video in catalogue.index().find(typed)[:7]]

    return page(
        "", finder.bar(T("搜索视频、番剧或UP主", "Videos, series, users")), finder.body(start, suggest, results)
    )
