"""What a Tensor holds, and its link to the built-in ops, which the runtime cannot import."""

from __future__ import annotations

import sys
from typing import Any, Final

import numpy as np

from opmill_runtime import dtypes
from opmill_runtime.autograd.graph import Node
from opmill_runtime.typing import Array


class Handle:
    """The state of a Tensor. The C call path reads `_array` and `_node`.

    A writable `_array` is memory that only Tensors can write to. A read-only one is borrowed from
    a caller, who may write to it unseen.
    """

    __slots__ = ("__weakref__", "_array", "_family", "_node")

    _array: Array
    _node: Node | None
    _family: object  # a token that Tensors with the same memory share, or None


class _Builtin:
    """Filled in by `import opmill`, without which there are no Tensors."""

    tensor: type[Any]
    ops: Any


builtin: Final = _Builtin()
_new: Final = object.__new__


def wrap(array: Array, node: Node | None = None, family: object = None) -> Any:
    tensor = _new(builtin.tensor)
    tensor._array = array
    tensor._node = node
    tensor._family = family
    return tensor


def unwrap(value: Any) -> Any:
    return value._array if isinstance(value, Handle) else value


def owner(array: Array) -> Array:
    """The array that a view's memory belongs to."""
    while isinstance(array.base, np.ndarray):
        array = array.base
    return array


def read_only(array: Array) -> Array:
    view = array.view()
    view.setflags(write=False)
    return view


def family_of(tensor: Handle) -> object:
    if tensor._family is None:
        tensor._family = object()
    return tensor._family


def _holders(tensor: Handle) -> int:
    return sys.getrefcount(family_of(tensor))


def _alone() -> int:
    tensor = Handle()
    tensor._family = None
    return _holders(tensor)


_ALONE: Final = _alone()


def has_relatives(tensor: Handle) -> bool:
    """Whether another live Tensor shares this one's memory. Only Tensors hold the token."""
    return _holders(tensor) > _ALONE


def is_floating(array: Array) -> bool:
    return dtypes.from_numpy("the tensor", array.dtype).kind == dtypes.FLOATING
