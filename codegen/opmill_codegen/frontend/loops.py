"""What pointwise and reduce bodies share: one loop for each compute type and variant."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.elements import ElementReader
from opmill_codegen.frontend.interface import GIVEN, Interface
from opmill_codegen.frontend.slots import Slot
from opmill_codegen.ir import c_types
from opmill_codegen.ir.arithmetic import Mismatch, real_type
from opmill_codegen.ir.c_types import WIDER, CType
from opmill_codegen.ir.elements import (
    ELEMENT,
    Body,
    Reduction,
    c_type,
    dtype_constant,
    generic,
    is_weak,
    scalar_variable,
    switch_constant,
    type_of,
)
from opmill_codegen.ir.node import Node, const, var, variables, walk
from opmill_codegen.ir.types import Kind
from opmill_codegen.model import Entry, Pointwise, Reduce
from opmill_codegen.passes.folds import Staged, specialise_reduction
from opmill_codegen.passes.lanes import divisions_by_zero
from opmill_codegen.passes.specialise import Specialiser
from opmill_codegen.scope import Scope
from opmill_runtime import dtypes

Variant = dict[str, str | bool | None]


@dataclass(frozen=True)
class Input:
    """A tensor or a scalar that a loop reads. `index` counts among those of its sort."""

    name: str
    index: int
    type: CType


@dataclass(frozen=True)
class Setting:
    """One compute type, and one value for each switch."""

    suffix: str  # of this setting's functions
    number: int  # of the variant
    element: CType
    types: tuple[CType, ...]  # of every tensor parameter
    inputs: tuple[Input, ...]  # those that are given and read
    scalars: tuple[Input, ...]  # likewise
    known_scalars: dict[Node, Node]
    known_tensors: dict[Node, Node]

    def specialiser(self, known: dict[Node, Node] | None = None) -> Specialiser:
        known = self.known_scalars | self.known_tensors | (known or {})
        return Specialiser(known, real_type(self.element))

    def staged(self, reduction: Reduction) -> Staged:
        return specialise_reduction(reduction, self.known_scalars, self.known_tensors, self.element)


@dataclass(frozen=True)
class Loops:
    """A generic body, and all that its C depends on. It is an entry's, or a derivative of one."""

    name: str
    body: Body | Reduction
    elements: tuple[CType, ...]
    tensors: dict[str, CType | None]  # None for one that is converted to T
    slots: tuple[Slot, ...]
    variants: tuple[Variant, ...]
    results: dict[str, str | None]  # as `Entry.result_dtypes`
    symbol: Callable[[str, int], str]  # from a type's suffix and a variant's number
    takes_halves: bool
    is_rare: bool = False  # run too seldom to repay a loop for each special value

    @functools.cached_property
    def read(self) -> set[str]:
        return set(variables(*self.body.roots))

    def settings(self, element: CType) -> Iterator[Setting]:
        types = tuple([type_ or element for type_ in self.tensors.values()])
        for number, variant in enumerate(self.variants):
            known, scalars = {ELEMENT: dtype_constant(element)}, []
            for at, slot in enumerate(self.slots):
                if (option := variant.get(slot.name, GIVEN)) != GIVEN:
                    known[generic(slot.name)] = switch_constant(option, slot.choices)
                elif slot.name in self.read:
                    value = known[generic(slot.name)] = scalar_variable(
                        slot.name, slot.kind, element
                    )
                    scalars.append(Input(slot.name, at, c_type(value)))
            tensors, inputs = {}, []
            for at, (name, type_) in enumerate(zip(self.tensors, types, strict=True)):
                is_given = variant.get(name, GIVEN) == GIVEN
                tensors[generic(name)] = var(name, type_of(type_)) if is_given else const(None)
                inputs += [Input(name, at, type_)] if is_given and name in self.read else []
            suffix = f"{element.suffix}_{number}" if variant else element.suffix
            yield Setting(
                suffix, number, element, types, tuple(inputs), tuple(scalars), known, tensors
            )

    def result_types(self, element: CType, values: Iterable[Node]) -> tuple[CType, ...]:
        """What a loop stores. Where the dtype depends on the call, the driver converts it after."""
        types = []
        for rule, value in zip(self.results.values(), values, strict=True):
            if rule and rule != "T":
                types.append(c_types.for_dtype(rule))
            else:
                type_ = element if rule == "T" or is_weak(value) else c_type(value)
                types.append(c_types.for_dtype(type_.dtype))
        return tuple(types)


def compute_types(entry: Entry) -> list[CType]:
    name = entry.dtype.element.name
    names = [name] if name and name in dtypes.BY_NAME else entry.dtype.accepted
    return list(dict.fromkeys(map(c_types.for_dtype, names)))


def operand_type(entry: Entry, name: str) -> CType | None:
    """None for a tensor that is converted to T."""
    for operand in entry.dtype.operands:
        if operand.name == name and operand.seen_as:
            return c_types.for_dtype(operand.seen_as)
    return None


def check_loops(interface: Interface, scope: Scope) -> Loops:
    """Reads a `pointwise` or `reduce` body, and raises a `Fault` if it cannot be lowered."""
    entry = interface.entry
    assert isinstance(entry.body, Pointwise | Reduce)
    tensors = {tensor.name: operand_type(entry, tensor.name) for tensor in entry.signature.tensors}
    reader = ElementReader(scope, tensors, [slot.name for slot in interface.slots])
    loops = Loops(
        entry.name,
        reader.reduction(entry.body)
        if isinstance(entry.body, Reduce)
        else reader.pointwise(entry.body.program),
        tuple(compute_types(entry)),
        tensors,
        interface.slots,
        tuple(interface.variants()),
        dict(zip(entry.signature.result_names, entry.result_dtypes, strict=True)),
        interface.symbol,
        "float16" in entry.dtype.accepted,
    )
    for slot in interface.slots:
        if slot.name in loops.read and slot.kind in ("list", "dtype", "other"):
            message = f"`{slot.name}` is not a number, and this body reads only numbers"
            help = "compute the number that it needs in a `where` clause"
            raise Fault(entry.signature.span, name_rules.BAD_OPERANDS, message, help)
    try:
        for setting in [each for type_ in _telling_types(loops) for each in loops.settings(type_)]:
            if isinstance(loops.body, Body):
                setting.specialiser().body(loops.body)
            elif divisions_by_zero(setting.staged(loops.body).roots):
                assert isinstance(entry.body, Reduce)
                message = "a reduction cannot divide integers"
                raise Fault(entry.body.combine.span, name_rules.BAD_OPERANDS, message, "use `/`")
    except Mismatch as mismatch:
        raise reader.fault(mismatch) from None
    return loops


def _telling_types(loops: Loops) -> list[CType]:
    """One of each kind stands for the rest, unless the body compares T with a dtype."""
    tests = [x for x in walk(*loops.body.roots) if x.op in ("eq", "ne")]
    if any([source.type.kind is Kind.DTYPE for x in tests for source in x.sources]):
        return [*loops.elements, *[WIDER[type_] for type_ in loops.elements if type_ in WIDER]]
    # The widest integer's range settles the fewest comparisons, and so hides the fewest branches.
    order = sorted(loops.elements, key=lambda t: t.size * (-1 if t.kind == dtypes.FLOATING else 1))
    return list({type_.kind: type_ for type_ in order}.values())
