"""A pattern as the lines of a planner that call `opmill_runtime.patterns`."""

from __future__ import annotations

import ast
from collections import Counter

from opmill_codegen.lower.slots import item_names
from opmill_codegen.lower.steps import Line, Step
from opmill_codegen.model import Axis, AxisKind, Entry, Group, Kernel, Pattern
from opmill_codegen.schema.pattern import has_batch
from opmill_codegen.translate.python import RuleTranslator


def _text(group: Group) -> str:
    return repr(f"({', '.join(map(str, group))})")


def _value(axis: Axis, rules: RuleTranslator) -> str:
    span = axis.span
    name = ast.Name(str(axis.size), ast.Load(), lineno=span.line, end_lineno=span.line)
    name.col_offset = span.column - 1
    name.end_col_offset = name.col_offset + span.length
    vars(name)["path"] = span.path
    return rules.source(name)


def _arguments(
    group: Group, rules: RuleTranslator, unnamed: set[str], matched: set[str] | None = None
) -> str:
    """Whether a group has a batch, then its axes. A name that is not `matched` goes by value.

    Most axes come out as constants, which cost a plan nothing to build.
    """
    parts = [str(has_batch(group))]
    for axis in group:
        if axis.kind is AxisKind.BATCH:
            continue
        size = "None" if axis.size in unnamed else repr(axis.size)
        if isinstance(axis.size, str) and matched is not None and axis.size not in matched:
            size = _value(axis, rules)
        if axis.count and matched is None:
            parts.append(f"('counted', {size}, {rules.source(axis.count.node)}, '')")
        else:
            parts.append(f"({axis.kind.name.lower()!r}, {size}, {axis.dim}, {axis.dim or ''!r})")
    return ", ".join(parts)


def match_inputs(entry: Entry, pattern: Pattern, rules: RuleTranslator) -> list[str]:
    signature, unnamed = entry.signature, item_names(entry, pattern)
    matched = {axis.size for axis in pattern.input_axes}
    known = [f"{p.name}={p.name}" for p in signature.scalars if p.name in matched]
    lines = [f"_match = _patterns.Match({', '.join(known)})"]
    for tensor, group in zip(signature.tensors, pattern.inputs, strict=True):
        lines.append(
            f"_match.operand({tensor.name}, {_text(group)}, {_arguments(group, rules, unnamed)})"
        )
    if any(map(has_batch, pattern.inputs)):
        is_whole = isinstance(entry.body, Kernel) and entry.body.whole
        written = [t.name for t in signature.tensors if t.type.is_mutated and not is_whole]
        arguments = [str(pattern.within), *written] if pattern.within or written else []
        lines.append(f"_match.join_batches({', '.join(arguments)})")
    return lines


def result_shapes(pattern: Pattern, checks: list[str], rules: RuleTranslator) -> list[str]:
    matched = {str(axis.size) for axis in pattern.input_axes}
    return [
        f"_match.result({check}, {_arguments(group, rules, set(), matched)})"
        for group, check in zip(pattern.outputs, checks, strict=True)
    ]


def declare_cores(entry: Entry, rules: RuleTranslator) -> list[Line]:
    """Lines that give `_cores`, for a kernel that declares its core axes."""
    if not isinstance(body := entry.body, Kernel):
        return []
    if isinstance(entry.shape.form, Pattern):
        return [(Step("shape", entry.shape.span), "_cores = _match.cores()")]
    lines: list[Line] = []
    for pattern in body.axes:
        span = pattern.axes[0].span if pattern.axes else entry.key_spans["kernel"]
        step = Step("axes", span, str(pattern))
        if pattern.condition:
            test = rules.source(pattern.condition.node)
            lines.append((step, f"{'elif' if lines else 'if'} {test}:"))
        elif lines:
            lines.append((step, "else:"))
        lines.append((step, f"{'    ' * bool(lines)}_cores = {_hold(entry, pattern, rules)}"))
    return lines


def _hold(entry: Entry, pattern: Pattern, rules: RuleTranslator) -> str:
    signature = entry.signature
    uses = Counter(axis.size for axis in pattern.axes if isinstance(axis.size, str))
    values = [*(p.name for p in signature.scalars), *(b.name for b in entry.shape.where)]
    known = [name for name in values if name in uses]
    unnamed = {name for name, count in uses.items() if count == 1 and name not in known}
    inputs = "".join(
        f"({tensor.name}, {_text(group)}, {_arguments(group, rules, unnamed)}), "
        for tensor, group in zip(signature.tensors, pattern.inputs, strict=True)
    )
    outputs = "".join(
        f"({name!r}, {_text(group)}, {_arguments(group, rules, unnamed)}), "
        for name, group in zip(signature.result_names, pattern.outputs, strict=True)
    )
    match = f"_patterns.Declared({', '.join(f'{name}={name}' for name in known)})"
    return f"{match}.hold(({inputs}), {pattern.within}, ({outputs}), _results)"
