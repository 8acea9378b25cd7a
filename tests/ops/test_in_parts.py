"""Calls large enough for a kernel to convert, or to tabulate, a part at a time."""

import tracemalloc

import ml_dtypes
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om

ATTEND = om.scaled_dot_product_attention
LINE, IMAGE, PLANES = (1, 1, 70_001), (1, 2, 301, 299), (3, 12, 41, 37)
CACHE = [(2, 2, 1, 64), (2, 2, 641, 64), (2, 2, 641, 64)]
PROMPT = [(1, 130, 160), (1, 900, 160), (1, 900, 144)]
HIDDEN = np.arange(900) % 3 > 0


def dropped(*args):
    om.manual_seed(0)
    return ATTEND(*args, dropout_p=0.3)


HALVES = {
    "average line": (lambda x: om.avg_pool1d(x, 9, 2, 4), [LINE]),
    "average tall": (lambda x: om.avg_pool2d(x[..., None], (9, 1), 1), [LINE]),
    "adaptive line": (lambda x: om.adaptive_avg_pool1d(x, 7), [LINE]),
    "bicubic": (lambda x: om.interpolate(x, (400, 350), mode="bicubic"), [IMAGE]),
    "narrowed": (lambda x: om.interpolate(x, (1500, 9), mode="bilinear"), [IMAGE]),
    "linear line": (lambda x: om.interpolate(x, scale_factor=1.7, mode="linear"), [LINE]),
    "reflect": (lambda x: om.pad(x, (40_000, 999), "reflect"), [LINE]),
    "max line": (lambda x: om.max_pool1d(x, 5, 2, 2, 3, True), [LINE]),
    "max image": (lambda x: om.max_pool2d(x, 3, 2, 1), [IMAGE]),
    "max planes": (lambda x: om.max_pool2d(x, 3, 2, 1), [PLANES]),
    "max adaptive": (lambda x: om.adaptive_max_pool2d(x, (7, 5)), [IMAGE]),
    "max last": (lambda x: om.max_pool2d(om.movedim(x, 3, 1), 3, 2, 1), [(2, 99, 131, 3)]),
    "average last": (lambda x: om.avg_pool2d(om.movedim(x, 3, 1), 3, 2, 1), [(2, 99, 131, 3)]),
    "convolution": (
        lambda x, w: om.conv2d(x, w / 16, None, 2, 1),
        [(11, 16, 57, 55), (8, 16, 3, 3)],
    ),
    "one query": (ATTEND, CACHE),
    "grouped": (lambda *x: ATTEND(*x, enable_gqa=True), [(2, 6, 2, 64), *CACHE[1:]]),
    "many heads": (lambda *x: ATTEND(*x, enable_gqa=True), [(2, 34, 1, 64), *CACHE[1:]]),
    "many keys": (ATTEND, PROMPT),
    "causal": (lambda *x: ATTEND(*x, is_causal=True), PROMPT),
    "masked": (lambda *x: ATTEND(*x, HIDDEN), PROMPT),
    "dropout": (dropped, PROMPT),
    "one long row": (lambda x, w, b: om.layer_norm(x, 9000, w, b), [(2, 9000), (9000,), (9000,)]),
    "many classes": (lambda x: om.cross_entropy(x, np.array([19_999])), [(1, 20_000)]),
    "all pairs": (lambda x, y: om.cosine_similarity(x, y, 2), [(50, 1, 64), (7, 64)]),
}


def normal(shape, dtype=np.float32, seed=0):
    return np.random.default_rng(seed).standard_normal(shape).astype(dtype)


@pytest.mark.parametrize("name", HALVES)
def test_half_precision_is_float32_rounded(name):
    function, shapes = HALVES[name]
    halves = [normal(shape, np.float16, seed) for seed, shape in enumerate(shapes)]
    found, pullback = om.vjp(function, *halves)
    wanted, wide_pullback = om.vjp(function, *[x.astype(np.float32) for x in halves])
    seed = normal(found.shape, np.float16, 9)
    gradients = zip(pullback(seed), wide_pullback(seed.astype(np.float32)), strict=True)
    for half, single in [(found, wanted), *gradients]:
        assert half.dtype == np.float16
        assert_allclose(half, single, 1e-3, 1e-3 * np.abs(single).max())


