"""The search card's pickers."""

from datetime import date

from mobilegym.apps.hotels.catalogue import CITIES, POPULAR
from mobilegym.apps.hotels.parts import night_count, range_picker
from mobilegym.apps.hotels.state import Hotels
from mobilegym.content.dates import plural
from mobilegym.kit import (
    DONE,
    Node,
    Place,
    Ref,
    T,
    Text,
    Ui,
    bind,
    box,
    button,
    city_picker,
    nav_bar,
    page,
    screen,
    stepper,
)


def party_size(data: Hotels) -> Text:
    return T(f"{data.rooms}间房 {data.adults}成人", f"{plural(data.rooms, 'room')}, {plural(data.adults, 'adult')}")


@screen
def cities(ui: Ui) -> Node:
    def choose(id: str) -> None:
        ui[Hotels].city, ui[Hotels].keyword = id, ""
        ui.finish()

    places = [Place(id, name, id) for id, name in CITIES.items()]
    picker = city_picker(ui, places, places[: len(POPULAR)], choose, T("搜索城市", "Search cities"))
    return page("plain", nav_bar(ui, T("选择城市", "Destination")), picker)


@screen
def dates(ui: Ui) -> Node:
    data = ui[Hotels]

    def done(arrive: date, leave: date) -> Node:
        count = night_count((leave - arrive).days)
        keep = ui.do(bind(data, "arrive").to(arrive), bind(data, "leave").to(leave), ui.finish)
        return button("done", T(f"完成（{count.zh}）", f"Done ({count.en})"), keep)

    return page("plain", nav_bar(ui, T("选择日期", "Dates")), range_picker(ui, data.arrive, data.leave, done))


@screen
def party(ui: Ui) -> Node:
    data = ui[Hotels]

    def set_rooms(count: int) -> None:
        data.rooms, data.adults = count, min(max(data.adults, count), 4 * count)

    lines = (
        (T("房间", "Rooms"), stepper("rooms", Ref(lambda: data.rooms, set_rooms), 1, 4)),
        (T("成人", "Adults"), stepper("adults", bind(data, "adults"), data.rooms, 4 * data.rooms)),
    )
    counts = box("card", (box("line row", box("grow title", name), control) for name, control in lines))
    return page(
        "",
        nav_bar(ui, T("房间和人数", "Rooms and guests")),
        counts,
        box("grow"),
        box("footer", button("done", DONE, ui.finish)),
    )
