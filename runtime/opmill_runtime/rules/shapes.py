"""Rule functions on shapes, dims and strides."""

from __future__ import annotations

import math
from typing import Any

from opmill_runtime.errors import BoundsError, DimError, ShapeError
from opmill_runtime.operand import Operand, Shape, dense_strides

__all__ = [
    "broadcast",
    "broadcast_axes",
    "expands_to",
    "infer_size",
    "is_contiguous",
    "joined",
    "reshaped_strides",
    "scalar",
    "slice_positions",
    "wrap_dim",
    "wrap_dims",
    "wrap_index",
]


def wrap_dim(dim: int, ndim: int, name: str = "dim") -> int:
    """`dim` counted from 0. A 0-dim tensor takes 0 and -1."""
    rank = ndim or 1
    if not -rank <= dim < rank:
        raise DimError(f"{name} is {dim}, but must be in [{-rank}, {rank - 1}] for {ndim} dims")
    return dim % rank


def wrap_dims(dims: Shape, ndim: int, name: str = "dim") -> Shape:
    """Each of `dims` counted from 0. None may be repeated."""
    wrapped = tuple([wrap_dim(dim, ndim, name) for dim in dims])
    if len(set(wrapped)) < len(wrapped):
        raise DimError(f"{name} is {dims}, which names an axis twice")
    return wrapped


def scalar(*tensors: Operand | None) -> bool:
    """Whether all the tensors given are 0-dim."""
    for tensor in tensors:  # noqa: SIM110, as a generator takes twice as long
        if tensor and tensor.ndim:
            return False
    return True


def broadcast(*items: Operand | Shape | None) -> Shape:
    """The shape that tensors, or shapes, broadcast to."""
    result: Shape = ()
    for item in items:
        shape = result if item is None else item if isinstance(item, tuple) else item.shape
        # Ranks first: Python compares items before lengths, and a symbolic size records that.
        if not result or (len(shape) == len(result) and shape == result):
            result = shape
            continue
        if len(shape) > len(result):
            shape, result = result, shape
        sizes = list(result)
        for axis, size in enumerate(shape, len(result) - len(shape)):
            if sizes[axis] == 1:
                sizes[axis] = size
            elif size != 1 and size != sizes[axis]:
                shapes = " and ".join(_describe(item) for item in items if item is not None)
                raise ShapeError(f"cannot broadcast {shapes}: size {sizes[axis]} meets {size}")
        result = tuple(sizes)
    return result


def _describe(item: Operand | Shape) -> str:
    return str(item) if isinstance(item, tuple) else f"{item.name} of shape {item.shape}"


def expands_to(shape: Shape, *items: Operand | Shape | None) -> Shape:
    """`shape`, which every tensor or shape given must broadcast to."""
    for item in items:
        own = () if item is None else item if isinstance(item, tuple) else item.shape
        if not own or own == shape[-len(own) :]:
            continue
        pairs = zip(reversed(own), reversed(shape), strict=False)
        if item and (len(own) > len(shape) or any([a != 1 and a != b for a, b in pairs])):
            raise ShapeError(f"cannot broadcast {_describe(item)} to {shape}")
    return shape


def infer_size(shape: Shape, size: int) -> Shape:
    """`shape` with its -1, if it has one, chosen so that it holds `size` elements."""
    if shape.count(-1) > 1 or min(shape, default=0) < -1:
        raise ShapeError(f"shape {shape} may have one -1, and no other negative size")
    known = abs(math.prod(shape))
    if -1 in shape and known and size % known == 0:
        return tuple([size // known if n == -1 else n for n in shape])
    if -1 in shape or known != size:
        reason = "is ambiguous for" if known == size == 0 else "cannot hold exactly"
        raise ShapeError(f"shape {shape} {reason} {size} elements")
    return shape


def reshaped_strides(tensor: Operand, shape: Shape) -> Shape | None:
    """Strides that show a tensor's elements, in row-major order, as `shape`; None if none do."""
    runs: list[list[int]] = []  # of evenly spaced elements, innermost first: size and stride
    for size, stride in zip(reversed(tensor.shape), reversed(tensor.strides), strict=True):
        if runs and stride == runs[-1][0] * runs[-1][1]:
            runs[-1][0] *= size
        elif size != 1:
            runs.append([size, stride])
    if len(runs) < 2 or not tensor.size:
        return dense_strides(shape, runs[0][1] if runs else tensor.dtype.itemsize)
    strides = []
    left, stride = runs.pop(0)
    for size in reversed(shape):
        if left == 1 and runs:
            left, stride = runs.pop(0)
        if left % size:
            return None
        strides.append(stride)
        left, stride = left // size, stride * size
    return tuple(reversed(strides))


def joined(tensors: tuple[Any, ...], dim: int) -> Shape:
    """The shape of tensors laid end to end along `dim`. They must agree on every other axis."""
    first = tensors[0]
    before, after, total = first.shape[:dim], first.shape[dim + 1 :], 0
    for tensor in tensors:
        shape = tensor.shape
        if tensor.ndim != first.ndim or shape[:dim] != before or shape[dim + 1 :] != after:
            raise ShapeError(
                f"{_describe(tensor)} must match {_describe(first)} on every axis but {dim}"
            )
        total += shape[dim]
    return (*before, total, *after)


def broadcast_axes(shape: Shape, target: Shape) -> Shape:
    """The axes of `target` that a broadcast from `shape` adds or stretches."""
    added = len(expands_to(target, shape)) - len(shape)
    return tuple([d for d, size in enumerate(target) if d < added or shape[d - added] != size])


def mismatch(first: Operand, axis: int, second: Operand, other_axis: int) -> ShapeError:
    return ShapeError(
        f"axis {axis} of {first.name} of shape {first.shape} must match "
        f"axis {other_axis} of {second.name} of shape {second.shape}"
    )


def is_contiguous(tensor: Operand) -> bool:
    """Whether a tensor's elements are adjacent in memory, in row-major order."""
    dense = dense_strides(tensor.shape, tensor.dtype.itemsize)
    return all(
        [n == 1 or a == b for n, a, b in zip(tensor.shape, tensor.strides, dense, strict=True)]
    )


def wrap_index(index: int, size: int, name: str = "index") -> int:
    """A position on an axis of this size, counted from 0."""
    if not -size <= index < size:
        raise BoundsError(f"{name} {index} is out of range for an axis of size {size}")
    return index % size


def slice_positions(size: int, start: int | None, end: int | None, step: int = 1) -> Shape:
    """The first position and the length of `start:end:step` on an axis of this size."""
    positions = range(size)[start:end:step]
    return positions.start, len(positions)
