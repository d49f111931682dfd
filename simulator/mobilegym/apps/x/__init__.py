"""X: timelines of short posts, with replies, reposts, polls, lists, trends and direct messages."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="x",
    name=T("X", "X"),
    aliases=("Twitter", "推特"),
    package="com.twitter.android",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#000"/>'
        '<path d="M14 14l20 20m0-20l-6 6m-8 8l-6 6" stroke="#fff" stroke-width="4.5" stroke-linecap="round"/>'
    ),
    data="state:X",
    seed="seed:make",
    intents={"send:text": "shared", "send:image": "shared"},
    permissions=("notifications",),
    network="to_write",
    adverts=(
        Advert(
            T("升级为高级版", "Upgrade to Premium"),
            T("首年五折，获得认证标记", "Half price, with a checkmark"),
            "night:7",
        ),
        Advert(T("决赛之夜", "Finals night"), T("和球迷一起实时讨论", "Follow it live with other fans"), "football:2"),
    ),
)
