"""Products of vectors, matrices and tensors."""

from __future__ import annotations

import functools
import string
from typing import Any

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple

from opmill.numpylike.built import ops
from opmill.numpylike.operands import (
    Value,
    arrays,
    asarray,
    axis_of,
    cast,
    check_cast,
    countable,
    ravel,
    with_ndim,
)
from opmill.numpylike.table import BY_KEYWORD, implements, supported
from opmill_runtime.errors import ArgumentError, ShapeError


@implements(np.linalg.vecdot)
def vecdot(x1: Any, x2: Any, /, *, axis: Any = -1) -> Value:
    a, b = [ops.movedim(x, axis_of(x, axis), -1) for x in arrays(x1, x2)]
    product = ops.matmul(ops.unsqueeze(ops.conj(countable(a)), -2), ops.unsqueeze(countable(b), -1))
    return cast(ops.reshape(product, product.shape[:-2]), a.dtype)


@implements(np.tensordot, np.linalg.tensordot, gives="array")
def tensordot(a: Any, b: Any, axes: Any = 2) -> Value:
    a, b = arrays(a, b)
    left, right = axes if np.iterable(axes) else (range(-axes, 0), range(axes))
    left, right = normalize_axis_tuple(left, a.ndim), normalize_axis_tuple(right, b.ndim)
    if [a.shape[axis] for axis in left] != [b.shape[axis] for axis in right]:
        raise ShapeError(f"shapes {a.shape} and {b.shape} differ on axes {left} and {right}")
    return ops.contiguous(cast(ops.tensordot(countable(a), countable(b), (left, right)), a.dtype))


@implements(np.dot, out=2)
def dot(a: Any, b: Any) -> Value:
    a, b = arrays(a, b)
    if not a.ndim or not b.ndim:
        product = ops.mul(a, b)
        return product if product.ndim > 2 else ops.contiguous(product)
    return matmul(a, b) if b.ndim <= 2 else tensordot(a, b, (-1, -2))


@implements(np.linalg.matmul)
def matmul(x1: Any, x2: Any, /) -> Value:
    a, b = arrays(x1, x2)
    return cast(ops.matmul(countable(a), countable(b)), a.dtype)


@implements(np.vdot)
def vdot(a: Any, b: Any, /) -> Value:
    return matmul(ops.conj(ravel(asarray(a))), ravel(asarray(b)))


@implements(np.inner)
def inner(a: Any, b: Any, /) -> Value:
    a, b = arrays(a, b)
    return tensordot(a, b, (-1, -1)) if a.ndim and b.ndim else dot(a, b)


@implements(np.outer, out=2)
def outer(a: Any, b: Any) -> Value:
    a, b = arrays(a, b)
    return ops.mul(ops.unsqueeze(ravel(a), 1), ravel(b))


@implements(np.linalg.outer)
def outer_of_vectors(x1: Any, x2: Any, /) -> Value:
    return ops.outer(*arrays(x1, x2))


@implements(np.kron)
def kron(a: Any, b: Any) -> Value:
    a, b = arrays(a, b)
    a, b = with_ndim(a, b.ndim), with_ndim(b, a.ndim)
    blocks = ops.mul(
        ops.reshape(a, [size for own in a.shape for size in (own, 1)]),
        ops.reshape(b, [size for own in b.shape for size in (1, own)]),
    )
    return ops.reshape(blocks, [m * n for m, n in zip(a.shape, b.shape, strict=True)])


@implements(np.cross)
def cross(
    a: Any, b: Any, axisa: Any = -1, axisb: Any = -1, axisc: Any = -1, axis: Any = None
) -> Value:
    if axis is not None:
        axisa = axisb = axisc = axis
    a, b = arrays(a, b)
    a, b = ops.movedim(a, axis_of(a, axisa), -1), ops.movedim(b, axis_of(b, axisb), -1)
    is_planar = a.shape[-1] == b.shape[-1] == 2
    a, b = [ops.pad(x, (0, 1)) if x.shape[-1] == 2 else x for x in (a, b)]
    product = ops.cross(with_ndim(a, b.ndim), with_ndim(b, a.ndim))
    if is_planar:
        return ops.contiguous(ops.select(product, -1, 2))
    return ops.movedim(ops.contiguous(product), -1, axis_of(product, axisc))


@implements(np.linalg.cross)
def cross_in_space(x1: Any, x2: Any, /, *, axis: Any = -1) -> Value:
    a, b = arrays(x1, x2)
    if a.shape[axis_of(a, axis)] != 3 or b.shape[axis_of(b, axis)] != 3:
        raise ShapeError(f"the shapes are {a.shape} and {b.shape}, but vectors must have size 3")
    return cross(a, b, axis=axis)


def _letters(labels: Any) -> str:
    alphabet = string.ascii_uppercase + string.ascii_lowercase
    return "".join(["..." if label is ... else alphabet[label] for label in labels])


@implements(np.einsum, gives="alias", out=BY_KEYWORD)
def einsum(
    *operands: Any,
    optimize: Any = False,
    dtype: Any = None,
    order: Any = "K",
    casting: Any = "safe",
) -> Value:
    """The order of the products is the op's own, so `optimize` has nothing to choose."""
    supported("order", order, "K")
    if isinstance(operands[0], str):
        equation, factors = operands[0], arrays(*operands[1:])
    else:
        equation = ",".join(map(_letters, operands[1::2]))
        equation += f"->{_letters(operands[-1])}" if len(operands) % 2 else ""
        factors = arrays(*operands[:-1:2])
    given, arrow, result = equation.partition("->")
    for term, factor in zip(given.split(","), factors, strict=False):
        if arrow and "..." not in result and factor.ndim > sum(map(str.isalpha, term)):
            raise ArgumentError(f"the result of {equation!r} needs ... for the axes that it covers")
    if dtype is not None:
        check_cast(factors[0].dtype, dtype, casting)
        factors = [cast(x, dtype) for x in factors]
    if len(factors) == 1 and (view := _relabelled(given, arrow, result, factors[0])) is not None:
        return view
    return cast(ops.einsum(equation, *map(countable, factors)), factors[0].dtype)


def _relabelled(given: str, arrow: str, result: str, x: Value) -> Value | None:
    """A view, if the equation sums nothing: `np.einsum("ii->i", a)` can be written to."""
    spare = "".join(map(chr, range(256, 256 + x.ndim - sum(map(str.isalpha, given)))))
    labels = given.replace(" ", "").replace("...", spare)
    once = sorted([label for label in given if label.isalpha() and given.count(label) == 1])
    wanted = result.replace(" ", "").replace("...", spare) if arrow else spare + "".join(once)
    if not x.ndim or len(labels) != x.ndim or sorted(wanted) != sorted(set(labels)):
        return None
    for label in wanted:
        while labels.count(label) > 1:
            first, last = labels.index(label), labels.rindex(label)
            if x.shape[first] != x.shape[last]:
                return None
            x = ops.diagonal(x, 0, first, last)
            labels = labels[:first] + labels[first + 1 : last] + labels[last + 1 :] + label
    return ops.permute(x, [labels.index(label) for label in wanted])


@implements(np.linalg.multi_dot, out=BY_KEYWORD)
def multi_dot(arrays: Any) -> Value:
    if len(arrays) < 2:
        raise ArgumentError("it needs at least two arrays")
    if len(arrays) > 2 and any([asarray(x).ndim != 2 for x in arrays[1:-1]]):
        raise np.linalg.LinAlgError("each array but the first and the last must be a matrix")
    return functools.reduce(dot, arrays)
