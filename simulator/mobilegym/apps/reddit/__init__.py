"""Reddit: communities, posts, threaded comments, votes and chat."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="reddit",
    name=T("Reddit", "Reddit"),
    aliases=("红迪",),
    package="com.reddit.frontpage",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#ff4500"/>'
        '<path d="M24 9a15 14 0 1 1-7 26.4L10 39l1.5-8.3A15 14 0 0 1 24 9z" fill="#fff"/>'
        '<path d="m24 14 8 9h-5v8h-6v-8h-5z" fill="#ff4500"/>'
    ),
    data="state:Reddit",
    seed="seed:make",
    intents={"send:text": "shared", "send:image": "shared"},
    permissions=("notifications",),
    network="to_write",
    adverts=(
        Advert(T("试试高级会员", "Try Premium"), T("畅快浏览，没有广告", "Browse without ads"), "rocket:2"),
        Advert(T("年度回顾来了", "Your year in review"), T("看看你逛了哪些社区", "See where you spent it"), "night:4"),
    ),
)
