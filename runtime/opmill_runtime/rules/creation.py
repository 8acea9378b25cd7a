"""Rule functions for ops that make new tensors."""

from __future__ import annotations

import math

from opmill_runtime.dtypes import FLOATING, DType, int64
from opmill_runtime.errors import ArgumentError, ShapeError
from opmill_runtime.operand import Shape
from opmill_runtime.random_state import random_key
from opmill_runtime.rules.promotion import fits

__all__ = ["holds_integers", "random_key", "range_length", "sizes"]


def sizes(shape: Shape, name: str = "size") -> Shape:
    """A shape that the caller gave, which may have no negative size."""
    if min(shape, default=0) < 0:
        raise ShapeError(f"{name} must not be negative, but got {shape}")
    return shape


def _is_whole(number: float) -> bool:
    return abs(number) <= 2**63 and number == int(number)


def _count(start: float, end: float, step: float, dtype: DType) -> int:
    """Exact for integers. Other ranges are counted in double, as PyTorch and NumPy count them."""
    if _is_whole(start) and _is_whole(step) and (dtype.kind != FLOATING or _is_whole(end)):
        return -((int(start) - (math.ceil(end) if step > 0 else math.floor(end))) // int(step))
    steps = (end - start) / step if math.isfinite(end - start) else end / step - start / step
    return max(math.ceil(min(steps, 2.0**63)), int(end != start))


def range_length(start: float, end: float | None, step: float, dtype: DType) -> int:
    """How many of start, start + step and so on come before `end`. Each must fit `dtype`."""
    if end is None:
        raise ArgumentError("end must be given")
    given = f"start = {start}, end = {end}, step = {step}"
    if not (math.isfinite(start) and math.isfinite(end)) or math.isnan(step) or not step:
        raise ArgumentError(f"start and end must be finite, and step non-zero (got {given})")
    if end != start and (end > start) != (step > 0):
        raise ArgumentError(f"step must lead from start towards end (got {given})")
    length = _count(start, end, step, dtype)
    if length >= 2**63:
        raise ShapeError(f"the range is too long (got {given})")
    if not length:
        return 0
    stride = step if length > 1 else 0
    if dtype.kind == FLOATING:
        last = 2 * (start / 2 + (length - 1) * (stride / 2))  # the distance alone may overflow
    elif all(_is_whole(number) and fits(number, int64) for number in (start, stride)):
        last = int(start) + (length - 1) * int(stride)
    else:
        raise ArgumentError(f"start and step must be 64-bit integers for {dtype} (got {given})")
    if not (fits(start, dtype) and fits(last, dtype)):
        raise ArgumentError(f"the values must fit {dtype} (got {given})")
    return length


def holds_integers(dtype: DType, low: int, high: int) -> bool:
    """Whether a dtype holds every integer from `low` up to, but without, `high` exactly."""
    limit = 2**dtype.digits
    least, most = (-limit, limit) if dtype.kind == FLOATING else (dtype.lowest, dtype.highest)
    return bool(least <= low and high - 1 <= most)
