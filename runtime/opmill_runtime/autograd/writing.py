"""Writes to a Tensor: in place when nothing is recorded, and as a new value when something is."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from opmill_runtime import arguments
from opmill_runtime.autograd import guards, indexing
from opmill_runtime.autograd.errors import GradientError
from opmill_runtime.autograd.graph import Leaf
from opmill_runtime.autograd.handle import Handle, builtin, has_relatives
from opmill_runtime.autograd.mode import RECORDING
from opmill_runtime.errors import ArgumentError, DTypeError, ShapeError
from opmill_runtime.outputs import check_target


def _is_recorded(*values: Any) -> bool:
    return RECORDING.get() and any([isinstance(x, Handle) and x._node is not None for x in values])


def _check_replaceable(tensor: Handle) -> None:
    if type(tensor._node) is Leaf:
        raise GradientError(
            "a leaf that requires a gradient can be written to only under no_grad()"
        )
    if has_relatives(tensor):
        raise GradientError(
            "a write cannot be recorded while another tensor shares the memory; "
            "write `y = y + x` for `y += x` and `y[i] = y[i] + x` for `y[i] += x`, or clone it first"
        )


def _replace(tensor: Handle, value: Handle) -> None:
    """The old array is left as it is, for the nodes that saved it."""
    tensor._array, tensor._node, tensor._family = value._array, value._node, value._family


def _check_writable(tensor: Handle) -> None:
    if not tensor._array.flags.writeable:
        raise ArgumentError("the tensor shows memory that is not its own; write to a clone")
    check_target("the tensor", tensor._array)


def assign(tensor: Handle, subscript: indexing.Subscript, value: Any) -> None:
    if isinstance(value, (list, tuple)):
        value = builtin.tensor(value, tensor._array.dtype)
    if _is_recorded(tensor, value):
        # The right side may be a view of the tensor: it has been read by the time of the write.
        is_view = isinstance(value, Handle) and value is not tensor
        family = value._family if is_view else None
        if family is not None and family is tensor._family:
            value._family = None
        del family
        _check_replaceable(tensor)
        _replace(tensor, indexing.written(tensor, subscript, value))
        return
    _check_writable(tensor)
    indexing.assign(tensor._array, subscript, value)
    guards.note_write(tensor._array)


def update(function: Callable[..., Any], tensor: Any, *args: Any, **kwargs: Any) -> Any:
    """`tensor` becomes `function(tensor, ...)`, which must have its shape and fit its dtype."""
    if not _is_recorded(tensor, *args, *kwargs.values()):
        _check_writable(tensor)
        return function(tensor, *args, **kwargs, out=tensor)
    _check_replaceable(tensor)
    value = function(tensor, *args, **kwargs)
    own, given = arguments.tensor("the tensor", tensor), arguments.tensor("the result", value)
    if given.shape != own.shape:
        raise ShapeError(
            f"the tensor has shape {own.shape}, but the result has shape {given.shape}"
        )
    if own.dtype.kind < given.dtype.kind:
        raise DTypeError(f"the tensor is {own.dtype}, which cannot hold a result of {given.dtype}")
    _replace(tensor, value.to(own.dtype))
    return tensor
