"""Messages with stores."""

from mobilegym.apps.shop.catalogue import stores
from mobilegym.apps.shop.state import Shop
from mobilegym.kit import Child, Node, T, Ui, app_bar, avatar, chats, nav_bar, page, screen, scroll


def inbox(ui: Ui) -> Child:
    threads = (
        chats.inbox_row(ui, it, avatar(f"store:{it.peer}", 46), stores()[it.peer].name, chat(it.peer))
        for it in chats.inbox(ui[Shop].messages)
    )
    return app_bar(ui, T("消息", "Messages"), back=None), scroll("threads", threads)


@screen
def chat(ui: Ui, id: str) -> Node:
    messages = ui[Shop].messages

    def face(message: chats.Message) -> Node:
        return avatar(f"store:{id}" if message.received else ui.state.origin.owner.avatar, 36)

    return page(
        "",
        nav_bar(ui, stores()[id].name),
        chats.conversation(ui, messages, id, face, lambda _: None),
        chats.composer(ui, messages, id, T("想问点什么", "Ask the seller")),
    )
