"""PyTorch's names for NumPy's dtypes, and their limits."""

from __future__ import annotations

import ctypes
import gc
from typing import Any, Final

import numpy as np

from opmill_runtime import arguments, dtypes
from opmill_runtime.errors import DTypeError

_ALIASES: Final = {
    "half": "float16",
    "float": "float32",
    "double": "float64",
    "cfloat": "complex64",
    "cdouble": "complex128",
    "short": "int16",
    "int": "int32",
    "long": "int64",
}
# All but bfloat16, whose package may be missing, and is slow to import.
NAMED: Final = {dtype.name: dtype.numpy for dtype in dtypes.ALL if dtype.package == "numpy"}
NAMED.update({alias: NAMED[name] for alias, name in _ALIASES.items()})


def get_default_dtype() -> np.dtype[Any]:
    return NAMED["float32"]


def set_default_dtype(d: Any) -> None:
    if arguments.scalar_type("d", d) is not dtypes.float32:
        raise DTypeError(f"opmill's default dtype is always float32; pass dtype={d} instead")


def extend_dtypes() -> None:
    """Gives NumPy's dtypes, which Tensors have, the questions that PyTorch's answer.

    Their class takes no subclass and no `setattr`, so the properties go straight into its dict.
    """
    (members,) = gc.get_referents(vars(np.dtype))
    members["is_floating_point"] = property(lambda x: x.kind == "f" or x.name == "bfloat16")
    members["is_complex"] = property(lambda x: x.kind == "c")
    members["is_signed"] = property(lambda x: x.kind in "ic" or x.is_floating_point)
    ctypes.PYFUNCTYPE(None, ctypes.py_object)(("PyType_Modified", ctypes.pythonapi))(np.dtype)


def promote_types(type1: Any, type2: Any) -> np.dtype[Any]:
    first, second = arguments.scalar_type("type1", type1), arguments.scalar_type("type2", type2)
    return dtypes.join(first, second).numpy


class finfo:
    """The limits of a floating dtype, or of a complex one's parts, as Python floats."""

    def __init__(self, type: Any = "float32") -> None:
        dtype = arguments.scalar_type("type", type)
        if dtype.kind < dtypes.FLOATING:
            raise DTypeError(f"finfo needs a floating dtype, not {dtype}; use iinfo")
        self.bits = dtype.itemsize * (4 if dtype.kind == dtypes.COMPLEX else 8)
        self.dtype = f"float{self.bits}" if dtype.kind == dtypes.COMPLEX else dtype.name
        self.min, self.max = dtype.lowest, dtype.highest
        self.eps = 2.0 ** (1 - dtype.digits)
        self.tiny = self.smallest_normal = 2.0 ** (2 - int(dtype.highest).bit_length())
        self.resolution = 10.0 ** int(np.log10(self.eps))


class iinfo:
    """The limits of an integer dtype."""

    def __init__(self, type: Any) -> None:
        dtype = arguments.scalar_type("type", type)
        if dtype.kind != dtypes.INTEGER:
            raise DTypeError(f"iinfo needs an integer dtype, not {dtype}")
        self.bits, self.dtype = 8 * dtype.itemsize, dtype.name
        self.min, self.max = dtype.lowest, dtype.highest
