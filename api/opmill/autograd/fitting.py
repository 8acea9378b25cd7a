"""Undoes broadcasting, promotion and lifted axes: the one place where a gradient changes form."""

from __future__ import annotations

from typing import Any

import numpy as np

from opmill.autograd.graph import Node
from opmill_ops import _ops as ops
from opmill_runtime.gradients.shapes import summed_axes
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array


def zeros(shape: Shape, dtype: Any) -> Array:
    """Zeros to read, which take no memory."""
    return np.ndarray(shape, dtype, np.zeros(1, dtype), 0, (0,) * len(shape))


def fit(gradient: Any, node: Node) -> Any:
    """What a formula gave, with exactly the shape and dtype of the node's value."""
    shape = node.shape
    if isinstance(gradient, (int, float, complex)):
        if not gradient:
            return None
        gradient = np.array(gradient if node.dtype.kind == "c" else gradient.real, node.dtype)
    elif gradient.dtype.kind == "c" and node.dtype.kind != "c":
        gradient = ops.real(gradient)
    axes = summed_axes(gradient.shape, shape) if gradient.shape != shape else ()
    if gradient.dtype != node.dtype and (not axes or gradient.dtype.itemsize < node.dtype.itemsize):
        gradient = ops.astype(gradient, node.dtype)
    if axes:
        are_leading = axes == tuple(range(gradient.ndim - len(shape)))
        gradient = ops.sum(gradient, axes, not are_leading)
        if gradient.dtype != node.dtype:
            gradient = ops.astype(gradient, node.dtype)
    if gradient.ndim > len(shape):
        gradient = ops.reshape(gradient, gradient.shape[gradient.ndim - len(shape) :])
    return gradient if gradient.shape == shape else ops.expand(gradient, shape)
