"""Past meetings, with who came and what was agreed."""

from datetime import timedelta
from functools import partial

from mobilegym.apps.meeting.screens.parts import NUMBER, card, face, frame, host_name, hours
from mobilegym.apps.meeting.state import Meetings, Session, Stay, spaced
from mobilegym.content.dates import date_and_weekday, duration, full_date
from mobilegym.intents import Send
from mobilegym.kit import (
    DELETE,
    Node,
    T,
    Ui,
    box,
    cell,
    confirm,
    empty,
    feed,
    icon,
    icon_button,
    matches,
    nav_bar,
    page,
    screen,
    scroll,
    search_box,
    selectable,
)

HISTORY = T("历史会议", "History")
_ATTENDANCE, _MINUTES = T("参会成员", "Attendance"), T("会议纪要", "Minutes")


def _hours(session: Session) -> str:
    return hours(session.start, session.start + timedelta(minutes=session.minutes))


def _stays(ui: Ui, session: Session) -> list[Stay]:
    names = session.name, *session.others
    return ui[Meetings].stays.where(session=session.id) or [
        Stay(id=str(n), session=session.id, name=name, late=0, minutes=session.minutes) for n, name in enumerate(names)
    ]


@screen
def history(ui: Ui) -> Node:
    query = ui.var("query", "")

    def row(session: Session) -> Node:
        texts = box(
            "grow",
            box("small", date_and_weekday(session.start), key="day"),
            box("topic clip", session.title, key="subject"),
            box("small clip", f"{_hours(session)} · {host_name(ui, session.host)}"),
        )
        note = bool(session.summary) and box("tag", T("纪要", "Minutes"))
        return box(
            "booking row", texts, note, icon("chevron-right", 18), key=f"past:{session.id}", tap=record(session.id)
        )

    found = [s for s in ui[Meetings].history() if matches(query.value, s.title, s.number, host_name(ui, s.host))]
    return page(
        "plain",
        nav_bar(ui, HISTORY),
        search_box("query", query, T("会议名称、会议号、发起人", "Title, ID or organiser")),
        scroll("list", feed(found, row, 76) if found else empty(T("没有找到会议", "No meetings found"))),
    )


@screen
def record(ui: Ui, id: str) -> Node:
    sessions = ui[Meetings].sessions
    session, question = sessions[id], T("删除这条记录和它的纪要？", "Delete this record and its minutes?")
    delete = confirm(ui, "delete", question, DELETE, ui.do(partial(sessions.update, id, deleted=True), ui.finish))
    return frame(
        ui,
        T("会议记录", "Past meeting"),
        card(
            box("hero", session.title, key="subject"),
            cell("when", full_date(session.start), value=_hours(session)),
            cell("length", T("会议时长", "Duration"), value=duration(session.minutes * 60)),
            cell("number", NUMBER, value=spaced(session.number)),
            cell("host", T("发起人", "Organiser"), value=host_name(ui, session.host)),
        ),
        card(
            cell(
                "attendance", _ATTENDANCE, attendance(id), value=str(len(_stays(ui, session))), lead=icon("users", 20)
            ),
            bool(session.summary) and cell("minutes", _MINUTES, minutes(id), lead=icon("file-text", 20)),
        ),
        action=icon_button("delete", "trash-2", DELETE, delete, 20),
    )


@screen
def attendance(ui: Ui, id: str) -> Node:
    session = ui[Meetings].sessions[id]

    def row(stay: Stay) -> Node:
        came = f"{session.start + timedelta(minutes=stay.late):%H:%M}"
        texts = box("grow", box("clip", stay.name, key="name"), box("small", T(f"{came} 入会", f"Joined {came}")))
        length = box("small", T(f"{stay.minutes}分钟", f"{stay.minutes} min"), key="stay")
        return box("person row", face(stay.name), texts, length, key=f"person:{stay.id}")

    return frame(ui, _ATTENDANCE, card(map(row, _stays(ui, session))))


@screen
def minutes(ui: Ui, id: str) -> Node:
    session = ui[Meetings].sessions[id]
    text = "\n".join((session.title, session.summary, *(f"{who}: {what}" for who, what in session.actions)))
    return frame(
        ui,
        _MINUTES,
        card(box("hero", session.title), selectable(ui, "summary", session.summary, "prose lines")),
        box("caption", T("待办事项", "Action items")),
        card(
            box(
                "person row",
                icon("circle-dot", 18),
                box("grow", what, key="what"),
                box("accent", who, key="who"),
                key=f"action:{n}",
            )
            for n, (who, what) in enumerate(session.actions)
        ),
        action=icon_button("share", "share", T("分享", "Share"), partial(ui.start, Send(text)), 20),
    )
