"""The first screen and its tabs, communities, and search."""

from functools import partial

from mobilegym.apps.reddit import catalogue
from mobilegym.apps.reddit.catalogue import communities, handle
from mobilegym.apps.reddit.phrases import FLAIRS
from mobilegym.apps.reddit.screens import cards, inbox, options, people, writing
from mobilegym.apps.reddit.state import ME, Reddit
from mobilegym.content.catalogues import some
from mobilegym.content.netizens import COUNT, netizen
from mobilegym.kit import (
    SEARCH,
    Child,
    Choice,
    Node,
    T,
    Tab,
    Ui,
    app_bar,
    badge,
    bind,
    box,
    cell,
    chips,
    empty,
    icon,
    icon_button,
    matches,
    menu,
    page,
    screen,
    scroll,
    tab_bar,
)
from mobilegym.kit.marks import marked
from mobilegym.kit.searching import Searching

_FEEDS = {"home": T("首页", "Home"), "popular": T("流行", "Popular")}
_COMMUNITIES, _CHAT, _INBOX = T("社区", "Communities"), T("聊天", "Chat"), T("收件箱", "Inbox")
_ABOUT = {
    "make": T("自己动手，互相请教。成功和翻车都欢迎。", "For people who make their own. Triumphs and flops welcome."),
    "gear": T("选购、使用和维修。发帖须选择标签。", "Buying, using and mending gear. Every post needs a flair."),
    "place": T("路线、见闻和出发前的问题。", "Routes, trip reports and questions before you go."),
    "care": T("照料心得、求助和日常照片。", "Care tips, calls for help and everyday photos."),
}


@screen
def home(ui: Ui) -> Node:
    data, tab, which = ui[Reddit], ui.var("tab", "home"), ui.var("feed", "home")
    chats, notices = len(data.messages.where(unread=True)), len(data.notices.where(unread=True))
    left = Tab("home", _FEEDS["home"], icon("house")), Tab("communities", _COMMUNITIES, icon("users-round"))
    right = (
        Tab("chat", _CHAT, icon("message-circle-more"), badge(chats)),
        Tab("inbox", _INBOX, icon("bell"), badge(notices)),
    )
    create = box("create center", icon("plus"), T("创建", "Create"), key="create", tap=writing.create())
    feeds = [Choice(f"feed:{id}", name, which.to(id)) for id, name in _FEEDS.items()]
    mark = box("wordmark", T("首页", "Reddit") if which.value == "home" else _FEEDS[which.value])
    switcher = box("row", mark, icon("chevron-down", 18), key="feeds", tap=ui.popup("feeds", lambda: menu(ui, feeds)))
    titles = {"communities": _COMMUNITIES, "chat": _CHAT, "inbox": _INBOX}
    account = ui.popup("account", lambda: _account(ui))
    bodies = {
        "home": partial(_feed, ui, which.value),
        "communities": partial(_directory, ui),
        "chat": partial(inbox.chat_list, ui),
        "inbox": partial(inbox.activity, ui),
    }
    return page(
        "",
        box(
            "top row",
            switcher if tab.value == "home" else box("big", titles[tab.value]),
            box("grow"),
            icon_button("search", "search", SEARCH, search()),
            box("me center", cards.face(ui, ME, 30), key="account", label=T("账户", "Account"), tap=account),
        ),
        bodies[tab.value](),
        box("dock row", tab_bar(tab, left), create, tab_bar(tab, right)),
    )


def _feed(ui: Ui, which: str) -> Node:
    data, origin, order = ui[Reddit], ui.state.origin, ui.var("order", "hot")
    names = [id for id in communities() if id not in data.muted and (which == "popular" or id in data.joined)]
    posts = catalogue.ranked(catalogue.posts_in(origin, data, names), order.value, origin.start)
    return scroll(which, cards.sorter(ui, order, which), cards.listing(ui, posts, adverts=True))


def _directory(ui: Ui) -> Node:
    scope, joined = ui.var("scope", "all"), ui[Reddit].joined
    groups = (group for group in communities().values() if scope.value == "all" or group.id in joined)
    scopes = chips("scope", scope, {"all": T("发现社区", "Explore"), "joined": T("我加入的", "Your communities")})
    return box("grow", scopes, scroll(f"directory-{scope.value}", (cards.community_row(ui, it) for it in groups)))


