"""The first screen with its drawer, timelines and trends, and search."""

from mobilegym.apps.x import catalogue
from mobilegym.apps.x.catalogue import person
from mobilegym.apps.x.screens import cards, inbox, lists, options, profiles, writing
from mobilegym.apps.x.state import ME, X
from mobilegym.content.catalogues import compact, some, with_sponsored
from mobilegym.kit import (
    Child,
    Handler,
    Label,
    Node,
    Ref,
    T,
    Tab,
    Ui,
    app_bar,
    avatar,
    badge,
    bind,
    box,
    cell,
    chats,
    icon,
    icon_button,
    matches,
    page,
    picture,
    refreshable,
    screen,
    scroll,
    svg,
    tab_bar,
)
from mobilegym.kit.marks import latest_first
from mobilegym.kit.searching import Searching

_FOR_YOU, _BOOKMARKS, _CONNECT = T("为你推荐", "For you"), T("书签", "Bookmarks"), T("推荐关注", "Who to follow")
_SECTIONS = {
    "all": T("当前趋势", "Trending"),
    "Technology": T("科技", "Tech"),
    "Sports": T("体育", "Sports"),
    "Entertainment": T("影视", "Film"),
}
_RESULTS = {
    "top": T("热门", "Top"),
    "latest": T("最新", "Latest"),
    "people": T("用户", "People"),
    "media": T("媒体", "Media"),
}
_LOGO = '<path d="M4 4l16 16m0-16l-5 5m-6 6l-5 5" stroke="currentColor" stroke-width="3" stroke-linecap="round"/>'
_HINT = T("搜索 X", "Search X")


@screen
def home(ui: Ui) -> Node:
    tab, data = ui.var("tab", "home"), ui[X]

    def choose(id: str) -> None:
        tab.set(id)
        if id == "notifications":
            data.read_notices()

    unread = sum(chat.unread for chat in chats.inbox(data.messages))
    dock = [
        Tab("home", T("主页", "Home"), icon("house", 24)),
        Tab("explore", T("探索", "Explore"), icon("search", 24)),
        Tab("notifications", inbox.NOTICES, icon("bell", 24), badge(sum(notice.unread for notice in data.alerts()))),
        Tab("messages", inbox.MESSAGES, icon("mail", 24), badge(unread)),
    ]
    body = {"home": _timelines, "explore": _explore, "notifications": inbox.notices, "messages": inbox.messages}
    if tab.value == "messages":
        new = box("fab center", icon("mail-plus"), key="new-message", label=inbox.NEW, tap=inbox.new_message())
    else:
        new = box("fab center", icon("plus", 26), key="compose", label=writing.POST, tap=writing.compose())
    return page("", body[tab.value](ui), new, tab_bar(Ref(lambda: tab.value, choose), dock))


def top(ui: Ui, middle: Child, settings: Handler) -> Node:
    """The bar of a tab, whose photo opens the drawer."""
    opens = ui.popup("menu", lambda: _drawer(ui))
    me = box("k-icon-button center", avatar(ui[X].profile.avatar, 32), key="menu", label=T("菜单", "Menu"), tap=opens)
    return box("top row", me, middle, icon_button("options", "settings", T("设置", "Settings"), settings, 21))


def _drawer(ui: Ui) -> Node:
    me = person(ui, ME)
    entries = (
        ("profile", "user", T("个人资料", "Profile"), profiles.profile(ME)),
        ("bookmarks", "bookmark", _BOOKMARKS, bookmarks()),
        ("lists", "list", lists.LISTS, lists.lists()),
        ("connect", "user-plus", _CONNECT, connect()),
        ("settings", "settings", options.SETTINGS, options.settings()),
    )
    head = box("owner", avatar(me.avatar, 44), box("big clip", me.name), cards.handle(ui, ME))
    counts = profiles.counts(ui, ME, lambda to: ui.do(ui.back, to))
    lines = [cell(key, name, ui.do(ui.back, to), lead=icon(art, 23), arrow=False) for key, art, name, to in entries]
    return box("drawer", head, box("owner", counts), lines, solid=True)


