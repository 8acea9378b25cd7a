"""The functions that make a Tensor out of something else."""

from __future__ import annotations

import functools
from collections.abc import Callable
from types import ModuleType
from typing import Any, Final

import numpy as np

from opmill import _tensor
from opmill.autograd import guards
from opmill.autograd.handle import wrap
from opmill.faces.tensor import TensorFace
from opmill.torchlike import keywords
from opmill.torchlike.devices import check_device
from opmill.torchlike.shapes import Size
from opmill.untyped import ops
from opmill_runtime import dtypes
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError, ArgumentTypeError

Function = Callable[..., Any]

strided: Final = "torch.strided"


def factory(function: Function) -> Function:
    """An op that needs no tensor, as one that gives a Tensor and takes PyTorch's options."""
    gathers = "size" in keywords.parameters(function)[:1] or function.__name__ in ("rand", "randn")

    @functools.wraps(function, ("__name__", "__qualname__", "__doc__"), ())
    def make(
        *args: Any,
        device: Any = None,
        requires_grad: bool = False,
        layout: Any = None,
        pin_memory: bool = False,
        memory_format: Any = None,
        **kwargs: Any,
    ) -> Any:
        check_device(device)
        if layout not in (None, strided):
            raise ArgumentError(f"layout is {layout!r}, but every Tensor is strided")
        if gathers and not args and "size" in kwargs:
            args = (kwargs.pop("size"),)
        made = function(*args, **kwargs)
        if type(made) is np.ndarray:
            made = wrap(_tensor.Tensor, made)
        elif isinstance(made, TensorFace) and "out" not in kwargs:
            made = made.detach()  # or `full_like` would keep its input's history
        if memory_format is not None:
            made = keywords.laid_out(made, memory_format)
        return made.requires_grad_() if requires_grad else made

    return make


def _factories() -> dict[Function, Function]:
    """By op. One is a factory if it takes a dtype and no input, or only the input's shape."""
    found = {}
    for name, function in vars(ops).items():
        if not name.startswith(("_", "om_")) and hasattr(function, "__wrapped__"):
            public, parameters = name.partition("__")[0], keywords.parameters(function)
            takes_input = {"input", "x"}.intersection(parameters) and not public.endswith("_like")
            if "dtype" in parameters and not takes_input:
                found[getattr(ops, public)] = factory(getattr(ops, public))
    return found


_FACTORIES: Final = _factories()


def functions_of(module: ModuleType, holder: str) -> dict[str, Function]:
    """A module's ops in PyTorch's form, for the module that is named `holder`."""
    functions = {name: getattr(module, name) for name in module.__all__}
    return {
        name: _FACTORIES.get(f) or keywords.with_further_keywords(f, holder, name)
        for name, f in functions.items()
        if callable(f)
    }


def tensor(
    data: Any,
    dtype: Any = None,
    device: Any = None,
    requires_grad: bool = False,
    pin_memory: bool = False,
) -> Any:
    """A Tensor that holds a copy of the data, with no history."""
    check_device(device)
    return _tensor.tensor(_values(data), dtype, requires_grad=requires_grad)


def _values(data: Any) -> Any:
    if isinstance(data, TensorFace):
        return data.detach()
    if isinstance(data, range):
        return list(data)
    if isinstance(data, (list, tuple)) and not set(map(type, data)).issubset(dtypes.OF_NUMBER):
        return [_values(item) for item in data]
    return data


def from_numpy(ndarray: Any) -> Any:
    """A Tensor of the array's own memory, so that a write to either shows in both."""
    if isinstance(ndarray, Tracer) and not isinstance(ndarray, TensorFace):
        return _tensor.tensor(ndarray)
    if not isinstance(ndarray, np.ndarray) or isinstance(ndarray, np.ma.MaskedArray):
        raise ArgumentTypeError(f"from_numpy needs a NumPy array, not {type(ndarray).__name__}")
    dtypes.from_numpy("the array", ndarray.dtype)
    array = ndarray.view(np.ndarray)  # whose shape and dtype its owner cannot set
    guards.note_export(array)
    return wrap(_tensor.Tensor, array)


def as_tensor(data: Any, dtype: Any = None, device: Any = None) -> Any:
    """The data as a Tensor, copied only if it must be."""
    check_device(device)
    if isinstance(data, np.ndarray):
        data = from_numpy(data)
    if not isinstance(data, TensorFace):
        return tensor(data, dtype)
    return data if dtype is None else data.to(dtype)


def frombuffer(buffer: Any, *, dtype: Any, count: int = -1, offset: int = 0) -> Any:
    """A Tensor of the buffer's own memory."""
    return from_numpy(np.frombuffer(buffer, dtype, count, offset))


def scalar_tensor(s: Any, *, dtype: Any = None, **options: Any) -> Any:
    return tensor(s, "float32" if dtype is None else dtype, **options)


class _Typed(type):
    """Every Tensor is an `om.Tensor`. These classes only make them, and recognise them."""

    def __instancecheck__(cls, value: Any) -> bool:
        if cls is Tensor:
            return isinstance(value, TensorFace)
        if "_dtype" in vars(cls):
            return isinstance(value, TensorFace) and value.dtype == vars(cls)["_dtype"]
        return super().__instancecheck__(value)

    def __subclasscheck__(cls, other: type) -> bool:
        return issubclass(other, TensorFace) if cls is Tensor else super().__subclasscheck__(other)


class Tensor(_tensor.Tensor, metaclass=_Typed):
    """`Tensor(2, 3)` is float32 of that shape, and `Tensor([2, 3])` holds those numbers."""

    __slots__ = ()
    __module__ = "opmill.torchlike"
    _dtype = "float32"

    def __new__(cls, *args: Any, device: Any = None) -> Any:
        if "_dtype" not in vars(cls):
            raise ArgumentTypeError("torchlike.Tensor cannot be subclassed; subclass om.Tensor")
        check_device(device)
        return of_sizes_or_data(cls._dtype, args)


def of_sizes_or_data(dtype: Any, args: tuple[Any, ...]) -> Any:
    if len(args) == 1 and not isinstance(args[0], (int, np.integer, Size)):
        return as_tensor(args[0], dtype)
    return wrap(_tensor.Tensor, ops.zeros(*args or (0,), dtype=dtype))


TYPED: Final[dict[str, Any]] = {
    f"{name}Tensor": _Typed(f"{name}Tensor", (Tensor,), {"__slots__": (), "_dtype": dtype})
    for name, dtype in {
        "Bool": "bool",
        "Byte": "uint8",
        "Char": "int8",
        "Short": "int16",
        "Int": "int32",
        "Long": "int64",
        "Half": "float16",
        "Float": "float32",
        "Double": "float64",
    }.items()
}
