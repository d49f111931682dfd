"""The inbox, the other mailboxes, and the drawer that leads to them."""

from functools import partial
from typing import get_args

from mobilegym.apps.mail.screens import composing, preferences, reading
from mobilegym.apps.mail.screens.lists import ROW, SEARCH_MAIL, listing, search
from mobilegym.apps.mail.screens.parts import FOLDERS, NO_SUBJECT, SETTINGS, directory, erasing, portrait
from mobilegym.apps.mail.state import Category, Draft, Mail, Message
from mobilegym.kit import (
    Child,
    Handler,
    Label,
    Node,
    Ref,
    T,
    Tab,
    Ui,
    avatar,
    badge,
    box,
    cell,
    empty,
    icon,
    icon_button,
    page,
    rows,
    screen,
    scroll,
    tab_bar,
)

_DRAFTS, _INVITATIONS = T("草稿", "Drafts"), T("会议", "Meetings")
_BOXES = {
    "primary": (T("主要", "Primary"), "inbox"),
    "promotions": (T("推广", "Promotions"), "tag"),
    "social": (T("社交", "Social"), "users"),
    "updates": (T("动态", "Updates"), "info"),
    "starred": (T("已加星标", "Starred"), "star"),
    "sent": (T("已发送", "Sent"), "send-horizontal"),
    "all": (T("所有邮件", "All mail"), "mails"),
    "spam": (FOLDERS["spam"], "octagon-alert"),
    "trash": (FOLDERS["trash"], "trash-2"),
}


def _in(mail: Mail, name: str) -> list[Message]:
    if name in get_args(Category):
        return [root for root in mail.threads("inbox") if root.category == name]
    if name in ("spam", "trash"):
        return mail.threads("spam" if name == "spam" else "trash")
    if name == "sent":
        return [root for root in mail.threads() if any(m.sender == mail.address for m in mail.conversation(root.id))]
    return [root for root in mail.threads() if name == "all" or root.starred]


def _drawer(ui: Ui, current: str) -> Node:
    mail = ui[Mail]

    def entry(key: str, title: Label, symbol: str, tap: Handler, count: int = 0) -> Node:
        parts = (
            icon(symbol, 20),
            box("grow clip", title, key="name" if ":" in key else ""),
            bool(count) and box("when", str(count)),
        )
        return box(f"entry row{' on' * (key == current)}", parts, key=key, tap=ui.closing(tap))

    def place(name: str) -> Node:
        opens = ui.do(ui.unwind, None if name == "primary" else mailbox(name))
        return entry(f"box:{name}", *_BOXES[name], opens, sum(map(mail.is_unread, _in(mail, name))))

    names = list(_BOXES)
    entries = scroll(
        "places",
        map(place, names[:6]),
        entry("box:drafts", _DRAFTS, "file", ui.do(ui.unwind, drafts()), len(mail.drafts)),
        map(place, names[6:]),
        box("caption", T("标签", "Labels")),
        (entry(f"label:{n}", name, "bookmark", ui.do(ui.unwind, labelled(name))) for n, name in enumerate(mail.labels)),
        entry("manage-labels", T("管理标签", "Manage labels"), "plus", preferences.labels()),
        entry("subscriptions", preferences.SUBSCRIPTIONS, "mail-minus", preferences.subscriptions()),
        entry("settings", SETTINGS, "settings", preferences.settings()),
    )
    return box("drawer", box("brand", T("邮件", "Mail")), entries, solid=True)


def _frame(ui: Ui, current: str, selecting: Node | None, content: Node) -> Node:
    owner = ui.state.origin.owner
    me = box("me center", avatar(owner.avatar, 30), key="account", label=SETTINGS, tap=preferences.settings())
    bar = box(
        "pill row",
        icon_button(
            "drawer", "menu", T("打开菜单", "Open menu"), ui.popup("drawer", partial(_drawer, ui, current)), 22
        ),
        box("prompt grow", box("clip", SEARCH_MAIL), key="search", tap=search()),
        me,
    )
    write = box(
        "write row",
        icon("pencil", 21),
        box("", T("写邮件", "Compose")),
        key="compose",
        tap=composing.compose(),
        solid=True,
    )
    tab = Ref(
        lambda: "meetings" if current == "meetings" else "mail",
        lambda name: ui.run(ui.unwind, meetings() if name == "meetings" else None),
    )
    unread = sum(map(ui[Mail].is_unread, _in(ui[Mail], "primary")))
    tabs = (
        Tab("mail", T("邮件", "Mail"), icon("mail", 22), badge(unread)),
        Tab("meetings", _INVITATIONS, icon("video", 22)),
    )
    return page("", selecting or bar, content, not selecting and write, tab_bar(tab, tabs))


