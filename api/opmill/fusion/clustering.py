"""Joins neighbours in a dataflow graph, wherever that makes no cycle."""

from __future__ import annotations

import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Any, Final

from opmill.fusion.graph import Call, Value
from opmill.fusion.simplify import memory_of

SIBLINGS: Final = 4  # how many earlier readers of an array a unit is tried with


def reads(unit: Any) -> list[Value]:
    """Of a call, a stage or a group: the arrays whose memory it reads."""
    values: Any = unit.operands() if type(unit) is Call else unit.reads
    return list(dict.fromkeys(map(memory_of, values)))


def writes(unit: Any) -> Sequence[Value]:
    values: Sequence[Value] = unit.results if type(unit) is Call else unit.writes
    return values


class _Cluster:
    """`members` and `ancestors` have a bit for each of the first units."""

    def __init__(self, unit: Any, position: int, needs: set[_Cluster]) -> None:
        self.unit, self.position, self.needs = unit, position, needs
        self.members, self.ancestors, self.parent = 1 << position, 0, self
        for other in needs:
            self.ancestors |= other.members | other.ancestors

    def root(self) -> _Cluster:
        while self.parent.parent is not self.parent:
            self.parent = self.parent.parent
        return self.parent

    def direct(self) -> set[_Cluster]:
        self.needs = {other.root() for other in self.needs} - {self}
        return self.needs

    def needs_through_another(self, other: _Cluster) -> bool:
        return any([each.ancestors & other.members for each in self.direct()])


def clustered(
    units: Sequence[Any], join: Callable[[Any, Any], Any], last: Collection[Value] = ()
) -> list[Any]:
    """`join` gives one unit for two, of which the second may need the first; or else None.

    The result keeps the units' order as far as it can, but what writes one of `last` comes late.
    """
    writers, readers = defaultdict[Value, list[_Cluster]](list), defaultdict[Value, Any](list)
    live: dict[_Cluster, None] = {}
    for position, unit in enumerate(units):
        read = reads(unit)
        cluster = _Cluster(unit, position, {x.root() for value in read for x in writers[value]})
        siblings = [x for value in read if value.shape for x in readers[value][-SIBLINGS:]]
        live[cluster] = None
        for other in [*sorted(cluster.needs, key=lambda x: -x.position), *siblings]:
            if type(unit) is not Call and other.root() is not cluster:
                _try_joining(cluster, other.root(), join, live)
        for value in writes(unit):
            writers[value].append(cluster)
        for value in read:
            readers[value].append(cluster)
    for value in last:
        for cluster in writers[value]:
            cluster.root().position = cluster.root().position % len(units) + len(units)
    return _in_order(live)


def _try_joining(
    cluster: _Cluster, other: _Cluster, join: Callable[[Any, Any], Any], live: dict[_Cluster, None]
) -> None:
    first, second = (cluster, other) if other.ancestors & cluster.members else (other, cluster)
    if type(other.unit) is Call or second.needs_through_another(first):
        return
    if (unit := join(first.unit, second.unit)) is None:
        return
    del live[other]
    other.parent, cluster.unit = cluster, unit
    cluster.needs |= other.needs
    cluster.members |= other.members
    cluster.ancestors = (cluster.ancestors | other.ancestors) & ~cluster.members
    for each in live:
        if each.ancestors & cluster.members:
            each.ancestors |= cluster.members | cluster.ancestors


def _in_order(clusters: Collection[_Cluster]) -> list[Any]:
    waits = {cluster: len(cluster.direct()) for cluster in clusters}
    needed_by = defaultdict[_Cluster, list[_Cluster]](list)
    for cluster in clusters:
        for other in cluster.needs:
            needed_by[other].append(cluster)
    ready = sorted([(cluster.position, cluster) for cluster in clusters if not waits[cluster]])
    units = []
    while ready:
        _, cluster = heapq.heappop(ready)
        units.append(cluster.unit)
        for other in needed_by[cluster]:
            waits[other] -= 1
            if not waits[other]:
                heapq.heappush(ready, (other.position, other))
    return units
