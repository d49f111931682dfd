"""Videos, creators, series and shows. Each is made from its number, with each seed's figures, when it is wanted."""

from datetime import datetime, time, timedelta
from functools import cache, lru_cache
from typing import NamedTuple

from mobilegym.apps.bilibili.phrases import GENRES, OPENERS, PARTS, REPLIES, SERIES, SHOWS, VENUES, ZONES
from mobilegym.content.catalogues import between, chance, one, some
from mobilegym.content.finding import Index
from mobilegym.content.netizens import Netizen, netizen, thread
from mobilegym.kit import Origin, T, Text
from mobilegym.kit.comments import Comment
from mobilegym.kit.pictures import SCENES

_PER_ZONE, _CREATORS_PER_ZONE, _FIRST_CREATOR = 320, 20, 300
COUNT = _PER_ZONE * len(ZONES)
CREATORS = [f"u{_FIRST_CREATOR + n}" for n in range(_CREATORS_PER_ZONE * len(ZONES))]


class Video(NamedTuple):
    id: str
    zone: str
    title: Text
    subject: Text
    author: str
    picture: str
    code: str
    """The number that people quote and search for."""


class Figures(NamedTuple):
    views: int
    likes: int
    coins: int
    saves: int
    bullets: int
    seconds: int
    age: timedelta
    yuan: int
    """What it cost to make, as its description says."""


@cache
def video(number: int | str) -> Video:
    """The video with this number, from 0 up to `COUNT`, or with this id."""
    n = int(str(number).removeprefix("v"))
    z, subject, angle, part = n // _PER_ZONE, n % 10, n // 10 % 8, PARTS[n // 80 % 4]
    key, zone = [*ZONES.items()][z]
    about, form, art = zone.subjects[subject], zone.angles[angle], zone.pictures[subject]
    title = T(form.zh.format(about.zh) + part.zh, form.en.format(about.en) + part.en)
    author = CREATORS[z * _CREATORS_PER_ZONE + (subject + 7 * angle) % _CREATORS_PER_ZONE]
    cover = f"{art}:{n}" if art in SCENES else f"goods:{art}:{n}"
    return Video(f"v{n}", key, title, about, author, cover, f"BV{2_000_000 + n * 7919 % 7_000_000}")


@lru_cache(maxsize=4 * COUNT)
def figures(seed: int, id: str) -> Figures:
    views, n = int(10 ** (3.4 + 3.3 * chance(seed, id) ** 2)), int(id[1:])
    likes = views * between(30, 110, seed, id, "likes") // 1000
    coins, saves = (likes * between(10, 70, seed, id, kind) // 100 for kind in ("coins", "saves"))
    # A later part is always newer than the one before it.
    hours = 30 + (3 - n // 80 % 4) * 1500 + between(0, 1400, seed, id, "age")
    seconds, yuan = between(95, 2300, seed, id, "length"), between(30, 900, seed, id, "yuan")
    return Figures(views, likes, coins, saves, views // 260, seconds, timedelta(hours=hours), yuan)


def posted(origin: Origin, id: str) -> datetime:
    return origin.start - figures(origin.seed, id).age


def in_zone(zone: str) -> list[Video]:
    """The videos of a category, or of "all"."""
    if zone == "all":
        return [*map(video, range(COUNT))]
    first = [*ZONES].index(zone) * _PER_ZONE
    return [*map(video, range(first, first + _PER_ZONE))]


def uploads(seed: int, who: str) -> list[Video]:
    """Newest first."""
    own = in_zone([*ZONES][CREATORS.index(who) // _CREATORS_PER_ZONE]) if who in CREATORS else []
    return sorted((found for found in own if found.author == who), key=lambda found: figures(seed, found.id).age)


@lru_cache(maxsize=64)
def ranking(seed: int, zone: str) -> list[Video]:
    return sorted(in_zone(zone), key=lambda found: -figures(seed, found.id).views)[:30]


def recommended(count: int, *keys: object) -> list[Video]:
    return sorted(map(video, some(range(COUNT), count, *keys)), key=lambda found: chance(found.id, *keys))


def featured(seed: int) -> Video:
    """The banner's, which stays when the feed is refreshed."""
    return recommended(1, seed, "banner")[0]


def comments(origin: Origin, found: Video) -> list[Comment]:
    openers, replies = [*map(origin.t, (*ZONES[found.zone].remarks, *OPENERS))], [*map(origin.t, REPLIES)]
    span, count = (posted(origin, found.id), origin.start), between(5, 8, origin.seed, found.id, "comments")
    return [Comment(**remark._asdict()) for remark in thread(origin.seed, found.id, span, openers, replies, count)]


@cache
def index() -> Index[Video]:
    return Index(in_zone("all"), lambda v: (v.title, v.code, netizen(v.author).name, ZONES[v.zone].name))


@cache
def people_index() -> Index[Netizen]:
    return Index(map(netizen, range(600)), lambda who: (who.name,))


class Series(NamedTuple):
    id: str
    title: Text
    genre: Text
    picture: str
    tenths: int
    """Its rating. No two have the same."""
    episodes: int
    weekday: int
    at: time


@lru_cache(maxsize=16)
def all_series(seed: int) -> dict[str, Series]:
    def make(n: int, tenths: int) -> Series:
        at = time(between(17, 22, seed, n, "hour"), one((0, 15, 30, 45), seed, n, "minute"))
        art, episodes = f"{one([*SCENES], n)}:{n}", between(6, 24, seed, n, "episodes")
        return Series(f"s{n}", SERIES[n], GENRES[n % 3], art, tenths, episodes, (n // 3 + seed) % 7, at)

    return {f"s{n}": make(n, tenths) for n, tenths in enumerate(some(range(77, 100), len(SERIES), seed, "ratings"))}


class Show(NamedTuple):
    id: str
    title: Text
    venue: Text
    start: datetime
    end: datetime
    yuan: int


def shows(origin: Origin) -> dict[str, Show]:
    def make(n: int, rank: int) -> Show:
        day = origin.start.date() + timedelta(between(4, 25, origin.seed, n, "day"))
        start = datetime.combine(day, time(between(10, 18, origin.seed, n, "opens")))
        return Show(f"e{n}", SHOWS[n], VENUES[n % 3], start, start + timedelta(hours=2 + n % 3), 58 + 15 * rank)

    return {f"e{n}": make(n, rank) for n, rank in enumerate(some(range(13), len(SHOWS), origin.seed, "tickets"))}
