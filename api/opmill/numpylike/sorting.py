"""Sorting, searching, and the statistics of order."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    BOOL,
    FLOAT64,
    INT64,
    Value,
    along,
    arrays,
    asarray,
    axes_of,
    axis_of,
    cast,
    constant,
    countable,
    indices_of,
    inexact,
    is_complex,
    is_inexact,
    operand,
    part,
    ravel,
    reduced_shape,
    result_type,
    rows_of,
    size_of,
)
from opmill.numpylike.table import implements, supported
from opmill_runtime.dispatch import elements
from opmill_runtime.errors import ArgumentError, ShapeError

_KINDS: Final = (None, "quicksort", "mergesort", "heapsort", "stable")


def _order(x: Value, axis: int) -> Value:
    """Complex numbers go by their real parts and then their imaginary, but any with a NaN last."""
    if not is_complex(x):
        return ops.argsort(x, axis, stable=True)
    real, imag = ops.real(x), ops.imag(x)
    order = _order(imag, axis)
    for key in (real, ops.isnan(imag), ops.isnan(real)):
        order = ops.take_along_dim(order, _order(ops.take_along_dim(key, order, axis), axis), axis)
    return order


@implements(np.sort)
def sort(
    a: Any, axis: Any = -1, kind: Any = None, order: Any = None, *, stable: Any = None
) -> Value:
    supported("kind", kind, *_KINDS)
    supported("order", order, None)
    x = ravel(asarray(a)) if axis is None else asarray(a)
    axis = axis_of(x, axis or 0)
    if is_complex(x):
        return ops.take_along_dim(x, _order(x, axis), axis)
    return ops.sort(x, axis, stable=True)[0]


@implements(np.argsort)
def argsort(
    a: Any, axis: Any = -1, kind: Any = None, order: Any = None, *, stable: Any = None
) -> Value:
    supported("kind", kind, *_KINDS)
    supported("order", order, None)
    return _order(*along(asarray(a), axis))


def _partition(ordered: Callable[..., Value]) -> Callable[..., Value]:
    """Sorted elements are partitioned at every position."""

    def partition(
        a: Any, kth: Any, axis: Any = -1, kind: Any = "introselect", order: Any = None
    ) -> Value:
        result = ordered(a, axis, None, order)
        size, kth = result.shape[axis or 0], constant("kth", indices_of(kth))
        if size_of(result) and ((kth < -size) | (kth >= size)).any():
            raise ArgumentError(f"kth is {kth}, but the axis has size {size}")
        return ops.contiguous(result)

    return partition


implements(np.partition)(_partition(sort))
implements(np.argpartition)(_partition(argsort))


@implements(np.searchsorted)
def searchsorted(a: Any, v: Any, side: Any = "left", sorter: Any = None) -> Value:
    a, v = arrays(a, v)
    if a.ndim != 1:
        raise ShapeError(f"the sorted array has shape {a.shape}, but must be 1-D")
    a = a if sorter is None else ops.index_select(a, 0, indices_of(sorter))
    return ops.searchsorted(a, v, side=side)


@implements(np.digitize)
def digitize(x: Any, bins: Any, right: Any = False) -> Value:
    edges = constant("bins", bins)
    np.digitize(0, edges)  # which checks their order
    side = "left" if right else "right"
    if edges.size and edges[0] > edges[-1]:
        return ops.sub(edges.size, searchsorted(edges[::-1], x, side))
    return searchsorted(edges, x, side)


@implements(np.isin, gives="array")
def isin(
    element: Any,
    test_elements: Any,
    assume_unique: Any = False,
    invert: Any = False,
    *,
    kind: Any = None,
) -> Value:
    return ops.isin(*map(countable, arrays(element, test_elements)), invert=bool(invert))


@implements(np.nonzero)
def nonzero(a: Any) -> tuple[Value, ...]:
    a = asarray(a)
    if not a.ndim:
        raise ShapeError("a 0-dim array has no indices; use np.atleast_1d")
    return tuple(ops.nonzero(a, as_tuple=True))


@implements(np.flatnonzero)
def flatnonzero(a: Any) -> Value:
    return nonzero(ravel(asarray(a)))[0]


@implements(np.argwhere)
def argwhere(a: Any) -> Value:
    return ops.argwhere(asarray(a))


@implements(np.unique)
def unique(
    ar: Any,
    return_index: Any = False,
    return_inverse: Any = False,
    return_counts: Any = False,
    axis: Any = None,
    *,
    equal_nan: Any = True,
    sorted: Any = True,
) -> Any:
    """Of equal elements the first is the one that is kept, and that gets the gradient."""
    supported("axis", axis, None)
    ar = asarray(ar)
    ordered, order = ops.sort(ravel(ar), stable=True)
    before, after = part(ordered, 0, 0, -1), part(ordered, 0, 1)
    is_new = ops.ne(before, after)
    if equal_nan:
        is_new = ops.logical_and(is_new, ops.logical_not(ops.isnan(before)))
    is_new = ops.cat([np.ones(min(size_of(ar), 1), BOOL), is_new])
    starts = flatnonzero(is_new)
    results = [ops.index_select(ordered, 0, starts)]
    if return_index:
        results.append(ops.index_select(order, 0, starts))
    if return_inverse:
        groups = ops.sub(ops.cumsum(is_new, 0), 1)
        results.append(ops.reshape(ops.index_select(groups, 0, ops.argsort(order)), ar.shape))
    if return_counts:
        results.append(ops.diff(starts, append=np.array([size_of(ar)])))
    return tuple(results) if len(results) > 1 else results[0]


def _unique_as(function: Any, *wanted: bool) -> None:
    @implements(function)
    def distinct(x: Any, /) -> Any:
        found = unique(x, *wanted, equal_nan=False)
        return type(function(np.zeros(0)))(*found) if wanted else found


_unique_as(np.unique_values)
_unique_as(np.unique_counts, False, False, True)
_unique_as(np.unique_inverse, False, True)
_unique_as(np.unique_all, True, True, True)


@implements(np.bincount)
def bincount(x: Any, /, weights: Any = None, minlength: Any = 0) -> Value:
    weights = None if weights is None else asarray(weights, FLOAT64)
    counts = ops.bincount(indices_of(x), None, minlength)
    if weights is None or not size_of(weights):
        return counts
    return ops.index_add(np.zeros(counts.shape), 0, indices_of(x), weights)


# Hyndman and Fan's alpha and beta, for the methods that interpolate.
_CONTINUOUS: Final = {
    "linear": (1, 1),
    "interpolated_inverted_cdf": (0, 1),
    "hazen": (1 / 2, 1 / 2),
    "weibull": (0, 0),
    "median_unbiased": (1 / 3, 1 / 3),
    "normal_unbiased": (3 / 8, 3 / 8),
}
_ROUNDED: Final[dict[str, Callable[[Value], Value]]] = {
    "lower": ops.floor,
    "higher": ops.ceil,
    "nearest": ops.round,
}


def _order_statistic(
    x: Value, axis: Any, keepdims: Any, skips_nan: bool, pick: Callable[[Value, Value], Value]
) -> Value:
    """`pick(rows, count)` has sorted rows and how many numbers each holds, at least one.

    It gives a last axis of statistics. A row with a NaN that is not skipped, or no number, has NaN.
    """
    axes = axes_of(x, axis)
    rows = ops.sort(rows_of(x, axes))[0]
    if not rows.shape[-1]:
        rows = np.full((*rows.shape[:-1], 1), math.nan, inexact(x).dtype)
    count = ops.sum(ops.logical_not(ops.isnan(rows)), -1, True)
    found = pick(rows, cast(ops.clamp_min(count, 1), FLOAT64))
    if is_inexact(rows) and not skips_nan:
        found = ops.where(ops.lt(count, rows.shape[-1]), math.nan, found)
    return ops.reshape(found, (*reduced_shape(x.shape, axes, keepdims), found.shape[-1]))


def _at(rows: Value, position: Value) -> Value:
    return ops.gather(rows, -1, cast(position, INT64))


def _median(skips_nan: bool) -> Callable[..., Value]:
    def middle(rows: Value, count: Value) -> Value:
        half = ops.div(ops.sub(count, 1), 2)
        return ops.mean(_at(rows, ops.cat([ops.floor(half), ops.ceil(half)], -1)), -1, True)

    def median(
        a: Any, axis: Any = None, overwrite_input: Any = False, keepdims: Any = False
    ) -> Value:
        return ops.squeeze(_order_statistic(inexact(a), axis, keepdims, skips_nan, middle), -1)

    return median


def _quantile(function: Any, whole: int, skips_nan: bool) -> None:
    @implements(function, out=3)
    def quantile(
        a: Any,
        q: Any,
        axis: Any = None,
        overwrite_input: Any = False,
        method: Any = "linear",
        keepdims: Any = False,
        *,
        weights: Any = None,
    ) -> Value:
        supported("method", method, *_CONTINUOUS, *_ROUNDED, "midpoint")
        supported("weights", weights, None)
        a, q = asarray(a), operand(q)
        # The versions of NumPy differ in how q promotes, so this one is asked.
        probe = type(q)(1) if type(q) in (int, float) else np.ones(1, result_type(q))
        probe = probe if hasattr(q, "dtype") or type(q) is int else 1.0
        dtype = function(np.ones(1, a.dtype), probe, method=method).dtype
        q = asarray(q)
        shares = ops.div(ravel(cast(q, FLOAT64)), whole)
        if type(known := elements(shares)) is np.ndarray and not np.all(
            (known >= 0) & (known <= 1)
        ):
            raise ArgumentError(f"q must be in the range [0, {whole}]")

        def pick(rows: Value, count: Value) -> Value:
            last = ops.sub(count, 1)
            alpha, beta = _CONTINUOUS.get(method, (1, 1))
            position = ops.add(ops.mul(ops.add(count, 1 - alpha - beta), shares), alpha - 1)
            position = ops.minimum(ops.clamp_min(position, 0), last)
            if method in _ROUNDED:
                return _at(rows, _ROUNDED[method](position))
            below = ops.floor(position)
            share = ops.sub(position, below)
            share = ops.mul(ops.ceil(share), 0.5) if method == "midpoint" else share
            ends = [_at(rows, at) for at in (below, ops.minimum(ops.add(below, 1), last))]
            low, high = [cast(end, FLOAT64) for end in ends]
            # Not `lerp`, which leaves out an end of no weight: NumPy gives NaN beside an infinity.
            is_low = ops.lt(share, 0.5)
            step = ops.mul(ops.sub(high, low), ops.where(is_low, share, ops.sub(share, 1)))
            return ops.add(ops.where(is_low, low, high), step)

        found = _order_statistic(a, axis, keepdims, skips_nan, pick)
        if skips_nan and not size_of(a):  # NumPy then leaves the axes of q out
            return ops.select(found, -1, 0)
        found = ops.reshape(ops.movedim(found, -1, 0), (*q.shape, *found.shape[:-1]))
        found = cast(found, dtype) if size_of(a) else found
        return found if skips_nan else ops.contiguous(found)


implements(np.median, out=2)(_median(False))
implements(np.nanmedian, out=2)(_median(True))
_quantile(np.quantile, 1, False)
_quantile(np.nanquantile, 1, True)
_quantile(np.percentile, 100, False)
_quantile(np.nanpercentile, 100, True)
