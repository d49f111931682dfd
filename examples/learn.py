"""Shows on a CPU that the reward can be learned: PPO from sb3-contrib, on elements, through the Gymnasium interface.

pip install sb3-contrib && python examples/learn.py
"""

import argparse
import re
from collections import deque
from collections.abc import Iterator
from functools import partial
from typing import Any
from zlib import crc32

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from pytest_mobilegym import catalogue
from pytest_mobilegym.rl.starts import training_seed

TASKS = ("sms.MarkUnread", "weather.RemoveCity", "wechat.SendMessage", "mail.SetMailSignature")
TRAINING_SEEDS, UNSEEN_SEEDS = 24, 25
ROUND, SLOTS = 2048, 512
BACK, COMPLETE, TYPE, *OPEN = range(3 + len(TASKS))


class Curriculum:
    """Chance almost never takes five right steps, so episodes start near the goal, and further back as they succeed."""

    def __init__(self) -> None:
        self.steps_left = 1
        self._latest: deque[bool] = deque(maxlen=20)

    def note(self, success: bool) -> None:
        self._latest.append(success)
        if sum(self._latest) >= 14:
            self._latest.clear()
            self.steps_left += 1


class Choices(gymnasium.Wrapper[Any, Any, Any, Any]):
    """Makes the screen a fixed set of choices, for a learner that cannot read.

    A choice is a tap or a hold on a kind of control, told apart by whether the instruction mentions its text; typing
    what the instruction quotes; opening one of the tasks' apps; back; or complete. Nothing says which is right.
    """

    def __init__(self, task: str, curriculum: Curriculum) -> None:
        self.task, self.curriculum = task, curriculum
        super().__init__(
            gymnasium.make(
                "pytest_mobilegym.rl:MobileGym-v0",
                task=task,
                locale="en",
                observation="elements",
                discount=0.9,
                max_steps=8,
            )
        )
        self.action_space = gymnasium.spaces.Discrete(SLOTS)
        self.observation_space = gymnasium.spaces.MultiBinary(SLOTS + 2)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, dict[str, Any]]:
        if options is None:
            sample = int(self.np_random.integers(TRAINING_SEEDS))
            options = {"seed": training_seed(0, self.task, sample), "from_step": -self.curriculum.steps_left}
        seen, info = self.env.reset(seed=seed, options=options)
        return self._look(seen), info

    def step(self, action: Any) -> tuple[Any, Any, bool, bool, dict[str, Any]]:
        seen, reward, terminated, truncated, info = self.env.step(self.choices[int(action)])
        if "is_success" in info:
            self.curriculum.note(info["is_success"])
        return self._look(seen), reward, terminated, truncated, info

    def action_masks(self) -> Any:
        return np.isin(np.arange(SLOTS), list(self.choices))

    def _look(self, seen: dict[str, Any]) -> Any:
        instruction, elements = seen["instruction"], seen["elements"]
        quoted = "".join(re.findall(r'"(.+)"', instruction)[:1])
        words = set(re.findall(r"[\w-]+", instruction))
        mentioned = [
            e["key"] for e in elements if e["text"] and words.issuperset(re.findall(r"[\w-]+", e["text"]) or "?")
        ]
        self.choices: dict[int, dict[str, Any]] = {BACK: {"type": "back"}, COMPLETE: {"type": "complete"}}
        if seen["app"] == "launcher":
            self.choices |= {
                slot: {"type": "open_app", "app": catalogue.templates()[task].suite}
                for slot, task in zip(OPEN, TASKS, strict=True)
            }
        if quoted and any(element["focused"] for element in elements):
            self.choices[TYPE] = {"type": "type", "text": quoted, "clear": True}
        for element in elements:
            key, (left, top, right, bottom) = element["key"], element["bounds"].tolist()
            if element["clickable"] and element["role"] != "key":
                named = any(other == key or other.startswith(f"{key}/") for other in mentioned)
                for gesture in ("tap", "long_press") if ":" in key else ("tap",):
                    name = f"{seen['app']} {gesture} {re.sub(r'(?<!tab):[^/]*', '', key)} {named}"
                    slot = OPEN[-1] + 1 + crc32(name.encode()) % (SLOTS - OPEN[-1] - 1)
                    self.choices.setdefault(slot, {"type": gesture, "point": [(left + right) / 2, (top + bottom) / 2]})
        in_field = {element["role"] == "textbox" for element in elements if quoted and element["text"] == quoted}
        return np.array([*self.action_masks(), True in in_field, False in in_field], np.int8)


def success_rate(model: MaskablePPO, task: str, *, greedy: bool) -> float:
    """From the task's true start, on seeds that training never draws."""
    env, successes = Choices(task, Curriculum()), 0
    for sample in range(UNSEEN_SEEDS):
        seen, info = env.reset(options={"seed": training_seed(1, task, sample)})
        while "is_success" not in info:
            seen, *_, info = env.step(model.predict(seen, action_masks=env.action_masks(), deterministic=greedy)[0])
        successes += info["is_success"]
    return successes / UNSEEN_SEEDS


def curve(task: str, rounds: int) -> Iterator[float]:
    envs = DummyVecEnv([partial(Choices, task, Curriculum())] * 4)
    # Most rewards are 0, and normalising their advantages would turn noise into a habit.
    settings: dict[str, Any] = {"n_steps": 64, "learning_rate": 2e-3, "gamma": 0.9, "normalize_advantage": False}
    model = MaskablePPO("MlpPolicy", envs, seed=0, device="cpu", ent_coef=0.01, **settings)
    yield success_rate(model, task, greedy=False)  # Untrained, its samples are uniformly random.
    for _ in range(rounds):
        model.learn(ROUND, reset_num_timesteps=False)
        yield success_rate(model, task, greedy=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help=f"of {ROUND:,} steps each")
    rounds = parser.parse_args().rounds
    torch.set_num_threads(1)
    print("steps", *range(0, ROUND * rounds + 1, ROUND), sep="\t")
    for task in TASKS:
        print(task, *(f"{rate:.0%}" for rate in curve(task, rounds)), sep="\t", flush=True)


if __name__ == "__main__":
    main()
