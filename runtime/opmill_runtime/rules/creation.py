"""Rule functions for ops that make new tensors."""

from __future__ import annotations

import math

from opmill_runtime.dtypes import FLOATING, DType, int64
from opmill_runtime.errors import ArgumentError, ShapeError
from opmill_runtime.operand import Shape
from opmill_runtime.random_state import random_key

__all__ = ["holds_integers", "random_key", "range_length", "sizes"]


def sizes(shape: Shape, name: str = "size") -> Shape:
    """A shape that the caller gave, which may have no negative size."""
    if min(shape, default=0) < 0:
        raise ShapeError(f"{name} must not be negative, but got {shape}")
    return shape


def range_length(start: float, end: float | None, step: float, dtype: DType) -> int:
    """How many of start, start + step and so on come before `end`. Each must fit `dtype`."""
    if end is None:
        raise ArgumentError("end must be given")
    given = f"start = {start}, end = {end}, step = {step}"
    if dtype is int64 and math.isfinite(start + end + step):  # which PyTorch counts in integers
        start, end, step = int(start), int(end), int(step)
    if not (math.isfinite(start) and math.isfinite(end)) or math.isnan(step) or not step:
        raise ArgumentError(f"start and end must be finite, and step non-zero (got {given})")
    if end != start and (end > start) != (step > 0):
        raise ArgumentError(f"step must lead from start towards end (got {given})")
    if all(isinstance(number, int) for number in (start, end, step)):
        length = -int((start - end) // step)
    else:
        length = max(math.ceil(min((end - start) / step, 2.0**63)), int(end != start))
    if length >= 2**63:
        raise ShapeError(f"the range is too long (got {given})")
    last = start + (length - 1) * step if length > 1 else start
    slack = 0 if dtype.kind == FLOATING else 1
    if length and not all(dtype.lowest - slack < x < dtype.highest + slack for x in (start, last)):
        raise ArgumentError(f"the values must fit {dtype} (got {given})")
    return length


def holds_integers(dtype: DType, low: int, high: int) -> bool:
    """Whether a dtype holds every integer from `low` up to, but without, `high` exactly."""
    limit = 2**dtype.digits
    least, most = (-limit, limit) if dtype.kind == FLOATING else (dtype.lowest, dtype.highest)
    return bool(least <= low and high - 1 <= most)
