"""What a call would do, from an op's rules alone: its checks, its results, and what answers it."""

from __future__ import annotations

import math
import os
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from types import FrameType
from typing import Any

from opmill_codegen.catalogue import builtin_names
from opmill_codegen.diagnostics import SchemaError, did_you_mean
from opmill_codegen.frontend.op import builtin_forms
from opmill_codegen.frontend.steps import Planner, Step
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir.rules import Statement
from opmill_codegen.lint.check import check_schema
from opmill_codegen.model import Entry, rules_text
from opmill_codegen.project import find_project
from opmill_codegen.samples import Call, Meter, TooCostly
from opmill_codegen.samples.binding import Binder, Misfit, choose
from opmill_codegen.samples.call import Args, results_of, show
from opmill_codegen.samples.meter import frames
from opmill_codegen.samples.notation import read_call
from opmill_runtime import actions, arguments, dtypes
from opmill_runtime import plan as plans
from opmill_runtime.errors import OpError
from opmill_runtime.operand import Operand

__all__ = ["Check", "Explanation", "Misfit", "Rules", "explain", "infer"]

_ANSWERS = {
    actions.POINTWISE: ("kernel", "the pointwise kernel"),
    actions.REDUCE: ("kernel", "the reduction kernel"),
    actions.BATCH: ("kernel", "the kernel, once for each item of the batch"),
    actions.WHOLE: ("kernel", "the kernel"),
    actions.VIEW: ("view", "a view of the input; nothing is copied"),
    actions.RESHAPED_COPY: ("view", "a copy, since no view has this shape"),
    actions.COMPOSITE: ("composite", "the composite body, which calls other ops"),
    actions.PYTHON: ("python", "the Python function"),
}


@dataclass(frozen=True)
class Check:
    key: str
    text: str
    passed: bool


@dataclass(frozen=True)
class Explanation:
    """`answer` is "error", "empty", "nothing", "kernel", "view", "composite" or "python"."""

    call: Call
    checks: tuple[Check, ...]
    results: tuple[Operand, ...]  # each has a `shape` and a `dtype`
    bounded: tuple[bool, ...]  # whether a result's size depends on data, and is only a bound here
    answer: str
    detail: str
    error: OpError | None

    def __str__(self) -> str:
        signature = self.call.signature
        rows = [("call", str(self.call)), ("signature", str(signature))]
        rows += [("ok" if c.passed else "FAILED", f"{c.key}: {c.text}") for c in self.checks]
        for at, (result, is_bound) in enumerate(zip(self.results, self.bounded, strict=True)):
            name = f"{signature.result_names[at]}: " if len(signature.results) > 1 else ""
            shape = f"shape {'at most ' * is_bound}{result.shape}"
            rows.append(("result", f"{name}{shape}, dtype {result.dtype}"))
        rows.append(("answer", self.detail))
        return "\n".join(f"{label:<10} {text}" for label, text in rows)


class Rules:
    """The ops of a schema, and the built-in ones. Raises `SchemaError` for faults of form."""

    def __init__(self, schema: str | os.PathLike[str] | None = None) -> None:
        self._ops: dict[str, tuple[Entry, Planner]] = {}
        if schema is not None:
            path = Path(schema)
            checked = check_schema(path, find_project(path).is_builtin, search=False)
            if checked.findings:
                raise SchemaError(checked.findings)
            self._ops = {op.entry.name: (op.entry, op.planner) for op in checked.ops}

    def explain(self, call: str) -> Explanation:
        """For a call such as `var(f32[0,3], dim=0)`. Raises `Misfit` if it is not one of an op."""
        return self._explain(*read_call(call))

    def infer(self, op: str, /, *args: Any, **keywords: Any) -> Explanation:
        """For Python values. Of an array, only the shape, dtype and strides are read."""
        described = {name: _describe(value) for name, value in keywords.items()}
        return self._explain(op, tuple(map(_describe, args)), described)

    def _find(self, name: str) -> list[tuple[Entry, Planner]]:
        found = [pair for pair in self._ops.values() if name in pair[0].names]
        found = found or [(form.entry, form.planner) for form in builtin_forms(name)]
        if not found:
            own = [name for entry, _ in self._ops.values() for name in entry.names]
            help = did_you_mean(name, [*own, *builtin_names()])
            raise Misfit(f"there is no op `{name}`" + (f"; {help}" if help else ""))
        return found

    def _explain(self, name: str, args: Args, keywords: dict[str, Any]) -> Explanation:
        found = self._find(name)
        try:
            if "out" in keywords:
                raise Misfit("leave out `out`, which does not change the result")
            entry, args = choose([Binder(entry) for entry, _ in found], args, keywords)
            return _evaluate(entry, next(f for e, f in found if e is entry), args)
        except Misfit as misfit:
            forms = "".join(f"\n  {entry.signature}" for entry, _ in found)
            raise Misfit(f"this call of `{name}` does not fit: {misfit}{forms}") from None
        except TooCostly as costly:
            raise Misfit(f"this call of `{name}` is too large to explain: {costly}") from None


