"""Plays each reference solution on many seeds in both languages, which is far quicker than gating them all.

python scripts/solve_seeds.py [SUITE ...] [--seeds 10] [--first 0] [--varied]
"""

import argparse
import sys

from mobilegym import Phone
from mobilegym.text import LOCALES
from pytest_mobilegym import catalogue
from pytest_mobilegym.instance import Instance, instance_seed
from pytest_mobilegym.task import Task


def fault(template: type[Task], phone: Phone) -> str | None:
    try:
        instance = Instance(template, phone)
        verdict = instance.check_goals(instance.reference.finger.phone)
    except Exception as error:
        return repr(error)
    if instance.check_goals().goal_met:
        return "it starts solved"
    if len(instance.golden) > instance.budget:
        return f"it takes {len(instance.golden)} steps of {instance.budget}"
    return None if verdict else verdict.explain()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*")
    parser.add_argument("--seeds", type=int, default=10, help="for each language, which has seeds of its own")
    parser.add_argument("--first", type=int, default=0, help="how many to skip")
    parser.add_argument("--varied", action="store_true", help="with every variation and interruption")
    options = parser.parse_args()
    conditions = "all" if options.varied else ()
    played = failed = 0
    for template in catalogue.templates().values():
        if not options.suites or {template.suite, template.id} & set(options.suites):
            for turn in range(options.first, options.first + options.seeds):
                for sample, locale in enumerate(LOCALES, turn * len(LOCALES)):
                    phone = Phone(instance_seed(0, template.id, sample), locale, vary=conditions, interrupt=conditions)
                    played += 1
                    if found := fault(template, phone):
                        failed += 1
                        print(f"{template.id} {locale} sample {sample}: {found[:600]}", flush=True)
    print(f"{played - failed} of {played} solved")
    return 1 if failed or not played else 0


if __name__ == "__main__":
    sys.exit(main())
