"""Standard input, output and error."""

import contextlib
import gc
import io
import os
import sys
from collections.abc import Callable
from typing import Any

STDIN = "/tmp/stdin"
# io.IOBase is abstract, and asking it about an object could run the program's code.
STREAM: type = io.IOBase.__mro__[1]

outputs = {descriptor: os.dup(descriptor) for descriptor in (1, 2)}


def reopen_descriptors() -> None:
    """If a program has closed one, the next file would take its number."""
    os.dup2(outputs[1], 0)
    for descriptor, real in outputs.items():
        os.dup2(real, descriptor)


def connect(text: str) -> int:
    """Gives a run its own streams. Returns a twin of standard input, for `has_read`."""
    reopen_descriptors()
    with open(STDIN, "wb") as file:
        file.write(text.encode())
    twin = os.open(STDIN, os.O_RDONLY)
    os.dup2(twin, 0)
    # Lines go out at once, as to a terminal, so that a run which never ends still shows them.
    streams = {
        "stdin": open(0, encoding="utf-8", newline="\n", closefd=False),
        "stdout": open(1, "w", buffering=1, encoding="utf-8", closefd=False),
        "stderr": open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)  # or a stream that is replaced would be freed, and close its buffer
    return twin


def has_read(twin: int) -> bool:
    position = os.lseek(twin, 0, os.SEEK_CUR)
    os.close(twin)
    return position > 0


def made_by_run() -> list[Any]:
    return [each for each in gc.get_objects() if issubclass(type(each), STREAM)]


def flush() -> list[Any]:
    """Writes out what Python would as it exits, the standard streams first. Returns them all, since freeing one closes it."""
    standard: list[Any] = [getattr(sys, name, None) for name in ("stdout", "stderr", "__stdout__", "__stderr__")]
    streams = standard + made_by_run()
    for stream in streams:
        with contextlib.suppress(Exception):
            stream.flush()
    return streams


def close_after(free: Callable[[], None]) -> None:
    """A stream that outlived its run could later close a descriptor of the next."""
    streams = made_by_run()
    free()
    gc.collect()
    flush()
    for stream in streams:
        with contextlib.suppress(Exception):
            stream.close()
    reopen_descriptors()
