"""The types that generated C computes in, and values of them."""

from __future__ import annotations

import ctypes
import math
from dataclasses import dataclass, field

from opmill_runtime import dtypes
from opmill_runtime.dtypes import BOOL, FLOATING, INTEGER


@dataclass(frozen=True)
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
_BY_SUFFIX = {
    type_.suffix: type_
    for type_ in (
        *(B8, CType("u8", "uint8_t", dtypes.uint8), CType("i8", "int8_t", dtypes.int8)),
        *(CType("i16", "int16_t", dtypes.int16), I32, I64, F32, F64),
    )
}


def for_dtype(dtype: dtypes.DType | str) -> CType:
    return _BY_SUFFIX[(dtypes.BY_NAME[dtype] if isinstance(dtype, str) else dtype).compute]


def join(a: CType, b: CType) -> CType:
    return F80 if F80 in (a, b) else for_dtype(dtypes.join(a.dtype, b.dtype))


def widen(type_: CType) -> CType:
    return F64 if type_ is F32 else type_


@dataclass(frozen=True)
class Value:
    """C text that binds as tightly as a call. A weak value, like a Python number, takes the type
    of what it meets."""

    text: str
    type: CType
    is_weak: bool = False
    constant: float | None = None
    is_uniform: bool = False  # the same for every element of a run
    reads: frozenset[str] = frozenset()  # the parameters that it depends on
    choice: tuple[str, Value, Value] | None = None  # a test on the data, and two weak values

    def to(self, type_: CType) -> str:
        if self.constant is not None:
            return _literal(self.constant, type_)
        if self.choice:
            test, a, b = self.choice
            return selection(test, a, b, type_)
        if self.type is type_:
            return self.text
        if type_.kind == BOOL:
            return f"({self.text} != 0)"
        if type_.kind == INTEGER and self.type.kind == FLOATING:
            return f"({type_.name})om_to_integer({self.text})"
        if (self.type, type_) == (I64, F64) and not self.is_uniform:
            return f"om_long_to_f64({self.text})"
        return f"({type_.name}){self.text}"

    def bare(self, type_: CType) -> str:
        """As `to`, for a place where the outer parentheses are not needed."""
        text, depth = self.to(type_), 0
        for at, character in enumerate(text):
            depth += (character == "(") - (character == ")")
            if not depth:
                return text[1:-1] if 0 < at == len(text) - 1 else text
        return text


@dataclass(frozen=True)
class Known:
    """What a loop is specialised on: None, an enum's choice, or a type."""

    value: str | CType | None
    choices: tuple[str, ...] = field(default=(), compare=False)  # of an enum


def constant(number: float) -> Value:
    type_ = B8 if isinstance(number, bool) else I64 if isinstance(number, int) else F64
    return Value(_literal(number, type_), type_, True, number, is_uniform=True)


def selection(test: str, a: Value, b: Value, type_: CType) -> str:
    """By a mask, as GCC turns a series of `?:` into branches that it may then fail to vectorise.
    One that picks an operand of its own test stays, to become a min or max instruction."""
    x, y = a.to(type_), b.to(type_)
    bounds = (f"({p} {symbol} {q})" for p, q in ((x, y), (y, x)) for symbol in "<>")
    if type_ is not B8 and test in bounds:
        return f"({test} ? {x} : {y})"
    return f"om_select_{type_.suffix}({test}, {a.bare(type_)}, {b.bare(type_)})"


def typed(number: float, type_: CType) -> Value:
    """A constant as `type_` would hold it: rounded, or wrapped."""
    if type_.kind == BOOL:
        number = bool(number)
    elif type_.kind == INTEGER:
        whole = int(number) if isinstance(number, int) or abs(number) < 2**63 else -(2**63)
        lowest = int(type_.dtype.lowest)
        number = (whole - lowest) % 2 ** (8 * type_.size) + lowest
    else:
        number = ctypes.c_float(number).value if type_ is F32 else float(number)
    return Value(_literal(number, type_), type_, False, number, is_uniform=True)


def holds(type_: CType, number: float) -> bool:
    return type_.dtype.lowest <= number <= type_.dtype.highest


def _literal(number: float, type_: CType) -> str:
    if type_.kind == BOOL:
        return "true" if number else "false"
    if type_.kind == INTEGER:
        whole = int(number) if math.isfinite(number) else -(2**63)
        if not -(2**63) < whole < 2**63:
            return f"({type_.name}){whole % 2**64:#x}u"
        plain = holds(type_, whole) and whole >= 0 and type_.size <= 4
        return str(whole) if plain else f"({type_.name}){whole}"
    if math.isnan(number):
        return f'({type_.name})__builtin_nan("")'
    held = ctypes.c_float(number).value if type_ is F32 else number
    if math.isinf(held):
        text = f"({type_.name})__builtin_inf()"
    else:
        text = repr(abs(float(number)) if held else 0.0) + {F32: "f", F80: "L"}.get(type_, "")
    return f"(-{text})" if math.copysign(1, number) < 0 else text
