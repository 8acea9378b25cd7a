"""Reductions against NumPy in float64, in every direction that the driver can take."""

import platform
import tracemalloc

import numpy as np
import pytest

import opmill as om

SHAPES = [(200_003,), (301, 1301), (40_001, 3), (9001, 17), (5, 67, 70), (50, 9, 33)]


def each_axis(shape, dtype=np.float32):
    x = (np.random.default_rng(0).standard_normal(shape) * 3).astype(dtype)
    return [(view, dim) for view in (x, x.T, x[..., ::-2]) for dim in (None, *range(len(shape)))]


@pytest.mark.parametrize("shape", SHAPES)
def test_sums_are_accurate(shape):
    for x, dim in each_axis(shape):
        wide = x.astype(np.float64)
        assert (abs(om.sum(x, dim) - wide.sum(dim)) <= 1e-6 * abs(wide).sum(dim)).all()
        far = x + 1000
        np.testing.assert_allclose(om.var(far, dim), far.var(dim, np.float64, ddof=1), 1e-6, 1e-9)
        np.testing.assert_allclose(om.logsumexp(x, dim), np.log(np.exp(wide).sum(dim)), 1e-6, 1e-6)
        for order in (2, 1, 0, np.inf, -np.inf, 3.5, -0.5):
            want = np.linalg.norm(wide.ravel() if dim is None else wide, order, dim)
            np.testing.assert_allclose(om.vector_norm(x, order, dim), want, 2e-6)
        holes = np.where(x > 6, np.nan, abs(x))
        np.testing.assert_allclose(om.nansum(holes, dim), np.nansum(holes, dim, np.float64), 1e-6)


@pytest.mark.parametrize("dtype", ["int8", "int64", "float16", "float32"])
@pytest.mark.parametrize("shape", SHAPES)
def test_exact_reductions(shape, dtype):
    for x, dim in each_axis(shape, dtype):
        np.testing.assert_array_equal(om.argmax(x, dim), x.argmax(dim))
        np.testing.assert_array_equal(om.aminmax(x, dim=dim), (x.min(dim), x.max(dim)))
        np.testing.assert_array_equal(om.count_nonzero(x, dim), np.count_nonzero(x, dim))
        np.testing.assert_array_equal(om.any(x > 10, dim), (x > 10).any(dim))
        np.testing.assert_array_equal(om.all(x, dim), x.all(dim))
        if dim is not None:
            np.testing.assert_array_equal(om.min(x, dim).indices, x.argmin(dim))


@pytest.mark.parametrize("at", [0, 8191, 150_000, -1])
def test_one_element_decides(at):
    x = np.ones(300_001, np.float32)
    y = x.copy()
    assert om.equal(x, y)
    y[at] += 1e-3
    assert not om.equal(x, y)
    assert not om.allclose(x, y)
    assert om.allclose(x, y, atol=2e-3)
    assert om.any(x != y)
    assert not om.all(x == y)
    y[at] = np.nan
    assert om.argmin(y) == at % y.size
    assert om.allclose(y, y, equal_nan=True)
    assert not om.equal(y, y)


def test_comparisons_of_shapes_and_wide_integers():
    assert not om.equal(np.ones(3), np.ones((1, 3)))
    assert not om.equal(np.ones(0), np.ones((0, 1)))
    assert not om.allclose(np.array([2**63 - 1]), np.array([-(2**63)]))
    assert not om.allclose(np.array([2**60 + 1]), np.array([2**60]), 0, 0.5)


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("n", [4, 4000])
def test_results_that_fit_survive_overflow_and_underflow(dtype, n):
    info = np.finfo(dtype)
    for size in (info.max / 8000, info.tiny * 4):
        x = np.resize(np.array([size, -size], dtype), n)
        np.testing.assert_allclose(om.std(x, correction=0), size, 1e-6)
        for order in (2, 3, -2):
            np.testing.assert_allclose(
                om.vector_norm(x, order), float(size) * n ** (1 / order), 1e-6
            )
    huge = np.full(n, info.max, dtype)
    np.testing.assert_allclose(
        [om.mean(huge), om.nanmean(huge), om.logsumexp(huge, 0)], info.max, 1e-6
    )
    assert om.prod(np.repeat(np.array([2.0**100, 2.0**-100], dtype), n)) == 1


def test_logsumexp_across_blocks_of_infinities():
    x = np.full((3, 5000), -np.inf, np.float32)
    x[1, -1], x[2, 7], x[2, -1] = -1000, np.inf, np.inf
    for got in (om.logsumexp(x, 1), om.logsumexp(x.T.copy(), 0)):
        np.testing.assert_array_equal(got, [-np.inf, -1000, np.inf])


def test_gradients_at_awkward_points():
    def gradient(op, values, dtype=np.float32):
        return om.grad(op)(np.array(values, dtype))

    np.testing.assert_array_equal(gradient(om.prod, [2, 0, 3]), [0, 6, 0])
    np.testing.assert_array_equal(gradient(om.prod, [2, 0, 0]), [0, 0, 0])
    np.testing.assert_allclose(gradient(om.prod, [1e30, 1e-5, 1e20]), [1e15, np.inf, 1e25], 1e-6)
    np.testing.assert_array_equal(gradient(om.amax, [1, 5, 5]), [0, 0.5, 0.5])
    np.testing.assert_array_equal(gradient(om.norm, [0, 0]), [0, 0])
    for op in (om.var, om.std):
        assert not gradient(op, [613.37] * 1001).any()
    assert (gradient(om.amax, [1] * 2**17, np.float16) == 2.0**-17).all()


