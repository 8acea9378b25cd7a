"""Putting a reduction's programs in one form: passes over a block, and how two blocks join."""

from __future__ import annotations

import ast
import copy
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.model import Program, Reduce, Span
from opmill_codegen.schema import parse_expression, span_of
from opmill_codegen.translate.python import called_name, names_read

TOTAL = "total"  # the accumulator of the short form

_COMBINES = {
    "sum": "a + b",
    "prod": "a * b",
    "max": "maximum(a, b)",
    "min": "minimum(a, b)",
    "any": "a | b",
    "all": "a & b",
    "first": "minimum(a, b)",
}


@dataclass(frozen=True)
class Fold:
    name: str
    kind: str  # a key of _COMBINES, or "" for the short form's own
    each: Program
    combine: Program


@dataclass(frozen=True)
class Pass:
    """Folds that read a block together, then the assignments that they make possible."""

    folds: tuple[Fold, ...]
    assignments: tuple[ast.Assign, ...]


def expression_program(node: ast.expr | str) -> Program:
    return Program((), parse_expression(node) if isinstance(node, str) else node, Span(1, 1))


class _Scheduler(ast.NodeTransformer):
    """Replaces each fold by a name, and notes after which pass every name is known."""

    def __init__(self) -> None:
        self.levels: dict[str, int] = {}
        self.folds: list[Fold] = []

    def level(self, node: ast.AST) -> int:
        return max((self.levels.get(name, 0) for name in names_read(node)), default=0)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        kind = called_name(node) or ""
        if kind not in _COMBINES or len(node.args) != 1:
            return node
        each, combine = expression_program(node.args[0]), expression_program(_COMBINES[kind])
        fold = Fold(f"om_{kind}{len(self.folds)}", kind, each, combine)
        self.folds.append(fold)
        self.levels[fold.name] = self.level(node.args[0]) + 1
        return ast.copy_location(ast.Name(fold.name, ast.Load()), node)


def is_short_form(body: Reduce) -> bool:
    return body.combine.result is not None


def schedule(body: Reduce, first_tensor: str) -> tuple[Pass, ...]:
    """The first pass has no folds: its assignments read none."""
    if body.each is None or is_short_form(body):
        fold = Fold("om_fold", "", body.each or expression_program(first_tensor), body.combine)
        total = ast.Assign([ast.Name(TOTAL, ast.Store())], ast.Name(fold.name, ast.Load()))
        return Pass((), ()), Pass((fold,), (total,))
    scheduler = _Scheduler()
    assignments: list[tuple[int, ast.Assign]] = []
    for statement in map(scheduler.visit, copy.deepcopy(body.each.statements)):
        target = statement.targets[0] if isinstance(statement, ast.Assign) else None
        if not isinstance(target, ast.Name) or target.id in scheduler.levels:
            message = "each line of `each` must assign one new name"
            raise Fault(span_of(statement), name_rules.BAD_OPERANDS, message)
        scheduler.levels[target.id] = scheduler.level(statement.value)
        assignments.append((scheduler.levels[target.id], statement))
    return tuple(
        Pass(
            tuple(fold for fold in scheduler.folds if scheduler.levels[fold.name] == level),
            tuple(statement for at, statement in assignments if at == level),
        )
        for level in range(max(scheduler.levels.values(), default=0) + 1)
    )
