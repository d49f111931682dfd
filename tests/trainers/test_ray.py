import os
import threading
from itertools import count

import psutil
import pytest
from scripted import START, sampler

from pytest_mobilegym.rl import cluster


@pytest.fixture
def two_nodes(monkeypatch):
    for name, value in cluster.PRIVATE.items():
        monkeypatch.setenv(name, value)
    import ray
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "num_gpus": 0, "object_store_memory": 100 * 2**20, "node_ip_address": "127.0.0.1"}
    nodes = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    nodes.add_node(**node)
    ray.init(nodes.address, _node_ip_address="127.0.0.1")
    yield
    ray.shutdown()
    nodes.shutdown()


def playing():
    """The workers of our own cluster that are in mid-group."""
    ours = psutil.Process().children(recursive=True)
    return [p for p in psutil.process_iter(["cmdline"]) if p in ours and "ray::_play" in p.info["cmdline"][:1]]


def test_a_worker_that_is_killed_loses_no_group(two_nodes, start_server):
    seconds, nodes, killed, both = count(), set(), [], threading.Barrier(2, timeout=120)

    def meddle(step, body):
        if step == 1 and (number := next(seconds)) < 2:
            both.wait()
            if number == 0:
                nodes.update(worker.ppid() for worker in playing())
                killed.append(playing()[0])
                killed[0].kill()
            both.wait()

    groups = list(cluster.groups(sampler(start_server, meddle, k=1), [START] * 4))
    assert (len(nodes), len(killed), next(seconds)) == (2, 1, 5)
    assert [rollout.reward for group in groups for rollout in group.rollouts] == [1] * 4
    ours = {process.pid for process in psutil.Process().children(recursive=True)} | {os.getpid()}
    listening = {c.laddr.ip for c in psutil.net_connections() if c.pid in ours and c.status == "LISTEN"}
    assert {address.removeprefix("::ffff:") for address in listening} <= {"127.0.0.1", "::1"}
