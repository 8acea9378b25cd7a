"""The values that a plan hands to a body: non-tensor arguments, axis sizes and `where` names."""

from __future__ import annotations

import ast
from dataclasses import dataclass
from typing import Literal

from opmill_codegen.model import Entry, Parameter, Pattern
from opmill_codegen.translate.python import called_name
from opmill_runtime import dtypes, rules

# "scalar" is an integer or a float, as the caller chose. "other" never reaches C.
Kind = Literal["bool", "int", "scalar", "float", "list", "enum", "dtype", "other"]

_WIDTH: tuple[Kind, ...] = ("bool", "int", "scalar", "float", "list", "enum", "dtype", "other")
_OF_TYPE: dict[str, Kind] = {
    **{"int": "int", "Dim": "int", "Dims": "list", "float": "float", "Scalar": "scalar"},
    **{"bool": "bool", "Enum": "enum", "ScalarType": "dtype", "str": "other"},
}
_OF_ANNOTATION: dict[str, Kind] = {
    "Shape": "list",
    "Items": "list",
    "DType": "dtype",
    "bool": "bool",
    "float": "float",
}
_OF_FUNCTION: dict[str, Kind] = {
    **{"float": "float", "sqrt": "float", "log": "float"},
    **{"all": "bool", "any": "bool", "isfinite": "bool"},
}


@dataclass(frozen=True)
class Slot:
    name: str
    kind: Kind
    optional: bool = False
    choices: tuple[str, ...] = ()
    is_counted: bool = False


def item_names(entry: Entry, pattern: Pattern) -> set[str]:
    """The names that only a `Tensor[]` has, and only once. Each item has its own size there."""
    uses = [axis.size for axis in pattern.axes] + [p.name for p in entry.signature.parameters]
    uses += [binding.name for binding in entry.shape.where]
    pairs = zip(entry.signature.tensors, pattern.inputs, strict=True)
    sizes = [axis.size for tensor, group in pairs if tensor.type.is_list for axis in group]
    return {size for size in sizes if isinstance(size, str) and uses.count(size) == 1}


def size_names(entry: Entry) -> list[str]:
    """The names that a pattern's inputs give sizes to."""
    form = entry.shape.form
    taken = {parameter.name for parameter in entry.signature.parameters}
    axes = form.input_axes if isinstance(form, Pattern) else ()
    taken |= item_names(entry, form) if isinstance(form, Pattern) else set()
    names = [axis.size for axis in axes if isinstance(axis.size, str) and axis.size not in taken]
    return list(dict.fromkeys(names))


def _of_parameter(parameter: Parameter) -> Slot:
    type_ = parameter.type
    kind = "list" if type_.is_list and type_.base == "int" else _OF_TYPE[type_.base]
    kind = "other" if type_.is_list and (type_.base == "float" or type_.optional_items) else kind
    kind = "other" if type_.is_nested else kind
    choices = type_.choices if kind == "enum" else ()
    return Slot(parameter.name, kind, type_.optional or type_.base == "Dims", choices)


def _infer(node: ast.expr, known: dict[str, Slot]) -> Kind:
    """C needs a type for each `where` name."""

    def widest(*nodes: ast.expr) -> Kind:
        return max((_infer(part, known) for part in nodes), key=_WIDTH.index, default="int")

    match node:
        case ast.Constant(value=bool() | None) | ast.Name(id="true" | "false"):
            return "bool"
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return "bool"
        case ast.Constant(value=float()) | ast.Name(id="nan" | "inf" | "pi"):
            return "float"
        case ast.BinOp(op=ast.Div()):
            return "float"
        case ast.Name() if node.id in known:
            return known[node.id].kind
        case ast.Name() if node.id == "T" or node.id in dtypes.BY_NAME:
            return "dtype"
        case ast.Attribute(attr="dtype"):
            return "dtype"
        case ast.Tuple() | ast.List() | ast.ListComp() | ast.GeneratorExp():
            return "list"
        case ast.Attribute(attr="shape" | "strides") | ast.Subscript(slice=ast.Slice()):
            return "list"
        case ast.BinOp():
            return widest(node.left, node.right, ast.Constant(0))
        case ast.UnaryOp():
            return widest(node.operand, ast.Constant(0))
        case ast.BoolOp():
            return widest(*node.values)
        case ast.IfExp():
            return widest(node.body, node.orelse)
        case ast.Call() if called_name(node) in ("abs", "max", "min"):
            return "int" if widest(*node.args) == "list" else widest(*node.args)
        case ast.Call():
            name = called_name(node) or ""
            annotations = getattr(getattr(rules, name, None), "__annotations__", {})
            returned = str(annotations.get("return")).split(" ")[0]
            return _OF_FUNCTION.get(name) or _OF_ANNOTATION.get(returned, "int")
    return "int"


def _may_be_none(node: ast.expr) -> bool:
    if isinstance(node, ast.IfExp):
        return _may_be_none(node.body) or _may_be_none(node.orelse)
    return isinstance(node, ast.Constant) and node.value is None


def slots_of(entry: Entry, read: set[str]) -> tuple[Slot, ...]:
    """Every non-tensor argument, then the other values that the body reads."""
    arguments = [_of_parameter(parameter) for parameter in entry.signature.scalars]
    known = {slot.name: slot for slot in arguments} | {n: Slot(n, "int") for n in size_names(entry)}
    for binding in entry.shape.where:
        node = binding.value.node
        kind = "int" if binding.is_bound else _infer(node, known)
        known[binding.name] = Slot(binding.name, kind, _may_be_none(node), (), binding.is_bound)
    others = list(known.values())[len(arguments) :]
    return (*arguments, *(slot for slot in others if slot.name in read or slot.is_counted))
