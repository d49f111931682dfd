"""Draws the bundled splits anew. That makes another benchmark, so after a release add templates to `train` and leave these."""

from collections import Counter
from pathlib import Path
from random import Random

from mobilegym.kit import grouped
from pytest_mobilegym import catalogue
from pytest_mobilegym.instance import Instance
from pytest_mobilegym.judge.outcome import Outcome
from pytest_mobilegym.task import Task

FOLDER = Path(__file__).parents[1] / "tasks/mobilegym_tasks/splits"
SIZE = 256
UNSEEN_APPS = {"hotels", "rides", "appstore"}
LEAST = {"cross-app": 96, "3 apps": 30, "L1": 4, "L3": 75, "L4": 64, "query": 20, "hybrid": 8}
LEAST |= dict.fromkeys(("ask_user", "infeasible", "injection", "high_risk"), 6)

Templates = list[type[Task]]


def traits(templates: Templates) -> Counter[str]:
    found: Counter[str] = Counter()
    for t in templates:
        apps = t.app_ids()
        found.update(["all", f"L{t.level}", t.kind(), f"suite {t.suite}", *["cross-app", "3 apps"][: len(apps) - 1]])
    return found


def draw_test(templates: Templates) -> Templates:
    """Whole groups, moved in and out at random while that brings the split nearer its quotas and each suite's share."""
    groups = list(grouped(templates, lambda template: template.group_name()).values())
    counts, total, rng = [traits(group) for group in groups], traits(templates), Random(0)
    free = [at for at, group in enumerate(groups) if not any(UNSEEN_APPS & {*t.app_ids()} for t in group)]
    chosen, suites = set(range(len(groups))) - set(free), [name for name in total if name.startswith("suite")]

    def cost(has: Counter[str]) -> float:
        short = abs(has["all"] - SIZE) + 3 * sum(max(least - has[name], 0) for name, least in LEAST.items())
        uneven = sum((has[suite] - total[suite] * SIZE / total["all"]) ** 2 / total[suite] for suite in suites)
        return short + 5 * sum(not has[suite] for suite in suites) + uneven / 2

    has = sum((counts[at] for at in chosen), Counter[str]())
    for _ in range(40_000):
        moved, trial = rng.sample(free, rng.randint(1, 3)), has.copy()
        for at in moved:
            (trial.subtract if at in chosen else trial.update)(counts[at])
        if cost(trial) <= cost(has):
            has, chosen = trial, chosen ^ set(moved)
    return [template for at in sorted(chosen) for template in groups[at]]


def moves_money(template: type[Task]) -> bool:
    if not {"alipay", "wechat"} & {*template.app_ids()}:
        return False
    instance = Instance.sample(template)
    changes = Outcome(instance.start.state, instance.reference.finger.phone.state).changes
    return any(change.kind == "added" and change.path[-2] == "bills" for change in changes)


def main() -> None:
    templates = list(catalogue.templates().values())
    test = draw_test(templates)
    quick = sorted((t for t in templates if t not in test and t.level < 3), key=lambda t: Random(t.id).random())
    one_of_each = {t.kind(): t for t in quick} | {t.suite: t for t in quick[:8]}
    for name, (about, members) in {
        "test": ("The benchmark. Every other template is in train.", test),
        "smoke": ("A few short tasks of train, of every kind.", one_of_each.values()),
        "payment": ("Tasks whose solution moves money.", filter(moves_money, templates)),
        "high_risk": ("Tasks with a look-alike waiting.", (t for t in templates if t.kind() == "high_risk")),
        "unseen_apps": (
            "Test tasks on apps that train never opens.",
            (t for t in test if UNSEEN_APPS & {*t.app_ids()}),
        ),
    }.items():
        ids = sorted({template.id for template in members})
        (FOLDER / f"{name}.yaml").write_text("".join([f"# {about}\n", *(f"- {id}\n" for id in ids)]), encoding="utf-8")
    print(dict(sorted(traits(test).items())))


if __name__ == "__main__":
    main()
