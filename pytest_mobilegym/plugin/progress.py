"""The lines that tell how far a run has come."""

import time
from collections import Counter
from collections.abc import Iterable
from datetime import timedelta

from pytest_mobilegym.runs.records import Key, Status
from pytest_mobilegym.runs.tables import percent

_LINES = 20
_SHORTEST_SILENCE = 10
_LONGEST_SILENCE = 60


class Progress:
    def __init__(self, finished: Iterable[Status], to_play: int) -> None:
        self._statuses = Counter(finished)
        self._to_play, self._played, self._told = to_play, 0, 0
        self._started = self._told_at = time.monotonic()
        self._errored: set[Key] = set()

    def add(self, key: Key, status: Status) -> None:
        if key in self._errored:  # A plugin has rerun it.
            self._statuses["error"] -= 1
        else:
            self._played += 1
        self._statuses[status] += 1
        if status == "error":
            self._errored.add(key)

    def line(self) -> str | None:
        """A line for each twentieth of the run that takes a while, and for an episode that ends a minute's silence."""
        now, left, news = time.monotonic(), self._to_play - self._played, self._played - self._told
        silence = now - self._told_at
        due = news >= self._to_play / _LINES and (silence >= _SHORTEST_SILENCE or not self._told)
        if not (news and left > 0 and (due or silence >= _LONGEST_SILENCE)):
            return None
        self._told, self._told_at = self._played, now
        done, passed, errors = self._statuses.total(), self._statuses["passed"], self._statuses["error"]
        rate = percent(passed / (done - errors) if done > errors else None)
        remaining = timedelta(seconds=round((now - self._started) / self._played * left))
        return f"mobilegym: {done} of {done + left} episodes, {rate} success so far, errors {errors}, about {remaining} left"
