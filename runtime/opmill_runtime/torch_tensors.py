"""PyTorch's tensors and dtypes as arguments. A program that has any has imported PyTorch itself."""

from __future__ import annotations

import functools
import sys
from typing import Any

import numpy as np

from opmill_runtime import arguments, dtypes
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError
from opmill_runtime.typing import Array


def tensor_type() -> Any:
    """For `isinstance`; nothing is one without PyTorch."""
    return getattr(sys.modules.get("torch"), "Tensor", ())


def are_among(values: Any) -> bool:
    """Whether an argument is a tensor, or a list that holds one."""
    if tensor := tensor_type():
        for value in values:
            if value is None or type(value) is np.ndarray:
                continue
            if isinstance(value, tensor):
                return True
            if isinstance(value, (list, tuple)) and any([isinstance(x, tensor) for x in value]):
                return True
    return False


class _Memory:
    """The base of an array that shows a tensor's elements."""

    __slots__ = ("__array_interface__", "storage")

    def __init__(self, tensor: Any, storage: Any, dtype: np.dtype[Any], typestr: str) -> None:
        self.storage = storage
        self.__array_interface__ = {
            "version": 3,
            "data": (tensor.data_ptr(), False),
            "typestr": typestr,
            "shape": tensor.shape,
            "strides": None
            if tensor.is_contiguous()
            else tuple([stride * dtype.itemsize for stride in tensor.stride()]),
        }


@functools.cache
def _numpy_dtype(torch_dtype: Any) -> tuple[np.dtype[Any], str] | None:
    dtype = dtypes.BY_NAME.get(arguments.torch_dtype_name(torch_dtype) or "")
    return None if dtype is None else (dtype.numpy, dtype.numpy.str)


def borrow(tensor: Any) -> Array:
    """A view that is valid until the tensor is resized; see `pin`.

    `Tensor.numpy` forbids resizing for good. DLPack takes several times as long as a small op, and
    gives a read-only array in NumPy 2.0.
    """
    if tensor.is_neg() or tensor.is_conj():
        copy = borrow(tensor.resolve_neg().resolve_conj())
        copy.setflags(write=False)  # a write would not reach the tensor
        return copy
    described = _numpy_dtype(tensor.dtype)
    own, plain = type(tensor), tensor_type()
    is_plain = own is plain or own.__torch_dispatch__ is plain.__torch_dispatch__
    if described and is_plain and tensor.is_cpu:
        dtype, typestr = described
        if (storage := tensor.untyped_storage()).data_ptr():
            array = np.asarray(_Memory(tensor, storage, dtype, typestr))
            return array if array.dtype is dtype else array.view(dtype)
        if not tensor.numel():
            return np.empty(tensor.shape, dtype)
    other: Array = tensor.numpy()  # says why it has no memory, or gives a dtype to refuse by name
    return other


def pin(array: Any) -> None:
    """Forbids resizing the tensor that an array borrows from, if any, as that frees the memory."""
    while isinstance(array, np.ndarray):
        array = array.base
    if type(array) is _Memory and array.storage.resizable():
        torch = sys.modules["torch"]
        torch.empty(0, dtype=torch.uint8, device="cpu").set_(array.storage).numpy()


def note_writes(values: Any) -> None:
    """Bumps the version of each tensor among arguments, so that autograd sees a write to it."""
    for value in values:
        if isinstance(value, (list, tuple)):
            note_writes(value)
        elif isinstance(value, tensor_type()):
            sys.modules["torch"].autograd.graph.increment_version(value)


def call_beside(function: Any, args: Any, kwargs: dict[str, Any]) -> Any:
    """Runs a function of PyTorch's that was given a tracer, such as an `om.Tensor`.

    A PyTorch tensor's subscripts and in-place methods read its elements: if `tensor -= tracer` were
    refused, Python would go on to `tensor = tensor - tracer` and write nothing. Other functions
    run as they would for any unknown type.
    """
    torch = sys.modules["torch"]

    def exported(value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(exported, value))
        try:
            return torch.from_dlpack(np.array(value)) if isinstance(value, Tracer) else value
        except TypeError as error:  # which an operator would take for such a refusal
            raise ArgumentError(str(error)) from None

    name = getattr(function, "__name__", "")
    is_special = name.startswith("__")
    reads = name.startswith(("__i", "__getitem", "__setitem")) if is_special else name.endswith("_")
    if reads and args and isinstance(args[0], torch.Tensor):
        args, kwargs = exported(args), {key: exported(value) for key, value in kwargs.items()}
    return torch.Tensor.__torch_function__(function, (), args, kwargs)
