"""Turning what users pass into the exact types that the C call path reads.

What cannot be converted is passed on as it is, for the planner to refuse by name.
"""

from __future__ import annotations

import operator
import sys
from typing import Any

import numpy as np

from opmill_runtime import dtypes
from opmill_runtime.autograd.errors import GradientError
from opmill_runtime.autograd.handle import Handle
from opmill_runtime.autograd.mode import RECORDING
from opmill_runtime.errors import ArgumentError, ArgumentTypeError


def is_chunked(value: Any) -> bool:
    return hasattr(type(value), "__dask_graph__") and hasattr(type(value), "rechunk")


def refuse_chunks() -> ArgumentTypeError:
    return ArgumentTypeError(
        "this cannot be done chunk by chunk, and a whole Dask array is never loaded unasked; call "
        ".compute() on it if it fits in memory"
    )


def to_tensor(name: str, value: Any) -> Any:
    """A plain ndarray, without a copy where there is a way; a number or a Tensor stays one."""
    if type(value) is np.ndarray or isinstance(value, Handle):
        return value
    if isinstance(value, (np.ndarray, np.generic)):
        if isinstance(value, np.ndarray) and isinstance(value, np.ma.MaskedArray):
            raise ArgumentTypeError(
                f"{name} is a masked array, whose mask would be lost; pass {name}.filled(...)"
            )
        return np.asarray(value)
    if isinstance(value, (int, float)):
        return to_value(value)
    if is_chunked(value):
        raise refuse_chunks()
    is_pytorch = isinstance(value, getattr(sys.modules.get("torch"), "Tensor", ()))
    if is_pytorch and value.requires_grad:
        raise ArgumentTypeError(
            f"{name} requires grad, and PyTorch would not see this op; pass {name}.detach(), or "
            "wrap the op with opmill.torch.register"
        )
    try:
        if is_pytorch:
            return _from_pytorch(value)
        if hasattr(value, "__array__"):
            return to_tensor(name, np.asanyarray(value))
        if hasattr(value, "__dlpack__"):
            return np.from_dlpack(value)
    except (BufferError, RuntimeError, TypeError, ValueError) as error:
        raise ArgumentTypeError(f"{name} cannot be read as an array: {error}") from error
    return value


def _from_pytorch(tensor: Any) -> Any:
    """Not through DLPack, which drops a lazy negation without a word. NumPy lacks bfloat16."""
    torch, tensor = sys.modules["torch"], tensor.resolve_neg()
    if tensor.dtype is torch.bfloat16:
        return tensor.view(torch.int16).numpy().view(dtypes.bfloat16.numpy)
    return tensor.numpy()


def to_array(name: str, value: Any) -> Any:
    """As `to_tensor`, but a number becomes a 0-dim array."""
    tensor = to_tensor(name, value)
    if type(tensor) not in dtypes.OF_NUMBER:
        return tensor
    try:
        with np.errstate(over="ignore"):
            return np.array(tensor, dtypes.OF_NUMBER[type(tensor)].numpy)
    except OverflowError:
        raise ArgumentError(f"{name} does not fit in 64 bits") from None


def to_arrays(name: str, value: Any) -> Any:
    if not isinstance(value, (list, tuple)):
        return value
    return [to_array(f"{name}[{i}]", item) for i, item in enumerate(value)]


def to_target(name: str, value: Any) -> Any:
    """An array to write to, or several. A copy would not do, so only ndarrays qualify."""
    if isinstance(value, (list, tuple)):
        return tuple([to_target(name, item) for item in value])
    return to_tensor(name, value) if isinstance(value, np.ndarray) else value


def to_value(value: Any, name: str = "", depth: int = 0) -> Any:
    """A Python number or string, or a tuple of them."""
    if isinstance(value, Handle):
        if value._node is not None and RECORDING.get():
            raise GradientError(f"{name} is a number, which gets no gradient; detach the tensor")
        value = value._array
    if isinstance(value, (np.ndarray, np.generic)) and value.ndim < 2:
        value = value.tolist()
    if isinstance(value, (list, tuple, range)):
        return tuple([to_value(item, name, depth + 1) for item in value]) if depth < 2 else value
    if isinstance(value, (bool, type)):
        return value
    if isinstance(value, float):
        return float(value)
    if isinstance(value, str):
        return str.__str__(value)
    return operator.index(value) if hasattr(value, "__index__") and not _is_array(value) else value


def _is_array(value: Any) -> bool:
    return bool(getattr(value, "ndim", 0))
