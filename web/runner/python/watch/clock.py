"""A clock that goes by steps, and random numbers from fixed seeds, so that a run repeats."""

from __future__ import annotations

import random
import re
import sys
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

STEP = 100  # nanoseconds
# A program that imports one of these can see real time go by, so all its clocks are left real.
SEES_REAL_TIME = re.compile(r"^\s*(from|import)\b[^#\n]*\b(asyncio|datetime|threading)\b", re.MULTILINE)


class Clock:
    def __init__(self, start: float, steps: Callable[[], int], sources: dict[str, str]) -> None:
        self.steps = steps
        self.sources = sources
        self.slept = 0
        self.stand_ins: dict[str, Any] = {"sleep": self.sleep}
        for name, origin in (("time", int(start * 1e6)), ("perf_counter", 0), ("process_time", 0), ("monotonic", 0)):
            self.stand_ins[name] = partial(self.read, name, origin)
            self.stand_ins[name + "_ns"] = partial(self.read, name + "_ns", origin)
        self.real = {name: getattr(time, name) for name in self.stand_ins}
        self.real_seed = random.Random.seed

    def read(self, name: str, origin: int) -> Any:
        # The standard library times its own waits by this one.
        if name == "monotonic" and sys._getframe(1).f_code.co_filename not in self.sources:
            return self.real[name]()
        nanoseconds = origin + self.slept + STEP * self.steps()
        return nanoseconds if name.endswith("_ns") else nanoseconds / 1e9

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            self.real["sleep"](seconds)  # which raises the error
        self.slept += int(seconds * 1e9)

    def install(self) -> None:
        seeds = count()

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            self.real_seed(generator, next(seeds) if a is None else a, version)

        if not any(map(SEES_REAL_TIME.search, self.sources.values())):
            vars(time).update(self.stand_ins)
        use_seed(seed)
        random.seed()

    def remove(self) -> None:
        vars(time).update(self.real)
        use_seed(self.real_seed)


def use_seed(seed: Any) -> None:
    setattr(random.Random, "seed", seed)
    setattr(random, "seed", getattr(random, "_inst").seed)
