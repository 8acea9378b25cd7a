"""The functions that make an array of several, or of one many times."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from opmill.numpylike import views
from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    Value,
    along,
    asarray,
    axis_of,
    cast,
    check_cast,
    constant,
    copied,
    indices_of,
    lying_along,
    ravel,
    replaced,
    result_type,
    shape_from,
    size_of,
    with_ndim,
)
from opmill.numpylike.table import implements, supported
from opmill_runtime.errors import ArgumentError, ShapeError


def _items(arrays: Any) -> list[Value]:
    if isinstance(arrays, (list, tuple)):
        return [asarray(x) for x in arrays]
    return list(views.unstack(arrays))


def _common(items: list[Value], dtype: Any, casting: Any) -> list[Value]:
    if not items:
        raise ArgumentError("it needs at least one array")
    own = {x.dtype for x in items}
    if len(own) == 1 and dtype is None and casting == "same_kind" and items[0].dtype.isnative:
        return items
    dtype = result_type(*own) if dtype is None else dtype
    for source in own:
        check_cast(source, dtype, casting)
    return [cast(x, dtype) for x in items]


@implements(np.concatenate, out=2)
def concatenate(
    arrays: Any, /, axis: Any = 0, *, dtype: Any = None, casting: Any = "same_kind"
) -> Value:
    items = _common(_items(arrays), dtype, casting)
    if axis is None:
        return ops.cat([ravel(x) for x in items])
    if len({x.ndim for x in items}) > 1:
        raise ShapeError(f"the shapes are {[x.shape for x in items]}, but must have one length")
    return ops.cat(items, axis_of(items[0], axis))


@implements(np.stack, out=2)
def stack(arrays: Any, axis: Any = 0, *, dtype: Any = None, casting: Any = "same_kind") -> Value:
    return ops.stack(_common(_items(arrays), dtype, casting), axis)


@implements(np.vstack)
def vstack(tup: Any, *, dtype: Any = None, casting: Any = "same_kind") -> Value:
    return concatenate([with_ndim(x, 2) for x in _items(tup)], 0, dtype=dtype, casting=casting)


@implements(np.hstack)
def hstack(tup: Any, *, dtype: Any = None, casting: Any = "same_kind") -> Value:
    items = [with_ndim(x, 1) for x in _items(tup)]
    return concatenate(items, int(bool(items) and items[0].ndim > 1), dtype=dtype, casting=casting)


@implements(np.dstack)
def dstack(tup: Any) -> Value:
    return concatenate([views.atleast_3d(x) for x in _items(tup)], 2)


@implements(np.column_stack)
def column_stack(tup: Any) -> Value:
    return concatenate([x if x.ndim > 1 else lying_along(x, 0, 2) for x in _items(tup)], 1)


@implements(np.block, gives="array")
def block(arrays: Any) -> Value:
    def measure(tree: Any) -> tuple[int, int]:
        """How deep its lists go, and the most axes that an array in them has."""
        if type(tree) is not list:
            return 0, asarray(tree).ndim
        found = [measure(item) for item in tree]
        if len({depth for depth, _ in found}) != 1:
            raise ArgumentError("the lists must be nested to one depth, and none be empty")
        return found[0][0] + 1, max([ndim for _, ndim in found])

    def joined(tree: Any, depth: int) -> Value:
        if not depth:
            return with_ndim(asarray(tree), max(form))
        return concatenate([joined(item, depth - 1) for item in tree], -depth)

    form = measure(arrays)
    return joined(arrays, form[0]) if form[0] else copied(asarray(arrays))


@implements(np.append)
def append(arr: Any, values: Any, axis: Any = None) -> Value:
    return concatenate([arr, values], axis)


def _rearranged(x: Value, axis: int, function: Callable[..., Any], *args: Any) -> Value:
    """NumPy's function is applied to the positions along the axis, and says where each goes."""
    return ops.index_select(x, axis, function(np.arange(x.shape[axis]), *args))


