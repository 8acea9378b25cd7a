"""The one case in which `scalar_check` decides a result's shape, and so cannot contradict it.

A 0-dim operand that meets `n@dim` is lifted to one element, and a result of shape (1,) may then
drop its axis. Whether it should follows from where that axis came from, as E309 explains.
"""

from __future__ import annotations

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.lint.faults import span_of_rules
from opmill_codegen.model import Pattern
from opmill_codegen.samples import Call, Meter
from opmill_runtime import patterns
from opmill_runtime.operand import Shape, flatten


class Lifting:
    """Is shown each accepted call. Only all of them together tell whether an axis can grow."""

    def __init__(self, op: TypedOp, pattern: Pattern, meter: Meter) -> None:
        self._entry = entry = op.entry
        self._pattern = pattern
        tensors = [at for at, p in enumerate(entry.signature.parameters) if p.type.is_tensor]
        self._picked = [
            (at, axis.size)
            for at, group in zip(tensors, pattern.inputs, strict=True)
            for axis in group
            if axis.dim
        ]
        self._results: list[tuple[Shape, str | int | None, bool]] = []
        self._grown: dict[int, Call] = {}
        self._open: list[tuple[Call, int, bool]] = []  # an axis that no operand has as `@dim`
        self._wrong: list[tuple[Call, bool, str]] = []
        record = self._record

        class Recording(patterns.Match):
            def result(self, is_scalar: bool, batched: bool, *axes: Any) -> Shape:
                kept = super().result(False, batched, *axes)
                record(kept, self.groups[-1], bool(is_scalar))
                return super().result(is_scalar, batched, *axes)

        recording = SimpleNamespace(**vars(patterns) | {"Match": Recording})
        self._planner = meter.load(op.planner, _patterns=recording)

    def _record(self, kept: Shape, core: patterns.Group, is_scalar: bool) -> None:
        group = self._pattern.outputs[len(self._results)]
        axes = [axis for axis in group if axis.size is not None]
        picked = [axis.size for axis, own in zip(axes, core, strict=True) if own and axis.dim]
        self._results.append((kept, picked[0] if picked else None, is_scalar))

    def observe(self, call: Call) -> None:
        operands = [(t, name) for at, name in self._picked for t in flatten((call.args[at],))]
        if all([operand.ndim for operand, _ in operands]):
            return
        self._results.clear()
        self._planner(*call.args)
        for at, (kept, name, drops) in enumerate(self._results):
            if len(kept) == 1 and kept[0] > 1:
                self._grown.setdefault(at, call)
            if kept != (1,):
                continue
            ranks = {operand.ndim for operand, own in operands if own == name}
            if name is None:
                self._wrong += [(call, drops, "its axis is not `@dim`")] * drops
            elif not ranks:
                self._open.append((call, at, drops))
            elif ranks == {0} and not drops:
                self._wrong.append((call, drops, f"`{name}` is lifted from a 0-dim operand"))
            elif 0 not in ranks and drops:
                self._wrong.append((call, drops, f"`{name}` is a real axis of an operand"))

    def _lifts_first(self, call: Call) -> bool:
        return not flatten(tuple([call.args[at] for at, _ in self._picked]))[0].ndim

    def faults(self) -> Iterator[tuple[Call, Fault]]:
        wrong = list(self._wrong)
        for call, at, drops in self._open:
            if drops and at in self._grown:
                wrong.append((call, drops, f"the axis is a new one, as {self._grown[at]} shows"))
            elif not drops and at not in self._grown and self._lifts_first(call):
                wrong.append((call, drops, "the axis is only that of a lifted 0-dim operand"))
        span = span_of_rules(self._entry.scalar_check)
        for call, drops, why in wrong:
            message = f"scalar_check makes the result {'0-dim' if drops else '(1,)'}, but {why}"
            help = f"it must {'not ' * drops}hold for this call, or `require` must refuse the call"
            yield call, Fault(span, rules.LIFTED_AXIS, message, help)
