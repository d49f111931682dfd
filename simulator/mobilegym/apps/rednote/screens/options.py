"""The profile's editor, and settings."""

from functools import partial

from mobilegym.apps.rednote.screens import cards
from mobilegym.apps.rednote.state import RedNote
from mobilegym.intents import Pick
from mobilegym.kit import (
    Node,
    T,
    Ui,
    bind,
    box,
    cell,
    empty,
    icon,
    nav_bar,
    on_result,
    page,
    picker_cell,
    screen,
    scroll,
)
from mobilegym.kit.marks import latest_first
from mobilegym.kit.profiles import options_page, photo_cell, switches, text_cells, text_editor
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


@screen
def edit_profile(ui: Ui) -> Node:
    me = ui[RedNote].profile
    change = partial(ui.start, Pick("image"), avatar_picked())
    texts = text_cells(me, _TEXTS, edit_text)
    return options_page(
        ui,
        _PROFILE,
        photo_cell(me.avatar, change),
        [texts, picker_cell(ui, "gender", T("性别", "Gender"), bind(me, "gender"), _GENDERS)],
        cell("number", T("小红书号", "RedNote ID"), value=me.number),
    )


@on_result
def avatar_picked(ui: Ui, files: list[File]) -> None:
    ui[RedNote].profile.avatar = files[0].picture


@screen
def edit_text(ui: Ui, key: str) -> Node:
    stored, long = bind(ui[RedNote].profile, key), key == "bio"
    return text_editor(ui, _TEXTS[key], stored, 100 if long else 24, required=key == "name", multiline=long)


@screen
def settings(ui: Ui) -> Node:
    pages = (
        ("general", "settings", _GENERAL, general()),
        ("alerts", "bell", _ALERTS, alerts()),
        ("privacy", "lock", _PRIVACY, privacy()),
    )
    return options_page(
        ui,
        T("设置", "Settings"),
        cell("profile", _PROFILE, edit_profile(), lead=icon("user", 20)),
        [cell(key, name, to, lead=icon(art, 20)) for key, art, name, to in pages],
        cell("version", T("版本", "Version"), value="8.62.0", lead=icon("info", 20)),
    )


@screen
def general(ui: Ui) -> Node:
    media = switches(
        ui[RedNote].preferences, autoplay=T("自动播放视频", "Autoplay videos"), data_saver=T("省流量模式", "Data saver")
    )
    return options_page(
        ui, _GENERAL, media, switches(ui[RedNote].preferences, keep_history=T("保存浏览记录", "Keep browsing history"))
    )


@screen
def alerts(ui: Ui) -> Node:
    social = switches(
        ui[RedNote].preferences,
        alert_likes=T("赞", "Likes"),
        alert_follows=T("新增关注", "New followers"),
        alert_comments=T("评论", "Comments"),
    )
    return options_page(
        ui, _ALERTS, social, switches(ui[RedNote].preferences, alert_messages=T("私信", "Direct messages"))
    )


@screen
def privacy(ui: Ui) -> Node:
    who = {
        "messages_from": T("谁可以私信我", "Who can message me"),
        "comments_from": T("谁可以评论", "Who can comment"),
    }
    return options_page(
        ui,
        _PRIVACY,
        [picker_cell(ui, key, name, bind(ui[RedNote].preferences, key), AUDIENCES) for key, name in who.items()],
        switches(
            ui[RedNote].preferences,
            show_collected=T("公开我的收藏", "Show what I collect"),
            show_following=T("公开关注列表", "Show who I follow"),
        ),
        [
            switches(ui[RedNote].preferences, personalised=T("个性化推荐", "Personalised feed")),
            cell("blocked", _BLOCKED, blocklist()),
        ],
    )


@screen
def blocklist(ui: Ui) -> Node:
    table = ui[RedNote].blocked
    lines = [
        cards.person_row(ui, id, box("pill center", T("解除", "Unblock"), key="unblock", tap=partial(table.remove, id)))
        for id in latest_first(table)
    ]
    return page("", nav_bar(ui, _BLOCKED), scroll("people", lines or empty(T("没有用户", "Nobody here"))))
