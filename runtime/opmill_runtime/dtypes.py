"""The ten dtypes, independent of NumPy so that rules run without it."""

from __future__ import annotations

import functools
import importlib
from typing import TYPE_CHECKING, Any, Final

from opmill_runtime.errors import DTypeError

if TYPE_CHECKING:
    import numpy as np

BOOL: Final = 0
INTEGER: Final = 1
FLOATING: Final = 2


class DType:
    """One dtype. There is one instance of each, so they compare by identity."""

    def __init__(
        self, name: str, code: int, kind: int, itemsize: int, compute: str, digits: int, top: float
    ) -> None:
        self.name = name
        self.code = code  # om_dtype in abi.h
        self.kind = kind
        self.itemsize = itemsize
        self.compute = compute  # the suffix of the kernels that work on it
        self.digits = digits  # bits of integer that it holds exactly
        self.highest = top
        self.lowest = -top if kind == FLOATING else -top - 1 if name.startswith("int") else 0
        self.dtype = self  # so that rules take a tensor or a dtype alike

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> str:
        return "bool_" if self.kind == BOOL else self.name

    @functools.cached_property
    def numpy(self) -> np.dtype[Any]:
        import numpy as np

        if self is bfloat16:
            try:
                importlib.import_module("ml_dtypes")  # which tells NumPy the name
            except ImportError:
                raise DTypeError("bfloat16 needs the ml_dtypes package") from None
        dtype: np.dtype[Any] = np.dtype(self.name)
        return dtype


bool_: Final = DType("bool", 0, BOOL, 1, "b8", 1, 1)
uint8: Final = DType("uint8", 1, INTEGER, 1, "u8", 8, 2**8 - 1)
int8: Final = DType("int8", 2, INTEGER, 1, "i8", 7, 2**7 - 1)
int16: Final = DType("int16", 3, INTEGER, 2, "i16", 15, 2**15 - 1)
int32: Final = DType("int32", 4, INTEGER, 4, "i32", 31, 2**31 - 1)
int64: Final = DType("int64", 5, INTEGER, 8, "i64", 63, 2**63 - 1)
float16: Final = DType("float16", 6, FLOATING, 2, "f32", 11, 65504.0)
bfloat16: Final = DType("bfloat16", 7, FLOATING, 2, "f32", 8, float.fromhex("0x1.fep127"))
float32: Final = DType("float32", 8, FLOATING, 4, "f32", 24, float.fromhex("0x1.fffffep127"))
float64: Final = DType(
    "float64", 9, FLOATING, 8, "f64", 53, float.fromhex("0x1.fffffffffffffp1023")
)

ALL: Final = (bool_, uint8, int8, int16, int32, int64, float16, bfloat16, float32, float64)
BY_NAME: Final = {dtype.name: dtype for dtype in ALL}
OF_NUMBER: Final[dict[type, DType]] = {bool: bool_, int: int64, float: float32}

_OF_NUMPY: dict[object, DType] = {}


def join(a: DType, b: DType) -> DType:
    """The dtype that two arrays promote to."""
    if a.kind != b.kind:
        return a if a.kind > b.kind else b
    if a.itemsize != b.itemsize:
        return a if a.itemsize > b.itemsize else b
    return a if a is b else int16 if a.kind == INTEGER else float32


def from_numpy(name: str, dtype: np.dtype[Any]) -> DType:
    """The dtype of argument `name`, in either byte order."""
    known = _OF_NUMPY.get(dtype)
    if known:
        return known
    if dtype.name not in BY_NAME or dtype.names:
        cast = "int64" if dtype.kind in "umM" else "float64" if dtype.kind in "fc" else "float32"
        raise DTypeError(
            f"{name} has dtype {dtype}, which opmill does not support; "
            f"convert it first, as with .astype(np.{cast})"
        )
    return _OF_NUMPY.setdefault(dtype, BY_NAME[dtype.name])
