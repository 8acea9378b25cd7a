"""What an op's planner, its wrapper and its body must agree on."""

from __future__ import annotations

import itertools
import math
import re
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.slots import Slot
from opmill_codegen.frontend.syntax import program_names, programs
from opmill_codegen.model import (
    Composite,
    Entry,
    Kernel,
    Parameter,
    Pattern,
    Pointwise,
    Python,
    Reduce,
    View,
)
from opmill_codegen.passes.uses import ATTRIBUTE, DTYPE, LONE, MAGNITUDE, VALUE, Uses
from opmill_codegen.scope import has_out
from opmill_runtime import kinds

MAX_VARIANTS = 64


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
    lone: tuple[str, ...] = ()  # the lists for which one number means something else

    def variants(self) -> list[dict[str, str | bool | None]]:
        """Every setting of the switches, in the order of their numbers."""
        settings = itertools.product(*(switch.options for switch in self.switches))
        return [{s.name: v for s, v in zip(self.switches, row, strict=True)} for row in settings]

    @property
    def prefix(self) -> str:
        return f"om_kernel_{self.entry.name}_"

    def symbol(self, suffix: str, variant: int) -> str:
        return self.prefix + suffix + (f"_{variant}" if self.switches else "")


def body_names(entry: Entry) -> set[str]:
    """The names that the body reads. In an author's C, every word counts."""
    body = entry.body
    if isinstance(body, Python):
        return {parameter.name for parameter in entry.signature.parameters}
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
        return words | {n for n in bindings if f"{n}_count" in words or f"has_{n}" in words}
    return {name for program in programs(entry) for name in program_names(program)}


def is_untyped(body: Kernel) -> bool:
    """Whether one compilation serves every dtype."""
    return body.whole and not re.search(r"\b(T|A|OM_T)\b", body.all_code)


def _kind(entry: Entry, parameter: Parameter, in_rules: int, in_body: int) -> str:
    """So a plan's key holds all that the rules read, and no more."""
    type_ = parameter.type
    if not type_.is_tensor:
        is_number = type_.base in ("int", "float", "Scalar") and not type_.is_list
        return kinds.PASSED if is_number and not in_rules & VALUE else kinds.KEYED
    if type_.is_list:
        return kinds.LIST
    if type_.is_mutated and not isinstance(entry.body, Composite):  # its inner op checks
        return kinds.MUTATED
    if type_.alias or isinstance(entry.body, View) or in_body & (ATTRIBUTE | DTYPE):
        return kinds.ARRAY
    return kinds.COMPARED if in_rules & MAGNITUDE else kinds.TENSOR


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


def interface_of(entry: Entry, slots: tuple[Slot, ...], rules: Uses, body: Uses) -> Interface:
    """`rules` and `body` say how the entry's rules, and a composite's body, use each name."""
    signature, form = entry.signature, entry.shape.form
    letters = [
        _kind(entry, p, rules.get(p.name, 0), body.get(p.name, 0)) for p in signature.parameters
    ]
    letters += [kinds.OUT] * has_out(entry)
    lone = tuple(p.name for p in signature.parameters if rules.get(p.name, 0) & LONE)
    interface = Interface(entry, "".join(letters), slots, _switches(entry, slots), lone)
    groups = form.inputs + form.outputs if isinstance(form, Pattern) else ()
    variants = math.prod(len(switch.options) for switch in interface.switches)
    operands = len(signature.tensors) + len(signature.results)
    for count, limit, what in (
        (len(letters), kinds.MAX_ARGUMENTS, "parameters"),
        (operands, kinds.MAX_OPERANDS, "tensors and results"),
        (len(slots), kinds.MAX_SCALARS, "arguments and sizes"),
        (max(map(len, groups), default=0), kinds.MAX_CORE_AXES, "axes in a group"),
        (variants, MAX_VARIANTS, "combinations of flags, enums and optional arguments"),
    ):
        if count > limit:
            message = f"`{entry.name}` has {count} {what}, and the limit is {limit}"
            raise Fault(signature.span, name_rules.TOO_MANY, message)
    return interface
