"""A pattern as the statements of a planner that call `opmill_runtime.patterns`."""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Callable
from typing import Any

from opmill_codegen.frontend.arguments import variable
from opmill_codegen.frontend.slots import item_names
from opmill_codegen.frontend.steps import WITH_CORES, Line, Step
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Effect, Node, const, var
from opmill_codegen.ir.rules import Statement
from opmill_codegen.model import (
    Axis,
    AxisKind,
    Entry,
    Group,
    Kernel,
    Pattern,
    Python,
    gets_whole_tensors,
)
from opmill_codegen.schema.pattern import has_batch

MATCH, RESULTS, CORES = (var(name, types.OBJECT) for name in ("_match", "_results", "_cores"))

Check = Callable[[ast.expr], Node]


def _changing(name: str, *args: Any) -> Node:
    return ir.method(MATCH, name, *args, effects=Effect.RAISES | Effect.WRITES)


def _text(group: Group) -> str:
    return f"({', '.join(map(str, group))})"


def _named(text: str, axis: Axis, check: Check) -> Node:
    span = axis.span
    name = ast.Name(text, ast.Load(), lineno=span.line, end_lineno=span.line)
    name.col_offset, name.end_col_offset = span.column - 1, span.column - 1 + span.length
    vars(name)["path"] = span.path
    return check(name)


def _arguments(
    group: Group, check: Check, unnamed: set[str], matched: set[str] | None = None
) -> list[Any]:
    """Whether a group has a batch, then its axes. A name that is not `matched` goes by value.

    Most axes come out as constants, which cost a plan nothing to build.
    """
    parts: list[Any] = [has_batch(group)]
    for axis in group:
        if axis.kind is AxisKind.BATCH:
            continue
        size: Any = None if axis.size in unnamed else axis.size
        if isinstance(axis.size, str) and matched is not None and axis.size not in matched:
            size = _named(axis.size, axis, check)
        if axis.count and matched is None:
            parts.append(("counted", size, check(axis.count.node), ""))
            continue
        dim = axis.dim and (
            _named(axis.dim, axis, check) if axis.dim.isidentifier() else int(axis.dim)
        )
        parts.append((axis.kind.name.lower(), size, dim, axis.dim or ""))
    return parts


def _within(entry: Entry, pattern: Pattern) -> Node:
    tensors = entry.signature.tensors
    return next((variable(t) for t in tensors if t.name == pattern.within), const(None))


def match_inputs(entry: Entry, pattern: Pattern, check: Check) -> list[Statement]:
    signature, unnamed = entry.signature, item_names(entry, pattern)
    matched = {axis.size: axis for axis in pattern.input_axes}
    names = [p.name for p in signature.scalars if p.name in matched]
    known = {name: _named(name, matched[name], check) for name in names}
    statements = [Statement("assign", ir.call("_patterns.Match", **known), MATCH)]
    for tensor, group in zip(signature.tensors, pattern.inputs, strict=True):
        arguments = (variable(tensor), _text(group), *_arguments(group, check, unnamed))
        statements.append(Statement("do", _changing("operand", *arguments)))
    if any(map(has_batch, pattern.inputs)):
        is_whole = gets_whole_tensors(entry.body)
        written = [variable(t) for t in signature.tensors if t.type.is_mutated and not is_whole]
        given = [_within(entry, pattern), *written] if pattern.within or written else []
        statements.append(Statement("do", _changing("join_batches", *given)))
    return statements


def result_shapes(pattern: Pattern, is_scalar: list[Node], check: Check) -> list[Node]:
    matched = {str(axis.size) for axis in pattern.input_axes}
    return [
        _changing("result", test, *_arguments(group, check, set(), matched))
        for group, test in zip(pattern.outputs, is_scalar, strict=True)
    ]


def declare_cores(entry: Entry, check: Check) -> list[Line]:
    """Statements that give `_cores`, for a kernel or a function that declares its core axes."""
    if not isinstance(body := entry.body, Kernel | Python):
        return []
    if isinstance(entry.shape.form, Pattern):
        cores = Statement("assign", ir.method(MATCH, "cores"), CORES, WITH_CORES)
        return [(Step("shape", entry.shape.span), cores)]
    lines: list[Line] = []
    passed: list[Node] = []  # the conditions of earlier patterns
    for pattern in body.axes:
        span = (
            pattern.axes[0].span if pattern.axes else entry.key_spans[type(body).__name__.lower()]
        )
        own = [check(pattern.condition.node)] if pattern.condition else []
        tests = [*(ir.test("not", other) for other in passed), *own]
        applies = ir.test("logical_and", WITH_CORES, *tests) if tests else WITH_CORES
        statement = Statement("assign", _hold(entry, pattern, check), CORES, applies)
        lines.append((Step("axes", span, str(pattern)), statement))
        passed += own
    return lines


def _hold(entry: Entry, pattern: Pattern, check: Check) -> Node:
    signature, axes = entry.signature, {axis.size: axis for axis in pattern.axes}
    uses = Counter(axis.size for axis in pattern.axes if isinstance(axis.size, str))
    values = [*(p.name for p in signature.scalars), *(b.name for b in entry.shape.where)]
    known = {name: _named(name, axes[name], check) for name in values if name in uses}
    unnamed = {name for name, count in uses.items() if count == 1 and name not in known}
    inputs = [
        (variable(tensor), _text(group), *_arguments(group, check, unnamed))
        for tensor, group in zip(signature.tensors, pattern.inputs, strict=True)
    ]
    outputs = [
        (name, _text(group), *_arguments(group, check, unnamed))
        for name, group in zip(signature.result_names, pattern.outputs, strict=True)
    ]
    declared = ir.call("_patterns.Declared", **known)
    return ir.method(declared, "hold", inputs, _within(entry, pattern), outputs, RESULTS)