def explain(call: str, schema: str | os.PathLike[str] | None = None) -> Explanation:
    return Rules(schema).explain(call)


def infer(op: str, /, *args: Any, **keywords: Any) -> Explanation:
    """`Rules.infer` for a built-in op."""
    return Rules().infer(op, *args, **keywords)


def _describe(value: Any) -> Any:
    if isinstance(value, tuple | list):
        items = [_describe(item) for item in value]
        return items if type(value) is list else tuple(items)
    if isinstance(value, type) or (hasattr(value, "newbyteorder") and not hasattr(value, "dtype")):
        return arguments.scalar_type("a dtype", value)
    if hasattr(value, "strides") and hasattr(value, "dtype"):
        return arguments.tensor("an array", value)
    return value


def _evaluate(entry: Entry, planner: Planner, args: Args) -> Explanation:
    """The planner hands over its frame, from which the values of its variables are read after."""
    held: list[FrameType] = []
    watched = replace(
        planner, statements=(Statement("do", ir.call("._watch")), *planner.statements)
    )
    rules = Meter(max_count=math.inf).load(watched, _watch=lambda: held.append(sys._getframe(1)))
    steps = [Step("arguments", entry.signature.span), *planner.steps]
    call = Call(entry.signature, args)
    try:
        plan = plans.evaluate(entry.signature.public_name, rules, args)
    except OpError as error:
        last = frames(error)[0].tb_lineno - 2
        checks = _checks(entry, steps[: last + 1], held[0].f_locals, failed=True)
        detail = f"{type(error).__name__}: {error}"
        detail = f"the empty rule: {detail}" if steps[last].key == "empty" else detail
        return Explanation(call, checks, (), (), "error", detail, error)
    variables = held[0].f_locals
    checks = _checks(entry, steps[: held[0].f_lineno - 1], variables, failed=False)
    results = results_of(plan)
    bounded = tuple(bool(counted) for _, _, counted in plan.results)
    return Explanation(call, checks, results, bounded, *_answer(plan, variables["_empty"]), None)


def _answer(plan: plans.Plan, empty: tuple[Any, ...] | None) -> tuple[str, str]:
    if plan.action == actions.FILL:
        values = ", ".join(dict.fromkeys(str(value) for value in plan.detail if value is not None))
        return "empty", f"the empty rule: the result is filled with {values}"
    if plan.action == actions.NOTHING and empty:
        return "empty", "the empty rule: the result is empty too, and nothing runs"
    if plan.action == actions.NOTHING:
        return "nothing", "the result has no elements, so nothing runs"
    answer, detail = _ANSWERS[plan.action]
    return answer, detail + (f" ({plan.kernel})" if plan.kernel else "")


def _checks(
    entry: Entry, steps: list[Step], variables: dict[str, Any], failed: bool
) -> tuple[Check, ...]:
    checks: dict[tuple[str, str], bool] = {}
    for at, step in enumerate(steps):
        passed = not failed or at < len(steps) - 1
        for row in _rows(entry, step, variables, passed):
            checks[row] = passed
    return tuple(Check(*row, passed) for row, passed in checks.items())


def _rows(entry: Entry, step: Step, values: dict[str, Any], passed: bool) -> list[tuple[str, str]]:
    shape, rule = ("shape", entry.shape.form_text), entry.dtype
    value = f"{step.text} = {show(values.get(step.text))}" if passed else step.text
    match step.key:
        case "arguments":
            return [] if passed else [("argument", step.text)]
        case "dtype":
            accepted = "any" if len(rule.accepted) == len(dtypes.ALL) else ", ".join(rule.accepted)
            element = f" = {values['T']}" if "T" in values else ""
            return [("dtype", f"T = {rule.element}{element} (accepts {accepted})")]
        case "dim" | "where" | "axis":
            return [(step.key, value)]
        case "shape" | "reduction":
            return [shape]
        case "results":
            return [shape, ("scalar_check", rules_text(entry.scalar_check))]
        case "empty":
            applies = "applies" if values.get("_empty", True) else "does not apply"
            return [("empty", f"{rules_text(entry.empty)} ({applies})")]
    return [(step.key, step.text or "stays inside its input")]
