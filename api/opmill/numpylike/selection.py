"""The functions that pick elements by conditions or indices, or put new ones there."""

from __future__ import annotations

from typing import Any

import numpy as np

from opmill.numpylike import sorting, subscripts, ufuncs
from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    BOOL,
    FLOAT64,
    Value,
    along,
    arrays,
    asarray,
    axis_of,
    cast,
    check_cast,
    constant,
    copied,
    countable,
    indices_of,
    inexact,
    is_complex,
    is_inexact,
    lying_along,
    operand,
    promoted,
    ravel,
    result_type,
    size_of,
)
from opmill.numpylike.reductions import UNSET, mask_of
from opmill.numpylike.table import implements, supported
from opmill.subscripts import broadcast_value
from opmill_runtime.errors import ArgumentError, BoundsError, ShapeError


@implements(np.where, gives="array")
def where(condition: Any, x: Any = UNSET, y: Any = UNSET, /) -> Any:
    if (x is UNSET) != (y is UNSET):
        raise ArgumentError("either both or neither of x and y must be given")
    if x is UNSET:
        return sorting.nonzero(condition)
    return ops.where(asarray(condition, BOOL), *promoted(x, y))


@implements(np.select, gives="array")
def select(condlist: Any, choicelist: Any, default: Any = 0) -> Value:
    if len(condlist) != len(choicelist) or not len(condlist):
        raise ArgumentError("condlist and choicelist must have one length, which is not 0")
    result, *choices = promoted(default, *choicelist)
    for condition, choice in list(zip(map(asarray, condlist), choices, strict=True))[::-1]:
        check_cast(condition.dtype, BOOL, "no")
        result = ops.where(condition, choice, result)
    return result


@implements(np.clip, out=3)
def clip(
    a: Any, a_min: Any = None, a_max: Any = None, *, min: Any = None, max: Any = None
) -> Value:
    a = asarray(a)
    bounds = [min if a_min is None else a_min, max if a_max is None else a_max]
    if a.dtype.kind in "iu":  # a Python int beyond the dtype's range bounds nothing
        limits = np.iinfo(a.dtype)
        bounds[0] = None if type(bounds[0]) is int and bounds[0] <= limits.min else bounds[0]
        bounds[1] = None if type(bounds[1]) is int and bounds[1] >= limits.max else bounds[1]
    dtype = result_type(a, *[operand(bound) for bound in bounds if bound is not None])
    if all([bound is None for bound in bounds]):
        return copied(a)
    low, high = [None if x is None else countable(asarray(x, dtype)) for x in bounds]
    return cast(ops.clamp(countable(cast(a, dtype)), low, high), dtype)


@implements(np.round, np.around, out=2)
def round_(a: Any, decimals: Any = 0) -> Value:
    a = asarray(a)
    if a.dtype == BOOL:
        return ufuncs.call(np.rint, a)
    if is_complex(a):
        return ops.complex(round_(ops.real(a), decimals), round_(ops.imag(a), decimals))
    if not is_inexact(a) and decimals >= 0:
        return copied(a)
    return cast(ops.round(inexact(a), decimals=decimals), a.dtype)


@implements(np.nan_to_num)
def nan_to_num(
    x: Any, copy: Any = True, nan: Any = 0.0, posinf: Any = None, neginf: Any = None
) -> Value:
    supported("copy", copy, True)
    return ops.nan_to_num(asarray(x), nan, posinf, neginf)


@implements(np.isclose)
def isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: Any = False) -> Value:
    return ops.isclose(*map(inexact, promoted(a, b)), rtol, atol, bool(equal_nan))


@implements(np.allclose)
def allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: Any = False) -> Value:
    return ops.all(isclose(a, b, rtol, atol, equal_nan))


@implements(np.array_equal)
def array_equal(a1: Any, a2: Any, equal_nan: Any = False) -> Value:
    a, b = arrays(a1, a2)
    if a.shape != b.shape:
        return np.array(False)
    return allclose(a, b, 0, 0, True) if equal_nan and is_inexact(a) else ops.equal(a, b)


implements(np.fix, out=1)(lambda x: ufuncs.call(np.trunc, x))
implements(np.isposinf, out=1)(lambda x: ops.isposinf(asarray(x)))
implements(np.isneginf, out=1)(lambda x: ops.isneginf(asarray(x)))
implements(np.sinc)(lambda x: ops.sinc(inexact(x)))


def _in_range(indices: Any, size: int, mode: Any) -> Value:
    supported("mode", mode, "raise", "wrap", "clip")
    indices = indices_of(indices)
    if mode == "raise" or not size:
        return indices
    return ops.remainder(indices, size) if mode == "wrap" else ops.clamp(indices, 0, size - 1)


@implements(np.take, out=3)
def take(a: Any, indices: Any, axis: Any = None, mode: Any = "raise") -> Value:
    x, axis = along(asarray(a), axis)
    return ops._index(x, [_in_range(indices, x.shape[axis], mode)], axis)


