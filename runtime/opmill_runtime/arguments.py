"""A planner's first step: check each argument against its declared type, and normalise it."""

from __future__ import annotations

import sys
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

from opmill_runtime import dtypes
from opmill_runtime.dtypes import DType
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, DTypeError
from opmill_runtime.operand import Lone, Operand

_Value = TypeVar("_Value")
_ARRAY_TYPES: set[type] = set()  # NumPy's, once it has been met: rules run without importing it


def refuse(name: str, wanted: str, value: object) -> NoReturn:
    got = "None" if value is None else type(value).__name__
    raise ArgumentTypeError(f"{name} must be {wanted}, not {got}")


def tensor(name: str, value: Any) -> Operand:
    """Describes an array or a number. An `Operand` stands for an array that has no data."""
    kind = type(value)
    if kind in _ARRAY_TYPES:
        return Operand(name, value.shape, dtypes.from_numpy(name, value.dtype), value.strides)
    if kind is Operand:
        return Operand(name, value.shape, value.dtype, value.strides, value.number)
    if kind in dtypes.OF_NUMBER:
        return Operand(name, (), dtypes.of_number(value), (), scalar(name, value))
    if not hasattr(value, "ndim") or isinstance(value, type):
        refuse(name, "an array or a number", value)
    if (kind.__module__, kind.__name__) == ("numpy", "ndarray"):
        _ARRAY_TYPES.add(kind)
    strides = getattr(value, "strides", None)  # a Dask array has none
    return Operand(name, value.shape, dtypes.from_numpy(name, value.dtype), strides)


def tensors(name: str, value: Any) -> tuple[Operand, ...]:
    if not isinstance(value, (list, tuple)):
        refuse(name, "a list of arrays", value)
    return tuple([tensor(f"{name}[{i}]", item) for i, item in enumerate(value)])


def describe(name: str, value: Any) -> Any:
    """Whichever of a tensor, a list of them or None a composite hands to a rule function."""
    if value is None:
        return None
    return tensors(name, value) if isinstance(value, (list, tuple)) else tensor(name, value)


def dtype(name: str, value: Any) -> DType:
    """Of a tensor in a composite."""
    return tensor(name, value).dtype


def is_real(value: Any) -> bool:
    """Of a tensor in a composite, whether it is an array, an `Operand` or a number."""
    if (own := getattr(value, "dtype", None)) is None:
        return isinstance(value, (int, float))
    return own.kind not in ("c", dtypes.COMPLEX)


def integer(name: str, value: object) -> int:
    if type(value) is not int:
        if getattr(value, "stands_for_int", False):
            return value  # type: ignore[return-value]
        refuse(name, "an int", value)
    if not -(2**63) <= value < 2**63:
        raise ArgumentError(f"{name} does not fit in 64 bits")
    return value


def integers(name: str, value: object) -> tuple[int, ...]:
    return each(integer, name, value)


def integer_or_none(name: str, value: object) -> int | None:
    return None if value is None else integer(name, value)


def scalar(name: str, value: Any) -> Any:
    if type(value) not in dtypes.OF_NUMBER:
        refuse(name, "a number", value)
    if type(value) is int and not -(2**63) <= value < 2**64:
        raise ArgumentError(f"{name} does not fit in 64 bits")
    return value


def real(name: str, value: object) -> float:
    if type(value) is complex:
        refuse(name, "a real number", value)
    return float(scalar(name, value))


def flag(name: str, value: object, only: bool | None = None) -> bool:
    if type(value) is not bool:
        refuse(name, "a bool", value)
    if only not in (None, value):
        raise ArgumentError(f"{name} must be {only}")
    return value


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        refuse(name, "a string", value)
    return value


def gathered(values: tuple[Any, ...]) -> Any:
    """What a `...` parameter was given: one list, or its items."""
    return values[0] if len(values) == 1 and isinstance(values[0], (list, tuple)) else values


def each(
    check: Callable[[str, object], _Value], name: str, value: object, length: int | None = None
) -> tuple[_Value, ...]:
    """A list of numbers. One number, or a list of one, is repeated to `length`."""
    values = value if isinstance(value, (list, tuple)) else (value,)
    items = tuple(values)
    for item in items:
        if check is not integer or type(item) is not int or not -(2**29) < item < 2**29:
            items = tuple([check(name, item) for item in items])
            break
    if length is None or len(items) == length:
        return items
    if len(items) != 1:
        raise ArgumentError(f"{name} must have 1 or {length} items, not {len(items)}")
    return items * length


def mark_lone(given: object, items: tuple[_Value, ...]) -> tuple[_Value, ...]:
    """The items of a list, in a form that shows if they were given as one bare number."""
    return items if isinstance(given, (list, tuple)) else Lone(items)


def choice(name: str, value: object, choices: tuple[str, ...]) -> str:
    word = text(name, value)
    if word not in choices:
        raise ArgumentError(f"{name} must be one of {', '.join(map(repr, choices))}, not {word!r}")
    return word


def torch_dtype_name(value: object) -> str | None:
    """`float32` for `torch.float32`, and None for what is not one of PyTorch's dtypes."""
    is_dtype = type(value) is getattr(sys.modules.get("torch"), "dtype", None)
    return str(value).removeprefix("torch.") if is_dtype else None


def scalar_type(name: str, value: Any) -> DType:
    if isinstance(value, DType):
        return value
    if isinstance(value, str) and value in dtypes.BY_NAME:
        return dtypes.BY_NAME[value]
    if torch_name := torch_dtype_name(value):
        if torch_name not in dtypes.BY_NAME:
            raise DTypeError(f"{name} is {value}, which opmill does not support")
        return dtypes.BY_NAME[torch_name]
    import numpy as np

    if not isinstance(value, (str, type, np.dtype)):
        refuse(name, "a dtype", value)
    try:
        given = np.dtype(value)
    except (TypeError, ValueError, SyntaxError):
        raise DTypeError(f"{name} must be a dtype, and {value!r} is not one") from None
    return dtypes.from_numpy(name, given)
