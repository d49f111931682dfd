"""Note cards, and rows of people."""

from collections.abc import Iterable, Sequence
from functools import partial

from mobilegym.apps.rednote import catalogue
from mobilegym.apps.rednote.catalogue import Post, find, person
from mobilegym.apps.rednote.screens import profiles, reading
from mobilegym.apps.rednote.state import ME, RedNote
from mobilegym.content.catalogues import compact
from mobilegym.kit import Child, Handler, Node, T, Ui, avatar, box, empty, icon, masonry, picture, rows
from mobilegym.kit.marks import marked, toggle

LIKE = T("点赞", "Like")


def like_count(ui: Ui, post: Post) -> int:
    data = ui[RedNote]
    own = len(data.notices.where(kind="likes", note=post.id))
    return (own if post.author == ME else catalogue.likes(ui.state.origin.seed, post)) + (post.id in data.likes)


def heart(ui: Ui, post: Post, size: int) -> Node:
    ref = marked(ui, ui[RedNote].likes, post.id)
    face = icon("heart", size, fill=ref.value), box("", compact(like_count(ui, post)), key="likes")
    return toggle("like", ref, LIKE, *face, classes="heart row")


def opening(ui: Ui, id: str) -> Handler:
    return ui.do(partial(ui[RedNote].visit, id), reading.note(id))


def visible(ui: Ui, posts: Iterable[Post]) -> list[Post]:
    data = ui[RedNote]
    deleted = {note.id for note in data.notes.where(deleted=True)}
    return [post for post in posts if post.author not in data.blocked and post.id not in deleted]


def wall(ui: Ui, posts: Iterable[Post]) -> Child:
    """Two columns of cards, keyed `note:<id>`."""

    def card(post: Post) -> Node:
        who = person(ui, post.author)
        private = post.author == ME and ui[RedNote].notes[post.id].private
        flag = T("仅自己可见", "Only me") if private else catalogue.sponsored(post) and T("赞助", "Sponsored")
        lettered = post.channel and len(post.pictures) == 3
        return box(
            "card grow",
            box(
                "cover grow",
                picture(post.pictures[0], "grow"),
                lettered and box("sticker", post.topic),
                flag and box("flag", flag, key="flag"),
            ),
            box("headline clamp", post.title, key="title"),
            box("byline row", avatar(who.avatar, 18), box("grow clip", who.name, key="author"), heart(ui, post, 15)),
            key=f"note:{post.id}",
            tap=opening(ui, post.id),
        )

    shown = visible(ui, posts)
    if not shown:
        return empty(T("这里还没有笔记", "No notes here yet"), icon("notebook-pen", 44, stroke=1))
    return masonry(shown, card, lambda post: (296, 250, 280)[len(post.pictures) % 3])


def wall_of(ui: Ui, ids: Iterable[str]) -> Child:
    return wall(ui, (find(ui, id) for id in ids))


def follow_button(ui: Ui, id: str) -> Node | None:
    data = ui[RedNote]
    if id == ME or id in data.blocked:
        return None
    ref, follow = marked(ui, data.follows, id), T("关注", "Follow")
    back = T("回关", "Follow back") if id in data.followers() else follow
    return toggle("follow", ref, follow, T("已关注", "Following") if ref.value else back, classes="pill center")


def fans(ui: Ui, id: str) -> int:
    return person(ui, id).followers + (id in ui[RedNote].follows)


def person_row(ui: Ui, id: str, trail: Child = None) -> Node:
    who, count = person(ui, id), compact(fans(ui, id))
    detail = box("small clip", T(f"粉丝 {count.zh}", f"{count.en} followers"), key="fans")
    names = box("grow", box("clip", who.name, key="name"), detail)
    parts = avatar(who.avatar, 46), names, trail or follow_button(ui, id)
    return box("person row", *parts, key=f"user:{id}", tap=profiles.user(id))


def people_rows(ui: Ui, ids: Sequence[str]) -> Child:
    return rows(ids, partial(person_row, ui), 70) if ids else empty(T("没有用户", "Nobody here"))
