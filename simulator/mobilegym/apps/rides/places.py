"""Choosing a place by search or on the map, and the saved ones."""

from functools import partial

from mobilegym.apps.rides.parts import GREEN, ORANGE, pickup, place_row, stop
from mobilegym.apps.rides.state import Favourite, Rides
from mobilegym.city.camera import Camera
from mobilegym.city.measures import apart, show_distance
from mobilegym.city.search import find
from mobilegym.city.sites import Site, address_at, site
from mobilegym.city.widget import CityMap, Pin
from mobilegym.kit import (
    CANCEL,
    DELETE,
    OK,
    Node,
    Route,
    T,
    Ui,
    box,
    button,
    cell,
    empty,
    feed,
    icon,
    icon_button,
    nav_bar,
    page,
    screen,
    scroll,
    search_box,
)
from mobilegym.ui.geometry import Rect

_WHERE_TO = T("你要去哪儿", "Where to?")
_PROMPTS = {
    "start": T("从哪里上车", "Where from?"),
    "end": _WHERE_TO,
    "now": _WHERE_TO,
    "later": _WHERE_TO,
    "home": T("输入家的地址", "Your home address"),
    "work": T("输入公司地址", "Your work address"),
    "favourite": T("搜索要收藏的地点", "A place to save"),
}
_HOME, _WORK, _ON_MAP = T("家", "Home"), T("公司", "Work"), T("地图选点", "On the map")


def _take(ui: Ui, purpose: str, id: str) -> None:
    rides = ui[Rides]
    if purpose == "start":
        rides.pickup = id
    elif purpose == "home":
        rides.home = id
    elif purpose == "work":
        rides.work = id
    elif purpose != "favourite":
        rides.destination = id
    elif not rides.favourites.where(site=id):
        rides.favourites.add(Favourite(site=id))
    if purpose in ("now", "later"):
        ui.replace(Route("quote", {"later": purpose == "later"}))
    else:
        ui.finish()


@screen
def choose(ui: Ui, purpose: str) -> Node:
    rides, query, take = ui[Rides], ui.var("query", ""), partial(_take, ui, purpose)
    here = (pickup(ui) or site(rides.home)).at
    if query.value.strip():
        found = sorted(find(query.value), key=lambda it: (not it.well_known, apart(here, it.at)))
    else:
        known = [it.site for it in rides.favourites] + [it.end for it in rides.latest_first()]
        found = [site(id) for id in dict.fromkeys(known)]

    def draw(place: Site) -> Node:
        return place_row(place, partial(take, place.id), box("small", show_distance(apart(here, place.at))))

    shortcuts = (
        box("pill row center grow", icon("house", 15), _HOME, key="home", tap=partial(take, rides.home)),
        box("pill row center grow", icon("briefcase", 15), _WORK, key="work", tap=partial(take, rides.work)),
        box("pill row center grow", icon("map-pin", 15), _ON_MAP, key="on-map", tap=partial(ui.replace, pin(purpose))),
    )
    search = box("grow", search_box("query", query, _PROMPTS[purpose], autofocus=True))
    return page(
        "plain",
        box("bar row", search, box("dismiss center", CANCEL, key="back", tap=ui.finish)),
        box("bar row gaps", shortcuts),
        scroll("places", feed(found, draw, 60) if found else empty(T("没有找到这个地点", "No such place"))),
    )


@screen
def pin(ui: Ui, purpose: str) -> Node:
    area = Rect(0, 88, ui.state.device.width, ui.state.device.height - 170)
    view = CityMap(ui, "map", area, Camera(*(pickup(ui) or site(ui[Rides].home)).at, 2))
    point, starting = (view.camera.x, view.camera.y), purpose == "start"
    under = address_at(point)
    return page(
        "plain",
        nav_bar(ui, _ON_MAP),
        view.draw(pins=[Pin(point, icon("circle", 12), GREEN if starting else ORANGE)]),
        box(
            "card form",
            box("small", T("拖动地图调整位置", "Drag the map to move the pin")),
            stop(
                "start" if starting else "end", under.name if under else T("不在服务范围内", "Outside the service area")
            ),
            button("ok", OK, partial(_take, ui, purpose, under.id if under else ""), enabled=bool(under)),
        ),
    )


@screen
def saved(ui: Ui) -> Node:
    rides = ui[Rides]
    favourites = (
        place_row(
            site(it.site), None, icon_button("remove", "trash-2", DELETE, partial(rides.favourites.remove, it.id), 18)
        )
        for it in rides.favourites
    )
    return page(
        "",
        nav_bar(ui, T("常用地址", "Saved places")),
        scroll(
            "list",
            box(
                "card flush",
                cell("home", _HOME, choose("home"), note=site(rides.home).name, lead=icon("house", 20)),
                cell("work", _WORK, choose("work"), note=site(rides.work).name, lead=icon("briefcase", 20)),
            ),
            box(
                "card flush",
                favourites,
                cell("add", T("添加收藏地点", "Add a favourite"), choose("favourite"), lead=icon("plus", 20)),
            ),
        ),
    )
