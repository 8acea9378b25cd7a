"""What NumPy's ufuncs and functions do with a Tensor."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any, Final

import numpy as np

from opmill_ops import _ops as ops
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError
from opmill_runtime.operators import OPERATORS

# NumPy turns `array * tensor` into a call of a ufunc. This is the operator that each stands for.
_OPERATORS: Final[dict[Any, str]] = {
    np.add: "add",
    np.subtract: "sub",
    np.multiply: "mul",
    np.true_divide: "truediv",
    np.floor_divide: "floordiv",
    np.remainder: "mod",
    np.power: "pow",
    np.matmul: "matmul",
    np.bitwise_and: "and",
    np.bitwise_or: "or",
    np.bitwise_xor: "xor",
    np.left_shift: "lshift",
    np.right_shift: "rshift",
    np.equal: "eq",
    np.not_equal: "ne",
    np.less: "lt",
    np.less_equal: "le",
    np.greater: "gt",
    np.greater_equal: "ge",
}
_OPS: Final = {ufunc: OPERATORS[name] for ufunc, name in _OPERATORS.items()}


def _for_numpy(value: Any, found: list[Tracer]) -> Any:
    if isinstance(value, dict):
        return {key: _for_numpy(item, found) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        items = [_for_numpy(item, found) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if not isinstance(value, Tracer):
        return value
    found.append(value)
    return np.asarray(value)


def array_ufunc(tensor: Tracer, ufunc: np.ufunc, method: str, *args: Any, **kwargs: Any) -> Any:
    """`array - tensor` is the Tensor's operator. The rest, `array -= tensor` too, is NumPy's."""
    name = _OPS.get(ufunc)
    if name and method == "__call__" and not kwargs:
        left = args[0]
        if isinstance(left, np.ndarray):
            return getattr(ops, name)(left, tensor)
        if isinstance(left, np.generic):
            return getattr(ops, name)(np.asarray(left), tensor)
    if any(
        [isinstance(x, Tracer) for x in (args[:1] if method == "at" else kwargs.get("out", ()))]
    ):
        raise ArgumentError(f"NumPy's {ufunc.__name__} cannot write to a Tensor; use opmill's ops")
    return getattr(ufunc, method)(*_for_numpy(args, []), **_for_numpy(kwargs, []))


def array_function(
    tensor: Tracer, function: Callable[..., Any], types: Collection[type], args: Any, kwargs: Any
) -> Any:
    if function in (np.shape, np.ndim, np.size) and args:  # which read no element
        return function(np.broadcast_to(0, tensor.shape), *args[1:], **kwargs)
    found: list[Tracer] = []
    args, kwargs = _for_numpy((args, kwargs), found)
    if found:
        return function(*args, **kwargs)
    # The Tensors are in some other container, so NumPy would only come back here. Its own code
    # reads them through `__array__`.
    if not all([issubclass(kind, (Tracer, np.ndarray)) for kind in types]):
        return NotImplemented
    return getattr(function, "_implementation", function)(*args, **kwargs)
