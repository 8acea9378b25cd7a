"""A planner, whose statements lead back to the parts of the entry that they came from."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, var
from opmill_codegen.ir.rules import Function, Statement
from opmill_codegen.model import Span

# The last parameter of a kernel's planner, true unless given: whether to work out `Plan.cores`.
WITH_CORES = var("_with_cores", types.BOOL)


class Step(NamedTuple):
    key: str  # of the entry, or "arguments", "dim", "axis", "where", "reduction" or "results"
    span: Span
    text: str = ""  # the name that is assigned, or the condition
    rules: tuple[tuple[Span, Node], ...] = ()  # others that the statement evaluates


Line = tuple[Step, Statement]


@dataclass(frozen=True, eq=False)
class Planner(Function):
    steps: tuple[Step, ...]  # one for each statement
    is_kernel: bool = False  # then it also takes `WITH_CORES`
