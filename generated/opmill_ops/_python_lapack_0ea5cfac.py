# Generated from lapack.py by templates/copy.py.j2. Do not edit.
"""Bodies that go to LAPACK through NumPy.

LAPACK never sees a matrix that is not finite, on which it may loop or give plausible numbers. The
results for such a matrix are all NaN.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opmill_runtime.kernel_errors import LinAlgError
from opmill_runtime.typing import Array

Results = tuple[Array, ...]
_MOST_DIMENSIONS = 32  # NumPy counts the axes of all of a loop's results towards its limit of 64
_LOOPS: dict[str, Callable[[Array], Any] | None] = {}


def _on_finite(decompose: Callable[[Array], Any], matrices: Array, read: Any = True) -> Results:
    """`read` says which elements the decomposition looks at."""
    if matrices.ndim > _MOST_DIMENSIONS:
        batch, core = matrices.shape[:-2], matrices.shape[-2:]
        flat = _on_finite(decompose, matrices.reshape(math.prod(batch), *core), read)
        return tuple([result.reshape(batch + result.shape[1:]) for result in flat])
    is_finite = np.isfinite(matrices)
    spoilt = None if is_finite.all() else (read & ~is_finite).any((-2, -1))
    if spoilt is not None:
        matrices = np.where(is_finite, matrices, matrices.dtype.type(0))
    try:
        with np.errstate(all="ignore"):
            given = decompose(matrices)
    except np.linalg.LinAlgError as error:
        raise LinAlgError(str(error)) from None
    results = _as_tuple(given)
    for result in results if spoilt is not None else ():
        result[spoilt] = np.nan
    return results


def _as_tuple(given: Any) -> Results:
    return tuple(given) if isinstance(given, tuple) else (given,)


def _in_own_precision(name: str, public: Callable[[Array], Any]) -> Callable[[Array], Any]:
    """NumPy's public functions compute single precision in double, which takes twice as long.

    The loops beneath them do not, but NumPy promises nothing of those. So one is used only for
    single precision, once it has given the public function's results for a sample. That function
    also answers where a loop gives NaN, and so reports a failure to converge.
    """

    def decompose(matrices: Array) -> Any:
        if matrices.dtype.char in "fF":
            if name not in _LOOPS:
                _LOOPS[name] = _tested_loop(name, public)
            if loop := _LOOPS[name]:
                given = loop(matrices)
                if not np.isnan(_as_tuple(given)[0]).any():
                    return given
        return public(matrices)

    return decompose


def _tested_loop(name: str, public: Callable[[Array], Any]) -> Callable[[Array], Any] | None:
    # Its triangles differ, and for `svd` so do its sides. Vectors may differ in phase.
    sample = np.array([[4, 1j], [2, -3], [1, 5j]], np.complex64)[: 3 if "svd" in name else 2]
    expected = _as_tuple(public(sample))
    try:
        loop: Callable[[Array], Any] = getattr(vars(np.linalg)["_umath_linalg"], name)
        agrees = all(
            (x.shape, x.dtype) == (y.shape, y.dtype)
            and np.allclose(abs(x) if x.ndim > 1 else x, abs(y) if y.ndim > 1 else y, 1e-4, 1e-4)
            for x, y in zip(_as_tuple(loop(sample)), expected, strict=True)
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
    return loop if agrees else None


def _triangle(matrices: Array, upper: bool) -> Array:
    lower: Array = np.tri(matrices.shape[-1], dtype=bool)
    return lower.T if upper else lower


def eigh(matrices: Array, upper: bool) -> Results:
    name = "eigh_up" if upper else "eigh_lo"
    decompose = _in_own_precision(name, lambda a: np.linalg.eigh(a, "U" if upper else "L"))
    return _on_finite(decompose, matrices, _triangle(matrices, upper))


def eigvalsh(matrices: Array, upper: bool) -> Array:
    name = "eigvalsh_up" if upper else "eigvalsh_lo"
    decompose = _in_own_precision(name, lambda a: np.linalg.eigvalsh(a, "U" if upper else "L"))
    return _on_finite(decompose, matrices, _triangle(matrices, upper))[0]


def svd(matrices: Array, full_matrices: bool) -> Results:
    *batch, m, n = matrices.shape
    if not matrices.size:
        bases = [
            np.eye(size, size * full_matrices or min(m, n), 0, matrices.dtype) for size in (m, n)
        ]
        u, v = [np.broadcast_to(basis, (*batch, *basis.shape)) for basis in bases]
        return u, np.empty((*batch, min(m, n)), matrices.real.dtype), v.mT
    name = "svd_f" if full_matrices else "svd_s"
    return _on_finite(_in_own_precision(name, lambda a: np.linalg.svd(a, full_matrices)), matrices)


def svdvals(matrices: Array) -> Array:
    return _on_finite(_in_own_precision("svd", np.linalg.svdvals), matrices)[0]


def _as_complex(results: Results, like: Array) -> Results:
    """NumPy gives real arrays if every eigenvalue is real."""
    return tuple([x.astype(np.result_type(like.dtype, np.complex64), copy=False) for x in results])


def eig(matrices: Array) -> Results:
    return _as_complex(_on_finite(np.linalg.eig, matrices), matrices)


def eigvals(matrices: Array) -> Array:
    return _as_complex(_on_finite(np.linalg.eigvals, matrices), matrices)[0]


def qr(matrices: Array, complete: bool) -> Results:
    if not matrices.size:
        *batch, m, n = matrices.shape
        k = m if complete else min(m, n)
        basis = np.broadcast_to(np.eye(m, k, 0, matrices.dtype), (*batch, m, k))
        return basis, np.empty((*batch, k, n), matrices.dtype)
    return _on_finite(lambda a: np.linalg.qr(a, "complete" if complete else "reduced"), matrices)


def matrix_power(matrices: Array, n: int) -> Array:
    with np.errstate(all="ignore"):
        return np.linalg.matrix_power(matrices, n)
