"""Making and changing playlists."""

from mobilegym.apps.spotify.state import Spotify
from mobilegym_tasks.spotify import checks, flows, staging
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task


class AddSongToPlaylist(Task):
    description = (
        T(
            "把《{song}》的录音室版加到我的Spotify歌单“{playlist}”",
            'Add the studio version of "{song}" to my Spotify playlist "{playlist}"',
        ),
        T(
            "Spotify歌单“{playlist}”里少了《{song}》，帮我加上，不要现场版",
            'My playlist "{playlist}" in Spotify is missing "{song}". Put it in, and not a live version',
        ),
    )
    level = 2
    group = "spotify.add-song"

    def setup(self, phone: Phone) -> None:
        self.playlist = self.pick(phone[Spotify].playlists)
        self.song = self.pick(band.albums[-1].songs[2] for band in staging.new_artists(self, phone))

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.extended(outcome, self.playlist, self.song)

    def solve(self, ui: Solver) -> None:
        flows.open_playlist(ui, self.playlist.name)
        flows.add_songs(ui, [self.song.name])


class RenameAndHidePlaylist(Task):
    description = (
        T(
            "把Spotify歌单“{playlist}”改名为“{name}”，并设为私密",
            'Rename my Spotify playlist "{playlist}" to "{name}" and make it private',
        ),
        T(
            "Spotify里的“{playlist}”歌单别再公开了，名字也换成“{name}”",
            'In Spotify, stop "{playlist}" being public, and call it "{name}" from now on',
        ),
    )
    level = 3
    group = "spotify.rename"

    def setup(self, phone: Phone) -> None:
        self.playlist, self.name = self.pick(phone[Spotify].playlists), self.pick(staging.NAMES)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.edited(Spotify.playlists, self.playlist, name=self.name, private=True)

    def solve(self, ui: Solver) -> None:
        flows.open_playlist(ui, self.playlist.name)
        for key in ("manage", "private", "manage", "details"):
            ui.tap(key)
        ui.type("name", self.name)
        ui.tap("save")


class DropArtistFromPlaylist(Task):
    description = (
        T(
            "把Spotify歌单“{playlist}”里{artist}的歌都移除",
            'Remove every song by {artist} from my Spotify playlist "{playlist}"',
        ),
        T(
            "我不想在“{playlist}”里再听到{artist}了，把他们的歌从这个Spotify歌单里拿掉",
            'I am tired of {artist} in "{playlist}". Take their songs out of that Spotify playlist',
        ),
    )
    level = 3

    def setup(self, phone: Phone) -> None:
        table, bands = phone[Spotify].playlists, staging.new_artists(self, phone, 2)
        base = self.random.choice([*table])
        songs = [*base.songs[:4], *(song.id for band in bands for song in self.random.sample(band.songs, 3))]
        self.playlist = table.update(base.id, songs=tuple(self.random.sample(songs, len(songs))))
        self.artist = self.pick(bands)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.trimmed(outcome, self.playlist, *self.artist.songs)

    def solve(self, ui: Solver) -> None:
        flows.open_playlist(ui, self.playlist.name)
        for row in [row for row in ui.rows("song") if row.get("note") == ui.t(self.artist.name)]:
            row.tap("more")
            ui.tap("remove")


class MoveSongToTop(Task):
    description = (
        T(
            "把《{song}》挪到Spotify歌单“{playlist}”的第一首，其余顺序不变",
            'Move "{song}" to the top of my Spotify playlist "{playlist}", leaving the rest in order',
        ),
        T(
            "让Spotify歌单“{playlist}”以《{song}》开头，别的歌先后不变",
            'Make "{song}" the opener of "{playlist}" in Spotify, and keep the others as they are',
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        self.playlist = self.random.choice([*phone[Spotify].playlists])
        self.song = self.pick(staging.songs_of(self.playlist)[2:6])

    def check_goals(self, outcome: Outcome) -> Checks:
        rest = (id for id in self.playlist.songs if id != self.song.id)
        yield outcome.edited(Spotify.playlists, self.playlist, songs=(self.song.id, *rest))

    def solve(self, ui: Solver) -> None:
        flows.open_playlist(ui, self.playlist.name)
        ui.tap("edit")
        top = next(ui.rows("song"))
        ui.drag_onto(f"{flows.titled(ui, 'song', self.song.name).key}/handle", top.key)
        ui.tap("save")


class PlaylistOfTwoArtistsHits(Task):
    description = (
        T(
            "在Spotify新建歌单“{name}”，放入{first}和{second}各自播放量最高的两首歌",
            'Make a Spotify playlist "{name}" with the two most played songs by {first} and the two by {second}',
        ),
        T(
            "把{first}和{second}在Spotify上最热门的歌各挑前两首，做成新歌单“{name}”",
            'Take the top two songs of {first} and of {second} on Spotify, and put them in a new playlist called "{name}"',
        ),
    )
    level = 4

    def setup(self, phone: Phone) -> None:
        bands = staging.new_artists(self, phone, 6)
        self.first, self.second, self.name = self.pick(bands[:3]), self.pick(bands[3:]), self.pick(staging.NAMES)
        self.songs = staging.hits(phone, self.first)[:2] + staging.hits(phone, self.second)[:2]

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.made(outcome, self.name, self.songs)

    def solve(self, ui: Solver) -> None:
        flows.make_playlist(ui, self.name, flows.hits(ui, self.first.name, 2) + flows.hits(ui, self.second.name, 2))


class MergePlaylists(Task):
    description = (
        T(
            "把Spotify歌单“{small}”里的歌都并入“{large}”，然后删掉“{small}”",
            'Move all the songs of my Spotify playlist "{small}" into "{large}", then delete "{small}"',
        ),
        T(
            "合并两个Spotify歌单：“{small}”的歌加进“{large}”，“{small}”不用留",
            'Merge "{small}" into "{large}" in Spotify, and get rid of "{small}" afterwards',
        ),
    )
    level = 4

    def setup(self, phone: Phone) -> None:
        table = phone[Spotify].playlists
        lists = [*table]
        self.small = self.pick([table.update(one.id, songs=one.songs[:5]) for one in lists[:3]])
        self.large = self.pick(lists[3:])

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.extended(outcome, self.large, *staging.songs_of(self.small))
        yield outcome.removed(Spotify.playlists, self.small)

    def solve(self, ui: Solver) -> None:
        flows.open_playlist(ui, self.small.name)
        songs = flows.titles(ui)
        flows.delete_open_playlist(ui)
        flows.open_playlist(ui, self.large.name)
        flows.add_songs(ui, songs)
