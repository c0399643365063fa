"""Tells what has changed in a program's objects since the last snapshot.

Each is compared with a shallow copy, by identity and in loops that run in C.
"""

from __future__ import annotations

import math
from enum import Enum
from itertools import chain, compress, count, filterfalse, islice
from operator import is_not
from typing import Any

from .kinds import Opener, container, fields, in_words, is_frozen

MOST_ITEMS = 400_000  # of one container
MOST_LOOKED = 4_000_000  # in one snapshot
MOST_WEIGHED = 10_000_000  # of one container
LONG_TEXT = 60
LONGEST_TEXT = 1_000_000
DEEPEST = 8
# Work is counted in items compared. These cost more.
OBJECT_WORK = 40
VALUE_WORK = 10
EXACT = 2**53


class Copy:
    """An object as it was last told."""

    __slots__ = ("value", "number", "items", "told", "children")

    def __init__(self, value: object, number: int) -> None:
        self.value = value  # so that its id is not reused
        self.number = number
        self.items: list[Any] | None = None
        self.told: dict[int, Any] = {}  # a set's items by id, in the order that the trace has them
        self.children: list[Copy] = []


def are_small_numbers(items: list[Any]) -> bool:
    return set(map(type, items)) <= {int, bool} and -EXACT < min(items, default=0) and max(items, default=0) < EXACT


class Heap:
    def __init__(self, own_modules: frozenset[str]) -> None:
        self.own_modules = own_modules
        self.numbers = count(1)
        self.copies: dict[int, Copy] = {}  # by id
        self.met: list[Copy] = []  # while values were being written
        self.forgotten: list[int] = []
        self.work = 0
        self.size = 0  # of all that was reached

    def container_of(self, value: object) -> tuple[str, Opener] | None:
        kind: type = type(value)
        return container(kind, self.own_modules)

    def write(self, value: Any, depth: int = 0) -> Any:
        """Returns a value as JSON is to hold it. An object that can change is only named."""
        kind: type = type(value)
        if kind is int:
            return value if abs(value) < EXACT else {"big": str(value) if value.bit_length() < 2000 else "a very long number"}
        if value is None or kind is bool or kind is float and math.isfinite(value):
            return value
        if kind is str:
            return value if len(value) <= LONG_TEXT else self.refer(value)
        if kind is float and math.isinf(value):
            return {"big": repr(value)}
        if kind is complex and math.isfinite(value.real + value.imag):
            return {"complex": [value.real, value.imag]}
        if depth == DEEPEST or depth > 1 and self.work > 2 * MOST_LOOKED:  # tuples may share their parts, many times over
            return {"other": "…"}
        if issubclass(kind, tuple):
            return self.write_tuple(value, depth)
        if is_frozen(kind):
            return {"record": self.write_all(list(fields(value)), depth + 1), "name": kind.__name__}
        if self.container_of(value):
            return self.refer(value)
        if kind.__module__ == "numpy" and hasattr(kind, "item") and not issubclass(kind, Enum):
            return self.write(value.item(), depth + 1)
        return {"other": in_words(value)}

    def write_tuple(self, value: Any, depth: int) -> Any:
        items = list(islice(tuple.__iter__(value), MOST_ITEMS))
        names = getattr(type(value), "_fields", None)
        if type(names) is not tuple:
            return self.write_all(items, depth + 1)
        named = list(chain.from_iterable(zip(names, items)))
        return {"record": self.write_all(named, depth + 1), "name": type(value).__name__}

    def write_all(self, items: list[Any], depth: int = 0) -> list[Any]:
        self.work += VALUE_WORK * len(items)
        if len(items) > 8 and self.are_plain(items):
            return items
        return [self.write(item, depth) for item in items]

    @staticmethod
    def are_plain(items: list[Any]) -> bool:
        """Reports whether JSON can take them as they are."""
        kinds = set(map(type, items))
        if kinds == {tuple}:
            return are_small_numbers(list(chain.from_iterable(items)))
        if kinds == {str}:
            return max(map(len, items)) <= LONG_TEXT
        return are_small_numbers(items)

    def refer(self, value: object) -> dict[str, int]:
        copy = self.copies.get(id(value))
        if copy is None:
            copy = self.copies[id(value)] = Copy(value, next(self.numbers))
        self.met.append(copy)
        return {"id": copy.number}

    def describe(self) -> dict[str, Any]:
        """Visits all that has been referred to, and forgets the rest. Returns that part of a snapshot."""
        changes = []
        pending = self.met
        reached: dict[int, Copy] = {}
        self.size = 0
        for copy in pending:
            if id(copy.value) in reached:
                continue
            reached[id(copy.value)] = copy
            self.met = []
            if change := self.visit(copy):
                changes.append(change)
            pending += copy.children
        gone = self.forgotten + [copy.number for key, copy in self.copies.items() if key not in reached]
        self.copies = reached
        self.met = []
        self.forgotten = []
        return {"changes": changes, "gone": gone, "work": self.work}

    def let_go(self) -> None:
        self.forgotten = [copy.number for copy in self.copies.values()]
        self.copies = {}

    def visit(self, copy: Copy) -> dict[str, Any] | None:
        value, old = copy.value, copy.items
        if type(value) is str:
            self.size += len(value) // 8
            copy.items = []
            return {"id": copy.number, "kind": "text", "add": [value[:LONGEST_TEXT]]} if old is None else None
        found = self.container_of(value)
        assert found  # or it would not have been referred to
        kind, items_of = found
        room = MOST_ITEMS if self.work < MOST_LOOKED else 0
        items = iter(items_of(value))
        new = copy.items = list(islice(items, room))
        left_out = getattr(items, "__length_hint__", lambda: MOST_ITEMS)() if len(new) == room else 0
        self.work += OBJECT_WORK + len(new)
        self.size += min(len(new) + left_out, MOST_WEIGHED)
        if old is not None and len(old) == len(new) and not any(map(is_not, old, new)):
            return None
        change = self.compare_sets(copy, new) if kind == "set" else self.compare_lists(old or [], new)
        if copy.children or self.met:
            self.met = []
            self.write_all(new)
            copy.children = self.met
        return {"id": copy.number, "kind": kind, "name": type(value).__name__, "cut": left_out > 0, **change}

    def compare_lists(self, old: list[Any], new: list[Any]) -> dict[str, Any]:
        places = list(compress(count(), map(is_not, old, new)))
        if 2 * len(places) > len(new):
            return {"keep": 0, "add": self.write_all(new)}
        values = self.write_all([new[place] for place in places])
        return {"keep": min(len(old), len(new)), "at": places, "set": values, "add": self.write_all(new[len(old):])}

    def compare_sets(self, copy: Copy, new: list[Any]) -> dict[str, Any]:
        told = copy.told
        members = dict(zip(map(id, new), new))
        added = list(filterfalse(told.__contains__, members))
        change: dict[str, Any] = {"keep": len(told), "add": self.write_all([members[each] for each in added])}
        if len(told) + len(added) > len(members):
            gone = list(filterfalse(members.__contains__, told))
            change["drop"] = list(compress(count(), map(set(gone).__contains__, told)))
            for each in gone:
                del told[each]
        told.update((each, members[each]) for each in added)
        self.work += 4 * len(new)
        return change
