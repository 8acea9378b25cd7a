"""Cuts a group into tiles, and lays out the temporaries that hold one tile each."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import Final, NamedTuple

from opmill.fusion.accesses import Access, NotAffine, dense, innermost_first
from opmill.fusion.graph import Value
from opmill.fusion.groups import Axis, Group, memory_order
from opmill.fusion.stages import Stage
from opmill_runtime.core import core
from opmill_runtime.operand import Shape

TILE_BYTES = 32 << 10  # of one array: the least that repays starting each stage's driver
LARGER: Final = 4  # times that, and a few arrays still fit the second-level cache
ENOUGH_TILES: Final = 12  # to share among threads
SHORTEST_RUN: Final = 256
FOLDED_ROWS: Final = 16  # fewer in a tile, and merging its accumulators costs more than folding
LANES: Final = 32
MOST_UNEVEN: Final = 3  # axes whose last piece is shorter. Each doubles a stage's forms.


class Cut(NamedTuple):
    axis: Axis
    size: int
    piece: int

    @property
    def pieces(self) -> int:
        return -(-self.size // self.piece)


def tile_elements(group: Group) -> int:
    itemsizes = [value.dtype.itemsize for value in group.made if value.shape]
    return TILE_BYTES // max([4, *itemsizes])


def cuts_of(group: Group) -> list[Cut]:
    """Innermost first. A lone stage is not cut, as its own driver does that."""
    largest, cuts = group.largest, list[Cut]()
    elements, least = largest.size, tile_elements(group)
    wanted = min(max(elements // ENOUGH_TILES, least), LARGER * least)
    order = memory_order(largest)
    for axis in sorted(group.axes, key=lambda axis: -order.index(axis[largest])):
        size = largest.domain[axis[largest]]
        is_full = len(cuts) == core.OM_MAX_TILED_AXES
        is_full |= sum([bool(cut.size % cut.piece) for cut in cuts]) == MOST_UNEVEN
        if len(group.stages) == 1 or 2 * elements <= 3 * wanted or is_full:
            break
        piece = max(wanted * size // elements, _shortest_piece(axis))
        piece = -(-size // max(1, size // piece))
        if math.prod([largest.domain[a] for a in order[: order.index(axis[largest])]]) < LANES:
            piece = -(-max(piece, min(least, SHORTEST_RUN)) // LANES) * LANES
        if piece < size:
            cuts.append(Cut(axis, size, piece))
            elements = elements // size * piece
    return cuts[::-1]


def _shortest_piece(axis: Axis) -> int:
    shortest = 1
    for stage, own in axis.items():
        if stage.is_reduced(own):
            order = memory_order(stage)
            inner = [stage.domain[a] for a in order[: order.index(own)] if stage.is_reduced(a)]
            shortest = max(shortest, -(-FOLDED_ROWS // math.prod(inner)))
    return shortest


def tile_of(stage: Stage, cuts: list[Cut], lengths: Shape) -> Shape:
    tile = list(stage.domain)
    for cut, length in zip(cuts, lengths, strict=True):
        tile[cut.axis[stage]] = length
    return tuple(tile)


def is_total(stage: Stage, cuts: list[Cut]) -> bool:
    """Whether it is a reduction whose every result takes several tiles."""
    return any([stage.is_reduced(cut.axis[stage]) for cut in cuts])


class Tiling:
    """`outside` are the results that something else reads. The others are temporaries."""

    def __init__(self, group: Group, outside: Collection[Value]) -> None:
        self.group, self.cuts = group, cuts_of(group)
        self.full = tuple([cut.piece for cut in self.cuts])
        self.temporaries = {
            value
            for value, (stage, store) in group.made.items()
            if value not in outside and not (is_total(stage, self.cuts) or stage.stores_part(store))
        }
        # One that is read through a view with no index map is whole, and keeps its own layout.
        self.fixed: set[Value] = set()
        for stage, load in group.loads:
            try:
                if load.value in self.temporaries:
                    group.index(stage, load)
            except NotAffine:
                self.fixed.add(load.value)
        self.orders: dict[Stage, list[int]] = {}
        for stage in group.stages:
            self.orders[stage] = self._order(stage)
        self.offsets, self.scratch_bytes = self._allocate()

    def _order(self, stage: Stage) -> list[int]:
        """A stage's axes, innermost first. Temporaries put a long one there, and readers follow."""
        order = memory_order(stage)
        for load in stage.loads:
            if load.value in self.temporaries:
                followed = innermost_first(self.in_tile(stage, load, self.full).strides)
                if len(followed) == len(order):
                    return followed
        if stage.reduced is not None or not self.temporaries.issuperset(stage.writes):
            return order
        tile = tile_of(stage, self.cuts, self.full)
        long = [axis for axis in order if tile[axis] >= LANES][:1]
        is_short = _run_length(tile, order, [x.strides for x in stage.loads]) < LANES
        return long + [axis for axis in order if axis not in long] if is_short else order

    def _layout(self, value: Value, lengths: Shape) -> Shape:
        maker, store = self.group.made[value]
        order = [axis for axis in self.orders[maker] if store.strides[axis]]
        return dense(tile_of(maker, self.cuts, lengths), order, value.dtype.itemsize)

    def in_tile(self, stage: Stage, access: Access, lengths: Shape) -> Access:
        """An access to a temporary, within its buffer."""
        if access.value in self.fixed:
            return access
        layout = self._layout(access.value, lengths)
        return self.group.index(stage, access).applied(access.value, 0, layout)

    def bytes_of(self, value: Value) -> int:
        maker, store = self.group.made[value]
        tile = tile_of(maker, self.cuts, self.full)
        sizes = [size for size, stride in zip(tile, store.strides, strict=True) if stride]
        return math.prod(sizes) * value.dtype.itemsize

    def _allocate(self) -> tuple[dict[Value, int], int]:
        """Each takes the first gap among those that are still to be read."""
        last = {load.value: stage for stage, load in self.group.loads}
        offsets, top, live = {}, 0, dict[Value, tuple[int, int]]()
        for stage in self.group.stages:
            for value in [x for x in stage.writes if x in self.temporaries]:
                start, size = 0, -(-self.bytes_of(value) // 64) * 64
                for low, high in sorted(live.values()):
                    start = start if start + size <= low else max(start, high)
                offsets[value], live[value] = start, (start, start + size)
                top = max(top, start + size)
            live = {
                value: span for value, span in live.items() if last.get(value, stage) is not stage
            }
        return offsets, top


def _run_length(tile: Shape, order: list[int], strides: list[Shape]) -> int:
    """How many points in a row all operands cross at a steady stride."""
    length = 1
    for axis in order:
        if any([each[axis] != each[order[0]] * length for each in strides]):
            break
        length *= tile[axis]
    return length
