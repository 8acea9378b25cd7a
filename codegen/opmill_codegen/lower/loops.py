"""What pointwise and reduce bodies share: one translation for each compute type and variant."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.lower.interface import GIVEN, Interface, body_names
from opmill_codegen.model import Entry
from opmill_codegen.translate import c_types
from opmill_codegen.translate.c_types import B8, F64, I64, CType, Known, Value, constant
from opmill_codegen.translate.element import Item
from opmill_codegen.translate.statements import c_name
from opmill_runtime import dtypes


@dataclass(frozen=True)
class Input:
    name: str
    index: int
    type: CType

    @property
    def load(self) -> str:
        """Declares the element, given `NAME_lanes` and `lane`."""
        element = f"{self.name}_lanes[lane]{' != 0' * (self.type is B8)}"
        return f"const {self.type.name} {c_name(self.name)} = {element};"


@dataclass(frozen=True)
class Setting:
    """One compute type, and one value for each switch."""

    suffix: str  # of this setting's functions
    symbol: str
    element: CType
    types: tuple[CType, ...]  # of every tensor parameter
    inputs: tuple[Input, ...]  # those that are given and read
    scalars: tuple[str, ...]  # declarations
    scalar_names: dict[str, Item]
    tensor_names: dict[str, Item]


def parameter(name: str, type_: CType, is_scalar: bool = False) -> Value:
    return Value(c_name(name), type_, is_scalar, is_uniform=is_scalar, reads=frozenset([name]))


def compute_types(entry: Entry) -> list[CType]:
    element = entry.dtype.element.node
    is_fixed = isinstance(element, ast.Name) and element.id in dtypes.BY_NAME
    names = [ast.unparse(element)] if is_fixed else entry.dtype.accepted
    return list(dict.fromkeys(map(c_types.for_dtype, names)))


def operand_type(entry: Entry, name: str) -> CType | None:
    """None for a tensor that is converted to T."""
    for operand in entry.dtype.operands:
        if operand.name == name and operand.seen_as:
            return c_types.for_dtype(operand.seen_as)
    return None


def result_types(entry: Entry, element: CType, values: list[Value]) -> list[CType]:
    """What a loop stores. Where the dtype depends on the call, the driver converts it after."""
    types = []
    for rule, value in zip(entry.result_dtypes, values, strict=True):
        type_ = c_types.for_dtype(rule) if rule in dtypes.BY_NAME else value.type
        is_element = rule == "T" or (value.is_weak and rule not in dtypes.BY_NAME)
        types.append(c_types.for_dtype((element if is_element else type_).dtype))
    return types


def settings(
    interface: Interface, element: CType, read: set[str] | None = None
) -> Iterator[Setting]:
    entry = interface.entry
    read = body_names(entry) | (read or set())
    for number, variant in enumerate(interface.variants()):
        scalar_names: dict[str, Item] = {"T": Known(element)}
        scalars = []
        for at, slot in enumerate(interface.slots):
            option = variant.get(slot.name, GIVEN)
            if option != GIVEN:
                scalar_names[slot.name] = (
                    constant(option) if isinstance(option, bool) else Known(option, slot.choices)
                )
            elif slot.name in read:
                if slot.kind in ("list", "dtype", "other"):
                    message = f"`{slot.name}` is not a number, and this body reads only numbers"
                    help = "compute the number that it needs in a `where` clause"
                    raise Fault(entry.signature.span, name_rules.BAD_OPERANDS, message, help)
                is_float = slot.kind == "float" or (slot.kind, element.kind) == (
                    "scalar",
                    dtypes.FLOATING,
                )
                type_, field = (F64, "f") if is_float else (I64, "i")
                scalar_names[slot.name] = parameter(slot.name, type_, is_scalar=True)
                scalars.append(
                    f"const {type_.name} {c_name(slot.name)} = call->scalars[{at}].{field};"
                )
        tensors = entry.signature.tensors
        types = tuple(operand_type(entry, tensor.name) or element for tensor in tensors)
        given = [
            Input(t.name, at, types[at])
            for at, t in enumerate(tensors)
            if variant.get(t.name, GIVEN) == GIVEN
        ]
        tensor_names: dict[str, Item] = {tensor.name: Known(None) for tensor in tensors}
        tensor_names |= {tensor.name: parameter(tensor.name, tensor.type) for tensor in given}
        yield Setting(
            f"{element.suffix}_{number}" if interface.switches else element.suffix,
            interface.symbol(element.suffix, number),
            element,
            types,
            tuple(tensor for tensor in given if tensor.name in read),
            tuple(scalars),
            scalar_names,
            tensor_names,
        )
