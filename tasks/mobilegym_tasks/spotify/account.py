"""Premium and settings."""

from mobilegym.apps.alipay.state import Alipay
from mobilegym.apps.spotify.state import QUALITIES, Preferences
from mobilegym_tasks.spotify import checks, flows
from pytest_mobilegym.authoring import Checks, Named, Outcome, Phone, Solver, T, Task


class SubscribeWithoutRenewal(Task):
    description = (
        T(
            "开通{months}个月的Spotify会员，选够{people}个人用的最便宜套餐，再取消自动续费。支付宝密码{pin}",
            "Buy {months} months of the cheapest Spotify Premium plan that covers {people} people, then cancel "
            "its renewal. My Alipay PIN is {pin}",
        ),
        T(
            "我们{people}个人合用Spotify，买{months}个月够用又最省钱的套餐，到期不要续费。支付宝密码是{pin}",
            "{people} of us will share Spotify. Get {months} months of the least costly plan that fits, and "
            "don't let it renew. The Alipay PIN is {pin}",
        ),
    )
    apps = ("spotify", "alipay")
    level = 3

    def setup(self, phone: Phone) -> None:
        self.people, self.months, self.pin = self.pick([2, 4]), self.pick([3, 12]), phone[Alipay].pin

    def check_goals(self, outcome: Outcome) -> Checks:
        yield checks.subscribed(outcome, "duo" if self.people == 2 else "family", self.months, renews=False)

    def solve(self, ui: Solver) -> None:
        flows.subscribe(ui, self.people, self.months, self.pin)
        ui.tap("stop")
        ui.tap("confirm")


class SetSoundPreferences(Task):
    description = (
        T(
            "把Spotify的移动网络音质设为“{quality}”，淡入淡出设为{seconds}秒",
            'Set Spotify\'s cellular streaming quality to "{quality}" and its crossfade to {seconds} seconds',
        ),
        T(
            "Spotify用流量时音质改成“{quality}”，歌曲之间淡入淡出{seconds}秒",
            'Have Spotify stream at "{quality}" quality on mobile data, and crossfade songs over {seconds} seconds',
        ),
    )
    level = 2

    def setup(self, phone: Phone) -> None:
        self.quality = self.pick(Named(key, name) for key, name in QUALITIES.items() if key != "auto")
        self.seconds = self.pick([4, 6, 8, 12])

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.became(Preferences.mobile_quality, self.quality.value)
        yield outcome.became(Preferences.crossfade, self.seconds)

    def solve(self, ui: Solver) -> None:
        flows.open_settings(ui, "quality", "mobile", f"option:{self.quality.value}")
        ui.back()
        for key in ("playback", "crossfade", f"option:{self.seconds}"):
            ui.tap(key)
