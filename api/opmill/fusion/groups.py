"""Gathers stages into groups that can run a tile at a time."""

from __future__ import annotations

import contextlib
import functools
from dataclasses import dataclass
from typing import Any, Final

from opmill.fusion.accesses import Access, IndexMap, NotAffine, index_map, innermost_first
from opmill.fusion.clustering import clustered
from opmill.fusion.graph import Call, Value
from opmill.fusion.simplify import memory_of
from opmill.fusion.stages import Stage
from opmill_runtime.core import core

MOST_STAGES: Final = 48

Axis = dict[Stage, int]  # of a group: which axis of each stage it is


@dataclass(eq=False)
class Group:
    """Along each of `axes`, a stage needs only the same part of the earlier stages' results."""

    stages: list[Stage]
    axes: list[Axis]

    @functools.cached_property
    def made(self) -> dict[Value, tuple[Stage, Access]]:
        return {to.value: (stage, to) for stage in self.stages for to in stage.stores}

    @functools.cached_property
    def loads(self) -> list[tuple[Stage, Access]]:
        return [(stage, access) for stage in self.stages for access in stage.loads]

    @property
    def reads(self) -> list[Value]:
        return [*{x.value: None for _, x in self.loads if x.value not in self.made}]

    @property
    def writes(self) -> list[Value]:
        return list(self.made)

    @property
    def largest(self) -> Stage:
        return max(self.stages, key=lambda stage: stage.size)

    @property
    def has_room(self) -> bool:
        arrays = len(self.reads) + len(self.made)
        return len(self.stages) <= MOST_STAGES and arrays <= core.OM_MAX_SOURCES

    def index(self, stage: Stage, load: Access) -> IndexMap:
        """Into the domain of the stage that stores what is loaded."""
        maker, store = self.made[load.value]
        if maker.stores_part(store):
            raise NotAffine
        return index_map(maker.domain, store.strides, stage.domain, load.offset, load.strides)


def alone(stage: Stage) -> Group:
    return Group([stage], [{stage: axis} for axis, size in enumerate(stage.domain) if size > 1])


def memory_order(stage: Stage) -> list[int]:
    """The axes that are longer than 1, innermost first, going by the widest operand."""
    operands = [*stage.stores] if stage.reduced is None else stage.loads
    order = max([innermost_first(x.strides) for x in operands], key=len, default=[])
    rest = [a for a, size in enumerate(stage.domain) if size > 1 and a not in order]
    return order + rest[::-1]


def grouped(units: list[Stage | Call], last: list[Value], is_strict: bool = False) -> list[Any]:
    """Groups and calls. If it `is_strict`, no group loses an axis that its largest stage has."""
    made: dict[Value, tuple[Stage, Access]] = {}
    for stage in units:
        if isinstance(stage, Stage):
            if stage.reduced is not None:
                _match_axes(stage, made)
            made |= alone(stage).made
    groups = [alone(x) if isinstance(x, Stage) else x for x in units]
    return clustered(groups, functools.partial(_joined, is_strict=is_strict), last)


def _match_axes(stage: Stage, made: dict[Value, tuple[Stage, Access]]) -> None:
    """Splits a reduction's axes as the loop that feeds it had to split its own."""
    for at in range(len(stage.loads)):
        while stage.loads[at].value in made:
            maker, _ = made[stage.loads[at].value]
            try:
                Group([maker], []).index(stage, stage.loads[at])
                break
            except NotAffine as overrun:
                if overrun.axis is None:
                    break
                stage.split(overrun.axis, overrun.inner)


def _joined(first: Group, second: Group, is_strict: bool) -> Group | None:
    links = _links(first, second)
    axes = [
        a | b
        for a in first.axes
        for b in second.axes
        if links and all([pairs.get(a[maker]) == b[reader] for maker, reader, pairs in links])
    ]
    group = Group(first.stages + second.stages, axes)
    largest = group.largest
    order, own = memory_order(largest), {axis[largest] for axis in axes}
    if not own or not group.has_room or (is_strict and len(own) < len(order)):
        return None
    # A tile that is cut only along the innermost axis would have short runs. And a small stage
    # must not cost the large ones that follow it their outermost axis.
    is_downstream = first.largest.size >= second.largest.size
    return group if order[-1] in own or (is_downstream and own != {order[0]}) else None


def _links(first: Group, second: Group) -> list[tuple[Stage, Stage, dict[int, int]]]:
    """For each array that passes between them, or else one that both read: the axes that agree."""
    links = []
    for stage, load in second.loads:
        if memory_of(load.value) in first.made:
            maker, pairs = first.made[memory_of(load.value)][0], {}
            with contextlib.suppress(NotAffine):
                if load.value in first.made:
                    pairs = first.index(stage, load).own_axes(maker.domain, stage.domain)
            links.append((maker, stage, pairs))
    if links:
        return links
    earlier = {(stage.domain, load): stage for stage, load in first.loads}
    for stage, load in second.loads:
        axes = innermost_first(load.strides)
        if (stage.domain, load) in earlier and len(axes) == len(memory_order(stage)):
            return [(earlier[stage.domain, load], stage, {axis: axis for axis in axes})]
    return []
