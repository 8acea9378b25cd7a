"""The types that a loop computes in."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass

from opmill_runtime import dtypes
from opmill_runtime.dtypes import BOOL, COMPLEX, INTEGER


@dataclass(frozen=True, eq=False)
class CType:
    suffix: str
    name: str
    dtype: dtypes.DType  # in memory: long double is stored as float64, and __int128 as uint64

    @property
    def kind(self) -> int:
        return self.dtype.kind

    @property
    def size(self) -> int:
        return self.dtype.itemsize * (2 if self.suffix in ("f80", "i128", "c160") else 1)

    @property
    def part(self) -> CType:
        """Of a complex type, that of its two parts. Any other is its own."""
        return _PARTS.get(self, self)

    @property
    def is_rare(self) -> bool:
        """Whether its kernels are worth compiling at their best for one instruction set only."""
        return self.kind == dtypes.COMPLEX or self.dtype.name in ("uint16", "uint32", "uint64")

    @property
    def limits(self) -> tuple[float, float]:
        if self is I128:
            return -(2**127), 2**127 - 1
        return self.dtype.lowest, self.dtype.highest

    @property
    def stored(self) -> str:
        """How an array's elements are declared. Any byte may be in a bool."""
        return "uint8_t" if self.kind == BOOL else for_dtype(self.dtype).name

    @property
    def code(self) -> str:
        return f"OM_{self.dtype.name.upper()}"


B8 = CType("b8", "bool", dtypes.bool_)
I16 = CType("i16", "int16_t", dtypes.int16)
I32 = CType("i32", "int32_t", dtypes.int32)
I64 = CType("i64", "int64_t", dtypes.int64)
U64 = CType("u64", "uint64_t", dtypes.uint64)
I128 = CType("i128", "__int128", dtypes.uint64)  # where a uint64 meets a signed integer
F32 = CType("f32", "float", dtypes.float32)
F64 = CType("f64", "double", dtypes.float64)
F80 = CType("f80", "long double", dtypes.float64)
C64 = CType("c64", "float _Complex", dtypes.complex64)
C128 = CType("c128", "double _Complex", dtypes.complex128)
C160 = CType("c160", "long double _Complex", dtypes.complex128)
BY_SUFFIX = {
    type_.suffix: type_
    for type_ in (
        *(B8, CType("u8", "uint8_t", dtypes.uint8), CType("i8", "int8_t", dtypes.int8)),
        *(I16, CType("u16", "uint16_t", dtypes.uint16)),
        *(I32, CType("u32", "uint32_t", dtypes.uint32), I64, U64, I128, F32, F64, F80),
        *(C64, C128, C160),
    )
}
WIDER = {F32: F64, F64: F80, C64: C128, C128: C160}
COMPLEX_OF = {F32: C64, F64: C128, F80: C160}
_PARTS = {whole: part for part, whole in COMPLEX_OF.items()}


def for_dtype(dtype: dtypes.DType | str) -> CType:
    return BY_SUFFIX[(dtypes.BY_NAME[dtype] if isinstance(dtype, str) else dtype).compute]


def join(a: CType, b: CType) -> CType:
    if COMPLEX in (a.kind, b.kind):
        return COMPLEX_OF[join(a.part, b.part)]
    if max(a.kind, b.kind) == INTEGER:
        lowest, highest = min(a.limits[0], b.limits[0]), max(a.limits[1], b.limits[1])
        if lowest < 0 and highest >= 2**63:
            return I128
    return F80 if F80 in (a, b) else for_dtype(dtypes.join(a.dtype, b.dtype))


def widen(type_: CType) -> CType:
    return WIDER[type_] if type_.part is F32 else type_


def holds(type_: CType, number: float) -> bool:
    lowest, highest = type_.limits
    return lowest <= number <= highest


def held(number: float, type_: CType) -> float:
    """A number as `type_` would hold it: rounded, or wrapped."""
    if type_.kind == BOOL:
        return bool(number)
    if type_.kind == INTEGER:
        is_defined = isinstance(number, int) or abs(number) < 2**63 or holds(type_, number)
        whole, lowest = int(number) if is_defined else -(2**63), int(type_.limits[0])
        return (whole - lowest) % (1 << 8 * type_.size) + lowest
    return ctypes.c_float(number).value if type_.part is F32 else float(number)
