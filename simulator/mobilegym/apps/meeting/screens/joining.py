"""The ways into a meeting."""

from functools import partial

from mobilegym.apps.meeting.screens.live import room
from mobilegym.apps.meeting.screens.parts import (
    INVITE,
    JOIN,
    NONE,
    NUMBER,
    PASSWORD,
    PERSONAL,
    WAITING_ROOM,
    card,
    entry,
    face,
    frame,
    link,
    password_cells,
    password_fault,
    sharing,
)
from mobilegym.apps.meeting.state import Meeting, Meetings, spaced
from mobilegym.kit import (
    SAVE,
    Choice,
    Node,
    T,
    Ui,
    box,
    button,
    cell,
    dialog,
    empty,
    field,
    icon,
    icon_button,
    screen,
    switch_cell,
)

QUICK, SHARE_SCREEN = T("快速会议", "New meeting"), T("共享屏幕", "Share screen")
ENTER = T("进入会议", "Enter meeting")
_MIC, _CAMERA = T("开启麦克风", "Microphone on"), T("开启摄像头", "Camera on")


def enter(ui: Ui, meeting: Meeting | None, **own: object) -> None:
    """Goes in as the settings say, apart from `own`. With no `meeting`, it starts a quick one."""
    data = ui[Meetings]
    session = data.current
    if meeting and meeting.locked:
        return ui.go(refused(meeting.id))
    if session and not (meeting and session.meeting == meeting.id):
        return ui.toast(T("请先离开当前会议", "Leave your current meeting first"))
    if not session:
        title = meeting.title if meeting else ui.t(T(f"{data.name}的快速会议", f"{data.name}'s quick meeting"))
        own = {"name": data.name, "mic": data.preferences.mic, "camera": data.preferences.camera, **own}
        for device, permission in (("mic", "microphone"), ("camera", "camera")):
            if ui.os.permission("meeting", permission) == "denied":
                own[device] = False
        session = data.enter(meeting, title, ui.now, **own)
    ui.unwind()
    return ui.go(room(session.id))


def _devices(ui: Ui) -> tuple[Node, dict[str, bool]]:
    own = ui[Meetings].preferences
    mic, camera = ui.var("mic", own.mic), ui.var("camera", own.camera)
    cells = card(switch_cell("mic", _MIC, mic), switch_cell("camera", _CAMERA, camera))
    return cells, {"mic": mic.value, "camera": camera.value}


@screen
def join(ui: Ui, share: bool = False) -> Node:
    data = ui[Meetings]
    number, name, (cells, devices) = ui.var("number", ""), ui.var("name", data.name), _devices(ui)
    found = next(iter(data.meetings.where(number="".join(filter(str.isdigit, number.value)))), None)
    go_in = partial(enter, ui, found, name=name.value.strip(), sharing=share, **devices)

    def asking() -> Node:
        typed = ui.var("password", "")
        right = found and typed.value == found.password
        check = go_in if right else partial(ui.toast, T("密码错误，请重新输入", "Wrong password. Try again"))
        digits = field("password", typed, PASSWORD, classes="boxed", keys="number", autofocus=True, limit=6)
        return dialog(ui, T("请输入入会密码", "Enter the password"), digits, choices=[Choice("ok", JOIN, check)])

    ask, unknown = ui.popup("password", asking), partial(ui.toast, T("会议号不存在", "No meeting has this ID"))
    tap = unknown if not found else ask if found.password and found.host else go_in
    hint = T("请输入会议号", "Enter the ID")
    return frame(
        ui,
        SHARE_SCREEN if share else JOIN,
        card(
            entry(NUMBER, field("number", number, hint, classes="grow", keys="number", limit=16)),
            entry(T("您的名称", "Your name"), field("name", name, classes="grow", limit=36)),
        ),
        button("enter", JOIN, tap, enabled=bool(number.value.strip() and name.value.strip())),
        box("caption", T("入会选项", "Join options")),
        cells,
    )


@screen
def refused(ui: Ui, id: str) -> Node:
    why = T("主持人已锁定会议，无法加入", "The host has locked this meeting. Nobody can join")
    return frame(ui, JOIN, box("hero", ui[Meetings].meetings[id].title), empty(why, icon("lock", 64, stroke=1)))


@screen
def quick(ui: Ui) -> Node:
    own, standing, (cells, devices) = ui[Meetings].personal, ui.var("standing", False), _devices(ui)
    use = switch_cell("use-personal", T("使用个人会议号", "Use my personal ID"), standing, note=spaced(own.number))
    start = partial(enter, ui, own if standing.value else None, **devices)
    return frame(ui, QUICK, cells, card(use), button("enter", ENTER, start))


@screen
def personal(ui: Ui) -> Node:
    data = ui[Meetings]
    own = data.personal
    return frame(
        ui,
        PERSONAL,
        box("banner center", face(data.name, 64), box("hero", own.title)),
        card(
            cell(
                "number",
                NUMBER,
                partial(ui.copy, own.number),
                value=spaced(own.number),
                trail=icon("copy", 16),
                arrow=False,
            ),
            cell("password", PASSWORD, value=own.password or NONE),
            cell("waiting", WAITING_ROOM, value=T("已开启", "On") if own.waiting_room else T("未开启", "Off")),
        ),
        card(cell("edit", T("会议室设置", "Room settings"), personal_settings())),
        action=icon_button("share", "share", INVITE, sharing(ui, own.title, own.number, own), 20),
        foot=button("enter", ENTER, partial(enter, ui, own)),
    )


@screen
def personal_settings(ui: Ui) -> Node:
    data = ui[Meetings]
    own = data.personal
    on, digits = ui.var("on", bool(own.password)), ui.var("password", own.password)
    waiting = ui.var("waiting", own.waiting_room)

    def save() -> None:
        if fault := password_fault(on.value, digits.value):
            return ui.toast(fault)
        data.meetings.update(own.id, password=digits.value * on.value, waiting_room=waiting.value)
        return ui.finish()

    cells = card(password_cells(on, digits), switch_cell("waiting-room", WAITING_ROOM, waiting))
    return frame(ui, T("会议室设置", "Room settings"), cells, action=link("save", SAVE, save))
