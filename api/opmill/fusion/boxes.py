"""Index-set splitting: a loop that reads an array made of pieces becomes a loop for each box."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable
from typing import Final

from opmill.fusion.accesses import Access, NotAffine, index_map, moving
from opmill.fusion.pieces import Piece
from opmill.fusion.stages import Stage
from opmill_runtime.operand import Shape

MOST_BOXES: Final = 128


def boxes_of(domain: Shape, load: Access, pieces: list[Piece]) -> list[Piece] | None:
    """The pieces of the loaded value, as boxes of the loop's domain. None if they are no boxes."""
    value = load.value
    try:
        layout = moving(value.shape, value.strides)
        index = index_map(value.shape, layout, domain, load.offset, load.strides)
    except NotAffine:
        return None
    boxes = []
    for start, shape, (source, offset, strides) in pieces:
        spans = [range(size) for size in domain]
        for axis, first in enumerate(index.start):
            begin, end = start[axis] - first, start[axis] + shape[axis] - first
            moves = [(own, step[axis]) for own, step in enumerate(index.steps) if step[axis]]
            if len(moves) > 1 and shape[axis] < value.shape[axis]:
                return None
            if not moves and not begin <= 0 < end:
                break
            for own, step in moves if len(moves) == 1 else ():
                ends = (begin, end) if step > 0 else (1 - end, 1 - begin)
                low, high = (-(-x // abs(step)) for x in ends)
                spans[own] = range(max(low, spans[own].start), min(high, spans[own].stop))
        else:
            offset -= sum(map(int.__mul__, start, strides))
            everywhere = Piece((0,) * len(domain), domain, index.applied(source, offset, strides))
            box = everywhere.within(tuple([x.start for x in spans]), tuple(map(len, spans)))
            boxes += [box] * all(spans)
    return boxes


def _edges(domain: Shape, loads: Iterable[list[Piece]]) -> list[list[int]]:
    boxes = [box for each in loads for box in each]
    return [sorted({size, *[x.start[axis] for x in boxes]}) for axis, size in enumerate(domain)]


def has_few_boxes(stage: Stage) -> bool:
    edges = _edges(stage.domain, stage.pieced.values()) if stage.pieced else []
    return math.prod([len(each) - 1 for each in edges]) <= MOST_BOXES


def in_boxes(stage: Stage) -> list[Stage]:
    """Stages with the same kernel, the largest first."""
    if not stage.pieced:
        return [stage]
    stages, origin = [], (0,) * len(stage.domain)
    edges = _edges(stage.domain, stage.pieced.values())
    for spans in itertools.product(*map(itertools.pairwise, edges)):
        start, shape = tuple([a for a, _ in spans]), tuple([b - a for a, b in spans])
        moved = {}
        for access in (*stage.loads, *stage.stores):
            boxes = stage.pieced.get(access) or [Piece(origin, stage.domain, access)]
            moved[access] = next(x for x in boxes if _holds(x, start)).within(start, shape).source
        stores = {moved[to]: result for to, result in stage.stores.items()}
        stages.append(Stage(shape, stage.terms, stores, stage.scalars, moved=moved))
    return sorted(stages, key=lambda each: -each.size)


def _holds(box: Piece, point: Shape) -> bool:
    return all([0 <= x - a < n for x, a, n in zip(point, box.start, box.shape, strict=True)])
