"""What is known of a program's calls: those that are open, waiting or over, and what recursions were asked."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Iterator
from types import FrameType
from typing import Any

from .heap import Heap
from .kinds import UNSHOWN, cache_or_self, fields
from .outline import Outline

MOST_OPEN = 1000
OUTERMOST = 20  # of those
MOST_WAITING = 20
MOST_ASKED = 100_000
MOST_IN_TREE = 1000
MOST_KEPT_CALLS = 200  # a function that is called more often is only a helper
SCALARS = (int, complex, bool)

Variables = Iterable[tuple[Any, Any]]


def frames_from(frame: FrameType | None) -> list[FrameType]:
    """Lists a frame and its callers, outermost first."""
    frames = []
    while frame:
        frames.append(frame)
        frame = frame.f_back
    return frames[::-1]


def variables_of(frame: FrameType) -> Iterator[tuple[str, Any]]:
    """Does nothing until it is asked for the first."""
    yield from frame.f_locals.items()


class Calls:
    def __init__(self, outline: Outline, heap: Heap, paths: set[str], holds_on: bool) -> None:
        self.outline = outline
        self.heap = heap
        self.paths = paths
        self.holds_on = holds_on  # to values, which the program cannot tell
        self.waiting: dict[FrameType, None] = {}
        self.past: dict[int, tuple[int, Variables]] = {}  # by function: the step at which it ended, and its containers
        self.ended = [0] * len(outline.functions)
        self.asked: list[dict[tuple[Any, ...], int]] = [{} for _ in outline.functions]
        self.tree: list[tuple[Any, ...]] = []

    def ask(self, steps: Callable[[], int], function: int, arguments: tuple[Any, ...]) -> None:
        key = tuple([each if type(each) is int else self.in_key(each) for each in arguments])
        counts = self.asked[function]
        if key in counts:
            counts[key] += 1
        elif len(counts) < MOST_ASKED:
            counts[key] = 1
        if len(self.tree) < MOST_IN_TREE:
            step = steps()
            functions = [self.function_of(frame) for frame in frames_from(sys._getframe())]
            self.tree.append((step, len(functions) - functions.count(None), function, key))
            if functions.count(function) == 1:  # a cache that is handed down outlives the recursion
                self.keep(step, function, zip(self.outline.functions[function]["parameters"], arguments))

    def in_key(self, value: Any) -> Any:
        """Keeps an argument if it is small and plain, or else its numbers if it has a few."""
        kind = type(value)
        if kind in SCALARS or kind is str and len(value) <= 40:
            return value
        if issubclass(kind, tuple) and tuple.__len__(value) <= 4:
            parts = list(tuple.__iter__(value))
        elif kind.__module__ in self.heap.own_modules:
            parts = list(fields(value))[1::2]
        else:
            return None
        return tuple([each if type(each) in SCALARS else None for each in parts]) if len(parts) <= 4 else None

    def wait(self, frame: FrameType) -> None:
        if self.holds_on:
            self.waiting[frame] = None
        if len(self.waiting) > MOST_WAITING:
            del self.waiting[next(iter(self.waiting))]

    def keep(self, step: int, function: int, variables: Variables) -> None:
        """Holds on to what a function has built, so that its picture outlasts it."""
        self.ended[function] += 1
        self.past.pop(function, None)
        if self.holds_on and self.ended[function] <= MOST_KEPT_CALLS:
            self.past[function] = step, [each for each in variables if self.heap.container_of(cache_or_self(each[1]))]

    def function_of(self, frame: FrameType) -> int | None:
        code = frame.f_code
        if code.co_filename not in self.paths:
            return None
        return self.outline.by_code.get((code.co_name, code.co_firstlineno))

    def describe(self, frames: list[FrameType], top: dict[str, Any]) -> dict[str, Any]:
        """Returns the part of a snapshot that is about calls."""
        own = [frame for frame in frames if frame.f_code.co_filename in self.paths]
        left_out = max(len(own) - MOST_OPEN, 0)
        calls = [self.call(0, 0, top.items())]
        for frame in own[:OUTERMOST] + own[OUTERMOST + left_out:]:
            function = self.function_of(frame)
            if function is not None:
                calls.append(self.call(function, frame.f_lineno, self.locals_of(frame)))
                continue
            # A comprehension, or the body of a class or a module.
            calls[-1]["line"] = frame.f_lineno
            calls[-1]["variables"] += self.write((name, value) for name, value in self.locals_of(frame) if top.get(name) is not value)
        waiting = [frame for frame in self.waiting if frame not in own]
        return {
            "calls": calls,
            "deeper": left_out,
            "waiting": [self.call(self.function_of(frame) or 0, frame.f_lineno, self.locals_of(frame)) for frame in waiting],
            "past": [{**self.call(function, 0, kept), "ended": step} for function, (step, kept) in self.past.items()],
            "asked": [[function, self.heap.refer(counts)] for function, counts in enumerate(self.asked) if counts],
            "tree": self.heap.refer(self.tree),
        }

    def locals_of(self, frame: FrameType) -> Variables:
        variables = frame.f_locals
        found = list(variables.items())
        is_function = frame.f_code.co_flags & 1
        if not self.holds_on and is_function and type(variables) is dict:
            variables.clear()  # before Python 3.13 it is a copy that the frame keeps
        return found

    def call(self, function: int, line: int, variables: Variables) -> dict[str, Any]:
        return {"function": function, "line": line, "variables": self.write(variables)}

    def write(self, variables: Variables) -> list[Any]:
        written = []
        for name, held in list(variables):
            value = cache_or_self(held)
            is_shown = type(name) is str and name.isidentifier() and name[:2] != "__"
            if is_shown and not issubclass(type(value), UNSHOWN) and type(value).__module__ not in ("typing", "__future__"):
                written += [name, self.heap.write(value)]
                self.heap.work += 20
        return written
