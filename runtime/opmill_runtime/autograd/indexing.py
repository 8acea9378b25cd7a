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
from typing import Any, Final

import numpy as np

from opmill_runtime import conversion
from opmill_runtime.autograd.fitting import fit
from opmill_runtime.autograd.graph import Node
from opmill_runtime.autograd.handle import Handle, builtin, is_floating, unwrap, wrap
from opmill_runtime.autograd.mode import RECORDING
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
        return slice(*[None if bound is None else operator.index(bound) for bound in bounds])
    except TypeError:
        raise ArgumentTypeError(f"a slice takes ints or None, but this one is {item}") from None


def _plain(item: Any) -> tuple[Any, ...]:
    """A basic item, or an array or Tensor that picks along at least one axis."""
    if type(item) in _BASIC:
        return (item,)
    if isinstance(item, (list, tuple, range, bool)):
        try:
            item = np.array(item) if item or item is False else np.zeros(0, np.int64)
        except ValueError as error:
            raise ArgumentError(f"a subscript is not an array: {error}") from None
    index = conversion.to_tensor("a subscript", item)
    is_array = isinstance(index, (np.ndarray, Handle))
    kind = unwrap(index).dtype.kind if is_array else "i" if hasattr(index, "__index__") else "?"
    if kind not in "biu":
        found = f"an array of {index.dtype}" if is_array and index.ndim else type(item).__name__
        raise ArgumentTypeError(
            "a subscript must be an int, a slice, None, ... or an array of ints or bools, "
            f"not {found}"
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
    axis = source = 0
    for item, width in zip(items, widths, strict=True):
        if type(item) in _BASIC:
            basic += [_ALL] * spare if item is ... else [item]
            axis += spare if item is ... else type(item) is not int
            source += spare if item is ... else width
            continue
        indices = [item]
        if is_mask(item):
            if item.shape != shape[source : source + width]:
                raise BoundsError(
                    f"a mask of shape {item.shape} does not fit shape {shape} at axis {source}"
                )
            rows = builtin.ops.nonzero(unwrap(item) if width else unwrap(item).reshape(1))
            indices = [wrap(column) for column in rows.T]
        basic += [_ALL] * width or [None]
        picks |= enumerate(indices, axis)
        axis, source = axis + len(indices), source + width
    return (*basic, ...), Points(picks)


class Points:
    """Arrays of indices for some axes of a view. Axes that are not adjacent go to the front."""

    def __init__(self, picks: dict[int, Any]) -> None:
        self.axes, self.indices = list(picks), list(picks.values())
        self.are_adjacent = self.axes[-1] - self.axes[0] < len(self.axes)
        self.dim = self.axes[0] if self.are_adjacent else 0

    def _order(self, view: Any) -> list[int]:
        return [*self.axes, *[axis for axis in range(view.ndim) if axis not in self.axes]]

    def _arranged(self, view: Any) -> Any:
        return view if self.are_adjacent else builtin.ops.permute(view, self._order(view))

    def read(self, view: Any) -> Any:
        return _as_subscript(builtin.ops._index, self._arranged(view), self.indices, self.dim)

    def written(self, view: Any, value: Any) -> Any:
        """A copy of the view, with `value` at the points."""
        value = builtin.ops.astype(value, view.dtype)
        arguments = (self._arranged(view), self.indices, value, False, self.dim)
        copy = _as_subscript(builtin.ops._index_put, *arguments)
        if self.are_adjacent:
            return copy
        return builtin.ops.permute(copy, np.argsort(self._order(view)).tolist())

    def assign(self, view: Array, value: Any) -> None:
        """In place. NumPy checks every index before it writes."""
        key = (*[_ALL] * self.dim, *map(unwrap, self.indices))
        try:
            self._arranged(view)[key] = builtin.ops.astype(unwrap(value), view.dtype)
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


class Patch:
    """A gradient that is zero but for one view. Adding it costs only its own size."""

    __slots__ = ("basic", "values")

    def __init__(self, basic: Basic, values: Array) -> None:
        self.basic, self.values = basic, values

    def added_to(self, held: Array | None, is_private: bool, node: Node) -> Array:
        if held is None:
            total: Array = builtin.ops.zeros(node.shape, dtype=node.dtype)
        else:
            total = held if is_private else builtin.ops.astype(held, node.dtype)
        part = total[self.basic]
        builtin.ops.add(part, self.values, out=part)
        return total


def _recorded(value: Any) -> Node | None:
    return value._node if isinstance(value, Handle) and RECORDING.get() else None


class _View:
    __slots__ = ("basic",)
    name = "a subscript"

    def __init__(self, basic: Basic) -> None:
        self.basic = basic

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, records: bool
    ) -> Sequence[tuple[Node, Any]]:
        patch = Patch(self.basic, unwrap(grad))
        if not records:
            return ((node.edges[0], patch),)
        array, source = patch.added_to(None, False, node.edges[0]), _recorded(grad)
        step = _Spread(self.basic)
        spread = wrap(array, source and Node(step, (source,), (), array.shape, array.dtype))
        return ((node.edges[0], spread),)


class _Spread(_View):
    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, records: bool
    ) -> Sequence[tuple[Node, Any]]:
        return ((node.edges[0], view(grad, self.basic)),)


class _Write:
    name = "an assignment"

    def __init__(self, basic: Basic, has_base: bool, has_value: bool) -> None:
        self.basic, self.has_base, self.has_value = basic, has_base, has_value

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, records: bool
    ) -> Sequence[tuple[Node, Any]]:
        gradients = []
        if self.has_base:
            rest = written(grad, self.basic, 0)
            gradients.append((node.edges[0], rest if records else unwrap(rest)))
        if self.has_value:
            gradients.append((node.edges[-1], fit(view(grad, self.basic), node.edges[-1])))
        return gradients


def view(value: Any, basic: Basic) -> Any:
    if not isinstance(value, Handle):
        return value[basic]
    array, source = view_of(value._array, basic), _recorded(value)
    tensor = wrap(
        array, source and Node(_View(basic), (source,), (), array.shape, array.dtype), value
    )
    tensor._origin = weakref.ref(value), basic
    return tensor


def is_whole(basic: Basic) -> bool:
    return all([item is ... or item == _ALL for item in basic])


def assign(part: Array, value: Any) -> None:
    """Writes in place, broadcasting `value` and converting it as ops do."""
    source = conversion.to_tensor("the value", unwrap(value))
    if type(source) is not np.ndarray:
        source = builtin.ops.astype(source, part.dtype)
    extra = max(source.ndim - part.ndim, 0)
    pairs = zip(reversed(source.shape), reversed(part.shape), strict=False)
    if math.prod(source.shape[:extra]) != 1 or any([have not in (1, want) for have, want in pairs]):
        raise ShapeError(f"cannot assign shape {source.shape} to shape {part.shape}")
    source = builtin.ops.expand(source.reshape(source.shape[extra:]), part.shape)
    builtin.ops.astype(source, part.dtype, out=part)


def written(base: Any, basic: Basic, value: Any) -> Any:
    """A new Tensor: `base` with `value` in one view of it."""
    array = builtin.ops.astype(unwrap(base), base.dtype)
    assign(view_of(array, basic), value)
    sources = [_recorded(base), _recorded(value) if is_floating(array) else None]
    edges = tuple([source for source in sources if source])
    step = _Write(basic, bool(sources[0]), bool(sources[1]))
    return wrap(array, Node(step, edges, (), array.shape, array.dtype) if edges else None)