@implements(np.delete)
def delete(arr: Any, obj: Any, axis: Any = None) -> Value:
    return _rearranged(*along(asarray(arr), axis), np.delete, _positions(obj))


def _positions(obj: Any) -> Any:
    return obj if isinstance(obj, (slice, int, list)) else constant("obj", obj)


@implements(np.insert)
def insert(arr: Any, obj: Any, values: Any, axis: Any = None) -> Value:
    x, axis = along(asarray(arr), axis)
    values, count = asarray(values, x.dtype), size_of(x)
    positions = np.arange(count + size_of(values))
    own, new = positions[:count].reshape(x.shape), positions[count:].reshape(values.shape)
    return ops.take(append(x, values), np.insert(own, _positions(obj), new, axis))


@implements(np.resize, gives="array")
def resize(a: Any, new_shape: Any) -> Value:
    a = asarray(a)
    if not size_of(a):
        return np.zeros(new_shape, a.dtype)
    return ops.take(a, np.resize(np.arange(size_of(a)), new_shape))


@implements(np.repeat)
def repeat(a: Any, repeats: Any, axis: Any = None) -> Value:
    return _rearranged(*along(asarray(a), axis), np.repeat, constant("repeats", repeats))


@implements(np.tile, gives="array")
def tile(A: Any, reps: Any) -> Value:
    return ops.tile(asarray(A), shape_from(reps))


@implements(np.roll, gives="array")
def roll(a: Any, shift: Any, axis: Any = None) -> Value:
    a = asarray(a)
    if axis is None:
        return ops.reshape(roll(ravel(a), shift, 0), a.shape)
    shifts = [0] * a.ndim
    for step, at in np.broadcast(constant("shift", indices_of(shift)), axis):
        shifts[axis_of(a, at)] += int(step)
    return ops.roll(a, shifts, tuple(range(a.ndim)))


@implements(np.pad, gives="array")
def pad(
    array: Any,
    pad_width: Any,
    mode: Any = "constant",
    *,
    constant_values: Any = None,
    reflect_type: Any = "even",
) -> Value:
    supported("mode", mode, "constant", "edge", "reflect", "symmetric", "wrap")
    supported("reflect_type", reflect_type, "even")
    if constant_values is not None and mode != "constant":
        raise ArgumentError(f"mode {mode!r} takes no constant_values")
    x = asarray(array)
    if isinstance(pad_width, dict):
        given = {axis_of(x, axis): np.broadcast_to(width, 2) for axis, width in pad_width.items()}
        pad_width = [given.get(axis, (0, 0)) for axis in range(x.ndim)]
    widths = np.broadcast_to(constant("pad_width", indices_of(pad_width)), (x.ndim, 2)).tolist()
    fills = asarray(0 if constant_values is None else constant_values, x.dtype)
    fills = ops.unbind(ops.broadcast_to(fills, (x.ndim, 2)))
    for axis, pair in enumerate(widths):
        if min(pair) < 0:
            raise ArgumentError(f"pad_width holds {min(pair)}, but cannot be negative")
        if mode == "constant":
            before, after = [
                ops.broadcast_to(fill, replaced(x.shape, axis, width))
                for fill, width in zip(ops.unbind(fills[axis]), pair, strict=True)
            ]
            x = ops.cat([before, x, after], axis)
        else:
            x = _rearranged(x, axis, np.pad, pair, mode)
    return x if widths else copied(x)


@implements(np.meshgrid)
def meshgrid(
    *xi: Any, copy: Any = True, sparse: Any = False, indexing: Any = "xy"
) -> tuple[Value, ...]:
    supported("copy", copy, True)
    if indexing not in ("xy", "ij"):
        raise ArgumentError(f"indexing is {indexing!r}, but must be 'xy' or 'ij'")
    axes = list(range(len(xi)))
    if indexing == "xy":
        axes[:2] = axes[:2][::-1]
    grids = [lying_along(asarray(x), axis, len(xi)) for x, axis in zip(xi, axes, strict=True)]
    return tuple(map(copied, grids if sparse else views.broadcast_arrays(*grids)))
