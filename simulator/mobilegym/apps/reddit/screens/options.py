"""Settings."""

from mobilegym.apps.reddit.catalogue import communities
from mobilegym.apps.reddit.screens import cards, people, reading
from mobilegym.apps.reddit.state import Reddit
from mobilegym.kit import (
    Node,
    T,
    Text,
    Ui,
    app_bar,
    bind,
    box,
    cell,
    empty,
    icon,
    page,
    picker_cell,
    screen,
    scroll,
    switch_cell,
)
from mobilegym.kit.marks import latest_first, marked
from mobilegym.kit.profiles import switches

_ALERTS, _PRIVACY = T("通知", "Notifications"), T("隐私", "Privacy")
_BLOCKED, _MUTED = T("已屏蔽的用户", "Blocked accounts"), T("已静音的社区", "Muted communities")
_NONE = T("一个也没有", "None")


def _picker(ui: Ui, name: str, title: Text, choices: dict[str, Text]) -> Node:
    return picker_cell(ui, name, title, bind(ui[Reddit].preferences, name), choices)


@screen
def settings(ui: Ui) -> Node:
    plays = {"always": T("始终", "Always"), "wifi": T("仅 WLAN", "On Wi-Fi"), "never": T("从不", "Never")}
    lines = (
        box("section", T("账户设置", "Account settings")),
        cell("alerts", _ALERTS, alerts(), lead=icon("bell", 20)),
        cell("privacy", _PRIVACY, privacy(), lead=icon("shield", 20)),
        cell("blocked", _BLOCKED, blocked(), lead=icon("ban", 20)),
        cell("muted", _MUTED, muted(), lead=icon("volume-x", 20)),
        box("section", T("浏览选项", "View options")),
        _picker(
            ui, "view", T("默认视图", "Default view"), {"card": T("卡片", "Card"), "compact": T("紧凑", "Compact")}
        ),
        _picker(ui, "comment_order", T("默认评论排序", "Comment sort"), reading.ORDERS),
        _picker(ui, "autoplay", T("自动播放", "Autoplay"), plays),
    )
    return page("", app_bar(ui, T("设置", "Settings")), scroll("settings", lines))


@screen
def alerts(ui: Ui) -> Node:
    lines = switches(
        ui[Reddit].preferences,
        alert_chats=T("聊天消息", "Chat messages"),
        alert_replies=T("回复", "Replies"),
        alert_upvotes=T("收到赞同", "Upvotes"),
        alert_followers=T("新的关注者", "New followers"),
        alert_trending=T("热门帖子", "Trending posts"),
    )
    return page("", app_bar(ui, _ALERTS), scroll("alerts", lines))


@screen
def privacy(ui: Ui) -> Node:
    senders = {
        "everyone": T("所有人", "Everyone"),
        "older": T("注册满30天", "Older accounts"),
        "nobody": T("没有人", "Nobody"),
    }
    lines = switches(
        ui[Reddit].preferences,
        followable=T("允许他人关注我", "Allow people to follow you"),
        show_communities=T("显示我活跃的社区", "Show active communities"),
        personalised=T("个性化广告", "Personalised ads"),
    )
    return page(
        "",
        app_bar(ui, _PRIVACY),
        scroll("privacy", _picker(ui, "chats_from", T("谁能发起聊天", "Chat requests"), senders), lines),
    )


@screen
def blocked(ui: Ui) -> Node:
    lines = [people.person_row(ui, who, people.block_button(ui, who)) for who in latest_first(ui[Reddit].blocked)]
    return page("", app_bar(ui, _BLOCKED), scroll("blocked", lines or empty(_NONE)))


@screen
def muted(ui: Ui) -> Node:
    lines = (
        switch_cell(f"mute:{it.id}", it.name, marked(ui, ui[Reddit].muted, it.id), lead=cards.emblem(it, 28))
        for it in communities().values()
    )
    return page("", app_bar(ui, _MUTED), scroll("muted", lines))
