"""A clock that goes by steps, so that a run repeats."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any

STEP = 100  # nanoseconds


class Clock:
    def __init__(self, start: float, steps: Callable[[], int]) -> None:
        self.steps = steps
        self.slept = 0
        self.stand_ins: dict[str, Any] = {"sleep": self.sleep}
        for name, origin in (("time", int(start * 1e6)), ("perf_counter", 0), ("process_time", 0)):
            self.stand_ins[name] = partial(self.seconds, origin)
            self.stand_ins[name + "_ns"] = partial(self.nanoseconds, origin)
        self.real = {name: getattr(time, name) for name in self.stand_ins}

    def nanoseconds(self, origin: int) -> int:
        return origin + self.slept + STEP * self.steps()

    def seconds(self, origin: int) -> float:
        return self.nanoseconds(origin) / 1e9

    def sleep(self, seconds: float) -> None:
        self.slept += int(seconds * 1e9)

    def install(self) -> None:
        vars(time).update(self.stand_ins)

    def remove(self) -> None:
        vars(time).update(self.real)
