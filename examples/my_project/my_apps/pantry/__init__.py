"""A shopping list."""

from functools import partial

from mobilegym.kit import (
    SAVE,
    App,
    Branch,
    Node,
    Origin,
    Record,
    T,
    Table,
    Ui,
    app_bar,
    bind_record,
    button,
    field,
    icon_button,
    page,
    screen,
    scroll,
    switch_cell,
)


class Item(Record, frozen=True, kw_only=True):
    name: str
    bought: bool = False


class Pantry(Branch, kw_only=True):
    items: Table[Item]


def make(origin: Origin) -> Pantry:
    names = origin.random("pantry").sample([T("牛奶", "Milk"), T("鸡蛋", "Eggs"), T("大米", "Rice")], 2)
    return Pantry(items=Table(Item(name=origin.t(name)) for name in names))


@screen
def home(ui: Ui) -> Node:
    items = ui[Pantry].items
    lines = (switch_cell(f"item:{item.id}", item.name, bind_record(items, item.id, "bought")) for item in items)
    add = icon_button("add", "plus", T("添加", "Add"), new_item())
    return page("", app_bar(ui, app.name, add, back=None), scroll("list", lines))


@screen
def new_item(ui: Ui) -> Node:
    name = ui.var("name", "")
    save = ui.do(partial(ui[Pantry].items.add, Item(name=name.value.strip())), ui.back)
    return page(
        "",
        app_bar(ui, T("新建", "New item")),
        field("name", name, T("名称", "Name"), classes="k-cell", autofocus=True),
        button("save", SAVE, save, enabled=bool(name.value.strip())),
    )


app = App(
    __name__,
    id="pantry",
    name=T("购物清单", "Pantry"),
    package="org.example.pantry",
    icon='<path d="M0 0h48v48H0z" fill="#2a9d8f"/>',
    data=Pantry,
    seed=make,
)
