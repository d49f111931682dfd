"""Artists, albums, Spotify's own playlists, and credits."""

from mobilegym.apps.spotify import catalogue, words
from mobilegym.apps.spotify.catalogue import Artist, Item
from mobilegym.apps.spotify.screens import parts
from mobilegym.apps.spotify.state import Spotify
from mobilegym.kit import Node, T, Ui, app_bar, box, cell, icon_button, picture, screen, scroll
from mobilegym.kit.marks import marked, toggle

_SAVE = T("保存到音乐库", "Save to Your Library")
_DISCOGRAPHY = T("全部作品", "Discography")


def _listeners(ui: Ui, band: Artist) -> Node:
    count = catalogue.listeners(ui.state.origin.seed, band)
    return box("note", T(f"每月{count:,}位听众", f"{count:,} monthly listeners"), key="listeners")


def _share(ui: Ui, kind: str, item: Item) -> Node:
    send = parts.share(ui, item.name, f"https://open.spotify.example/{kind}/{item.id}")
    return icon_button(f"share-{kind}", "share-2", parts.SHARE, send, 22)


@screen
def artist(ui: Ui, id: str) -> Node:
    band, seed = catalogue.artist(id), ui.state.origin.seed
    hits, followed = catalogue.popular(seed, band), marked(ui, ui[Spotify].followed, id)
    ids = [song.id for song in hits]
    label = T("已关注", "Following") if followed.value else T("关注", "Follow")
    follow = toggle("follow", followed, label, box("", label), classes="outline center")
    popular = (
        parts.track(
            ui, song, ids, art=(box("rank", str(n)), parts.cover(song)), note=f"{catalogue.plays(seed, song.id):,}"
        )
        for n, song in enumerate(hits, 1)
    )
    alike = (other for other in catalogue.artists() if other.genre == band.genre and other != band)
    body = scroll(
        "songs",
        box("banner", picture(band.picture), box("marquee", band.name, key="name")),
        box("head", _listeners(ui, band), parts.controls(ui, ids, follow, _share(ui, "artist", band))),
        box("heading small", T("热门", "Popular")),
        popular,
        box("heading small", T("热门作品", "Popular releases")),
        (parts.entry(ui, record) for record in band.albums[1:3]),
        box("outline alone center", _DISCOGRAPHY, key="discography", tap=discography(id)),
        cell("about", T("关于艺人", "About"), biography(id), note=words.GENRES[band.genre]),
        parts.shelf("alike", T("粉丝也喜欢", "Fans also like"), alike),
    )
    return parts.framed(ui, app_bar(ui, ""), body)


@screen
def discography(ui: Ui, id: str) -> Node:
    albums = (parts.entry(ui, record) for record in catalogue.artist(id).albums)
    return parts.framed(ui, app_bar(ui, _DISCOGRAPHY), scroll("albums", albums, classes="library"))


@screen
def biography(ui: Ui, id: str) -> Node:
    band = catalogue.artist(id)
    debut, genre = band.albums[-1], words.GENRES[band.genre]
    story = T(
        f"{band.name.zh}是一支{genre.zh}乐队，{debut.year}年以《{debut.name.zh}》出道。",
        f"{band.name.en} are a {genre.en} group. They began in {debut.year} with {debut.name.en}.",
    )
    cities = (
        parts.line(f"city:{n}", box("rank", str(n)), city, None)
        for n, city in enumerate(catalogue.cities(ui.state.origin.seed, band), 1)
    )
    heading = box("heading small", T("听众最多的城市", "Where people listen"))
    head = box("banner", picture(band.picture)), box("pad", _listeners(ui, band), box("", story))
    return parts.plain(ui, band.name, scroll("about", head, heading, cities))


@screen
def album(ui: Ui, id: str) -> Node:
    record = catalogue.album(id)
    band = record.artist
    about = (
        box("by row", parts.cover(band), box("bold", band.name), key="by", tap=artist(band.id)),
        box("note", f"{ui.t(parts.ALBUM)} • {record.year}", key="year"),
    )
    save = parts.keep("save", marked(ui, ui[Spotify].albums, id), _SAVE)
    others = parts.shelf("other", T("更多作品", "More releases"), (one for one in band.albums if one != record))
    return parts.collection(ui, record, record.songs, about, save, _share(ui, "album", record), end=others)


@screen
def mix(ui: Ui, id: str) -> Node:
    shown = catalogue.mixes()[int(id)]
    about = box("note", T("由编辑挑选", "Picked by our editors"))
    save = parts.keep("save", marked(ui, ui[Spotify].mixes, id), _SAVE)
    return parts.collection(ui, shown, shown.songs(ui.state.origin.seed), about, save, _share(ui, "mix", shown))


@screen
def song_credits(ui: Ui, id: str) -> Node:
    song = catalogue.song(id)
    roles = {
        "performer": (T("演唱", "Performed by"), song.artist.name),
        "writer": (T("词曲", "Written by"), song.writer),
        "producer": (T("制作人", "Produced by"), song.producer),
        "source": (T("来源", "Source"), song.album.name),
    }
    listed = ((box("heading small", role), box("pad pale", name, key=key)) for key, (role, name) in roles.items())
    return parts.plain(ui, T("制作人员", "Credits"), scroll("credits", box("heading", song.name), listed))
