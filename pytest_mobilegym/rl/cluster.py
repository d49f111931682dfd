"""The same groups of rollouts, spread over a Ray cluster."""

import os
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from mobilegym import InputError
from pytest_mobilegym.rl.records import Branch, Group
from pytest_mobilegym.rl.rollouts import Sampler
from pytest_mobilegym.rl.starts import Start

PRIVATE = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
"""Without the second, Ray swaps the loopback address for the machine's own. It reads both when it is imported."""
_ATTEMPTS = 10


def groups(sampler: Sampler, points: Iterable[Start | Branch], in_flight: int = 64, cpus: float = 1) -> Iterator[Group]:
    """A group from each point, as soon as it is whole. If its worker dies, another plays it again.

    It uses the cluster of an earlier `ray.init`, or of `RAY_ADDRESS`. With neither, it starts one on loopback.
    """
    if "ray" not in sys.modules and "RAY_ADDRESS" not in os.environ:
        os.environ.update(PRIVATE)
    import ray

    if not ray.is_initialized():
        if "RAY_ADDRESS" not in os.environ and ray.util.get_node_ip_address() != "127.0.0.1":
            raise InputError("Ray is imported but not started: call ray.init first, or let this function import it")
        ray.init(os.environ.get("RAY_ADDRESS", "local"), include_dashboard=False)
    play: Any = ray.remote(num_cpus=cpus, max_retries=_ATTEMPTS, scheduling_strategy="SPREAD")(_play)
    waiting, running = iter(points), list[Any]()
    while running := running + [play.remote(sampler, point) for point in islice(waiting, in_flight - len(running))]:
        done, running = ray.wait(running)
        yield ray.get(done[0])


def _play(sampler: Sampler, point: Start | Branch) -> Group:
    return sampler.group(point)
