"""Rule functions for the arguments of statistical ops."""

from __future__ import annotations

from opmill_runtime.errors import ArgumentError
from opmill_runtime.operand import Shape
from opmill_runtime.rules.shapes import expands_to

__all__ = ["bessel", "broadcast_axes"]


def bessel(unbiased: bool | None, correction: float | None) -> float:
    """The degrees of freedom that a variance loses, from either way of giving them."""
    if correction is None:
        return 0 if unbiased is False else 1
    if unbiased is not None:
        raise ArgumentError("give unbiased or correction, not both")
    return correction


def broadcast_axes(shape: Shape, target: Shape) -> Shape:
    """The axes of `target` that a broadcast from `shape` adds or stretches."""
    added = len(expands_to(target, shape)) - len(shape)
    return tuple([d for d, size in enumerate(target) if d < added or shape[d - added] != size])
