"""One run, from its order to its end."""

import atexit
import contextvars
import json
import sys
from types import ModuleType

from . import depth, ending, program, streams
from .files import Files
from .interpreter import Interpreter

RESERVE = 4 << 20  # bytes, with which to report a MemoryError

files = Files()
interpreter = Interpreter()
# What a run has left. Freeing a long chain of objects can overflow the browser's stack, so that waits for `tidy`.
remains: list[object] = []


def execute(main: ModuleType) -> BaseException | None:
    """Runs the program, and returns what it raised."""
    reserve = bytes(RESERVE)
    try:
        code = program.compile_file(program.SCRIPT)
        exec(code, vars(main))
    except BaseException as error:
        return error
    finally:
        del reserve
        atexit._run_exitfuncs()
    return None


def run(message: str) -> str:
    """Takes an Order and returns a Ran, both as JSON. `tidy` must follow."""
    order = json.loads(message)
    program.load(order)
    main = interpreter.prepare(order["arguments"])
    stdin = streams.connect(order["input"])
    files.begin(order["input"])
    depth.reset()
    error = contextvars.Context().run(execute, main)  # decimal keeps its precision in the context
    depth.reset()
    files.end()
    remains.extend([error, dict(sys.modules), streams.flush()])
    interpreter.restore()
    has_read_stdin = streams.has_read(stdin)
    ran = ending.describe(error, files.read, has_read_stdin)
    return json.dumps(ran | {"read": files.names_read() + [""] * has_read_stdin})


def tidy() -> None:
    """Frees the program's objects, which may print as they go, and removes its files."""
    streams.close_after(remains.clear)
    files.clear()
