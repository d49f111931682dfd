"""What several screens draw."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from mobilegym.apps.meeting.state import Meeting, Meetings, spaced
from mobilegym.content.dates import full_date
from mobilegym.intents import Send
from mobilegym.kit import (
    SEARCH,
    Child,
    Choice,
    Handler,
    Label,
    Node,
    Ref,
    T,
    Text,
    Ui,
    box,
    button,
    checkbox,
    field,
    matches,
    nav_bar,
    page,
    rows,
    scroll,
    search_box,
    sheet,
    switch_cell,
    toggled,
)
from mobilegym.providers.contacts import Contact, Contacts

NUMBER, PASSWORD, HOST = T("会议号", "Meeting ID"), T("入会密码", "Password"), T("主持人", "Host")
WAITING_ROOM, INVITEES = T("等候室", "Waiting room"), T("参会人", "Invitees")
JOIN, INVITE, PERSONAL = T("加入会议", "Join"), T("邀请", "Invite"), T("个人会议室", "Personal room")
NONE = T("无", "None")


def frame(ui: Ui, title: Label, *body: Child, action: Child = None, foot: Child = None) -> Node:
    return page("", nav_bar(ui, title, action), scroll("body", *body), foot)


def card(*children: Child) -> Node:
    return box("card", *children)


def link(key: str, label: Label, tap: Handler) -> Node:
    return box("link center", label, key=key, tap=tap)


def entry(title: Label, control: Node) -> Node:
    return box("entry row", box("label", title), control)


def face(name: str, size: int = 38) -> Node:
    """The end of a Chinese name, or the initials of another."""
    letters = "".join(word[0] for word in name.split()[:2]) if name.isascii() else name[-2:]
    return box("face center", letters, style=f"width:{size}px;height:{size}px;font:{size // 3}px/1 var(--font)")


def hours(start: datetime, end: datetime) -> str:
    return f"{start:%H:%M}-{end:%H:%M}"


def host_name(ui: Ui, host: str) -> str:
    return host or ui[Meetings].name


def address_book(ui: Ui, query: str = "") -> list[Contact]:
    if ui.os.permission("meeting", "contacts") == "denied":
        return []
    return [person for person in ui[Contacts].by_name() if matches(query, person.name, person.spelling)]


def people_picker(ui: Ui, chosen: Sequence[str], keep: Ref[list[str]]) -> Node:
    """A subpage of contacts to tick, which sets `keep` when it is done."""
    query, ticked = ui.var("query", ""), ui.var("ticked", list(chosen))

    def row(person: Contact) -> Node:
        on = person.name in ticked.value
        parts = checkbox(on), face(person.name), box("grow clip", person.name, key="name")
        tap = ticked.to(toggled(ticked.value, person.name))
        return box("person row", parts, key=f"person:{person.id}", role="checkbox", checked=on, tap=tap)

    count = len(ticked.value)
    return page(
        "plain",
        nav_bar(ui, T("选择联系人", "Choose contacts")),
        search_box("query", query, SEARCH),
        scroll("people", rows(address_book(ui, query.value), row, 58)),
        button("chosen", T(f"确定（{count}）", f"OK ({count})"), ui.closing(keep.to(ticked.value))),
    )


def sharing(ui: Ui, title: str, number: str, meeting: Meeting | None) -> Handler:
    """Offers a meeting's invitation to copy or to send."""

    def build() -> Node:
        data = ui[Meetings]
        lines = [ui.t(T(f"{data.name} 邀请您参加腾讯会议", f"{data.name} invites you to a Tencent Meeting")), title]
        if meeting and meeting.listed:
            lines.append(f"{ui.t(full_date(meeting.start))} {hours(meeting.start, meeting.end)}")
        lines.append(f"{ui.t(NUMBER)}: {spaced(number)}")
        if meeting and meeting.password:
            lines.append(f"{ui.t(PASSWORD)}: {meeting.password}")
        text = "\n".join(lines)
        choices = (
            Choice("send-to", T("分享到其他应用", "Share to an app"), ui.do(ui.back, partial(ui.start, Send(text)))),
            Choice("copy", T("复制邀请", "Copy invitation"), partial(ui.copy, text)),
        )
        return sheet(ui, box("k-heading", INVITE), box("quote lines", text, key="invitation"), choices=choices)

    return ui.popup("share", build)


def password_cells(on: Ref[bool], digits: Ref[str]) -> Child:
    hint = T("4-6位数字", "4 to 6 digits")
    return (
        switch_cell("protected", PASSWORD, on),
        on.value
        and entry(T("密码", "Digits"), field("password", digits, hint, classes="grow", keys="number", limit=6)),
    )


def password_fault(on: bool, digits: str) -> Text | None:
    fits = digits.isascii() and digits.isdigit() and len(digits) >= 4
    return T("密码须为4-6位数字", "The password must be 4 to 6 digits") if on and not fits else None
