"""Exact counting of evenly spaced values."""

from __future__ import annotations

import math

from opmill_runtime.dtypes import FLOATING, DType, int64
from opmill_runtime.errors import ArgumentError, ShapeError
from opmill_runtime.rules.promotion import fits

__all__ = ["range_length"]


def _is_whole(number: float) -> bool:
    return abs(number) <= 2**64 and number == int(number)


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
    elif all(_is_whole(n) and (fits(n, int64) or fits(n, dtype)) for n in (start, stride)):
        last = int(start) + (length - 1) * int(stride)
    else:
        raise ArgumentError(f"start and step must be 64-bit integers for {dtype} (got {given})")
    if not (fits(start, dtype) and fits(last, dtype)):
        raise ArgumentError(f"the values must fit {dtype} (got {given})")
    return length
