"""Scans against NumPy in float64, along every axis."""

import numpy as np
import pytest

import opmill as om

SHAPES = [(100_003,), (301, 1301), (20_001, 3), (5, 67, 70)]


def each_axis(shape):
    x = np.random.default_rng(0).standard_normal(shape).astype(np.float32)
    return [(view, dim) for view in (x, x.T) for dim in range(len(shape))]


@pytest.mark.parametrize("shape", SHAPES)
def test_sums_and_products(shape):
    for x, dim in each_axis(shape):
        wide, factors = x.astype(np.float64), 1 + x / 1000
        np.testing.assert_allclose(om.cumsum(x, dim), wide.cumsum(dim), 1e-7, 1e-10)
        np.testing.assert_allclose(om.cumprod(factors, dim), factors.cumprod(dim, np.float64), 1e-7)
        np.testing.assert_array_equal(om.cumsum(x > 0, dim), (x > 0).cumsum(dim))
        np.testing.assert_allclose(
            om.logcumsumexp(x, dim), np.logaddexp.accumulate(wide, dim), 3e-7, 3e-7
        )
        (grad,) = om.vjp(lambda a, dim=dim: om.cumsum(a, dim), x)[1](x)
        np.testing.assert_allclose(grad, np.flip(np.flip(wide, dim).cumsum(dim), dim), 1e-7, 1e-10)


@pytest.mark.parametrize("shape", SHAPES)
def test_running_extremes(shape):
    for x, dim in each_axis(shape):
        x = np.where(x > 3.5, np.nan, x.round(1))
        places = np.indices(x.shape)[dim]
        for op, reference in ((om.cummax, np.maximum), (om.cummin, np.minimum)):
            values, indices = op(x, dim)
            np.testing.assert_array_equal(values, reference.accumulate(x, dim))
            latest = np.maximum.accumulate(np.where((x == values) | (x != x), places, 0), dim)
            np.testing.assert_array_equal(indices, latest)


@pytest.mark.parametrize("shape", SHAPES)
def test_diff(shape):
    for x, dim in each_axis(shape):
        for n in (0, 1, 3):
            np.testing.assert_array_equal(om.diff(x, n, dim), np.diff(x, n, dim))
        np.testing.assert_array_equal(om.diff(x > 0, 1, dim), np.diff(x > 0, 1, dim))


def test_sums_of_positive_terms_never_fall_and_zeros_change_nothing():
    rng = np.random.default_rng(0)
    x = rng.random(10_001) ** 40 * rng.integers(0, 2, 10_001)
    steps = np.diff(om.cumsum(x, 0))
    assert (steps >= 0).all()
    assert not steps[x[1:] == 0].any()
    assert np.signbit(om.cumsum(np.full(9, -0.0), 0)).all()


def test_an_overflow_does_not_spoil_what_follows():
    np.testing.assert_array_equal(
        om.cumsum(np.array([1e308, 1e308, -1e308, -1e308, 1]), 0), [1e308, np.inf, 1e308, 0, 1]
    )
    x = np.array([2.0**-600, 1, 2.0**600, 2.0**600, 2.0**600, 2.0**-600])
    np.testing.assert_array_equal(om.cumprod(x, 0), [x[0], x[0], 1, x[2], np.inf, x[2]])


def test_logcumsumexp_extremes():
    x = np.array([-np.inf, -np.inf, 0, -50, 1e30, np.inf, np.inf, np.nan, 1], np.float32)
    want = [-np.inf, -np.inf, 0, np.exp(-50), 1e30, np.inf, np.inf, np.nan, np.nan]
    np.testing.assert_allclose(om.logcumsumexp(x, 0), want, 1e-6)
    (grad,) = om.vjp(lambda a: om.logcumsumexp(a, 0), x[:3])[1](np.ones(3, np.float32))
    np.testing.assert_array_equal(grad, [0, 0, 1])


def test_cumprod_gradient_with_zeros():
    (grad,) = om.vjp(lambda a: om.cumprod(a, 0), np.array([2.0, 0, 3, 0, 5]))[1](np.ones(5))
    np.testing.assert_array_equal(grad, [1, 8, 0, 0, 0])
