"""A post's own page, with its replies and photos."""

from mobilegym.apps.x import catalogue
from mobilegym.apps.x.screens import cards, writing
from mobilegym.apps.x.state import ME, X
from mobilegym.content.catalogues import compact
from mobilegym.content.dates import full_date
from mobilegym.kit import (
    DELETE,
    Choice,
    Node,
    T,
    Ui,
    app_bar,
    box,
    button,
    confirm,
    empty,
    feed,
    icon,
    overlay,
    page,
    pager,
    picture,
    screen,
    scroll,
    selectable,
    sheet,
)
from mobilegym.kit.comments import Discussion, Entry
from mobilegym.kit.marks import marked, toggle

_WHO = T("谁可以回复？", "Who can reply?")
_LIMITS = {
    "followed": T("只有作者关注或提及的人可以回复", "Only people the author follows or mentioned can reply"),
    "mentioned": T("只有作者提及的人可以回复", "Only people the author mentioned can reply"),
}


@screen
def post(ui: Ui, id: str) -> Node:
    data, found = ui[X], catalogue.find(ui, id)
    bar = app_bar(ui, T("帖子", "Post"))
    if found.deleted:
        return page("", bar, empty(T("这个帖子已被删除", "This post was deleted")))
    talk = Discussion(ui, data.replies, id, catalogue.replies(ui, found), folded=False)
    author, day, seen, allowed = found.author, full_date(found.at), compact(cards.views(found)), data.may_reply(found)
    head = box(
        "author row",
        cards.face(ui, author),
        box("grow", cards.named(ui, author), cards.handle(ui, author)),
        author != ME and cards.follow_button(ui, author),
        cards.more(ui, found),
    )
    stamp = T(f"{day.zh} {found.at:%H:%M} · {seen.zh} 次查看", f"{found.at:%H:%M} · {day.en} · {seen.en} Views")
    totals = (
        ("reposts", found.reposts + (id in data.reposts), T("转帖", "Reposts")),
        ("likes", found.likes + (id in data.likes), T("喜欢", "Likes")),
    )
    focus = box(
        "focus",
        head,
        bool(found.text) and selectable(ui, "text", found.text, "large lines"),
        cards.attachments(ui, found),
        box("muted stamp", stamp, key="stamp"),
        box("totals row", ((box("bold", f"{n:,}", key=key), box("muted unit", name)) for key, n, name in totals)),
        cards.actions(ui, found),
    )
    replies = feed(talk.entries(), lambda entry: _reply(ui, talk, entry, allowed=allowed), 80)
    if allowed:
        foot = talk.composer(writing.REPLY_HINT, lambda reply: catalogue.person(ui, reply.author).name, cards.REPLY)
    else:
        foot = box("limited", box("bold", _WHO), _LIMITS[found.audience], key="limited")
    return page("", bar, scroll("thread", focus, replies), foot)


def _reply(ui: Ui, talk: Discussion, entry: Entry, *, allowed: bool) -> Node:
    reply, data = entry.comment, ui[X]
    if reply.deleted or reply.author in data.blocked:
        return box("post reply muted", T("这条回复不可见", "This reply is unavailable"))
    liked = marked(ui, data.reply_likes, reply.id)
    ask = confirm(ui, f"delete-reply-{reply.id}", T("删除回复？", "Delete reply?"), DELETE, talk.deleting(reply))
    choices = [Choice("delete", DELETE, ask, "danger")] if reply.author == ME else cards.person_menu(ui, reply.author)
    show = ui.popup(f"reply-{reply.id}", lambda: sheet(ui, choices=choices, cancel=False))
    more = box("more center", icon("ellipsis-vertical", 16), key="more", label=cards.MORE, tap=show)
    answer = icon("message-circle", 17), cards.count(entry.replies)
    heart = icon("heart", 17, fill=liked.value), cards.count(reply.likes + liked.value)
    actions = box(
        "actions row",
        allowed and box("act row", answer, key="answer", label=cards.REPLY, tap=talk.replying(reply)),
        toggle("like", liked, cards.LIKE, heart, classes="act pink row"),
        box("act"),
    )
    body = box(
        "grow", cards.byline(ui, reply.author, reply.at, more), box("words lines", reply.text, key="text"), actions
    )
    look = f"post reply row{' nested' * entry.depth}"
    return box(look, cards.face(ui, reply.author, 30 if entry.depth else 40), body, key=f"reply:{reply.id}")


@screen
def closed(ui: Ui, id: str) -> Node:
    why = box("limited", _LIMITS[catalogue.find(ui, id).audience])
    return overlay(
        ui, box("k-sheet", box("limited big", _WHO), why, button("ok", T("知道了", "Got it"), ui.finish), solid=True)
    )


@screen
def photo(ui: Ui, id: str, first: int) -> Node:
    pictures, shown = catalogue.find(ui, id).pictures, ui.var("shown", first)
    whole = box("grow center", picture(pictures[shown.value], "whole", key="picture"))
    return page("viewer light-bars", app_bar(ui, ""), pager("photos", shown, range(len(pictures)), whole))
