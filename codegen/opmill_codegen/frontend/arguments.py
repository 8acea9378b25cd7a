"""A planner's first statements, which hold each argument to its type."""

from __future__ import annotations

import itertools
from collections.abc import Collection

from opmill_codegen import model
from opmill_codegen.frontend.steps import Line, Step
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, var
from opmill_codegen.ir.rules import Statement
from opmill_codegen.ir.types import Type
from opmill_codegen.model import Parameter, Signature

# The type of each base in a signature, and the function in `opmill_runtime.arguments` for it.
_BASES = {
    **dict.fromkeys(("int", "Dim", "Dims"), (types.INT, "integer")),
    **{"Tensor": (types.TENSOR, "tensor"), "ScalarType": (types.DTYPE, "scalar_type")},
    **{"float": (types.FLOAT, "real"), "Scalar": (types.SCALAR, "scalar")},
    **{"bool": (types.BOOL, "flag"), "str": (types.STR, "text"), "Enum": (types.STR, "choice")},
}


def type_of(declared: model.Type) -> Type:
    type_, is_dims = _BASES[declared.base][0], declared.base == "Dims"
    if declared.base == "Enum":
        type_ = type_._replace(choices=declared.choices)
    if declared.is_list or is_dims:
        type_ = ir.list_of(type_._replace(optional=declared.optional_items))
    if declared.is_nested:
        type_ = ir.list_of(type_)
    return type_._replace(optional=declared.optional or is_dims)


def variable(parameter: Parameter) -> Node:
    return var(parameter.name, type_of(parameter.type))


def reassign(target: Node, value: Node) -> Statement:
    """Of a variable that stays None if it is."""
    if target.type.optional:
        value = ir.select(ir.test("is", target, None), None, value)
    return Statement("assign", value, target)


def _check(parameter: Parameter, marks_lone: bool) -> Node:
    name, type_, given = parameter.name, parameter.type, variable(parameter)
    function = f"_args.{_BASES[type_.base][1]}"
    if type_.choices:
        only = type_.choices if type_.base == "Enum" else type_.choices[0] == "True"
        return ir.call(function, name, given, only)
    if type_.is_tensor and type_.is_list:
        return ir.call("_args.tensors", name, given)
    if not type_.is_list and type_.base != "Dims":
        return ir.call(function, name, given)
    item = "_args.integers" if type_.is_nested else function + "_or_none" * type_.optional_items
    each = ir.call("_args.each", ir.global_(item), name, given, *filter(None, [type_.length]))
    return ir.call("_args.mark_lone", given, each) if marks_lone else each


def _skipped_dims(signature: Signature) -> list[Statement]:
    """A bool in the place of optional `Dims` is meant for the `bool?` that follows them."""
    statements = []
    for first, second in itertools.pairwise(signature.parameters):
        if (first.type.base, first.default, str(second.type)) == ("Dims", "None", "bool?"):
            dims, flag = variable(first), variable(second)
            is_bool = ir.test("logical_or", ir.test("is", dims, True), ir.test("is", dims, False))
            applies = ir.test("logical_and", is_bool, ir.test("is", flag, None))
            statements.append(
                Statement("assign", ir.lift([None, dims]), ir.lift([dims, flag]), applies)
            )
    return statements


def check_arguments(signature: Signature, lone: Collection[str]) -> list[Line]:
    """`lone` has the lists of which a rule asks whether they were given as one number."""
    lines = [(Step("arguments", signature.span), each) for each in _skipped_dims(signature)]
    for parameter in signature.parameters:
        check = reassign(variable(parameter), _check(parameter, parameter.name in lone))
        lines.append((Step("arguments", parameter.span, parameter.name), check))
    return lines
