"""Takes values apart without running any of the program's code: no __repr__, __iter__ or property is called."""

from __future__ import annotations

import contextlib
import gc
import types
from array import array
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache, lru_cache
from itertools import chain
from typing import Any

Opener = Callable[[Any], Iterable[Any]]

CACHED: type = type(lru_cache(len))
ITERABLES: dict[type, str] = {list: "list", deque: "list", bytearray: "list", array: "list", set: "set", frozenset: "set"}
UNSHOWN = (types.FunctionType, types.BuiltinFunctionType, types.ModuleType, types.MethodType, type)


def pairs(mapping: dict[Any, Any]) -> Iterable[Any]:
    return chain.from_iterable(dict.items(mapping))


def own_dict(value: object) -> dict[str, Any]:
    try:
        found: dict[str, Any] = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return {}
    return found


def fields(value: object) -> Iterable[Any]:
    """Yields a name and a value for each of an object's own fields."""
    yield from pairs(own_dict(value))
    kind: type = type(value)
    for name, slot in slots(kind):
        try:
            yield from (name, slot.__get__(value))
        except AttributeError:
            continue


@cache
def slots(kind: type) -> list[tuple[str, Any]]:
    members = chain.from_iterable(vars(base).items() for base in kind.__mro__)
    return [(name, member) for name, member in members if type(member) is types.MemberDescriptorType and name[:2] != "__"]


def cache_or_self(value: Any) -> Any:
    """A function under functools.cache is shown as what that has stored."""
    if type(value) is CACHED:
        attributes = own_dict(value)
        return next((each for each in gc.get_referents(value) if type(each) is dict and each is not attributes), value)
    # The page has its own, in depth.py.
    if type(value) is types.FunctionType and "cache_info" in vars(value) and "known" in value.__code__.co_freevars:
        return value.__closure__[value.__code__.co_freevars.index("known")].cell_contents  # type: ignore[index]
    return value


def is_from(kind: type, module: str, *names: str) -> bool:
    return any(base.__module__ == module and base.__name__ in names for base in kind.__mro__)


@cache
def container(kind: type, own_modules: frozenset[str]) -> tuple[str, Opener] | None:
    """If a type holds things, returns its kind in a trace, and the means to list them."""
    for base, name in ITERABLES.items():
        if issubclass(kind, base):
            return name, vars(base)["__iter__"]
    if issubclass(kind, dict):
        return "map", pairs
    if is_from(kind, "queue", "Queue"):
        return "list", lambda waiting: own_dict(waiting).get("queue", ())
    if kind.__module__ == "numpy" and kind.__name__ == "ndarray":
        return "list", lambda numbers: map(frozen, numbers.tolist() if numbers.ndim else ())
    if kind.__module__ in own_modules and not issubclass(kind, (Enum, BaseException)) or kind is types.SimpleNamespace:
        return "record", fields
    return None


def frozen(value: object) -> object:
    return tuple(map(frozen, value)) if type(value) is list else value


def is_frozen(kind: type) -> bool:
    """A frozen dataclass is told by value, as a tuple is."""
    return bool(getattr(vars(kind).get("__dataclass_params__"), "frozen", False))


def in_words(value: Any) -> str:
    """Describes something that is not taken apart."""
    kind = type(value)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{own_dict(value).get('_name_')}"
    if kind in (range, float) or kind.__module__ in ("fractions", "decimal", "pathlib") or kind is bytes and len(value) < 200:
        with contextlib.suppress(ValueError):  # a number may have too many digits
            return repr(value)
    if kind is types.GeneratorType:
        return f"<generator {value.__name__}>"
    return f"<{kind.__name__}>"


def forget_types() -> None:
    """A class keeps its program's globals alive."""
    slots.cache_clear()
    container.cache_clear()
