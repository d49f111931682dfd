"""verl's dataset: a Parquet file with a row for each start. It needs no verl to write."""

from collections.abc import Iterable
from pathlib import Path

import msgspec
from datasets import Dataset

from pytest_mobilegym.rl.starts import Start

LOOP = "mobilegym"


def write(starts: Iterable[Start], file: Path) -> int:
    """The loop builds each prompt itself, so a row's own is only a label. verl reports by `data_source`."""
    rows = [
        {
            "data_source": f"mobilegym/{start.task_id.partition('.')[0]}",
            "agent_name": LOOP,
            "prompt": [{"role": "user", "content": start.name}],
            "reward_model": {"style": "rule", "ground_truth": ""},
            "extra_info": {"index": index, "start": msgspec.json.encode(start).decode()},
        }
        for index, start in enumerate(starts)
    ]
    Dataset.from_list(rows).to_parquet(file)
    return len(rows)
