"""Subscripts, with PyTorch's meaning: ints, slices and None first, then arrays.

They read only `shape` and `dtype` and call only ops, so they work on any interpreter's values.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill.untyped import ops
from opmill_runtime import conversion
from opmill_runtime.dispatch import Tracer, elements
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, BoundsError, OpError, ShapeError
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
    items = key if type(key) is tuple else (key,)
    for item in items:
        if type(item) not in _BASIC or (type(item) is slice and _fixed(item) is not item):
            break
    else:
        return items if ... in items else (*items, ...), None
    items = tuple([_fixed(x) if type(x) is slice else x for x in items])
    if not _BASIC.issuperset(map(type, items)):
        items = tuple([part for item in items for part in _plain(item)])
        if not _BASIC.issuperset(map(type, items)):
            return _split(items, shape)
    return items if ... in items else (*items, ...), None


def _fixed(item: slice) -> slice:
    """The backward pass reads a slice again, by when an array among its bounds may have changed."""
    if type(item.start) in _BOUNDS and type(item.stop) in _BOUNDS and type(item.step) in _BOUNDS:
        return item
    bounds = item.start, item.stop, item.step
    try:
        return slice(*[None if bound is None else _bound(bound) for bound in bounds])
    except TypeError:
        raise ArgumentTypeError(f"a slice takes ints or None, but this one is {item}") from None


def _bound(bound: Any) -> int:
    is_single = isinstance(bound, Tracer) and math.prod(bound.shape) == 1
    return operator.index(bound._elements().reshape(()) if is_single else bound)


def _plain(item: Any) -> tuple[Any, ...]:
    """A basic item, or an array of indices. One with no axes is an int, if Python can read it."""
    if type(item) in _BASIC:
        return (item,)
    if isinstance(item, (list, tuple, range, bool)):
        is_empty = not item and item is not False
        item = np.zeros(0, np.int64) if is_empty else conversion.from_lists("a subscript", item)
    index = conversion.to_tensor("a subscript", item)
    index = index._unwrapped() if isinstance(index, Tracer) else index
    is_array = isinstance(index, (np.ndarray, Tracer))
    kind = index.dtype.kind if is_array else "i" if hasattr(index, "__index__") else "?"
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
    if is_array and index.dtype == np.uint64:  # as an int64, a huge one would count from the end
        index = ops.clamp_max(index, 2**63 - 1)
    picks = kind == "b" or (is_array and (index.ndim or isinstance(elements(index), Tracer)))
    return (index if picks else operator.index(index),)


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
            rows = ops.nonzero(elements(item) if width else ops.reshape(elements(item), (1,)))
            if type(rows) is np.ndarray:
                rows.setflags(write=False)  # so that it is saved without a copy
            indices = [view(rows, (..., column)) for column in range(rows.shape[1])]
        basic += [_ALL] * width or [None]
        picks |= enumerate(indices, axis)
        axis, source = axis + len(indices), source + width
    return (*basic, ...), Points(picks, arrays == masks == 1)


class Points:
    """Arrays of indices for some axes of a view. Axes that are not adjacent go to the front.

    So do those of a subscript that `is_parted` by something that the view does not show.
    """

    def __init__(
        self, picks: dict[int, Any], is_mask: bool = False, is_parted: bool = False
    ) -> None:
        self.is_mask = is_mask  # so that no point comes twice
        self.axes, self.indices = list(picks), list(picks.values())
        self.are_adjacent = not is_parted and self.axes[-1] - self.axes[0] < len(self.axes)
        self.dim = self.axes[0] if self.are_adjacent else 0
        if not self.are_adjacent and len({not index.ndim for index in self.indices}) > 1:
            raise ArgumentError("apply a traced int in a subscript of its own, before the arrays")

    def _order(self, view: Any) -> list[int]:
        return [*self.axes, *[axis for axis in range(view.ndim) if axis not in self.axes]]

    def _arranged(self, view: Any) -> Any:
        return view if self.are_adjacent else ops.permute(view, self._order(view))

    def read(self, view: Any) -> Any:
        return _as_subscript(ops._index, self._arranged(view), self.indices, self.dim)

    def written(self, view: Any, value: Any) -> Any:
        """A copy of the view with `value`, which has its dtype, at these points."""
        arranged = self._arranged(view)
        copy = _as_subscript(ops._index_put, arranged, self.indices, value, False, self.dim)
        if self.are_adjacent:
            return copy
        return ops.permute(copy, sorted(range(view.ndim), key=self._order(view).__getitem__))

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
        indices = [elements(index).astype(np.int64) for index in self.indices]
        try:
            indices = list(np.broadcast_arrays(*indices)) if len(indices) > 1 else indices
        except ValueError as error:
            raise ShapeError(f"bad subscript for shape {view.shape}: {error}") from None
        is_parted = not self.are_adjacent
        points = Points(dict(zip(self.axes, indices, strict=True)), is_parted=is_parted)
        if self.is_mask or indices[0].size < 2 or not view.size:
            return points, value
        offsets = np.ravel_multi_index(indices, [view.shape[axis] for axis in self.axes], "wrap")
        ordered = np.sort(offsets, axis=None)
        if not np.count_nonzero(ordered[1:] == ordered[:-1]):
            return points, value
        points.read(view)  # which checks the indices that are about to be left out
        lasts = offsets.size - 1 - np.unique(offsets.ravel()[::-1], return_index=True)[1]
        kept = np.unravel_index(lasts, offsets.shape)
        value = broadcast_value(ops.astype(value, view.dtype), points.shape_in(view))
        picks = {axis: index[kept] for axis, index in zip(self.axes, indices, strict=True)}
        return Points(picks, is_parted=is_parted), ops._index(value, list(kept), self.dim)

    def assign(self, view: Array, value: Any) -> None:
        """In place. NumPy checks every index before it writes."""
        key = (*[_ALL] * self.dim, *map(elements, self.indices))
        try:
            self._arranged(view)[key] = ops.astype(elements(value), view.dtype)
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


def is_whole(basic: Basic) -> bool:
    return all([item is ... or item == _ALL for item in basic])


def broadcast_value(value: Any, shape: Shape) -> Any:
    """As an assignment does, which drops leading axes of size 1."""
    extra = max(value.ndim - len(shape), 0)
    pairs = zip(reversed(value.shape), reversed(shape), strict=False)
    if math.prod(value.shape[:extra]) != 1 or any([have not in (1, want) for have, want in pairs]):
        raise ShapeError(f"cannot assign shape {value.shape} to shape {shape}")
    return ops.expand(ops.reshape(value, value.shape[extra:]) if extra else value, shape)


def view(value: Any, basic: Basic) -> Any:
    return value._view(basic) if isinstance(value, Tracer) else value[basic]


# An axis, and what is taken along it: one position, a range of them, or None for a new axis.
_Step = tuple[int, int | range | None]


def _steps(basic: Basic, shape: Shape) -> list[_Step]:
    view_of(np.ndarray(shape, bool, b"\0", 0, (0,) * len(shape)), basic)  # which checks it
    spare = len(shape) - sum([item is not None and item is not ... for item in basic])
    steps: list[_Step] = []
    axis = source = 0
    for item in basic:
        if item is ...:
            axis, source = axis + spare, source + spare
            continue
        taken: int | range | None = None if item is None else range(shape[source])[item]
        if taken is None or taken != range(shape[source]):
            steps.append((axis, taken))
        axis, source = axis + (type(item) is not int), source + (item is not None)
    return steps


def _take(value: Any, axis: int, taken: int | range | None) -> Any:
    if taken is None:
        return ops.unsqueeze(value, axis)
    if isinstance(taken, int):
        return ops.select(value, axis, taken)
    step = taken.step if len(taken) > 1 else 1
    return ops._slice(value, axis, taken.start if taken else 0, len(taken), step)


def _put_back(value: Any, axis: int, taken: int | range | None, part: Any) -> Any:
    if taken is None:
        return ops.squeeze(part, axis)
    if isinstance(taken, int):
        return ops.select_scatter(value, part, axis, taken)
    if len(taken) < 2:
        start = taken.start if taken else 0
        taken = range(start, start + len(taken))
    elif taken.step < 0:
        part, taken = ops.flip(part, [axis]), taken[::-1]
    return ops.slice_scatter(value, part, axis, taken.start, taken.stop, taken.step)


def sliced(value: Any, basic: Basic) -> Any:
    """`value[basic]`, as calls of view ops."""
    steps = _steps(basic, value.shape)
    for step in steps:
        value = _take(value, *step)
    return value if steps else ops.expand(value, value.shape)


def written(value: Any, basic: Basic, points: Points | None, new: Any) -> Any:
    """What `value` would be after `value[key] = new`, which leaves it as it is."""
    steps, parts = _steps(basic, value.shape), [value]
    for step in steps:
        parts.append(_take(parts[-1], *step))
    part = parts.pop()
    if not (
        steps and isinstance(new, Tracer) and new.dtype == value.dtype
    ):  # or it is copied below
        new = ops.astype(new, value.dtype)
    if points:
        new = points.written(part, new)
    elif new.shape != part.shape:
        new = ops.clone(broadcast_value(new, part.shape))
    for step in reversed(steps):
        new = _put_back(parts.pop(), *step, new)
    return new
