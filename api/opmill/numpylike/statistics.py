"""Means, variances, covariances and norms."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opmill.numpylike import ufuncs
from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    FLOAT16,
    FLOAT32,
    FLOAT64,
    Value,
    arrays,
    asarray,
    axes_of,
    cast,
    inexact,
    is_complex,
    is_inexact,
    reduced_shape,
    result_type,
    size_of,
    with_ndim,
)
from opmill.numpylike.reductions import amax, amin, count_nonzero, mask_of, sum_
from opmill.numpylike.table import implements, supported
from opmill_runtime.dispatch import elements
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DivisionError, ShapeError


def _counted(x: Value, where: Any, skips_nan: bool) -> Value | None:
    """Which elements count, if not all."""
    mask = None if where is True else mask_of(where, x)
    if not skips_nan:
        return mask
    is_number = ops.logical_not(ops.isnan(x))
    return is_number if mask is None else ops.logical_and(mask, is_number)


def _widened(x: Value) -> Value:
    return cast(x, FLOAT32) if x.dtype == FLOAT16 else inexact(x)


def _masked_mean(x: Value, mask: Value, axes: Any, keepdims: Any, ddof: Any = 0) -> Value:
    count = cast(count_nonzero(mask, axes, keepdims=keepdims), ops.real(x).dtype)
    total = sum_(ops.where(mask, x, 0), axes, None, keepdims)
    return ops.div(total, ops.clamp_min(ops.sub(count, ddof), 0))


def _mean(skips_nan: bool) -> Callable[..., Value]:
    def mean(
        a: Any, axis: Any = None, dtype: Any = None, keepdims: Any = False, *, where: Any = True
    ) -> Value:
        a = asarray(a)
        x = inexact(a) if dtype is None else cast(a, dtype)
        axes, mask = axes_of(x, axis), _counted(a, where, skips_nan)
        if mask is None and axes:
            return cast(ops.mean(inexact(x), axes, bool(keepdims)), x.dtype)
        mask = mask_of(True, x) if mask is None else mask
        return cast(_masked_mean(_widened(x), mask, axes, keepdims), x.dtype)

    return mean


def _spread(skips_nan: bool, is_root: bool) -> Callable[..., Value]:
    def spread(
        a: Any,
        axis: Any = None,
        dtype: Any = None,
        ddof: Any = 0,
        keepdims: Any = False,
        *,
        where: Any = True,
        mean: Any = None,
        correction: Any = None,
    ) -> Value:
        if correction is not None:
            if ddof != 0:
                raise ArgumentError("ddof and correction cannot both be given")
            ddof = correction
        a = asarray(a)
        x = inexact(a) if dtype is None else cast(a, dtype)
        if not is_inexact(x) or is_complex(a) > is_complex(x):
            supported("dtype", dtype)
        axes, mask = axes_of(x, axis), _counted(a, where, skips_nan)
        if mask is None and axes and mean is None:
            return (ops.std if is_root else ops.var)(x, axes, None, bool(keepdims), correction=ddof)
        wide, mask = _widened(x), mask_of(True, x) if mask is None else mask
        centre = _masked_mean(wide, mask, axes, True) if mean is None else asarray(mean, wide.dtype)
        gaps = ops.where(mask, ops.sub(wide, centre), 0)
        squares = ops.real(ops.mul(gaps, ops.conj(gaps))) if is_complex(x) else ops.square(gaps)
        variance = _masked_mean(squares, mask, axes, keepdims, ddof)
        if skips_nan and is_inexact(a):
            has_none = ops.le(count_nonzero(mask, axes, keepdims=keepdims), ddof)
            variance = ops.where(has_none, math.nan, variance)
        if is_root:  # with the slope that `std` has where nothing varies
            is_zero = ops.eq(variance, 0)
            variance = ops.where(is_zero, 0, ops.sqrt(ops.where(is_zero, 1, variance)))
        return cast(variance, ops.real(x).dtype)

    return spread


mean = implements(np.mean, out=3)(_mean(False))
implements(np.nanmean, out=3)(_mean(True))
implements(np.var, out=3)(_spread(False, False))
implements(np.std, out=3)(_spread(False, True))
implements(np.nanvar, out=3)(_spread(True, False))
implements(np.nanstd, out=3)(_spread(True, True))


@implements(np.average)
def average(
    a: Any, axis: Any = None, weights: Any = None, returned: Any = False, *, keepdims: Any = False
) -> Any:
    a = asarray(a)
    axes = axes_of(a, axis)
    if weights is None:
        result = mean(a, axis, None, keepdims)
        scale = np.array(math.prod([a.shape[at] for at in axes]), result.dtype)
    else:
        a, weights = arrays(inexact(a), weights)
        if weights.shape != a.shape:
            if axis is None:
                raise ArgumentTypeError("weights of another shape than the array need `axis`")
            if weights.shape != tuple([a.shape[at] for at in axes]):
                raise ShapeError(f"weights of shape {weights.shape} do not fit axes {axes}")
            shape = [size if at in axes else 1 for at, size in enumerate(a.shape)]
            weights = ops.reshape(ops.permute(weights, np.argsort(axes)), shape)
        scale = sum_(weights, axes, None, keepdims)
        if type(known := elements(scale)) is np.ndarray and not known.all():
            raise DivisionError("the weights sum to zero")
        result = ops.div(sum_(ops.mul(a, weights), axes, None, keepdims), scale)
    return (result, ops.clone(ops.broadcast_to(scale, result.shape))) if returned else result


def _variables(m: Any, y: Any, rowvar: Any, dtype: Any) -> Value | None:
    """A row for each variable of `m` and `y`, or None if `m` has no variables."""
    given = [asarray(x) for x in (m, y) if x is not None]
    if any([x.ndim > 2 for x in given]):
        raise ShapeError("the observations must have at most 2 dimensions")
    dtype = result_type(*given, FLOAT64) if dtype is None else dtype
    rows = [with_ndim(cast(x, dtype), 2) for x in given]
    stays = [given[0].ndim == 1, rows[-1].shape[0] == 1]
    x = ops.cat([x if rowvar or stays[at] else ops.t(x) for at, x in enumerate(rows)])
    return x if rows[0].shape[0 if rowvar or stays[0] else 1] else None


@implements(np.cov, gives="array")
def cov(
    m: Any,
    y: Any = None,
    rowvar: Any = True,
    bias: Any = False,
    ddof: Any = None,
    fweights: Any = None,
    aweights: Any = None,
    *,
    dtype: Any = None,
) -> Value:
    if ddof is not None and ddof != int(ddof):
        raise ArgumentError(f"ddof is {ddof}, but must be an integer")
    x = _variables(m, y, rowvar, dtype)
    if x is None:
        return np.zeros((0, 0))
    if fweights is not None:
        fweights = asarray(fweights, FLOAT64)
        if type(known := elements(fweights)) is np.ndarray and (known % 1).any():
            raise ArgumentError("fweights cannot be fractions")
        fweights = cast(fweights, np.dtype(np.int64))
    aweights = None if aweights is None else asarray(aweights, FLOAT64)
    correction = (0 if bias else 1) if ddof is None else int(ddof)
    return cast(ops.cov(x, correction=correction, fweights=fweights, aweights=aweights), x.dtype)


@implements(np.corrcoef)
def corrcoef(x: Any, y: Any = None, rowvar: Any = True, *, dtype: Any = None) -> Value:
    variables = _variables(x, y, rowvar, dtype)
    return np.zeros((0, 0)) if variables is None else ops.corrcoef(variables)


@implements(np.linalg.vector_norm)
def vector_norm(x: Any, /, *, axis: Any = None, keepdims: Any = False, ord: Any = 2) -> Value:
    x = inexact(x)
    axes = axes_of(x, axis)
    if isinstance(ord, str):
        raise ArgumentError(f"ord is {ord!r}, which is no norm of vectors")
    if not axes:
        return vector_norm(ops.unsqueeze(x, -1), axis=-1, ord=ord)
    if ord == math.inf:
        return amax(ops.abs(x), axes, keepdims, 0)
    if not size_of(x) and ord is not None and -math.inf < ord < 0:
        return np.full(reduced_shape(x.shape, axes, keepdims), math.inf, ops.real(x).dtype)
    return ops.vector_norm(x, 2 if ord is None else ord, axes, bool(keepdims))


@implements(np.linalg.norm)
def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: Any = False) -> Value:
    x = inexact(x)
    axes = axes_of(x, axis)
    if (axis is None and ord is None) or len(axes) == 1:
        return vector_norm(x, axis=axes, keepdims=keepdims, ord=ord)
    if len(axes) != 2:
        raise ShapeError(f"a norm is over one axis or two, not {len(axes)}")
    if ord in (None, "fro", "f"):
        return vector_norm(x, axis=axes, keepdims=keepdims)
    if ord == "nuc":
        return ops.norm(x, "nuc", axes, bool(keepdims))
    if ord in (2, -2):
        return ops.linalg_matrix_norm(x, ord, axes, bool(keepdims))
    if ord not in (1, -1, math.inf, -math.inf):
        raise ArgumentError(f"ord is {ord!r}, which is no norm of matrices")
    summed, compared = axes if abs(ord) == 1 else axes[::-1]
    sums = sum_(ufuncs.call(np.absolute, x), summed, None, True)
    extreme = amax(sums, compared, True, 0) if ord > 0 else amin(sums, compared, True)
    return ops.reshape(extreme, reduced_shape(x.shape, axes, keepdims))


@implements(np.linalg.matrix_norm)
def matrix_norm(x: Any, /, *, keepdims: Any = False, ord: Any = "fro") -> Value:
    return norm(x, ord, (-2, -1), keepdims)
