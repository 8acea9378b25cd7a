"""Decompositions and linear systems: their values, on each side of every change of method."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import opmill as om
from opmill import linalg

DTYPES = [np.float32, np.float64, np.complex64, np.complex128]
SIDES = [1, 3, 17, 70, 290]
RECTANGLES = [(1, 1), (5, 3), (3, 5), (33, 33), (150, 40), (40, 150), (260, 200), (200, 350)]
every_dtype = pytest.mark.parametrize("dtype", DTYPES)


def matrices(*shape, dtype=np.float64, seed=0):
    real, imag = np.random.default_rng(seed).standard_normal((2, *shape))
    return (real + 1j * imag if np.dtype(dtype).kind == "c" else real).astype(dtype)


def adjoint(a):
    return a.conj().mT


def positive_definite(*batch, n, dtype=np.float64):
    a = matrices(*batch, n, n, dtype=dtype)
    return a @ adjoint(a) / n + np.eye(n, dtype=dtype)


def assert_product(left, right, want, roundings=30):
    """That left @ right is `want`, to some roundings of the largest sum of magnitudes."""
    error = abs(left.astype(np.complex128) @ right - want).max()
    assert error <= roundings * np.finfo(left.dtype).eps * (abs(left) @ abs(right)).max()


@every_dtype
@pytest.mark.parametrize("n", SIDES)
def test_systems(n, dtype):
    a = matrices(2, n, n, dtype=dtype)
    for k in (1, 11, 75):
        b = matrices(n, k, dtype=dtype, seed=1)
        assert_product(a, linalg.solve(a, b), b)
        assert_product(linalg.solve(a, b.T, left=False), a, b.T)
    vectors = matrices(2, n, dtype=dtype)
    assert_product(a, linalg.solve(a, vectors)[..., None], vectors[..., None])
    assert_product(a, linalg.inv(a), np.eye(n))
    factors, pivots = linalg.lu_factor(a)
    assert_product(adjoint(a), linalg.lu_solve(factors, pivots, b, adjoint=True), b)
    assert_product(linalg.lu_solve(factors, pivots, b.T, left=False), a, b.T)
    sign, size = linalg.slogdet(a)
    want = np.linalg.slogdet(a.astype(np.complex128))
    tolerance = 1e3 * n * np.finfo(dtype).eps
    np.testing.assert_allclose([sign, size], want, tolerance, tolerance)
    np.testing.assert_allclose(linalg.det(a / np.exp(size / n)[:, None, None]), sign, tolerance)


@every_dtype
@pytest.mark.parametrize("n", SIDES)
@pytest.mark.parametrize("upper", [False, True])
def test_triangles(n, dtype, upper):
    a, b = positive_definite(n=n, dtype=dtype), matrices(2, n, 9, dtype=dtype)
    unread = np.tri(n, k=-1, dtype=bool).T if not upper else np.tri(n, k=-1, dtype=bool)
    factor = linalg.cholesky(np.where(unread, np.nan, a), upper=upper)
    assert not factor[unread].any()
    lower = adjoint(factor) if upper else factor
    assert_product(lower, adjoint(lower), a)
    spoilt = np.where(unread, np.nan, factor)
    assert_product(factor, linalg.solve_triangular(spoilt, b, upper=upper), b)
    assert_product(a, om.cholesky_solve(b, spoilt, upper), b)
    assert_product(a, om.cholesky_inverse(spoilt, upper), np.eye(n))
    unit = np.where(np.eye(n, dtype=bool), 1, factor)
    got = linalg.solve_triangular(spoilt, b.mT, upper=upper, left=False, unitriangular=True)
    assert_product(got, unit, b.mT)


@every_dtype
@pytest.mark.parametrize("shape", RECTANGLES)
def test_rectangular_factors(shape, dtype):
    a = matrices(2, *shape, dtype=dtype)
    p, lower, upper = linalg.lu(a)
    assert_product(p @ lower, upper, a)
    assert abs(lower).max() <= (2**0.5 if a.dtype.kind == "c" else 1) * 1.0001
    for mode in ("reduced", "complete"):
        q, r = linalg.qr(a, mode)
        assert_product(q, r, a)
        assert_product(adjoint(q), q, np.eye(q.shape[-1]))
        np.testing.assert_allclose(r, np.linalg.qr(a, mode).R, atol=2e3 * np.finfo(dtype).eps)
    np.testing.assert_array_equal(linalg.qr(a, "r").R, linalg.qr(a).R)


@every_dtype
@pytest.mark.parametrize("shape", [(3, 3), (5, 2), (40, 70), (70, 40)])
def test_spectra(shape, dtype):
    a, tolerance = matrices(2, *shape, dtype=dtype), 1e3 * np.finfo(dtype).eps
    u, s, vh = linalg.svd(a, full_matrices=False)
    assert_product(u * s[:, None], vh, a, 100)
    np.testing.assert_allclose(linalg.svdvals(a), s, atol=tolerance)
    np.testing.assert_allclose(linalg.pinv(a), np.linalg.pinv(a), atol=10 * tolerance)
    b = matrices(2, shape[0], 2, dtype=dtype, seed=1)
    np.testing.assert_allclose(linalg.lstsq(a, b)[0], np.linalg.pinv(a) @ b, atol=10 * tolerance)
    square = a[:, : min(shape), : min(shape)]
    for decompose, given in ((linalg.eigh, square + adjoint(square)), (linalg.eig, square)):
        values, vectors = decompose(given)
        assert_product(given, vectors, vectors * values[:, None], 100)


@pytest.mark.parametrize(
    ("dtype", "scale"), [("f4", 1e30), ("f4", 1e-30), ("f8", 1e290), ("f8", 1e-290)]
)
def test_qr_where_squares_leave_the_range(dtype, scale):
    a = matrices(40, 20, dtype=dtype)
    np.testing.assert_allclose(linalg.qr(a * scale).R / scale, linalg.qr(a).R, atol=1e-4)


def test_rank_and_least_squares_of_dependent_columns():
    a = matrices(50, 2) @ matrices(2, 4)
    b = matrices(50)
    fit = linalg.lstsq(a, b, driver="gelsd")
    np.testing.assert_allclose(fit.solution, np.linalg.lstsq(a, b)[0])
    np.testing.assert_allclose(fit.residuals, [((a @ fit.solution - b) ** 2).sum()])
    assert fit.rank == linalg.matrix_rank(a) == 2
    tiny = np.diag([1, 1e-60, 1e-70])
    assert linalg.matrix_rank(tiny, atol=np.array([0.5, 1e-65])).tolist() == [1, 2]
    assert linalg.matrix_rank(tiny, rtol=1e-80) == 3


@every_dtype
@pytest.mark.parametrize("n", [1, 3, 20])
@pytest.mark.parametrize("scale", [0, 1e-4, 0.4, 8])
def test_matrix_exp(n, scale, dtype):
    a = matrices(2, n, n, dtype=dtype) * scale
    a = (a + adjoint(a)) / (2 * n**0.5)
    values, vectors = np.linalg.eigh(a.astype(np.complex128))
    want = vectors * np.exp(values)[:, None] @ adjoint(vectors)
    assert (
        abs(om.matrix_exp(a) - want).max()
        < 40 * (1 + scale) * np.finfo(dtype).eps * abs(want).max()
    )


def test_matrix_exp_far_from_normal():
    got = om.matrix_exp(np.array([[1, 1e12], [0, -1]]))
    np.testing.assert_allclose(got, [[np.e, 1e12 * np.sinh(1)], [0, 1 / np.e]], 1e-11)
    assert om.matrix_exp(np.array([[0, 1e300], [0, 0]])).tolist() == [[1, 1e300], [0, 1]]
    assert om.matrix_exp(np.array([[-1e300]])) == 0


def test_matrix_power():
    assert om.matrix_power(np.array([[1, 1], [1, 0]]), 90)[0, 1] == 2880067194370816120
    a = positive_definite(2, n=3)
    for n in range(-6, 10):
        np.testing.assert_allclose(om.matrix_power(a, n), np.linalg.matrix_power(a, n), 1e-10)


def test_results_do_not_depend_on_threads():
    a, before = positive_definite(n=300, dtype=np.float32), om.get_num_threads()
    found = []
    try:
        for threads in (1, 3):
            om.set_num_threads(threads)
            found.append([linalg.inv(a), linalg.cholesky(a), *linalg.qr(a), om.matrix_exp(a)])
    finally:
        om.set_num_threads(before)
    np.testing.assert_array_equal(*found)


def test_decompositions_of_empty_matrices():
    assert linalg.det(np.zeros((2, 0, 0))).tolist() == [1, 1]
    assert np.stack(linalg.slogdet(np.zeros((0, 0)))).tolist() == [1, 0]
    assert linalg.inv(np.zeros((0, 0))).shape == (0, 0)
    for x in (np.zeros((3, 0)), np.zeros((40, 0)), np.zeros((3, 0), complex)):
        u, s, vh = linalg.svd(x)
        assert (s.shape, vh.shape) == ((0,), (0, 0))
        assert [part.shape for part in linalg.qr(x)] == [x.shape, (0, 0)]
        for basis in (u, linalg.qr(x, mode="complete").Q):
            np.testing.assert_array_equal(basis @ basis.T, np.eye(len(x)))
        assert linalg.pinv(x).shape == x.T.shape


@pytest.mark.parametrize("n", [3, 40])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
@pytest.mark.parametrize("at", [0, 2])
def test_a_matrix_that_is_not_finite_spoils_its_own_results(n, bad, at):
    x = np.stack([np.eye(n) + 1] * 2)
    x[1, at, at] = bad
    for call in (
        *(linalg.svd, linalg.svdvals, linalg.pinv, linalg.eigh, linalg.eigvalsh, linalg.eig),
        *(linalg.eigvals, linalg.inv, linalg.det, linalg.slogdet, linalg.qr, linalg.cond),
        *(om.matrix_exp, lambda a: linalg.solve(a, np.ones(n))),
    ):
        given = call(x)
        for result in given if isinstance(given, tuple) else (given,):
            assert np.isfinite(result[0]).all()
            assert np.isnan(result[1].flat[0])
    assert not np.isfinite(linalg.solve_triangular(x[1], np.ones((n, 1)), upper=True)).all()
    for call in (linalg.matrix_rank, lambda a: linalg.lstsq(a, np.ones((n, 1)))):
        with pytest.raises(linalg.LinAlgError, match="not finite"):
            call(x)


@pytest.mark.parametrize("n", [2, 40])
@every_dtype
def test_a_singular_matrix_is_refused_by_its_place(n, dtype):
    x = np.tile(np.eye(n, dtype=dtype), (2, 3, 1, 1))
    x[..., :2, :2] = [[4, 2], [2, 2]]
    x[1, 1:, 1, 1] = 1
    calls = (linalg.inv, linalg.cholesky, linalg.lu_factor, lambda a: linalg.solve(a, x[0, 0]))
    for call in calls:
        call(x[0])
        with pytest.raises(np.linalg.LinAlgError, match=r"^linalg\..*index \(1, 1\)") as caught:
            call(x)
        assert isinstance(caught.value, om.OpError)
    for call in (linalg.inv_ex, linalg.cholesky_ex, linalg.lu_factor_ex):
        assert call(x).info.tolist() == [[0, 0, 0], [0, 2, 2]]
        with pytest.raises(linalg.LinAlgError):
            call(x, check_errors=True)


def test_bad_pivots_are_refused():
    for pivots in ([0, 1], [1, 3]):
        with pytest.raises(om.BoundsError, match="pivot"):
            linalg.lu_solve(np.eye(2), np.array(pivots, np.int32), np.eye(2))


def test_the_flat_names_are_methods():
    a = om.tensor(np.diag([2.0, 4]))
    assert a.det() == a.slogdet().logabsdet.exp().round() == 8
    assert a.inverse().tolist() == a.matrix_power(-1).tolist() == [[0.5, 0], [0, 0.25]]


@pytest.mark.parametrize("dtype", [np.complex64, np.complex128])
def test_a_pivot_with_two_huge_parts(dtype):
    a = np.eye(2, dtype=dtype) * ((0.9 + 0.9j) * float(np.finfo(dtype).max))
    np.testing.assert_allclose(linalg.solve(a, a), np.eye(2), 0, 1e-6)


@every_dtype
def test_the_rank_when_a_singular_value_overflows(dtype):
    assert linalg.matrix_rank(np.full((2, 2), 0.9 * np.finfo(dtype).max, dtype)) == 1


@pytest.mark.parametrize("stand_in", [None, np.negative, np.linalg.eigvalsh])
def test_numpys_private_loops_are_used_only_if_they_agree(stand_in, monkeypatch):
    path = Path(__file__).parents[2] / "ops/linalg/lapack.py"
    a = matrices(5, 5, dtype=np.float32)
    lapack = runpy.run_path(str(path))
    monkeypatch.setattr(np.linalg, "_umath_linalg", SimpleNamespace(eigvalsh_up=stand_in))
    np.testing.assert_array_equal(lapack["eigvalsh"](a, True), np.linalg.eigvalsh(a, "U"))