def _timelines(ui: Ui) -> Child:
    which, turn, data = ui.var("feed", "for-you"), ui.var("turn", 0), ui[X]
    followed = which.value == "following"
    posts = (
        catalogue.written_by(ui, [ME, *latest_first(data.follows)])
        if followed
        else catalogue.recommended(ui, turn.value)
    )
    promoted = (catalogue.find(ui, id) for id in some(catalogue.PROMOTED, 4, ui.state.origin.seed, turn.value))
    mixed = [post for post, _ in with_sponsored(posts, promoted, lambda place: place % 9 == 2) if data.wants(post)]
    return (
        top(ui, box("grow center", svg(_LOGO, 24)), options.settings()),
        cards.tabs("feed", which, {"for-you": _FOR_YOU, "following": cards.FOLLOWING}),
        refreshable(ui, which.value, cards.timeline(ui, mixed), box("spacer"), refresh=turn.to(turn.value + 1)),
    )


def _explore(ui: Ui) -> Child:
    section = ui.var("section", "all")
    found = [trend for trend in catalogue.trends(ui.state.origin.seed) if section.value in ("all", trend.topic.en)]

    def line(rank: int, trend: catalogue.Trend) -> Node:
        size = compact(trend.posts)
        return box(
            "trend",
            box("small", T(f"{rank} · {trend.topic.zh} · 趋势", f"{rank} · Trending in {trend.topic.en}")),
            box("bold", trend.subject, key="name"),
            box("small", T(f"{size.zh} 帖子", f"{size.en} posts"), key="count"),
            key=f"trend:{rank}",
            tap=search(ui.t(trend.subject)),
        )

    caption = box("caption", box("", found[0].topic), box("big", found[0].subject))
    hero = box(
        "hero", picture(f"night:{found[0].posts}", "grow"), caption, key="hero", tap=search(ui.t(found[0].subject))
    )
    return (
        top(ui, box("finder grow row", icon("search", 16), _HINT, key="search", tap=search()), options.settings()),
        cards.tabs("section", section, _SECTIONS),
        scroll(f"trends-{section.value}", hero, (line(n, trend) for n, trend in enumerate(found[:15], 1))),
    )


@screen
def search(ui: Ui, words: str = "") -> Node:
    searching, kind = Searching(ui, bind(ui[X], "searches"), words), ui.var("results", "top")
    popular = [trend.subject for trend in catalogue.trends(ui.state.origin.seed)]

    def start() -> Child:
        return searching.recent(T("最近搜索", "Recent")), searching.terms("popular", _SECTIONS["all"], popular[:8])

    def suggest(typed: str) -> list[Label]:
        names = (person(ui, id).name for id in catalogue.search_people(ui, typed)[:5])
        return [*(subject for subject in popular if matches(typed, subject)), *names]

    def results(typed: str) -> Child:
        ids = catalogue.search_people(ui, typed)
        if kind.value == "people":
            body: Child = cards.people(ui, ids)
        else:
            posts = [post for post in catalogue.search(ui, typed) if post.pictures or kind.value != "media"]
            ranked = (
                sorted(posts, key=lambda post: -post.likes) if kind.value == "top" else catalogue.newest_first(posts)
            )
            best = [cards.person_row(ui, id, cards.follow_button(ui, id)) for id in ids[:3] if kind.value == "top"]
            body = best, (bool(ranked) or not best) and cards.timeline(ui, ranked)
        return cards.tabs("results", kind, _RESULTS), scroll(f"found-{kind.value}", body)

    return page("", searching.bar(_HINT, back="arrow-left", button=False), searching.body(start, suggest, results))


@screen
def bookmarks(ui: Ui) -> Node:
    posts = [catalogue.find(ui, id) for id in latest_first(ui[X].bookmarks)]
    return page("", app_bar(ui, _BOOKMARKS), scroll("posts", cards.timeline(ui, posts)))


@screen
def connect(ui: Ui) -> Node:
    ids = [f"u{n}" for n in some(range(catalogue.AUTHORS), 30, ui.state.origin.seed, "connect")]
    return page("", app_bar(ui, _CONNECT), scroll("people", cards.people(ui, ids)))
