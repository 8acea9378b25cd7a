"""Rule functions for the arguments of statistical ops."""

from __future__ import annotations

from opmill_runtime.errors import ArgumentError

__all__ = ["bessel"]


def bessel(unbiased: bool | None, correction: float | None) -> float:
    """The degrees of freedom that a variance loses, from either way of giving them."""
    if correction is None:
        return 0 if unbiased is False else 1
    if unbiased is not None:
        raise ArgumentError("give unbiased or correction, not both")
    return correction
