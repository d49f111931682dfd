"""The user's own tab, profile and settings."""

from functools import partial

from mobilegym.apps.bilibili.screens import browsing, cards, library, people, programmes
from mobilegym.apps.bilibili.state import Bilibili
from mobilegym.intents import Pick
from mobilegym.kit import (
    Label,
    Node,
    T,
    Ui,
    avatar,
    bind,
    box,
    cell,
    icon,
    nav_bar,
    on_result,
    page,
    picker_cell,
    screen,
    scroll,
    unavailable,
)
from mobilegym.kit.marks import latest_first
from mobilegym.kit.profiles import options_page, photo_cell, switches, text_cells, text_editor
from mobilegym.providers.storage import File

_PROFILE, _SETTINGS, _BLOCKED = T("账号资料", "Edit profile"), T("设置", "Settings"), T("黑名单管理", "Blocked users")
_PLAYBACK, _PRIVACY, _ALERTS = T("播放设置", "Playback"), T("隐私设置", "Privacy"), T("推送设置", "Notifications")
_TEXTS = {"name": T("昵称", "Nickname"), "bio": T("个性签名", "Bio"), "school": T("学校", "School")}
_GENDERS = {"male": T("男", "Male"), "female": T("女", "Female"), "unsaid": T("保密", "Not stated")}
_QUALITIES: dict[str, Label] = {"auto": T("自动", "Auto"), "1080": "1080P", "720": "720P", "480": "480P"}


def mine(ui: Ui) -> Node:
    data, door = ui[Bilibili], browsing.door
    purse = box("small", T(f"硬币：{data.coins}", f"Coins: {data.coins}"), key="balance")
    words = box("grow", box("big clip", data.profile.name), box("row", box("level", "LV4")), purse)
    head = box(
        "owner row",
        avatar(data.profile.avatar, 64),
        words,
        icon("chevron-right", 18),
        key="profile",
        tap=edit_profile(),
    )
    counts = (
        people.figure("liked", str(len(data.likes)), library.LIKED, library.liked()),
        people.figure("follows", str(len(data.follows)), people.FOLLOWS, people.follows()),
        people.figure("fans", str(len(data.fans)), people.FANS, people.fans()),
    )
    member = box(
        "member",
        box("subject", T("成为大会员", "Go Premium")),
        T("热播番剧抢先看", "See new episodes first"),
        key="premium",
        tap=unavailable(ui),
    )
    doors = (
        door("history", "history", library.HISTORY, library.history()),
        door("folders", "star", library.FOLDERS, library.folders()),
        door("later", "circle-play", cards.LATER, library.later()),
        door("my-series", "heart", programmes.MINE, programmes.my_series()),
    )
    services = (
        cell("coins", library.COINS, library.coins(), lead=icon("circle-dollar-sign", 20)),
        cell("inbox", people.INBOX, people.inbox(), lead=icon("mail", 20)),
        cell("settings", _SETTINGS, settings(), lead=icon("settings", 20)),
    )
    title = box("head subject", T("更多服务", "More services"))
    return scroll("mine", head, box("row", counts), member, box("doors blue row", doors), title, services)


@screen
def edit_profile(ui: Ui) -> Node:
    me = ui[Bilibili].profile
    face = photo_cell(me.avatar, partial(ui.start, Pick("image"), face_picked()))
    texts = text_cells(me, _TEXTS, edit_text)
    gender = picker_cell(ui, "gender", T("性别", "Gender"), bind(me, "gender"), _GENDERS)
    return options_page(ui, _PROFILE, [face, texts, gender], cell("uid", "UID", value=me.uid))


@on_result
def face_picked(ui: Ui, files: list[File]) -> None:
    ui[Bilibili].profile.avatar = files[0].picture


@screen
def edit_text(ui: Ui, key: str) -> Node:
    stored = bind(ui[Bilibili].profile, key)
    return text_editor(ui, _TEXTS[key], stored, 70 if key == "bio" else 30, required=key == "name")


@screen
def settings(ui: Ui) -> Node:
    pages = (
        cell("playback", _PLAYBACK, playback()),
        cell("alerts", _ALERTS, alerts()),
        cell("privacy", _PRIVACY, privacy()),
    )
    return options_page(
        ui,
        _SETTINGS,
        cell("profile", _PROFILE, edit_profile()),
        pages,
        cell("version", T("版本", "Version"), value="8.24.0"),
    )


@screen
def playback(ui: Ui) -> Node:
    quality = picker_cell(
        ui, "quality", T("默认清晰度", "Default quality"), bind(ui[Bilibili].preferences, "quality"), _QUALITIES
    )
    playing = switches(
        ui[Bilibili].preferences,
        autoplay=T("自动连播", "Autoplay next"),
        background=T("后台播放", "Background play"),
        bullets=T("默认开启弹幕", "Show bullet comments"),
    )
    return options_page(ui, _PLAYBACK, quality, playing)


@screen
def alerts(ui: Ui) -> Node:
    return options_page(
        ui,
        _ALERTS,
        switches(
            ui[Bilibili].preferences,
            alert_uploads=T("UP主更新", "New uploads"),
            alert_replies=T("回复我的", "Replies"),
            alert_messages=T("私信", "Direct messages"),
        ),
    )


@screen
def privacy(ui: Ui) -> Node:
    shown = switches(
        ui[Bilibili].preferences,
        show_favourites=T("公开我的收藏", "Show my favourites"),
        show_coins=T("公开最近投币的视频", "Show videos I gave coins"),
        show_following=T("公开我的关注列表", "Show who I follow"),
    )
    return options_page(
        ui,
        _PRIVACY,
        shown,
        [
            switches(ui[Bilibili].preferences, keep_history=T("记录观看历史", "Keep watch history")),
            cell("blocked", _BLOCKED, blocklist()),
        ],
    )


@screen
def blocklist(ui: Ui) -> Node:
    return page("", nav_bar(ui, _BLOCKED), scroll("people", cards.persons(ui, latest_first(ui[Bilibili].blocked))))
