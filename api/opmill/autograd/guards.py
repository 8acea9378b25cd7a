"""Keeps a write between the forward and backward passes from changing a gradient.

Memory that a caller can write to is copied when it is saved. A Tensor's own memory is not: every
write to it passes through `note_write`, and the backward pass looks for those, or is recorded and
can be undone.
"""

from __future__ import annotations

import functools
import weakref
from typing import Any, Final

import numpy as np

from opmill.autograd.graph import CLOCK, Node
from opmill.autograd.handle import owner
from opmill_ops import _ops as ops
from opmill_runtime.errors import GradientError
from opmill_runtime.typing import Array

_LARGE_BYTES: Final = 1 << 16
_WRITEABLE: Final = (
    0x400  # NumPy warns when `flags.writeable` is read of `broadcast_arrays`' results
)

_written: dict[int, list[Any]] = {}  # by the id of an owner: when, and its weak reference
EXPORTED: Final[dict[int, Any]] = {}  # likewise, the weak reference alone
_copies: weakref.WeakValueDictionary[object, Array] = weakref.WeakValueDictionary()
last_write = 0


def tick() -> int:
    """The time of a write that has just been made."""
    global last_write
    last_write = time = next(CLOCK)
    return time


def note_write(*arrays: Array) -> None:
    time, written = tick(), _written
    for array in arrays:
        memory = array if array.base is None else owner(array)
        if (known := written.get(key := id(memory))) is None:
            written[key] = [time, weakref.ref(memory, functools.partial(written.pop, key))]
        else:
            known[0] = time


def note_export(array: Array) -> None:
    """For memory that NumPy is given a view of, and can then read at any time."""
    memory, exported = owner(array), EXPORTED
    if (key := id(memory)) not in exported:
        exported[key] = weakref.ref(memory, lambda _: exported.pop(key, None))


def is_exported(array: Array) -> bool:
    return id(owner(array)) in EXPORTED


def is_writable(array: Array) -> bool:
    return bool(array.flags.num & _WRITEABLE)


def check_unwritten(node: Node, saved: Any) -> None:
    for value in saved:
        if type(value) is np.ndarray:
            known = _written.get(id(value if value.base is None else owner(value)))
            if known and known[0] > node.time:
                error = GradientError(
                    f"its gradient reads a tensor of shape {value.shape} that was written to after "
                    "the call; update it after the backward pass, or write to a clone"
                )
                error.op = node.step.name if node.step else None
                raise error
        elif type(value) is tuple:
            check_unwritten(node, value)


def snapshot(array: Array) -> Array:
    """The present elements of an array that its owner may change."""
    if not array.flags.num & _WRITEABLE:
        memory = owner(array)
        if memory.base is None and not memory.flags.writeable:
            return array
    if array.nbytes < _LARGE_BYTES:
        return array.copy("K")
    if 0 in array.strides:
        once = array[tuple([slice(None if stride else 1) for stride in array.strides])]
        if once.size < array.size:
            return np.broadcast_to(snapshot(once), array.shape)
    # A constant that every step of a loop reads is held once, not once a step.
    key = (array.__array_interface__["data"][0], array.shape, array.strides, array.dtype)
    copy = _copies.get(key)
    if copy is None or ops.any(ops.ne(_bits(copy), _bits(array))):
        copy = _copies[key] = ops.astype(array, array.dtype)
    return copy


def _bits(array: Array) -> Array:
    array = ops.view_as_real(array) if array.dtype.kind == "c" else array
    return array.view(np.dtype(f"i{array.itemsize}").newbyteorder(array.dtype.byteorder))
