"""The player, which runs on the phone's clock."""

from collections.abc import Sequence

from mobilegym.apps.spotify import catalogue
from mobilegym.apps.spotify.state import END_OF_TRACK, Spotify
from mobilegym.kit import Context, T, event

UNAVAILABLE = T("你所在的地区无法播放", "Not available in your region")
_REMEMBERED = 60


def position(context: Context) -> int:
    """How many seconds of the song have gone by."""
    player = context[Spotify].player
    return player.offset + (int((context.now - player.since).total_seconds()) if player.since else 0)


def _run(context: Context, offset: int, *, playing: bool = True) -> None:
    player = context[Spotify].player
    player.offset, player.since = offset, context.now if playing else None
    context.cancel(song_ends())
    if playing:
        context.after(max(catalogue.song(player.song).seconds - offset, 1), song_ends())


def _begin(context: Context, song: str) -> None:
    data = context[Spotify]
    data.player.song = song
    if not data.preferences.private_session:
        data.history = ((song, context.now), *data.history)[:_REMEMBERED]
    _run(context, 0)


def _shuffle(context: Context) -> None:
    player = context[Spotify].player
    rest = [song for song in player.source if song != player.song]
    context.state.origin.random(f"shuffle:{context.now}").shuffle(rest)
    player.source, player.place = (player.song, *rest), 0


def play(context: Context, source: Sequence[str], song: str = "") -> None:
    """Plays through a list, from `song` or else from its start."""
    data = context[Spotify]
    player, source = data.player, tuple(one for one in source if one not in data.withdrawn)
    if not source or song in data.withdrawn:
        context.toast(UNAVAILABLE)
        return
    player.chosen = song or source[0]
    context.log("play", song=player.chosen)
    player.source, player.place = source, source.index(player.chosen)
    _begin(context, player.chosen)
    if player.shuffle:
        _shuffle(context)


def toggle(context: Context) -> None:
    """Pauses, or goes on."""
    player = context[Spotify].player
    _run(context, position(context), playing=not player.since)
    player.chosen = player.song if player.since else ""


def toggle_shuffle(context: Context) -> None:
    player = context[Spotify].player
    player.shuffle = not player.shuffle
    if player.shuffle:
        _shuffle(context)


def seek(context: Context, fraction: float) -> None:
    player = context[Spotify].player
    _run(context, int(fraction * (catalogue.song(player.song).seconds - 1)), playing=bool(player.since))


def _advance(context: Context) -> None:
    data = context[Spotify]
    player = data.player
    if waiting := data.waiting():
        _begin(context, data.queue.update(waiting[0].id, played=True).song)
        return
    if player.place + 1 == len(player.source) and player.repeat == "off":
        if not data.preferences.autoplay:
            _run(context, 0, playing=False)
            return
        more = catalogue.song(player.song).artist.songs
        player.source, player.place = tuple(one.id for one in more if one.id not in data.withdrawn), -1
    player.place = (player.place + 1) % len(player.source)
    _begin(context, player.source[player.place])


def skip(context: Context) -> None:
    player = context[Spotify].player
    _advance(context)
    player.chosen = player.song


def previous(context: Context) -> None:
    """Goes to the song before, or to the start of the first."""
    player = context[Spotify].player
    player.place = max(player.place - (player.source[player.place] == player.song), 0)
    player.chosen = player.source[player.place]
    _begin(context, player.chosen)


def set_sleep(context: Context, minutes: int) -> None:
    context[Spotify].player.sleep = minutes
    context.cancel(fall_asleep())
    if minutes > 0:
        context.after(minutes * 60, fall_asleep())
    context.toast(T("睡眠定时器已设置", "Your sleep timer is set") if minutes else T("定时器已关闭", "Timer off"))


@event
def song_ends(world: Context) -> None:
    player = world[Spotify].player
    if player.sleep == END_OF_TRACK:
        player.sleep = 0
        _run(world, 0, playing=False)
    elif player.repeat == "one":
        _run(world, 0)
    else:
        _advance(world)


@event
def fall_asleep(world: Context) -> None:
    world[Spotify].player.sleep = 0
    _run(world, position(world), playing=False)