@pytest.mark.parametrize("shape", [(1, 1, 1, 50_003), (1, 1, 50_003, 1), (1, 2, 1, 50_003)])
@pytest.mark.parametrize("mode, numpy_mode", [("reflect",) * 2, ("circular", "wrap")])
@pytest.mark.parametrize("widths", [(50_002, 17), (0, 30_000), (1, 50_002)])
def test_padding_a_long_axis(shape, mode, numpy_mode, widths):
    x, is_wide = normal(shape, np.float64), shape[3] > 1
    sources = np.pad(np.arange(50_003), widths, numpy_mode)
    sides = (*widths, 0, 0) if is_wide else (0, 0, *widths)
    found, pullback = om.vjp(lambda x: om.pad(x, sides, mode), x)
    assert_array_equal(found, np.take(x, sources, 2 + is_wide))
    seed = normal(found.shape, np.float64)
    wanted = [np.bincount(sources, line) for line in seed.reshape(shape[1], -1)]
    assert_allclose(pullback(seed)[0], np.reshape(wanted, shape), 0, 1e-14)


@pytest.mark.parametrize("channels", [1, 3, 9])
def test_max_pooling_a_long_row(channels):
    x = normal((1, 20_001, channels)).transpose(0, 2, 1)
    windows = np.lib.stride_tricks.sliding_window_view(x, 5, 2)[:, :, ::2]
    places = windows.argmax(3) + 2 * np.arange(windows.shape[2])
    values, indices = om.max_pool1d(x, 5, 2, return_indices=True)
    assert_array_equal(values, windows.max(3))
    assert_array_equal(indices, places)
    found = om.grad(lambda x: om.sum(om.max_pool1d(x, 5, 2)))(x)
    assert_array_equal(found[0], [np.bincount(row, minlength=20_001) for row in places[0]])


@pytest.mark.parametrize("dtype", [np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("zero", [0.0, -0.0])
def test_unique_halves_are_those_that_sorting_finds(dtype, zero):
    x = normal(70_000, dtype)
    x[[0, 5, 9, 11, 500, 600]] = zero, np.nan, -zero, -np.inf, np.nan, np.inf
    found = om.unique(x, return_inverse=True, return_counts=True)
    wanted = om.unique(x.astype(np.float32), return_inverse=True, return_counts=True)
    assert found[0].astype(np.float32).tobytes() == wanted[0].tobytes()
    assert_array_equal(found[1], wanted[1])
    assert_array_equal(found[2], wanted[2])


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_half_of_a_long_row_is_its_top(dtype):
    x = normal(70_000, dtype)
    order = np.argsort(x, kind="stable")
    assert_array_equal(om.argsort(x), order)
    assert_array_equal(om.topk(x, 35_000, largest=False).indices, order[:35_000])


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_bins_may_be_finer_than_the_dtype(dtype):
    x = normal(50_000, dtype) + dtype(3)
    counts, edges = om.histogram(x, 3_000_000)
    bins = np.minimum(np.searchsorted(edges, x, "right") - 1, len(counts) - 1)
    assert_array_equal(counts, np.bincount(bins, minlength=len(counts)))
    assert_array_equal(om.histc(x, 3_000_000), counts)


@pytest.mark.parametrize("n", [256, 257, 17_000])
def test_the_gradient_of_a_long_logcumsumexp(n):
    x, seed = normal(n, np.float64) * 5, normal(n, np.float64, 1)
    x[[0, 1, 255]] = -np.inf
    totals = np.cumsum(np.exp(x))
    shares = np.divide(seed, totals, out=np.zeros(n), where=totals > 0)
    (found,) = om.vjp(lambda x: om.logcumsumexp(x, 0), x)[1](seed)
    assert_allclose(found, np.exp(x) * np.cumsum(shares[::-1])[::-1], 1e-9, 1e-12)


def test_differences_of_a_long_row():
    x = np.random.default_rng(0).integers(-99, 99, 10_000)
    assert_array_equal(om.diff(x, 7), np.diff(x, 7))


def test_few_items_read_only_their_classes_weights():
    x, weight, labels = normal((3, 999)), normal(999, seed=1), np.array([998, -100, 4])
    found = om.nll_loss(x, labels, weight, reduction="none")
    assert_allclose(found, [-x[0, 998] * weight[998], 0, -x[2, 4] * weight[4]], 1e-6)


@pytest.mark.parametrize("step", [1, 2])
def test_index_put_works_in_place(step):
    x = np.zeros((1000, 1000))[::step]
    om.empty_cache()
    tracemalloc.start()
    assert om.index_put(x, [np.array([1, 1]), np.array([2, 2])], 3.0, True, out=x) is x
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert max(peak, om.cached_bytes()) < x.nbytes / 4
    with pytest.raises(om.BoundsError):
        om.index_put(x, [np.array([0, 1000])], 7.0, out=x)
    om.index_put(x, [np.array([0, 1])], x[1::-1], out=x)
    assert (x.sum(), x[0, 2]) == (6, 6)
