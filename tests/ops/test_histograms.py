"""Histograms against a search of their own edges."""

import numpy as np
import pytest

import opmill as om


def searched(x, edges, weights=None):
    inside = (x >= edges[0]) & (x <= edges[-1])
    bins = np.searchsorted(edges[:-1], x[inside], "right") - 1
    return np.bincount(bins, None if weights is None else weights[inside], len(edges) - 1)


@pytest.mark.parametrize("bins", [1, 7, 100, 5000])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_every_form_agrees_on_and_beside_the_edges(dtype, bins):
    rng = np.random.default_rng(bins)
    edges = (-1.3 + (2.1 - -1.3) * np.arange(bins + 1) / bins).astype(dtype)
    edges[-1] = 2.1
    beside = [np.nextafter(edges, dtype(way)) for way in (-np.inf, np.inf)]
    x = np.concatenate(
        [rng.standard_normal(200_001), edges, *beside, [np.nan, np.inf]], dtype=dtype
    )
    weights = rng.random(x.size).astype(dtype)
    np.testing.assert_array_equal(om.histc(x, bins, -1.3, 2.1), searched(x, edges))
    for form in ({"bins": bins, "range": (-1.3, 2.1)}, {"bins": edges}):
        hist, bin_edges = om.histogram(x, **form)
        np.testing.assert_array_equal(bin_edges, edges)
        np.testing.assert_array_equal(hist, searched(x, edges))
        want = searched(x, edges, weights)
        np.testing.assert_allclose(om.histogram(x, weight=weights, **form).hist, want, 1e-7)
        density = om.histogram(x, weight=weights, density=True, **form).hist
        np.testing.assert_allclose(density, want / want.sum() / np.diff(edges.astype(float)), 1e-7)


def test_weights_follow_their_elements_in_any_layout():
    x, weights = np.random.default_rng(0).random((2, 300, 300))
    hist, edges = om.histogram(x.T, 9, weight=weights)
    np.testing.assert_allclose(hist, searched(x.T, edges, weights))


def test_ranges_that_are_a_point_or_missing():
    np.testing.assert_array_equal(om.histogram(np.full(3, 2.0), 2).bin_edges, [1.5, 2, 2.5])
    np.testing.assert_array_equal(om.histogram(np.zeros(0), 2).bin_edges, [0, 0.5, 1])
    np.testing.assert_array_equal(om.histc(np.full(3, 2.0), 4), [0, 0, 3, 0])
    for op in (om.histc, om.histogram):
        with pytest.raises(om.ArgumentError, match="not finite"):
            op(np.array([1, np.nan]))
    with pytest.raises(om.ArgumentError, match="in order"):
        om.histogram(np.ones(3), np.array([0.0, 2, 1]))


@pytest.mark.parametrize("top", [3, 1000, 300_000])
def test_bincount(top):
    rng = np.random.default_rng(top)
    x, weights = rng.integers(0, top, 200_001), rng.random(200_001)
    np.testing.assert_array_equal(om.bincount(x), np.bincount(x), strict=True)
    np.testing.assert_array_equal(
        om.bincount(x.astype(np.int32)[::2], minlength=50), np.bincount(x[::2], minlength=50)
    )
    np.testing.assert_allclose(om.bincount(x, weights), np.bincount(x, weights), 1e-12)
    for bad in (-1, -(2**63), 2**63 - 1):
        x[-77] = bad
        with pytest.raises(om.ArgumentError, match=str(bad)):
            om.bincount(x)


def test_an_element_of_weight_zero_adds_nothing():
    x, weight = np.array([0.5, np.nan, np.inf, 1e20, 1.5, 1.5]), np.array([1.0, 0, 0, 0, 0, 3])
    assert om.histogram(x, 2, range=(0, 2), weight=weight).hist.tolist() == [1, 3]
    assert om.histogram(x, np.arange(3.0), weight=weight, density=True).hist.tolist() == [
        0.25,
        0.75,
    ]


def test_a_python_float_is_counted_as_a_float32():
    found, wanted = om.histogram(0.1, 1000), om.histogram(np.float32(0.1), 1000)
    assert (found.hist == wanted.hist).all() and (found.bin_edges == wanted.bin_edges).all()


@pytest.mark.parametrize("bins", [1, 125, 126, 127])
@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_many_elements_in_few_bins(dtype, bins):
    edges = om.histogram(np.zeros(1, dtype), bins, range=(-2, 5)).bin_edges
    beside = [np.nextafter(edges, dtype(way)) for way in (-np.inf, np.inf)]
    values = np.concatenate([edges, *beside, [np.nan, np.inf, -np.inf, 6e4]], dtype=dtype)
    x = np.random.default_rng(bins).choice(values, 70_001)
    with np.errstate(over="ignore"):
        np.testing.assert_array_equal(om.histc(x, bins, -2, 5), searched(x, edges).astype(dtype))


def test_one_bin_takes_more_than_a_short_counter_holds():
    assert om.histc(np.broadcast_to(0.6, 9_000_001), 2, 0, 1).tolist() == [0, 9_000_001]


@pytest.mark.parametrize("last", [7.0, 1e30, np.inf])
def test_given_edges_that_crowd_and_repeat(last):
    rng = np.random.default_rng(0)
    edges = np.sort(np.concatenate([rng.random(300) ** 9, [-3, 0.5, 0.5, 0.5, last]]))
    x = np.concatenate([rng.random(20_000) ** 9, edges, [np.nan, np.inf, -np.inf, -4, 8]])
    np.testing.assert_array_equal(om.histogram(x, edges).hist, searched(x, edges))
