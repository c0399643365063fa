"""A program that checks itself on an example fails if we gave it the input instead. This looks for evidence of that."""

import ast
import os
from collections.abc import Iterator
from types import FrameType

from . import program
from .files import STDIN
from .watch.names import NOT_INPUT


def files_wanted(frame: FrameType, line: int, read: list[str], has_read_stdin: bool) -> list[str]:
    """The paths of which one, at least, should not have held the input. `frame` made the check, on that line."""
    named = [path for path in read if path != STDIN]
    if not named:
        return []
    tree = ast.parse(program.sources[frame.f_code.co_filename].removeprefix("\ufeff"))
    if len(named) == 1:
        has_two_inputs = has_read_stdin or STDIN in read or would_read_another(tree, frame, named[0])
        return named if has_two_inputs else []
    checks = [node for node in ast.walk(tree) if isinstance(node, ast.Assert) and node.lineno <= line <= (node.end_lineno or 0)]
    in_check = [path for path in named if any(names(node, frame, path) for check in checks for node in ast.walk(check))]
    return in_check or named


def would_read_another(tree: ast.AST, frame: FrameType, path: str) -> bool:
    """Whether a function that is handed this file's name is elsewhere handed another in its place."""
    own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    handed = list(arguments(tree, own))
    places = {place for place, node in handed if names(node, frame, path)}
    for place, node in handed:
        if place not in places or names(node, frame, path):
            continue
        other = text_of(node, frame)
        # Such as sys.argv[1]. A local variable may only pass the same name on.
        if other is None and place[0] in own and not isinstance(node, ast.Name):
            return True
        if other and not NOT_INPUT.search(other) and full_path(other) not in program.sources:
            return True
    return False


def arguments(tree: ast.AST, own: set[str]) -> Iterator[tuple[tuple[str, int | str | None], ast.AST]]:
    """Each argument of a call that may read a file, after its place: the function, and a position or keyword."""
    for call in ast.walk(tree):
        if not isinstance(call, ast.Call):
            continue
        function = ast.unparse(call.func).rpartition(".")[2]
        if function == "read_text" and isinstance(call.func, ast.Attribute) and isinstance(call.func.value, ast.Call):
            yield from ((("open", 0), node) for node in call.func.value.args[-1:])
        elif function in own or (function == "open" and not writes(call)):
            yield from (((function, position), node) for position, node in enumerate(call.args))
            yield from (((function, keyword.arg), keyword.value) for keyword in call.keywords)


def writes(call: ast.Call) -> bool:
    modes = call.args[1:2] + [keyword.value for keyword in call.keywords if keyword.arg == "mode"]
    return any(not isinstance(mode, ast.Constant) or "r" not in str(mode.value) for mode in modes)


def names(node: ast.AST, frame: FrameType, path: str) -> bool:
    """A program may add the folder or the ending itself."""
    text = text_of(node, frame)
    name = os.path.basename(path)
    return text is not None and os.path.basename(text) in (name, os.path.splitext(name)[0])


def text_of(node: ast.AST, frame: FrameType) -> str | None:
    value = None
    if isinstance(node, ast.Constant):
        value = node.value
    elif isinstance(node, ast.Name):
        value = frame.f_globals.get(node.id)
    return str(value) if isinstance(value, (str, os.PathLike)) else None


def full_path(name: str) -> str:
    return os.path.normpath(os.path.join(program.FOLDER, name))
