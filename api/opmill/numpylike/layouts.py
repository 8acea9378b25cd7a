"""Gives results the order in memory that NumPy's have, as that decides which reshapes are views."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from opmill.autograd.handle import Handle
from opmill.numpylike.built import ops
from opmill.numpylike.operands import Value, Weak
from opmill.tracing import Traced
from opmill_runtime.dispatch import Tracer
from opmill_runtime.typing import Array


def memory(value: Value) -> Array:
    """The array under all of a value's transforms. Axes of a batch come first in it."""
    while isinstance(value, Traced):
        value = value._value
    array: Array = value._array if isinstance(value, Handle) else value
    return array


def order_of(value: Value) -> list[int]:
    """Its axes from outermost to innermost. One of size 1 or stride 0 keeps its place."""
    strides = memory(value).strides[::-1][: value.ndim][::-1]
    long = [at for at, stride in enumerate(strides) if stride and value.shape[at] > 1]
    ranked = iter(sorted(long, key=lambda at: -abs(strides[at])))
    return [next(ranked) if at in long else at for at in range(value.ndim)]


def stand_in(value: Value, make: Callable[..., Array], dtype: Any) -> Array:
    """A dense array of the same shape and order."""
    order = order_of(value)
    return make([value.shape[at] for at in order], dtype).transpose(np.argsort(order))


def _is_row_major(x: Any) -> bool:
    if type(x) in (list, tuple):
        return all(map(_is_row_major, x))
    if not isinstance(x, (Tracer, np.ndarray)) or x.ndim < 2 or memory(x).flags.c_contiguous:
        return True
    return order_of(x) == list(range(x.ndim))


def _for_numpy(x: Any) -> Any:
    if type(x) in (list, tuple):
        return type(x)(map(_for_numpy, x))
    return 1.0 if type(x) is Weak else stand_in(x, np.ones, x.dtype) if isinstance(x, Tracer) else x


def as_numpy_lays(result: Any, function: Callable[..., Any], args: Any, kwargs: Any) -> Any:
    """Where an input is not row-major, NumPy is run on stand-ins to see what it does."""
    results = result if type(result) is tuple else (result,)
    if not results or results[0].ndim < 2 or (function is not np.delete and _is_row_major(args)):
        return result
    with np.errstate(all="ignore"):
        model = function(*_for_numpy(args), **{key: _for_numpy(x) for key, x in kwargs.items()})
    laid = []
    for value, like in zip(results, model if type(result) is tuple else (model,), strict=True):
        if (order := order_of(np.asarray(like))) != order_of(value):
            value = ops.permute(ops.contiguous(ops.permute(value, order)), np.argsort(order))
        laid.append(value)
    return tuple(laid) if type(result) is tuple else laid[0]
