"""Profiles, and who follows whom."""

from collections.abc import Callable

from mobilegym.apps.x import catalogue
from mobilegym.apps.x.screens import cards, inbox, options
from mobilegym.apps.x.state import ME, X
from mobilegym.content.catalogues import between, compact, some
from mobilegym.kit import (
    Child,
    Handler,
    Label,
    Node,
    T,
    Ui,
    app_bar,
    avatar,
    box,
    empty,
    feed,
    icon,
    icon_button,
    menu,
    page,
    picture,
    screen,
    scroll,
)
from mobilegym.kit.marks import latest_first

_FOLLOWERS, _POSTS, _MEDIA = T("关注者", "Followers"), T("帖子", "Posts"), T("媒体", "Media")


def _followed(ui: Ui, id: str) -> list[str]:
    return latest_first(ui[X].follows) if id == ME else _crowd(id, between(12, 180, id), "following")


def _crowd(id: str, size: int, side: str) -> list[str]:
    return [f"u{n}" for n in some(range(catalogue.AUTHORS), size + 1, id, side) if f"u{n}" != id][:size]


def counts(ui: Ui, id: str, going: Callable[[Handler], Handler] = lambda to: to) -> Node:
    fans = catalogue.person(ui, id).followers + (id in ui[X].follows)
    sides = ("following", len(_followed(ui, id)), cards.FOLLOWING), ("followers", fans, _FOLLOWERS)
    return box(
        "counts row wrap",
        (
            box("count row", box("bold", compact(n), key=f"{key}-count"), box("muted", name), key=f"see-{key}", tap=to)
            for key, n, name in sides
            for to in [going(connections(id, key))]
        ),
    )


@screen
def profile(ui: Ui, id: str) -> Node:
    data, who, shelf = ui[X], catalogue.person(ui, id), ui.var("shelf", "posts")
    shelves = {"posts": _POSTS, "media": _MEDIA}
    if id == ME:
        shelves |= {"replies": T("回复", "Replies"), "likes": T("喜欢", "Likes")}
        more, buttons = None, [box("pill on center", options.PROFILE, key="edit-profile", tap=options.edit_profile())]
        facts = [(art, text) for art, text in (("map-pin", data.profile.place), ("link", data.profile.website)) if text]
    else:
        show = ui.popup("account", lambda: menu(ui, cards.person_menu(ui, id)))
        more, facts = icon_button("account", "ellipsis-vertical", cards.MORE, show), []
        write = [] if id in data.blocked else [icon_button("message", "mail", inbox.MESSAGES, inbox.chat(id), 20)]
        buttons = [*write, cards.follow_button(ui, id)]
    year = ui.state.origin.start.year - between(1, 9, id)
    facts.append(("calendar-days", ui.t(T(f"{year} 年加入", f"Joined {year}"))))
    flags = (id in data.followers(), T("关注了你", "Follows you")), (id in data.muted, T("已隐藏", "Muted"))
    head = box(
        "about",
        box("portrait row", avatar(who.avatar, 72), box("grow"), buttons),
        box("big", cards.named(ui, id)),
        box("facts row", cards.handle(ui, id), (box("flag", words) for shown, words in flags if shown)),
        bool(who.bio) and box("lines", who.bio, key="bio"),
        box("facts muted row wrap", ((icon(art, 15), box("clip shrink", text)) for art, text in facts)),
        counts(ui, id),
    )
    cover = picture(f"mountains:{between(1, 999, id)}", "cover")
    body = (
        empty(T("你已屏蔽这个账号", "You blocked this account")) if id in data.blocked else _shelf(ui, id, shelf.value)
    )
    return page(
        "", app_bar(ui, who.name, more), scroll("profile", cover, head, cards.tabs("shelf", shelf, shelves), body)
    )


def _shelf(ui: Ui, id: str, shelf: str) -> Child:
    data, posts = ui[X], catalogue.written_by(ui, [id])
    if shelf == "likes":
        return cards.timeline(ui, [catalogue.find(ui, item) for item in latest_first(data.likes)])
    if shelf == "media":
        return cards.timeline(ui, [post for post in posts if post.pictures])
    notes: dict[str, Label] = {}
    if shelf == "replies":
        for reply in sorted(data.replies.where(author=ME, deleted=False), key=lambda reply: reply.at, reverse=True):
            notes.setdefault(reply.subject, T(f"你回复了：{reply.text}", f"You replied: {reply.text}"))
        posts = [catalogue.find(ui, item) for item in notes]
    elif id == ME:
        reposted = {mark.item: mark.at for mark in data.reposts}
        every = {post.id: post for post in (*posts, *(catalogue.find(ui, item) for item in reposted))}.values()
        posts = sorted(every, key=lambda p: (p.id == data.profile.pinned, reposted.get(p.id, p.at)), reverse=True)
        notes = {**dict.fromkeys(reposted, T("你已转帖", "You reposted")), data.profile.pinned: T("已置顶", "Pinned")}
    shown = [post for post in posts if not post.deleted]
    return (
        feed(shown, lambda post: cards.card(ui, post, notes.get(post.id, ""), on=id), 84)
        if shown
        else empty(cards.NOTHING)
    )


@screen
def connections(ui: Ui, id: str, first: str) -> Node:
    side, who = ui.var("side", first), catalogue.person(ui, id)
    fans = ui[X].followers() if id == ME else _crowd(id, min(who.followers, 200), "followers")
    ids = fans if side.value == "followers" else _followed(ui, id)
    sides = cards.tabs("side", side, {"followers": _FOLLOWERS, "following": cards.FOLLOWING})
    return page("", app_bar(ui, who.name), sides, scroll(side.value, cards.people(ui, ids)))
