"""Makes one loop, with several results, of pointwise stages that have the same domain."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection

from opmill.fusion.boxes import has_few_boxes, in_boxes
from opmill.fusion.clustering import clustered, reads
from opmill.fusion.graph import Call, Value
from opmill.fusion.inlining import fits
from opmill.fusion.loops import Loop
from opmill.fusion.simplify import memory_of
from opmill.fusion.stages import Stage


def merged(
    units: list[Stage | Call], loops: dict[Call, Loop], kept: Collection[Value]
) -> list[Stage | Call]:
    """A result that is not `kept` is no longer stored once all its readers share its loop."""
    readers = defaultdict[Value, set[Stage | Call]](set)
    for unit in units:
        for value in reads(unit):
            readers[value].add(unit)
    members = {unit: {unit} for unit in units}

    def join(first: Stage, second: Stage) -> Stage | None:
        if first.domain != second.domain or not _can_share(first, second, loops):
            return None
        inside = members[first] | members[second]
        stores = {
            to: result
            for to, result in (first.stores | second.stores).items()
            if to.value in kept or not readers[to.value] <= inside
        }
        scalars = first.scalars | second.scalars
        stage = Stage(
            first.domain,
            first.terms | second.terms,
            stores,
            scalars,
            None,
            first.pieced | second.pieced,
        )
        tensors = len([x for x in stage.loads if x not in scalars]) + len(stores)
        counts = [
            loops[term.call].scalar_count + sum([x in scalars for x in term.operands.values()])
            for term in stage.ordered
        ]
        if not fits(tensors, counts) or not has_few_boxes(stage):
            return None
        members[stage] = inside
        return stage

    joined = clustered(units, join)
    return [x for unit in joined for x in (in_boxes(unit) if type(unit) is Stage else [unit])]


def _can_share(first: Stage, second: Stage, loops: dict[Call, Loop]) -> bool:
    """They must read something in common, or the second the first's results, point for point."""
    if not all([loops[term.call].body for x in (first, second) for term in x.ordered[:1]]):
        return False
    written, loads = set(first.writes), second.loads
    passed = [x for x in loads if memory_of(x.value) in written]
    if any(
        [
            memory_of(box.source.value) in written
            for boxes in second.pieced.values()
            for box in boxes
        ]
    ):
        return False
    if passed:
        return all([first.stores.get(x) == x for x in passed])
    return any([x not in first.scalars for x in set(first.loads).intersection(loads)])
