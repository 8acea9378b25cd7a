"""What can be told from an entry's syntax alone."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from opmill_codegen.model import (
    Composite,
    Entry,
    Pattern,
    Pointwise,
    Program,
    Reduce,
    View,
    children,
)


def names_read(node: ast.AST) -> Iterator[str]:
    """The variables in an expression or statement, without the functions that it calls."""
    pending = [node]
    for part in pending:
        if isinstance(part, ast.Name):
            if isinstance(part.ctx, ast.Load):
                yield part.id
        elif isinstance(part, ast.Call):
            pending += [*part.args, *part.keywords]
        elif not isinstance(part, ast.Constant):
            pending += children(part)


def called_name(node: ast.AST) -> str | None:
    match node:
        case ast.Call(func=ast.Name(id=name)):
            return name
        case ast.Call(func=ast.Attribute(value=ast.Name(id=namespace), attr=name)):
            return f"{namespace}.{name}"
    return None


def rule_nodes(entry: Entry) -> Iterator[ast.expr]:
    shape, dtype = entry.shape, entry.dtype
    expressions = [*entry.scalar_check, *entry.empty, dtype.element, *dtype.results]
    expressions += [] if isinstance(shape.form, Pattern) else shape.form
    expressions += [binding.value for binding in shape.where]
    expressions += [requirement.condition for requirement in entry.require]
    for pattern in entry.patterns:
        expressions += filter(None, (pattern.condition, *(axis.count for axis in pattern.axes)))
    if isinstance(entry.body, View):
        expressions += filter(None, (entry.body.strides, entry.body.offset))
    return (expression.node for expression in expressions)


def programs(entry: Entry) -> list[Program]:
    body = entry.body
    if isinstance(body, Reduce):
        return [program for program in (body.each, body.combine, body.finish) if program]
    return [body.program] if isinstance(body, Pointwise | Composite) else []


def program_names(program: Program) -> set[str]:
    nodes = filter(None, (*program.statements, program.result))
    return {name for node in nodes for name in names_read(node)}
