"""What can be told of a program without running it."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import Any

from .expressions import lookup

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def own_nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Yields all that is inside a node, but not what is inside the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        yield child
        if not isinstance(child, FUNCTIONS):
            yield from own_nodes(child)


def name_of(function: Function) -> str:
    return "<lambda>" if isinstance(function, ast.Lambda) else function.name


def parameters_of(function: Function) -> list[str]:
    return [each.arg for each in function.args.posonlyargs + function.args.args if each.arg != "self"]


def called_names(function: Function) -> set[str]:
    callees = [node.func for node in ast.walk(function) if isinstance(node, ast.Call)]
    names = {callee.id for callee in callees if isinstance(callee, ast.Name)}
    return names | {callee.attr for callee in callees if isinstance(callee, ast.Attribute)}


def recursive_names(tree: ast.AST) -> set[str]:
    """Names the functions that can come to call themselves."""
    calls: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        if isinstance(node, FUNCTIONS):
            calls.setdefault(name_of(node), set()).update(called_names(node))

    def reaches_itself(start: str) -> bool:
        reached: set[str] = set()
        latest = calls[start]
        while latest:
            reached |= latest
            latest = {callee for name in latest for callee in calls.get(name, ())} - reached
        return start in reached

    return set(filter(reaches_itself, calls))


def names_set(statement: ast.AST) -> list[str]:
    """Lists the variables that a statement's own line gives values to."""
    if isinstance(statement, ast.Assign):
        targets = statement.targets
    elif isinstance(statement, (ast.AugAssign, ast.AnnAssign, ast.For)):
        targets = [statement.target]
    else:
        return []
    nodes = [node for target in targets for node in ast.walk(target)]
    return [node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)]


class Outline:
    """Function 0 is the top of each file, and site 0 is before the first step."""

    def __init__(self) -> None:
        self.functions: list[dict[str, Any]] = [{"name": "", "line": 0}]
        self.sites: list[dict[str, Any]] = [{"line": 0}]
        self.lookups: list[dict[str, Any]] = []
        self.numbers: set[int] = set()
        self.by_code: dict[tuple[str, int], int] = {}  # functions, by the name and first line of their code

    def add_function(self, function: Function) -> int:
        number = len(self.functions)
        self.functions.append({"name": name_of(function), "line": function.lineno, "parameters": parameters_of(function)})
        first = min(node.lineno for node in [function, *getattr(function, "decorator_list", [])])
        self.by_code[name_of(function), first] = number
        self.add_lookups(function, number)
        return number

    def add_lookups(self, scope: ast.AST, function: int) -> None:
        for node in own_nodes(scope):
            if found := lookup(node):
                self.lookups.append({"line": getattr(node, "lineno", 0), "function": function, "at": found})
            if isinstance(node, ast.Constant) and type(node.value) is int and 1 < node.value < 2**32:
                self.numbers.add(node.value)

    def add_site(self, line: int, function: int, **more: object) -> int:
        self.sites.append({"line": line, "function": function, **more})
        return len(self.sites) - 1

    def message(self) -> dict[str, Any]:
        return {"functions": self.functions, "sites": self.sites, "lookups": self.lookups, "numbers": sorted(self.numbers)}
