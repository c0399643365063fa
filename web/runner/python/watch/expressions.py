"""Writes an expression in the few forms that every language shares. Any other is None."""

from __future__ import annotations

import ast
from typing import Any

OPERATORS: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
# These keep the numbers of what they are given, in order.
KEEPING = ("tuple", "list", "str", "repr")


def shared_form(node: ast.AST) -> Any:
    if isinstance(node, ast.Name):
        return ["name", node.id]
    if isinstance(node, ast.Constant):
        return constant(node.value)
    if isinstance(node, (ast.Tuple, ast.List)):
        return ["list", *map(shared_form, node.elts)]
    if isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        return [OPERATORS[type(node.op)], shared_form(node.left), shared_form(node.right)]
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return ["-", 0, shared_form(node.operand)]
    if isinstance(node, ast.Attribute):
        return ["at", shared_form(node.value), ["text", node.attr]]
    if isinstance(node, ast.Subscript):
        return ["at", shared_form(node.value), shared_form(node.slice)]
    if isinstance(node, ast.JoinedStr):
        return ["join", *map(shared_form, node.values)]
    if isinstance(node, ast.FormattedValue):
        return shared_form(node.value)
    if isinstance(node, ast.NamedExpr):
        return shared_form(node.target)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
        return call(node.func.id, [shared_form(argument) for argument in node.args])
    return None


def constant(value: object) -> Any:
    if type(value) is int and abs(value) < 2**53:
        return value
    if type(value) is str:
        return ["text", value[:100]]
    if type(value) is complex and abs(value) < 2**53:
        return ["complex", value.real, value.imag]
    return None


def call(name: str, arguments: list[Any]) -> Any:
    if len(arguments) == 1 and name in KEEPING:
        return arguments[0]
    if len(arguments) == 1 and name == "len":
        return ["at", arguments[0], ["text", "length"]]
    if len(arguments) == 2 and name == "complex":
        return ["complex", *arguments]
    if name[0].isupper():
        return ["list", *arguments]
    return None


def lookup(node: ast.AST) -> Any:
    """If a node looks something up in a container, or hands it to one, returns that as an "at". It also returns r * w + c."""
    if isinstance(node, ast.Subscript):
        return shared_form(node)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        is_packing = any(isinstance(part, ast.BinOp) and isinstance(part.op, ast.Mult) for part in (node.left, node.right))
        return shared_form(node) if is_packing else None
    if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        return ["at", shared_form(node.comparators[0]), shared_form(node.left)]
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args and node.func.attr != "heappush":
        if node.func.attr == "append" and isinstance(node.func.value, ast.Subscript):
            return None  # in edges[u].append(v), v is no column
        return ["at", shared_form(node.func.value), shared_form(node.args[0])]
    if isinstance(node, ast.Call) and len(node.args) == 2 and isinstance(node.args[0], (ast.Name, ast.Attribute)):
        return ["at", *map(shared_form, node.args)]  # as heappush has them
    return None
