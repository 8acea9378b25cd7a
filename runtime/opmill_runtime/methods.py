"""Makes ops into the methods and operators of the generated mixins."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, Protocol, TypeVar, cast

import numpy as np

from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import OpError

Method = Callable[..., Any]
_Tensor = TypeVar("_Tensor")


class TensorMethod(Protocol):
    """To a type checker, a method that gives a Tensor."""

    def __get__(self, tensor: _Tensor, owner: Any = None) -> Callable[..., _Tensor]: ...


_OPERANDS = (Tracer, float, int, complex, np.ndarray, np.generic)


def _is_operand(value: Any) -> bool:
    return hasattr(value, "__array__") or hasattr(value, "__dlpack__")


def binary(function: Method) -> TensorMethod:
    def method(self: Any, other: Any) -> Any:
        if isinstance(other, _OPERANDS) or _is_operand(other):
            return function(self, other)
        return NotImplemented

    return cast(TensorMethod, method)


def reflected(function: Method) -> TensorMethod:
    def method(self: Any, other: Any) -> Any:
        if isinstance(other, _OPERANDS) or _is_operand(other):
            return function(other, self)
        return NotImplemented

    return cast(TensorMethod, method)


def in_place(function: Method) -> TensorMethod:
    name = function.__name__
    is_private = name.startswith("_")  # so users know it only as this method

    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return self._update(function, *args, **kwargs)
        except OpError as error:
            if is_private and error.op == name:
                error.op = f"{name.lstrip('_')}_"
            raise

    described = f"As `{name}`, with the result written to this tensor."
    method.__doc__ = function.__doc__ if is_private else described
    return cast(TensorMethod, method)


def second(function: Method) -> Method:
    """For an op whose `input` is its second parameter: `x.where(condition, y)`."""

    @functools.wraps(function)
    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        if not args:
            return function(input=self, **kwargs)
        return function(args[0], self, *args[1:], **kwargs)

    return method


def spread(function: Method) -> Method:
    """For an op that takes just a list of ints: `x.reshape(2, 3)`."""

    @functools.wraps(function)
    def method(self: Any, *args: Any, **kwargs: Any) -> Any:
        return function(self, args, **kwargs) if len(args) > 1 else function(self, *args, **kwargs)

    return method
