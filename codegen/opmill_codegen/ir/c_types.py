"""The types that a loop computes in."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass

from opmill_runtime import dtypes
from opmill_runtime.dtypes import BOOL, INTEGER


@dataclass(frozen=True, eq=False)
class CType:
    suffix: str
    name: str
    dtype: dtypes.DType  # in memory: long double is stored as float64

    @property
    def kind(self) -> int:
        return self.dtype.kind

    @property
    def size(self) -> int:
        return 16 if self.suffix == "f80" else self.dtype.itemsize

    @property
    def stored(self) -> str:
        """How an array's elements are declared. Any byte may be in a bool."""
        return "uint8_t" if self.kind == BOOL else for_dtype(self.dtype).name

    @property
    def code(self) -> str:
        return f"OM_{self.dtype.name.upper()}"


B8 = CType("b8", "bool", dtypes.bool_)
I32 = CType("i32", "int32_t", dtypes.int32)
I64 = CType("i64", "int64_t", dtypes.int64)
F32 = CType("f32", "float", dtypes.float32)
F64 = CType("f64", "double", dtypes.float64)
F80 = CType("f80", "long double", dtypes.float64)
BY_SUFFIX = {
    type_.suffix: type_
    for type_ in (
        *(B8, CType("u8", "uint8_t", dtypes.uint8), CType("i8", "int8_t", dtypes.int8)),
        *(CType("i16", "int16_t", dtypes.int16), I32, I64, F32, F64, F80),
    )
}
WIDER = {F32: F64, F64: F80}


def for_dtype(dtype: dtypes.DType | str) -> CType:
    return BY_SUFFIX[(dtypes.BY_NAME[dtype] if isinstance(dtype, str) else dtype).compute]


def join(a: CType, b: CType) -> CType:
    return F80 if F80 in (a, b) else for_dtype(dtypes.join(a.dtype, b.dtype))


def widen(type_: CType) -> CType:
    return F64 if type_ is F32 else type_


def holds(type_: CType, number: float) -> bool:
    return type_.dtype.lowest <= number <= type_.dtype.highest


def held(number: float, type_: CType) -> float:
    """A number as `type_` would hold it: rounded, or wrapped."""
    if type_.kind == BOOL:
        return bool(number)
    if type_.kind == INTEGER:
        whole = int(number) if isinstance(number, int) or abs(number) < 2**63 else -(2**63)
        lowest = int(type_.dtype.lowest)
        return (whole - lowest) % (1 << 8 * type_.size) + lowest
    return ctypes.c_float(number).value if type_ is F32 else float(number)
