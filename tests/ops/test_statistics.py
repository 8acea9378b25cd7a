"""Statistics, integrals and slopes, and the less common shapes, against NumPy and itertools."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om


def normal(*shape):
    return np.random.default_rng(shape).standard_normal(shape)


@pytest.mark.parametrize("shape", [(), (4,), (2, 4), (2, 4, 6)])
def test_stacks_and_views_are_numpys(shape):
    x = normal(*shape)
    for name in ("atleast_3d", "ravel", "diagflat"):
        assert_array_equal(getattr(om, name)(x), getattr(np, name)(x), strict=True)
    for name in ("dstack", "column_stack"):
        assert_array_equal(getattr(om, name)([x, -x]), getattr(np, name)([x, -x]), strict=True)


@pytest.mark.parametrize("name", ["hsplit", "vsplit", "dsplit"])
def test_splits_are_views_of_equal_pieces(name):
    x = normal(2, 4, 6)
    for cuts in (2, [1], [1, 3]):
        for ours, theirs in zip(
            getattr(om, name)(x, cuts), getattr(np, name)(x, cuts), strict=True
        ):
            assert_array_equal(ours, theirs, strict=True)
            assert not ours.size or np.shares_memory(ours, x)
    with pytest.raises(om.ShapeError, match="5 equal pieces"):
        getattr(om, name)(x, 5)


def test_ravel_is_contiguous_and_copies_only_if_it_must():
    x = normal(8)
    assert np.shares_memory(om.ravel(x.reshape(2, 4)), x)
    assert om.ravel(x[::2]).flags.c_contiguous


def test_views_in_the_shape_of_another_are_methods():
    x, like = om.tensor(np.arange(6.0)), om.tensor(np.zeros((2, 3), np.int8))
    assert (
        x.view_as(like).shape == x.reshape_as(like).shape == x[:3].expand_as(like).shape == (2, 3)
    )


@pytest.mark.parametrize("dtype", [np.uint8, np.float32, np.uint64, np.complex128])
def test_combinations_and_products_are_those_of_itertools(dtype):
    for n, r in itertools.product(range(6), range(1, 5)):
        x = np.arange(3, 3 + n).astype(dtype)
        for repeats, listed in enumerate(
            (itertools.combinations, itertools.combinations_with_replacement)
        ):
            wanted = np.array(list(listed(x, r)), dtype).reshape(-1, r)
            assert_array_equal(om.combinations(x, r, bool(repeats)), wanted, strict=True)
    assert_array_equal(om.cartesian_prod(x, x[:2], x), list(itertools.product(x, x[:2], x)))


def test_combinations_cost_only_their_result():
    assert om.combinations(np.arange(300), 299).shape == (300, 299)
    with pytest.raises(om.ShapeError, match="too many"):
        om.combinations(np.zeros(10**6), 500_000)


def test_block_diag_promotes_and_keeps_the_room_of_an_empty_block():
    result = om.block_diag(np.array([1, 2]), np.zeros((1, 0), np.int8), np.float32(3))
    assert_array_equal(result, np.float32([[1, 2, 0], [0, 0, 0], [0, 0, 3]]), strict=True)


def test_triangle_indices():
    for rows, columns, offset in itertools.product(range(5), range(5), range(-6, 7)):
        assert_array_equal(
            om.tril_indices(rows, columns, offset), np.tril_indices(rows, offset, columns)
        )
        assert_array_equal(
            om.triu_indices(rows, columns, offset), np.triu_indices(rows, offset, columns)
        )
    far = 2**62
    assert om.tril_indices(far, 3, 1 - far).tolist() == [[far - 1], [0]]
    assert om.triu_indices(far, far, far - 1).tolist() == [[0], [far - 1]]
    with pytest.raises(om.OpError, match="do not fit"):
        om.tril_indices(2**40, 3, 1 - 2**40, dtype=np.int32)


@pytest.mark.parametrize("size", [0, 5, 20_000, 200_000])
def test_nonzero_static_cuts_or_fills(size):
    mask = normal(301, 401) > 0.5
    wanted = np.concatenate([np.argwhere(mask), np.full((size, 2), 7)])[:size]
    assert_array_equal(om.nonzero_static(mask, size=size, fill_value=7), wanted)


def test_put_index_reduce_and_diagonal_scatter():
    x = np.arange(6, dtype=np.uint16).reshape(3, 2).T
    index, source = np.array([[1, -1, 1]]), np.uint16([10, 20, 30])
    assert om.put(x, index, source).tolist() == [[0, 30, 4], [1, 3, 20]]
    assert om.put(x, index, source, True).tolist() == [[0, 42, 4], [1, 3, 25]]
    assert om.diagonal_scatter(x, source[:2], 1).tolist() == [[0, 10, 4], [1, 3, 20]]
    twice, rows = np.array([1, 1]), np.stack([source, source + 1])
    assert om.index_reduce(x, 0, twice, rows, "mean").tolist() == [[0, 2, 4], [7, 14, 22]]
    assert om.index_reduce(x, 0, twice, rows, "amin", include_self=False)[1].tolist() == [
        10,
        20,
        30,
    ]
    with pytest.raises(om.BoundsError):
        om.put(x, index + 5, source)


@pytest.mark.parametrize("how", ["linear", "lower", "higher", "midpoint", "nearest"])
@pytest.mark.parametrize("count", [3, 9])
def test_nanquantile(how, count):
    x, q = normal(6, 41), np.linspace(0, 1, count)
    x[x > 0.5] = np.nan
    assert_allclose(om.nanquantile(x, q, 1, interpolation=how), np.nanquantile(x, q, 1, method=how))
    x[2] = np.nan
    assert np.isnan(om.nanquantile(x, 0.3, 1, interpolation=how)).tolist() == [0, 0, 1, 0, 0, 0]


def test_nanquantiles_gradients_count_only_numbers():
    of_x, of_q = om.grad(om.nanquantile, (0, 1))(np.array([4.0, np.nan, 0, 10]), np.array(0.25))
    assert (of_x.tolist(), of_q) == ([0.5, 0, 0.5, 0], 8)


@pytest.mark.parametrize("dtype", [np.float64, np.complex128])
def test_cov_and_corrcoef(dtype):
    x = (normal(4, 9) + (1j * normal(9, 4).T if dtype is np.complex128 else 0)).astype(dtype)
    weights = {"fweights": np.arange(9), "aweights": normal(9) ** 2}
    for correction, names in itertools.product((0, 1, 2), ([], *map(list, zip(weights)), weights)):
        given = {name: weights[name] for name in names}
        assert_allclose(
            om.cov(x, correction=correction, **given), np.cov(x, ddof=correction, **given)
        )
    assert_allclose(om.corrcoef(x), np.corrcoef(x), atol=1e-15)
    assert om.cov(x[0]).shape == om.corrcoef(x[:1]).shape == ()
    for bad in (-weights["fweights"], 0 * weights["fweights"]):
        with pytest.raises(om.ArgumentError):
            om.cov(x, fweights=bad)


def test_an_offset_or_a_scale_does_not_spoil_a_covariance():
    x = (normal(3, 1001) + 3e6).astype(np.float32)
    assert_allclose(om.cov(x), np.cov(x), atol=2e-6)
    huge = (normal(3, 1001) * 1e19).astype(np.float32)
    assert_allclose(om.cov(huge), np.cov(huge), atol=2e32)
    for scale in (1e-30, 1e30):
        scaled = (normal(3, 50) * scale).astype(np.float32)
        assert_allclose(om.corrcoef(scaled), np.corrcoef(scaled), atol=1e-6)


def test_dist_and_renorm():
    x, y = normal(3, 4, 5), normal(5)
    for p in (0, 1, 2, 3.5, np.inf):
        assert_allclose(om.dist(x, y, p), np.linalg.norm((x - y).ravel(), p))
    assert_allclose(om.dist(np.float32([3e30, 0]), np.float32([0, 4e30])), 5e30, 1e-6)
    lengths = np.sqrt((x**2).sum((0, 2), keepdims=True))
    limit = np.median(lengths)
    assert_allclose(om.renorm(x, 2, 1, limit), x * np.minimum(limit / lengths, 1), 1e-6)


@pytest.mark.parametrize("dim", [0, 1, -1])
def test_trapezoids(dim):
    y = normal(3, 4, 5)
    for given in ({"dx": 0.3}, {"x": normal(y.shape[dim])}, {"x": y**2}):
        wanted = np.trapezoid(y, **given, axis=dim)
        assert_allclose(om.trapezoid(y, **given, dim=dim), wanted)
        assert_allclose(om.cumulative_trapezoid(y, **given, dim=dim).take(-1, dim), wanted)


def test_a_long_trapezoid_and_its_gradient():
    y = normal(301, 203)
    for dim in (0, 1):
        assert_allclose(om.trapezoid(y, dx=0.3, dim=dim), np.trapezoid(y, dx=0.3, axis=dim))
    assert_allclose(om.trapezoid(np.full(40_001, 3e38, np.float32), dx=1e-5), 1.2e38, 1e-6)
    slopes = om.grad(lambda y: om.trapezoid(y, dx=2))(y.ravel())
    assert_allclose(slopes, [1, *[2] * (y.size - 2), 1])


def test_integrals_and_slopes_neither_wrap_nor_overflow():
    assert om.trapezoid(np.uint8([200, 200]), np.uint8([3, 1])) == -400
    assert om.gradient(np.uint8([200, 100, 0]))[0].tolist() == [-100] * 3
    huge = np.float32([-3e38, 0, 3e38])
    assert om.trapezoid(huge[[2, 2]]) == huge[2]
    for order in (1, 2):
        assert_allclose(om.gradient(huge, edge_order=order)[0], 3e38, 1e-6)


@pytest.mark.parametrize("order", [1, 2])
@pytest.mark.parametrize("shape", [(3,), (4, 5), (6, 7, 8), (301, 203)])
def test_gradient_and_its_transpose(shape, order):
    x = normal(*shape)
    points = [np.cumsum(normal(n) ** 2 + 0.1) for n in shape]
    for spacing in ([0.1 + axis for axis in range(x.ndim)], points):
        wanted = np.reshape(np.gradient(x, *spacing, edge_order=order), (x.ndim, *shape))
        slopes, pull = om.vjp(
            lambda x, spacing=spacing: om.stack(om.gradient(x, spacing=spacing, edge_order=order)),
            x,
        )
        assert_allclose(slopes, wanted, atol=1e-11)
        assert_allclose((pull(wanted)[0] * x).sum(), (wanted**2).sum())


@pytest.mark.parametrize("density", [False, True])
@pytest.mark.parametrize("is_weighted", [False, True])
def test_histogramdd(is_weighted, density):
    x = normal(30_001, 3)
    weights = normal(len(x)) ** 2 if is_weighted else None
    edges = [np.sort(normal(n)) for n in (3, 20, 5)]
    for bins, ends in ((4, None), ([2, 3, 5], [-1, 1, 0, 2, -3, 0.1]), (edges, None)):
        ours = om.histogramdd(x, bins, ends, weights, density)
        pairs = ends and np.reshape(ends, (3, 2))
        hist, wanted = np.histogramdd(x, bins, pairs, density, weights)
        assert_allclose(ours.hist, hist, strict=True)
        assert_allclose(np.concatenate(ours.bin_edges), np.concatenate(wanted), atol=1e-15)
    with pytest.raises(om.ArgumentError, match="in order"):
        om.histogramdd(x, 2, [0, 1, 1, 0, 0, 1])


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64, np.int16])
def test_msort(dtype):
    for n, m in [*itertools.product(range(1, 35), (3, 5, 13)), (517, 203)]:
        x = (3 * normal(n, m)).round().astype(dtype)
        if dtype != np.int16:
            x[x == 2], x[x == 3], x[x == -2] = -np.nan, np.inf, -np.inf
        result = om.msort(x)
        assert_array_equal(result, np.sort(x, 0), strict=True)
        assert np.signbit(result[result == 0]).sum() == np.signbit(x[x == 0]).sum()