def _points_along(x: Value, indices: Any, axis: int) -> list[Value]:
    indices = asarray(indices)
    if indices.dtype.kind not in "iu":
        raise BoundsError(f"indices are {indices.dtype}, but must be integers")
    if indices.ndim != x.ndim:
        raise ShapeError(f"indices have shape {indices.shape}, but must have {x.ndim} dimensions")
    return [
        indices_of(indices) if at == axis else lying_along(np.arange(size), at, x.ndim)
        for at, size in enumerate(x.shape)
    ]


@implements(np.take_along_axis)
def take_along_axis(arr: Any, indices: Any, axis: Any = -1) -> Value:
    x, axis = along(asarray(arr), axis)
    return ops._index(x, _points_along(x, indices, axis))


@implements(np.compress, out=3)
def compress(condition: Any, a: Any, axis: Any = None) -> Value:
    condition = asarray(condition)
    if condition.ndim != 1:
        raise ShapeError(f"condition has shape {condition.shape}, but must be 1-D")
    return take(a, sorting.flatnonzero(condition), axis)


@implements(np.extract)
def extract(condition: Any, arr: Any) -> Value:
    return take(arr, sorting.flatnonzero(condition))


@implements(np.choose, out=2)
def choose(a: Any, choices: Any, mode: Any = "raise") -> Value:
    options = promoted(*choices) if isinstance(choices, (list, tuple)) else ops.unbind(choices)
    picks, *options = ops.broadcast_tensors(_in_range(a, len(options), mode), *options)
    return ops.squeeze(ops.gather(ops.stack(options), 0, ops.unsqueeze(picks, 0)), 0)


@implements(np.copyto, gives="update")
def copyto(dst: Any, src: Any, casting: Any = "same_kind", where: Any = True) -> Value:
    src = operand(src)
    check_cast(getattr(src, "dtype", None) or result_type(dst, src), dst.dtype, casting)
    src = broadcast_value(asarray(src, dst.dtype), dst.shape)
    return copied(src) if where is True else ops.where(mask_of(where, dst), src, dst)


def _cycled(values: Any, x: Value, count: int) -> Value:
    values = ravel(asarray(values, x.dtype))
    return take(values, np.arange(count), 0, "wrap")


@implements(np.put, gives="update")
def put(a: Any, ind: Any, v: Any, mode: Any = "raise") -> Value:
    positions = ravel(_in_range(ind, size_of(a), mode))
    if not size_of(asarray(v)):
        return copied(a)
    values = _cycled(v, a, size_of(positions))
    return ops.reshape(ops.index_put(ravel(a), [positions], values), a.shape)


@implements(np.putmask, gives="update")
def putmask(a: Any, /, mask: Any, values: Any) -> Value:
    values = ops.reshape(_cycled(values, a, size_of(a)), a.shape)
    return ops.where(ops.reshape(asarray(mask, BOOL), a.shape), values, a)


@implements(np.put_along_axis, gives="update")
def put_along_axis(arr: Any, indices: Any, values: Any, axis: Any) -> Value:
    points = _points_along(arr, indices, axis_of(arr, axis))
    return ops.index_put(arr, points, asarray(values, arr.dtype))


@implements(np.fill_diagonal, gives="update")
def fill_diagonal(a: Any, val: Any, wrap: Any = False) -> Value:
    marks = np.zeros(a.shape, BOOL)
    np.fill_diagonal(marks, True, wrap)
    return put(a, np.flatnonzero(marks), val)


def at(ufunc: np.ufunc, a: Value, indices: Any, *operands: Any) -> Value:
    """The new elements of `a` after `ufunc.at`. An element that is named twice changes twice."""
    a = asarray(a)
    flat = ravel(a)
    positions = subscripts.read(np.arange(size_of(a)).reshape(a.shape), indices)
    others = [ravel(ops.broadcast_to(asarray(x), positions.shape)) for x in operands]
    positions = ravel(positions)
    if ufunc in (np.add, np.subtract) and is_inexact(a):
        dtypes = a.dtype, others[0].dtype
        terms = cast(
            others[0], a.dtype if len({*dtypes}) == 1 else np.result_type(*dtypes, FLOAT64)
        )
        terms = terms if ufunc is np.add else ops.neg(terms)
        flat = cast(ops.index_put(cast(flat, terms.dtype), [positions], terms, True), a.dtype)
        return ops.reshape(flat, a.shape)
    known = constant("indices", positions)
    order = np.argsort(known, kind="stable")
    turns = np.arange(known.size) - np.searchsorted(known[order], known[order])
    # Each round takes the next mention of every element that has one left.
    rounds = np.split(order[np.argsort(turns, kind="stable")], np.cumsum(np.bincount(turns))[:-1])
    for mentions in rounds:
        new = ufuncs.call(ufunc, take(flat, known[mentions]), *[take(x, mentions) for x in others])
        flat = ops.index_put(flat, [known[mentions]], cast(new, a.dtype))
    return ops.reshape(flat, a.shape)
