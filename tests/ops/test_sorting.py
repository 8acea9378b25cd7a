"""Sorting, selection and search against NumPy, at sizes and on data that reach every path."""

import ml_dtypes
import numpy as np
import pytest

import opmill as om

DTYPES = ["uint8", "int8", "int16", "int32", "int64", "float16", "float32", "float64"]
LENGTHS = [1, 2, 7, 8, 17, 33, 64, 65, 450, 1025, 4097, 40_001]


def rows(dtype, n):
    """Random data, then the patterns that defeat a pivot, a sample or a leading digit."""
    rng = np.random.default_rng(n)
    dtype = np.dtype(dtype)
    bits = rng.integers(0, 256, n * dtype.itemsize, np.uint8).view(dtype)
    with np.errstate(all="ignore"):
        spread = np.abs if dtype.kind == "u" else np.positive
        normal = spread(rng.standard_normal(n) * 30).astype(dtype)
    close = (np.ones(n, dtype).view(f"u{dtype.itemsize}") + rng.integers(0, 99, n, np.uint8)).view(
        dtype
    )
    close[rng.integers(n)] = 127
    close[rng.integers(n)] = 0
    ordered = np.sort(normal)
    periodic = np.where(np.arange(n) % 64 == 3, normal, dtype.type(0))
    patterns = [normal, bits, close, ordered, ordered[::-1], periodic, np.full(n, 5, dtype)]
    if dtype.kind == "f":
        patterns.append(
            rng.choice([np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0, 1], n).astype(dtype)
        )
    return np.stack(patterns)


def stable_order(x, descending=False):
    if not descending:
        return np.argsort(x, -1, kind="stable")
    return x.shape[-1] - 1 - np.argsort(x[..., ::-1], -1, kind="stable")[..., ::-1]


def check_picked(result, x, indices):
    np.testing.assert_array_equal(result.indices, indices)
    assert result.values.tobytes() == np.take_along_axis(x, indices, -1).tobytes()


