"""What a value on the tape holds."""

from __future__ import annotations

import weakref
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, Final

import numpy as np

from opmill.aliases import Aliased, relate, relate_apart, relatives
from opmill.autograd.graph import Leaf, Node
from opmill.autograd.mode import RECORDING
from opmill_runtime import dtypes
from opmill_runtime.dispatch import Tracer
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array


class Handle(Aliased):
    """The state of a Tensor. tensors.c reads and makes it too.

    A writable `_array` is memory that only Tensors can write to. A read-only one is borrowed from
    a caller, who may write to it unseen.
    """

    __slots__ = ("_array", "_frozen", "_node")

    _kind: ClassVar[Kind]  # the class of its results: its own, or a base of it
    _precedence: ClassVar[int]  # of that class, where a call has several
    _array: Array
    _node: Node | None
    _frozen: Leaf  # holds `grad` while no gradient is required; unset on most Tensors

    if not TYPE_CHECKING:  # with no Python frame, as most calls read them
        shape = property(attrgetter("_array.shape"))
        dtype = property(attrgetter("_array.dtype"))
        ndim = property(attrgetter("_array.ndim"))

    @property
    def strides(self) -> Shape:
        """In bytes, as NumPy gives them."""
        return self._array.strides

    def _elements(self) -> Array:
        return self._array

    def _is_constant(self) -> bool:
        return self._node is None or not RECORDING.get()


Kind = type[Handle]
_new: Final = object.__new__


def wrap(kind: Kind, array: Array, node: Node | None = None, relative: Handle | None = None) -> Any:
    tensor = _new(kind)
    tensor._array = array
    tensor._node = node
    tensor._family = tensor._origin = None
    if relative is not None:
        relate(tensor, relative)
    return tensor


def unwrap(value: Any) -> Any:
    return value._array if isinstance(value, Handle) else value


def owner(array: Array) -> Array:
    """The array that a view's memory belongs to."""
    while (base := array.base) is not None and isinstance(base, np.ndarray):
        array = base
    return array


def read_only(array: Array) -> Array:
    view = array.view()
    view.setflags(write=False)
    return view


def rebind(tensor: Handle, other: Handle, is_view: bool = False) -> None:
    """Makes `tensor` show the memory of `other`. Its own views stay with the memory it had.

    If it `is_view`, a write to either is in the history of both.
    """
    if family := tensor._family:
        rest = [member for member in relatives(tensor) if member is not tensor]
        family.members = [weakref.ref(member) for member in rest]
        for member in rest:
            if member._origin and member._origin[0]() is tensor:
                member._origin = None
    tensor._array, tensor._origin = other._array, None
    (relate if is_view else relate_apart)(tensor, other)


def is_floating(array: Array | Tracer) -> bool:
    dtype = array.dtype
    return dtype.char in "efd" or dtypes.from_numpy("the tensor", dtype).kind == dtypes.FLOATING


def is_differentiable(array: Array | Tracer) -> bool:
    return array.dtype.kind == "c" or is_floating(array)
