"""Ride hailing, after DiDi: fares, bookings, drivers, trips and invoices in the shared city."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="rides",
    name=T("滴滴出行", "DiDi"),
    aliases=("Ride hailing", "滴滴", "打车"),
    package="com.sdu.didi.psnger",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#ff6a2b"/><path d="m12 23 4-9h16l4 9 2 2v11h-5v-3H15v3h-5V25z" fill="#fff"/>'
        '<path d="m16 23 2.500-6h11l2.500 6zm-2 3h5v3h-5zm15 0h5v3h-5z" fill="#ff6a2b"/>'
    ),
    data="state:Rides",
    seed="seed:make",
    samples="seed:samples",
    permissions=("notifications", "location"),
    network="always",
    adverts=(
        Advert(
            T("周末出去玩", "Out for the weekend"),
            T("提前预约，准时出发", "Book ahead and leave on time"),
            "goods:🚕:2",
        ),
        Advert(T("安心去机场", "Catch your flight"), T("专车送机更从容", "Ride Premier to the airport"), "goods:🧳:3"),
    ),
)
