"""Where an array's elements lie in memory, and how to put others in the same order."""

from __future__ import annotations

import functools
from typing import Any

import numpy as np

from opmill.autograd.handle import unwrap
from opmill_ops import _ops as ops
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

# A view without its memory: its shape, its strides, its offset in bytes and its dtype.
Geometry = tuple[Shape, Shape, int, np.dtype[Any]]


def geometry(view: Array, memory: Array) -> Geometry:
    offset = view.__array_interface__["data"][0] - memory.__array_interface__["data"][0]
    return view.shape, view.strides, offset if view.size else 0, view.dtype


def as_strided(memory: Array, place: Geometry) -> Array:
    """A view of memory that is dense, in any order of its axes."""
    shape, strides, offset, dtype = place
    return np.ndarray(shape, dtype, memory.ravel("K"), offset, strides)


@functools.lru_cache(maxsize=1024)
def dense_order(shape: Shape, strides: Shape, itemsize: int) -> Shape | None:
    """The axes from outermost to innermost, or () if they are row-major.

    None if the elements overlap, have gaps or run backwards.
    """
    order = sorted(range(len(shape)), key=strides.__getitem__, reverse=True)
    long = [axis for axis in order if shape[axis] != 1]
    for axis in reversed(long):
        if strides[axis] != itemsize:
            return None
        itemsize *= shape[axis]
    return () if long == sorted(long) else tuple(order)


def may_overlap(array: Any) -> bool:
    """Whether two of its elements may be in one place, as after `expand` or `unfold`."""
    if array.flags.c_contiguous:
        return False
    reach = array.itemsize
    for stride, size in sorted(zip(map(abs, array.strides), array.shape, strict=True)):
        if size > 1 and stride < reach:
            return True
        reach += stride * (size - 1)
    return False


def has_layout(array: Array, strides: Shape) -> bool:
    """Whether it lies as `copy_like` would lay it."""
    if array.strides == strides and array.flags.c_contiguous:
        return True
    order = dense_order(array.shape, strides, array.itemsize)
    return (array.transpose(order) if order else array).flags.c_contiguous


@functools.lru_cache(maxsize=1024)
def _inverse(order: Shape) -> Shape:
    return tuple(sorted(range(len(order)), key=order.__getitem__))


def copy_like(value: Any, strides: Shape) -> Any:
    """A copy of an array or a Tensor, with these strides if they are dense, or else row-major."""
    array = unwrap(value)
    order = dense_order(array.shape, strides, array.itemsize)
    permute: Any = np.ndarray.transpose if type(value) is np.ndarray else ops.permute
    if order:
        value = permute(value, order)
        array = unwrap(value)
    copy = ops.astype(value, array.dtype) if array.flags.c_contiguous else ops.contiguous(value)
    return permute(copy, _inverse(order)) if order else copy
