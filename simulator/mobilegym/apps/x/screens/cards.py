"""A post and a person as lists show them, with what can be done to each."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from mobilegym.apps.x import catalogue
from mobilegym.apps.x.catalogue import PROMOTED, person
from mobilegym.apps.x.screens import inbox, lists, profiles, reading, writing
from mobilegym.apps.x.state import ME, Post, Vote, X
from mobilegym.content.catalogues import compact
from mobilegym.content.dates import month_day
from mobilegym.intents import Send
from mobilegym.kit import (
    DELETE,
    Child,
    Choice,
    Handler,
    Label,
    Node,
    Ref,
    T,
    Text,
    Ui,
    avatar,
    bind,
    box,
    chips,
    confirm,
    empty,
    feed,
    icon,
    picture,
    sheet,
)
from mobilegym.kit.marks import marked, toggle

FOLLOW, FOLLOWING, MORE = T("关注", "Follow"), T("正在关注", "Following"), T("更多", "More")
REPLY, LIKE, REPOST = T("回复", "Reply"), T("喜欢", "Like"), T("转帖", "Repost")
BLOCK, UNBLOCK, UNMUTE = T("屏蔽", "Block"), T("取消屏蔽", "Unblock"), T("取消隐藏", "Unmute")
NOTHING = T("这里还没有内容", "Nothing to see here yet")


def age(at: datetime, now: datetime) -> Text:
    minutes = int((now - at).total_seconds() // 60)
    for size, zh, en in ((1440, "天", "d"), (60, "小时", "h"), (1, "分钟", "m")):
        if size <= minutes < 7 * 1440:
            return T(f"{minutes // size}{zh}", f"{minutes // size}{en}")
    return month_day(at) if minutes > 0 else T("刚刚", "now")


def face(ui: Ui, id: str, size: int = 40) -> Node:
    who = person(ui, id)
    return box("face", avatar(who.avatar, size), key="face", label=who.name, tap=profiles.profile(id))


def named(ui: Ui, id: str) -> Node:
    who = person(ui, id)
    tick = who.verified and box("tick", icon("badge-check", 16), key="verified", label=T("已认证", "Verified"))
    return box("named row", box("bold clip shrink", who.name, key="name"), tick)


def handle(ui: Ui, id: str) -> Node:
    return box("muted clip handle", f"@{person(ui, id).handle}", key="handle")


def byline(ui: Ui, id: str, at: datetime, trail: Child = None) -> Node:
    when = T("推广", "Ad") if id in PROMOTED else age(at, ui.now)
    return box(
        "byline row", named(ui, id), handle(ui, id), box("muted", "·"), box("muted when", when, key="age"), trail
    )


def follow_button(ui: Ui, id: str) -> Node:
    data = ui[X]
    if id in data.blocked:
        return box("pill red center", UNBLOCK, key="unblock", tap=partial(data.blocked.remove, id))
    ref = marked(ui, data.follows, id)
    return toggle("follow", ref, FOLLOW, FOLLOWING if ref.value else FOLLOW, classes="pill center")


def person_row(ui: Ui, id: str, trail: Child = None, tap: Handler | None = None) -> Node:
    who = person(ui, id)
    words = box("grow", named(ui, id), handle(ui, id), box("clip", who.bio))
    return box("person row", avatar(who.avatar, 40), words, trail, key=f"person:{id}", tap=tap or profiles.profile(id))


def people(ui: Ui, ids: Sequence[str]) -> Child:
    return feed(ids, lambda id: person_row(ui, id, follow_button(ui, id)), 70) if ids else empty(NOTHING)


def person_menu(ui: Ui, id: str) -> list[Choice]:
    data, name = ui[X], person(ui, id).name
    muted = marked(ui, data.muted, id)
    ask = confirm(ui, f"block-{id}", T(f"屏蔽 {name}？", f"Block {name}?"), BLOCK, partial(data.block, id, ui.now))
    return [
        Choice(
            "lists", T("从列表中添加或移除", "Add/remove from Lists"), lists.memberships(id), icon=icon("list-plus", 20)
        ),
        Choice("mute", UNMUTE if muted.value else T("隐藏", "Mute"), muted.toggle, icon=icon("volume-x", 20)),
        Choice("unblock-account", UNBLOCK, partial(data.blocked.remove, id), icon=icon("ban", 20))
        if id in data.blocked
        else Choice("block", BLOCK, ask, icon=icon("ban", 20)),
    ]


def more(ui: Ui, post: Post) -> Node:
    data = ui[X]
    if post.author == ME:
        pinned = data.profile.pinned == post.id
        pin = T("取消置顶", "Unpin from profile") if pinned else T("置顶到个人资料", "Pin to profile")
        ask = confirm(
            ui, f"delete-{post.id}", T("删除帖子？", "Delete post?"), DELETE, partial(data.delete_post, post.id)
        )
        choices = [
            Choice("pin", pin, bind(data.profile, "pinned").to("" if pinned else post.id), icon=icon("pin", 20)),
            Choice("delete", DELETE, ask, "danger", icon("trash-2", 20)),
        ]
    else:
        choices = person_menu(ui, post.author)
    show = ui.popup(f"more-{post.id}", lambda: sheet(ui, choices=choices, cancel=False))
    return box("more center", icon("ellipsis-vertical", 16), key="more", label=MORE, tap=show)


def _poll(ui: Ui, post: Post) -> Node:
    votes = ui[X].votes
    mine = votes[post.id].option if post.id in votes else None
    counts = [count + (n == mine) for n, count in enumerate(post.votes or [0] * len(post.options))]
    total, over = sum(counts), ui.now >= post.at + timedelta(post.days)

    def option(n: int, words: str) -> Node:
        if mine is None and not over and post.author != ME:
            cast = partial(votes.put, Vote(id=post.id, post=post.id, option=n))
            return box("option center", box("clip", words), key=f"option-{n}", tap=cast)
        share = round(100 * counts[n] / (total or 1))
        return box(
            f"result row{' bold' * (0 < counts[n] == max(counts))}",
            box("clip shrink", words, key=f"choice-{n}"),
            box("grow", n == mine and icon("circle-check", 16)),
            box("", f"{share}%", key=f"share-{n}"),
            style=f"--share:{share}%",
        )

    state = T("最终结果", "Final results") if over else T("进行中", "Open")
    tally = box("muted", T(f"{total} 票 · {state.zh}", f"{total} votes · {state.en}"), key="tally")
    return box("poll", (option(n, words) for n, words in enumerate(post.options)), tally)


def quoted(ui: Ui, id: str, *, opens: bool = True) -> Node:
    post = catalogue.find(ui, id)
    if post.deleted:
        return box("quoted muted", T("这个帖子已被删除", "This post was deleted"))
    parts = box("bold clip", person(ui, post.author).name), box("lines", post.text or T("[图片]", "[Photo]"))
    return box("quoted", parts, key="quoted", tap=reading.post(id) if opens else None)


def attachments(ui: Ui, post: Post) -> Child:
    photos = [
        box("photo", picture(name, "grow"), key=f"photo-{n}", label=T("图片", "Photo"), tap=reading.photo(post.id, n))
        for n, name in enumerate(post.pictures if ui[X].preferences.previews else ())
    ]
    return (
        bool(photos) and box("photos row", photos),
        bool(post.options) and _poll(ui, post),
        bool(post.quotes) and quoted(ui, post.quotes),
    )


def count(number: int) -> Label:
    return compact(number) if number else ""


def views(post: Post) -> int:
    return post.likes * 43 + post.reposts * 17


def actions(ui: Ui, post: Post) -> Node:
    data, id = ui[X], post.id
    liked, saved, shared = (marked(ui, table, id) for table in (data.likes, data.bookmarks, data.reposts))
    link = f"https://x.example/{person(ui, post.author).handle}/status/{id}"
    reposting = (
        Choice(
            "repost-now",
            T("撤销转帖", "Undo repost") if shared.value else REPOST,
            shared.toggle,
            icon=icon("repeat-2", 20),
        ),
        Choice("quote", T("引用", "Quote"), writing.compose(id), icon=icon("pencil-line", 20)),
    )
    sharing = (
        Choice(
            "send-message", T("通过私信发送", "Send via Direct Message"), inbox.new_message(id), icon=icon("mail", 20)
        ),
        Choice("copy-link", T("复制链接", "Copy link"), partial(ui.copy, link), icon=icon("link", 20)),
        Choice("share-via", T("分享到…", "Share via…"), partial(ui.start, Send(text=link)), icon=icon("share-2", 20)),
    )
    repost = ui.popup(f"repost-{id}", lambda: sheet(ui, choices=reposting, cancel=False))
    share = ui.popup(f"share-{id}", lambda: sheet(ui, choices=sharing, cancel=False))
    answer = writing.reply(id) if data.may_reply(post) else reading.closed(id)
    replies, reposts = count(catalogue.reply_count(ui, post)), count(post.reposts + shared.value)
    likes = count(post.likes + liked.value)
    return box(
        "actions row",
        box("act row", icon("message-circle", 17), replies, key="reply", label=REPLY, tap=answer),
        box(
            f"act green row{' on' * shared.value}",
            icon("repeat-2", 18),
            reposts,
            key="repost",
            label=REPOST,
            tap=repost,
        ),
        toggle("like", liked, LIKE, icon("heart", 17, fill=liked.value), likes, classes="act pink row"),
        box("act row", icon("chart-no-axes-column", 17), count(views(post))),
        toggle("bookmark", saved, T("书签", "Bookmark"), icon("bookmark", 17, fill=saved.value), classes="end center"),
        box("end center", icon("share-2", 17), key="share", label=T("分享", "Share"), tap=share),
    )


def card(ui: Ui, post: Post, note: Label = "", *, on: str | None = None) -> Node:
    """`on` is the account whose profile shows it, where that account's photo leads nowhere."""
    portrait = avatar(person(ui, post.author).avatar, 40) if on == post.author else face(ui, post.author)
    body = box(
        "grow",
        bool(note) and box("note", note, key="note"),
        byline(ui, post.author, post.at, more(ui, post)),
        bool(post.text) and box("words lines", post.text, key="text", tap=reading.post(post.id)),
        attachments(ui, post),
        actions(ui, post),
    )
    return box("post row", portrait, body, key=f"post:{post.id}", tap=reading.post(post.id))


def timeline(ui: Ui, posts: Sequence[Post]) -> Child:
    shown = [post for post in posts if not post.deleted]
    return feed(shown, partial(card, ui), 84) if shown else empty(NOTHING)


def tabs(key: str, ref: Ref[str], names: dict[str, Text]) -> Node:
    return chips(key, ref, names, "lined")