@pytest.mark.parametrize("shape", [(40, 23), (3, 50)])
def test_nuclear_norm(shape):
    x = np.random.default_rng(0).standard_normal(shape)
    u, values, v = np.linalg.svd(x, full_matrices=False)
    np.testing.assert_allclose(om.norm(x * 1e300, "nuc"), values.sum() * 1e300, 1e-13)
    np.testing.assert_allclose(om.grad(lambda a: om.norm(a, "nuc"))(x), u @ v, atol=1e-13)
    np.testing.assert_allclose(om.norm(np.ones(shape), "nuc"), np.sqrt(x.size), 1e-13)


def test_no_temporary_is_the_size_of_the_input():
    x = np.ones((1500, 1500), np.float16).T[::-1]
    tracemalloc.start()
    for op in (om.sum, om.nanmean, om.std, om.norm, om.max, om.count_nonzero, om.trace):
        op(x)
    om.equal(x, x), om.allclose(x, x), om.logsumexp(x, 0), om.vector_norm(x, 3)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < x.size // 4


@pytest.mark.parametrize("values", [[2, 3, 5, 7], [2, 0, 5, 7], [0, 3, 0, 7], [0, 0, 0, 7]])
def test_second_derivative_of_prod_is_exact_at_zeros(values):
    x = np.array(values, np.float64)
    for i in range(4):
        row = om.grad(lambda a, i=i: om.select(om.grad(om.prod)(a), 0, i))(x)
        np.testing.assert_allclose(
            row, [np.delete(x, [i, j]).prod() * (i != j) for j in range(4)], atol=1e-13
        )


@pytest.mark.parametrize("shape", [(3, 4, 5), (11, 13, 700), (900, 7, 9), (3, 40, 5, 6)])
def test_results_in_another_order_than_the_input(shape):
    x = np.random.default_rng(0).standard_normal(shape[::-1], np.float32).T
    for dim in range(x.ndim):
        values, indices = om.max(x, dim)
        assert values.flags.c_contiguous
        assert (values == x.max(dim)).all() and (indices == x.argmax(dim)).all()
        out = np.zeros((*values.shape, 2), np.float32)[..., 1]
        assert (om.amin(x, dim, out=out) == x.min(dim)).all()
        assert np.isfinite(om.mean(np.abs(x) * np.float32(5e37), dim)).all()


@pytest.mark.skipif(platform.machine() != "x86_64", reason="traps x86's flags")
@pytest.mark.parametrize("isa", om.instruction_sets())
def test_ordinary_data_raises_no_flag_that_would_run_a_reduction_again(python, isa):
    script = """
        import ctypes, itertools, numpy as np, opmill as om

        libm, rng = ctypes.CDLL("libm.so.6"), np.random.default_rng(0)
        calls = [om.sum, om.mean, om.var, om.nansum, lambda x, dim: om.vector_norm(x, dim=dim)]
        calls += [lambda x, dim: om.cosine_similarity(x, x, dim), lambda x, dim: om.mse_loss(x, -x)]
        shapes = [(30, 3001), (77, 45), (5, 7), (1001, 3)]
        for call, shape, dtype, dim in itertools.product(calls, shapes, "fd", (0, 1)):
            x = rng.standard_normal(shape).astype(dtype)
            call(x, dim)
            libm.feclearexcept(63), libm.feenableexcept(24)  # overflow and underflow
            call(x, dim)
            libm.fedisableexcept(24)
        print("no trap")
    """
    assert python(script, OPMILL_ISA=isa, OPMILL_NUM_THREADS="1") == "no trap"


@pytest.mark.parametrize("dtype", [np.int8, np.int32, np.float16, np.float32, np.float64])
@pytest.mark.parametrize("n", [32, 33, 95, 2081, 4200])
def test_the_first_of_the_largest_is_found_wherever_it_is(dtype, n):
    places = np.unique(np.r_[0:34, 2046:2050, n - 34 : n] % n)
    x = np.where(np.arange(n) < places[:, None], 0, 1).astype(dtype)
    np.testing.assert_array_equal(om.argmax(x, 1), places)
    np.testing.assert_array_equal(om.min(-x, 1).indices, places)


@pytest.mark.parametrize("shape", [(7, 5), (40, 3), (3, 40), (2, 3, 5)])
def test_an_overflow_in_a_small_reduction_changes_no_other_result(shape):
    x = np.random.default_rng(0).standard_normal(shape, np.float32)
    for axis in range(x.ndim):
        spoiled = x.copy()
        np.moveaxis(spoiled, axis, -1)[(0,) * (x.ndim - 1)] = 3e38
        found, plain = om.mean(spoiled, axis).ravel(), om.mean(x, axis).ravel()
        np.testing.assert_allclose(found[0], 3e38, 1e-6)
        np.testing.assert_array_equal(found[1:], plain[1:])
