"""The kernels for batches of small matrices, by their backward errors in float64."""

import numpy as np
import pytest

import opmill as om

SQUARES = [(1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (9, 9), (16, 16), (23, 23)]
SHAPES = [*SQUARES, (1, 4), (4, 1), (3, 7), (7, 2)]
dtypes = pytest.mark.parametrize("dtype", [np.float32, np.float64])


def awkward(m, n, dtype):
    """Matrices of deficient rank, with repeated values, graded, and near the ends of the range."""
    count, side = 101 if max(m, n) < 6 else 7, max(m, n)
    rng = np.random.default_rng([m, n])
    x = rng.standard_normal((count, m, n))
    basis = np.linalg.qr(rng.standard_normal((count, side, side)))[0]
    decades = np.log10(np.finfo(dtype).max) - 3
    kinds = [
        x,
        0 * x[:1],
        rng.integers(-1, 2, x.shape),
        x * (rng.random(x.shape) < 0.2),
        x[:, :, :1] * x[:, :1, :],
        np.ones_like(x) * x[:, :1, :1],
        basis[:, :m, :n],
        ((basis * rng.integers(0, 3, (count, 1, side))) @ basis.mT)[:, :m, :n],
        x * 10 ** rng.uniform(-decades, decades, x.shape),
        x * 10 ** rng.uniform(-decades, decades, (count, 1, 1)),
        np.triu(np.tril(x, 1), -1) * 10 ** rng.uniform(-9, 9, x.shape) * (x > -1),
        np.triu(np.tril(x, 1)) * 10 ** rng.uniform(-9, 9, x.shape) * (x > -1),
        x * 10.0 ** (np.arange(m)[:, None] + np.arange(n) - m),
    ]
    return np.concatenate(kinds).astype(dtype)


def scale_of(a):
    largest = np.abs(a).max((-2, -1), keepdims=True).astype(np.float64)
    return np.where(largest == 0, 1, largest)


def assert_rebuilds(product, a):
    """`product` is already divided by the scale of `a`."""
    unit = a / scale_of(a)
    norm = np.maximum(np.linalg.norm(unit, axis=(-2, -1), keepdims=True), 1)
    assert (np.abs(product - unit) / norm).max() < 20 * np.finfo(a.dtype).eps


def assert_orthonormal(q):
    gram = q.mT.astype(np.float64) @ q
    assert np.abs(gram - np.eye(q.shape[-1])).max() < (12 + 2 * q.shape[-2]) * np.finfo(q.dtype).eps


@dtypes
@pytest.mark.parametrize(("m", "n"), SHAPES)
def test_svd(m, n, dtype):
    a = awkward(m, n, dtype)
    u, s, vh = om.linalg.svd(a, full_matrices=False)
    assert_rebuilds(u * (s[:, None] / scale_of(a)) @ vh, a)
    assert (s >= 0).all() and (np.diff(s) <= 0).all()
    assert np.array_equal(om.linalg.svdvals(a), s)
    full_u, _, full_vh = om.linalg.svd(a)
    assert full_u.shape[1:] == (m, m) and full_vh.shape[1:] == (n, n)
    for basis in (u, vh.mT, full_u, full_vh):
        assert_orthonormal(basis)


@dtypes
@pytest.mark.parametrize(("m", "n"), SQUARES)
def test_eigh_reads_one_triangle(m, n, dtype):
    lower = np.tril(awkward(m, n, dtype))
    a = lower + np.tril(lower, -1).mT
    given = np.where(np.tri(n, dtype=bool), a, dtype(np.nan))
    values, vectors = om.linalg.eigh(given)
    assert_rebuilds(vectors * (values[:, None] / scale_of(a)) @ vectors.mT, a)
    assert_orthonormal(vectors)
    assert (np.diff(values) >= 0).all()
    assert np.array_equal(om.linalg.eigvalsh(given.mT, "U"), values)


@dtypes
@pytest.mark.parametrize(("m", "n"), SHAPES)
def test_qr(m, n, dtype):
    a = awkward(m, n, dtype)
    for mode in ("complete", "reduced"):
        q, r = om.linalg.qr(a, mode)
        assert_rebuilds(q @ (r / scale_of(a)), a)
        assert_orthonormal(q)
        assert not np.tril(r, -1).any()
    assert np.array_equal(om.linalg.qr(a, "r")[1], r)


@pytest.mark.parametrize(("m", "n"), SHAPES)
def test_qr_has_lapacks_signs(m, n):
    x = np.random.default_rng(0).standard_normal((5, m, n))
    a = np.concatenate([x, np.triu(x)])  # a column that is already clear is not reflected
    for ours, theirs in zip(om.linalg.qr(a), np.linalg.qr(a), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=1e-11)


@dtypes
@pytest.mark.parametrize(("m", "n"), SQUARES)
def test_systems_at_every_scale(m, n, dtype):
    rng, info = np.random.default_rng(n), np.finfo(dtype)
    unit = rng.standard_normal((51, n, n)).astype(dtype)
    scale = 2.0 ** rng.integers(info.minexp + 30, info.maxexp - 10, (51, 1, 1))
    a, b = (unit * scale).astype(dtype), (rng.standard_normal((51, n, 6)) * scale).astype(dtype)
    for x, sides in ((om.linalg.solve(a, b), b / scale), (om.linalg.inv(a) * scale, np.eye(n))):
        residual = unit.astype(np.float64) @ x - sides
        assert (np.abs(residual) / scale_of(x)).max() < 6 * n * info.eps
    sign, logarithm = om.linalg.slogdet(a)
    wanted = np.linalg.slogdet(unit.astype(np.float64))
    size = wanted[1] + n * np.log(scale.ravel())
    assert np.array_equal(sign, wanted[0])
    assert (np.abs(logarithm - size) < 8 * info.eps * (np.abs(size) + np.linalg.cond(unit))).all()


@dtypes
@pytest.mark.parametrize("n", [1, 2, 3, 4, 7, 16])
def test_cholesky(n, dtype):
    rng, info = np.random.default_rng(n), np.finfo(dtype)
    x = rng.standard_normal((51, n, n))
    scale = 2.0 ** rng.integers(info.minexp + 4, info.maxexp - 8, (51, 1, 1))
    a = ((x @ x.mT + np.eye(n)) * scale).astype(dtype)
    lower = om.linalg.cholesky(np.where(np.tri(n, dtype=bool), a, dtype(np.nan)))
    assert_rebuilds(lower / scale_of(a) @ lower.mT, a)
    assert not np.triu(lower, 1).any()
    assert np.array_equal(om.linalg.cholesky(a, upper=True), lower.mT)


@dtypes
def test_nothing_overflows_or_underflows_on_the_way(dtype):
    info = np.finfo(dtype)
    big, least = 2.0 ** (info.maxexp - 20), float(info.smallest_subnormal)

    def matrix(rows):
        return np.array(rows, dtype)

    uneven = matrix([[big, big], [1 / big, 2 / big]])
    assert om.linalg.det(uneven) == om.linalg.det(uneven.T) == 1
    assert om.linalg.solve(uneven, matrix([2 * big, 3 / big])).tolist() == [1, 1]
    assert om.linalg.det(np.diag(matrix([2.0**29] * 10 + [2.0**-29] * 10))) == 1
    assert om.linalg.det(np.diag(matrix([big] * 3 + [1 / big] * 3))) == 1
    assert om.linalg.det(np.diag(matrix([big, -big]))) == -np.inf
    highest = matrix([[1, 1], [-1, 1]]) * info.max
    assert om.linalg.solve(highest, highest[0]).tolist() == [0, 1]
    assert om.linalg.solve(np.eye(2, dtype=dtype), uneven[:, 0]).tolist() == [big, 1 / big]
    tiny = matrix([[4, 2], [2, 2]]) * dtype(least)
    assert om.linalg.solve(tiny, tiny[1]).tolist() == [0, 1]
    np.testing.assert_allclose(om.linalg.cholesky(tiny) / least**0.5, [[2, 0], [1, 1]], 1e-6)
    graded = np.diag(matrix([big**0.6, 1, big**-0.6]))
    assert np.array_equal(om.linalg.svdvals(graded), np.diag(graded))
    assert np.array_equal(om.linalg.eigvalsh(graded), np.diag(graded)[::-1])


def factorisations(a):
    linalg = om.linalg
    results = [*linalg.svd(a), *linalg.qr(a), *linalg.eigh(a), *linalg.slogdet(a), linalg.det(a)]
    return [*results, *linalg.inv_ex(a), *linalg.solve_ex(a, a[..., :1]), *linalg.cholesky_ex(a)]


@dtypes
@pytest.mark.parametrize("n", [2, 3, 4, 6, 17])
def test_an_item_has_the_same_bits_in_any_company(n, dtype, threads):
    a = np.random.default_rng(0).permutation(awkward(n, n, dtype))
    a[3, -1, 0], a[5, 0, 0] = np.nan, np.inf
    together = factorisations(a)
    for at in range(24):
        assert [x[at].tobytes() for x in together] == [x.tobytes() for x in factorisations(a[at])]
    threads(3)
    backwards = factorisations(np.asfortranarray(a)[::-1])
    assert [x.tobytes() for x in together] == [x[::-1].tobytes() for x in backwards]


@pytest.mark.parametrize("bad", [np.nan, np.inf, -np.inf])
@pytest.mark.parametrize("n", [1, 2, 3, 6])
def test_a_matrix_that_is_not_finite_gives_no_plausible_result(n, bad):
    linalg = om.linalg
    for i, j in zip(*np.tril_indices(n), strict=True):
        a = np.eye(n)
        a[i, j] = bad
        results = [*linalg.svd(a), *linalg.eigh(a), *linalg.slogdet(a), linalg.qr(a)[0]]
        results += [linalg.det(a), linalg.inv(a), linalg.solve(a, np.ones(n))]
        assert all(np.isnan(x).all() for x in results)
        factor, info = linalg.cholesky_ex(a)
        assert info or not np.isfinite(factor).all()


def test_the_first_singular_item_is_named(threads):
    threads(3)
    a = np.tile(np.eye(3), (50, 401, 1, 1))
    a[31, 17, 1, 1] = a[44, 2, 2, 2] = 0
    for call in (om.linalg.inv, om.linalg.cholesky, lambda a: om.linalg.solve(a, np.ones(3))):
        with pytest.raises(om.linalg.LinAlgError, match=r"batch index \(31, 17\)"):
            call(a)
    for info in (om.linalg.inv_ex(a).info, om.linalg.cholesky_ex(a).info):
        assert (info[31, 17], info[44, 2], info.sum()) == (2, 3, 5)
    assert om.linalg.det(np.array([[1.0, 2], [3, 6]])) == 0


def test_batches_broadcast():
    rng = np.random.default_rng(0)
    a, b = rng.standard_normal((5, 1, 3, 3)), rng.standard_normal((7, 3, 2))
    np.testing.assert_allclose(om.linalg.solve(a, b), np.linalg.solve(a, b), 1e-10)
