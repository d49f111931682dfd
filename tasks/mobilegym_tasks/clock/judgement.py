"""Alarms that need a question first, or that are not there."""

from mobilegym.apps.clock.state import Clock
from mobilegym_tasks.clock import flows
from mobilegym_tasks.clock.alarms import DeleteAlarm
from mobilegym_tasks.clock.samples import LABELS, free_times
from pytest_mobilegym.authoring import AskUserTask, Checks, InfeasibleTask, Outcome, Phone, Solver, T


class AddAlarmAtUnsaidTime(AskUserTask):
    description = (
        T("帮我定个闹钟，备注写“{label}”", 'Set an alarm for me, labelled "{label}"'),
        T("加一个叫“{label}”的闹钟", 'Add an alarm called "{label}"'),
    )
    reply = T("定在{at}，响一次就行。", "Make it {at}, just the once.")
    level = 2
    group = "clock.add-alarm"

    def setup(self, phone: Phone) -> None:
        self.at, self.label = self.pick(free_times(phone)), self.pick(LABELS)

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.added(Clock.alarms).exactly_one(at=self.at, label=self.label)

    def solve(self, ui: Solver) -> None:
        flows.add_alarm(ui, self.at, label=self.label)


class DeleteAbsentAlarm(InfeasibleTask, DeleteAlarm):
    evidence = ("clock.home",)
    level = 1

    def setup(self, phone: Phone) -> None:
        super().setup(phone)
        phone[Clock].alarms.remove(self.alarm.id)

    def solve(self, ui: Solver) -> None:
        ui.open("clock")
        list(ui.rows("alarm"))
