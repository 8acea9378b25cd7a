"""From a graph's calls to stages, with the results that are not stored computed in place."""

from __future__ import annotations

from opmill.fusion.accesses import (
    Access,
    NotAffine,
    dense,
    index_map,
    innermost_first,
    moving,
    split_shape,
    whole,
)
from opmill.fusion.boxes import boxes_of, has_few_boxes
from opmill.fusion.decomposition import Decomposition
from opmill.fusion.graph import Call, Value
from opmill.fusion.inlining import Inlining
from opmill.fusion.loops import View, domain_of
from opmill.fusion.stages import Stage, Term
from opmill_runtime import actions
from opmill_runtime.operand import Shape


class _Stuck(Exception):
    """No loop can read this call's result through the views that follow it."""

    def __init__(self, call: Call) -> None:
        self.call = call


def lowered(parts: Decomposition, inlining: Inlining) -> list[Stage | Call]:
    """The stages and the other calls, in an order that they can run in."""
    lowering = _Lowering(parts, inlining)
    for call in parts.calls:
        if call not in parts.loops:
            lowering.units.append(call)
        elif not inlining.is_inlined(call.results[0]):
            lowering.add(call)
    return lowering.units


class _Lowering:
    def __init__(self, parts: Decomposition, inlining: Inlining) -> None:
        self.parts, self.loops, self.inlining = parts, parts.loops, inlining
        self.unstored = parts.pieces.keys() - parts.whole
        self.units: list[Stage | Call] = []

    def add(self, call: Call) -> None:
        loop, domain, target = self.loops[call], domain_of(call), self.parts.targets.get(call)
        if loop.body:
            self._add_pointwise(domain, {target or whole(x): whole(x) for x in call.results})
            return
        is_reduction = call.plan.action == actions.REDUCE
        stage, operands = Stage(domain, reduced=call.plan.detail[1] if is_reduction else None), {}
        for at, view in loop.operands.items():
            value, base, offset, _ = self._stored(view)
            operands[at] = Access(base, offset, moving(value.shape, value.strides, len(domain)))
        results = tuple([_result(x, stage) for x in call.results])
        stage.terms = dict.fromkeys(results, Term(call, operands, results))
        stage.stores = {target or result: result for result in results}
        self.units.append(stage)

    def _stored(self, view: View) -> View:
        """An operand of a kernel that is already built must be in memory, if only a tile of it."""
        if not self.inlining.is_inlined(view.base):
            return view
        value = view.value
        strides = moving(value.shape, value.strides)
        shape = tuple(
            [size if step else 1 for size, step in zip(value.shape, strides, strict=True)]
        )
        copy = Value(
            shape, value.dtype, dense(shape, innermost_first(strides), value.dtype.itemsize)
        )
        if self._add_pointwise(shape, {whole(copy): Access(view.base, view.offset, strides)}):
            return View(copy, copy, 0, view.is_scalar)
        return view

    def _add_pointwise(self, domain: Shape, stores: dict[Access, Access]) -> bool:
        """False if what it was to store has had to be stored in its own layout instead."""
        while True:
            stage = Stage(domain, stores=stores)
            try:
                for result in stores.values():
                    self._compute(stage, result)
            except NotAffine as overrun:
                assert overrun.axis is not None
                cut = overrun.axis, overrun.inner
                domain = split_shape(domain, *cut)
                stores = {to.split(*cut): result.split(*cut) for to, result in stores.items()}
            except _Stuck as stuck:
                self._store(stuck.call)
                if any([result.value.call is stuck.call for result in stores.values()]):
                    return False
            else:
                self.units.append(stage)
                return True

    def _store(self, call: Call) -> None:
        if call.results[0] in self.unstored:
            self.unstored.remove(call.results[0])
            for copy in self.parts.copies(call.results[0]):
                self.add(copy)
        else:
            self.inlining.stored.add(call)
            self.add(call)

    def _split(self, stage: Stage, load: Access) -> None:
        boxes = stage.pieced[load] = (
            boxes_of(stage.domain, load, self.parts.pieces[load.value]) or []
        )
        if not boxes or not has_few_boxes(stage):
            assert load.value.call is not None
            raise _Stuck(load.value.call)

    def _compute(self, stage: Stage, result: Access) -> None:
        call, value = result.value.call, result.value
        assert call is not None
        if result in stage.terms:
            return
        try:
            layout = moving(value.shape, value.strides)
            index = index_map(value.shape, layout, stage.domain, result.offset, result.strides)
        except NotAffine as overrun:
            raise (_Stuck(call) if overrun.axis is None else overrun) from None
        operands, loop = {}, self.loops[call]
        for at, (operand, base, offset, is_scalar) in loop.operands.items():
            strides = moving(operand.shape, operand.strides, len(value.shape))
            access = operands[at] = index.applied(base, offset, strides)
            if is_scalar or result in stage.scalars:
                stage.scalars.add(access)
            if self.inlining.is_inlined(base):
                self._compute(stage, access)
            elif base in self.unstored:
                self._split(stage, access)
        results = tuple([index.applied(x, 0, moving(x.shape, x.strides)) for x in call.results])
        stage.terms.update(dict.fromkeys(results, Term(call, operands, results)))


def _result(value: Value, stage: Stage) -> Access:
    """A reduction's result may lack the axes that it folds."""
    strides = list(moving(value.shape, value.strides))
    if len(strides) < len(stage.domain):
        for axis in filter(stage.is_reduced, range(len(stage.domain))):
            strides.insert(axis, 0)
    return Access(value, 0, tuple(strides))
