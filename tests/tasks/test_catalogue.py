from collections import defaultdict

import pytest

from pytest_mobilegym import catalogue
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.splits import splits


def test_the_documented_ids_exist():
    assert {"wechat.ReadMyWxid", "wechat.SendMessage", "clock.AddAlarm"} <= catalogue.templates().keys()


def test_a_group_stays_in_one_split():
    sides = defaultdict(set)
    for task_id, template in catalogue.templates().items():
        sides[template.group_name()].add(task_id in splits()["test"])
    assert [group for group, found in sides.items() if len(found) > 1] == []


@pytest.mark.parametrize("task_id", catalogue.templates())
def test_setup_holds_on_many_seeds_and_never_starts_solved(task_id):
    for sample in range(12):
        instance = Instance.sample(catalogue.templates()[task_id], sample, run_seed=1, locale=("zh", "en")[sample % 2])
        verdict = instance.check_goals()
        assert (verdict.goal_met, verdict.progress, verdict.clean) == (False, 0, True), instance.instruction
