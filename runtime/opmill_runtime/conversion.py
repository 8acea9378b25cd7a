"""Turning what users pass into the exact types that the C call path reads.

What cannot be converted is passed on as it is, for the planner to refuse by name.
"""

from __future__ import annotations

import itertools
import operator
from typing import Any

import numpy as np

from opmill_runtime import arguments, dtypes, kinds, torch_tensors
from opmill_runtime.dispatch import Tracer, claim
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, GradientError
from opmill_runtime.keys import Keys
from opmill_runtime.rules.promotion import promote, to_complex, to_real
from opmill_runtime.typing import Array


def to_tensor(name: str, value: Any, keeps_foreign: bool = False) -> Any:
    """A plain ndarray, without a copy where there is a way; a number or a tracer stays one.

    A foreign interpreter's array is refused, unless the caller `keeps_foreign`. To hold on to what
    a PyTorch tensor gives, or a view of it, call `torch_tensors.pin`.
    """
    if isinstance(value, Tracer) or (type(value) is np.ndarray and not value.dtype.hasobject):
        return value
    if type(value) is not np.ndarray and isinstance(value, (np.ndarray, np.generic)):
        if isinstance(value, np.ndarray) and isinstance(value, np.ma.MaskedArray):
            raise ArgumentTypeError(
                f"{name} is a masked array, whose mask would be lost; pass {name}.filled(...)"
            )
        return np.asarray(value)
    if isinstance(value, (int, float, complex)):
        return to_value(value)
    is_pytorch = isinstance(value, torch_tensors.tensor_type())
    if not is_pytorch and (claimed := claim(value)):
        interpreter, array = claimed
        if not keeps_foreign:
            raise interpreter.refusal()
        return array
    if is_pytorch and getattr(value, "requires_grad", False):
        raise ArgumentTypeError(
            f"{name} requires grad, and PyTorch would not see this op; pass {name}.detach(), or "
            "wrap the op with opmill.torch.register"
        )
    try:
        if is_pytorch:
            return torch_tensors.borrow(value)
        if type(value) is np.ndarray:
            return value
        if hasattr(value, "__array__"):
            return to_tensor(name, np.asanyarray(value))
        if hasattr(value, "__dlpack__"):
            return np.from_dlpack(value)
    except (BufferError, RuntimeError, TypeError, ValueError) as error:
        raise ArgumentTypeError(f"{name} cannot be read as an array: {error}") from error
    return value


def array_of_number(name: str, value: Any, dtype: dtypes.DType | None = None) -> Any:
    """A Python number as a 0-dim array, of `dtype` if that is of its kind. Others pass through."""
    if type(value) not in dtypes.OF_NUMBER:
        return value
    default = dtypes.of_number(value)
    if dtype and default.kind >= dtypes.FLOATING and dtype.kind >= dtypes.FLOATING:
        dtype = to_complex(dtype) if default.kind == dtypes.COMPLEX else to_real(dtype)
    elif dtype is None or dtype.kind != default.kind:
        dtype = default
    if dtype.kind != dtypes.COMPLEX and dtype.lowest <= value <= dtype.highest:
        return np.array(value, dtype.numpy)
    if dtype.kind < dtypes.FLOATING:
        room = "64 bits" if dtype is default else f"{dtype}, the dtype of the arrays beside it"
        raise ArgumentError(f"{name} does not fit in {room}")
    with np.errstate(over="ignore"):
        return np.array(value, dtype.numpy)


def to_array(name: str, value: Any) -> Any:
    """As `to_tensor`, but a number becomes a 0-dim array, and the result may be kept."""
    array = array_of_number(name, to_tensor(name, value))
    torch_tensors.pin(array)
    return array


def to_arrays(name: str, value: Any, promotes: bool = True) -> Any:
    """If the list `promotes` to one dtype, its numbers go straight to that, and round only once."""
    if not isinstance(value, (list, tuple)):
        return value
    items = [to_tensor(f"{name}[{i}]", item, keeps_foreign=True) for i, item in enumerate(value)]
    numbers = [i for i, item in enumerate(items) if type(item) in dtypes.OF_NUMBER]
    dtype = _promoted(name, items) if promotes and numbers else None
    if dtype and dtype.kind < dtypes.FLOATING and {float, complex} & set(map(type, items)):
        dtype = None
    for i in numbers:
        items[i] = array_of_number(f"{name}[{i}]", items[i], dtype)
    return items


def _promoted(name: str, items: list[Any]) -> dtypes.DType:
    """What the arrays promote to. A number of their kind does not change it."""
    arrays = {
        (item.dtype, not item.ndim): i
        for i, item in enumerate(items)
        if hasattr(item, "ndim") and hasattr(item, "dtype")
    }
    if len(arrays) == 1:
        (((dtype, _), i),) = arrays.items()
        return dtypes.from_numpy(f"{name}[{i}]", dtype)
    return promote(False, *[arguments.tensor(f"{name}[{i}]", items[i]) for i in arrays.values()])


def from_lists(name: str, data: Any) -> Array:
    """Nested lists as NumPy reads them, but that a foreign interpreter's array is never loaded."""
    items = [data]
    for _ in range(kinds.MAX_DIMS):
        if not (types := set(map(type, items)).difference(dtypes.OF_NUMBER, (np.ndarray,))):
            break
        lists = {kind for kind in types if issubclass(kind, (list, tuple))}
        others = {kind for kind in types - lists if not issubclass(kind, (np.generic, Tracer))}
        for item in items if others else ():
            if type(item) in others and (claimed := claim(item)):
                raise claimed[0].refusal()
        # By identity, or a list that holds itself twice would double at each step.
        nested = {id(item): item for item in items if type(item) in lists} if lists else {}
        items = list(itertools.chain.from_iterable(nested.values()))
    try:
        return np.array(data)
    except ValueError as error:
        raise ArgumentError(f"{name} cannot be read as an array: {error}") from None


def to_target(name: str, value: Any) -> Any:
    """An array to write to, or several. A copy would not do, so few types qualify."""
    if isinstance(value, (list, tuple)):
        return tuple([to_target(name, item) for item in value])
    qualifies = isinstance(value, (np.ndarray, torch_tensors.tensor_type()))
    return to_tensor(name, value) if qualifies else value


def to_value(value: Any, name: str = "", depth: int = 0) -> Any:
    """A Python number or string, or a tuple of them."""
    if value is None or type(value) in (bool, int, float, complex, str, Keys):
        return value
    if isinstance(value, Tracer):
        if value._sort != "t":
            return value
        if not value._is_constant():
            raise GradientError(f"{name} is a number, which gets no gradient; detach the tensor")
        value = value._elements()
    if getattr(value, "ndim", 2) in (0, 1) and hasattr(type(value), "__array__"):
        array = value if isinstance(value, (np.ndarray, np.generic)) else to_tensor(name, value)
        value = array.tolist()
    if isinstance(value, (list, tuple, range)):
        return tuple([to_value(item, name, depth + 1) for item in value]) if depth < 2 else value
    if isinstance(value, (bool, type)):
        return value
    if arguments.torch_dtype_name(value):
        return arguments.scalar_type(name, value)
    if isinstance(value, float):
        return float(value)
    if isinstance(value, complex):
        return complex(value)
    if isinstance(value, str):
        return str.__str__(value)
    return operator.index(value) if hasattr(value, "__index__") and not _is_array(value) else value


def _is_array(value: Any) -> bool:
    return bool(getattr(value, "ndim", 0))
