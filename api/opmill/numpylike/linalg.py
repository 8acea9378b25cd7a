"""Decompositions and linear systems.

NumPy computes these in double precision and rounds the results, which are row-major. Its vectors
have LAPACK's signs, so they come from LAPACK here too, whatever their size.
"""

from __future__ import annotations

from typing import Any, Final

import numpy as np

from opmill.numpylike.built import ops
from opmill.numpylike.operands import Value, asarray, cast, copied, inexact, is_complex
from opmill.numpylike.products import matmul
from opmill.numpylike.table import implements, supported
from opmill_runtime.errors import ArgumentError, DTypeError
from opmill_runtime.kernel_errors import LinAlgError

# NumPy does not export the types of its named results.
_Eig, _Eigh, _QR, _Slogdet, _SVD = [
    type(getattr(np.linalg, name)(np.eye(1))) for name in ("eig", "eigh", "qr", "slogdet", "svd")
]
_NOT_GIVEN: Final = object()


def _doubles(*operands: Any) -> tuple[Any, ...]:
    """Each in one dtype of double precision, and then the real dtype to round results to."""
    given = [inexact(x) for x in operands]
    if wrong := [x.dtype for x in given if x.dtype.char not in "fdFD"]:
        raise DTypeError(f"{wrong[0]} is not supported in numpy.linalg")
    common = np.result_type(*[x.dtype for x in given])
    return *[cast(x, np.result_type(common, np.float64)) for x in given], np.finfo(common).dtype


def _rounded(x: Value, real: Any) -> Value:
    return ops.contiguous(cast(x, np.result_type(real, np.complex64) if is_complex(x) else real))


def _matrices(a: Value, square: bool = True) -> Value:
    if a.ndim < 2 or (square and a.shape[-1] != a.shape[-2]):
        raise LinAlgError(f"the shape is {a.shape}, but must end in a {'square ' * square}matrix")
    return a


def _adjoint(a: Value) -> Value:
    return ops.conj(ops.transpose(a, -2, -1))


def _hermitian(a: Value, upper: bool = False) -> Value:
    """The matrix that one triangle stands for, so that the other has no gradient."""
    beside = ops.triu(a, 1) if upper else ops.tril(a, -1)
    middle = ops.diag_embed(ops.real(ops.diagonal(a, 0, -2, -1)))
    return ops.add(ops.add(beside, _adjoint(beside)), middle)


def _is_upper(side: str) -> bool:
    if side.upper() not in ("L", "U"):
        raise ArgumentError(f"UPLO is {side!r}, but must be 'L' or 'U'")
    return side.upper() == "U"


@implements(np.linalg.inv)
def inv(a: Any) -> Value:
    a, real = _doubles(a)
    return _rounded(ops.linalg_inv(_matrices(a)), real)


@implements(np.linalg.solve)
def solve(a: Any, b: Any) -> Value:
    a, b, real = _doubles(a, b)
    return _rounded(ops._solve(_matrices(a), b, b.ndim == 1), real)


@implements(np.linalg.det)
def det(a: Any) -> Value:
    a, real = _doubles(a)
    return _rounded(ops.linalg_det(_matrices(a)), real)


@implements(np.linalg.slogdet)
def slogdet(a: Any) -> Any:
    a, real = _doubles(a)
    return _Slogdet(*[_rounded(x, real) for x in ops.linalg_slogdet(_matrices(a))])


@implements(np.linalg.cholesky)
def cholesky(a: Any, /, *, upper: Any = False) -> Value:
    a, real = _doubles(a)
    return _rounded(ops.linalg_cholesky(_hermitian(_matrices(a), upper), upper=bool(upper)), real)


@implements(np.linalg.qr)
def qr(a: Any, mode: Any = "reduced") -> Any:
    supported("mode", mode, "reduced", "complete", "r")
    a, real = _doubles(a)
    q, r = [_rounded(x, real) for x in ops.linalg_qr(_matrices(a, False), mode)]
    return r if mode == "r" else _QR(q, r)


def _eigh(a: Value, upper: bool = False) -> Any:
    return ops._eigh(_hermitian(_matrices(a), upper), upper, False)


@implements(np.linalg.eigh)
def eigh(a: Any, UPLO: Any = "L") -> Any:
    a, real = _doubles(a)
    return _Eigh(*[_rounded(x, real) for x in _eigh(a, _is_upper(UPLO))])


@implements(np.linalg.eigvalsh)
def eigvalsh(a: Any, UPLO: Any = "L") -> Value:
    a, real = _doubles(a)
    return _rounded(ops.linalg_eigvalsh(_hermitian(_matrices(a), _is_upper(UPLO))), real)


def _real_if_all_are(a: Value, real: Any, *results: Value) -> list[Value]:
    """The dtype depends on the eigenvalues, so Python reads them."""
    if ops.any(ops.isnan(results[0])):
        raise LinAlgError("the matrix must be finite")
    is_real = not is_complex(a) and not ops.any(ops.ne(ops.imag(results[0]), 0))
    if is_real:  # NumPy's are views of the real parts, unless it has to round them
        return [cast(ops.real(ops.contiguous(x)), real) for x in results]
    return [_rounded(x, real) for x in results]


@implements(np.linalg.eig)
def eig(a: Any) -> Any:
    a, real = _doubles(a)
    return _Eig(*_real_if_all_are(a, real, *ops.linalg_eig(_matrices(a))))


