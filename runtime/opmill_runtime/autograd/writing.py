"""Writes to a Tensor: in place when nothing is recorded, and as a new value when something is.

A recorded write leaves the old array to the nodes that saved it. The tensor that the target is a
subscript of, and its other subscripts, move to the new one with it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from opmill_runtime import arguments, rules
from opmill_runtime.autograd import guards, indexing
from opmill_runtime.autograd.errors import GradientError
from opmill_runtime.autograd.graph import Leaf
from opmill_runtime.autograd.handle import Handle, builtin, is_floating, owner, relate, relatives
from opmill_runtime.autograd.mode import RECORDING
from opmill_runtime.errors import ArgumentError, DTypeError, OpError, ShapeError
from opmill_runtime.outputs import check_target


def _is_recorded(*values: Any) -> bool:
    return RECORDING.get() and any([isinstance(x, Handle) and x._node is not None for x in values])


def _base(tensor: Handle) -> Handle | None:
    return tensor._origin[0]() if tensor._origin else None


def _replace(tensor: Handle, value: Handle) -> None:
    if value is tensor:
        return
    root, path = tensor, []
    while (base := _base(root)) is not None:
        path.append(root)
        root = base
    views = [other for other in relatives(root) if other is not root]
    if any([type(other._node) is Leaf for other in (root, *views)]):
        raise GradientError("a leaf that requires a gradient can be written only under no_grad()")
    if any([_base(other) is None for other in views]):
        raise GradientError(
            "a write cannot be recorded while a reshaped, transposed or detached tensor shares "
            "the memory; write `y = y + x` for `y += x`, or clone it first"
        )
    for part in path:
        value = indexing.written(_base(part), part._origin[1], value)
    root._array, root._node, root._family, root._origin = value._array, value._node, None, None
    for other in views:  # oldest first, so each one's base has moved already
        moved = indexing.view(_base(other), other._origin[1])
        other._array, other._node = moved._array, moved._node
        relate(other, root)


def _check_writable(tensor: Handle) -> None:
    if not tensor._array.flags.writeable:
        raise ArgumentError("the tensor shows memory that is not its own; write to a clone")


def assign(tensor: Handle, key: Any, value: Any) -> None:
    basic, points = indexing.parse(key, tensor._array.shape)
    if isinstance(value, (list, tuple)):
        value = builtin.tensor(value, tensor._array.dtype)
    elif isinstance(value, (int, float)) and not is_floating(tensor._array):
        dtype = arguments.tensor("the tensor", tensor).dtype
        if not rules.fits(value, dtype):
            raise ArgumentError(f"the value is {value}, which {dtype} cannot hold")
    if _is_recorded(tensor, value):
        if points:
            value = points.written(indexing.view(tensor, basic), value)
        _replace(tensor, indexing.written(tensor, basic, value))
        return
    _check_writable(tensor)
    part = indexing.view_of(tensor._array, basic)
    check_target("the tensor", part)
    if points:
        points.assign(part, value)
    else:
        indexing.assign(part, value)
    guards.note_write(part)


def _rename_out(error: OpError, target: str, request: str) -> None:
    """An error about an `out` that the user did not pass names what stood in for it."""
    subject, _, rest = str(error.args[0]).partition(" ")
    if name := {"out": target, "out=": request}.get(subject):
        error.args = (f"{name} {rest}",)


def update(function: Callable[..., Any], tensor: Any, *args: Any, **kwargs: Any) -> Any:
    """`tensor` becomes `function(tensor, ...)`, which must have its shape and fit its dtype."""
    if not _is_recorded(tensor, *args, *kwargs.values()):
        _check_writable(tensor)
        try:
            return function(tensor, *args, **kwargs, out=tensor)
        except OpError as error:
            _rename_out(error, "the tensor", "a write in place")
            raise
    value = function(tensor, *args, **kwargs)
    own, given = arguments.tensor("the tensor", tensor), arguments.tensor("the result", value)
    if given.shape != own.shape:
        raise ShapeError(f"the tensor has shape {own.shape}, but the result has {given.shape}")
    if own.dtype.kind < given.dtype.kind:
        raise DTypeError(f"the tensor is {own.dtype}, which cannot hold a result of {given.dtype}")
    if value is not tensor and owner(value._array) is owner(tensor._array):
        value = builtin.ops.astype(value, own.dtype)
    _replace(tensor, value.to(own.dtype))
    return tensor


def in_place(call: Callable[..., Any], flag: Any, first: Any, *args: Any) -> Any:
    """An op's call with `inplace=True`, which makes its first tensor `out`."""
    if flag is not True and flag is not np.True_:
        return call(first, *args)  # which refuses it, unless it is NumPy's False
    *others, out = args
    if out is not None:
        raise ArgumentError("inplace and out both say where the result goes; give one of them")
    if isinstance(first, Handle):
        return update(lambda tensor, out=None: call(tensor, *others, out), first)
    try:
        return call(first, *others, first)
    except OpError as error:
        _rename_out(error, "the input", "inplace=True")
        raise
