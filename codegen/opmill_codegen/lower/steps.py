"""A generated planner whose lines lead back to the parts of the entry that they came from."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from opmill_codegen.lower.source import Function
from opmill_codegen.model import Expression, Span


class Step(NamedTuple):
    key: str  # of the entry, or "arguments", "dim", "axis", "where", "reduction" or "results"
    span: Span
    text: str = ""  # the name that is assigned, or the condition
    rules: tuple[Expression, ...] = ()  # others that the line evaluates


Line = tuple[Step, str]


@dataclass(frozen=True)
class Planner(Function):
    steps: tuple[Step, ...] = field(compare=False, repr=False)  # one for each line
