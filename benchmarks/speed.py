"""Runs the benchmarks, each in a process of its own: `python benchmarks/speed.py [NAME ...]`."""

import multiprocessing
import sys
from collections.abc import Callable

import adb
import commands
import growth
import latency
import maps
import memory
import report
import server
import throughput
import training

from mobilegym import registry, render
from mobilegym.render.chromium import cores

BENCHMARKS: dict[str, Callable[[], None]] = {
    "latency": latency.main,
    "throughput": throughput.main,
    "memory": memory.main,
    "growth": growth.main,
    "maps": maps.main,
    "server": server.main,
    "training": training.main,
    "adb": adb.main,
    "report": report.main,
    "start-up": commands.start_up,
    "episodes": commands.episodes,
    "workers": commands.workers,
    "soak": memory.soak,
}

if __name__ == "__main__":
    if not BENCHMARKS.keys() >= set(sys.argv[1:]):
        sys.exit(f"choose from {', '.join(BENCHMARKS)}")
    print(f"{render.current().describe()}, {cores()} cores, {len(registry.launchable())} apps; medians unless said")
    render.close()
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"\n{name}", flush=True)
        process = multiprocessing.get_context("spawn").Process(target=BENCHMARKS[name])
        process.start()
        process.join()
        if process.exitcode:
            sys.exit(process.exitcode)
