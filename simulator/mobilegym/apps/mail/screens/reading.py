"""A conversation, with its invitations and attachments."""

from functools import partial

from mobilegym.apps.mail.screens import composing
from mobilegym.apps.mail.screens.parts import FOLDERS, ME, MORE, NO_SUBJECT, actions, directory, portrait, star
from mobilegym.apps.mail.state import Answer, Attachment, Invitation, Mail, Message, in_order
from mobilegym.content.dates import date_and_weekday, long_time
from mobilegym.intents import Schedule, Send, View
from mobilegym.kit import (
    Child,
    Choice,
    Handler,
    Node,
    T,
    Text,
    Ui,
    app_bar,
    bind,
    box,
    empty,
    icon,
    icon_button,
    menu,
    page,
    picture,
    screen,
    scroll,
    selectable,
    toggled,
)
from mobilegym.providers.storage import DOWNLOADS, File, Storage, show_size

ANSWERS: dict[Answer, Text] = {"yes": T("参加", "Yes"), "maybe": T("待定", "Maybe"), "no": T("不参加", "No")}
_WAYS = {
    "reply": (T("回复", "Reply"), "reply"),
    "reply-all": (T("回复全部", "Reply all"), "reply-all"),
    "forward": (T("转发", "Forward"), "forward"),
}


def opening(ui: Ui, root: Message) -> Handler:
    return ui.do(partial(ui[Mail].mark, root.id, unread=False), thread(root.id))


def span(ui: Ui, meeting: Invitation) -> str:
    return f"{ui.t(date_and_weekday(meeting.start))} {meeting.start:%H:%M}–{meeting.end:%H:%M}"


def _invitation(ui: Ui, message: Message, meeting: Invitation) -> Node:
    def respond(answer: Answer) -> None:
        ui[Mail].messages.update(message.id, answer=answer)
        if answer != "no" or message.answer:
            ui.tell(
                "calendar", Schedule(meeting.title, meeting.start, meeting.end, meeting.place, cancelled=answer == "no")
            )
        ui.toast(T("已拒绝邀请", "Invitation declined") if answer == "no" else T("已添加到日历", "Added to Calendar"))

    def choice(answer: Answer) -> Node:
        on = answer == message.answer
        return box(f"option center{' on' * on}", ANSWERS[answer], key=answer, checked=on, tap=partial(respond, answer))

    locate = partial(ui.start, View(f"geo:{meeting.place}"))
    return box(
        "invitation",
        box("snippet", span(ui, meeting), key="when"),
        box("event", meeting.title, key="title"),
        bool(meeting.place)
        and box("place row", icon("map-pin", 17), box("grow", meeting.place), key="place", tap=locate),
        box("options row", map(choice, ANSWERS)),
        key=f"invitation:{message.id}",
    )


def _saving(ui: Ui, file: Attachment) -> Node:
    def save() -> None:
        storage = ui[Storage]
        if not any(Attachment.of(other) == file for other in storage.files_in(DOWNLOADS)):
            storage.save(
                File(name=file.name, folder=DOWNLOADS, size=file.size, at=ui.now, picture=file.picture, text=file.text)
            )
        ui.toast(T("已保存到“下载”", "Saved to Download"))

    return icon_button("save", "download", T("保存到文件", "Save to Files"), save, 21)


def _attachment(ui: Ui, message: Message, place: int) -> Node:
    file = message.attachments[place]
    return box(
        "file row",
        picture(file.picture, "thumb") if file.picture else box("thumb center", icon("file-text", 22)),
        box("grow", box("clip", file.name, key="name"), box("when", show_size(file.size))),
        _saving(ui, file),
        key=f"attachment:{message.id}-{place}",
        tap=attachment(message.id, place),
    )


