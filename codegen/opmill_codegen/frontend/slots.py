"""The values that a plan hands to a body: non-tensor arguments, axis sizes and `where` names."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.arguments import type_of
from opmill_codegen.frontend.syntax import names_read, programs
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node
from opmill_codegen.ir.rules import SEQUENCES, item_of
from opmill_codegen.ir.types import Kind, Type
from opmill_codegen.model import Binding, Composite, Entry, Expression, Kernel, Pattern, Requirement

# How C is given a value. "scalar" is an integer or a float, as the caller chose. "other" is not.
Passing = Literal["bool", "int", "scalar", "float", "list", "enum", "dtype", "other"]

_PASSINGS: dict[Kind, Passing] = {
    **{Kind.NEVER: "bool", Kind.NONE: "bool", Kind.BOOL: "bool", Kind.INT: "int"},
    **{Kind.SCALAR: "scalar", Kind.FLOAT: "float", Kind.DTYPE: "dtype"},
}


@dataclass(frozen=True)
class Slot:
    name: str
    type: Type
    optional: bool = False  # whether the body sees None; otherwise that is refused
    is_counted: bool = False

    @property
    def choices(self) -> tuple[str, ...]:
        return self.type.choices

    @property
    def kind(self) -> Passing:
        if self.type.kind in SEQUENCES:
            return "list" if item_of(self.type) in (types.NEVER, types.BOOL, types.INT) else "other"
        return "enum" if self.choices else _PASSINGS.get(self.type.kind, "other")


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
    if not isinstance(form, Pattern):
        return []
    taken = {parameter.name for parameter in entry.signature.parameters} | item_names(entry, form)
    names = [a.size for a in form.input_axes if isinstance(a.size, str) and a.size not in taken]
    return list(dict.fromkeys(names))


def slots_of(entry: Entry, bound: dict[str, Node], read: Collection[str]) -> tuple[Slot, ...]:
    """Every non-tensor argument, then the other values that the body reads."""
    given = {parameter.name: type_of(parameter.type) for parameter in entry.signature.scalars}
    slots = [Slot(name, type_, type_.optional) for name, type_ in given.items()]
    slots += [Slot(name, types.INT) for name in size_names(entry) if name in read]
    for binding in entry.shape.where:
        if binding.is_bound:
            slots.append(Slot(binding.name, types.INT, is_counted=True))
        elif binding.name in read:
            slots.append(_of_binding(entry, binding, bound[binding.name]))
    return tuple(slots)


def _of_binding(entry: Entry, binding: Binding, value: Node) -> Slot:
    slot = Slot(binding.name, value.type, _sees_none(entry, binding.name, value))
    if slot.kind == "other" and not isinstance(entry.body, Composite):
        found = "no one type" if value.type.kind is Kind.OBJECT else "a type that C is not given"
        help = "make it a number, a list of integers, a dtype or an `Enum` argument"
        message = f"the body reads `{binding.name}`, which has {found}"
        raise Fault(binding.value.span, name_rules.BAD_OPERANDS, message, help)
    return slot


def _names_none(value: Node) -> bool:
    if value.op in ("select", "logical_or"):
        return any(map(_names_none, value.sources[1:]))
    return value.op == "const" and value.value is None


def _sees_none(entry: Entry, name: str, value: Node) -> bool:
    """A loop is compiled again for a None, so only where the schema shows that one is expected."""
    is_expected = isinstance(entry.body, Kernel | Composite) or _names_none(value)
    return value.type.optional and (is_expected or _is_tested(entry, name))


def _is_tested(entry: Entry, name: str) -> bool:
    for part in (part for program in programs(entry) for part in program.nodes):
        tested = []
        match part:
            case (
                ast.Compare(left=test, ops=[ast.Is() | ast.IsNot()])
                | ast.IfExp(test=test)
                | ast.If(test=test)
                | ast.UnaryOp(op=ast.Not(), operand=test)
            ):
                tested = [test]
            case ast.BoolOp():
                tested = part.values
        if any([isinstance(each, ast.Name) and each.id == name for each in tested]):
            return True
    return False


def none_requirements(entry: Entry, bound: dict[str, Node]) -> Iterator[Requirement]:
    """A `where` name that a loop takes for a number must be one, unless its branch is not taken."""
    for binding in entry.shape.where:
        name, span = binding.name, binding.value.span
        if not bound[name].type.optional or _sees_none(entry, name, bound[name]):
            continue
        parts = [part for program in programs(entry) for part in program.nodes]
        known = {*bound, *(parameter.name for parameter in entry.signature.scalars)}
        known -= {x.id for x in parts if isinstance(x, ast.Name) and isinstance(x.ctx, ast.Store)}
        lines = [x for p in programs(entry) for x in (*p.statements, p.result) if x]
        if (unread := _unread(lines, name, known)) is not None:
            is_given = ast.Compare(ast.Name(name, ast.Load()), [ast.IsNot()], [ast.Constant(None)])
            condition = Expression(ast.BoolOp(ast.Or(), [is_given, unread]), span)
            yield Requirement(condition, f"`{name}` is None, and the body does not test for that")


def _unread(trees: Iterable[ast.AST], name: str, known: set[str]) -> ast.expr | None:
    """The condition, on `known` names, under which these do not read `name`. None for always."""
    conditions: list[ast.expr] = []
    for tree in [tree for tree in trees if name in names_read(tree)]:
        if isinstance(tree, ast.Name):
            return ast.Constant(False)
        if isinstance(tree, ast.IfExp) and _is_rule(tree.test, known - {name}):
            branches = [_unread([branch], name, known) for branch in (tree.body, tree.orelse)]
            conditions.append(ast.IfExp(tree.test, *[x or ast.Constant(True) for x in branches]))
        else:
            conditions += filter(None, [_unread(ast.iter_child_nodes(tree), name, known)])
    if len(conditions) > 1:
        return ast.BoolOp(ast.And(), conditions)
    return next(iter(conditions), None)


def _is_rule(test: ast.expr, known: set[str]) -> bool:
    """Whether it means the same in a rule as it does in a loop."""
    differs = any([isinstance(x, ast.Call | ast.BinOp | ast.Attribute) for x in ast.walk(test)])
    return not differs and known.issuperset(names_read(test))
