"""Puts a call before each step of a program. So a step is the same in every version of Python.

The calls have names that no program can write, such as <step>, and the tracer lends them to builtins.
"""

from __future__ import annotations

import ast
from typing import Any

from .outline import Function, Outline, name_of, names_set, own_nodes, parameters_of, recursive_names
from .steps import FULL

LOOPS = (ast.For, ast.AsyncFor, ast.While)
NOT_STEPS = (ast.Global, ast.Nonlocal)


def name(word: str) -> ast.expr:
    return ast.Name(f"<{word}>", ast.Load())


def call(word: str, *arguments: int | ast.expr) -> ast.expr:
    values = [ast.Constant(each) if isinstance(each, int) else each for each in arguments]
    return ast.Call(name(word), values, [])


def statement(expression: ast.expr, place: ast.AST) -> ast.stmt:
    return ast.copy_location(ast.Expr(expression), place)


def must_come_first(node: ast.stmt) -> bool:
    is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_text or isinstance(node, ast.ImportFrom) and node.module == "__future__"


def is_block(value: object) -> bool:
    return isinstance(value, list) and bool(value) and isinstance(value[0], ast.stmt)


class Prober(ast.NodeTransformer):
    def __init__(self, outline: Outline, recursive: set[str]) -> None:
        self.outline = outline
        self.recursive = recursive
        self.function = 0
        self.loop: ast.stmt | None = None  # the innermost

    def site(self, node: Any, **more: object) -> int:
        line = node.target.lineno if isinstance(node, ast.comprehension) else node.lineno
        return self.outline.add_site(line, self.function, sets=names_set(node), **more)

    def step(self, node: ast.stmt, **more: object) -> list[ast.stmt]:
        """Returns what <step> does, written out."""
        site = self.site(node, **more)
        is_full = ast.Compare(call("len", name("log")), [ast.GtE()], [ast.Constant(FULL)])
        note = ast.Call(ast.Attribute(name("log"), "append", ast.Load()), [ast.Constant(site)], [])
        return [ast.copy_location(ast.If(is_full, [statement(call("full", site), node)], []), node), statement(note, node)]

    def block(self, body: list[ast.stmt], enters: bool = False) -> list[ast.stmt]:
        probed = []
        for node in body:
            if not must_come_first(node) and not isinstance(node, NOT_STEPS):
                probed += self.step(node, enters=enters, returns=isinstance(node, ast.Return))
                enters = False
            if isinstance(node, ast.Continue) and self.loop:
                probed += self.step(self.loop)
            probed.append(self.visit(node))
        return probed

    def generic_visit(self, node: ast.AST) -> ast.AST:
        blocks = {field: value for field, value in ast.iter_fields(node) if is_block(value)}
        for field in blocks:
            setattr(node, field, [])
        super().generic_visit(node)
        for field, body in blocks.items():
            is_loop = field == "body" and isinstance(node, LOOPS)
            setattr(node, field, self.loop_body(node, body) if is_loop else self.block(body))
        return node

    def loop_body(self, loop: Any, body: list[ast.stmt]) -> list[ast.stmt]:
        """The loop's own line is a step again before each new turn."""
        outer = self.loop
        self.loop = loop
        probed = self.block(body) + self.step(loop)
        self.loop = outer
        return probed

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, ast.UnaryOp(ast.Not(), call("step", self.site(node))))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if node.value:
            node.value = call("return", node.value)
        return node

    def visit_Yield(self, node: ast.Yield) -> ast.AST:
        self.generic_visit(node)
        node.value = call("wait", node.value or ast.Constant(None))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        outer = self.function
        self.function = self.outline.add_function(node)
        node.body = ast.BoolOp(ast.Or(), [call("step", self.site(node.body, enters=True)), self.visit(node.body)])
        self.function = outer
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST:
        outer = self.function
        self.function = self.outline.add_function(node)
        start = 1 if must_come_first(node.body[0]) else 0
        first, last = self.around(node)
        body = [statement(each, node) for each in first] + self.block(node.body[start:], enters=True)
        if last and body:
            body = [ast.copy_location(ast.Try(body, [], [], [statement(last, node)]), node)]
        node.body[start:] = body
        self.function = outer
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def around(self, function: Function) -> tuple[list[ast.expr], ast.expr | None]:
        """Returns what a call must begin with, and end with."""
        kinds = set(map(type, own_nodes(function)))
        is_recursive = name_of(function) in self.recursive
        arguments = [ast.Name(each, ast.Load()) for each in parameters_of(function)]
        first = [call("ask", self.function, *arguments)] if is_recursive else []
        if ast.Yield in kinds:
            return first, call("finish")
        has_loop = not kinds.isdisjoint(LOOPS) or ast.FunctionDef in kinds
        return first, call("keep", self.function) if has_loop and not is_recursive else None


def add_probes(tree: ast.Module, outline: Outline) -> ast.Module:
    outline.add_lookups(tree, 0)
    Prober(outline, recursive_names(tree)).visit(tree)
    # At the top of a file, a name that is declared global is found sooner.
    start = next((i for i, node in enumerate(tree.body) if not must_come_first(node)), len(tree.body))
    tree.body.insert(start, ast.Global(["<log>", "<len>"]))
    return ast.fix_missing_locations(tree)
