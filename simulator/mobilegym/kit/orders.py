"""Orders that are paid through a wallet, lapse if they are not, and can be refunded and tracked."""

from collections.abc import Sequence
from datetime import datetime

from mobilegym.intents import Pay, Refund
from mobilegym.state.schema import Incidental, Record
from mobilegym.text import Text
from mobilegym.ui.context import Context
from mobilegym.ui.node import Label, Node, box


class Payable(Record, frozen=True, kw_only=True):
    """What an app's order is derived from."""

    number: Incidental[str]
    cents: int
    placed: Incidental[datetime]
    expires: Incidental[datetime]
    wallet: str = ""
    """The app that paid, or "" while none has."""
    payment: Incidental[str] = ""
    """The number under which the wallet paid. Orders that were paid together share one."""

    def lapsed(self, now: datetime) -> bool:
        return not self.wallet and now >= self.expires

    def time_left(self, now: datetime) -> Text:
        hours, minutes = divmod(int((self.expires - now).total_seconds()) // 60, 60)
        return Text(f"{hours}小时{minutes}分后自动取消", f"Lapses in {hours} h {minutes} min")


def payment_for(orders: Sequence[Payable], merchant: str, title: str) -> Pay:
    """One payment for all of them, under the number of the first."""
    cents, expires = sum(order.cents for order in orders), min(order.expires for order in orders)
    return Pay(orders[0].number, merchant, title, cents, expires=expires)


def give_back(context: Context, order: Payable, merchant: str, title: str) -> None:
    """Refunds a paid order in full."""
    context.tell(order.wallet, Refund(order.payment, merchant, title, order.cents))


def timeline(steps: Sequence[tuple[datetime, Label]], now: datetime) -> Node:
    """The steps that have happened, the latest first, keyed `step:<n>` with `time` and `text`."""
    past = [(n, at, text) for n, (at, text) in enumerate(steps) if at <= now]
    rows = (
        box("k-stage", box("k-note", f"{at:%m-%d %H:%M}", key="time"), box("", text, key="text"), key=f"step:{n}")
        for n, at, text in reversed(past)
    )
    return box("k-timeline", rows)
