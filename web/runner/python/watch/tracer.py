"""Counts a program's steps, and writes a snapshot after each that is asked for."""

from __future__ import annotations

import ast
import builtins
import contextlib
import io
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from json import dumps
from types import CodeType, FrameType
from typing import Any

from .calls import Calls, frames_from, variables_of
from .clock import Clock
from .heap import Heap
from .kinds import forget_types
from .outline import Outline
from .probes import add_probes
from .steps import FULL, Steps

MARK = "\x1eworkings\x1e"
NEVER = 2**62
LONGEST_GAP = 500_000  # steps between two snapshots of the first pass, unless they are costly
ROOM = 100  # frames
LARGEST_HEAP = 40_000_000  # items


def lend_idle_probes() -> None:
    """Lets probed code run once its tracer has gone, as a __del__ may."""
    log: list[int] = []
    vars(builtins).update({"<log>": log, "<len>": len, "<full>": lambda site: log.clear()})
    for name in ("step", "finish", "keep", "ask"):
        setattr(builtins, f"<{name}>", lambda *given: None)
    for name in ("return", "wait"):
        setattr(builtins, f"<{name}>", lambda value: value)


def next_gap(step: int, work: int) -> int:
    """Spaces the first pass's snapshots so that they cost less than the steps between them."""
    return max(1, min(step // 16, LONGEST_GAP), min(2 * work, step // 2))


def send(message: dict[str, Any], line: Any, output: Any) -> None:
    """Writes among the program's own output, which shows what had been printed by then."""
    with contextlib.suppress(OSError, ValueError):  # it may have been closed
        output.flush()
        if type(sys.stdout) is io.TextIOWrapper:
            sys.stdout.flush()
    line.write(f"{MARK}{dumps(message, separators=(',', ':'))}\n".encode())
    line.flush()


class Tracer:
    def __init__(self, watch: dict[str, Any], sources: dict[str, str], stop: Callable[[], None]) -> None:
        """The sources are by path, and the first is the program. Stop does not return."""
        self.wanted: Iterator[int] | None = iter(watch["steps"]) if watch.get("steps") else None
        self.limit: int = watch["limit"]
        self.stop = stop
        self.has_stopped = False
        self.outline = Outline()
        self.code: dict[str, CodeType] = {}
        for path, source in sources.items():
            # A file that does not compile is left to Python, which has the words for that.
            with contextlib.suppress(SyntaxError, ValueError):
                tree = add_probes(ast.parse(source.removeprefix("\ufeff"), path), self.outline)
                self.code[path] = compile(tree, path, "exec", dont_inherit=True)
        # A program that can tell when an object dies must not have one kept alive.
        self.holds_on = not any("__del__" in source or "weakref" in source for source in sources.values())
        folder = os.path.dirname(next(iter(sources)))
        modules = {os.path.relpath(path, folder).removesuffix(".py").replace(os.sep, ".").removesuffix(".__init__") for path in sources}
        self.heap = Heap(frozenset({"__main__", *modules}))
        self.calls = Calls(self.outline, self.heap, set(sources), self.holds_on)
        self.steps = Steps(len(self.outline.sites))
        self.due = next(self.wanted) if self.wanted else 0
        self.steps.call_after(self.due)
        self.top: dict[str, Any] = {}
        self.returned: object = None
        self.clock = Clock(watch["clock"], self.steps.count, sources)

    def make_probes(self) -> dict[str, Any]:
        calls, log, count = self.calls, self.steps.log, self.steps.count

        def full(site: int, depth: int = 1) -> None:
            # Looking needs room on the stack, however much of it the program has used.
            limit = sys.getrecursionlimit()
            sys.setrecursionlimit(min(limit + ROOM, 2**31 - 1))
            self.steps.tally()
            if self.steps.counted >= self.due:
                self.due = self.reach(self.steps.counted, site, sys._getframe(depth))
            self.steps.call_after(self.due)
            sys.setrecursionlimit(limit)

        def step(site: int) -> None:
            if len(log) >= FULL:
                full(site, 2)
            log.append(site)

        def give(value: object) -> object:
            if len(log) >= FULL and self.holds_on and count() >= self.due:
                self.returned = (value,)
            return value

        def wait(value: object) -> object:
            calls.wait(sys._getframe(1))
            return value

        return {
            "<log>": log,
            "<len>": len,
            "<full>": full,
            "<step>": step,
            "<return>": give,
            "<wait>": wait,
            "<finish>": lambda: calls.waiting.pop(sys._getframe(1), None),
            "<keep>": lambda function: calls.keep(count(), function, variables_of(sys._getframe(1))),
            "<ask>": lambda function, *arguments: calls.ask(count, function, arguments),
        }

    def go_quiet(self) -> None:
        self.due = NEVER

    def reach(self, step: int, site: int, frame: FrameType) -> int:
        """Takes a snapshot, and returns the step of the next."""
        if self.has_stopped:
            self.stop()
        snapshot: dict[str, Any] = {**self.snapshot(frames_from(frame)), "next": site}
        if self.wanted:
            due = next(self.wanted, None)
        elif step >= self.limit or self.heap.size > LARGEST_HEAP:
            snapshot["limit"] = "steps" if step >= self.limit else "memory"
            due = None
        else:
            due = min(step + next_gap(step, snapshot["work"]), self.limit)
        self.send({"snapshot": snapshot})
        if due is None:
            self.has_stopped = True
            self.stop()
        return due or 0

    def snapshot(self, frames: list[FrameType]) -> dict[str, Any]:
        self.heap.work = 0
        self.steps.tally()
        snapshot: dict[str, Any] = {"step": self.steps.counted, "site": self.steps.last, "hits": self.heap.refer(self.steps.hits)}
        snapshot.update(self.calls.describe(frames, self.top))
        if self.returned:
            snapshot["returned"] = self.heap.write(self.returned)
        self.returned = None
        snapshot.update(self.heap.describe())
        if not self.holds_on:
            self.heap.let_go()
        return snapshot

    def send(self, message: dict[str, Any]) -> None:
        send(message, self.line, self.output)

    @contextlib.contextmanager
    def watching(self, top: dict[str, Any], line: Any) -> Iterator[None]:
        """Surrounds the run of a program whose globals are given. Messages go to a binary file."""
        self.top = top
        self.line = line
        self.output = sys.stdout
        self.send({"outline": self.outline.message()})
        vars(builtins).update(self.make_probes())
        self.clock.install()
        try:
            yield
        finally:
            self.go_quiet()
            self.clock.remove()
            forget_types()

    def finish(self, error: BaseException | None) -> None:
        """Tells of the last step. The calls that an error has come out of are shown as still open."""
        if not self.has_stopped:
            frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)] if error else []
            self.send({"snapshot": self.snapshot(frames)})

    def let_go(self) -> None:
        """Drops all that it holds of the program's."""
        self.heap.let_go()
        self.calls.past.clear()
        self.calls.waiting.clear()
