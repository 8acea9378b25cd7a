"""An entry as typed IR: all that the linter runs, and all that a build prints."""

from __future__ import annotations

import functools
from dataclasses import dataclass

from opmill_codegen.catalogue import BUILTIN_SCHEMA, builtin_entries
from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault, Report
from opmill_codegen.frontend.answer import planner
from opmill_codegen.frontend.arguments import type_of
from opmill_codegen.frontend.batching import Batch, check_batch
from opmill_codegen.frontend.bodies import check_composite, chunks_name, composite_function
from opmill_codegen.frontend.definitions import Instances
from opmill_codegen.frontend.derived import Derived, derive_pointwise
from opmill_codegen.frontend.derived_folds import derive_reduction
from opmill_codegen.frontend.gradient import Gradient, GradientChecker
from opmill_codegen.frontend.interface import Interface, body_names, interface_of
from opmill_codegen.frontend.loops import Loops, check_loops
from opmill_codegen.frontend.planner import Rules
from opmill_codegen.frontend.programs import ProgramChecker
from opmill_codegen.frontend.slots import size_names, slots_of
from opmill_codegen.frontend.steps import Planner
from opmill_codegen.ir import types
from opmill_codegen.ir.elements import Body
from opmill_codegen.ir.rules import Function
from opmill_codegen.ir.types import Type
from opmill_codegen.model import Composite, Derivative, Entry, Pointwise, Reduce
from opmill_codegen.passes.unroll import TooManyRounds, unrolled
from opmill_codegen.passes.uses import uses_of
from opmill_codegen.scope import CatalogueScope, Scope


@dataclass(frozen=True)
class Forward:
    interface: Interface
    planner: Planner
    composite: Function | None

    @property
    def entry(self) -> Entry:
        return self.interface.entry


@dataclass(frozen=True)
class TypedOp(Forward):
    gradient: Gradient
    loops: Loops | None  # of a body over elements
    derived: Derived
    chunks: Function | None
    batch: Batch | None
    is_sound: bool  # false if it calls a named expression that has faults

    @property
    def functions(self) -> list[Function]:
        return [
            *filter(None, (self.planner, self.composite, self.chunks)),
            *self.gradient.functions,
            *(self.batch.functions if self.batch else ()),
        ]


class _Checker:
    def __init__(self, entry: Entry, instances: Instances, report: Report) -> None:
        self.entry, self.instances, self.report = entry, instances, report
        self.programs: list[ProgramChecker] = []
        self.given = {p.name: type_of(p.type) for p in entry.signature.parameters}
        self.given["T"] = types.DTYPE

        read = body_names(entry)
        self.rules = rules = Rules(entry, read, instances, report)
        self.sizes = dict.fromkeys(size_names(entry), types.INT)
        for binding in entry.shape.where:
            self.sizes[binding.name] = (
                types.INT if binding.is_bound else rules.bound[binding.name].type
            )
        body = []
        if isinstance(entry.body, Composite):
            body = check_composite(entry, entry.body, self.program(self.given | self.sizes))
        slots = slots_of(entry, rules.bound, read)
        self.body_uses = uses_of(body)
        interface = interface_of(entry, slots, rules.uses, self.body_uses)
        composite = composite_function(interface, body) if body else None
        self.forward = Forward(interface, planner(rules, interface), composite)

    def program(self, variables: dict[str, Type]) -> ProgramChecker:
        scope = self.instances.scope
        self.programs.append(ProgramChecker(self.report, self.instances, variables, scope))
        return self.programs[-1]

    def chunks(self) -> Function | None:
        if not self.entry.chunks:
            return None
        statements = self.program(self.given).program(self.entry.chunks)
        return Function(chunks_name(self.entry), tuple(self.given), tuple(statements))


def _derive(entry: Entry, loops: Loops, scope: Scope) -> Derived:
    if not isinstance(loops.body, Body):
        return derive_reduction(entry, loops, loops.body, scope)
    try:
        body = unrolled(loops.body)
    except TooManyRounds as reason:
        span = entry.key_spans.get("grad", entry.signature.span)
        help = "write a formula, or give the loop a small constant bound, as in `range(min(n, 20))`"
        message = f"`auto` cannot differentiate a loop that {reason}"
        raise Fault(span, name_rules.TOO_MANY, message, help) from None
    return derive_pointwise(entry, loops, body, scope)


def check_entry(entry: Entry, instances: Instances, report: Report) -> TypedOp:
    """Adds what findings it can to `report`, and raises a `Fault` for one that it cannot pass."""
    checker = _Checker(entry, instances, report)
    interface, rules = checker.forward.interface, checker.forward.planner
    gradient = GradientChecker(interface, rules, checker.given | checker.sizes)
    for written in entry.formulas:
        gradient.add_written(written, checker.program)
    loops, derived = None, Derived()
    if isinstance(entry.body, Pointwise | Reduce):
        loops = check_loops(interface, instances.scope)
        if entry.grad is Derivative.AUTO:
            derived = report.attempt(_derive, entry, loops, instances.scope) or derived
    for target, statements, for_complex in derived.formulas:
        gradient.add((target,), statements, for_complex=for_complex)
    checked = gradient.finish(checker.body_uses)
    chunks = checker.chunks()
    batch = check_batch(entry, checker.given | checker.sizes, gradient, checker.program)
    is_sound = checker.rules.is_sound and all([each.is_sound for each in checker.programs])
    return TypedOp(
        interface,
        rules,
        checker.forward.composite,
        checked,
        loops,
        derived,
        chunks,
        batch,
        is_sound,
    )


@functools.cache
def _catalogue() -> Instances:
    return Instances(CatalogueScope())


@functools.cache
def builtin_forms(name: str) -> list[Forward]:
    """A built-in op's overloads, or the one that is named, as another schema calls them."""
    entries = builtin_entries(name)
    return [_Checker(entry, _catalogue(), Report(BUILTIN_SCHEMA)).forward for entry in entries]
