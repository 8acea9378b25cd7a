"""Rule functions on dtypes. Each takes tensors, lists of tensors, numbers or dtypes."""

from __future__ import annotations

import math
from typing import Any

from opmill_runtime import dtypes
from opmill_runtime.declarations import Reads, reads
from opmill_runtime.dtypes import BOOL, COMPLEX, FLOATING, INTEGER, DType
from opmill_runtime.errors import ArgumentError, DTypeError
from opmill_runtime.operand import Operand, flatten

__all__ = [
    "accompanies",
    "can_fill",
    "compare",
    "epsilon",
    "fits",
    "highest",
    "in_range",
    "is_bool",
    "is_complex",
    "is_floating",
    "is_integer",
    "is_negative",
    "lossless",
    "lowest",
    "promote",
    "same",
    "smallest",
    "to_complex",
    "to_float",
    "to_long",
    "to_real",
    "unsigned_side",
]


def _dtype(item: Any) -> DType:
    dtype: DType = getattr(item, "dtype", None) or dtypes.of_number(item)
    return dtype


def _number(item: Any) -> Any:
    return item.number if type(item) is Operand else None if type(item) is DType else item


def _sole_dtype(items: tuple[Any, ...]) -> DType | None:
    """That of all the items, if they are tensors or None and agree, as in most calls."""
    found = None
    for item in items:
        if type(item) is Operand and (found is None or item.dtype is found):
            found = item.dtype
        elif item is not None:
            return None
    return found


@reads(Reads.DTYPE)
def promote(*items: Any) -> DType:
    """The common dtype. Arrays with dims outrank 0-dim ones, and those outrank Python numbers."""
    if sole := _sole_dtype(items):
        return sole
    tiers: list[DType | None] = [None, None, None]
    for item in flatten(items):
        if type(item) is Operand:
            tier, dtype = 0 if item.ndim else 1 if item.number is None else 2, item.dtype
        else:
            tier, dtype = 0 if type(item) is DType else 2, _dtype(item)
        held = tiers[tier]
        if held is None or held is dtype:
            tiers[tier] = dtype
        elif tier == 2 and held.kind == dtype.kind == INTEGER:
            tiers[tier] = dtypes.uint64  # Python integers, of which one is past int64
        else:
            tiers[tier] = dtypes.join(held, dtype)
    result = None
    for lower in tiers:
        if lower and (result is None or lower.kind > result.kind):
            result = to_complex(result) if result and result.kind == FLOATING else lower
    if result is None:
        raise ArgumentError("needs at least one array")
    return result


@reads(Reads.DTYPE)
def same(*items: Any) -> DType:
    """The one dtype that all the arrays given must have."""
    if sole := _sole_dtype(items):
        return sole
    result = promote(*items)
    arrays = [item for item in flatten(items) if _number(item) is None]
    if any(item.dtype is not result for item in arrays):
        found = ", ".join(f"{item.name} is {item.dtype}" for item in flatten(items)[:8])
        raise DTypeError(f"the dtypes must be the same, but {found}")
    return result


def _holds(dtype: DType, number: Any) -> bool:
    """Reads no more of the number than a plan's key holds: see `magnitude_of` in key.c."""
    if isinstance(number, complex):
        return _holds(dtype, number.real) and _holds(dtype, number.imag)
    if isinstance(number, float):
        return fits(number, dtype) and not 0 < abs(number) < smallest(dtype)
    bits = (~number if number < 0 else number).bit_length()
    return bits <= dtype.digits and (number >= 0 or dtype.lowest < 0)


@reads(Reads.DTYPE)
def lossless(*items: Any) -> DType:
    """As `promote`, but wide enough that a 0-dim integer keeps its value."""
    result = promote(*items)
    for item in flatten(items) if result.kind == INTEGER else ():
        if _number(item) is None:
            result = dtypes.join(result, item.dtype)
    return result


@reads(Reads.DTYPE | Reads.MAGNITUDE)
def compare(*items: Any) -> DType:
    """As `promote`, but wide enough that a number or a 0-dim integer keeps its value."""
    if (sole := _sole_dtype(items)) and all([x is None or x.number is None for x in items]):
        return sole
    result = lossless(*items)
    numbers = [number for number in map(_number, flatten(items)) if number is not None]
    arrays = [item.dtype for item in flatten(items) if _number(item) is None]
    are_held = all([_holds(result, number) for number in numbers])
    if result.kind >= FLOATING:
        are_exact = bool(arrays) and all([dtype.kind < FLOATING for dtype in arrays])
        return result if are_held and not are_exact else dtypes.join(result, dtypes.float64)
    if are_held:
        return result
    for wide in (dtypes.int64, dtypes.uint64):
        holds_arrays = all([dtypes.promotes_to(dtype, wide) for dtype in arrays])
        if holds_arrays and all([_holds(wide, number) for number in numbers]):
            return wide
    found = " and ".join(map(str, [*arrays, *numbers]))
    raise DTypeError(f"{found} have no dtype in common, since none holds the values of both")


def _is_signed(item: Any) -> bool:
    return is_integer(item) and lowest(item) < 0 and (_number(item) is None or is_negative(item))


