"""Gradient formulas."""

from __future__ import annotations

from opmill_codegen.lint.interpreter import Interpreter
from opmill_codegen.lower.op import LoweredOp
from opmill_codegen.lower.source import Function
from opmill_codegen.samples.call import Args
from opmill_codegen.schema.report import Fault
from opmill_runtime.plan import Plan


def functions_of(op: LoweredOp) -> tuple[Function, ...]:
    return ()


class Gradients:
    def __init__(self, op: LoweredOp, interpreter: Interpreter) -> None:
        pass

    def check(self, args: Args, plan: Plan) -> list[Fault]:
        return []
