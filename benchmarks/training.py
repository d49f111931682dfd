"""Rollouts, the vector environment and supervised export, on fresh instances."""

import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import gymnasium
from latency import BASELINE, baseline_frames, baseline_page
from workload import Timings, rng, show, stray, templates

from mobilegym import render
from pytest_mobilegym.agent import AgentOptions
from pytest_mobilegym.rl import supervised
from pytest_mobilegym.rl.rollouts import Sampler
from pytest_mobilegym.rl.starts import Start, starts

sys.path.append(str(Path(__file__).parents[1] / "examples"))
from stand_in.server import MODEL, Response, completion, endpoint

STEPS = 8
_AREA = 720 * 1600


def _fresh(count: int) -> list[Start]:
    return list(starts([template.id for template in templates(count)], 1, run_seed=rng.randrange(10**9)))


def _anywhere(_: dict[str, Any]) -> Response:
    return 200, completion(
        f'<ANSWER>{{"action": "CLICK", "point": [{rng.randrange(1000)}, {rng.randrange(1000)}]}}</ANSWER>'
    )


def _rollouts(groups: int) -> int:
    with endpoint(_anywhere) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        options = AgentOptions(MODEL, f"http://127.0.0.1:{server.server_port}/v1", max_pixels=_AREA)
        sampler = Sampler.connect("generic_v2", options, max_steps=STEPS)
        steps = sum(record.mask for group in sampler.groups(_fresh(groups), 16) for record in group.records)
        server.shutdown()
    return steps


def _vector(phones: int, observation: str) -> int:
    envs: Any = gymnasium.make_vec("pytest_mobilegym.rl:MobileGym-v0", phones, observation=observation)
    envs.reset(seed=[seed for _ in range(phones // 8) for seed in [rng.randrange(10**9)] * 8])
    for _ in range(STEPS):
        envs.step([stray(env.attempt.observation) for env in envs.envs])
    envs.close()
    return phones * STEPS


def _export(episodes: int) -> int:
    sampler = Sampler(agent="generic_v2", options=AgentOptions(max_pixels=_AREA), loop_stop=None)
    with TemporaryDirectory() as folder:
        return supervised.export(sampler, map(supervised.Demonstration, _fresh(episodes)), Path(folder))["steps"]


def main() -> None:
    work: dict[str, Callable[[], int]] = {
        "group rollouts, 2 groups of 8, 720x1600": lambda: _rollouts(2),
        "group rollouts, 16 groups of 8, 720x1600": lambda: _rollouts(16),
        "vector environment, 256 phones, elements": lambda: _vector(256, "elements"),
        "vector environment, 64 phones, 540x1200": lambda: _vector(64, "pixels"),
        "supervised export, 4 episodes, 720x1600": lambda: _export(4),
        "supervised export, 40 episodes, 720x1600": lambda: _export(40),
    }
    _rollouts(1)
    timed = Timings()
    with baseline_page() as page:
        baseline_frames(page, timed, 40)
    for name, run in work.items():
        render.current().forget()
        started = time.perf_counter()
        rate = run() / (time.perf_counter() - started)
        show(name, rate, "a second", f"{rate * timed.ms(BASELINE) / 1000:.2f} x baseline; steps, with their resets")
