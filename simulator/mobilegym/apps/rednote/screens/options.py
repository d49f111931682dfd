"""The profile's editor, and settings."""

from functools import partial

from mobilegym.apps.rednote.screens import cards
from mobilegym.apps.rednote.state import RedNote
from mobilegym.intents import Pick
from mobilegym.kit import (
    SAVE,
    Child,
    Label,
    Node,
    T,
    Ui,
    avatar,
    bind,
    box,
    button,
    cell,
    empty,
    field,
    icon,
    nav_bar,
    on_result,
    page,
    picker_cell,
    screen,
    scroll,
    switch_cell,
)
from mobilegym.kit.marks import latest_first
from mobilegym.providers.storage import File

_TEXTS = {
    "name": T("名字", "Name"),
    "bio": T("简介", "Bio"),
    "job": T("职业", "Occupation"),
    "school": T("学校", "School"),
}
_GENDERS = {"female": T("女", "Female"), "male": T("男", "Male"), "unsaid": T("不透露", "Not stated")}
AUDIENCES = {
    "everyone": T("所有人", "Everyone"),
    "followed": T("我关注的人", "People I follow"),
    "mutual": T("互相关注的人", "Mutual follows"),
}
_PRIVACY, _ALERTS, _GENERAL = T("隐私设置", "Privacy"), T("通知设置", "Notifications"), T("通用设置", "General")
_PROFILE, _BLOCKED = T("编辑资料", "Edit profile"), T("黑名单", "Blocked people")


def _page(ui: Ui, title: Label, *groups: Child) -> Node:
    return page("grey", nav_bar(ui, title), scroll("options", (box("group", group) for group in groups)))


def _switches(ui: Ui, **names: Label) -> list[Node]:
    return [switch_cell(key, name, bind(ui[RedNote].preferences, key)) for key, name in names.items()]


@screen
def edit_profile(ui: Ui) -> Node:
    me = ui[RedNote].profile
    change = partial(ui.start, Pick("image"), avatar_picked())
    texts = [cell(key, name, edit_text(key), value=getattr(me, key)) for key, name in _TEXTS.items()]
    return _page(
        ui,
        _PROFILE,
        cell("avatar", T("头像", "Photo"), change, trail=avatar(me.avatar, 56)),
        [texts, picker_cell(ui, "gender", T("性别", "Gender"), bind(me, "gender"), _GENDERS)],
        cell("number", T("小红书号", "RedNote ID"), value=me.number),
    )


@on_result
def avatar_picked(ui: Ui, files: list[File]) -> None:
    ui[RedNote].profile.avatar = files[0].picture


@screen
def edit_text(ui: Ui, key: str) -> Node:
    stored, long = bind(ui[RedNote].profile, key), key == "bio"
    draft = ui.var("text", stored.value)
    typed = draft.value.strip()
    entry = field(
        "text", draft, _TEXTS[key], classes=f"entry{' tall' * long}", multiline=long, limit=100 if long else 24
    )
    save = button("save", SAVE, ui.do(stored.to(typed), ui.finish), enabled=bool(typed) or key != "name")
    return page("grey", nav_bar(ui, _TEXTS[key]), box("group", entry), save)


@screen
def settings(ui: Ui) -> Node:
    pages = (
        ("general", "settings", _GENERAL, general()),
        ("alerts", "bell", _ALERTS, alerts()),
        ("privacy", "lock", _PRIVACY, privacy()),
    )
    return _page(
        ui,
        T("设置", "Settings"),
        cell("profile", _PROFILE, edit_profile(), lead=icon("user", 20)),
        [cell(key, name, to, lead=icon(art, 20)) for key, art, name, to in pages],
        cell("version", T("版本", "Version"), value="8.62.0", lead=icon("info", 20)),
    )


@screen
def general(ui: Ui) -> Node:
    media = _switches(ui, autoplay=T("自动播放视频", "Autoplay videos"), data_saver=T("省流量模式", "Data saver"))
    return _page(ui, _GENERAL, media, _switches(ui, keep_history=T("保存浏览记录", "Keep browsing history")))


@screen
def alerts(ui: Ui) -> Node:
    social = _switches(
        ui,
        alert_likes=T("赞", "Likes"),
        alert_follows=T("新增关注", "New followers"),
        alert_comments=T("评论", "Comments"),
    )
    return _page(ui, _ALERTS, social, _switches(ui, alert_messages=T("私信", "Direct messages")))


@screen
def privacy(ui: Ui) -> Node:
    who = {
        "messages_from": T("谁可以私信我", "Who can message me"),
        "comments_from": T("谁可以评论", "Who can comment"),
    }
    return _page(
        ui,
        _PRIVACY,
        [picker_cell(ui, key, name, bind(ui[RedNote].preferences, key), AUDIENCES) for key, name in who.items()],
        _switches(
            ui,
            show_collected=T("公开我的收藏", "Show what I collect"),
            show_following=T("公开关注列表", "Show who I follow"),
        ),
        [_switches(ui, personalised=T("个性化推荐", "Personalised feed")), cell("blocked", _BLOCKED, blocklist())],
    )


@screen
def blocklist(ui: Ui) -> Node:
    table = ui[RedNote].blocked
    lines = [
        cards.person_row(ui, id, box("pill center", T("解除", "Unblock"), key="unblock", tap=partial(table.remove, id)))
        for id in latest_first(table)
    ]
    return page("", nav_bar(ui, _BLOCKED), scroll("people", lines or empty(T("没有用户", "Nobody here"))))
