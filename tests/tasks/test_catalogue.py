import runpy
from collections import Counter, defaultdict
from pathlib import Path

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


def tally(ids):
    templates = [catalogue.templates()[task_id] for task_id in ids]
    return Counter(
        name
        for t in templates
        for name in (t.kind(), t.level, *t.app_ids(), *["cross", "three"][: len(t.app_ids()) - 1])
    )


def test_the_catalogue_and_the_test_split_have_their_quotas():
    every, test = tally(catalogue.templates()), tally(splits()["test"])
    assert len(catalogue.templates()) >= 600 and every["cross"] >= 160 and every["three"] >= 50
    assert min(every[kind] for kind in ("ask_user", "infeasible", "injection", "high_risk")) >= 12
    assert len(splits()["test"]) == 256 and test["cross"] >= 96 and test[3] >= 75 and test[4] >= 64
    assert test.keys() == every.keys()


def test_train_has_no_wording_of_the_test_split_and_opens_no_unseen_app():
    train, test = (
        {w for id in splits()[name] for w in catalogue.templates()[id].wordings()} for name in ("train", "test")
    )
    unseen = tally(splits()["test"]).keys() - tally(splits()["train"]).keys()
    assert (train & test, unseen) == (set(), {"hotels", "rides", "appstore"})
    assert splits()["unseen_apps"] == {id for id, t in catalogue.templates().items() if unseen & {*t.app_ids()}}


def test_the_catalogue_page_is_up_to_date():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts/write_catalogue.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run scripts/write_catalogue.py"


@pytest.mark.parametrize("task_id", catalogue.templates())
def test_setup_holds_on_many_seeds_and_never_starts_solved(task_id):
    for sample in range(12):
        instance = Instance.sample(catalogue.templates()[task_id], sample, run_seed=1, locale=("zh", "en")[sample % 2])
        verdict = instance.check_goals()
        assert (verdict.goal_met, verdict.progress, verdict.clean) == (False, 0, True), instance.instruction
