"""Spotify's data."""

from datetime import datetime
from typing import NamedTuple

from mobilegym.kit import Branch, Incidental, Record, T, Table, Text
from mobilegym.kit.marks import Mark


class Plan(NamedTuple):
    name: Text
    accounts: int
    monthly: int

    def cents(self, months: int) -> int:
        """A year costs ten months."""
        return self.monthly * min(months, 10)


PLANS = {
    "individual": Plan(T("个人套餐", "Individual"), 1, 1800),
    "duo": Plan(T("双人套餐", "Duo"), 2, 2600),
    "family": Plan(T("家庭套餐", "Family"), 6, 3200),
}
TERMS = {1: T("1个月", "1 month"), 3: T("3个月", "3 months"), 12: T("12个月", "12 months")}
QUALITIES = {
    "auto": T("自动", "Automatic"),
    "low": T("低", "Low"),
    "normal": T("标准", "Normal"),
    "high": T("高", "High"),
}
SLEEP_MINUTES = (5, 10, 15, 30, 45, 60)
END_OF_TRACK = -1


class Playlist(Record, frozen=True, kw_only=True):
    name: str
    songs: tuple[str, ...] = ()
    about: str = ""
    private: bool = False


class Queued(Record, frozen=True, kw_only=True):
    """A song that the user queued. It is kept once it has played, so that waiting does not undo the queuing."""

    anonymous = True
    song: str
    rank: Incidental[int] = 0
    played: Incidental[bool] = False


class Receipt(Record, frozen=True, kw_only=True):
    plan: str
    months: int
    at: Incidental[datetime]


class Player(Branch, kw_only=True):
    song: Incidental[str]
    source: Incidental[tuple[str, ...]]
    """The list that is being played through, in playing order."""
    place: Incidental[int] = 0
    offset: Incidental[int] = 0
    """The seconds of the song that had gone by at `since`."""
    since: Incidental[datetime | None] = None
    """None while nothing plays."""
    chosen: Incidental[str] = ""
    """The song that the user last started, until they pause. It stays when the player moves on by itself."""
    shuffle: bool = False
    repeat: str = "off"
    sleep: int = 0
    """The sleep timer's minutes, or `END_OF_TRACK`."""


class Preferences(Branch, kw_only=True):
    autoplay: bool = True
    gapless: bool = True
    normalize: bool = True
    mono: bool = False
    crossfade: int = 0
    data_saver: bool = False
    wifi_quality: str = "auto"
    mobile_quality: str = "auto"
    private_session: bool = False
    share_activity: bool = True
    show_artists: bool = True
    new_music: bool = True
    concerts: bool = True
    offers: bool = True


class Spotify(Branch, kw_only=True):
    name: str
    player: Player
    preferences: Preferences
    playlists: Table[Playlist]
    liked: Table[Mark]
    followed: Table[Mark]
    albums: Table[Mark]
    mixes: Table[Mark]
    queue: Table[Queued]
    receipts: Table[Receipt]
    plan: str = ""
    renews: bool = False
    withdrawn: tuple[str, ...] = ()
    """Songs that are not licensed here, and do not play."""
    history: Incidental[tuple[tuple[str, datetime], ...]] = ()
    """Each song that was played and when, the latest first."""
    searches: Incidental[tuple[str, ...]] = ()

    def lined_up(self) -> list[Queued]:
        return sorted(self.queue, key=lambda entry: entry.rank)

    def waiting(self) -> list[Queued]:
        return [entry for entry in self.lined_up() if not entry.played]

    def enqueue(self, song: str) -> None:
        self.queue.add(Queued(song=song, rank=max((entry.rank for entry in self.queue), default=0) + 1))

    def set_member(self, playlist: str, song: str, member: bool) -> None:
        songs = self.playlists[playlist].songs
        if member != (song in songs):
            self.playlists.update(playlist, songs=(*songs, song) if member else tuple(s for s in songs if s != song))
