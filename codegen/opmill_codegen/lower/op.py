"""Everything that is generated for one entry."""

from __future__ import annotations

from dataclasses import dataclass

from opmill_codegen.lower.interface import Interface, interface_of
from opmill_codegen.lower.kernel import KernelFile, lower_kernel
from opmill_codegen.lower.planner import planner
from opmill_codegen.lower.pointwise import PointwiseFile, lower_pointwise
from opmill_codegen.lower.reduce import ReduceFile, lower_reduce
from opmill_codegen.lower.slots import size_names
from opmill_codegen.lower.source import Function
from opmill_codegen.model import Composite, Entry, Kernel, Pointwise, Reduce
from opmill_codegen.schema.report import Report
from opmill_codegen.scope import Scope, has_out
from opmill_codegen.translate.ops import OpTranslator

CFile = PointwiseFile | ReduceFile | KernelFile


@dataclass(frozen=True)
class LoweredOp:
    interface: Interface
    planner: Function
    composite: Function | None
    c_file: CFile | None

    @property
    def entry(self) -> Entry:
        return self.interface.entry


def value_names(entry: Entry) -> list[str]:
    """What a composite or a gradient formula may read."""
    parameters = [parameter.name for parameter in entry.signature.parameters]
    return [*parameters, *size_names(entry), *(binding.name for binding in entry.shape.where), "T"]


def lower(entry: Entry, scope: Scope, report: Report) -> LoweredOp:
    """Adds what findings it can to `report`, and raises a `Fault` for one that it cannot pass."""
    body = entry.body
    translator = OpTranslator(
        report, scope, value_names(entry), (t.name for t in entry.signature.tensors)
    )
    lines = []
    if isinstance(body, Composite):
        lines = translator.lines(
            body.program, "out" if has_out(entry) and len(entry.signature.results) == 1 else None
        )
    interface = interface_of(entry, translator.inspected)
    rules = planner(interface, report)
    composite = None
    if isinstance(body, Composite):
        names = [*rules.parameters, *(slot.name for slot in interface.slots), "T"]
        parameters = (*dict.fromkeys(names), *["out"] * has_out(entry))
        composite = Function(entry.name, parameters, "Any", tuple(lines))
    return LoweredOp(interface, rules, composite, _c_file(interface))


def _c_file(interface: Interface) -> CFile | None:
    match body := interface.entry.body:
        case Pointwise():
            return lower_pointwise(interface, body)
        case Reduce():
            return lower_reduce(interface, body)
        case Kernel():
            return lower_kernel(interface, body)
    return None
