"""An overflow or underflow on the way costs only the results that it spoils."""

import numpy as np
import pytest

import opmill as om

WIDE = np.longdouble
# Shapes and dims that take each of the reduction driver's ways: long and short rows, wide and
# narrow columns, few outputs in many splits, and axes that cannot be joined.
LAYOUTS = [
    ((300, 700), 1),
    ((300, 700), 0),
    ((5, 40_000), 1),
    ((40_000, 5), 0),
    ((9000, 20), 0),
    ((9000, 3), 1),
    ((70, 3), 0),
    ((40, 3000), 1),
    ((50, 45, 60), (0, 2)),
    ((50, 45, 60), 1),
]
EXTREMES = {"f4": (1e-25, 1e25), "f8": (1e-170, 1e170)}


def normal(shape, dtype):
    return np.random.default_rng(0).standard_normal(shape).astype(dtype)


def lines(x, dim):
    """A view with the kept axes first, and an index of the middle output in it."""
    dims = np.atleast_1d(dim).tolist()
    view = np.moveaxis(x, dims, range(-len(dims), 0))
    return view, tuple(size // 2 for size in view.shape[: -len(dims)])


def norm(x, dim):
    return np.sqrt((x.astype(WIDE) ** 2).sum(dim))


@pytest.mark.parametrize("dtype", EXTREMES)
@pytest.mark.parametrize(("shape", "dim"), LAYOUTS, ids=str)
@pytest.mark.parametrize("change", ["one tiny", "all tiny", "one huge"])
def test_a_row_out_of_range_is_right_and_leaves_the_others_alone(
    shape, dim, dtype, change, threads
):
    tiny, huge = EXTREMES[dtype]
    x = normal(shape, dtype)
    before = om.vector_norm(x, 2, dim)
    view, at = lines(x, dim)
    if change == "all tiny":
        view[at] *= tiny
    else:
        view[at].flat[view[at].size // 2] = tiny if change == "one tiny" else huge
    threads(1)
    after = om.vector_norm(x, 2, dim)
    np.testing.assert_allclose(after, norm(x, dim), rtol=30 * np.finfo(dtype).eps)
    before[at] = after[at]
    np.testing.assert_array_equal(after, before)
    threads(3)
    np.testing.assert_array_equal(om.vector_norm(x, 2, dim), after)


@pytest.mark.parametrize("dtype", EXTREMES)
@pytest.mark.parametrize(("shape", "dim"), LAYOUTS, ids=str)
@pytest.mark.parametrize("step", [1, -1])
def test_a_row_gives_the_same_bits_among_any_neighbours(shape, dim, dtype, step):
    """Sums cancel, so the wider kernel would give a sound row quite other bits."""
    rng, info = np.random.default_rng(1), np.finfo(dtype)
    calm, wild = (normal(shape, dtype)[..., ::step] for _ in range(2))
    view, at = lines(wild, dim)
    kept = view.shape[: len(at)]
    scales = rng.choice([1, 1, EXTREMES[dtype][0], info.max / 8], kept)
    view *= scales.reshape(kept + (1,) * (view.ndim - len(at))).astype(dtype)
    is_shown = rng.random(kept) < 0.5
    lines(calm, dim)[0][is_shown] = view[is_shown]
    for op in (om.mean, om.std, om.logsumexp):
        got = op(wild, dim)
        assert np.isfinite(got).all()
        np.testing.assert_array_equal(got[is_shown], op(calm, dim)[is_shown])
    want = wild.astype(WIDE).std(dim, ddof=1)
    np.testing.assert_allclose(om.std(wild, dim), want, rtol=1e-6 if dtype == "f4" else 1e-13)


@pytest.mark.parametrize("dtype", EXTREMES)
@pytest.mark.parametrize("size", [700, 20_000, 1_000_000])
def test_a_harmless_underflow_does_not_bring_in_the_wider_kernel(size, dtype):
    """That would round differently from the sum with 0 in the tiny element's place."""
    for seed in range(5):
        x, zeros = np.random.default_rng(seed).standard_normal(size, dtype), np.zeros(size, dtype)
        x[size // 2] = 0
        want = om.mse_loss(x, zeros), om.vector_norm(x)
        x[size // 2] = EXTREMES[dtype][0]
        assert (om.mse_loss(x, zeros), om.vector_norm(x)) == want


@pytest.mark.parametrize("dtype", EXTREMES)
@pytest.mark.parametrize("at", [10, 150_000, -10])
def test_a_tiny_element_among_zeros_is_harmless_beside_distant_ones(at, dtype):
    for seed in range(20):
        x = np.zeros(300_000, dtype)
        x[100_000:101_000] = np.random.default_rng(seed).standard_normal(1000)
        want = om.mse_loss(x, 0 * x)
        x[at] = EXTREMES[dtype][0]
        assert om.mse_loss(x, 0 * x) == want


@pytest.mark.parametrize("dtype", EXTREMES)
@pytest.mark.parametrize("size", [700, 20_000, 300_000])
def test_an_underflow_that_matters_is_not_lost(size, dtype):
    x, tiny = np.zeros(size, dtype), EXTREMES[dtype][0]
    x[size // 2] = tiny
    assert om.vector_norm(x) == x[size // 2]
    x[0] = np.sqrt(np.finfo(dtype).tiny) * 2  # raises no flag, but is too small to hide the rest
    x[size // 2 :][:300] = x[0] / 10_000
    np.testing.assert_allclose(om.vector_norm(x), norm(x, 0), rtol=10 * np.finfo(dtype).eps)
    x[:] = np.sqrt(np.finfo(dtype).tiny) / 1000  # squares that keep a few of their digits
    x[::100] *= 1500
    np.testing.assert_allclose(om.vector_norm(x), norm(x, 0), rtol=30 * np.finfo(dtype).eps)


@pytest.mark.parametrize("size", [3000, 20_000, 300_000])
def test_an_overflow_between_blocks_is_seen_beside_a_harmless_underflow(size):
    x = np.ones(size)
    x[[10, size // 2, -10]] = 1.2e154
    x[size // 2 + 1] = 1e-170
    np.testing.assert_allclose(om.vector_norm(x), norm(x, 0), rtol=1e-15)


@pytest.mark.parametrize("shape", [(3, 500), (200, 50), (5000, 4)])
def test_a_kernel_is_widened_only_for_the_items_that_need_it(shape):
    x = normal(shape, "f8")
    want = om.cumsum(x, 1)
    for rows in ([1], [0, 1, -1], slice(1, None)):
        y, wanted = x.copy(), want.copy()
        y[rows] = 0
        y[rows, :3] = 1e308, 1e308, -1e308
        wanted[rows], wanted[rows, 1] = 1e308, np.inf
        np.testing.assert_array_equal(om.cumsum(y, 1), wanted)
        np.testing.assert_array_equal(om.cumsum(y[:, ::-1].copy()[:, ::-1], 1), wanted)


def test_a_kernel_is_widened_only_at_the_positions_that_need_it(tmp_path):
    (tmp_path / "ops.yaml").write_text("""
- func: totals(Tensor input) -> Tensor
  doc: Column sums.
  shape: (..., n, m) -> (..., m)
  scalar_check: false
  empty: 0
  dtype: input in float64
  kernel:
    wider: true
    split: m
    code: |
      for (int64_t j = m_begin; j < m_end; j++) {
        A total = 0;
        for (int64_t i = 0; i < n; i++) total += input(i, j);
        out(j) = total;
      }
  grad: none
""")
    totals = om.load(tmp_path / "ops.yaml").totals
    for shape in [(2, 30, 7), (3, 30, 300), (1, 100, 5000)]:
        for columns in ([3], [0, 1, 2, -1], slice(1, None)):
            x = normal(shape, "f8")
            want = totals(x)
            x[-1][:, columns] = 0
            x[-1][:3, columns] = [[1e308], [1e308], [-1e308]]
            want[-1, columns] = 1e308
            np.testing.assert_array_equal(totals(x), want)


def test_columns_of_a_scan_are_right_after_an_overflow():
    x = normal((50, 3000), "f8")
    x[:3, 1500] = 1e308, 1e308, -1e308
    with np.errstate(over="ignore"):
        want = x.astype(WIDE).cumsum(0).astype("f8")
    np.testing.assert_allclose(om.cumsum(x, 0), want, rtol=1e-15, atol=1e-13)


@pytest.mark.parametrize("columns", [3, 50, 3000])
def test_an_overflow_in_one_column_of_a_scan_leaves_the_others_alone(columns):
    x = normal((50, columns), "f8")
    want = om.cumsum(x, 0)
    x[:, 1] = 0
    x[:3, 1] = 1e308, 1e308, -1e308
    want[:, 1], want[1, 1] = 1e308, np.inf
    np.testing.assert_array_equal(om.cumsum(x, 0), want)
