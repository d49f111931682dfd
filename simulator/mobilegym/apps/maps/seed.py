"""Maps' starting data."""

from datetime import timedelta
from math import dist

from mobilegym.apps.maps.state import Favourite, Folder, Maps, Review, Search, Trip
from mobilegym.city.itineraries import Mode
from mobilegym.city.measures import rounded
from mobilegym.kit import Origin, T

# A list, and the category of its places.
_FOLDERS = (
    (T("想吃的店", "Want to eat"), "food"),
    (T("聚餐备选", "Team dinners"), "food"),
    (T("周末遛弯", "Weekend outings"), "sight"),
    (T("咖啡地图", "Coffee trail"), "coffee"),
    (T("亲友住宿", "Beds for guests"), "hotel"),
)
_NOTES = (
    T("同事推荐的", "A colleague's tip"),
    T("周末人很多", "Packed at weekends"),
    T("从后门进更近", "Use the back door"),
    T("记得带会员卡", "Bring the member card"),
    T("门口不好停车", "Hard to park outside"),
    T("生日那天去", "For my birthday"),
    T("带爸妈去一次", "Take Mum and Dad"),
    T("要提前打电话", "Phone ahead"),
    T("下雨天别去", "Not when it rains"),
    T("上次落了雨伞", "Left my umbrella here"),
)
_OPINIONS = (
    (5, T("第二次来了，还是一样满意。", "My second visit, and just as good.")),
    (4, T("整体不错，就是位置有点难找。", "Good on the whole, but a little hard to find.")),
    (4, T("工作日去的，人不多，很舒服。", "Quiet and pleasant on a weekday.")),
    (3, T("中规中矩，没有特别的印象。", "Middling. Nothing stood out.")),
    (2, T("等了很久也没人招呼。", "Waited ages and nobody came.")),
)
_METRES_A_MINUTE: dict[Mode, int] = {"drive": 400, "cycle": 200, "walk": 72, "transit": 260}


def make(origin: Origin) -> Maps:
    # The city is not loaded for a phone that never opens Maps.
    from mobilegym.city import routine
    from mobilegym.city.sites import of_category, site

    rng = origin.random("maps")
    own = routine.home(origin), routine.work(origin)
    left = {
        category: rng.sample([s.id for s in of_category(category) if s not in own], 20 if category == "food" else 10)
        for category in (
            "food",
            "coffee",
            "sight",
            "hotel",
            "supermarket",
            "gym",
            "cinema",
            "pharmacy",
            "office",
            "homes",
        )
    }
    maps = Maps(home=own[0].id, work=own[1].id)
    saved = [("", left[category].pop()) for category in ("supermarket", "gym", "cinema", "food", "pharmacy", "coffee")]
    for name, category in rng.sample(_FOLDERS, 4):
        folder = maps.folders.add(Folder(name=origin.t(name)))
        saved += [(folder.name, left[category].pop()) for _ in range(rng.randint(4, 6))]
    notes = rng.sample([*map(origin.t, _NOTES), *[""] * (len(saved) - len(_NOTES))], len(saved))
    for (folder_name, id), note in rng.sample(list(zip(saved, notes, strict=True)), len(saved)):
        maps.favourites.add(Favourite(site=id, folder=folder_name, note=note))

    visited = [left[category].pop() for category in ("food", "food", "coffee", "gym", "hotel")]
    days = sorted(rng.sample(range(3, 200), len(visited)), reverse=True)
    for id, (stars, text), ago in zip(visited, rng.sample(_OPINIONS, len(visited)), days, strict=True):
        maps.reviews.add(Review(site=id, stars=stars, text=origin.t(text), at=origin.start - timedelta(days=ago)))

    ends = [ids.pop() for ids in left.values()] + visited
    modes: list[Mode] = [*_METRES_A_MINUTE] * 4
    days = sorted(rng.sample(range(1, 40), len(ends)), reverse=True)
    for id, mode, ago in zip(rng.sample(ends, len(ends)), rng.sample(modes, len(ends)), days, strict=True):
        far = 1000 + 1.3 * dist(site(id).at, site(maps.home).at)
        metres = rounded(rng.uniform(1000, 2600) if mode == "walk" else far)
        at = (origin.start - timedelta(days=ago)).replace(hour=rng.randint(8, 20), minute=rng.randrange(60))
        maps.trips.add(Trip(site=id, mode=mode, at=at, metres=metres, minutes=metres // _METRES_A_MINUTE[mode] + 2))

    words = rng.sample([T("火锅", "Hotpot"), T("加油站", "Petrol"), T("博物馆", "Museum"), T("停车场", "Car parks")], 2)
    history = [
        *(Search(site=ids.pop()) for ids in rng.sample([*left.values()], 6)),
        *(Search(words=origin.t(w)) for w in words),
    ]
    maps.history = tuple(rng.sample(history, len(history)))
    maps.preferences.mode = rng.choice(("drive", "drive", "transit", "walk"))
    maps.preferences.voice = rng.choice(("detailed", "brief"))
    return maps
