"""The table of dtypes, independent of NumPy so that rules run without it.

C's table is printed from this one, and promotion follows from what each row can hold.
"""

from __future__ import annotations

import functools
import importlib
import math
from typing import TYPE_CHECKING, Any, Final

from opmill_runtime.errors import DTypeError

if TYPE_CHECKING:
    import numpy as np

BOOL: Final = 0
INTEGER: Final = 1
FLOATING: Final = 2
COMPLEX: Final = 3


class DType:
    """One dtype. There is one instance of each, so they compare by identity."""

    def __init__(
        self,
        name: str,
        kind: int,
        itemsize: int,
        c_type: str | None,
        compute: str,
        digits: int,
        top: float,
        package: str = "numpy",
    ) -> None:
        self.name = name
        self.code = -1  # C's om_dtype: its position in its table
        self.kind = kind
        self.itemsize = itemsize
        self.c_type = c_type  # None if C's casts cannot convert it
        self.compute = compute  # the suffix of the kernels that work on it
        self.digits = digits  # bits of integer that it holds exactly
        self.highest = top
        self.lowest = -top if kind >= FLOATING else -top - 1 if name.startswith("int") else 0
        self.package = package  # which tells NumPy the name
        self.dtype = self  # so that rules take a tensor or a dtype alike

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> str:
        return "bool_" if self.kind == BOOL else self.name

    @functools.cached_property
    def numpy(self) -> np.dtype[Any]:
        import numpy as np

        try:
            importlib.import_module(self.package)
        except ImportError:
            raise DTypeError(f"{self.name} needs the {self.package} package") from None
        dtype: np.dtype[Any] = np.dtype(self.name)
        return dtype


def table(*rows: DType) -> tuple[DType, ...]:
    """Numbers the rows. They go in order of kind, since C tells a kind by a range of codes."""
    for code, row in enumerate(rows):
        row.code = code
    return rows


def _top(digits: int, exponent: int) -> float:
    return math.ldexp(2**digits - 1, exponent - digits)


ALL: Final = table(
    bool_ := DType("bool", BOOL, 1, None, "b8", 1, 1),
    uint8 := DType("uint8", INTEGER, 1, "uint8_t", "u8", 8, 2**8 - 1),
    uint16 := DType("uint16", INTEGER, 2, "uint16_t", "u16", 16, 2**16 - 1),
    uint32 := DType("uint32", INTEGER, 4, "uint32_t", "u32", 32, 2**32 - 1),
    uint64 := DType("uint64", INTEGER, 8, "uint64_t", "u64", 64, 2**64 - 1),
    int8 := DType("int8", INTEGER, 1, "int8_t", "i8", 7, 2**7 - 1),
    int16 := DType("int16", INTEGER, 2, "int16_t", "i16", 15, 2**15 - 1),
    int32 := DType("int32", INTEGER, 4, "int32_t", "i32", 31, 2**31 - 1),
    int64 := DType("int64", INTEGER, 8, "int64_t", "i64", 63, 2**63 - 1),
    float16 := DType("float16", FLOATING, 2, None, "f32", 11, _top(11, 16)),
    bfloat16 := DType("bfloat16", FLOATING, 2, None, "f32", 8, _top(8, 128), "ml_dtypes"),
    float32 := DType("float32", FLOATING, 4, "float", "f32", 24, _top(24, 128)),
    float64 := DType("float64", FLOATING, 8, "double", "f64", 53, _top(53, 1024)),
    complex64 := DType("complex64", COMPLEX, 8, "float _Complex", "c64", 24, _top(24, 128)),
    complex128 := DType("complex128", COMPLEX, 16, "double _Complex", "c128", 53, _top(53, 1024)),
)
BY_NAME: Final = {dtype.name: dtype for dtype in ALL}
OF_NUMBER: Final[dict[type, DType]] = {bool: bool_, int: int64, float: float32, complex: complex64}

_OF_NUMPY: dict[object, DType] = {}


def of_number(number: complex) -> DType:
    """The default dtype of a Python number. An int that only uint64 holds has that."""
    return uint64 if type(number) is int and number >= 2**63 else OF_NUMBER[type(number)]


def promotes_to(a: DType, b: DType) -> bool:
    """The lattice's order: `b` holds every value of `a`, or `a` is exact and of a lower kind."""
    if a.kind < min(b.kind, FLOATING):
        return True
    covers = b.lowest <= a.lowest and a.highest <= b.highest
    return a.kind <= b.kind and a.digits <= b.digits and covers


@functools.cache
def join(a: DType, b: DType, among: tuple[DType, ...] = ALL) -> DType:
    """The dtype that two arrays promote to: their least upper bound."""
    bounds = [dtype for dtype in among if promotes_to(a, dtype) and promotes_to(b, dtype)]
    for least in bounds:
        if all(promotes_to(least, bound) for bound in bounds):
            return least
    raise DTypeError(f"{a} and {b} have no dtype in common, since none holds the values of both")


def from_numpy(name: str, dtype: np.dtype[Any]) -> DType:
    """The dtype of argument `name`, in either byte order."""
    known = _OF_NUMPY.get(dtype)
    if known:
        return known
    if dtype.name not in BY_NAME or dtype.names:
        raise DTypeError(f"{name} has dtype {dtype}, which opmill does not support{_advice(dtype)}")
    return _OF_NUMPY.setdefault(dtype, BY_NAME[dtype.name])


def _advice(dtype: np.dtype[Any]) -> str:
    """A conversion that keeps every value, if there is one."""
    import numpy as np

    if dtype.kind in "mM":
        return "; .astype(np.int64) gives it as a count of its unit"
    for wide in ("float32", "float64", "complex64", "complex128"):
        if not dtype.names and np.can_cast(dtype, wide):
            return f"; convert it first, as with .astype(np.{wide})"
    return ""
