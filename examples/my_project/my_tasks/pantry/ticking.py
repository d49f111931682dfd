from my_apps.pantry import Pantry
from pytest_mobilegym.authoring import Checks, Outcome, Phone, Solver, T, Task


class TickOff(Task):
    description = T("在购物清单里把“{item.name}”标为已买", 'Mark "{item.name}" as bought in Pantry')
    level = 1

    def setup(self, phone: Phone) -> None:
        self.item = self.pick(list(phone[Pantry].items))

    def check_goals(self, outcome: Outcome) -> Checks:
        yield outcome.edited(Pantry.items, self.item, bought=True)

    def solve(self, ui: Solver) -> None:
        ui.open("pantry")
        ui.tap("item", self.item.name)
