"""eBay: new and used goods, auctions, best offers and selling."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="ebay",
    name=T("eBay", "eBay"),
    aliases=("易贝",),
    package="com.ebay.mobile",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#fff"/><path d="M18 18v-3a6 6 0 0 1 12 0v3" fill="none" stroke="#333" stroke-width="2.4"/>'
        '<path d="M10 17h7v21h-7z" fill="#e53238"/><path d="M17 17h7v21h-7z" fill="#0064d2"/>'
        '<path d="M24 17h7v21h-7z" fill="#f5af02"/><path d="M31 17h7v21h-7z" fill="#86b817"/>'
    ),
    data="state:Ebay",
    seed="seed:make",
    samples="seed:samples",
    permissions=("notifications",),
    network="always",
    adverts=(
        Advert(T("翻新好物周", "Refurbished week"), T("成色如新，价格更低", "Like new, for less"), "goods:📷:1"),
        Advert(T("闲置变现", "Clear out, cash in"), T("本周刊登免费", "List for free this week"), "goods:📦:2"),
    ),
)
