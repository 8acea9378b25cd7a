"""The functions that show an array's elements in another shape or order."""

from __future__ import annotations

import functools
import itertools
import operator
from collections.abc import Callable
from typing import Any, Final

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opmill import subscripts
from opmill.numpylike import operands
from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    Value,
    asarray,
    axes_of,
    axis_of,
    constant,
    copied,
    is_complex,
    part,
    shape_from,
)
from opmill.numpylike.table import implements, supported
from opmill_runtime.errors import ArgumentError, ShapeError

view = functools.partial(implements, gives="view")

# Given several arrays, these give a view of each. The others give views of their first.
ONE_FOR_EACH: Final = frozenset({np.atleast_1d, np.atleast_2d, np.atleast_3d, np.broadcast_arrays})


@implements(np.reshape, gives="alias")
def reshape(a: Any, /, shape: Any, order: Any = "C", *, copy: Any = None) -> Value:
    supported("order", order, "C", "F", None)
    supported("copy", copy, None, True)
    if order == "F":
        return transpose(reshape(transpose(a), shape_from(shape)[::-1], copy=copy))
    return ops.reshape(copied(asarray(a)) if copy else asarray(a), shape_from(shape))


@implements(np.ravel, gives="alias")
def ravel(a: Any, order: Any = "C") -> Value:
    supported("order", order, "C", "F", None)
    return operands.ravel(ops.contiguous(transpose(a) if order == "F" else asarray(a)))


@view(np.transpose)
def transpose(a: Any, axes: Any = None) -> Value:
    a = asarray(a)
    order = range(a.ndim)[::-1] if axes is None else normalize_axis_tuple(axes, a.ndim)
    return ops.permute(a, tuple(order))


@view(np.matrix_transpose, np.linalg.matrix_transpose)
def matrix_transpose(x: Any, /) -> Value:
    return swapaxes(x, -1, -2)


@view(np.swapaxes)
def swapaxes(a: Any, axis1: Any, axis2: Any) -> Value:
    a = asarray(a)
    return ops.transpose(a, axis_of(a, axis1), axis_of(a, axis2))


@view(np.moveaxis)
def moveaxis(a: Any, source: Any, destination: Any) -> Value:
    a = asarray(a)
    return ops.movedim(a, *[normalize_axis_tuple(axes, a.ndim) for axes in (source, destination)])


def _reshaping(function: Callable[..., Any]) -> Callable[..., Value]:
    """For a function that only adds or drops axes of size 1. NumPy works the shape out."""

    def reshaped(a: Any, *args: Any, **kwargs: Any) -> Value:
        a = asarray(a)
        return ops.reshape(a, function(np.broadcast_to(False, a.shape), *args, **kwargs).shape)

    return reshaped


def _each(function: Callable[[Any], Value]) -> Callable[..., Any]:
    return lambda *arys: function(arys[0]) if len(arys) == 1 else tuple(map(function, arys))


view(np.squeeze)(_reshaping(np.squeeze))
view(np.expand_dims)(_reshaping(np.expand_dims))
atleast_1d = view(np.atleast_1d)(_each(_reshaping(np.atleast_1d)))
atleast_2d = view(np.atleast_2d)(_each(_reshaping(np.atleast_2d)))
atleast_3d = view(np.atleast_3d)(_each(_reshaping(np.atleast_3d)))


@view(np.real)
def real(val: Any) -> Value:
    return ops.real(asarray(val))


@implements(np.imag, gives="alias")
def imag(val: Any) -> Value:
    val = asarray(val)
    return ops.imag(val) if is_complex(val) else ops.zeros_like(val)


@view(np.broadcast_to)
def broadcast_to(array: Any, shape: Any, subok: Any = False) -> Value:
    return ops.broadcast_to(asarray(array), np.broadcast_shapes(shape_from(shape)))


@view(np.broadcast_arrays)
def broadcast_arrays(*args: Any, subok: Any = False) -> tuple[Value, ...]:
    shape = np.broadcast_shapes(*[asarray(x).shape for x in args])
    return tuple([broadcast_to(x, shape) for x in args])


@view(np.diagonal)
def diagonal(a: Any, offset: Any = 0, axis1: Any = 0, axis2: Any = 1) -> Value:
    a = asarray(a)
    if axis_of(a, axis1) == axis_of(a, axis2):
        raise ArgumentError("axis1 and axis2 cannot be the same")
    return ops.diagonal(a, offset, axis1, axis2)


@view(np.linalg.diagonal)
def diagonal_of_matrices(x: Any, /, *, offset: Any = 0) -> Value:
    return diagonal(x, offset, -2, -1)


@implements(np.diag, gives="alias")
def diag(v: Any, k: Any = 0) -> Value:
    v = asarray(v)
    return diagonal(v, k) if v.ndim == 2 else ops.diag(v, k)


@view(np.flip)
def flip(m: Any, axis: Any = None) -> Value:
    m = asarray(m)
    axes = axes_of(m, axis)
    key = [slice(None, None, -1 if at in axes else None) for at in range(m.ndim)]
    return subscripts.view(m, (*key, ...))


@view(np.flipud)
def flipud(m: Any) -> Value:
    return flip(m, (0,))


@view(np.fliplr)
def fliplr(m: Any) -> Value:
    return flip(m, (1,))


@view(np.rot90)
def rot90(m: Any, k: Any = 1, axes: Any = (0, 1)) -> Value:
    m = asarray(m)
    first, second = normalize_axis_tuple(axes, m.ndim)
    turned = flip(m, ((), (second,), (first, second), (first,))[k % 4])
    return ops.transpose(turned, first, second) if k % 2 else turned


@view(getattr(np, "unstack", None))
def unstack(x: Any, /, *, axis: Any = 0) -> tuple[Value, ...]:
    x = asarray(x)
    return tuple(ops.unbind(x, axis_of(x, axis)))


@view(np.array_split)
def array_split(ary: Any, indices_or_sections: Any, axis: Any = 0) -> list[Value]:
    ary = asarray(ary)
    axis, cuts = axis_of(ary, axis), constant("indices_or_sections", indices_or_sections)
    if not cuts.ndim:
        return list(ops.tensor_split(ary, int(cuts), axis))
    bounds = [0, *map(operator.index, cuts), None]
    return [part(ary, axis, *pair) for pair in itertools.pairwise(bounds)]


@view(np.split)
def split(ary: Any, indices_or_sections: Any, axis: Any = 0) -> list[Value]:
    parts = array_split(ary, indices_or_sections, axis)
    if not asarray(indices_or_sections).ndim and parts[0].shape != parts[-1].shape:
        raise ShapeError(f"the axis does not split into {len(parts)} equal parts")
    return parts


@view(np.hsplit)
def hsplit(ary: Any, indices_or_sections: Any) -> list[Value]:
    return split(ary, indices_or_sections, int(asarray(ary).ndim > 1))


@view(np.vsplit)
def vsplit(ary: Any, indices_or_sections: Any) -> list[Value]:
    axis_of(asarray(ary), 1)
    return split(ary, indices_or_sections, 0)


@view(np.dsplit)
def dsplit(ary: Any, indices_or_sections: Any) -> list[Value]:
    return split(ary, indices_or_sections, 2)
