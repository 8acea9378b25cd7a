"""Everything that is generated for one entry."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from pathlib import Path

from opmill_codegen.derive.tangent import NoDerivative
from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault, Report
from opmill_codegen.lower.fused import Fused, fused_derivatives
from opmill_codegen.lower.gradient import GradientWriter, LoweredGradient
from opmill_codegen.lower.interface import Interface, interface_of
from opmill_codegen.lower.kernel import KernelFile, lower_kernel
from opmill_codegen.lower.planner import planner
from opmill_codegen.lower.pointwise import PointwiseFile, lower_pointwise
from opmill_codegen.lower.reduce import ReduceFile, lower_reduce
from opmill_codegen.lower.slots import size_names
from opmill_codegen.lower.source import Function
from opmill_codegen.lower.steps import Planner
from opmill_codegen.lower.wrapper import chunks_name
from opmill_codegen.model import Composite, Derivative, Entry, Kernel, Pointwise, Reduce
from opmill_codegen.scope import Scope, has_out
from opmill_codegen.translate.ops import OpTranslator

CFile = PointwiseFile | ReduceFile | KernelFile


@dataclass(frozen=True)
class LoweredOp:
    interface: Interface
    planner: Planner
    composite: Function | None
    c_file: CFile | None
    gradient: LoweredGradient
    fused: tuple[Fused, ...] = ()
    chunks: Function | None = None

    @functools.cached_property
    def derived(self) -> tuple[LoweredOp, ...]:
        """The fused derivatives that its formulas call. Linting does not need them lowered."""
        return tuple([_lower_fused(fused, self.entry.name) for fused in self.fused])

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
    c_file = _c_file(interface)
    writer = GradientWriter(interface, rules)
    fused = None
    if isinstance(entry.grad, tuple):
        for formula in entry.grad:
            writer.add_written(formula, scope, report)
    elif entry.grad is Derivative.AUTO and isinstance(body, Pointwise):
        fused = report.attempt(_derive, writer, body, scope)
    chunks = _chunks(entry, scope, report)
    return LoweredOp(
        interface, rules, composite, c_file, writer.finish(composite), fused or (), chunks=chunks
    )


def _chunks(entry: Entry, scope: Scope, report: Report) -> Function | None:
    if not entry.chunks:
        return None
    names = (*(parameter.name for parameter in entry.signature.parameters), "T")
    translator = OpTranslator(report, scope, names, (t.name for t in entry.signature.tensors))
    return Function(chunks_name(entry), names, "Any", tuple(translator.lines(entry.chunks)))


def _derive(writer: GradientWriter, body: Pointwise, scope: Scope) -> tuple[Fused, ...]:
    entry = writer.entry
    try:
        derivatives = fused_derivatives(writer.interface, body, scope)
    except NoDerivative as error:
        span = entry.key_spans.get("grad", entry.signature.span)
        message = f"`grad: auto` has no derivative of `{error}`"
        raise Fault(span, name_rules.UNKNOWN_FUNCTION, message, "write a formula") from None
    for fused in derivatives:
        if fused.entry:
            interface_of(fused.entry, set())  # refuses one with too many operands
    for fused in derivatives:
        writer.add((fused.target,), fused.lines, None)
    return tuple([fused for fused in derivatives if fused.entry])


def _lower_fused(fused: Fused, name: str) -> LoweredOp:
    assert fused.entry is not None
    interface = interface_of(fused.entry, set())
    rules = planner(interface, Report(Path(), ()))
    writer = GradientWriter(interface, rules)
    writer.add_seconds(fused)
    return LoweredOp(interface, rules, None, _c_file(interface), writer.finish(None, name))


def _c_file(interface: Interface) -> CFile | None:
    match body := interface.entry.body:
        case Pointwise():
            return lower_pointwise(interface, body)
        case Reduce():
            return lower_reduce(interface, body)
        case Kernel():
            return lower_kernel(interface, body)
    return None
