"""Several ops' pointwise bodies as one, which computes what they would one after another."""

from __future__ import annotations

import functools
import json
from typing import Any

from opmill_codegen.frontend.loops import Loops, Setting
from opmill_codegen.frontend.slots import Slot
from opmill_codegen.ir import c_types, types
from opmill_codegen.ir.arithmetic import Arithmetic
from opmill_codegen.ir.c_types import F64, CType
from opmill_codegen.ir.data import from_data
from opmill_codegen.ir.elements import Body, c_type, generic, type_of
from opmill_codegen.ir.node import Node, const, node, var
from opmill_codegen.ir.types import Kind, Type
from opmill_runtime.bodies import FusedKernel, Source, Term
from opmill_runtime.dtypes import FLOATING


@functools.lru_cache(maxsize=256)
def _read(name: str, text: str) -> Loops:
    """What `printers/bodies.py` wrote."""
    data: dict[str, Any] = json.loads(text)
    return Loops(
        name,
        Body(from_data(data["body"]).sources),
        (),
        {key: c_types.BY_SUFFIX.get(suffix) for key, suffix in data["tensors"].items()},
        tuple(
            [Slot(key, Type(Kind[kind], choices=(*rest,))) for key, kind, *rest in data["slots"]]
        ),
        tuple(data["variants"]),
        data["results"],
        lambda suffix, number: "",
        False,
    )


def _setting(loops: Loops, symbol: str) -> Setting:
    suffix, _, variant = symbol.removeprefix(f"om_kernel_{loops.name}_").partition("_")
    return list(loops.settings(c_types.BY_SUFFIX[suffix]))[int(variant or 0)]


class _Inliner:
    def __init__(self, kernel: FusedKernel) -> None:
        self.arithmetic = Arithmetic(F64)
        self.tensors = {f"x{at}": c_types.for_dtype(x) for at, x in enumerate(kernel.tensors)}
        scalars = {f"s{at}": c_types.for_dtype(x) for at, x in enumerate(kernel.scalars)}
        self.slots = tuple(
            [Slot(x, types.FLOAT if t.kind == FLOATING else types.INT) for x, t in scalars.items()]
        )
        self.values: dict[Source, Node] = {
            **{
                ("tensor", at): var(x, type_of(t)) for at, (x, t) in enumerate(self.tensors.items())
            },
            **{
                ("scalar", at): self.arithmetic.cast(var(slot.name, slot.type), scalars[slot.name])
                for at, slot in enumerate(self.slots)
            },
        }
        self.elements: list[CType] = []
        for at, term in enumerate(kernel.terms):
            for which, value in enumerate(self._inline(term)):
                self.values["term", at, which] = value

    def _value(self, source: Source) -> Node:
        return const(source[1]) if source[0] == "constant" else self.values[source]

    def _inline(self, term: Term) -> list[Node]:
        """Operands and results are converted as the driver would convert them."""
        loops, cast = _read(term.name, term.body), self.arithmetic.cast
        setting, known = _setting(loops, term.symbol), {}
        self.elements.append(setting.element)
        names = [*loops.tensors, *[slot.name for slot in loops.slots]]
        for at, source in term.operands:
            name, value = generic(names[at]), self._value(source)
            if at < len(setting.types):
                known[name] = cast(value, setting.types[at])
            elif (own := setting.known_scalars[name]).op == "var":
                converted = self.arithmetic.convert(value, c_type(own))
                known[name] = _weak(converted)
        assert isinstance(loops.body, Body)
        results = setting.specialiser(known).body(loops.body).results
        stored = map(cast, results, loops.result_types(setting.element, results))
        return list(map(cast, stored, map(c_types.for_dtype, term.results)))


def _weak(x: Node) -> Node:
    """As a Python number, which takes the type of what it meets."""
    return node(x.op, type_of(c_type(x), True), *x.sources, value=x.value)


def fused_loops(name: str, kernel: FusedKernel) -> Loops:
    """Its one kernel's symbol is `name`."""
    inliner = _Inliner(kernel)
    results = tuple([inliner.values[source] for source in kernel.results])
    element = max(inliner.elements, key=lambda type_: (type_.kind, type_.size))
    return Loops(
        name,
        Body(results),
        (element,),
        dict(inliner.tensors),
        inliner.slots,
        ({},),
        {f"y{at}": c_type(result).dtype.name for at, result in enumerate(results)},
        lambda suffix, number: name,
        takes_halves=False,
        is_rare=True,
    )