@reads(Reads.DTYPE | Reads.MAGNITUDE)
def unsigned_side(first: Any, second: Any) -> int:
    """1 if the first is a uint64 and the second a signed integer, -1 for the reverse, or else 0.

    No dtype holds both. A Python integer counts as signed if it is negative.
    """
    if _dtype(first) is dtypes.uint64:
        return int(_is_signed(second))
    return -_is_signed(first) if _dtype(second) is dtypes.uint64 else 0


@reads(Reads.MAGNITUDE)
def in_range(dtype: DType, *items: Any) -> bool:
    """Whether tensor arguments that are Python integers keep their values in an integer dtype."""
    numbers = [_number(item) for item in flatten(items)]
    return dtype.kind != INTEGER or all(_holds(dtype, n) for n in numbers if type(n) is int)


@reads(Reads.DTYPE | Reads.MAGNITUDE)
def is_negative(item: Any) -> bool:
    """Whether a tensor argument is a negative Python integer. Its sign is in a plan's key only if
    `compare` or `in_range` reads it too."""
    number = _number(item)
    return type(number) is int and number < 0


@reads(Reads.DTYPE)
def accompanies(dtype: DType, *items: Any) -> bool:
    """Whether parameters all have `dtype`, or all float32 beside a half-precision one."""
    if _sole_dtype(items) is dtype:
        return True
    found = {item.dtype for item in flatten(items)}
    return found <= {dtype} or (found == {dtypes.float32} and dtype.itemsize == 2)


@reads(Reads.DTYPE)
def to_float(*items: Any) -> DType:
    """As `promote`, but float32 in place of a bool or an integer dtype."""
    result = promote(*items)
    return result if result.kind >= FLOATING else dtypes.float32


@reads(Reads.DTYPE)
def to_long(*items: Any) -> DType:
    """As `promote`, but int64 in place of a bool or an integer dtype that int64 holds."""
    result = promote(*items)
    return result if result.kind >= FLOATING or result is dtypes.uint64 else dtypes.int64


@reads(Reads.DTYPE)
def to_complex(*items: Any) -> DType:
    """As `promote`, but complex: complex128 for float64, and complex64 for any other real dtype."""
    return dtypes.join(promote(*items), dtypes.complex64)


@reads(Reads.DTYPE)
def to_real(*items: Any) -> DType:
    """As `promote`, but the dtype of its parts in place of a complex one."""
    result = promote(*items)
    return {dtypes.complex64: dtypes.float32, dtypes.complex128: dtypes.float64}.get(result, result)


@reads(Reads.DTYPE)
def is_complex(item: Any) -> bool:
    return _dtype(item).kind == COMPLEX


@reads(Reads.DTYPE)
def is_floating(item: Any) -> bool:
    return _dtype(item).kind == FLOATING


@reads(Reads.DTYPE)
def is_integer(item: Any) -> bool:
    return _dtype(item).kind == INTEGER


@reads(Reads.DTYPE)
def is_bool(item: Any) -> bool:
    return _dtype(item).kind == BOOL


def _overflow_threshold(dtype: DType) -> float:
    """The least number that rounds to infinity. Half types are reached by way of float32."""
    top = math.frexp(dtype.highest)[1]
    threshold = dtype.highest + 2.0 ** (top - dtype.digits - 1)
    return threshold - 2.0 ** (top - dtypes.float32.digits - 1) * (dtype.itemsize == 2)


def fits(number: float | None, item: Any) -> bool:
    """Whether a number, rounded or truncated to a dtype, is within its range.

    Any number fits bool, None fits anything, and a complex number fits if both its parts do.
    """
    dtype = _dtype(item)
    if number is None or dtype.kind == BOOL:
        return True
    if isinstance(number, complex):
        return dtype.kind == COMPLEX and fits(number.real, dtype) and fits(number.imag, dtype)
    if not math.isfinite(number):
        return dtype.kind >= FLOATING
    if dtype.kind >= FLOATING:
        return abs(number) < _overflow_threshold(dtype)
    return dtype.lowest <= int(number) <= dtype.highest


@reads(Reads.DTYPE)
def lowest(item: Any) -> float:
    """The lowest finite value of a dtype."""
    return _dtype(item).lowest


@reads(Reads.DTYPE)
def highest(item: Any) -> float:
    """The largest finite value of a dtype."""
    return _dtype(item).highest


@reads(Reads.DTYPE)
def epsilon(item: Any) -> float:
    """The gap between 1 and the next value of a dtype."""
    dtype = _dtype(item)
    return 2.0 ** (1 - dtype.digits) if dtype.kind >= FLOATING else 1


@reads(Reads.DTYPE)
def smallest(item: Any) -> float:
    """The least positive value of a dtype, which for a floating one is subnormal."""
    dtype = _dtype(item)
    top = math.frexp(dtype.highest)[1]
    return 2.0 ** (3 - top - dtype.digits) if dtype.kind >= FLOATING else 1


@reads(Reads.MAGNITUDE)
def can_fill(dtype: DType, value: Operand | None) -> bool:
    """Whether a tensor argument that is a Python number is within a dtype's range.

    Like `in_range`, it reads only the number's magnitude as a plan's key holds it.
    """
    return fits(value.number if value else None, dtype)
