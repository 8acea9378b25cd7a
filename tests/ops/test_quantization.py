"""Products with half-precision and int8 weights, against float64."""

import numpy as np
import pytest

import opmill as om

HALVES = ["float16", "bfloat16"]
# One row, a few, and many; with whole steps and tiles, and with every kind of remainder.
SIZES = [
    (1, 64, 128),
    (1, 131, 77),
    (1, 3, 8300),
    (3, 70, 97),
    (5, 66, 2100),
    (13, 81, 801),
    (200, 65, 35),
    (2, 200, 7),
]


def normal(*shape):
    return np.random.default_rng(shape).standard_normal(shape, np.float32)


def wide(x):
    return om.astype(x, "float64")


def assert_product(got, x, weight, bias=0.0):
    x, weight = wide(x), wide(weight)
    assert got.dtype == np.float32
    scale = np.abs(x) @ np.abs(weight).T + np.abs(bias)
    assert (np.abs(got - (x @ weight.T + bias)) <= 1e-6 * scale).all()


def dequantized(values, scales, group_size):
    width = values.shape[-1]
    return values * wide(scales)[..., np.arange(width) // (group_size or width)]


@pytest.fixture(params=om.instruction_sets())
def each_instruction_set(request, instruction_set):
    instruction_set(request.param)


@pytest.mark.parametrize("dtype", HALVES)
def test_float32_meets_half_weights_in_every_form(dtype, each_instruction_set):
    for rows, outputs, depth in SIZES:
        x, bias, addend = normal(rows, depth), normal(outputs), normal(rows, outputs)
        dense = om.astype(normal(outputs, depth), dtype)
        for w in dense, dense.T.copy().T, dense[::-1], np.repeat(dense, 2, 1)[:, ::2]:
            assert_product(om.linear(x[None], w, bias)[0], x, w, bias)
            assert_product(
                om.linear(x, w, om.astype(bias, dtype)), x, w, wide(om.astype(bias, dtype))
            )
            assert_product(om.addmm(addend, x.T.copy().T, w.T), x, w, addend)
            assert_product(om.addmm(bias, x, w.T, beta=0.5, alpha=-2), -2 * x, w, bias / 2)
            assert_product(om.mm(w, x.T).T, x, w)
            assert_product(om.addmv(bias, w, x[0]), x[0], w, bias)
            assert_product(om.mv(w, x[0]), x[0], w)
            assert_product(om.matmul(x[0], w[0]), x[0], w[0])


@pytest.mark.parametrize("dtype", HALVES)
def test_every_half_value_is_widened_exactly(dtype, each_instruction_set):
    values = np.arange(2**16, dtype=np.uint16).view(om.astype(normal(1), dtype).dtype)
    weight = np.zeros((2**16, 32), values.dtype)
    weight[:, 5] = values
    for rows in 1, 2, 13:
        for w in weight, weight.T.copy().T:
            got = om.linear(np.ones((rows, 32), np.float32), w)
            np.testing.assert_array_equal(got[-1], om.astype(values, "float32"))


def test_one_row_times_large_float32_weights(each_instruction_set):
    for outputs, depth in (4201, 67), (65, 4201):
        x, w, bias = normal(1, depth), normal(outputs, depth), normal(outputs)
        assert_product(om.linear(x, w, bias), x, w, bias)
        assert_product(om.addmm(bias, x, w.T.copy()), x, w, bias)


def test_other_mixtures_are_refused():
    x, half = normal(2, 2), normal(2, 2).astype("f2")
    for arguments in (
        (wide(x), half),
        (half, om.astype(x, "bfloat16")),
        (half, half, x[0]),
        (x, x, half[0]),
    ):
        with pytest.raises(om.DTypeError, match="must be the same"):
            om.linear(*arguments)


@pytest.mark.parametrize("group_size", [None, 32, 96, 20, 2**62])
def test_quantized_linear_and_embedding(group_size, each_instruction_set):
    for rows, outputs, depth in SIZES:
        x, bias = normal(rows, depth), normal(outputs)
        weight = normal(outputs, depth) * np.exp(normal(outputs, 1) + normal(depth))
        values, scales = om.quantize_weight(weight, group_size)
        w = dequantized(values, scales, group_size)
        steps = dequantized(np.ones_like(values), scales, group_size)
        assert (np.abs(w - weight) <= steps * 0.500001).all()
        assert (np.abs(values).max(1) == 127).all()
        for stored in values, values.T.copy().T:
            assert_product(om.quantized_linear(x, stored, scales, bias, group_size), x, w, bias)
        at = np.array([[2, 0], [1, 2]])
        got = om.quantized_embedding(at, values, scales, group_size)
        np.testing.assert_array_equal(got, w[at].astype("f4"), strict=True)


def test_quantizing_at_the_edges():
    largest, least = np.finfo("f4").max, np.finfo("f4").smallest_subnormal
    weight = np.float32([[0, 0, 0], [largest, -largest, 1], [least, -200 * least, 0]])
    values, scales = om.quantize_weight(weight, 2)
    assert values.tolist() == [[0, 0, 0], [127, -127, 127], [0, -100, 0]]
    assert scales[0].tolist() == [0, 0]
    np.testing.assert_allclose(om.dequantize_weight(values, scales, 2), weight, 2e-7, least)
    for bad in np.nan, -np.inf, 1e39:
        with pytest.raises(om.ArgumentError, match="NaN, an infinity"):
            om.quantize_weight(np.array([1.0, bad]))
    with pytest.raises(om.ArgumentError, match="group_size must be positive"):
        om.quantize_weight(weight, 0)
    with pytest.raises(om.ShapeError, match=r"needs \(3, 1\)"):
        om.quantized_linear(weight, values, scales)


@pytest.mark.parametrize("rows", [1, 3, 20])
def test_an_overflow_on_the_way_is_repaired(rows):
    x = np.full((rows, 64), 3e38, np.float32)
    signs = np.tile(np.repeat([1.0, -1.0], 32), (64, 1))
    assert not om.linear(x, signs.astype("f2")).any()
    got = om.quantized_linear(x, np.full((4, 64), 127, np.int8), np.full((4, 1), 2.0**-20, "f4"))
    np.testing.assert_allclose(got, 3e38 * 64 * 127 / 2**20, 1e-6)


def test_results_do_not_depend_on_the_threads(threads):
    weight = normal(700, 900)
    half, int8 = weight.astype("f2"), om.quantize_weight(weight, 64)

    def results(count):
        threads(count)
        return [
            (
                om.linear(x, half),
                om.matmul(x, half.T.copy()),
                om.quantized_linear(x, *int8, None, 64),
            )
            for x in (normal(1, 900), normal(3, 900), normal(100, 900))
        ]

    np.testing.assert_equal(results(1), results(3))


def test_transforms_reach_through_small_weights():
    x, weight = normal(5, 40), normal(33, 40)
    half, (values, scales) = weight.astype("f2"), om.quantize_weight(weight, 32)
    for layer, w in [
        (lambda x: om.linear(x, half), half),
        (
            lambda x: om.quantized_linear(x, values, scales, None, 32),
            dequantized(values, scales, 32),
        ),
    ]:
        assert_product(om.vmap(layer)(x), x, w)
        assert_product(om.compile(layer)(x), x, w)
        assert_product(om.jvp(layer, (x,), (2 * x,))[1], 2 * x, w)
        assert_product(om.vjp(layer, x)[1](normal(5, 33))[0], normal(5, 33), w.T)
    gradient = om.grad(lambda w: om.sum(om.linear(x, w)))(half)
    np.testing.assert_allclose(gradient, np.tile(x.sum(0), (33, 1)).astype("f2"), 1e-3, strict=True)
    by_scales = om.grad(lambda s: om.sum(om.quantized_linear(x, values, s, None, 32)))
    np.testing.assert_allclose(by_scales(scales), by_scales(wide(scales)), atol=1e-3)
