"""Checks on what a caller hands to a backward pass."""

from __future__ import annotations

from typing import Any

import numpy as np

from opmill.autograd.handle import unwrap
from opmill.tracing import Traced
from opmill_ops import _ops as ops
from opmill_runtime import arguments, conversion
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import DTypeError, ShapeError


def array_of(name: str, value: Any) -> Any:
    """An array, or a transform's value, which stands for one."""
    if type(value) is np.ndarray or isinstance(value, Traced):
        return value
    array = unwrap(value)
    if type(array) is not np.ndarray:
        array = conversion.to_array(name, array)
    if type(array) is not np.ndarray:
        arguments.refuse(name, "an array or a number", value)
    return array


def checked_cotangent(name: str, value: Any, result: Any, of: str = "the result") -> Any:
    """A cotangent has exactly its result's shape and dtype. A Python number has any dtype."""
    is_number = type(value) in (int, float) or (type(value) is complex and result.dtype.kind == "c")
    array = ops.astype(value, result.dtype) if is_number else array_of(name, value)
    if array.shape != result.shape:
        raise ShapeError(f"{name} has shape {array.shape}, but {of} has shape {result.shape}")
    if array.dtype != result.dtype and array.dtype.name != result.dtype.name:
        raise DTypeError(f"{name} is {array.dtype}, but {of} is {result.dtype}")
    if isinstance(value, Tracer):
        return value
    return array if array.dtype.isnative else ops.astype(array, array.dtype)


def seed_for(result: Any, gradient: Any) -> Any:
    """The cotangent that starts a backward pass. A real result of one element needs none."""
    if gradient is not None:
        return checked_cotangent("gradient", gradient, result)
    if result.size != 1:
        raise ShapeError(f"backward() needs a gradient for a tensor of shape {result.shape}")
    if result.dtype.kind == "c":
        raise DTypeError(f"backward() needs a gradient for a tensor of {result.dtype}")
    return np.array(1, result.dtype, ndmin=result.ndim)
