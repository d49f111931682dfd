"""A post with its comments."""

from functools import partial

from mobilegym.apps.reddit import catalogue
from mobilegym.apps.reddit.catalogue import Edition, communities, handle
from mobilegym.apps.reddit.screens import browsing, cards, people, writing
from mobilegym.apps.reddit.state import ME, Post, Reddit
from mobilegym.content.dates import ago
from mobilegym.kit import (
    DELETE,
    Choice,
    Node,
    T,
    Ui,
    app_bar,
    box,
    chips,
    confirm,
    empty,
    icon,
    icon_button,
    page,
    picture,
    screen,
    scroll,
    selectable,
    sheet,
)
from mobilegym.kit.comments import Discussion, Entry, most_liked, newest

ORDERS = {"top": T("最高票", "Top"), "new": T("最新", "New")}
_GONE, _REPLY = T("[已删除]", "[deleted]"), T("回复", "Reply")
_DEEPEST = 6


@screen
def post(ui: Ui, id: str) -> Node:
    data, origin = ui[Reddit], ui.state.origin
    it = catalogue.find(origin, data, id)
    if it.deleted:
        return page("", app_bar(ui, "", back="x"), empty(T("帖子已删除", "This post was deleted")))
    group, order = communities()[it.community], ui.var("order", data.preferences.comment_order)
    talk = Discussion(ui, data.comments, id, catalogue.remarks(Edition.of(origin), id), folded=False)
    names = (
        box("strong clip", group.name, key="community", tap=browsing.community(group.id)),
        box("author clip", handle(data, it.author), key="author", tap=people.user(it.author)),
    )
    head = box(
        "post open",
        box("byline row", cards.emblem(group, 34), box("names grow", names), box("small", ago(it.at, ui.now))),
        box("big", it.title, key="heading"),
        cards.tags(it),
        bool(it.picture)
        and box("", picture(it.picture, "photo"), key="photo", label=T("图片", "Image"), tap=photo(id)),
        bool(it.body) and selectable(ui, "body", it.body, "words lines"),
        cards.link(ui, it),
        cards.actions(ui, it),
    )
    entries = talk.entries(most_liked if order.value == "top" else newest, nested=True)
    remarks = [_remark(ui, it, talk, entry) for entry in entries] or empty(T("还没有评论", "No comments yet"))
    if it.locked:
        foot = box(
            "closed row", icon("lock", 16), box("grow", T("帖子已锁定，无法评论", "Locked: comments are closed"))
        )
    else:
        foot = talk.composer(T("加入讨论", "Join the conversation"), lambda to: handle(data, to.author), _REPLY)
    bar = app_bar(ui, "", cards.options(ui, it), back="x")
    return page("", bar, scroll("thread", head, chips("order", order, ORDERS), remarks), foot)


def _remark(ui: Ui, subject: Post, talk: Discussion, entry: Entry) -> Node:
    data, it = ui[Reddit], entry.comment
    ask = confirm(ui, f"erase-{it.id}", T("删除这条评论？", "Delete this comment?"), DELETE, talk.deleting(it))
    choices = [Choice("copy", T("复制文字", "Copy text"), partial(ui.copy, it.text), icon=icon("copy", 20))]
    if it.author == ME:
        choices.append(Choice("edit", T("编辑", "Edit"), writing.edit_comment(it.id), icon=icon("pencil", 20)))
        choices.append(Choice("delete", DELETE, ask, "danger", icon("trash-2", 20)))
    name = box("strong clip", handle(data, it.author), key="author", tap=people.user(it.author))
    poster = it.author == subject.author and box("poster", T("楼主", "OP"))
    unfold = T(f"展开 {entry.hidden} 条", f"{entry.hidden} more") if entry.hidden else T("收起", "Fold")
    fold = entry.replies > 0 and box("deed center", unfold, key="fold", tap=talk.folding(it))
    deeds = (
        icon_button(
            "more", "ellipsis-vertical", cards.MORE, ui.popup(f"on-{it.id}", lambda: sheet(ui, choices=choices)), 16
        ),
        not subject.locked and box("deed row", icon("reply", 16), _REPLY, key="reply", tap=talk.replying(it)),
        cards.votes(ui, it.id, it.likes, "deed"),
    )
    hidden = _GONE if it.deleted else it.author in data.blocked and T("[已屏蔽的用户]", "[blocked user]")
    by = box("byline row", cards.face(ui, it.author, 22), name, poster, box("small clip", ago(it.at, ui.now)))
    body = box(
        "said grow",
        box("small", hidden) if hidden else (by, box("lines", it.text, key="text")),
        box("deeds row wrap", fold, box("grow"), not hidden and deeds),
    )
    rails = (box("rail") for _ in range(min(entry.depth, _DEEPEST)))
    return box(f"remark row{' first' * (not entry.depth)}", rails, body, key=f"remark:{it.id}")


@screen
def photo(ui: Ui, id: str) -> Node:
    it = catalogue.find(ui.state.origin, ui[Reddit], id)
    shown = box("grow center", picture(it.picture, "full", key="picture"))
    return page("viewer light-bars", app_bar(ui, communities()[it.community].name, back="x"), shown)
