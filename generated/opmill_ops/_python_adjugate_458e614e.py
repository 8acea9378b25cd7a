# Generated from adjugate.py by templates/copy.py.j2. Do not edit.
"""The adjugate of a matrix of any rank, and its derivatives: those of the determinant.

With A = U S V^H, the adjugate of A + X is det(U V^H) V adj(S + U^H X V) U^H, so only a diagonal
matrix is left. A derivative of order k is a sum of minors that lack k + 1 of its values. That many
of the smallest are moved to points on a circle, where the matrix has an inverse and no term is much
larger than the result. The derivative is a polynomial in the move, so its mean over the points is
its value at the centre.
"""

from __future__ import annotations

import functools

import numpy as np

from opmill_runtime.typing import Array


def _at_invertible(diagonal: Array, directions: list[Array]) -> Array:
    """The mixed derivative of adj(D + X) at 0, over det(D), from (I + Y) adj(I + Y) = det I."""
    steps = [direction / diagonal[..., None] for direction in directions]
    identity = np.eye(diagonal.shape[-1])

    @functools.cache
    def along(chosen: frozenset[int]) -> Array:
        if not chosen:
            return identity
        terms = [steps[i] @ along(chosen - {i}) for i in chosen]
        mixed: Array = np.trace(terms[0], 0, -2, -1)[..., None, None] * identity - sum(terms)
        return mixed

    derivative: Array = along(frozenset(range(len(steps)))) / diagonal[..., None, :]
    return derivative


def _at_diagonal(values: Array, directions: list[Array]) -> Array:
    """`values` are not negative, and fall. There are more of them than directions."""
    moved = len(directions) + 1
    kept = values.shape[-1] - moved
    level = values[..., kept - 1 : kept] if kept else values[..., :1]
    radius = 2 * np.where(level > 0, level, 1)
    total: Array = np.zeros(())
    for turn in np.exp(2j * np.pi * np.arange(moved + 1) / (moved + 1)):
        diagonal = values + radius * turn * (np.arange(values.shape[-1]) >= kept)
        diagonal[diagonal == 0] = 1  # then the rank is too low, and `scale` is 0
        # The sizes are multiplied as logarithms, since the determinant itself may leave the range.
        sizes = np.log(np.concatenate([values[..., :kept], abs(diagonal[..., kept:]) / radius], -1))
        scale = np.exp(sizes.sum(-1)) * (diagonal / abs(diagonal)).prod(-1)
        total = total + scale[..., None, None] * _at_invertible(diagonal / radius, directions)
    return total / (moved + 1)


def derivative(matrices: Array, directions: tuple[Array, ...]) -> Array:
    if len(directions) >= matrices.shape[-1]:
        return np.zeros(matrices.shape, matrices.dtype)
    is_finite = np.isfinite(matrices).all((-2, -1), keepdims=True)
    wide = np.where(is_finite, matrices, 0).astype(np.result_type(matrices.dtype, np.float64))
    with np.errstate(all="ignore"):
        u, values, vh = np.linalg.svd(wide)
        uh, v = u.conj().mT, vh.conj().mT
        within = _at_diagonal(values, [uh @ direction @ v for direction in directions])
        found = np.linalg.det(u @ vh)[..., None, None] * (v @ within @ uh)
        found = np.where(is_finite, found if matrices.dtype.kind == "c" else found.real, np.nan)
        return found.astype(matrices.dtype)


def from_inverse(matrices: Array, det: Array, inverse: Array) -> Array:
    """det times the inverse, but for the matrices where that would lose accuracy or range."""
    limits = np.finfo(matrices.dtype)
    with np.errstate(all="ignore"):
        result: Array = det[..., None, None] * inverse
        sizes = [np.einsum("...ij->...", abs(x)) / x.shape[-1] for x in (matrices, inverse)]
        is_sound = (sizes[0] * sizes[1] < limits.eps ** (-1 / 3)) & (abs(det) >= limits.tiny)
        doubtful = ~(is_sound & np.isfinite(det))
    if doubtful.any():
        result[doubtful] = derivative(matrices[doubtful], ())
    return result
