"""What pointwise and reduce bodies share: one loop for each compute type and variant."""

from __future__ import annotations

import ast
import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.elements import ElementReader
from opmill_codegen.frontend.interface import GIVEN, Interface
from opmill_codegen.frontend.slots import Slot
from opmill_codegen.ir import c_types
from opmill_codegen.ir.arithmetic import Mismatch, real_type
from opmill_codegen.ir.c_types import C64, WIDER, CType
from opmill_codegen.ir.elements import (
    ELEMENT,
    Body,
    Reduction,
    c_type,
    dtype_constant,
    generic,
    is_complex,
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

# The rules for a result's dtype that T settles.
_OF_ELEMENT: dict[str | None, Callable[[CType], CType]] = {
    "T": lambda element: element,
    "to_real(T)": lambda element: element.part,
    "to_complex(T)": lambda element: c_types.join(element, C64),
}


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
    results: dict[str, str | None]  # as `Entry.result_dtypes`, or one of `_OF_ELEMENT`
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
            own = element if is_weak(value) and not is_complex(value) else c_type(value)
            types.append(c_types.for_dtype((self.result_type(rule, element) or own).dtype))
        return tuple(types)

    @staticmethod
    def result_type(rule: str | None, element: CType) -> CType | None:
        """None where it depends on the call."""
        if rule in _OF_ELEMENT:
            return _OF_ELEMENT[rule](element)
        return c_types.for_dtype(rule) if rule else None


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
        dict(zip(entry.signature.result_names, _result_rules(entry), strict=True)),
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
                _check_results(entry, loops, setting, setting.specialiser().body(loops.body))
                continue
            staged = setting.staged(loops.body)
            _check_results(entry, loops, setting, staged.finish)
            if divisions_by_zero(staged.roots):
                assert isinstance(entry.body, Reduce)
                message = "a reduction cannot divide integers"
                raise Fault(entry.body.combine.span, name_rules.BAD_OPERANDS, message, "use `/`")
    except Mismatch as mismatch:
        if not mismatch.within:  # in the conversion of an accumulator
            assert isinstance(entry.body, Reduce)
            message = "`combine` gives a complex number where `each` gives a real one"
            raise Fault(entry.body.combine.span, name_rules.BAD_OPERANDS, message) from None
        raise reader.fault(mismatch) from None
    return loops


def _result_rules(entry: Entry) -> list[str | None]:
    written = itertools.cycle([ast.unparse(rule.node) for rule in entry.dtype.results] or ["T"])
    pairs = zip(written, entry.result_dtypes, strict=False)
    return [text if text in _OF_ELEMENT else rule for text, rule in pairs]


def _check_results(entry: Entry, loops: Loops, setting: Setting, body: Body) -> None:
    types = loops.result_types(setting.element, body.results)
    for value, type_ in zip(body.results, types, strict=True):
        if is_complex(value) and type_.kind in (dtypes.INTEGER, dtypes.FLOATING):
            message = f"the body gives a complex number, but its result is {type_.dtype}"
            help = "take `real`, `imag` or `abs` of it, or give the result `to_complex(T)`"
            raise Fault(entry.dtype.span, name_rules.BAD_OPERANDS, message, help)


def _telling_types(loops: Loops) -> list[CType]:
    """One of each kind stands for the rest, unless the body compares T with a dtype."""
    tests = [x for x in walk(*loops.body.roots) if x.op in ("eq", "ne")]
    if any([source.type.kind is Kind.DTYPE for x in tests for source in x.sources]):
        return [*loops.elements, *[WIDER[type_] for type_ in loops.elements if type_ in WIDER]]
    # The widest integer's range settles the fewest comparisons, and so hides the fewest branches.
    order = sorted(loops.elements, key=lambda t: t.size * (-1 if t.kind >= dtypes.FLOATING else 1))
    return list({type_.kind: type_ for type_ in order}.values())
