"""Tencent Meeting: video meetings, their bookings and their records."""

from mobilegym.kit import Advert, App, T

app = App(
    __name__,
    id="meeting",
    name=T("腾讯会议", "Tencent Meeting"),
    aliases=("VooV Meeting", "VooV", "WeMeet", "Meeting"),
    package="com.tencent.wemeet.app",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#fff"/><rect x="7" y="14" width="25" height="20" rx="6" fill="#006eff"/>'
        '<path d="M33 22l8-5v14l-8-5z" fill="#00c2ff"/><path d="M13 28l4-8 3 5 3-5 3 8" fill="none" stroke="#fff" '
        'stroke-width="2.2"/>'
    ),
    data="state:Meetings",
    seed="seed:make",
    samples="seed:samples",
    network="to_write",
    permissions=("camera", "microphone", "contacts"),
    adverts=(
        Advert(
            T("专业版限时体验", "Try Pro"), T("会议不限时，纪要自动生成", "Longer meetings, with minutes"), "city:7"
        ),
    ),
)
