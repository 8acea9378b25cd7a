"""Subscripts of Tensors, with PyTorch's meaning: ints, slices and None first, then arrays.

The first step makes a view, whose form changes from call to call (`x[i]` in a loop), so it is not a
planned op. Taking a view and spreading its gradient are each other's adjoints, to any order. The
second step is built-in ops, which record themselves.
"""

from __future__ import annotations

import math
import operator
import weakref
from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from opmill.autograd.graph import Node
from opmill.autograd.handle import Handle, Kind, unwrap, wrap
from opmill.autograd.mode import RECORDING
from opmill_ops import _ops as ops
from opmill_runtime import conversion
from opmill_runtime.errors import (
    ArgumentError,
    ArgumentTypeError,
    BoundsError,
    OpError,
    ShapeError,
)
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

# Ints, slices and None, with an Ellipsis so that NumPy gives an array even for one element.
Basic = tuple[Any, ...]

_BASIC: Final = frozenset({int, slice, type(None), type(...)})
_BOUNDS: Final = frozenset({int, type(None)})
_ALL: Final = slice(None)


def parse(key: Any, shape: Shape) -> tuple[Basic, Points | None]:
    if type(key) is int:
        return (key, ...), None
    if type(key) is slice:
        return (_fixed(key), ...), None
    items = tuple(
        [_fixed(x) if type(x) is slice else x for x in (key if type(key) is tuple else (key,))]
    )
    if not _BASIC.issuperset(map(type, items)):
        items = tuple([part for item in items for part in _plain(item)])
        if not _BASIC.issuperset(map(type, items)):
            return _split(items, shape)
    return items if ... in items else (*items, ...), None


def _fixed(item: slice) -> slice:
    """The backward pass reads a slice again, by when an array among its bounds may have changed."""
    bounds = item.start, item.stop, item.step
    if _BOUNDS.issuperset(map(type, bounds)):
        return item
    try:
        return slice(*[None if bound is None else _bound(bound) for bound in bounds])
    except TypeError:
        raise ArgumentTypeError(f"a slice takes ints or None, but this one is {item}") from None


def _bound(bound: Any) -> int:
    is_single = isinstance(bound, Handle) and bound._array.size == 1
    return operator.index(bound._array.reshape(()) if is_single else bound)


def _plain(item: Any) -> tuple[Any, ...]:
    """A basic item, or an array or Tensor that picks along at least one axis."""
    if type(item) in _BASIC:
        return (item,)
    if isinstance(item, (list, tuple, range, bool)):
        is_empty = not item and item is not False
        item = np.zeros(0, np.int64) if is_empty else conversion.from_lists("a subscript", item)
    index = conversion.to_tensor("a subscript", item)
    is_array = isinstance(index, (np.ndarray, Handle))
    kind = unwrap(index).dtype.kind if is_array else "i" if hasattr(index, "__index__") else "?"
    if kind not in "biu":
        found = f"an array of {index.dtype}" if is_array and index.ndim else type(item).__name__
        raise ArgumentTypeError(
            "a subscript must be an int, a slice, None, ... or an array of ints or bools, "
            f"not {found}"
        )
    if is_array and index.dtype == np.uint8 and not isinstance(item, np.generic):
        raise ArgumentTypeError(
            "a subscript of uint8 is a mask to PyTorch but positions to NumPy; "
            "convert it to bool or to int64"
        )
    return (index if kind == "b" or (is_array and index.ndim) else operator.index(index),)


