"""Differences, integrals, interpolation, polynomials and convolution."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np

from opmill.numpylike import joining
from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    BOOL,
    FLOAT64,
    Value,
    arrays,
    asarray,
    axes_of,
    axis_of,
    cast,
    countable,
    inexact,
    is_complex,
    lying_along,
    part,
    ravel,
    replaced,
    with_ndim,
)
from opmill.numpylike.reductions import sum_
from opmill.numpylike.table import implements, supported
from opmill.numpylike.ufuncs import add, divide, multiply, subtract
from opmill_runtime.dispatch import elements
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DTypeError, ShapeError


@implements(np.diff)
def diff(a: Any, n: Any = 1, axis: Any = -1, prepend: Any = None, append: Any = None) -> Value:
    a = asarray(a)
    if operator.index(n) == 0:
        return a
    axis = axis_of(a, axis)
    if prepend is not None or append is not None:
        parts = [asarray(x) for x in (prepend, a, append) if x is not None]
        edge = replaced(a.shape, axis, 1)
        a = joining.concatenate([x if x.ndim else ops.broadcast_to(x, edge) for x in parts], axis)
    return ops.diff(a, n, axis)


@implements(np.ediff1d)
def ediff1d(ary: Any, to_end: Any = None, to_begin: Any = None) -> Value:
    x = ravel(asarray(ary))
    steps = subtract(part(x, 0, 1), part(x, 0, 0, -1))
    parts = [x for x in (to_begin, steps, to_end) if x is not None]
    return joining.concatenate(parts, None, dtype=steps.dtype)


@implements(np.gradient)
def gradient(f: Any, *varargs: Any, axis: Any = None, edge_order: Any = 1) -> Any:
    supported("edge_order", edge_order, 1, 2)
    f = inexact(f)
    axes, spacings = axes_of(f, axis), [inexact(x) for x in varargs or (1.0,)]
    if len(spacings) == 1 and not spacings[0].ndim:
        spacings *= len(axes)
    if len(spacings) != len(axes):
        raise ArgumentTypeError(f"{len(spacings)} spacings were given for {len(axes)} axes")
    found = ops.gradient(f, spacing=spacings, dim=axes, edge_order=edge_order) if axes else ()
    slopes = [cast(slope, f.dtype) for slope in found]
    return slopes[0] if len(slopes) == 1 else tuple(slopes)


@implements(np.trapezoid)
def trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: Any = -1) -> Value:
    y = asarray(y)
    at = axis_of(y, axis)
    if x is not None:
        x = asarray(x)
        dx = lying_along(diff(x), at, y.ndim) if x.ndim == 1 else diff(x, 1, axis)
    return sum_(divide(multiply(dx, add(part(y, at, 1), part(y, at, 0, -1))), 2.0), axis)


@implements(np.interp)
def interp(
    x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None, period: Any = None
) -> Value:
    x, xp, fp = map(asarray, (x, xp, fp))
    if is_complex(x) or is_complex(xp):
        raise DTypeError("x and xp must be real")
    dtype = np.result_type(fp.dtype, FLOAT64)
    x, xp, fp = cast(x, FLOAT64), cast(xp, FLOAT64), cast(fp, dtype)
    x = ops.contiguous(x)
    if xp.ndim != 1 or xp.shape != fp.shape or not xp.shape[0]:
        raise ShapeError(f"xp and fp have shapes {xp.shape} and {fp.shape}, not one of a vector")
    if period is not None:
        if type(period) in (int, float) and period == 0:
            raise ArgumentError("period cannot be 0")
        period, left, right = ops.abs(asarray(period, FLOAT64)), None, None
        x, (xp, order) = ops.remainder(x, period), ops.sort(ops.remainder(xp, period))
        xp = ops.cat([ops.sub(part(xp, 0, -1), period), xp, ops.add(part(xp, 0, 0, 1), period)])
        fp = joining.pad(ops.take(fp, order), 1, "wrap")
    last = xp.shape[0] - 1
    below = ops.clamp(ops.sub(ops.searchsorted(xp, x, right=True), 1), 0, max(last - 1, 0))
    above = ops.clamp_max(ops.add(below, 1), last)
    x0, x1, f0, f1 = [ops.take(known, at) for known in (xp, fp) for at in (below, above)]
    is_left, is_right = ops.lt(x, ops.select(xp, 0, 0)), ops.gt(x, ops.select(xp, 0, -1))
    # Outside the knots, and between equal ones, the line is not used; it must still be finite, or
    # it would put NaN in the gradient.
    offset = ops.where(ops.logical_or(is_left, is_right), 0, ops.sub(x, x0))
    width, rise = ops.sub(x1, x0), ops.sub(f1, f0)
    is_step = ops.eq(width, 0)
    line = ops.add(ops.mul(ops.div(rise, ops.where(is_step, 1, width)), offset), f0)
    # Beside a value that is not finite, a knot keeps its own, and an infinity spreads.
    beside = ops.where(ops.eq(x, x0), f0, ops.where(ops.eq(x, x1), f1, ops.add(f0, f1)))
    line = ops.where(ops.logical_or(ops.isfinite(rise), ops.isnan(x)), line, beside)
    line = ops.where(is_step, f1, line)
    line = ops.where(is_left, f0 if left is None else asarray(left, dtype), line)
    return ops.where(is_right, f1 if right is None else asarray(right, dtype), line)


@implements(np.polyval)
def polyval(p: Any, x: Any) -> Value:
    x = asarray(x)
    total = np.zeros(x.shape, x.dtype)
    for coefficient in ops.unbind(asarray(p)):
        total = add(multiply(total, x), coefficient)
    return total


@implements(np.polyder)
def polyder(p: Any, m: Any = 1) -> Value:
    if m < 0:
        raise ArgumentError(f"m is {m}, but cannot be negative")
    p = asarray(p)
    for _ in range(m):
        p = multiply(part(p, 0, 0, -1), np.arange(p.shape[0] - 1, 0, -1))
    return p


def _sliding(a: Value, v: Value, mode: Any, is_swapped: bool = False) -> Value:
    """The products of `v`, which is no longer, with each window of `a`."""
    supported("mode", mode, "valid", "same", "full")
    size = v.shape[0]
    if a.ndim != 1 or v.ndim != 1 or not size:
        raise ShapeError(f"the shapes are {a.shape} and {v.shape}, but must be 1-D and not empty")
    before = {"valid": 0, "same": size // 2, "full": size - 1}[mode]
    after = size - 1 - before if mode == "same" else before
    signal, weights = countable(a), countable(v)
    is_finite = elements(ops.all(ops.isfinite(weights)))
    if before + after and type(is_finite) is np.ndarray and not is_finite:
        # Zeros beyond the ends would turn an infinite weight into NaN, so it is left out there.
        windows, is_inside = [
            ops.unfold_dim(ops.pad(x, (before, after)), 0, size, 1)
            for x in (signal, np.ones(a.shape, BOOL))
        ]
        total = ops.sum(ops.mul(windows, ops.where(is_inside, weights, 0)), 1)
    else:
        padded = with_ndim(ops.pad(signal, (before, after)), 3)
        total = ravel(ops.conv1d(padded, with_ndim(weights, 3)))
    return cast(ops.flip(total, (0,)) if is_swapped else total, a.dtype)


@implements(np.correlate)
def correlate(a: Any, v: Any, mode: Any = "valid") -> Value:
    a, v = arrays(a, v)
    if not a.ndim or not v.ndim:
        raise ShapeError("it takes no 0-dim array")
    v = ops.conj(v)
    return _sliding(v, a, mode, True) if v.shape > a.shape else _sliding(a, v, mode)


@implements(np.convolve)
def convolve(a: Any, v: Any, mode: Any = "full") -> Value:
    a, v = [with_ndim(x, 1) for x in arrays(a, v)]
    a, v = (v, a) if v.shape > a.shape else (a, v)
    return _sliding(a, ops.flip(v, (0,)), mode)
