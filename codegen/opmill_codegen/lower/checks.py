"""A planner's first lines: each argument is held to its type, and each tensor to its dtypes."""

from __future__ import annotations

import ast
import itertools

from opmill_codegen.lower.interface import rule_nodes
from opmill_codegen.lower.steps import Line, Step
from opmill_codegen.model import Entry, Parameter
from opmill_codegen.translate.python import RuleTranslator, called_name, names_read
from opmill_runtime import dtypes
from opmill_runtime.rules import promotion

_CHECKS = {
    **{"Tensor": "tensor", "int": "integer", "Dim": "integer", "float": "real"},
    **{"Scalar": "scalar", "bool": "flag", "ScalarType": "scalar_type", "str": "text"},
}


def unless_none(parameter: Parameter, source: str) -> str:
    may_be_none = parameter.type.optional or parameter.type.base == "Dims"
    return f"None if {parameter.name} is None else {source}" if may_be_none else source


def _check(parameter: Parameter, marks_lone: bool) -> str:
    name, type_ = parameter.name, parameter.type
    if type_.base == "Enum":
        return f"_args.choice({name!r}, {name}, {type_.choices!r})"
    if type_.choices:
        return f"_args.flag({name!r}, {name}, {type_.choices[0]})"
    if type_.is_tensor and type_.is_list:
        return f"_args.tensors({name!r}, {name})"
    if type_.is_list or type_.base == "Dims":
        item = _CHECKS.get(type_.base, "integer") + "_or_none" * type_.optional_items
        item = "integers" if type_.is_nested else item
        length = f", {type_.length}" * bool(type_.length)
        each = f"_args.each(_args.{item}, {name!r}, {name}{length})"
        return f"_args.mark_lone({name}, {each})" if marks_lone else each
    return f"_args.{_CHECKS[type_.base]}({name!r}, {name})"


def _skipped_dims(entry: Entry) -> list[str]:
    """A bool in the place of optional `Dims` is meant for the `bool?` that follows them."""
    lines = []
    for dims, flag in itertools.pairwise(entry.signature.parameters):
        if (dims.type.base, dims.default, str(flag.type)) == ("Dims", "None", "bool?"):
            p, q = dims.name, flag.name
            lines += [
                f"if ({p} is True or {p} is False) and {q} is None:",
                f"    {p}, {q} = None, {p}",
            ]
    return lines


def check_arguments(entry: Entry) -> list[Line]:
    nodes = (node for rule in rule_nodes(entry) for node in ast.walk(rule))
    asked = {name for node in nodes if called_name(node) == "is_lone" for name in names_read(node)}
    lines = [(Step("arguments", entry.signature.span), line) for line in _skipped_dims(entry)]
    for parameter in entry.signature.parameters:
        name = parameter.name
        check = unless_none(parameter, _check(parameter, name in asked))
        lines.append((Step("arguments", parameter.span, name), f"{name} = {check}"))
    return lines


def check_dtypes(entry: Entry, rules: RuleTranslator) -> list[str]:
    """These lines also give `T`."""
    rule, types = entry.dtype, {tensor.name: tensor.type for tensor in entry.signature.tensors}
    element = rules.source(rule.element.node)
    if len(rule.accepted) < len(dtypes.ALL):
        read = set(names_read(rule.element.node))
        sources = "".join(f", {name}" for name in types if name in read)
        element = f"_plan.accept({element}, {' '.join(rule.accepted)!r}{sources})"
    elif called_name(rule.element.node) not in promotion.__all__:
        element = f"({element}).dtype" if " " in element else f"{element}.dtype"
    lines = [f"T = {element}"]
    rules.names.add("T")
    for operand in rule.operands:
        if len(operand.accepted) == len(dtypes.ALL):
            continue
        name, type_ = operand.name, types[operand.name]
        if type_.is_list:
            lines.append(f"for _item in {name} or ():")
        elif type_.optional:
            lines.append(f"if {name}:")
        name = "_item" if type_.is_list else name
        indent = "    " * (type_.is_list or type_.optional)
        lines.append(f"{indent}_plan.accept({name}, {' '.join(operand.accepted)!r}, {name})")
    return lines
