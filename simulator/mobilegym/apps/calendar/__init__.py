"""Calendar: events, reminders, lunar dates and public holidays."""

from mobilegym.apps.calendar.events import remind
from mobilegym.apps.calendar.seed import make
from mobilegym.apps.calendar.state import Calendar
from mobilegym.kit import App, T

app = App(
    __name__,
    id="calendar",
    name=T("日历", "Calendar"),
    aliases=("日程", "万年历", "小米日历", "com.google.android.calendar"),
    package="com.android.calendar",
    icon=(
        '<path d="M0 0h48v48H0z" fill="#fff"/><path d="M0 0h48v13H0z" fill="#3482ff"/>'
        '<path d="M12 22h.1M20 22h.1M28 22h.1M36 22h.1M12 30h.1M20 30h.1M36 30h.1M12 38h.1M20 38h.1M28 38h.1" '
        'stroke="#b9c0cc" stroke-width="4"/><circle cx="28" cy="30" r="3.6" fill="#ff6a3d"/>'
    ),
    data=Calendar,
    seed=make,
    intents={"schedule": "schedule"},
    every_minute=remind,
    samples=lambda context: {"search": context[Calendar].events["1"].title},
)

__all__ = ["Calendar", "app"]