def _message(ui: Ui, known: dict[str, str], message: Message) -> list[Child]:
    mail = ui[Mail]
    detailed = ui.var(f"details-{message.id}", False)

    def named(address: str) -> str:
        name = ui.t(ME) if address == mail.address else known.get(address, address)
        return f"{name} <{address}>" if detailed.value and name != address else name

    def more() -> Node:
        blocked = message.sender in mail.blocked
        flipped = bind(mail, "blocked").to(in_order(toggled(list(mail.blocked), message.sender)))
        block = T("取消屏蔽发件人", "Unblock sender") if blocked else T("屏蔽发件人", "Block sender")
        told = T("已取消屏蔽", "Sender unblocked") if blocked else T("已屏蔽该发件人", "Sender blocked")
        return menu(
            ui,
            [
                *(
                    Choice(f"{way}-this", label, composing.respond(message.id, way))
                    for way, (label, _) in _WAYS.items()
                ),
                Choice("share", T("分享正文", "Share text"), partial(ui.start, Send(message.body)))
                if message.body
                else None,
                message.sender != mail.address and Choice("block", block, ui.do(flipped, partial(ui.toast, told))),
            ],
        )

    groups = zip(composing.LINES.values(), (message.to, message.cc, message.bcc), strict=True)
    readers = "\n".join(f"{ui.t(label)}: {', '.join(map(named, group))}" for label, group in groups if group)
    head = box(
        "sender row",
        portrait(message.name),
        box(
            "grow",
            box(
                "heading row",
                box("who clip", message.name, key="name"),
                box("when", long_time(message.at, ui.now), key="when"),
            ),
            box("when", message.sender, key="address"),
        ),
        icon_button("more", "ellipsis-vertical", MORE, ui.popup(f"more-{message.id}", more), 20),
    )
    text = box(
        "message",
        head,
        box(
            "readers row",
            box("lines grow", readers),
            icon("chevron-up" if detailed.value else "chevron-down", 16),
            key="readers",
            tap=detailed.toggle,
        ),
        bool(message.body) and selectable(ui, "body", message.body, "body lines"),
        bool(message.signature) and box("signature lines", message.signature),
        bool(message.forwards) and composing.quotation(ui, mail.messages[message.forwards]),
        key=f"message:{message.id}",
    )
    files = [_attachment(ui, message, place) for place in range(len(message.attachments))]
    return [text, _invitation(ui, message, message.invitation) if message.invitation else None, files]


@screen
def thread(ui: Ui, id: str) -> Node:
    mail, known = ui[Mail], directory(ui)
    root, said = mail.messages[id], mail.conversation(id)
    tags: list[Text | str] = [*([FOLDERS[root.folder]] if root.folder in FOLDERS else []), *root.labels]
    title = box(
        "title row",
        box(
            "grow",
            box("", root.subject or NO_SUBJECT, key="subject"),
            box("row wrap", (box("tag clip", tag) for tag in tags)),
        ),
        star(ui, root),
    )
    buttons = (
        box("option row center", icon(symbol, 17), box("", label), key=way, tap=composing.respond(said[-1].id, way))
        for way, (label, symbol) in _WAYS.items()
    )
    return page(
        "",
        app_bar(ui, "", *actions(ui, [root], ui.finish)),
        scroll("messages", title, (_message(ui, known, message) for message in said)),
        box("ways options row", buttons),
    )


@screen
def attachment(ui: Ui, id: str, place: int) -> Node:
    file = ui[Mail].messages[id].attachments[place]

    def line(number: int, text: str) -> Node:
        label, *values = text.split("\t")
        cells = box("grow", label or " ", key="label"), bool(values) and box("value", "  ".join(values), key="value")
        return box("line row", cells, key=f"line:{number}")

    content: Node = empty(T("暂不支持预览此文件", "This file has no preview"), icon("file", 72, stroke=1))
    if file.picture:
        content = picture(file.picture, "photo", key="picture")
    elif file.text:
        content = box("paper", (line(number, text) for number, text in enumerate(file.text.splitlines())))
    return page("preview", app_bar(ui, file.name, _saving(ui, file)), scroll("content", content))