def _split(items: tuple[Any, ...], shape: Shape) -> tuple[Basic, Points]:
    def is_mask(item: Any) -> bool:
        return type(item) not in _BASIC and item.dtype.kind == "b"

    widths = [x.ndim if is_mask(x) else x is not None and x is not ... for x in items]
    spare = len(shape) - sum(widths)
    if spare < 0 or sum([item is ... for item in items]) > 1:
        problem = "too many indices" if spare < 0 else "more than one ..."
        raise BoundsError(f"bad subscript for shape {shape}: {problem}")
    basic: list[Any] = []
    picks: dict[int, Any] = {}  # by the axis of the view
    axis = source = arrays = masks = 0
    for item, width in zip(items, widths, strict=True):
        if type(item) in _BASIC:
            basic += [_ALL] * spare if item is ... else [item]
            axis += spare if item is ... else type(item) is not int
            source += spare if item is ... else width
            continue
        indices, arrays = [item], arrays + 1
        if is_mask(item):
            masks += 1
            if item.shape != shape[source : source + width]:
                raise BoundsError(
                    f"a mask of shape {item.shape} does not fit shape {shape} at axis {source}"
                )
            rows = ops.nonzero(unwrap(item) if width else unwrap(item).reshape(1))
            rows.setflags(write=False)  # so that it is saved without a copy
            indices = list(rows.T)
        basic += [_ALL] * width or [None]
        picks |= enumerate(indices, axis)
        axis, source = axis + len(indices), source + width
    return (*basic, ...), Points(picks, arrays == masks == 1)


class Points:
    """Arrays of indices for some axes of a view. Axes that are not adjacent go to the front."""

    def __init__(self, picks: dict[int, Any], is_mask: bool = False) -> None:
        self.is_mask = is_mask  # so that no point comes twice
        self.axes, self.indices = list(picks), list(picks.values())
        self.are_adjacent = self.axes[-1] - self.axes[0] < len(self.axes)
        self.dim = self.axes[0] if self.are_adjacent else 0

    def _order(self, view: Any) -> list[int]:
        return [*self.axes, *[axis for axis in range(view.ndim) if axis not in self.axes]]

    def _arranged(self, view: Any) -> Any:
        return view if self.are_adjacent else ops.permute(view, self._order(view))

    def read(self, view: Any) -> Any:
        return _as_subscript(ops._index, self._arranged(view), self.indices, self.dim)

    def shape_in(self, view: Array) -> Shape:
        """Of what `read` gives."""
        rest = [size for axis, size in enumerate(view.shape) if axis not in self.axes]
        return (*rest[: self.dim], *self.indices[0].shape, *rest[self.dim :])

    def bytes_in(self, view: Array) -> int:
        """Of the points' elements and indices."""
        indices = sum([index.nbytes for index in self.indices])
        return int(math.prod(self.shape_in(view)) * view.itemsize + indices)

    def distinct(self, view: Array, value: Any) -> tuple[Points, Any]:
        """These points with indices of their own and of one shape, and the value to write there.

        Of several writes to one element only the last is kept, so only it gets a gradient.
        """
        indices = [unwrap(index).astype(np.int64) for index in self.indices]
        try:
            indices = list(np.broadcast_arrays(*indices)) if len(indices) > 1 else indices
        except ValueError as error:
            raise ShapeError(f"bad subscript for shape {view.shape}: {error}") from None
        points = Points(dict(zip(self.axes, indices, strict=True)))
        if self.is_mask or indices[0].size < 2 or not view.size:
            return points, value
        offsets = np.ravel_multi_index(indices, [view.shape[axis] for axis in self.axes], "wrap")
        ordered = np.sort(offsets, axis=None)
        if not np.count_nonzero(ordered[1:] == ordered[:-1]):
            return points, value
        points.read(view)  # which checks the indices that are about to be left out
        lasts = offsets.size - 1 - np.unique(offsets.ravel()[::-1], return_index=True)[1]
        kept = np.unravel_index(lasts, offsets.shape)
        value = _broadcast(ops.astype(value, view.dtype), points.shape_in(view))
        return (
            Points({axis: index[kept] for axis, index in zip(self.axes, indices, strict=True)}),
            ops._index(value, list(kept), self.dim),
        )

    def assign(self, view: Array, value: Any) -> None:
        """In place. NumPy checks every index before it writes."""
        key = (*[_ALL] * self.dim, *map(unwrap, self.indices))
        try:
            self._arranged(view)[key] = ops.astype(unwrap(value), view.dtype)
        except IndexError as error:
            raise BoundsError(f"bad subscript for shape {view.shape}: {error}") from None
        except ValueError as error:
            raise ShapeError(f"cannot assign under this subscript: {error}") from None


