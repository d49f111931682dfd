"""Shop, after Taobao: a feed, search, a cart, orders, returns and reviews."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="shop",
    name=T("淘宝", "Taobao"),
    aliases=("Shop", "手机淘宝"),
    package="com.taobao.taobao",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#ff5a0a"/><path d="M12 17h24l2 21H10z" fill="#fff"/>'
        '<path d="M18 18v-3a6 6 0 0 1 12 0v3" fill="none" stroke="#fff" stroke-width="2.5"/>'
        '<path d="M17 27q7 8 14 0" fill="none" stroke="#ff5a0a" stroke-width="2.5"/>'
    ),
    data="state:Shop",
    seed="seed:make",
    samples="seed:samples",
    permissions=("notifications",),
    network="always",
    adverts=(
        Advert(T("天天领券", "Coupons every day"), T("满200减20", "¥20 off ¥200"), "goods:🧧:1"),
        Advert(T("户外焕新季", "Gear up for outdoors"), T("露营好物上新", "New camping kit"), "goods:⛺:2"),
    ),
)
