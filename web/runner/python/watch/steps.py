"""Counts steps with no call to Python, which would cost more than most steps do.

Each step adds its site to a log, and calls the tracer first if that is full. So to be called sooner, the tracer pads it.
"""

from __future__ import annotations

from collections import Counter

FULL = 1 << 14


class Steps:
    def __init__(self, sites: int) -> None:
        self.log: list[int] = []
        self.hits = [0] * sites
        self.last = 0  # the site of the latest step
        self.counted = 0  # those that are in hits, and no longer in the log
        self.padding = 0

    def count(self) -> int:
        return self.counted + len(self.log) - self.padding

    def tally(self) -> None:
        """Brings hits and last up to date."""
        fresh = self.log[self.padding:]
        self.padding += len(fresh)
        self.counted += len(fresh)
        self.last = fresh[-1] if fresh else self.last
        for site, count in Counter(fresh).items():
            self.hits[site] += count

    def call_after(self, step: int) -> None:
        """It may be sooner, if that is far off. It follows a tally."""
        self.padding = max(FULL - (step - self.counted), 0)
        if self.padding < len(self.log):
            del self.log[self.padding:]
        else:
            self.log += [0] * (self.padding - len(self.log))