def _as_subscript(op: Callable[..., Any], *args: Any) -> Any:
    try:
        return op(*args)
    except OpError as error:
        error.op = "a subscript"
        raise


def view_of(array: Array, basic: Basic) -> Array:
    try:
        return array[basic]
    except (IndexError, OverflowError, TypeError, ValueError) as error:
        kinds = {TypeError: ArgumentTypeError, ValueError: ArgumentError}
        message = f"bad subscript for shape {array.shape}: {error}"
        raise kinds.get(type(error), BoundsError)(message) from None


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


class Patch:
    """A gradient that costs only the size of one region of it.

    It is `values` in a view and zero elsewhere, or `values` with a region `cleared` to zero.
    """

    __slots__ = ("basic", "cleared", "values")

    def __init__(self, values: Array, basic: Basic = (...,), cleared: Region | None = None) -> None:
        self.values, self.basic, self.cleared = values, basic, cleared

    def added_to(self, held: Array | None, is_private: bool, node: Node, may_reuse: bool) -> Array:
        """`held` is written to if it `is_private`, and `values` if it `may_reuse` them."""
        values = self.values
        if self.cleared:
            values = values if may_reuse else ops.astype(values, node.dtype)
            assign(self.cleared.view(values), self.cleared.points, 0)
            if held is None:
                return values
        if held is None:
            total: Array = ops.zeros(node.shape, dtype=node.dtype)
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

    def __init__(self, basic: Basic) -> None:
        self.basic = basic

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        patch = Patch(unwrap(grad), self.basic)
        if not kind:
            return ((node.edges[0], patch),)
        array, source = patch.added_to(None, False, node.edges[0], False), recorded(grad)
        step = _Spread(self.basic)
        spread = wrap(kind, array, source and Node(step, (source,), (), array.shape, array.dtype))
        return ((node.edges[0], spread),)


class _Spread(_View):
    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[Node, Any]]:
        return ((node.edges[0], view(grad, self.basic)),)


def view_node(source: Node, basic: Basic, array: Array) -> Node:
    return Node(_View(basic), (source,), (), array.shape, array.dtype)


def view(value: Any, basic: Basic) -> Any:
    if not isinstance(value, Handle):
        return value[basic]
    array, records, source = view_of(value._array, basic), RECORDING.get(), value._node
    node = view_node(source, basic, array) if records and source else None
    tensor = wrap(value._kind, array, node, value)
    tensor._origin = weakref.ref(value), basic, records
    return tensor


def is_whole(basic: Basic) -> bool:
    return all([item is ... or item == _ALL for item in basic])


def _broadcast(value: Any, shape: Shape) -> Any:
    """As an assignment does, which drops leading axes of size 1."""
    extra = max(value.ndim - len(shape), 0)
    pairs = zip(reversed(value.shape), reversed(shape), strict=False)
    if math.prod(value.shape[:extra]) != 1 or any([have not in (1, want) for have, want in pairs]):
        raise ShapeError(f"cannot assign shape {value.shape} to shape {shape}")
    return ops.expand(value.reshape(value.shape[extra:]), shape)


def assign(part: Array, points: Points | None, value: Any) -> None:
    """Writes in place, broadcasting `value` and converting it as ops do."""
    if points:
        points.assign(part, value)
        return
    source = conversion.to_tensor("the value", unwrap(value))
    if type(source) is not np.ndarray:
        source = ops.astype(source, part.dtype)
    if source.shape != part.shape:
        source = _broadcast(source, part.shape)
    ops.astype(source, part.dtype, out=part)
