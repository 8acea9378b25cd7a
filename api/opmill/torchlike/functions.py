"""The functions of `torch` that are not ops of the same name and form."""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from opmill.faces.tensor import TensorFace
from opmill.torchlike.shapes import Size
from opmill.untyped import ops

# Each is a method too if its op is, and has an in-place form if its op has.
ALIASES: Final = {
    "absolute": "abs",
    "arccos": "acos",
    "arccosh": "acosh",
    "arcsin": "asin",
    "arcsinh": "asinh",
    "arctan": "atan",
    "arctan2": "atan2",
    "arctanh": "atanh",
    "clip": "clamp",
    "concat": "cat",
    "concatenate": "cat",
    "conj_physical": "conj",
    "divide": "div",
    "fix": "trunc",
    "ger": "outer",
    "greater": "gt",
    "greater_equal": "ge",
    "less": "lt",
    "less_equal": "le",
    "moveaxis": "movedim",
    "multiply": "mul",
    "negative": "neg",
    "not_equal": "ne",
    "row_stack": "vstack",
    "split_with_sizes": "split",
    "subtract": "sub",
    "swapaxes": "transpose",
    "swapdims": "transpose",
    "trapz": "trapezoid",
}


def is_tensor(obj: Any) -> bool:
    return isinstance(obj, TensorFace)


def equal(input: Any, other: Any) -> bool:
    return bool(ops.equal(input, other))


def allclose(input: Any, other: Any, *args: Any, **kwargs: Any) -> bool:
    return bool(ops.allclose(input, other, *args, **kwargs))


def broadcast_shapes(*shapes: Any) -> Size:
    return Size(np.broadcast_shapes(*shapes))


def set_float32_matmul_precision(precision: str) -> None:
    """A lower precision is a permission, which opmill does not use."""


def use_deterministic_algorithms(mode: bool, *, warn_only: bool = False) -> None:
    """Every op is deterministic in any case."""


def dropout(input: Any, p: float, train: bool) -> Any:
    return ops.dropout(input, p, train)


def embedding(weight: Any, indices: Any, padding_idx: int = -1) -> Any:
    return ops.embedding(indices, weight, None if padding_idx == -1 else padding_idx)


def batch_norm(
    input: Any,
    weight: Any,
    bias: Any,
    running_mean: Any,
    running_var: Any,
    training: bool,
    momentum: float,
    eps: float,
    cudnn_enabled: bool,
) -> Any:
    return ops.batch_norm(input, running_mean, running_var, weight, bias, training, momentum, eps)
