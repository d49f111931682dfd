"""Messages with stores."""

from mobilegym.apps.shop.catalogue import stores
from mobilegym.apps.shop.events import answer
from mobilegym.apps.shop.state import Message, Shop
from mobilegym.content.dates import short_time
from mobilegym.kit import SEND, Child, Node, T, Ui, app_bar, avatar, box, button, field, nav_bar, page, screen, scroll


def inbox(ui: Ui) -> Child:
    latest = {message.store: message for message in ui[Shop].messages}

    def row(message: Message) -> Node:
        words = box("grow", box("name", stores()[message.store].name, key="name"), box("small clip", message.text))
        when = box("small", short_time(message.at, ui.now))
        return box(
            "thread row gap",
            avatar(f"store:{message.store}", 46),
            words,
            when,
            key=f"chat:{message.store}",
            tap=chat(message.store),
        )

    threads = sorted(latest.values(), key=lambda message: message.at, reverse=True)
    return app_bar(ui, T("消息", "Messages"), back=None), scroll("threads", map(row, threads))


@screen
def chat(ui: Ui, id: str) -> Node:
    messages, draft = ui[Shop].messages, ui.var("draft", "")

    def send() -> None:
        if text := draft.value.strip():
            messages.add(Message(store=id, text=text, at=ui.now))
            draft.set("")
            ui.after(20, answer(id))

    def bubble(message: Message) -> Node:
        face = avatar(ui.state.origin.owner.avatar if message.mine else f"store:{id}", 36)
        return box(
            f"said row gap{' mine' * message.mine}",
            face,
            box("bubble lines", message.text, key="text"),
            key=f"message:{message.id}",
        )

    composer = field(
        "composer", draft, T("想问点什么", "Ask the seller"), classes="grow note", submit=send, action=SEND, limit=500
    )
    return page(
        "",
        nav_bar(ui, stores()[id].name),
        scroll("messages", map(bubble, messages.where(store=id)), from_end=True),
        box("dock row gap", composer, button("send", SEND, send, "pill hot", enabled=bool(draft.value.strip()))),
    )