@pytest.mark.parametrize("n", LENGTHS)
@pytest.mark.parametrize("dtype", DTYPES)
def test_sort_and_selections_follow_the_stable_order(dtype, n):
    x = rows(dtype, n)
    for descending in (True, False):
        order = stable_order(x, descending)
        check_picked(om.sort(x, descending=descending), x, order)
        np.testing.assert_array_equal(om.argsort(x.T, 0, descending), order.T)
        for k in {1, min(n, 7), min(n, 100), n // 3, n}:
            check_picked(om.topk(x, k, largest=descending), x, order[:, :k])
    for k in {1, n // 10 + 1, n // 2 + 1, n}:
        check_picked(om.kthvalue(x, k, keepdim=True), x, order[:, k - 1 : k])
    numbers = (x == x).sum(1, keepdims=True)
    middle = np.take_along_axis(order, np.maximum(numbers - 1, 0) // 2, 1)
    check_picked(om.nanmedian(x, 1, True), x, middle)
    first_nan = np.argmax(x != x, 1, keepdims=True)
    check_picked(om.median(x, 1, True), x, np.where(numbers == n, middle, first_nan))


@pytest.mark.parametrize("dtype", ["float32", "int64"])
def test_one_long_row_is_shared_among_threads(dtype):
    for x in rows(dtype, 300_007)[:4]:
        order = stable_order(x)
        check_picked(om.sort(x), x, order)
        check_picked(om.topk(x, 5000, largest=False), x, order[:5000])
        assert om.kthvalue(x, 123_456).indices == order[123_455]


def test_selection_survives_a_sample_that_misleads():
    n, samples = 1 << 14, 1 << 10
    i = np.arange(samples)
    x = np.random.default_rng(0).standard_normal(n)
    x[i * 16 + (i * 0x9E3779B9 % 2**32 * 16 >> 32)] = 100 + i
    assert om.median(x) == np.sort(x)[(n - 1) // 2]


def test_bfloat16_and_odd_bool_bytes():
    x = np.random.default_rng(0).standard_normal(3000).astype(ml_dtypes.bfloat16)
    np.testing.assert_array_equal(om.argsort(x), stable_order(x.astype(np.float32)))
    flags = np.array([2, 0, 1, 255, 0], np.uint8).view(bool)
    np.testing.assert_array_equal(om.argsort(flags), [1, 4, 0, 2, 3])
    np.testing.assert_array_equal(om.unique(flags, return_counts=True).counts, [2, 3])


@pytest.mark.parametrize("n", [5, 900, 40_001])
@pytest.mark.parametrize("dtype", ["int8", "int64", "float32"])
def test_unique_and_mode(dtype, n):
    for x in rows(dtype, n):
        x = x[x == x]
        want = np.unique(x, return_inverse=True, return_counts=True)
        for ours, theirs in zip(om.unique(x, True, True, True), want, strict=True):
            np.testing.assert_array_equal(ours, theirs)
        commonest = want[0][want[2].argmax()]
        assert om.mode(x) == (commonest, np.flatnonzero(x == commonest)[-1])
        values, counts = om.unique_consecutive(x, return_counts=True)
        np.testing.assert_array_equal(np.repeat(values, counts), x)
        assert (values[1:] != values[:-1]).all()


@pytest.mark.parametrize("dim", [0, 1])
def test_unique_slices(dim):
    x = np.moveaxis(np.random.default_rng(0).integers(-2, 2, (3000, 2, 2)), 0, dim)
    want = np.unique(x, return_inverse=True, return_counts=True, axis=dim)
    for ours, theirs in zip(om.unique(x, True, True, True, dim), want, strict=True):
        np.testing.assert_array_equal(ours, theirs.reshape(ours.shape))


def test_each_nan_is_distinct():
    np.testing.assert_array_equal(om.unique(np.array([np.nan, 1, np.nan, 1])), [1, np.nan, np.nan])


@pytest.mark.parametrize("how", ["linear", "lower", "higher", "midpoint", "nearest"])
@pytest.mark.parametrize("q", [0.3, np.array([0, 0.41, 1]), np.linspace(0, 1, 9)])
def test_quantile(q, how):
    x = np.random.default_rng(0).standard_normal((6007, 5))
    x[17, 2] = np.nan
    want = np.quantile(x, q, 0, method=how)
    np.testing.assert_allclose(om.quantile(x, q, 0, interpolation=how), want, 1e-12)


def test_quantile_extremes():
    assert om.quantile(np.array([-1.5e308, 1.5e308]), 0.5) == 0
    assert om.quantile(np.array([1, np.inf, np.inf]), 0.75) == np.inf
    for q in (-0.1, 1.1, np.nan):
        with pytest.raises(om.ArgumentError, match="q is"):
            om.quantile(np.ones(3), q)


@pytest.mark.parametrize("n", [0, 1, 12, 13, 1000])
@pytest.mark.parametrize("side", ["left", "right"])
def test_searchsorted(n, side):
    rng = np.random.default_rng(n)
    choices = np.r_[np.arange(50.0), np.inf, -np.inf, np.nan]
    sequences, x = np.sort(rng.choice(choices, (3, n))), rng.choice(choices, (3, 20_001))
    want = np.stack([np.searchsorted(*pair, side) for pair in zip(sequences, x, strict=True)])
    np.testing.assert_array_equal(om.searchsorted(sequences, x, side=side), want)
    got = om.bucketize(x.T, sequences[0], right=side == "right", out_int32=True)
    np.testing.assert_array_equal(
        got, np.searchsorted(sequences[0], x.T, side).astype(np.int32), strict=True
    )


def test_sorter_is_checked():
    for bad in (3, -1):
        with pytest.raises(om.BoundsError, match="sorter"):
            om.searchsorted(np.ones(3), np.ones(2), sorter=np.array([0, 1, bad]))


@pytest.mark.parametrize("members", [1, 9, 500, 70_000])
@pytest.mark.parametrize("dtype", ["int16", "int64", "float32", "float64"])
def test_isin(dtype, members):
    for x in rows(dtype, 70_000)[[0, 1, -1]]:
        with np.errstate(invalid="ignore"):
            want = np.isin(x, x[:members])
        np.testing.assert_array_equal(om.isin(x, x[:members]), want)
        np.testing.assert_array_equal(om.isin(x, x[:members], invert=True), ~want)


@pytest.mark.parametrize("share", [0.001, 0.5, 1])
@pytest.mark.parametrize(
    "shape", [(70_001,), (30_001, 3), (9, 8193), (11, 5000), (7, 1, 61, 3, 67), (2, 30_000, 1)]
)
def test_nonzero(shape, share):
    mask = np.random.default_rng(0).random(shape) < share
    for x in (mask, mask.T.astype(np.float32)):
        np.testing.assert_array_equal(om.nonzero(x), np.argwhere(x))
    np.testing.assert_array_equal(om.nonzero(mask, as_tuple=True), np.nonzero(mask))


@pytest.mark.parametrize(("rows", "width"), [(5, 3000), (300, 40), (3000, 3)])
def test_unique_rows_of_any_width(rows, width):
    rng = np.random.default_rng(0)
    x = np.zeros((rows, width), np.float32)
    x[:, -3:] = rng.integers(-1, 2, (rows, 3))
    x[::2, 0] = -0.0
    found = om.unique(x, return_inverse=True, return_counts=True, dim=0)
    expected = np.unique(x + 0, return_inverse=True, return_counts=True, axis=0)
    for ours, theirs in zip(found, expected, strict=True):
        assert ours.ravel().tolist() == theirs.ravel().tolist()


@pytest.mark.resources
def test_selections_fit_a_small_stack(python):
    script = """
        import threading, numpy as np, opmill as om
        def work():
            for shape in ((3, 100), (3, 3000), (1, 50_000)):
                x = np.random.default_rng(0).random(shape)
                om.topk(x, 5), om.topk(x, 70), om.median(x), om.quantile(x, 0.3, 1), om.mode(x)
                om.unique(x, dim=1), om.isin(x, x), om.nonzero(x.astype("f2"))
            print("done")
        om.set_num_threads(1)
        threading.stack_size(128 << 10)
        threading.Thread(target=work).start()
    """
    assert python(script) == "done"
