"""A shopping list."""

from functools import partial

from mobilegym.kit import (
    CANCEL,
    DELETE,
    DONE,
    OK,
    SAVE,
    SEARCH,
    SEND,
    Advert,
    App,
    Branch,
    Child,
    Choice,
    Context,
    Datum,
    Delay,
    Handler,
    Incidental,
    Label,
    Markup,
    Motion,
    Node,
    Origin,
    Place,
    Record,
    Ref,
    Route,
    T,
    Tab,
    Table,
    Text,
    Ui,
    app_bar,
    app_icon,
    avatar,
    badge,
    bar_chart,
    bar_code,
    bind,
    bind_record,
    box,
    button,
    calendar,
    carousel,
    cell,
    check_cells,
    checkbox,
    chips,
    choice_cells,
    city_picker,
    clear_button,
    confirm,
    date_var,
    date_wheels,
    dialog,
    donut,
    dots,
    empty,
    event,
    feed,
    field,
    grid,
    grouped,
    icon,
    icon_button,
    letter_index,
    line_chart,
    loading,
    masonry,
    matches,
    menu,
    month_grid,
    nav_bar,
    on_result,
    overlay,
    page,
    pager,
    permitted,
    picker_cell,
    picture,
    pin_field,
    progress_bar,
    qr_code,
    radio,
    refreshable,
    reorderable,
    rows,
    screen,
    scroll,
    search_box,
    section_tops,
    sections,
    selectable,
    selection_bar,
    sheet,
    slider,
    spinner,
    stars,
    stepper,
    sticky,
    svg,
    swipe_to_reveal,
    switch,
    switch_cell,
    tab_bar,
    time_var,
    time_wheels,
    toggled,
    unavailable,
    weekday_heads,
    wheel,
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
