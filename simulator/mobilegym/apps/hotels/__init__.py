"""Hotels, after Ctrip: searching, rates by night, bookings, changes and refunds."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="hotels",
    name=T("携程旅行", "Trip.com"),
    aliases=("Hotels", "Ctrip", "携程"),
    package="ctrip.android.view",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#0a7cf5"/><path d="M9 15h4v12h26v8h-4v-4H13v4H9zm13 4h12q5 0 5 6H22z" fill="#fff"/>'
        '<circle cx="17.500" cy="22" r="3" fill="#ffb400"/>'
    ),
    data="state:Hotels",
    seed="seed:make",
    samples="seed:samples",
    network="always",
    adverts=(
        Advert(T("周末住好一点", "A better weekend"), T("在线付可用优惠券", "Prepay and use a coupon"), "goods:🏨:2"),
    ),
)
