"""Bilibili: videos with bullet comments, coins, favourite folders, rankings, series and creators."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="bilibili",
    name=T("哔哩哔哩", "Bilibili"),
    aliases=("B站", "bili", "哔哩哔哩动画"),
    package="tv.danmaku.bili",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#fb7299"/><rect x="9" y="14" width="30" height="22" rx="7" fill="#fff"/>'
        '<path d="M21 20l9 5-9 5z" fill="#fb7299"/>'
        '<path d="M24 14V9m-7 31h14" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/>'
    ),
    data="state:Bilibili",
    seed="seed:make",
    permissions=("notifications",),
    network="to_write",
    adverts=(
        Advert(T("本季新番开播", "New series this season"), T("大会员抢先看", "Members watch first"), "night:4"),
        Advert(T("创作激励计划", "Creator season"), T("投稿赢限定装扮", "Upload to win a theme"), "camera:6"),
    ),
)
