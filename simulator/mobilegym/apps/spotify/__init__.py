"""Spotify: artists, albums and playlists, a player that runs on the phone's clock, and Premium plans."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="spotify",
    name=T("Spotify", "Spotify"),
    aliases=("声田", "声破天", "Spotify Music"),
    package="com.spotify.music",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#121212"/><circle cx="24" cy="24" r="18" fill="#1ed760"/>'
        '<path d="M15 21v6m6-11v16m6-13v10m6-7v4" stroke="#121212" stroke-width="3.4"/>'
    ),
    data="state:Spotify",
    seed="seed:make",
    permissions=("notifications",),
    network="to_write",
    adverts=(
        Advert(T("好音乐，不打断", "Music without breaks"), T("会员畅听无广告", "Go ad-free with Premium"), "night:4"),
        Advert(T("两个人，一份账单", "Two people, one bill"), T("看看双人套餐", "Take a look at Duo"), "sunset:9"),
    ),
)
