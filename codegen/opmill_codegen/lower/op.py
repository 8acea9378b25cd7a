"""Everything that is generated for one entry."""

from __future__ import annotations

from dataclasses import dataclass

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.lower.derived import Derived
from opmill_codegen.lower.elements import derive
from opmill_codegen.lower.gradient import GradientWriter, LoweredGradient
from opmill_codegen.lower.interface import Interface, interface_of
from opmill_codegen.lower.kernel import KernelFile, lower_kernel
from opmill_codegen.lower.loops import Loops, check_loops
from opmill_codegen.lower.planner import planner
from opmill_codegen.lower.slots import size_names
from opmill_codegen.lower.source import Function
from opmill_codegen.lower.steps import Planner
from opmill_codegen.lower.wrapper import chunks_name
from opmill_codegen.model import Composite, Derivative, Entry, Kernel, Pointwise, Reduce
from opmill_codegen.scope import Scope, has_out
from opmill_codegen.translate.ops import OpTranslator


@dataclass(frozen=True)
class LoweredOp:
    interface: Interface
    planner: Planner
    composite: Function | None
    c_file: KernelFile | None
    loops: Loops | None
    gradient: LoweredGradient
    derived: Derived
    chunks: Function | None = None

    @property
    def entry(self) -> Entry:
        return self.interface.entry


def value_names(entry: Entry) -> list[str]:
    """What a composite may read."""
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
    c_file = lower_kernel(interface, body) if isinstance(body, Kernel) else None
    loops = check_loops(interface, scope) if isinstance(body, Pointwise | Reduce) else None
    writer = GradientWriter(interface, rules)
    derived = Derived()
    if isinstance(entry.grad, tuple):
        for formula in entry.grad:
            writer.add_written(formula, scope, report)
    elif entry.grad is Derivative.AUTO and loops:
        derived = report.attempt(derive, entry, loops, scope) or derived
        writer.add_derived(derived.formulas)
    chunks = _chunks(entry, scope, report)
    return LoweredOp(
        interface, rules, composite, c_file, loops, writer.finish(composite), derived, chunks
    )


def _chunks(entry: Entry, scope: Scope, report: Report) -> Function | None:
    if not entry.chunks:
        return None
    names = (*(parameter.name for parameter in entry.signature.parameters), "T")
    translator = OpTranslator(report, scope, names, (t.name for t in entry.signature.tensors))
    return Function(chunks_name(entry), names, "Any", tuple(translator.lines(entry.chunks)))
