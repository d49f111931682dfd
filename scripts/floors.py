"""What the test split gives to agents with no skill, and to one that has memorised another seed's taps."""

from collections.abc import Sequence

from mobilegym import Action, Phone
from pytest_mobilegym import catalogue
from pytest_mobilegym.agent import Agent, Scripted, agent_class
from pytest_mobilegym.episode import play
from pytest_mobilegym.instance import Instance, instance_seed
from pytest_mobilegym.splits import splits


class Memorised(Scripted):
    """Plays the actions that solved another instance of the template, typing included."""

    def __init__(self, actions: Sequence[Action]) -> None:
        self._actions = actions

    def learn(self, _: Sequence[Action]) -> None:
        super().learn(self._actions)


def main() -> None:
    passed: dict[str, list[str]] = {}
    for task_id in sorted(splits()["test"]):
        template = catalogue.templates()[task_id]
        plain, other, varied, varied_other = (
            Instance(template, Phone(instance_seed(0, task_id, sample), vary=vary))
            for vary in ((), "all")
            for sample in (0, 1)
        )
        players: dict[str, tuple[Instance, Agent]] = {
            name: (plain, agent_class(name)()) for name in ("idle", "quitter", "random")
        }
        players |= {
            "memorised": (plain, Memorised(other.golden)),
            "memorised, varied": (varied, Memorised(varied_other.golden)),
        }
        for name, (instance, agent) in players.items():
            instance.phone = instance.start.fork()
            episode = play(instance, agent, pixels=False)
            if episode.error:
                raise RuntimeError(f"{task_id}, {name}: {episode.error}")
            passed.setdefault(name, []).extend([task_id] * episode.success)
    for name, ids in passed.items():
        print(f"{name}: {len(ids)} of {len(splits()['test'])}", *ids)


if __name__ == "__main__":
    main()
