"""From a line of a generated planner back to the part of the entry that it came from."""

from __future__ import annotations

import re
from typing import NamedTuple

from opmill_codegen.lower.source import Function
from opmill_codegen.model import Entry, Expression, Span, View

_ASSIGNED = re.compile(r"(\w+) = ")


class Step(NamedTuple):
    key: str  # of the entry, or "arguments", "dim", "where" or "results"
    span: Span
    text: str = ""  # the name that is assigned, or the condition
    rules: tuple[Expression, ...] = ()  # others that the line evaluates


def steps_of(entry: Entry, planner: Function) -> list[Step]:
    """One for each of the planner's lines."""
    parameters = {parameter.name: parameter for parameter in entry.signature.parameters}
    where = {binding.name: binding for binding in entry.shape.where}
    waiting = list(entry.require)
    steps: list[Step] = []
    for at, line in enumerate(planner.lines):
        name = found[1] if (found := _ASSIGNED.match(line)) else ""
        if line.startswith(" "):
            step = steps[-1]
        elif name in parameters:
            step = Step(
                "dim" if "_rules.wrap_dim" in line else "arguments", parameters[name].span, name
            )
        elif name in where:
            step = Step("where", where[name].value.span, name)
        elif line.startswith("if not ("):
            raising = planner.lines[at + 1]
            matches = (r for r in waiting if repr(r.message or f"needs {r.condition}") in raising)
            waiting.remove(requirement := next(matches))
            step = Step("require", requirement.condition.span, str(requirement.condition))
        elif name == "T" or "_plan.accept(" in " ".join(planner.lines[at : at + 2]):
            step = Step("dtype", entry.dtype.span)
        elif name == "_results":
            step = Step("results", entry.shape.span, "", entry.scalar_check + entry.dtype.results)
        elif "_empty" in line.replace("_match.is_empty", ""):
            step = Step("empty", entry.empty[0].span)
        elif line.startswith("return _plan.view") and isinstance(entry.body, View):
            step = Step(
                "view", entry.body.strides.span, "", tuple(filter(None, [entry.body.offset]))
            )
        elif all(step.key == "arguments" for step in steps):
            step = Step("arguments", entry.signature.span)
        else:
            step = Step("shape", entry.shape.span, name)
        steps.append(step)
    return steps
