"""Arrays laid out in awkward ways, with watched bytes or unreadable pages round them."""

from __future__ import annotations

import ctypes
import mmap
from collections.abc import Iterable
from typing import Any

import numpy as np

from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

CONTIGUOUS = "contiguous"
STRIDED = ("transposed", "channels-last", "stepped", "sliced", "reversed")
WRITABLE = (*STRIDED, "unaligned", "byte-swapped")

POISONS = (0x5A, 0xC3)  # large numbers in every dtype, and of either sign
_MARGIN = 256  # bytes on each side
_mprotect = ctypes.CDLL(None, use_errno=True).mprotect
_mprotect.argtypes = (ctypes.c_void_p, ctypes.c_size_t, ctypes.c_int)


def applies(layout: str, array: Array) -> bool:
    """Whether the layout would differ from a contiguous one."""
    if layout == "byte-swapped":
        return array.itemsize > 1 and array.dtype.name != "bfloat16"
    if layout == "unaligned":
        return array.itemsize > 1
    return array.ndim >= {"transposed": 2, "channels-last": 3, "sliced": 2}.get(layout, 1)


def bits_of(array: Array) -> Array:
    """Of each element or, if that is complex, of its imaginary part, which comes last."""
    array = array.imag if array.dtype.kind == "c" else array
    return array.view(f"u{array.itemsize}")


def repeated_byte(byte: int, count: int) -> int:
    return int.from_bytes(bytes([byte] * count), "little")


class Canvas:
    """An array in the middle of a buffer. Both start out filled with one byte."""

    def __init__(self, shape: Shape, dtype: np.dtype[Any], layout: str, byte: int) -> None:
        axes = list(range(len(shape)))
        order = {"transposed": axes[::-1], "channels-last": [*axes[:1], *axes[2:], *axes[1:2]]}
        strides, reach = [0] * len(shape), dtype.itemsize * (2 if layout == "stepped" else 1)
        for axis in reversed(order.get(layout, axes)):
            strides[axis] = reach
            reach *= (shape[axis] or 1) + (layout == "sliced" and axis == axes[-1])
        start = _MARGIN + (layout == "unaligned")
        if layout == "reversed":
            start, strides = start + reach - dtype.itemsize, [-stride for stride in strides]
        if layout == "byte-swapped":
            dtype = dtype.newbyteorder()
        self.byte = byte
        self.buffer = np.full(reach + 2 * _MARGIN, byte, np.uint8)
        self.array: Array = np.ndarray(shape, dtype, self.buffer.data, start, strides)

    def wipe(self) -> bool:
        """Fills the array again. Gives whether nothing else in the buffer had been written to."""
        self.array[..., None].view(np.uint8)[...] = self.byte
        return bool(self.buffer.min() == self.buffer.max() == self.byte)


def laid_out(values: Array, layout: str) -> Array:
    """The same values. The gaps hold NaN or -1, so that reading one shows."""
    array = Canvas(values.shape, values.dtype, layout, 0xFF).array
    array[...] = values
    return array


def fenced(values: Array, at_end: bool) -> Array:
    """The same values, so placed that touching the byte after or before them kills the process."""
    page = mmap.PAGESIZE
    room = -(-values.nbytes // page) * page
    memory = mmap.mmap(-1, room + 2 * page, mmap.MAP_PRIVATE)
    address = np.frombuffer(memory, np.uint8).ctypes.data
    for fence in (address, address + page + room):
        if _mprotect(fence, page, 0):
            raise OSError(ctypes.get_errno(), "cannot protect a page")
    start = page + (room - values.nbytes if at_end else 0)
    array: Array = np.ndarray(values.shape, values.dtype, memory, start)
    array[...] = values
    return array


def overlapping(values: Array, like: Array) -> tuple[Array, Array]:
    """A copy of `values`, and an array shaped like `like` that starts a little way into it."""
    shift = like.itemsize if like.itemsize < values.nbytes else 0
    buffer = np.zeros(max(values.nbytes, shift + like.nbytes), np.uint8).data
    array: Array = np.ndarray(values.shape, values.dtype, buffer)
    array[...] = values
    return array, np.ndarray(like.shape, like.dtype, buffer, shift)


def soil(sizes: Iterable[int], byte: int) -> None:
    """Leaves `byte` in the free memory that the next arrays of these sizes will be given."""
    blocks = [np.empty(size, np.uint8) for size in sizes for _ in range(3)]
    for block in blocks:
        block.fill(byte)
