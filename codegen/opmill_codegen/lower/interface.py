"""What an op's planner, its wrapper and its body must agree on."""

from __future__ import annotations

import ast
import itertools
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.lower.slots import Slot, slots_of
from opmill_codegen.model import (
    Composite,
    Entry,
    Kernel,
    Parameter,
    Pattern,
    Pointwise,
    Program,
    Reduce,
    View,
)
from opmill_codegen.scope import has_out
from opmill_codegen.translate.python import called_name, names_read
from opmill_runtime import kinds

MAX_VARIANTS = 64
# These read a number's type but not its value, so that they do not make it part of a plan's key.
_TYPE_ONLY = ("promote", "to_float", "to_long", "is_floating", "is_integer", "is_bool")
# These also read the magnitude of a number that is given for a tensor.
_MAGNITUDE = ("compare", "in_range")


@dataclass(frozen=True)
class Switch:
    """An argument that a loop is specialised on. `GIVEN` stands for any value but None."""

    name: str
    options: tuple[str | bool | None, ...]


GIVEN = ""


@dataclass(frozen=True)
class Interface:
    entry: Entry
    kinds: str
    slots: tuple[Slot, ...]  # the values of a plan
    switches: tuple[Switch, ...]

    def variants(self) -> list[dict[str, str | bool | None]]:
        """Every setting of the switches, in the order of their numbers."""
        settings = itertools.product(*(switch.options for switch in self.switches))
        return [{s.name: v for s, v in zip(self.switches, row, strict=True)} for row in settings]

    def symbol(self, suffix: str, variant: int | str) -> str:
        return f"om_kernel_{self.entry.name}_{suffix}" + (f"_{variant}" if self.switches else "")


def rule_nodes(entry: Entry) -> Iterator[ast.expr]:
    shape, dtype = entry.shape, entry.dtype
    expressions = [*entry.scalar_check, *entry.empty, dtype.element, *dtype.results]
    expressions += [] if isinstance(shape.form, Pattern) else shape.form
    expressions += [binding.value for binding in shape.where]
    expressions += [requirement.condition for requirement in entry.require]
    for pattern in entry.patterns:
        expressions += filter(None, (pattern.condition, *(axis.count for axis in pattern.axes)))
    if isinstance(entry.body, View):
        expressions += filter(None, (entry.body.strides, entry.body.offset))
    return (expression.node for expression in expressions)


def programs(entry: Entry) -> list[Program]:
    body = entry.body
    if isinstance(body, Reduce):
        return [program for program in (body.each, body.combine, body.finish) if program]
    return [body.program] if isinstance(body, Pointwise | Composite) else []


def program_names(program: Program) -> set[str]:
    nodes = filter(None, (*program.statements, program.result))
    return {name for node in nodes for name in names_read(node)}


def body_names(entry: Entry) -> set[str]:
    """The names that the body reads. For C, every word counts."""
    body = entry.body
    if isinstance(body, Kernel):
        words = set(
            re.findall(r"\w+", body.code.text + " " + (body.count.text if body.count else ""))
        )
        for parameter in entry.signature.parameters:
            name, type_ = parameter.name, parameter.type
            is_dims = type_.base == "Dims"
            if ((type_.optional or is_dims) and f"has_{name}" in words) or (
                (type_.is_list or is_dims) and f"{name}_count" in words
            ):
                words.add(name)
        bindings = [binding.name for binding in entry.shape.where]
        return words | {name for name in bindings if f"{name}_count" in words}
    return {name for program in programs(entry) for name in program_names(program)}


def _values_read(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name):
        yield node.id
    is_none_test = isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot)
    reads_types = is_none_test or called_name(node) in _TYPE_ONLY
    for child in ast.iter_child_nodes(node):
        if not (reads_types and isinstance(child, ast.Name)):
            yield from _values_read(child)


def _kinds(entry: Entry, inspected: set[str]) -> str:
    keyed = {name for node in rule_nodes(entry) for name in _values_read(node)}
    axes = [axis for pattern in entry.patterns for axis in pattern.axes]
    keyed.update(str(name) for axis in axes for name in (axis.size, axis.dim))
    calls = (node for rule in rule_nodes(entry) for node in ast.walk(rule))
    compared = {n for node in calls if called_name(node) in _MAGNITUDE for n in names_read(node)}

    def kind(parameter: Parameter) -> str:
        type_, name = parameter.type, parameter.name
        if not type_.is_tensor:
            is_number = type_.base in ("int", "float", "Scalar") and not type_.is_list
            return kinds.PASSED if is_number and name not in keyed else kinds.KEYED
        if type_.is_list:
            return kinds.LIST
        if type_.is_mutated and not isinstance(entry.body, Composite):  # its inner op checks
            return kinds.MUTATED
        if type_.alias or isinstance(entry.body, View) or name in inspected:
            return kinds.ARRAY
        return kinds.COMPARED if name in compared else kinds.TENSOR

    return "".join(map(kind, entry.signature.parameters)) + kinds.OUT * has_out(entry)


def _switches(entry: Entry, slots: tuple[Slot, ...]) -> tuple[Switch, ...]:
    if not isinstance(entry.body, Pointwise | Reduce):
        return ()
    read = body_names(entry)
    switches = [
        Switch(tensor.name, (GIVEN, None))
        for tensor in entry.signature.tensors
        if tensor.type.optional
    ]
    for slot in slots:
        options: tuple[str | bool | None, ...] = slot.choices or (GIVEN,)
        options = ((False, True) if slot.kind == "bool" else options) + (None,) * slot.optional
        if len(options) > 1 or slot.choices:
            switches += [Switch(slot.name, options)] * (slot.name in read)
    return tuple(switches)


def interface_of(entry: Entry, inspected: set[str]) -> Interface:
    """`inspected` has the tensors whose attributes a composite reads: those cannot be numbers."""
    slots = slots_of(entry, body_names(entry))
    interface = Interface(entry, _kinds(entry, inspected), slots, _switches(entry, slots))
    signature, form = entry.signature, entry.shape.form
    groups = form.inputs + form.outputs if isinstance(form, Pattern) else ()
    variants = math.prod(len(switch.options) for switch in interface.switches)
    for count, limit, what in (
        (len(interface.kinds), kinds.MAX_ARGUMENTS, "parameters"),
        (
            len(signature.tensors) + len(signature.results),
            kinds.MAX_OPERANDS,
            "tensors and results",
        ),
        (len(slots), kinds.MAX_SCALARS, "arguments and sizes"),
        (max(map(len, groups), default=0), kinds.MAX_CORE_AXES, "axes in a group"),
        (variants, MAX_VARIANTS, "combinations of flags, enums and optional arguments"),
    ):
        if count > limit:
            message = f"`{entry.name}` has {count} {what}, and the limit is {limit}"
            raise Fault(signature.span, name_rules.TOO_MANY, message)
    return interface