@screen
def home(ui: Ui) -> Node:
    mail = ui[Mail]

    def teaser(name: str) -> Child:
        new = [root for root in _in(mail, name) if mail.is_unread(root)]
        senders = ", ".join(dict.fromkeys(root.name for root in new or _in(mail, name)))
        return box(
            f"teaser row {name}",
            box("face center", icon(_BOXES[name][1], 22)),
            box("grow", box("who", _BOXES[name][0]), box("snippet clip", senders)),
            bool(new) and box("fresh", T(f"{len(new)}封新邮件", f"{len(new)} new")),
            key=f"category:{name}",
            tap=mailbox(name),
        )

    above = box("caption", _BOXES["primary"][0]), map(teaser, ("promotions", "social", "updates"))
    return _frame(ui, "box:primary", *listing(ui, _in(mail, "primary"), *above))


@screen
def mailbox(ui: Ui, name: str) -> Node:
    roots = _in(ui[Mail], name)
    emptying = (
        name in ("spam", "trash")
        and bool(roots)
        and box(
            "notice",
            box("", T("这里的邮件不会出现在搜索结果中。", "Mail here is left out of search results.")),
            box("link", T("立即清空", "Empty now"), key="empty-now", tap=erasing(ui, "empty", roots)),
        )
    )
    return _frame(ui, f"box:{name}", *listing(ui, roots, box("caption", _BOXES[name][0], key="caption"), emptying))


@screen
def labelled(ui: Ui, name: str) -> Node:
    mail = ui[Mail]
    roots = [root for root in mail.threads() if name in root.labels]
    current = f"label:{mail.labels.index(name)}" if name in mail.labels else ""
    return _frame(ui, current, *listing(ui, roots, box("caption", name, key="caption")))


@screen
def drafts(ui: Ui) -> Node:
    known, kept = directory(ui), ui[Mail].drafts

    def row(draft: Draft) -> Node:
        names = ", ".join(known.get(address, address) for address in draft.to)
        texts = box(
            "grow",
            box("heading row", box("who draft", T("草稿", "Draft")), box("who clip", names, key="name")),
            box("topic clip", draft.subject or NO_SUBJECT, key="subject"),
            box("snippet clip", " ".join(draft.body[:90].split())),
        )
        face = box("face", portrait(names or ui.state.origin.owner.name))
        return box("thread row", face, texts, key=f"draft:{draft.key}", tap=composing.resume(draft.key))

    listed = rows(kept, row, ROW) if kept else empty(T("没有草稿", "No drafts"), icon("file", 72, stroke=1))
    return _frame(ui, "box:drafts", None, scroll("drafts", box("caption", _DRAFTS), listed, box("foot")))


@screen
def meetings(ui: Ui) -> Node:
    mail = ui[Mail]
    found = [(m.invitation, m) for root in mail.threads() for m in mail.conversation(root.id) if m.invitation]
    cells = [
        cell(
            f"meeting:{message.id}",
            meeting.title,
            reading.opening(ui, mail.messages[message.root]),
            note=reading.span(ui, meeting),
            value=reading.ANSWERS.get(message.answer, T("待回复", "Not answered")),
            lead=icon("calendar", 22),
        )
        for meeting, message in sorted(found, key=lambda pair: pair[0].start)
    ]
    listed = cells or empty(T("没有会议邀请", "No invitations"), icon("calendar", 72, stroke=1))
    return _frame(
        ui, "meetings", None, scroll("meetings", box("caption", T("会议邀请", "Invitations")), listed, box("foot"))
    )
