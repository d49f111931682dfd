"""What Mail's screens share: names, portraits, and what can be done to conversations."""

from functools import partial

from mobilegym.apps.mail.state import Folder, Mail, Message
from mobilegym.kit import (
    DELETE,
    OK,
    Child,
    Choice,
    Handler,
    Node,
    T,
    Text,
    Ui,
    bind_record,
    box,
    check_cells,
    confirm,
    dialog,
    icon,
    icon_button,
    menu,
    scroll,
)
from mobilegym.providers.contacts import Contacts

NO_SUBJECT, ME = T("（无主题）", "(no subject)"), T("我", "me")
MORE, ARCHIVE, SETTINGS = T("更多", "More"), T("归档", "Archive"), T("设置", "Settings")
FOLDERS = {"inbox": T("收件箱", "Inbox"), "spam": T("垃圾邮件", "Spam"), "trash": T("回收站", "Trash")}
_COLOURS = ("#e8710a", "#1a73e8", "#12958a", "#a142f4", "#d93f5c", "#5f7d8c", "#3b9a4c", "#8d6e63")
_MOVED: dict[Folder, Text] = {
    "inbox": T("已移至收件箱", "Moved to Inbox"),
    "archive": T("已归档", "Archived"),
    "spam": T("已列为垃圾邮件", "Reported as spam"),
    "trash": T("已移至回收站", "Moved to Trash"),
    "gone": T("已永久删除", "Deleted forever"),
}


def directory(ui: Ui) -> dict[str, str]:
    """A name for each known address: those in Contacts, then those that have written."""
    known = {person.email.lower(): person.name for person in ui[Contacts].by_name() if person.email}
    mail = ui[Mail]
    for root in mail.threads():
        for message in mail.conversation(root.id):
            known.setdefault(message.sender, message.name)
    return known


def portrait(name: str) -> Node:
    colour = _COLOURS[sum(map(ord, name)) % len(_COLOURS)]
    return box("portrait center", name[:1].upper(), style=f"background:{colour}")


def star(ui: Ui, root: Message) -> Node:
    return box(
        f"star center{' on' * root.starred}",
        icon("star", 21, fill=root.starred),
        key="star",
        label=T("星标", "Star"),
        checked=root.starred,
        tap=bind_record(ui[Mail].messages, root.id, "starred").toggle,
    )


def move(ui: Ui, roots: list[Message], folder: Folder) -> None:
    for root in roots:
        ui[Mail].messages.update(root.id, folder=folder)
    ui.toast(_MOVED[folder])


def erasing(ui: Ui, popup: str, roots: list[Message], done: Handler | None = None) -> Handler:
    question = T(f"永久删除{len(roots)}个会话？此操作无法撤销。", f"Delete {len(roots)} forever? This can't be undone.")
    return confirm(ui, popup, question, DELETE, ui.do(partial(move, ui, roots, "gone"), done))


def _labelling(ui: Ui, roots: list[Message], done: Handler | None) -> Node:
    mail = ui[Mail]
    shared = [label for label in mail.labels if all(label in root.labels for root in roots)]
    ticked = ui.var("labels", [mail.labels.index(label) for label in shared])

    def save() -> None:
        wanted = {mail.labels[place] for place in ticked.value}
        for root in roots:
            mail.relabel(root.id, wanted, set(shared) - wanted)

    options = scroll("options", check_cells("label", ticked, dict(enumerate(mail.labels))))
    return dialog(ui, T("添加标签", "Label as"), options, choices=[Choice("ok", OK, ui.do(save, done))])


def actions(
    ui: Ui, roots: list[Message], leave: Handler, *others: Choice | None, done: Handler | None = None
) -> list[Child]:
    """A bar's buttons. `leave` runs once the conversations have moved, and `done` after any other change."""
    mail, folders = ui[Mail], {root.folder for root in roots}
    binned, unread = folders <= {"spam", "trash"}, any(map(mail.is_unread, roots))

    def moving(folder: Folder) -> Handler:
        return ui.do(partial(move, ui, roots, folder), leave)

    def more() -> Node:
        on = not all(root.starred for root in roots)
        starring = ui.do(*(partial(mail.messages.update, root.id, starred=on) for root in roots), done)
        back = T("不是垃圾邮件", "Report not spam") if folders == {"spam"} else T("移至收件箱", "Move to Inbox")
        choices = (
            Choice("to-inbox", back, moving("inbox")) if folders != {"inbox"} else None,
            Choice("labels", T("更改标签", "Change labels"), labelling),
            Choice("starring", T("加星标", "Add star") if on else T("移除星标", "Remove star"), starring),
            *others,
            Choice("spam", T("列为垃圾邮件", "Report spam"), moving("spam")) if folders != {"spam"} else None,
        )
        return menu(ui, choices)

    labelling = ui.popup("labels", partial(_labelling, ui, roots, done))
    marking = ui.do(*(partial(mail.mark, root.id, unread=not unread) for root in roots), leave)
    mark = T("标记为已读", "Mark as read") if unread else T("标记为未读", "Mark as unread")
    return [
        "inbox" in folders and icon_button("archive", "archive", ARCHIVE, moving("archive"), 21),
        icon_button("delete", "trash-2", DELETE, erasing(ui, "erase", roots, leave) if binned else moving("trash"), 21),
        icon_button("mark", "mail-open" if unread else "mail", mark, marking, 21),
        icon_button("more", "ellipsis-vertical", MORE, ui.popup("more", more), 21),
    ]
