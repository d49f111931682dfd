"""Creating posts, and editing posts and comments."""

import re
from functools import partial

from mobilegym.apps.reddit.catalogue import communities
from mobilegym.apps.reddit.phrases import FLAIRS
from mobilegym.apps.reddit.screens import cards
from mobilegym.apps.reddit.state import Post, Reddit
from mobilegym.intents import Pick, Send
from mobilegym.kit import (
    SEARCH,
    Node,
    Ref,
    T,
    Ui,
    app_bar,
    bind_record,
    box,
    button,
    cell,
    chips,
    field,
    icon,
    icon_button,
    matches,
    on_result,
    page,
    picture,
    screen,
    scroll,
    search_box,
    switch_cell,
)
from mobilegym.kit.comments import LONGEST
from mobilegym.kit.profiles import text_editor
from mobilegym.providers.storage import File

_LONGEST_BODY = 2000
_WHERE = T("选择社区", "Select a community")


@screen
def create(ui: Ui, community: str = "") -> Node:
    return _form(ui, community, Send())


@screen
def shared(ui: Ui) -> Node:
    return _form(ui, "", ui.intent(Send) or Send())


@on_result
def photo_picked(ui: Ui, files: list[File]) -> None:
    ui.var("picture", "").set(files[0].picture)


def _form(ui: Ui, community: str, sent: Send) -> Node:
    where, title, body = ui.var("where", community), ui.var("title", ""), ui.var("body", sent.text[:_LONGEST_BODY])
    art, link = ui.var("picture", next(iter(sent.pictures), "")), ui.var("link", "")
    flair, spoiler, linking = ui.var("flair", "none"), ui.var("spoiler", False), ui.var("linking", False)
    group = communities().get(where.value)

    def publish() -> None:
        address = link.value.strip() if linking.value else ""
        if address and not re.fullmatch(r"(https?://)?[\w-]+(\.[\w-]+)+(/\S*)?", address):
            ui.toast(T("链接无效", "That link is not valid"))
        elif group and group.needs_flair and flair.value == "none":
            ui.toast(T("此社区要求选择标签", "This community requires a flair"))
        else:
            post = Post(
                community=where.value, title=title.value.strip(), body=body.value.strip(), picture=art.value,
                link=f"https://{address}" if address and not re.match("https?://", address) else address,
                flair=flair.value if flair.value in FLAIRS else "", spoiler=spoiler.value, at=ui.now,
            )  # fmt: skip
            ui[Reddit].posts.add(post)
            ui.toast(T("已发布", "Posted"))
            ui.finish()

    send = button("publish", T("发布", "Post"), publish, enabled=bool(group and title.value.strip()))
    target = group and cards.emblem(group, 22), box("strong", group.name if group else _WHERE), icon("chevron-down", 16)
    remove = icon_button("remove", "x", T("移除图片", "Remove the image"), art.to(""))
    return page(
        "",
        app_bar(ui, "", send, back="x"),
        scroll(
            "form",
            box("target row", target, key="where", tap=ui.subpage("where", lambda: _communities(ui, where))),
            field("heading", title, T("标题", "Title"), classes="entry big", limit=300),
            linking.value and field("url", link, T("网址", "URL"), classes="entry", limit=300),
            bool(art.value) and box("attached row", picture(art.value, "thumb"), remove),
            field(
                "body",
                body,
                T("正文（可选）", "Body text (optional)"),
                classes="entry tall",
                multiline=True,
                limit=_LONGEST_BODY,
            ),
            chips("flair", flair, {"none": T("无标签", "No flair"), **FLAIRS}),
            switch_cell("spoiler", T("标记为剧透", "Mark as spoiler"), spoiler),
        ),
        box(
            "tools row",
            icon_button("add-link", "link", T("链接", "Link"), linking.toggle),
            icon_button("add-photo", "image", T("图片", "Image"), partial(ui.start, Pick("image"), photo_picked())),
        ),
    )


def _communities(ui: Ui, where: Ref[str]) -> Node:
    query, joined = ui.var("query", ""), ui[Reddit].joined
    found = sorted(
        (it for it in communities().values() if matches(query.value, it.name)), key=lambda it: it.id not in joined
    )
    lines = (
        cell(
            f"community:{it.id}",
            it.name,
            ui.closing(where.to(it.id)),
            note=cards.members(ui, it),
            lead=cards.emblem(it, 32),
            arrow=False,
        )
        for it in found
    )
    return page(
        "", app_bar(ui, _WHERE), box("k-search-bar row", search_box("query", query, SEARCH)), scroll("places", lines)
    )


@screen
def edit_post(ui: Ui, id: str) -> Node:
    """A title cannot be changed."""
    body = bind_record(ui[Reddit].posts, id, "body")
    return text_editor(ui, T("编辑帖子", "Edit post"), body, _LONGEST_BODY, required=False, multiline=True, bar=app_bar)


@screen
def edit_comment(ui: Ui, id: str) -> Node:
    text = bind_record(ui[Reddit].comments, id, "text")
    return text_editor(ui, T("编辑评论", "Edit comment"), text, LONGEST, required=True, multiline=True, bar=app_bar)
