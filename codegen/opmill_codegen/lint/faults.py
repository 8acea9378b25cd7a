"""What an error from a planner says about the entry: which rule it breaks, and where."""

from __future__ import annotations

import re
from typing import Any

from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.frontend.steps import Step
from opmill_codegen.ir.node import Node
from opmill_codegen.ir.rules import Function, Statement
from opmill_codegen.model import Entry, Expression, Span
from opmill_codegen.samples.meter import Meter, frames
from opmill_runtime.errors import OpError, RuleError

_KEYS = {"results": "a rule", "dim": "a rule", "axis": "`shape`", "reduction": "`shape`"}
_GUARD = "refuse such calls with `require`, or handle them with `a if condition else b`"
_PYTHON_WORDS = (
    (
        r"(integer|float)? ?(floor )?(division|modulo|divmod).* by zero|float modulo",
        "division by zero",
    ),
    (r"tuple index out of range", "an index is past the end of a shape or a list"),
    (r"'NoneType' object has no attribute '(\w+)'", r"`.\1` is read of an absent argument"),
    (r"'Operand' object is not (subscriptable|iterable)", "a tensor is indexed; use `select`"),
    (r"'Operand'( object)?", "a tensor"),
    (r"'NoneType'( object)?", "None"),
)


def reason(error: BaseException) -> str:
    """Python's message, in the words of a schema."""
    text = str(error) or type(error).__name__
    for pattern, words in _PYTHON_WORDS:
        text = re.sub(pattern, words, text)
    return text


def span_of_rules(given: tuple[Expression, ...]) -> Span:
    """One rule, or all of several that share a line."""
    first, last = given[0].span, given[-1].span
    length = last.column + last.length - first.column if last.line == first.line else first.length
    return Span(first.line, first.column, length, first.path)


def failing_step(op: TypedOp, error: OpError) -> Step:
    steps = op.planner.steps
    return next((steps[frame.tb_lineno - 2] for frame in frames(error)), steps[-1])


def fault_of(op: TypedOp, error: RuleError, meter: Meter) -> Fault:
    entry, message = op.entry, str(error.args[0])
    match error.fault:
        case "scalar_check":
            help = (
                "it must hold exactly when the shape is (); correct whichever of the two is wrong"
            )
            return Fault(span_of_rules(entry.scalar_check), rules.SCALAR_CHECK, message, help)
        case "empty":
            help = _empty_help(entry, message)
            return Fault(span_of_rules(entry.empty), rules.EMPTY_RESULT, message, help)
        case "size":
            help = "each size is an integer from 0 up: use `//`, `max(..., 0)` or `require`"
            return Fault(entry.shape.span, rules.BAD_SIZE, message, help)
        case "body":
            return Fault(entry.shape.span, rules.BODY_MISMATCH, message)
        case "axes":
            return Fault(failing_step(op, error).span, rules.BODY_MISMATCH, message)
        case "view":
            return Fault(failing_step(op, error).span, rules.BAD_VIEW, message)
    step = failing_step(op, error)
    span = next((span for span, rule in step.rules if _raises(rule, error, meter)), step.span)
    key = _KEYS.get(step.key, f"`{step.key}`")
    return Fault(span, rules.RULE_FAILS, f"{key} fails: {reason(error.__cause__ or error)}", _GUARD)


def _empty_help(entry: Entry, message: str) -> str:
    if "cannot hold" in message:
        return "give a value of that dtype, or `error`, or accept only floating dtypes"
    can_cope = not {"kernel", "composite", "python"}.isdisjoint(entry.key_spans)
    may_run = "says skip" in message and can_cope
    return f"give the value to fill it with, {'`run` if the body copes, ' * may_run}or `error`"


def _raises(rule: Node, error: RuleError, meter: Meter) -> bool:
    """Whether one rule of a line that failed also fails alone, with the planner's variables."""
    variables: dict[str, Any] = dict(frames(error)[0].tb_frame.f_locals)
    try:
        meter.load(Function("rule", (), (Statement("return", rule),)), **variables)()
    except Exception as other:
        return type(other) is type(error.__cause__)
    return False
