"""The passes in their order: from a graph to the groups and calls that compute it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import Any, Final

from opmill.fusion.accesses import whole
from opmill.fusion.clustering import reads
from opmill.fusion.decomposition import Decomposition
from opmill.fusion.graph import Call, Value
from opmill.fusion.groups import Group, grouped
from opmill.fusion.inlining import Inlining
from opmill.fusion.lowering import lowered
from opmill.fusion.merging import merged
from opmill.fusion.packing import with_packed_operands
from opmill.fusion.simplify import Graph, memory_of
from opmill.fusion.stages import Stage
from opmill.fusion.tiling import Tiling, is_total, tile_elements
from opmill_runtime.core import core

LARGEST_SCRATCH: Final = 1 << 20


class Schedule:
    """`steps` are tilings and calls. `in_place` has the values that go straight to an input."""

    def __init__(self, graph: Graph, inlines: bool) -> None:
        self.graph = graph
        self._parts = Decomposition(graph, inlines)
        self.loops = self._parts.loops
        self.kept = {memory_of(x) for x in (*graph.outputs, *graph.writes.values())}
        inlining, units = self._fused(())
        if recomputed := inlining.worth_recomputing(_spilled(units, inlining.shared)):
            _, units = self._fused(recomputed)
        self._outside = self.kept.union(*map(reads, units))
        units = _joined_if_small([x for unit in units for x in self._narrowed(unit)])
        self._outside = self.kept.union(*map(reads, units))
        self.steps = [step for unit in units for step in self._tiled(unit)]
        self.in_place = self._stored_in_place()

    def _fused(self, recomputed: Collection[Call]) -> tuple[Inlining, list[Any]]:
        inlining = Inlining(self._parts, recomputed)
        stages = merged(lowered(self._parts, inlining), self.loops, self.kept)
        return inlining, grouped(stages, list(self.graph.writes.values()))

    def _tiled(self, unit: Group | Call) -> list[Tiling | Call]:
        if isinstance(unit, Call):
            return [unit]
        tiling = Tiling(unit, self._outside)
        *copies, group = with_packed_operands(tiling, self._parts)
        packing = [Tiling(copy, copy.made) for copy in copies]
        return [*packing, Tiling(group, self._outside) if copies else tiling]

    def _narrowed(self, unit: Any) -> list[Any]:
        """A group whose tiles are large may do better without the stages that lack an axis."""
        if type(unit) is not Group or unit.largest.size < LARGEST_SCRATCH // 16:
            return [unit]
        scratch = Tiling(unit, self._outside).scratch_bytes
        if scratch <= LARGEST_SCRATCH:
            return [unit]
        parts = grouped([*unit.stages], [], is_strict=True)
        passed = {x for part in parts for x in part.reads if x in unit.made}
        return parts if all([2 * _bytes(x) < scratch for x in passed]) else [unit]

    def _stored_in_place(self) -> dict[Value, Value]:
        """A failure makes the whole program run again, so no input may change before the last."""
        last_read = {value: at for at, step in enumerate(self.steps) for value in _reads(step)}
        makers = {
            value: (at, step)
            for at, step in enumerate(self.steps)
            if isinstance(step, Tiling)
            for value in step.group.made
        }
        risky = max([at for at, step in enumerate(self.steps) if self._may_fail(step)], default=-1)
        given_out = set(map(memory_of, self.graph.outputs))
        uses, found = Counter(map(memory_of, self.graph.writes.values())), {}
        for target, value in self.graph.writes.items():
            if value in makers and value not in given_out and uses[value] == 1:
                at, step = makers[value]
                if (
                    at > risky
                    and at >= last_read.get(target, at)
                    and _can_replace(step, value, target)
                ):
                    found[value] = target
        return found

    def _may_fail(self, step: Tiling | Call) -> bool:
        if isinstance(step, Call):
            return False  # it raises for itself
        kernels = [self.loops[x.ordered[0].call].kernel for x in step.group.stages]
        has_total = any([is_total(stage, step.cuts) for stage in step.group.stages])
        return has_total or any(map(core.lib.om_is_fallible, kernels))


def _reads(step: Tiling | Call) -> list[Value]:
    return reads(step if isinstance(step, Call) else step.group)


def _bytes(value: Value) -> int:
    return max([value.dtype.itemsize, *map(int.__mul__, value.shape, value.strides)])


def _can_replace(step: Tiling, value: Value, target: Value) -> bool:
    """Whether each element of the target is read for the last time as the value's is stored."""
    group = step.group
    maker, store = group.made[value]
    if (
        value.dtype != target.dtype
        or store != whole(value)
        or store.strides != whole(target).strides
    ):
        return False
    if maker.stores_part(store):
        return False
    earlier = group.stages[: group.stages.index(maker) + 1]

    def is_in_time(stage: Stage, load: Any) -> bool:
        is_aligned = load == whole(target) and stage.domain == maker.domain
        is_aligned &= all([cut.axis[stage] == cut.axis[maker] for cut in step.cuts])
        return stage in earlier and (is_aligned or (not step.cuts and stage is not maker))

    loads = [(stage, x) for stage, x in group.loads if memory_of(x.value) is target]
    return maker.reduced is None and all([is_in_time(*each) for each in loads])


def _spilled(units: list[Any], shared: set[Call]) -> set[Call]:
    """The shared results that leave their group. A batch of one is treated as any other batch."""
    passed = {value for unit in units for value in reads(unit)}
    found = [x for x in passed if x.call in shared and x.shape and x.shape[:-1][:1] != (1,)]
    return {value.call for value in found if value.call}


def _joined_if_small(units: list[Any]) -> list[Any]:
    """Neighbouring groups that need no tiles become one, so that they share its scratch space."""
    joined: list[Any] = []
    for unit in units:
        pair = (*joined[-1:], unit)
        if len(pair) == 2 and all([type(x) is Group and _is_small(x) for x in pair]):
            both = Group(pair[0].stages + unit.stages, [])
            if both.has_room and pair[0].made.keys().isdisjoint(map(memory_of, both.reads)):
                joined[-1] = both
                continue
        joined.append(unit)
    return joined


def _is_small(group: Group) -> bool:
    return group.largest.size <= tile_elements(group)
