"""New arrays in the likeness of others, and what NumPy tells from an array's form alone."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any

import numpy as np

from opmill.numpylike import ufuncs
from opmill.numpylike.built import ops
from opmill.numpylike.layouts import order_of
from opmill.numpylike.operands import (
    Value,
    Weak,
    asarray,
    axis_of,
    cast,
    copied,
    inexact,
    is_inexact,
    lying_along,
    part,
    promoted,
    ravel,
    shape_from,
    with_ndim,
)
from opmill.numpylike.table import implements, supported
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError, ShapeError


def in_order(x: Value, order: Any, dtype: Any = None) -> Value:
    """A copy. Its layout decides which of its reshapes are views."""
    supported("order", order, "K", "C", "F", None)
    if order == "F":
        backwards = tuple(range(x.ndim))[::-1]
        return ops.permute(in_order(ops.permute(x, backwards), "C", dtype), backwards)
    return ops.contiguous(copied(x, dtype)) if order == "C" else copied(x, dtype)


@implements(np.copy, gives="array")
def copy(a: Any, order: Any = "K", subok: Any = False) -> Value:
    return in_order(asarray(a), order)


@implements(np.array, gives="array")
def array(
    object: Any,
    dtype: Any = None,
    *,
    copy: Any = True,
    order: Any = "K",
    subok: Any = False,
    ndmin: Any = 0,
) -> Value:
    supported("copy", copy, True)
    return in_order(with_ndim(asarray(object, dtype), ndmin), order)


@implements(np.asarray, np.asanyarray, gives="array")
def as_array(a: Any, dtype: Any = None) -> Value:
    return asarray(a, dtype)


@implements(np.astype, gives="array")
def astype(x: Any, dtype: Any, /, *, copy: Any = True, device: Any = None) -> Value:
    supported("device", device, None, "cpu")
    return copied(asarray(x), dtype) if copy else asarray(x, dtype)


@implements(np.full, gives="array")
def full(
    shape: Any, fill_value: Any, dtype: Any = None, order: Any = "C", *, device: Any = None
) -> Value:
    supported("device", device, None, "cpu")
    return in_order(ops.broadcast_to(asarray(fill_value, dtype), shape_from(shape)), order)


@implements(np.full_like, gives="array")
def full_like(
    a: Any,
    fill_value: Any,
    dtype: Any = None,
    order: Any = "K",
    subok: Any = True,
    shape: Any = None,
    *,
    device: Any = None,
) -> Value:
    supported("device", device, None, "cpu")
    a = asarray(a)
    dtype = a.dtype if dtype is None else dtype
    if order == "K" and shape is None and a.ndim > 1:
        axes = order_of(a)
        fill = ops.permute(ops.broadcast_to(asarray(fill_value, dtype), a.shape), axes)
        return ops.permute(in_order(fill, "C"), np.argsort(axes))
    return full(
        a.shape if shape is None else shape, fill_value, dtype, "C" if order == "K" else order
    )


def _filled_like(value: int) -> Callable[..., Value]:
    return lambda a, *args, **kwargs: full_like(a, value, *args, **kwargs)


zeros_like = implements(np.zeros_like, np.empty_like, gives="array")(_filled_like(0))
implements(np.ones_like, gives="array")(_filled_like(1))

# These come here by `like=`, and give an array that traced values can be written to.
for _function in (np.zeros, np.ones, np.eye, np.identity, np.arange):
    implements(_function, gives="array")(_function)
implements(np.empty, gives="array")(np.zeros)


@implements(np.linspace)
def linspace(
    start: Any,
    stop: Any,
    num: Any = 50,
    endpoint: Any = True,
    retstep: Any = False,
    dtype: Any = None,
    axis: Any = 0,
    *,
    device: Any = None,
) -> Any:
    supported("device", device, None, "cpu")
    if operator.index(num) < 0:
        raise ArgumentError(f"num is {num}, but cannot be negative")
    start, stop = ops.broadcast_tensors(*map(inexact, promoted(start, stop)))
    span, steps = ops.sub(stop, start), num - 1 if endpoint else num
    step = ops.div(span, steps) if steps > 0 else np.array(np.nan)
    counts = lying_along(np.arange(num, dtype=span.dtype), 0, span.ndim + 1)
    points = ops.add(ops.mul(counts, step if steps > 0 else span), start)
    if endpoint and num > 1:
        points = ops.cat([part(points, 0, 0, -1), ops.unsqueeze(stop, 0)])
    points = ops.movedim(points, 0, axis_of(points, axis))
    if dtype is not None:
        points = cast(ops.floor(points) if np.dtype(dtype).kind in "iu" else points, dtype)
    return (points, step) if retstep else points


@implements(np.logspace)
def logspace(
    start: Any,
    stop: Any,
    num: Any = 50,
    endpoint: Any = True,
    base: Any = 10.0,
    dtype: Any = None,
    axis: Any = 0,
) -> Value:
    if asarray(base).ndim:
        supported("base", base)
    powers = ufuncs.call(np.power, base, linspace(start, stop, num, endpoint, axis=axis))
    return asarray(powers, dtype)


def _triangle(op: Callable[..., Value]) -> Callable[..., Value]:
    def triangle(m: Any, k: Any = 0) -> Value:
        m = asarray(m)
        return op(ops.broadcast_to(m, m.shape * 2) if m.ndim == 1 else m, k)

    return triangle


implements(np.tril)(_triangle(ops.tril))
implements(np.triu)(_triangle(ops.triu))


@implements(np.diagflat)
def diagflat(v: Any, k: Any = 0) -> Value:
    return ops.diag(ravel(asarray(v)), k)


@implements(np.vander)
def vander(x: Any, N: Any = None, increasing: Any = False) -> Value:
    x = asarray(x)
    if x.ndim != 1:
        raise ShapeError(f"x has shape {x.shape}, but must be 1-D")
    powers = np.arange(x.shape[0] if N is None else N)
    columns = ops.unsqueeze(cast(x, np.promote_types(x.dtype, int)), 1)
    powers = powers if increasing else powers[::-1]
    return ops.pow(columns, cast(powers, columns.dtype) if is_inexact(columns) else powers)


def _outline(x: Any) -> Any:
    """An array of the same shape and dtype that takes no memory."""
    if type(x) is Weak:
        return 0.0
    x = asarray(x) if isinstance(x, (list, tuple)) else x
    return np.broadcast_to(np.zeros((), x.dtype), x.shape) if isinstance(x, Tracer) else x


def _of_form(function: Callable[..., Any]) -> None:
    @implements(function, gives="other")
    def ask(a: Any, *args: Any, **kwargs: Any) -> Any:
        rest = [_outline(x) if isinstance(x, (Tracer, Weak)) else x for x in args]
        return function(_outline(a), *rest, **kwargs)


_OF_FORM = """
    can_cast common_type diag_indices_from iscomplexobj isrealobj ndim result_type shape size
    tril_indices_from triu_indices_from
"""
for _name in _OF_FORM.split():
    _of_form(getattr(np, _name))
