"""An operand that every tile reads across its memory is copied once, into the order of the loop."""

from __future__ import annotations

import math
from typing import Final

from opmill.fusion.accesses import Access, dense, whole
from opmill.fusion.decomposition import Decomposition
from opmill.fusion.graph import Value
from opmill.fusion.groups import Group, alone
from opmill.fusion.stages import Stage, Term
from opmill.fusion.tiling import Tiling

LEAST_REUSE: Final = 8


def with_packed_operands(tiling: Tiling, parts: Decomposition) -> list[Group]:
    """The copies, and then the group that reads them."""
    group, copies = tiling.group, dict[tuple[Access, Access], Stage]()
    for stage, load in group.loads if tiling.cuts else ():
        order = [axis for axis in tiling.orders[stage] if load.strides[axis]]
        shape = tuple([size if axis in order else 1 for axis, size in enumerate(stage.domain)])
        itemsize = load.value.dtype.itemsize
        is_across = load.strides[tiling.orders[stage][0]] not in (0, itemsize)
        if (
            is_across
            and load.value not in group.made
            and LEAST_REUSE * math.prod(shape) <= stage.size
        ):
            layout = load._replace(strides=dense(shape, order, itemsize))
            if (load, layout) not in copies:
                copies[load, layout] = _copy(
                    load, Value(shape, load.value.dtype, layout.strides), parts
                )
            (packed,) = copies[load, layout].stores
            own = next((x for x, moved in stage.moved.items() if moved == load), load)
            stage.moved = stage.moved | {own: packed}
    return [*map(alone, copies.values()), Group(group.stages, group.axes)] if copies else [group]


def _copy(load: Access, packed: Value, parts: Decomposition) -> Stage:
    call, to = parts.copy(packed.shape, load), whole(packed)
    return Stage(packed.shape, {to: Term(call, {0: load}, (to,))}, {to: to})
