"""Products by packed weights: every tile, every epilogue, and every layout of their operands."""

import itertools

import numpy as np
import pytest

import opmill as om
from opmill_ops import _ops

RNG = np.random.default_rng(0)
pack, packed_linear = _ops._pack_linear, _ops._packed_linear
ACTIVATIONS = {
    "none": lambda x: x,
    "relu": om.relu,
    "clamp": lambda x: om.clamp(x, 0.25, 6.0),
    "leaky_relu": lambda x: om.leaky_relu(x, 0.25),
    "gelu": om.gelu,
    "gelu_tanh": lambda x: om.gelu(x, approximate="tanh"),
    "quick_gelu": lambda x: om.mul(x, om.sigmoid(om.mul(x, 0.25))),
    "silu": om.silu,
    "sigmoid": om.sigmoid,
    "tanh": om.tanh,
    "hardswish": om.hardswish,
    "hardsigmoid": om.hardsigmoid,
}


def normal(*shape):
    return RNG.standard_normal(shape, dtype=np.float32)


def whole(*shape):
    """Small integers, whose products are exact."""
    return RNG.integers(-4, 5, shape).astype(np.float32)


def test_packing_lays_out_any_strides_in_panels():
    weight = normal(2, 3, 37, 301)
    panels = np.pad(weight, [(0, 0), (0, 0), (0, 11), (0, 0)]).reshape(2, 3, 3, 16, 301)
    for given in weight, np.asfortranarray(weight), weight.astype(">f4"):
        np.testing.assert_array_equal(pack(given), panels.swapaxes(-1, -2))


def test_every_tile_is_exact():
    small = itertools.product([*range(1, 8), 13], [1, 7, 8, 16, 24, 33, 48, 64, 77, 150], [0, 5])
    for m, n, k in [*small, (1, 700, 801), (300, 130, 385), (700, 20, 64), (0, 3, 2), (2, 0, 3)]:
        x, weight, bias, residual = whole(m, k), whole(n, k), whole(n), whole(m, n)
        found = packed_linear(x, pack(weight), bias, residual, n, "relu")
        np.testing.assert_array_equal(found, np.maximum(x @ weight.T + bias, 0) + residual)


@pytest.mark.parametrize("name", ACTIVATIONS)
def test_an_epilogue_has_the_bits_of_the_ops(name):
    x, packed, bias = normal(2, 7, 400) / 8, pack(normal(91, 400)), normal(91)
    bias[:6] = np.inf, -np.inf, np.nan, 1e30, -1e30, -90
    residual, factor, activate = normal(2, 7, 91), normal(2, 7, 91), ACTIVATIONS[name]
    sums = om.add(packed_linear(x, packed, None, None, 91), bias)
    for is_first, scale in itertools.product([False, True], [None, factor]):
        expected = activate(om.add(sums, residual) if is_first else sums)
        expected = expected if scale is None else om.mul(expected, scale)
        found = packed_linear(x, packed, bias, residual, 91, name, 0.25, 6.0, is_first, scale)
        np.testing.assert_array_equal(found, expected if is_first else om.add(expected, residual))


def test_operands_may_have_any_strides():
    x, weight, bias, residual = whole(3, 5, 40), whole(20, 40), whole(20), whole(3, 5, 20)
    packed = pack(weight)
    inputs = [x, x[::-1, ::-1], x[:, :1], np.asfortranarray(x), whole(3, 5, 90)[..., 3:43], x[0, 0]]
    for given in inputs:
        expected = given @ weight.T + bias[::-1]
        found = packed_linear(given, np.asfortranarray(packed), bias[::-1], None, 20)
        np.testing.assert_array_equal(found, expected)
    for other in residual[0], residual[:, :1], residual[..., :1], residual[0, 0], residual[::-1]:
        found = packed_linear(x, packed, None, other, 20, factor=other)
        np.testing.assert_array_equal(found, x @ weight.T * other + other)


def test_an_overflow_on_the_way_spoils_nothing():
    x = np.float32([[3e38, 3e38, -3e38, -2e38], [1, 2, 3, 4]])
    found = packed_linear(x, pack(np.ones((3, 4), np.float32)), None, None, 3, "relu")
    np.testing.assert_allclose(found, [[1e38] * 3, [10] * 3], rtol=1e-6)


def test_a_row_depends_on_neither_threads_nor_other_rows(threads):
    x, weight = normal(301, 5000), normal(200, 5000)
    packed = pack(weight)
    threads(3)
    found = packed_linear(x, packed, None, None, 200)
    threads(1)
    np.testing.assert_array_equal(packed_linear(x[7:9], packed, None, None, 200), found[7:9])
    error = found[:9] - x[:9].astype(float) @ weight.T.astype(float)
    assert np.all(abs(error) <= 1e-6 * abs(x[:9]) @ abs(weight.T))


@pytest.mark.parametrize("rows", [0, 7, 1535, 1536, 9001])
def test_a_feed_forward_block_has_the_bits_of_its_two_products(rows):
    rng = np.random.default_rng(rows)
    x = rng.standard_normal((rows, 2, 11), np.float32)[:, 0]
    x[-1:] = 2e38  # whose sums overflow on the way
    up, down = (pack(rng.standard_normal(shape, np.float32)) for shape in [(77, 11), (11, 77)])
    first, second = rng.standard_normal(77, np.float32), rng.standard_normal(11, np.float32)
    for residual in None, x, x[:1], np.asfortranarray(x):
        hidden = packed_linear(x, up, first, None, 77, "tanh")
        found = _ops._packed_feed_forward(x, up, first, down, second, residual, 11, "tanh")
        np.testing.assert_array_equal(found, packed_linear(hidden, down, second, residual, 11))
    with pytest.raises(om.ShapeError, match="do not match"):
        _ops._packed_feed_forward(x, down, None, up, None, None, 11)
