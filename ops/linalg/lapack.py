"""Bodies that go to LAPACK through NumPy.

LAPACK never sees a matrix that is not finite, on which it may loop or give plausible numbers. The
results for such a matrix are all NaN.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from opmill_runtime.kernel_errors import LinAlgError
from opmill_runtime.typing import Array

Results = tuple[Array, ...]


def _on_finite(decompose: Callable[[Array], Any], matrices: Array, read: Any = True) -> Results:
    """`read` says which elements the decomposition looks at."""
    is_finite = np.isfinite(matrices)
    spoilt = None if is_finite.all() else (read & ~is_finite).any((-2, -1))
    if spoilt is not None:
        matrices = np.where(is_finite, matrices, matrices.dtype.type(0))
    try:
        with np.errstate(all="ignore"):
            given = decompose(matrices)
    except np.linalg.LinAlgError as error:
        raise LinAlgError(str(error)) from None
    results = tuple(given) if isinstance(given, tuple) else (given,)
    for result in results if spoilt is not None else ():
        result[spoilt] = np.nan
    return results


def _in_own_precision(name: str, fallback: Callable[[Array], Any]) -> Callable[[Array], Any]:
    """NumPy's public functions compute single precision in double, which takes twice as long.

    The loops beneath them do not. Those are private, so `fallback` answers if one is missing, and
    reports the failure if one does not converge, which it shows by NaN.
    """
    loop = getattr(getattr(np.linalg, "_umath_linalg", None), name, None)

    def decompose(matrices: Array) -> Any:
        if isinstance(loop, np.ufunc) and loop.nin == 1:
            given = loop(matrices)
            if not np.isnan(given[0] if isinstance(given, tuple) else given).any():
                return given
        return fallback(matrices)

    return decompose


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
    return _on_finite(lambda a: np.linalg.qr(a, "complete" if complete else "reduced"), matrices)


def matrix_power(matrices: Array, n: int) -> Array:
    with np.errstate(all="ignore"):
        return np.linalg.matrix_power(matrices, n)
