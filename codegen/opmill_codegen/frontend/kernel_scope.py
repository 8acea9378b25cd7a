"""The names that a kernel's code is given. They follow from its entry: no file is read."""

from __future__ import annotations

import re
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.interface import Interface, body_names
from opmill_codegen.frontend.loops import operand_type
from opmill_codegen.frontend.slots import Slot
from opmill_codegen.ir import c_types
from opmill_codegen.ir.c_types import CType
from opmill_codegen.model import AxisKind, Entry, Group, Kernel, Pattern

# The members of structs that an accessor, `fail` and `scratch` expand to.
MACRO_MEMBERS = frozenset({"runtime", "sizes"})


@dataclass(frozen=True)
class Parameter:
    """Of the function that holds the author's code, and the value that it is passed."""

    type: str
    name: str
    argument: str

    @property
    def declaration(self) -> str:
        return self.type + " " * (not self.type.endswith("*")) + self.name


@dataclass(frozen=True)
class Macro:
    name: str
    parameters: tuple[str, ...] | None
    body: str

    @property
    def head(self) -> str:
        return self.name + ("" if self.parameters is None else f"({', '.join(self.parameters)})")


@dataclass(frozen=True)
class KernelScope:
    enums: tuple[tuple[str, ...], ...]
    parameters: tuple[Parameter, ...]  # the same for every item
    operands: tuple[Parameter, ...]
    accessors: tuple[Macro, ...]


def _scalar(at: int, slot: Slot) -> list[Parameter]:
    name, value = slot.name, f"call->scalars[{at}]"
    if slot.is_counted:
        return [Parameter("int64_t *restrict", "om_counted", f"&{value}.i")]
    if slot.kind == "other":
        return []
    parameters = [Parameter("bool", f"has_{name}", f"{value}.given")] * slot.optional
    if slot.kind == "list":
        parameters.append(Parameter("int64_t", f"{name}_count", f"{value}.i"))
        return [*parameters, Parameter("const int64_t *", name, f"{value}.items")]
    if slot.kind == "scalar":
        return [*parameters, Parameter("A", name, f"OM_SCALAR({value})")]
    type_ = {"float": "double", "bool": "bool"}.get(slot.kind, "int64_t")
    return [*parameters, Parameter(type_, name, f"{value}.{'f' if slot.kind == 'float' else 'i'}")]


def _accessor(
    name: str, k: int, group: Group, is_strided: bool, text: str
) -> tuple[Macro, list[Parameter]]:
    """Strides that the pattern fixes are constants, so that loops over the other axes vectorise."""
    axes = [axis for axis in group if axis.kind is not AxisKind.BATCH]
    terms, parameters = [], []
    stride: int | None = None if is_strided else 1
    # `&input(0)` may be taken of an empty row, and a checked build must let it be.
    at_least_one = " ?: 1" * bool(re.search(rf"(?<!&)&{name}\(", text))
    for d, axis in reversed(list(enumerate(axes))):
        size = f"om_items->sizes[{k}][{d}]{at_least_one}"
        index = f'om_index(call, "{name}", {d}, i{d}, {size})'
        if stride is None:
            parameters.append(
                Parameter("int64_t", f"{name}_stride{d}", f"om_items->strides[{k}][{d}]")
            )
        terms.append(index if stride == 1 else f"{index} * {stride or f'{name}_stride{d}'}")
        stride = stride * axis.size if stride and isinstance(axis.size, int) and axis.size else None
    element = f"om_data_{name}[{' + '.join(reversed(terms)) or 0}]"
    return Macro(name, tuple([f"i{d}" for d in range(len(axes))]), element), parameters[::-1]


def operand_types(entry: Entry) -> list[CType | None]:
    """None stands for T. The driver converts a result whose dtype is neither T nor fixed."""
    rules = entry.result_dtypes
    results = [c_types.for_dtype(rule) if rule and rule != "T" else None for rule in rules]
    return [*(operand_type(entry, tensor.name) for tensor in entry.signature.tensors), *results]


def refuse_unpassed(interface: Interface) -> None:
    entry = interface.entry
    kinds, read = {slot.name: slot.kind for slot in interface.slots}, body_names(entry)
    for parameter in entry.signature.scalars:
        if kinds[parameter.name] == "other" and parameter.name in read:
            message = f"`{parameter.name}` is a `{parameter.type}`, which C is not given"
            help = "compute the numbers that it needs in a `where` clause"
            raise Fault(entry.signature.span, name_rules.BAD_OPERANDS, message, help)


def kernel_scope(interface: Interface, body: Kernel) -> KernelScope:
    entry, slots = interface.entry, interface.slots
    signature, form = entry.signature, entry.shape.form
    declared = {tensor.name: tensor.type for tensor in signature.tensors}
    names = [*declared, *signature.result_names]
    parameters = [p for at, slot in enumerate(slots) for p in _scalar(at, slot)]
    accessors = [Macro(slot.name, None, "(*om_counted)") for slot in slots if slot.is_counted]
    for end in ("begin", "end") if body.split else ():
        parameters.append(Parameter("int64_t", f"{body.split}_{end}", f"om_items->{end}"))
    operands = []
    for k, (name, type_) in enumerate(zip(names, operand_types(entry), strict=True)):
        own = declared.get(name)
        if body.whole or not isinstance(form, Pattern):
            tensors = f"om_items->tensors[{k}]"
            operands.append(Parameter("const om_tensor *", name, f"{tensors}.items"))
            if own and own.is_list:
                parameters.append(Parameter("int64_t", f"{name}_count", f"{tensors}.count"))
            continue
        element = f"{'const ' * bool(own and not own.is_mutated)}{type_.name if type_ else 'T'}"
        data = f"om_items->data[{k}]"
        if own and own.optional:
            parameters.append(Parameter("bool", f"has_{name}", data))
        pointer = f"(void *)((uintptr_t){data} + om_at * om_items->step[{k}])"
        operands.append(Parameter(f"{element} *restrict", f"om_data_{name}", pointer))
        group = (form.inputs + form.outputs)[k]
        accessor, strides = _accessor(name, k, group, name in body.strided, body.code.text)
        accessors.append(accessor)
        parameters += strides
    enums = [
        tuple([re.sub(r"\W", "_", f"{slot.name}_{choice}") for choice in slot.choices])
        for slot in slots
        if slot.choices
    ]
    return KernelScope(tuple(enums), tuple(parameters), tuple(operands), tuple(accessors))