@implements(np.linalg.eigvals)
def eigvals(a: Any) -> Value:
    a, real = _doubles(a)
    return _real_if_all_are(a, real, ops.linalg_eigvals(_matrices(a)))[0]


def _hermitian_svd(a: Value) -> tuple[Value, Value, Value]:
    values, vectors = _eigh(a)
    order = ops.flip(ops.argsort(ops.abs(values), stable=True), -1)
    values = ops.take_along_dim(values, order, -1)
    left = ops.take_along_dim(vectors, ops.unsqueeze(order, -2), -1)
    right = ops.where(ops.unsqueeze(ops.signbit(values), -2), ops.neg(left), left)
    return left, ops.abs(values), _adjoint(right)


@implements(np.linalg.svd)
def svd(a: Any, full_matrices: Any = True, compute_uv: Any = True, hermitian: Any = False) -> Any:
    a, real = _doubles(a)
    if not (compute_uv or hermitian):
        return _rounded(ops.linalg_svdvals(_matrices(a, False)), real)
    if hermitian:
        parts = _hermitian_svd(a)
    else:
        parts = ops._svd(_matrices(a, False), bool(full_matrices), False)
    if not compute_uv:
        return _rounded(parts[1], real)
    left, values = [_rounded(x, real) for x in parts[:2]]
    if hermitian:  # NumPy's third result is then the transpose of a row-major array
        columns = _rounded(ops.transpose(parts[2], -2, -1), real)
        return _SVD(left, values, ops.transpose(columns, -2, -1))
    return _SVD(left, values, _rounded(parts[2], real))


@implements(np.linalg.svdvals)
def svdvals(x: Any, /) -> Value:
    return svd(x, compute_uv=False)


@implements(np.linalg.pinv)
def pinv(a: Any, rcond: Any = None, hermitian: Any = False, *, rtol: Any = _NOT_GIVEN) -> Value:
    a, real = _doubles(a)
    if rcond is not None and rtol is not _NOT_GIVEN:
        raise ArgumentError("rtol and rcond are the same; give one of them")
    if rcond is None:
        usual = max(_matrices(a, False).shape[-2:]) * float(np.finfo(real).eps)
        rcond = 1e-15 if rtol is _NOT_GIVEN else usual if rtol is None else rtol
    hermitian = hermitian and 0 not in a.shape[-2:]  # NumPy takes any empty matrix
    a = _hermitian(_matrices(a)) if hermitian else _matrices(a, False)
    return _rounded(ops.linalg_pinv(a, rtol=asarray(rcond), hermitian=bool(hermitian)), real)


@implements(np.linalg.matrix_rank)
def matrix_rank(A: Any, tol: Any = None, hermitian: Any = False, *, rtol: Any = None) -> Value:
    if tol is not None and rtol is not None:
        raise ArgumentError("give tol or rtol, but not both")
    if asarray(A).ndim < 2:
        return cast(ops.any(ops.ne(asarray(A), 0)), np.intp)
    a, real = _doubles(A)
    if tol is not None:
        return ops.linalg_matrix_rank(a, asarray(tol), bool(hermitian))
    rtol = max(a.shape[-2:]) * float(np.finfo(real).eps) if rtol is None else asarray(rtol)
    return ops.linalg_matrix_rank(a, rtol=rtol, hermitian=bool(hermitian))


@implements(np.linalg.cond)
def cond(x: Any, p: Any = None) -> Value:
    x, real = _doubles(x)
    if 0 in _matrices(x, p not in (None, 2, -2)).shape[-2:]:
        raise LinAlgError("an empty matrix has no condition number")
    return _rounded(ops.linalg_cond(x, p), real)


@implements(np.linalg.lstsq)
def lstsq(a: Any, b: Any, rcond: Any = None) -> Any:
    a, b, real = _doubles(a, b)
    if a.ndim != 2 or b.ndim not in (1, 2) or a.shape[0] != b.shape[0]:
        raise LinAlgError(f"the shapes {a.shape} and {b.shape} are not those of one system")
    solution, residuals, rank, values = ops.linalg_lstsq(a, b, rcond, driver="gelsd")
    if a.shape[0] > a.shape[1] and ops.lt(rank, a.shape[1]):
        residuals = np.empty(0)
    solution, residuals, values = [_rounded(x, real) for x in (solution, residuals, values)]
    return solution, residuals, cast(rank, np.intc), values


@implements(np.linalg.tensorinv)
def tensorinv(a: Any, ind: Any = 2) -> Value:
    a, real = _doubles(a)
    return _rounded(ops.linalg_tensorinv(a, ind), real)


@implements(np.linalg.tensorsolve, gives="array")
def tensorsolve(a: Any, b: Any, axes: Any = None) -> Value:
    a, b, real = _doubles(a, b)
    return _rounded(ops.linalg_tensorsolve(a, b, axes), real)


@implements(np.linalg.matrix_power)
def matrix_power(a: Any, n: Any) -> Value:
    a = _matrices(asarray(a))
    if n < 0:
        return matrix_power(inv(a), -n)
    if n < 2:
        return copied(a if n else np.broadcast_to(np.eye(a.shape[-1], dtype=a.dtype), a.shape))
    half = matrix_power(a, n // 2)
    square = matmul(half, half)
    return matmul(square, a) if n % 2 else square
