"""Says how a run ended, and whether that was the program's fault or something that the page lacks."""

import dis
import os
import re
import sys
from types import TracebackType
from typing import Any

from . import program, selfcheck
from .watch.names import NOT_INPUT

Ran = dict[str, Any]

# An exception that comes out of one of these is the sandbox's doing.
UNAVAILABLE = re.compile(r"\.zip/(_?pyodide|asyncio|concurrent|http|multiprocessing|socket|ssl|subprocess|threading|urllib)\b")
# These have 32 bits here, and 64 on a desktop.
NARROW = re.compile(r"\bC (ssize_t|size_t|(unsigned )?long(?! long))|index-sized")


def describe(error: BaseException | None, read: list[str], has_read_stdin: bool) -> Ran:
    if error is None or is_success(error):
        return {"end": "ended"}
    if isinstance(error, SyntaxError) and error.filename in program.sources:
        return unreadable(error)
    own = last = None
    step = error.__traceback__
    while step:
        if step.tb_frame.f_code.co_filename in program.sources:
            own = step
        last, step = step, step.tb_next
    if isinstance(error, MemoryError):  # there may have been no room for its traceback
        return lacking("more than 1 GB of memory (MemoryError)", line=own.tb_lineno if own else 0, spent=True)
    cause = f"{type(error).__name__}: {message_of(error)}".removesuffix(": ")
    if not own or not last:
        return {"end": "unreadable", "cause": cause}
    lack = missing_module(error, own) or missing_file(error) or missing_means(error, own, last)
    if not lack and is_own_check(error, own):
        lack = missing_example(selfcheck.files_wanted(own.tb_frame, own.tb_lineno, read, has_read_stdin))
    return {"line": own.tb_lineno} | (lack or {"end": "crashed", "cause": cause})


def is_success(error: BaseException) -> bool:
    return isinstance(error, SystemExit) and (error.code is None or (isinstance(error.code, int) and error.code % 256 == 0))


def message_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""


def lacking(cause: str, **more: object) -> Ran:
    """The page puts the cause into "It needs …, which is missing here."."""
    return {"end": "lacking", "cause": cause, **more}


def unreadable(error: SyntaxError) -> Ran:
    if str(error.msg).startswith("Missing parentheses in call to 'print'"):
        return lacking("Python 2, or parentheses round what it prints", line=error.lineno)
    return {"end": "unreadable", "cause": f"{type(error).__name__}: {error.msg}", "line": error.lineno}


def instruction_at(step: TracebackType) -> dis.Instruction | None:
    return next((each for each in dis.get_instructions(step.tb_frame.f_code) if each.offset == step.tb_lasti), None)


def missing_module(error: BaseException, own: TracebackType) -> Ran | None:
    if not isinstance(error, ImportError) or not error.name:
        return None
    name = error.name
    top = name.partition(".")[0]
    if isinstance(error, ModuleNotFoundError):
        if top == "numpy":
            return lacking("the package numpy")
        if top in sys.stdlib_module_names:
            return lacking(f"the module {name}")
        # Of lib.grid, the error names only the first part that is absent.
        instruction = instruction_at(own)
        if instruction and instruction.opname == "IMPORT_NAME" and instruction.argval.startswith(name + "."):
            name = instruction.argval
    elif (member := getattr(error, "name_from", None)) and is_bare_package(name, error.path):
        name += "." + member
    else:
        return None
    return lacking(f"the module {name}", missing=name.replace(".", "/"))


def is_bare_package(name: str, path: str | None) -> bool:
    """Whatever is imported from such a package can only be a file in it."""
    if path is None:
        return os.path.isdir(os.path.join(program.FOLDER, *name.split(".")))
    return path.endswith("/__init__.py") and path in program.sources and not program.sources[path].strip()


def missing_file(error: BaseException) -> Ran | None:
    if not isinstance(error, FileNotFoundError) or not NOT_INPUT.search(str(error.filename)):
        return None
    name = os.path.relpath(str(error.filename), program.FOLDER)
    return lacking(f"the file {name}", missing=name)


def missing_means(error: BaseException, own: TracebackType, last: TracebackType) -> Ran | None:
    if library := UNAVAILABLE.search(last.tb_frame.f_code.co_filename):
        return lacking(f"the module {'asyncio' if 'pyodide' in library[1] and 'asyncio' in sys.modules else library[1]}")
    message = message_of(error)
    overflows = isinstance(error, OverflowError) and NARROW.search(message)
    # islice has the same words for a count that is negative as for one that is too large.
    if overflows or (isinstance(error, ValueError) and "sys.maxsize" in message and holds_wide_number(own)):
        return lacking(f"a 64-bit Python ({type(error).__name__}: {message})")
    return None


def holds_wide_number(step: TracebackType) -> bool:
    frame = step.tb_frame
    values = [*frame.f_code.co_consts, *frame.f_locals.values(), *map(frame.f_globals.get, frame.f_code.co_names)]
    return "maxsize" in frame.f_code.co_names or any(type(value) is int and value >= 2**31 for value in values)


def is_own_check(error: BaseException, own: TracebackType) -> bool:
    if isinstance(error, (AssertionError, SystemExit)):
        return True
    instruction = instruction_at(own)
    return instruction is not None and instruction.opname == "RAISE_VARARGS"


def missing_example(paths: list[str]) -> Ran | None:
    names = [os.path.relpath(path, program.FOLDER) for path in paths]
    if not names:
        return None
    ran = lacking(f"the file that it checks itself on, {' or '.join(names)}")
    return ran | {"missing": names[0]} if len(names) == 1 else ran
