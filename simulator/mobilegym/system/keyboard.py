"""The on-screen keyboard. Its keys can be tapped, and the `type` action enters any text at once."""

from collections.abc import Callable

from msgspec.structs import replace

from mobilegym.kit.icons import icon
from mobilegym.state.session import Keyboard
from mobilegym.system import editing
from mobilegym.text import Text
from mobilegym.ui.context import Ui
from mobilegym.ui.markup import Item
from mobilegym.ui.node import Child, Handler, Label, Node, box
from mobilegym.ui.scene import Scene

_LETTERS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ROWS = {
    "letters": _LETTERS,
    "capitals": tuple(row.upper() for row in _LETTERS),
    "symbols": ("1234567890", "@#¥_&-+()/", "*\"':;!?"),
}


def draw(ui: Ui, focused: Item, scene: Callable[[], Scene]) -> Node | None:
    field = focused.node.input
    if not field:
        return None
    session = ui.state.session
    layer = session.keyboard.layer

    def key(name: str, face: Child, tap: Handler, classes: str = "", label: Label = "") -> Node:
        return box(f"key center {classes}", face, key=f"key:{name}", role="key", tap=tap, label=label)

    def char(text: str, classes: str = "") -> Node:
        return key(text, text, lambda: editing.insert(scene(), text), classes)

    def switch(name: str, face: Child, to: Keyboard, classes: str) -> Node:
        to = replace(to, after_caret=session.keyboard.after_caret)
        return key(name, face, lambda: setattr(session, "keyboard", to), classes, name)

    delete = key(
        "delete", icon("delete", 22), lambda: editing.backspace(scene()), "wide tinted", Text("删除", "Delete")
    )
    delete.long_press = lambda: editing.insert(scene(), "", clear=True)
    face = field.action or icon("corner-down-left" if field.multiline else "check", 20)
    enter = key("enter", face, lambda: editing.enter(scene()), "wide action", Text("回车", "Enter"))

    rows: list[Child]
    if field.keys == "text":
        top, middle, bottom = _ROWS[layer]
        shift_to = Keyboard("capitals" if layer == "letters" else "letters")
        shift = switch("shift", icon("arrow-big-up", 22, fill=layer == "capitals"), shift_to, "wide tinted")
        other, face = (Keyboard("letters"), "ABC") if layer == "symbols" else (Keyboard("symbols"), "?123")
        space = key("space", Text("空格", "English"), lambda: editing.insert(scene(), " "), "space")
        rows = [
            map(char, top),
            (len(middle) < 10 and box("half"), map(char, middle), len(middle) < 10 and box("half")),
            (char("%", "wide tinted") if layer == "symbols" else shift, map(char, bottom), delete),
            (
                switch("symbols", face, other, "wide tinted round"),
                char(",", "tinted"),
                space,
                char(".", "tinted"),
                enter,
            ),
        ]
    else:
        last: dict[str, Child] = {
            "pin": (box("key blank"), char("0"), delete),
            "phone": (char("+", "wide"), char("#", "wide"), char("0"), delete, enter),
        }
        rows = [
            *(map(char, row) for row in ("123", "456", "789")),
            last.get(field.keys, (char("."), char("0"), delete, enter)),
        ]

    return box(
        f"keyboard {field.keys}-keys",
        _toolbar(ui, field.keys == "pin", scene),
        (box("keys row", row) for row in rows),
        solid=True,
    )


def _toolbar(ui: Ui, secure: bool, scene: Callable[[], Scene]) -> Node:
    clipboard = ui.state.session.clipboard
    middle: Child = [icon(name, 19) for name in ("smile", "clipboard", "settings", "mic")]
    if secure:
        middle = box("secure", Text("安全键盘", "Secure keyboard"))
    elif clipboard:
        middle = box(
            "chip clip", clipboard[:40], key="key:paste", role="key", tap=lambda: editing.insert(scene(), clipboard)
        )
    hide = box(
        "hide center", icon("chevron-down", 22), key="key:hide", label=Text("收起键盘", "Hide keyboard"), tap=ui.blur
    )
    return box("toolbar row", icon("shield-check" if secure else "layout-grid", 19), middle, hide)


def selection_menu(ui: Ui, focused: Item, scene: Callable[[], Scene]) -> Node | None:
    """Cut, copy and paste, over a field that has been held."""
    session, field = ui.state.session, focused.node.input
    can_copy, clipboard = field and field.value.value and not field.secret, session.clipboard
    if not (session.keyboard.selected and (can_copy or clipboard)):
        return None

    def item(name: str, label: Label, tap: Handler) -> Node:
        return box("item", label, key=f"selection:{name}", role="key", tap=tap)

    return box(
        "selection-menu row",
        bool(can_copy) and item("cut", Text("剪切", "Cut"), lambda: editing.copy(scene(), cut=True)),
        bool(can_copy) and item("copy", Text("复制", "Copy"), lambda: editing.copy(scene())),
        bool(clipboard) and item("paste", Text("粘贴", "Paste"), lambda: editing.insert(scene(), clipboard)),
        solid=True,
    )
