"""A recorded write to memory that other Tensors show, as a reshaped or a detached one does.

They all move to a copy of the memory, so that earlier nodes keep what they saved. Those that
share the writer's history then depend on the write, wherever they overlap it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from opmill.aliases import UNRECORDED, base_of, lineage
from opmill.autograd import indexing, layout
from opmill.autograd.graph import Node
from opmill.autograd.handle import Handle, Kind, owner
from opmill.autograd.layout import Geometry
from opmill.untyped import ops
from opmill_runtime.errors import GradientError
from opmill_runtime.typing import Array


class _Overlap:
    """A view after a write. Its edges are what was written, and then what it was before, if any."""

    name = "a write in place"

    def __init__(self, memory_bytes: int, written: Geometry, view: Geometry) -> None:
        self.memory_bytes, self.written, self.view = memory_bytes, written, view

    def _positions(self, count: int) -> Array:
        """Where each of the view's elements is among those written, or `count` if nowhere."""
        width = self.view[3].itemsize
        table = np.full(self.memory_bytes // width, count, np.int64)

        def part(shape: Any, strides: Any, offset: int, _: Any) -> Array:
            scaled = tuple([stride // width * 8 for stride in strides])
            return layout.as_strided(table, (shape, scaled, offset // width * 8, table.dtype))

        part(*self.written)[...] = np.arange(count).reshape(self.written[0])
        return part(*self.view).copy()

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        written, gradients = node.edges[0], []
        at = self._positions(count := math.prod(written.shape))
        if wanted is None or wanted[0]:
            totals = ops.zeros(count + 1, dtype=node.dtype)
            totals = ops.index_add(totals, 0, at.reshape(-1), ops.flatten(grad))
            gradients.append((written, ops.reshape(ops.narrow(totals, 0, 0, count), written.shape)))
        if len(node.edges) > 1 and (wanted is None or wanted[1]):
            gradients.append((node.edges[1], ops.where(at == count, grad, 0)))
        return gradients


def _check(root: Handle, kin: list[Any]) -> None:
    memory = owner(root._array)
    is_dense = layout.dense_order(memory.shape, memory.strides, memory.itemsize) is not None
    if not (is_dense and root._array.flags.writeable) or any([x.dtype != root.dtype for x in kin]):
        raise GradientError(
            "a write cannot be recorded to borrowed memory that another tensor shares, or while "
            "a real or imaginary part does; write `y = y + x` for `y += x`, or clone it first"
        )
    is_cut = root._node is None and any([x._node is not None for x in kin])
    if is_cut or lineage(root) is UNRECORDED:
        raise GradientError(
            "a write cannot be recorded through a view that was taken under no_grad()"
        )


def write_shared(root: Handle, others: list[Any], array: Array, node: Node | None) -> list[Any]:
    """Gives `root` these elements and this node. Gives the subscripts that must be taken again."""
    kin = [x for x in others if lineage(x) is lineage(root)]
    _check(root, kin)
    memory, had_history = owner(root._array), root._node is not None
    copy, place = memory.copy("K"), layout.geometry(root._array, memory)
    root._array, root._node, root._origin = layout.as_strided(copy, place), node, None
    indexing.assign(root._array, None, array)
    for other in others:
        if owner(other._array) is not memory:
            continue
        view, is_writable = layout.geometry(other._array, memory), other._array.flags.writeable
        other._array = layout.as_strided(copy, view)
        other._array.flags.writeable = is_writable
        is_head = lineage(other) is lineage(root) and base_of(other) is None
        if is_head and node is not None and (other._node is not None or not had_history):
            edges = (node,) if other._node is None else (node, other._node)
            other._node = Node(_Overlap(memory.nbytes, place, view), edges, (), view[0], view[3])
    return [x for x in kin if base_of(x) is not None]
