"""Spotify's starting data."""

from datetime import timedelta

from mobilegym.apps.spotify import catalogue, words
from mobilegym.apps.spotify.state import Player, Playlist, Preferences, Receipt, Spotify
from mobilegym.kit import Origin, Table
from mobilegym.kit.marks import mark


def make(origin: Origin) -> Spotify:
    rng = origin.random("spotify")
    songs = [song.id for song in catalogue.any_songs(rng, 80)]
    heard = songs[:14]
    data = Spotify(
        name=origin.owner.name,
        player=Player(song=heard[0], source=tuple(heard), offset=rng.randint(10, 90)),
        preferences=Preferences(),
        playlists=Table(
            Playlist(name=origin.t(name), songs=tuple(songs[28 + n * 8 :][: rng.randint(5, 8)]))
            for n, name in enumerate(rng.sample(words.PLAYLISTS, 6))
        ),
        liked=Table(),
        followed=Table(),
        albums=Table(),
        mixes=Table(),
        queue=Table(),
        receipts=Table(),
        history=tuple(
            (id, origin.start - timedelta(days=n // 4, minutes=30 + n % 4 * 5)) for n, id in enumerate(heard)
        ),
    )
    for table, ids in (
        (data.liked, songs[10 : rng.randint(22, 28)]),
        (data.followed, map(str, rng.sample(range(catalogue.ARTISTS), rng.randint(5, 8)))),
        (data.albums, [catalogue.song(id).album.id for id in songs[76:]]),
        (data.mixes, [rng.choice(catalogue.mixes()).id]),
    ):
        for n, id in enumerate(ids):
            mark(table, id, origin.start - timedelta(days=2 + n * 3))
    for days in (rng.randint(400, 500), rng.randint(250, 300), rng.randint(100, 150)):
        plan, months = rng.choice(["individual", "duo"]), rng.choice([1, 3])
        data.receipts.add(Receipt(plan=plan, months=months, at=origin.start - timedelta(days=days)))
    return data