def _account(ui: Ui) -> Node:
    data = ui[Reddit]
    entries = (
        ("profile", "circle-user", T("个人主页", "Profile"), people.user(ME)),
        ("saved", "bookmark", T("已收藏", "Saved"), people.saved()),
        ("history", "clock", T("浏览记录", "History"), people.history()),
        ("hidden", "eye-off", T("已隐藏", "Hidden"), people.hidden()),
        ("settings", "settings", T("设置", "Settings"), options.settings()),
    )
    karma = sum(data.karma())
    head = cards.face(ui, ME, 84), box("strong", handle(data, ME)), box("small", T(f"{karma} 声望", f"{karma} karma"))
    lines = (cell(key, name, ui.closing(to), lead=icon(art, 20), arrow=False) for key, art, name, to in entries)
    return box("drawer", box("portrait center", head), lines, solid=True)


@screen
def community(ui: Ui, id: str) -> Node:
    data, origin, group = ui[Reddit], ui.state.origin, communities()[id]
    order, flair, muted = ui.var("order", "hot"), ui.var("flair", "any"), marked(ui, data.muted, id)
    posts = [post for post in catalogue.posts_in(origin, data, [id]) if flair.value in ("any", post.flair)]
    posts = catalogue.ranked(posts, order.value, origin.start)
    if order.value == "hot":
        posts.sort(key=lambda post: not post.pinned)
    mute = Choice("mute", T("取消静音", "Unmute") if muted.value else T("静音此社区", "Mute community"), muted.toggle)
    names = box("grow", box("big", group.name, key="name"), box("small", cards.members(ui, group), key="members"))
    head = box(
        "head",
        box("identity row", cards.emblem(group, 52), names, cards.join_button(ui, id)),
        box("", _ABOUT[group.genre]),
        box("more", T("查看规则和版主", "See rules and moderators"), key="about", tap=about(id)),
    )
    bar = app_bar(
        ui,
        "",
        icon_button("create", "plus", T("发帖", "Create a post"), writing.create(id)),
        icon_button("options", "ellipsis-vertical", cards.MORE, ui.popup("options", lambda: menu(ui, [mute]))),
    )
    flairs = chips("flair", flair, {"any": T("全部", "All"), **FLAIRS})
    body = scroll("posts", head, flairs, cards.sorter(ui, order, "posts"), cards.listing(ui, posts, inside=True))
    return page("edge light-bars", box(f"roof {group.genre}", bar), body)


@screen
def about(ui: Ui, id: str) -> Node:
    group, seed = communities()[id], ui.state.origin.seed
    rules = (
        box("line row", box("small", str(n)), box("grow", rule, key="text"), key=f"rule:{n}")
        for n, rule in enumerate(group.rules(seed), 1)
    )
    moderators = (people.person_row(ui, who) for who in group.moderators(seed))
    parts = box("section", T("规则", "Rules")), rules, box("section", T("版主", "Moderators")), moderators
    return page("", app_bar(ui, group.name), scroll("about", box("head", _ABOUT[group.genre]), parts))


@screen
def search(ui: Ui) -> Node:
    data, origin = ui[Reddit], ui.state.origin
    searching, kind = Searching(ui, bind(data, "searches")), ui.var("kind", "posts")
    topics = [topic for group in communities().values() for topic, _ in group.topics]

    def start() -> Node:
        trending = searching.terms("trending", T("今日热搜", "Trending today"), some(topics, 8, origin.seed))
        return scroll("start", searching.recent(T("最近搜索", "Recent")), trending)

    def results(words: str) -> Node:
        groups = (cards.community_row(ui, it) for it in communities().values() if matches(words, it.name))
        found: Child
        if kind.value == "posts":
            found = [*groups][:2], cards.listing(ui, catalogue.search(origin, data, words))
        elif kind.value == "communities":
            found = [*groups]
        else:
            users = [it.id for it in map(netizen, range(COUNT)) if matches(words, f"u/{it.handle}")]
            found = [people.person_row(ui, who) for who in users[:20]]
        tabs = Tab("posts", T("帖子", "Posts")), Tab("communities", _COMMUNITIES), Tab("people", T("用户", "People"))
        nothing = empty(T("没有找到结果", "No results"))
        return box("grow", tab_bar(kind, tabs, "k-top"), scroll(f"found-{kind.value}", found or nothing))

    body = searching.body(start, lambda typed: (topic for topic in topics if matches(typed, topic)), results)
    return page("", searching.bar(T("搜索 Reddit", "Search Reddit"), back="arrow-left", button=False), body)
