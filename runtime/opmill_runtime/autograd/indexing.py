"""Subscripts of Tensors, with NumPy's meaning, and their gradients.

A subscript's form changes from call to call (`x[i]` in a loop), so these are not planned ops.
Reading, writing and their two adjoints are each other's gradients, to any order.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from opmill_runtime import conversion
from opmill_runtime.autograd.fitting import fit
from opmill_runtime.autograd.graph import Node
from opmill_runtime.autograd.handle import Handle, builtin, family_of, is_floating, unwrap, wrap
from opmill_runtime.autograd.mode import RECORDING
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, BoundsError, ShapeError
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array


class Subscript:
    """`items` has an Ellipsis, so that NumPy gives an array even for one element."""

    __slots__ = ("is_basic", "items")

    def __init__(self, key: Any) -> None:
        items = [_item(item) for item in (key if type(key) is tuple else (key,))]
        self.is_basic = not any([type(item) is np.ndarray for item in items])
        self.items = (*items,) if any([item is ... for item in items]) else (*items, ...)

    def read(self, array: Array) -> Array:
        try:
            return array[self.items]
        except (IndexError, TypeError, ValueError) as error:
            raise _refusal(error, array.shape) from None

    def write(self, array: Array, value: Any) -> None:
        try:
            array[self.items] = value
        except (IndexError, TypeError, ValueError) as error:
            raise _refusal(error, array.shape) from None

    def positions(self, shape: Shape) -> Array:
        """The row-major position of each element that is picked."""
        return np.arange(math.prod(shape)).reshape(shape)[self.items]


def _refusal(error: Exception, shape: Shape) -> Exception:
    kind = BoundsError if isinstance(error, IndexError) else ArgumentError
    return (ArgumentTypeError if isinstance(error, TypeError) else kind)(
        f"bad subscript for shape {shape}: {error}"
    )


def _item(item: Any) -> Any:
    """Arrays are copied, since a node keeps them."""
    if type(item) in (int, slice) or item is None or item is ...:
        return item
    if isinstance(item, (Handle, np.ndarray, list, tuple, range, bool, np.bool_)):
        try:
            array = np.array(unwrap(item))
        except ValueError as error:
            raise ArgumentError(f"a subscript is not an array: {error}") from None
        if not array.size and isinstance(item, (list, tuple, range)):
            return array.astype(np.int64)
        return int(array) if not array.ndim and array.dtype.kind in "iu" else array
    if hasattr(item, "__array__") and getattr(item, "ndim", 0):
        return np.array(conversion.to_array("a subscript", item))
    if not hasattr(item, "__index__"):
        raise ArgumentTypeError(
            "a subscript must be an int, a slice, None, ... or an array of ints or bools, "
            f"not {type(item).__name__}"
        )
    return operator.index(item)


class Patch:
    """A gradient that is zero but under a subscript. Adding it costs only its own size."""

    __slots__ = ("subscript", "values")

    def __init__(self, subscript: Subscript, values: Array) -> None:
        self.subscript, self.values = subscript, values

    def added_to(self, held: Array | None, is_private: bool, node: Node) -> Array:
        subscript, ops = self.subscript, builtin.ops
        if held is None:
            total: Array = ops.zeros(node.shape, dtype=node.dtype)
        else:
            total = held if is_private else ops.astype(held, node.dtype)
        arrays = [item for item in subscript.items if type(item) is np.ndarray]
        if subscript.is_basic:
            part = total[subscript.items]
            ops.add(part, self.values, out=part)
        elif len(arrays) == 1 and arrays[0].dtype.kind == "b":  # a mask picks nothing twice
            total[subscript.items] = ops.add(total[subscript.items], self.values)
        elif self.values.size:
            total = _add_repeats(total, subscript, self.values)
        return total


def _add_repeats(total: Array, subscript: Subscript, values: Array) -> Array:
    with np.errstate(all="ignore"):
        np.add.at(total, subscript.items, values)
    return total


def _recorded(value: Any) -> Node | None:
    return value._node if isinstance(value, Handle) and RECORDING.get() else None


class _Read:
    name = "a subscript"

    def __init__(self, subscript: Subscript) -> None:
        self.subscript = subscript

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, records: bool
    ) -> Sequence[Any]:
        patch = Patch(self.subscript, unwrap(grad))
        if not records:
            return (patch,)
        array, source = patch.added_to(None, False, node.edges[0]), _recorded(grad)
        step = _Spread(self.subscript)
        return (wrap(array, source and Node(step, (source,), (), array.shape, array.dtype)),)


class _Spread(_Read):
    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, records: bool
    ) -> Sequence[Any]:
        return (read(grad, self.subscript),)


class _Write:
    name = "an assignment"

    def __init__(self, subscript: Subscript, has_base: bool, has_value: bool) -> None:
        self.subscript, self.has_base, self.has_value = subscript, has_base, has_value

    def pull(
        self, node: Node, grad: Any, wanted: tuple[bool, ...] | None, records: bool
    ) -> Sequence[Any]:
        gradients = []
        if self.has_base:
            gradients.append(_unwrap_unless(records, written(grad, self.subscript, 0)))
        if self.has_value:
            picked = read(grad, self.subscript)
            if not self.subscript.is_basic:
                picked = builtin.ops.where(self._survivors(node.shape), picked, 0)
            gradients.append(fit(picked, node.edges[-1]))
        return gradients

    def _survivors(self, shape: Shape) -> Array:
        """Of several values for one place, only the last is kept."""
        places = self.subscript.positions(shape)
        turns = np.arange(places.size).reshape(places.shape)
        last = np.empty(shape, np.int64)
        last[self.subscript.items] = turns
        return np.asarray(last[self.subscript.items] == turns)


def _unwrap_unless(records: bool, value: Any) -> Any:
    return value if records else unwrap(value)


def read(value: Any, subscript: Subscript) -> Any:
    if not isinstance(value, Handle):
        return subscript.read(value)
    array, source = subscript.read(value._array), _recorded(value)
    node = source and Node(_Read(subscript), (source,), (), array.shape, array.dtype)
    return wrap(array, node, family_of(value) if subscript.is_basic else None)


def assign(array: Array, subscript: Subscript, value: Any) -> None:
    """Writes in place, broadcasting `value` and converting it as ops do."""
    value = builtin.ops.astype(unwrap(value), array.dtype)
    if subscript.is_basic:
        shape = subscript.read(array).shape
        extra = value.shape[: max(value.ndim - len(shape), 0)]
        pairs = zip(reversed(value.shape), reversed(shape), strict=False)
        if math.prod(extra) != 1 or any([have not in (1, want) for have, want in pairs]):
            raise ShapeError(f"cannot assign shape {value.shape} to shape {shape}")
    subscript.write(array, value)


def written(base: Any, subscript: Subscript, value: Any) -> Any:
    """A new Tensor: `base` with `value` under the subscript."""
    array = builtin.ops.astype(unwrap(base), base.dtype)
    assign(array, subscript, value)
    sources = [_recorded(base), _recorded(value) if is_floating(array) else None]
    edges = tuple([source for source in sources if source])
    step = _Write(subscript, bool(sources[0]), bool(sources[1]))
    return wrap(array, Node(step, edges, (), array.shape, array.dtype) if edges else None)
