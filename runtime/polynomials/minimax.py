"""Weighted minimax polynomials whose coefficients are exact in a given floating-point format."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from mpmath import mp, mpf
from numpy.typing import NDArray

Function = Callable[[Any], Any]  # From mpf to mpf; mpmath has no type annotations.
Array = NDArray[np.float64]

SAMPLES = 600
MAX_TERMS = 40


@dataclass(frozen=True)
class Polynomial:
    coefficients: tuple[float, ...]  # Constant term first.
    error: float  # The largest weighted error, in units of 2^-precision.


def chebyshev_nodes(low: float, high: float, count: int) -> list[Any]:
    """Nodes a little off centre, so that none falls on a removable singularity at 0."""
    angles = (mp.pi * (k + mpf("0.499")) / count for k in range(count))
    return [low + (mpf(high) - low) * (1 - mp.cos(angle)) / 2 for angle in angles]


def interpolate(nodes: list[Any], values: list[Any]) -> list[Any]:
    """Newton's divided differences, expanded into monomial coefficients."""
    table = list(values)
    for order in range(1, len(nodes)):
        for k in reversed(range(order, len(nodes))):
            table[k] = (table[k] - table[k - 1]) / (nodes[k] - nodes[k - order])
    result: list[Any] = []
    for node, difference in zip(reversed(nodes), reversed(table), strict=True):
        result = [a - node * b for a, b in zip([difference, *result], [*result, 0], strict=True)]
    return result


def lawson(basis: Array, residual: Array) -> Array:
    """The combination of columns nearest to `residual` in the maximum norm."""
    q, r = np.linalg.qr(basis)
    weights = np.ones_like(residual)
    for _ in range(60):
        step = np.linalg.solve((q.T * weights) @ q, (q.T * weights) @ residual)
        weights *= np.abs(residual - q @ step)
        weights = weights / weights.max() + 1e-9
    return np.asarray(np.linalg.solve(r, step), dtype=np.float64)


def fit(
    target: Function, weight: Function, low: float, high: float, precision: int, tolerance: float
) -> Polynomial:
    """The shortest p with |p - target| * weight <= tolerance * 2^-precision before rounding.

    Coefficients are then rounded from the constant term up, and the later ones are fitted again
    each time so that they absorb the rounding.
    """
    grid = chebyshev_nodes(low, high, SAMPLES)
    values = [target(x) for x in grid]
    weights = [abs(weight(x)) * 2**precision for x in grid]
    powers = np.vander(np.array(grid, float), MAX_TERMS, increasing=True)
    basis = powers * np.array(weights, float)[:, None]

    def residual(coefficients: list[Any]) -> Array:
        samples = zip(grid, values, weights, strict=True)
        return np.array([(y - mp.polyval(coefficients[::-1], x)) * w for x, y, w in samples], float)

    for terms in range(2, MAX_TERMS):
        nodes = chebyshev_nodes(low, high, terms)
        coefficients = interpolate(nodes, [target(x) for x in nodes])
        error = residual(coefficients)
        if np.abs(error - basis[:, :terms] @ lawson(basis[:, :terms], error)).max() <= tolerance:
            break
    else:
        raise ValueError(f"{MAX_TERMS} terms do not reach a tolerance of {tolerance}")

    for k in range(terms):
        step = lawson(basis[:, k:terms], residual(coefficients))
        coefficients[k:] = [c + float(d) for c, d in zip(coefficients[k:], step, strict=True)]
        with mp.workprec(precision):
            coefficients[k] = +coefficients[k]
    return Polynomial(tuple(map(float, coefficients)), float(np.abs(residual(coefficients)).max()))
