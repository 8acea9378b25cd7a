"""A `pointwise` body as one loop for each compute type and variant."""

from __future__ import annotations

from dataclasses import dataclass

from opmill_codegen.lower.interface import Interface
from opmill_codegen.lower.loops import Setting, compute_types, result_types, settings
from opmill_codegen.model import Pointwise
from opmill_codegen.translate.c_types import CType
from opmill_codegen.translate.element import ElementTranslator, Needs

LANES = 32  # a vector of bytes, and more iterations than a compiler unrolls before it vectorises


@dataclass(frozen=True)
class Lane:
    """The statements for one element, and an expression for each result."""

    lines: tuple[str, ...]
    results: tuple[str, ...]


@dataclass(frozen=True)
class Loop:
    setting: Setting
    results: tuple[CType, ...]
    lane: Lane
    slow_lane: Lane | None  # for a vector in which `lane` set `hard`
    divides: bool
    cost: int
    same_as: str | None  # the suffix of an earlier loop with the same code


@dataclass(frozen=True)
class PointwiseFile:
    template = "pointwise.c.j2"
    lanes = LANES

    headers: tuple[str, ...]
    loops: tuple[Loop, ...]


def lower_pointwise(interface: Interface, body: Pointwise) -> PointwiseFile:
    entry = interface.entry
    headers: set[str] = set()
    loops: list[Loop] = []
    first: dict[object, str] = {}
    for element in compute_types(entry):
        for setting in settings(interface, element):
            needs = Needs(headers)
            lane, results = _lane(interface, body, setting, needs, quick=True)
            slow = None
            if needs.has_slow_path:
                slow, _ = _lane(interface, body, setting, Needs(), quick=False)
            traffic = sum(type_.size for type_ in (*(i.type for i in setting.inputs), *results))
            code = (lane, results, setting.inputs, setting.scalars)
            cost = max(1, round(needs.cost + traffic / 4))
            loops.append(Loop(setting, results, lane, slow, needs.divides, cost, first.get(code)))
            first.setdefault(code, setting.suffix)
    return PointwiseFile(tuple(sorted(headers)), tuple(loops))


def _lane(
    interface: Interface, body: Pointwise, setting: Setting, needs: Needs, quick: bool
) -> tuple[Lane, tuple[CType, ...]]:
    translator = ElementTranslator(setting.scalar_names | setting.tensor_names, needs, quick=quick)
    values = translator.run(body.program)
    types = result_types(interface.entry, setting.element, values)
    results = tuple(value.bare(type_) for value, type_ in zip(values, types, strict=True))
    return Lane(tuple(translator.lines), results), tuple(types)
