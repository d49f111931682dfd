"""Turns widget trees into HTML, and lists the nodes whose boxes matter."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from html import escape
from typing import Any

from msgspec import Struct

from mobilegym.text import Text
from mobilegym.ui.context import Ui
from mobilegym.ui.node import Child, Input, Markup, Node, Viewport, Window

Flat = Node | str | Markup | Window

_escaped = lru_cache(maxsize=4096)(escape)


class Item(Struct):
    """A node that the renderer measures. Items are in document order."""

    node: Node
    key: str
    parent: int
    """The index of the nearest item around it, or -1."""
    text: str
    """The text directly inside it."""
    plain: bool = False
    """Whether that text was given as a string, and not in both languages."""
    scroll_name: str = ""
    end: int = 0
    """One past the index of the last item inside it."""


@dataclass(slots=True)
class _Scrolled:
    offset: int
    least: float = 0
    """The least and the most height that can lie above the next child."""
    most: float = 0


class Writer:
    """Writes the layers of one screen in turn, bottom first."""

    def __init__(self, ui: Ui, *, live: bool = True) -> None:
        self.ui = ui
        self._live = live
        self._chinese = ui.os.language == "zh"
        self.html: list[str] = []
        self.items: list[Item] = []
        self.focused: Item | None = None
        self._keys: set[str] = set()

    def write(self, node: Node) -> None:
        self._node(node, -1, "", self._live, _Scrolled(0))

    def _flatten(self, child: Iterable[Child], flat: list[Flat]) -> list[Flat]:
        """The hottest code of a step, so it tests exact types and recurses only for groups."""
        part: Any
        for part in child:
            kind = type(part)
            if kind is Node or kind is Markup or kind is Window:
                flat.append(part)
            elif kind is Text:
                flat += filter(None, [part.zh if self._chinese else part.en])
            elif isinstance(part, str):
                flat += filter(None, [part])
            elif part is not None and part is not False:
                self._flatten(part, flat)
        return flat

    def _node(self, node: Node, parent: int, scope: str, live: bool, scrolled: _Scrolled) -> None:
        children = self._flatten(node.children, [])
        live = live and not node.inert
        words = [child for child in children if isinstance(child, str)]
        attributes = f' style="{_escaped(node.style)}"' if node.style else ""
        item = None
        if live and (words or node.key or node.solid or node.interactive):
            item = self._item(node, parent, scope, "".join(words))
            item.plain = any(isinstance(child, str) and child != "" for child in node.children)
            parent = len(self.items) - 1
            attributes += " data-n"
        if node.scroller:
            name = self.ui.scope + scope + node.key
            scrolled = _Scrolled(self.ui.frame.scroll.get(name, 0))
            offset = -scrolled.offset if node.scroller.from_end else scrolled.offset
            attributes += f' data-{node.scroller.axis}="{offset}"'
            if item:
                item.scroll_name = name
        if ":" in node.key:
            scope += f"{node.key}/"
        tag = "span" if words and len(words) == len(children) else "div"
        self.html.append(f'<{tag} class="{_escaped(node.classes)}"{attributes}>')
        if node.input:
            self._input(node.input, item)
        self._children(children, parent, scope, live, scrolled)
        self.html.append(f"</{tag}>")
        if item:
            item.end = len(self.items)

    def _children(self, children: list[Flat], parent: int, scope: str, live: bool, scrolled: _Scrolled) -> None:
        screen = self.ui.state.device.height
        for child in children:
            if isinstance(child, Node):
                self._node(child, parent, scope, live, scrolled)
                # A node's height is unknown here. All that stands between two windowed lists is
                # taken to be at most a screen high.
                scrolled.most = scrolled.least + screen
            elif isinstance(child, str):
                self.html.append(escape(child, quote=False))
            elif isinstance(child, Markup):
                self.html.append(child.html)
            else:
                view = Viewport(scrolled.offset - scrolled.most, scrolled.offset - scrolled.least + screen, screen)
                self._children(self._flatten([child.build(view)], []), parent, scope, live, _Scrolled(0))
                scrolled.least += child.height
                scrolled.most += child.height

    def _item(self, node: Node, parent: int, scope: str, text: str) -> Item:
        key = scope + node.key if node.key else ""
        frame = self.ui.frame
        if node.interactive and not key:
            raise ValueError(f"{frame.app}.{frame.screen}: the control .{node.classes} needs a key")
        if key in self._keys:
            raise ValueError(f"{frame.app}.{frame.screen}: two nodes have the key {key!r}")
        if key:
            self._keys.add(key)
        self.items.append(Item(node, key, parent, text))
        return self.items[-1]

    def _input(self, field: Input, item: Item | None) -> None:
        text = "•" * len(field.value.value) if field.secret else field.value.value
        classes, shown, caret = "k-value", escape(text), ""
        if item:
            item.text = text
            focus = self.ui.frame.focus
            if not self.focused and (focus == item.key or (focus is None and field.autofocus)):
                self.focused = item
                keyboard = self.ui.state.session.keyboard
                classes += " k-selected" * keyboard.selected
                head, tail = keyboard.split(text)
                if tail:
                    shown = f'{escape(head)}<i class="k-caret-within"></i>{escape(tail)}'
                elif not (keyboard.selected and text):
                    caret = '<i class="k-caret"></i>'
        hint = "" if text else f'<i class="k-hint">{escape(self.ui.t(field.placeholder))}</i>'
        self.html.append(f'<p class="{classes}"><i>{shown}</i>{caret}{hint}</p>')
