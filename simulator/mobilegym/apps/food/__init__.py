"""Food delivery, after Meituan: the city's restaurants, their menus, carts, orders and riders."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="food",
    name=T("美团外卖", "Meituan"),
    aliases=("Food delivery", "美团", "外卖"),
    package="com.sankuai.meituan.takeoutnew",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#ffd100"/><path d="M13 24h26a13 12 0 0 1-26 0zM20 35h12v3H20z" fill="#222"/>'
        '<path d="M22 19q-3-3 0-5t0-4M30 19q-3-3 0-5t0-4M5 26h5M7 31h5" fill="none" stroke="#222" stroke-width="2.2"/>'
    ),
    data="state:Food",
    seed="seed:make",
    samples="seed:samples",
    permissions=("notifications",),
    network="always",
    adverts=(
        Advert(T("天天神券", "Daily coupons"), T("满40减6", "¥6 off ¥40"), "goods:🧧:3"),
        Advert(T("下午茶时间", "Time for a break"), T("咖啡甜点送上门", "Coffee and cake to your door"), "goods:🍰:2"),
    ),
)
