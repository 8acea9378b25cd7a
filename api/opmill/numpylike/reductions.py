"""The `reduce` and `accumulate` of ufuncs, and the functions that NumPy makes of them."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill.numpylike import ufuncs
from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    BOOL,
    DType,
    Value,
    along,
    asarray,
    axes_of,
    axis_of,
    cast,
    check_cast,
    constant,
    copied,
    countable,
    is_inexact,
    part,
    reduced_shape,
    replaced,
    rows_of,
)
from opmill.numpylike.table import BY_KEYWORD, implements
from opmill_runtime.errors import ArgumentError, BoundsError, ShapeError

UNSET: Final[Any] = object()

Axes = tuple[int, ...]


def without_nan(x: Value, value: float) -> Value:
    return ops.where(ops.isnan(x), value, x) if is_inexact(x) else x


def _skipping_nan(fold: Callable[..., Value], worst: float) -> Callable[..., Value]:
    def skipping(x: Value, axes: Axes) -> Value:
        if not is_inexact(x):
            return fold(x, axes)
        return ops.where(ops.all(ops.isnan(x), axes), math.nan, fold(without_nan(x, worst), axes))

    return skipping


_FOLDS: Final[dict[Any, Callable[[Value, Axes], Value]]] = {
    np.add: lambda x, axes: ops.sum(x, axes, dtype=x.dtype),
    np.multiply: lambda x, axes: ops.prod(rows_of(x, axes), -1, dtype=x.dtype),
    np.maximum: ops.amax,
    np.minimum: ops.amin,
    np.fmax: _skipping_nan(ops.amax, -math.inf),
    np.fmin: _skipping_nan(ops.amin, math.inf),
    np.logical_and: ops.all,
    np.logical_or: ops.any,
    np.logaddexp: ops.logsumexp,
}
_SCANS: Final[dict[Any, Callable[[Value, int], Value]]] = {
    np.add: lambda x, axis: ops.cumsum(x, axis, dtype=x.dtype),
    np.multiply: lambda x, axis: ops.cumprod(x, axis, dtype=x.dtype),
    np.maximum: lambda x, axis: ops.cummax(x, axis)[0],
    np.minimum: lambda x, axis: ops.cummin(x, axis)[0],
    np.logaddexp: ops.logcumsumexp,
}


@functools.lru_cache(maxsize=1024)
def _total_dtype(ufunc: np.ufunc, method: str, own: DType, dtype: Any, ndim: int = 1) -> DType:
    """NumPy also refuses here what it cannot reduce, or not along several axes."""
    axis = None if ndim > 1 else 0
    total: DType = getattr(ufunc, method)(np.ones((1,) * ndim, own), axis, dtype).dtype
    return total


def mask_of(where: Any, x: Value) -> Value:
    mask = asarray(where)
    check_cast(mask.dtype, BOOL, "safe")
    return ops.broadcast_to(mask, x.shape)


def _fold_in_order(ufunc: np.ufunc, x: Value, axes: Axes, start: Any, mask: Any) -> Value:
    items = list(ops.unbind(rows_of(x, axes), -1))
    shape = reduced_shape(x.shape, axes, False)
    total = copied(items.pop(0) if start is None else ops.broadcast_to(start, shape))
    masks = None if mask is None else ops.unbind(rows_of(mask, axes), -1)
    for at, item in enumerate(items):
        step = ufuncs.call(ufunc, total, item)
        total = step if masks is None else ops.where(masks[at], step, total)
    return total


def reduce(
    ufunc: np.ufunc,
    array: Any,
    axis: Any = 0,
    dtype: Any = None,
    keepdims: Any = False,
    initial: Any = UNSET,
    where: Any = True,
) -> Value:
    x = asarray(array)
    axes = axes_of(x, axis)
    x = cast(x, _total_dtype(ufunc, "reduce", x.dtype, dtype, 1 + (len(axes) > 1)))
    start = None if initial is UNSET or initial is None else asarray(initial, x.dtype)
    mask = None if where is True else mask_of(where, x)
    is_empty = 0 in x.shape and any([not x.shape[axis] for axis in axes])
    starts_from_identity = initial is UNSET and ufunc.identity is not None and ufunc not in _FOLDS
    if start is None and (is_empty or mask is not None or starts_from_identity):
        if ufunc.identity is None or initial is None:
            problem = "an empty reduction" if mask is None else "a reduction with `where`"
            raise ArgumentError(f"{ufunc.__name__} has no identity, so {problem} needs `initial`")
        start = np.array(ufunc.identity).astype(x.dtype)
    if is_empty or not axes or ufunc not in _FOLDS:
        total = _fold_in_order(ufunc, x, axes, start, mask)
    else:
        if mask is not None:
            neutral = start if ufunc.identity is None else np.array(ufunc.identity, x.dtype)
            x = ops.where(mask, x, neutral)
        total = _FOLDS[ufunc](x, axes)
        if start is not None:
            total = ufuncs.call(ufunc, start, total)
    return ops.reshape(total, reduced_shape(x.shape, axes, True)) if keepdims else total


def accumulate(ufunc: np.ufunc, array: Any, axis: Any = 0, dtype: Any = None) -> Value:
    x = asarray(array)
    axis = axis_of(x, axis)
    x = cast(x, _total_dtype(ufunc, "accumulate", x.dtype, dtype))
    if ufunc in _SCANS:
        return _SCANS[ufunc](x, axis)
    totals: list[Value] = []
    for item in ops.unbind(x, axis):
        totals.append(ufuncs.call(ufunc, totals[-1], item) if totals else item)
    return ops.stack(totals, axis) if totals else copied(x)


def reduceat(ufunc: np.ufunc, array: Any, indices: Any, axis: Any = 0, dtype: Any = None) -> Value:
    x = asarray(array)
    axis, starts = axis_of(x, axis), constant("indices", indices).tolist()
    if not all([0 <= start < x.shape[axis] for start in starts]):
        raise BoundsError(f"indices are {starts}, but the axis has size {x.shape[axis]}")
    totals = [
        reduce(ufunc, part(x, axis, start, max(stop, start + 1)), axis, dtype, initial=None)
        for start, stop in zip(starts, [*starts[1:], x.shape[axis]], strict=False)
    ]
    if not totals:
        return copied(part(x, axis, 0, 0), _total_dtype(ufunc, "reduce", x.dtype, dtype))
    return ops.stack(totals, axis)


def _total(ufunc: np.ufunc, skips_nan: bool) -> Callable[..., Value]:
    def total(
        a: Any,
        axis: Any = None,
        dtype: Any = None,
        keepdims: Any = False,
        initial: Any = UNSET,
        where: Any = True,
    ) -> Value:
        a = without_nan(asarray(a), ufunc.identity) if skips_nan else a
        return reduce(ufunc, a, axis, dtype, keepdims, initial, where)

    return total


def _extreme(ufunc: np.ufunc) -> Callable[..., Value]:
    def extreme(
        a: Any, axis: Any = None, keepdims: Any = False, initial: Any = UNSET, where: Any = True
    ) -> Value:
        return reduce(ufunc, a, axis, None, keepdims, initial, where)

    return extreme


def _truth(ufunc: np.ufunc) -> Callable[..., Value]:
    def truth(a: Any, axis: Any = None, keepdims: Any = False, *, where: Any = True) -> Value:
        return reduce(ufunc, a, axis, None, keepdims, UNSET, where)

    return truth


def _running(ufunc: np.ufunc, skips_nan: bool) -> Callable[..., Value]:
    def running(a: Any, axis: Any = None, dtype: Any = None) -> Value:
        x, axis = along(asarray(a), axis)
        return accumulate(ufunc, without_nan(x, ufunc.identity) if skips_nan else x, axis, dtype)

    return running


def _cumulative(ufunc: np.ufunc) -> Callable[..., Value]:
    def cumulative(
        x: Any, /, *, axis: Any = None, dtype: Any = None, include_initial: Any = False
    ) -> Value:
        x = asarray(x)
        if axis is None and x.ndim > 1:
            raise ArgumentError("an array of more than one dimension needs `axis`")
        x, axis = along(x, axis)
        totals = accumulate(ufunc, x, axis, dtype)
        if not include_initial:
            return totals
        first = np.full(replaced(x.shape, axis, 1), ufunc.identity, totals.dtype)
        return ops.cat([first, totals], axis)

    return cumulative


def _position(op: Callable[..., Value], worst: float | None = None) -> Callable[..., Value]:
    def position(a: Any, axis: Any = None, *, keepdims: Any = False) -> Value:
        a = asarray(a)
        x, dim = along(a, axis)
        if not x.shape[dim]:
            raise ShapeError(f"an axis of shape {a.shape} is empty, so it has no extreme")
        if worst is not None:
            if constant("a", ops.any(ops.all(ops.isnan(x), dim))):
                raise ArgumentError("a slice holds only NaN")
            x = without_nan(x, worst)
        shape = reduced_shape(a.shape, axes_of(a, axis), keepdims)
        return ops.reshape(op(countable(x), dim), shape)

    return position


sum_: Final = implements(np.sum, out=3)(_total(np.add, False))
amax: Final = implements(np.max, np.amax, out=2)(_extreme(np.maximum))
amin: Final = implements(np.min, np.amin, out=2)(_extreme(np.minimum))
implements(np.prod, out=3)(_total(np.multiply, False))
implements(np.nansum, out=3)(_total(np.add, True))
implements(np.nanprod, out=3)(_total(np.multiply, True))
implements(np.nanmax, out=2)(_extreme(np.fmax))
implements(np.nanmin, out=2)(_extreme(np.fmin))
implements(np.all, out=2)(_truth(np.logical_and))
implements(np.any, out=2)(_truth(np.logical_or))
implements(np.cumsum, out=3)(_running(np.add, False))
implements(np.cumprod, out=3)(_running(np.multiply, False))
implements(np.nancumsum, out=3)(_running(np.add, True))
implements(np.nancumprod, out=3)(_running(np.multiply, True))
implements(getattr(np, "cumulative_sum", None), out=BY_KEYWORD)(_cumulative(np.add))
implements(getattr(np, "cumulative_prod", None), out=BY_KEYWORD)(_cumulative(np.multiply))
implements(np.argmax, out=2)(_position(ops.argmax))
implements(np.argmin, out=2)(_position(ops.argmin))
implements(np.nanargmax, out=2)(_position(ops.argmax, -math.inf))
implements(np.nanargmin, out=2)(_position(ops.argmin, math.inf))


@implements(np.ptp, out=2)
def ptp(a: Any, axis: Any = None, keepdims: Any = False) -> Value:
    return ufuncs.subtract(amax(a, axis, keepdims), amin(a, axis, keepdims))


@implements(np.count_nonzero)
def count_nonzero(a: Any, axis: Any = None, *, keepdims: Any = False) -> Value:
    return sum_(asarray(a, BOOL), axis, None, keepdims)


@implements(np.trace, out=5)
def trace(a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1, dtype: Any = None) -> Value:
    a = asarray(a)
    return sum_(ops.diagonal(a, offset, axis_of(a, axis1), axis_of(a, axis2)), -1, dtype)


@implements(np.linalg.trace)
def trace_of_matrices(x: Any, /, *, offset: Any = 0, dtype: Any = None) -> Value:
    return trace(x, offset, -2, -1, dtype)
