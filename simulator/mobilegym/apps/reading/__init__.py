"""WeChat Reading: a book store, a shelf, a reader with notes, and reading statistics."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="reading",
    name=T("微信读书", "WeChat Reading"),
    aliases=("WeRead", "微读"),
    package="com.tencent.weread",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#2b9bf4"/>'
        '<path d="M9 14q8-3 14 2v20q-6-5-14-2zm30 0q-8-3-14 2v20q6-5 14-2z" fill="#fff"/>'
        '<path d="M31 13v11l2.500-2 2.500 2V13z" fill="#ffd166"/>'
    ),
    data="state:Reading",
    seed="seed:make",
    permissions=("notifications",),
    network="to_write",
    adverts=(
        Advert(T("21天阅读挑战", "21-day challenge"), T("每天读半小时，赢书币", "Read daily and win coins"), "books:3"),
        Advert(T("本周新书上架", "New this week"), T("编辑为你挑了十本", "Ten picks from our editors"), "coffee:5"),
    ),
)
