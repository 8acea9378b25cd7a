"""Basic subscripts on the tape, whose gradients cost only the elements that they show.

A view's form changes from call to call (`x[i]` in a loop), so on plain arrays it is not a planned
op. Taking a view and spreading its gradient are each other's adjoints, to any order.
"""

from __future__ import annotations

import weakref
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, NamedTuple

import numpy as np

from opmill.aliases import UNRECORDED, set_apart
from opmill.autograd.fitting import zeros
from opmill.autograd.graph import Node
from opmill.autograd.handle import Handle, Kind, unwrap, wrap
from opmill.autograd.mode import RECORDING
from opmill.subscripts import Basic, Points, broadcast_value, view, view_of, written
from opmill.tracing import Traced
from opmill_ops import _ops as ops
from opmill_runtime import conversion
from opmill_runtime.core import core
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

if TYPE_CHECKING:
    from opmill.autograd.batch import Batch

_ALL: Final = slice(None)


class Region(NamedTuple):
    """Some elements of an array: a view of a view and so on, and perhaps points of the last."""

    path: tuple[Basic, ...]
    points: Points | None = None

    def view(self, array: Array) -> Array:
        for basic in self.path:
            array = view_of(array, basic)
        return array

    def read(self, value: Any) -> Any:
        """A copy of the elements, from an array or a Tensor."""
        for basic in self.path:
            value = view(value, basic)
        return self.points.read(value) if self.points else ops.astype(value, value.dtype)

    def cleared(self, value: Any) -> Any:
        """A copy with zeros for the elements, made by ops."""
        if not self.path:
            return written(value, (...,), self.points, 0)
        rest = Region(self.path[1:], self.points).cleared(view(value, self.path[0]))
        return written(value, self.path[0], None, rest)


class Patch:
    """A gradient that costs only the size of one region of it.

    It is `values` in a view and zero elsewhere, or `values` with a region `cleared` to zero.
    For a stack of gradients, `leading` has the size of the axis that its node lacks.
    """

    __slots__ = ("basic", "cleared", "leading", "values")

    def __init__(
        self,
        values: Array,
        basic: Basic = (...,),
        cleared: Region | None = None,
        leading: Shape = (),
    ) -> None:
        self.values, self.basic, self.cleared, self.leading = values, basic, cleared, leading

    def added_to(self, held: Array | None, is_private: bool, node: Node, may_reuse: bool) -> Array:
        """`held` is written to if it `is_private`, and `values` if it `may_reuse` them."""
        values = self.values
        if self.cleared:
            values = values if may_reuse else ops.astype(values, node.dtype)
            assign(self.cleared.view(values), self.cleared.points, 0)
            if held is None:
                return values
        if held is None:
            total: Array = ops.zeros(self.leading + node.shape, dtype=node.dtype)
        else:
            total = held if is_private else ops.astype(held, node.dtype)
        part = total[self.basic]
        ops.add(part, values, out=part)
        return total


def recorded(value: Any) -> Node | None:
    return value._node if isinstance(value, Handle) and RECORDING.get() else None


class _View:
    __slots__ = ("basic",)
    name = "a subscript"
    broadcasts = True

    def __init__(self, basic: Basic) -> None:
        self.basic = basic

    def pull(
        self,
        node: Node,
        grad: Any,
        wanted: tuple[bool, ...] | None,
        kind: Kind | None,
        batch: Batch | None = None,
    ) -> Sequence[tuple[Node, Any]]:
        if batch is not None:
            return ((node.edges[0], Patch(grad, (_ALL, *self.basic), None, grad.shape[:1])),)
        if isinstance(grad, Traced):
            to = node.edges[0]
            return ((to, written(zeros(to.shape, to.dtype), self.basic, None, grad)),)
        patch = Patch(unwrap(grad), self.basic)
        if not kind:
            return ((node.edges[0], patch),)
        array, source = patch.added_to(None, False, node.edges[0], False), recorded(grad)
        step = _Spread(self.basic)
        spread = wrap(kind, array, source and Node(step, (source,), (), array.shape, array.dtype))
        return ((node.edges[0], spread),)


class _Spread(_View):
    def pull(
        self,
        node: Node,
        grad: Any,
        wanted: tuple[bool, ...] | None,
        kind: Kind | None,
        batch: Batch | None = None,
    ) -> Sequence[tuple[Node, Any]]:
        return ((node.edges[0], view(grad, self.basic if batch is None else (_ALL, *self.basic))),)


def view_node(source: Node, basic: Basic, array: Array) -> Node:
    return Node(_View(basic), (source,), (), array.shape, array.dtype)


def recorded_view(value: Handle, basic: Basic) -> Any:
    array, records = view_of(value._array, basic), RECORDING.get()
    tensor = core.subscript_of(value, array, (weakref.ref(value), basic, records))
    if not records:
        set_apart(tensor, UNRECORDED)
    elif value._node:
        tensor._node = view_node(value._node, basic, array)
    return tensor


def assign(part: Array, points: Points | None, value: Any) -> None:
    """Writes in place, broadcasting `value` and converting it as ops do."""
    if points:
        points.assign(part, value)
        return
    source = conversion.to_tensor("the value", unwrap(value))
    if type(source) is not np.ndarray:
        source = ops.astype(source, part.dtype)
    if source.shape != part.shape:
        source = broadcast_value(source, part.shape)
    ops.astype(source, part.dtype, out=part)
