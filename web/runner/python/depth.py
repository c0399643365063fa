"""Deep recursion. Python's calls to Python cost none of the browser's small stack, but a few hundred through C fill it."""

import functools
import operator
import sys
from collections import OrderedDict
from collections.abc import Callable
from typing import Any

DEFAULT_LIMIT = 1000
OUR_FRAMES = 3  # below the program's first
LARGEST_LIMIT = 2**31 - 1
KEYWORDS = object()  # in a key, it parts them from the other arguments
ABSENT = object()

set_real_limit = sys.setrecursionlimit
cache_in_c = getattr(functools, "_lru_cache_wrapper")
limit = DEFAULT_LIMIT
frames_per_call = 1


def install() -> None:
    setattr(functools, "_lru_cache_wrapper", make_cache)
    setattr(sys, "setrecursionlimit", set_limit)
    setattr(sys, "getrecursionlimit", lambda: limit)


def reset() -> None:
    global frames_per_call
    frames_per_call = 1
    set_limit(DEFAULT_LIMIT)


def set_limit(wanted: int) -> None:
    global limit
    is_valid = 0 < operator.index(wanted) <= LARGEST_LIMIT
    set_real_limit(min(wanted * frames_per_call + OUR_FRAMES, LARGEST_LIMIT) if is_valid else wanted)
    limit = wanted


def make_cache(function: Callable[..., Any], maxsize: int | None, typed: bool, info: Callable[..., Any]) -> Any:
    """What functools.cache and lru_cache wrap a function in. It keeps the rules of the one in C."""
    global frames_per_call
    if str(getattr(function, "__module__", "")).partition(".")[0] in sys.stdlib_module_names:
        return cache_in_c(function, maxsize, typed, info)
    frames_per_call = 2  # the wrapper's frame must not count against the program
    set_limit(limit)
    known: Any = {} if maxsize is None else OrderedDict()
    hits = misses = 0

    def wrapper(*args: Any, **keywords: Any) -> Any:
        nonlocal hits, misses
        key: Any = args
        if keywords or typed:
            types = map(type, (*args, *keywords.values())) if typed else ()
            key = (*args, KEYWORDS, *keywords.items(), *types)
        elif len(args) == 1 and type(args[0]) in (int, str):
            key = args[0]
        result = ABSENT if maxsize == 0 else known.get(key, ABSENT)
        if result is not ABSENT:
            hits += 1
            if maxsize:
                known.move_to_end(key)
            return result
        misses += 1
        result = function(*args, **keywords)
        if maxsize != 0:
            known[key] = result
        if maxsize and len(known) > maxsize:
            known.popitem(last=False)
        return result

    def cache_clear() -> None:
        nonlocal hits, misses
        hits = misses = 0
        known.clear()

    setattr(wrapper, "cache_info", lambda: info(hits, misses, maxsize, len(known)))
    setattr(wrapper, "cache_clear", cache_clear)
    return wrapper
