"""`require` as statements that raise."""

from __future__ import annotations

from collections.abc import Collection

from opmill_codegen.frontend.declarations import declaration
from opmill_codegen.frontend.expressions import RuleChecker
from opmill_codegen.frontend.syntax import names_read
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, const, node, walk
from opmill_codegen.ir.rules import Statement
from opmill_codegen.ir.types import Kind
from opmill_codegen.model import Requirement
from opmill_runtime.declarations import Reads


def check_requirement(
    requirement: Requirement, checker: RuleChecker, sizes: Collection[str], error: str | None = None
) -> Statement:
    """`sizes` are the names that stand for what shapes give."""
    condition = checker.check(requirement.condition.node)
    raised = ir.global_(f"_errors.{error or _usual_error(condition, sizes)}")
    if requirement.template:
        parts = [
            const(p) if isinstance(p, str) else checker.check(p.node) for p in requirement.template
        ]
        value = ir.call("_plan.unmet", raised, node("format", types.STR, *map(_shown, parts)))
    else:
        read = {name: checker.names.get(name) for name in names_read(requirement.condition.node)}
        values = {name: value for name, value in read.items() if value and value.op == "var"}
        message = requirement.message or f"needs {requirement.condition}"
        value = ir.call("_plan.unmet", raised, message, **values)
    return Statement("raise", value, condition=_negated(condition))


def _negated(condition: Node) -> Node:
    return condition.sources[0] if condition.op == "not" else ir.test("not", condition)


def _shown(part: Node) -> Node:
    """In a message, a tensor stands for the name that its op's caller knows it by."""
    return ir.attribute(part, "name", types.STR) if part.type.kind is Kind.TENSOR else part


def _usual_error(condition: Node, sizes: Collection[str]) -> str:
    parts = walk(condition)
    for part in parts:
        tests_dtype = part.op == "rule" and Reads.DTYPE in declaration(part.value.name).reads
        if tests_dtype or (part.type.kind is Kind.DTYPE and part.op in ("attribute", "global")):
            return "DTypeError"
    names = [part for part in parts if part.op == "var"]
    reads_shape = any([part.op == "attribute" for part in parts])
    reads_shape |= any([name.value in sizes for name in names])
    is_numeric = any([_is_real(name) and name.value not in sizes for name in names])
    return "ShapeError" if reads_shape and not is_numeric else "ArgumentError"


def _is_real(name: Node) -> bool:
    return any([t.kind in (Kind.FLOAT, Kind.SCALAR) for t in (name.type, *name.type.items)])
