"""The first screen, search and topics."""

from collections.abc import Sequence
from functools import partial

from mobilegym.apps.rednote import catalogue
from mobilegym.apps.rednote.catalogue import CHANNELS, Post, find
from mobilegym.apps.rednote.screens import cards, inbox, options, profiles, writing
from mobilegym.apps.rednote.state import RedNote
from mobilegym.kit import (
    SEARCH,
    Child,
    Node,
    T,
    Tab,
    Text,
    Ui,
    badge,
    bind,
    box,
    cell,
    chats,
    chips,
    icon,
    icon_button,
    nav_bar,
    page,
    picture,
    refreshable,
    screen,
    scroll,
    tab_bar,
)
from mobilegym.kit.searching import Searching

_FEEDS = {"following": T("关注", "Following"), "explore": T("发现", "Explore"), "nearby": T("同城", "Nearby")}


@screen
def home(ui: Ui) -> Node:
    tab, data = ui.var("tab", "home"), ui[RedNote]
    unread = len(data.notices.where(unread=True)) + sum(
        c.unread for c in chats.inbox(data.messages) if c.peer not in data.muted
    )
    before = tab_bar(tab, [Tab("home", T("首页", "Home")), Tab("trending", T("热门", "Trending"))], "grow")
    after = tab_bar(tab, [Tab("messages", T("消息", "Inbox")), Tab("me", T("我", "Me"))], "grow")
    plus = box("plus center", icon("plus", 22, stroke=3), key="publish", label=T("发布", "Post"), tap=writing.editor())
    body = {"home": _feeds, "trending": _trending, "messages": inbox.messages, "me": profiles.mine}[tab.value](ui)
    look = "edge light-bars" if tab.value == "me" else ""
    return page(look, body, box("k-bottom dock row", before, plus, after, box("count", badge(unread))))


def drawer(ui: Ui) -> Node:
    entries = (
        ("find-people", "user-plus", T("发现好友", "Find people"), profiles.find_people()),
        ("drafts", "inbox", T("我的草稿", "Drafts"), writing.drafts()),
        ("my-comments", "message-circle", T("我的评论", "My comments"), profiles.my_comments()),
        ("history", "clock", T("浏览记录", "History"), profiles.history()),
        ("settings", "settings", T("设置", "Settings"), options.settings()),
    )
    lines = [cell(key, name, ui.do(ui.back, to), lead=icon(art, 21), arrow=False) for key, art, name, to in entries]
    return icon_button("menu", "menu", T("菜单", "Menu"), ui.popup("menu", lambda: box("drawer", lines, solid=True)))


def _feeds(ui: Ui) -> Child:
    which, channel, turn = ui.var("feed", "explore"), ui.var("channel", "all"), ui.var("turn", 0)
    origin, exploring = ui.state.origin, which.value == "explore"
    if which.value == "following":
        written = (post for found in ui[RedNote].follows for post in catalogue.by_author().get(found.item, ()))
        posts = sorted(written, key=partial(catalogue.posted, origin), reverse=True)
    else:
        posts = catalogue.recommended(
            origin.seed, channel.value if exploring else "place", turn.value - (not exploring)
        )
    top = box(
        "top row",
        drawer(ui),
        chips("feed", which, _FEEDS, "lined grow"),
        icon_button("search", "search", SEARCH, search()),
    )
    channels = chips("channel", channel, {"all": T("推荐", "For you"), **CHANNELS}, "plain")
    key = f"wall-{which.value}-{channel.value}"
    return (
        top,
        exploring and scroll("channels", channels, axis="x"),
        refreshable(ui, key, cards.wall(ui, posts), refresh=turn.to(turn.value + 1), classes="grey"),
    )


def _hot(ui: Ui) -> list[Post]:
    """A note on each of today's popular topics."""
    return [*{post.topic: post for post in catalogue.recommended(ui.state.origin.seed, "all", -2)}.values()][:12]


def _on_topic(post: Post) -> list[Post]:
    return [other for other in catalogue.in_channel(post.channel) if other.topic == post.topic]


def _tally(posts: Sequence[Post]) -> Text:
    return T(f"{len(posts)} 篇笔记", f"Notes: {len(posts)}")


def _trending(ui: Ui) -> Child:
    def line(rank: int, post: Post) -> Node:
        words = box("grow", box("clip", f"#{ui.t(post.topic)}", key="name"), box("small", _tally(_on_topic(post))))
        parts = box(f"rank center{' on' * (rank < 4)}", str(rank)), words, picture(post.pictures[0], "thumb")
        return box("person row", *parts, key=f"topic:{rank}", tap=topic(post.id))

    banner = box(
        "banner",
        box("big", T("今日热门话题", "Trending today")),
        T("看看大家都在聊什么", "What everyone is talking about"),
    )
    return scroll("topics", banner, (line(rank, post) for rank, post in enumerate(_hot(ui), 1)))


@screen
def topic(ui: Ui, id: str) -> Node:
    post = find(ui, id)
    posts = _on_topic(post)
    banner = box("banner", box("big", f"#{ui.t(post.topic)}"), _tally(posts))
    return page("", nav_bar(ui, T("话题", "Topic")), scroll("wall", banner, cards.wall(ui, posts), classes="grey"))


@screen
def search(ui: Ui) -> Node:
    finder, origin = Searching(ui, bind(ui[RedNote], "searches")), ui.state.origin
    kind, order = ui.var("kind", "notes"), ui.var("order", "best")

    def start() -> Child:
        popular = finder.terms("hot", T("猜你想搜", "You may like"), (post.topic for post in _hot(ui)[:8]))
        return scroll("start", finder.recent(T("历史记录", "Recent")), popular)

    def results(words: str) -> Child:
        kinds = chips("kind", kind, {"notes": T("笔记", "Notes"), "users": T("用户", "People")}, "lined")
        if kind.value == "users":
            return kinds, scroll(
                "users", cards.people_rows(ui, [who.id for who in catalogue.people_index().find(words)])
            )
        posts = [*catalogue.index().find(words)]
        if order.value == "likes":
            posts.sort(key=partial(catalogue.likes, origin.seed), reverse=True)
        elif order.value == "new":
            posts.sort(key=partial(catalogue.posted, origin), reverse=True)
        orders = {"best": T("综合", "Top"), "new": T("最新", "Newest"), "likes": T("最多点赞", "Most liked")}
        return (
            kinds,
            chips("order", order, orders, "plain"),
            scroll(f"wall-{order.value}", cards.wall(ui, posts), classes="grey"),
        )

    def suggest(words: str) -> list[Text]:
        return [post.title for post in catalogue.index().find(words)[:7]]

    return page("", finder.bar(T("搜索笔记、用户", "Search notes and people")), finder.body(start, suggest, results))
