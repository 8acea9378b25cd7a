"""Convolutions on every path and layout, against a sum over taps in float64."""

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
# Input, weight, stride, padding, dilation.
CASES = {
    "first layer": ((2, 3, 37, 41), (20, 3, 7, 7), 2, 3, 1),
    "one channel": ((33, 1, 8, 8), (16, 1, 3, 3), 1, 1, 1),
    "winograd": ((1, 19, 37, 71), (35, 19, 3, 3), 1, 1, 1),
    "winograd, deep": ((2, 150, 7, 7), (70, 150, 3, 3), 1, 1, 1),
    "winograd, many images": ((21, 32, 8, 6), (32, 16, 3, 3), 1, 0, 1),
    "winograd, flat volume": ((1, 16, 3, 9, 9), (16, 16, 1, 3, 3), 1, 2, 1),
    "pointwise": ((3, 40, 9, 11), (50, 40, 1, 1), 1, 0, 1),
    "pointwise, strided": ((2, 40, 9, 11), (50, 40, 1, 1), 2, 0, 1),
    "depthwise": ((2, 35, 41, 39), (35, 1, 3, 3), 1, 1, 1),
    "depthwise, strided": ((2, 20, 23, 150), (20, 1, 5, 4), 2, 3, 2),
    "depthwise, halving": ((3, 17, 139, 75), (17, 1, 3, 3), 2, 1, 1),
    "depthwise, small": ((3, 40, 7, 7), (40, 1, 5, 5), 1, 2, 1),
    "depthwise, small and halving": ((2, 16, 13, 6), (16, 1, 2, 3), 2, 4, 1),
    "depthwise, wide": ((1, 2, 20, 1100), (2, 1, 3, 5), 1, 0, 3),
    "depthwise, long": ((2, 9, 3001), (9, 1, 4), 3, 5, 1),
    "depthwise, volume": ((1, 17, 6, 7, 9), (17, 1, 3, 3, 3), 1, 1, 1),
    "multiplier": ((2, 6, 15, 17), (18, 1, 3, 3), 1, 1, 1),
    "groups": ((2, 12, 15, 17), (18, 4, 3, 2), 3, 2, 2),
    "volume": ((2, 5, 7, 8, 9), (11, 5, 2, 3, 3), 2, 1, 1),
    "col2im": ((9, 3, 37, 41), (20, 3, 5, 3), 1, 2, 1),
    "col2im, groups": ((4, 6, 11, 19), (18, 3, 3, 2), 1, 7, 3),
    "col2im, long": ((8, 2, 3001), (9, 2, 4), 1, 5, 2),
    "col2im, volume": ((8, 2, 5, 6, 18), (8, 2, 2, 3, 3), 1, 1, 1),
    "signal": ((1, 1, 30_000), (1, 1, 33), 1, 16, 1),
}


def normal(*shape, dtype="float32"):
    return RNG.standard_normal(shape).astype(dtype)


def channels_last(x):
    return np.moveaxis(np.ascontiguousarray(np.moveaxis(x, 1, -1)), -1, 1)


def reference(x, w, stride=1, padding=0, dilation=1):
    groups = x.shape[1] // w.shape[1]
    x = np.pad(x.astype(np.float64), [(0, 0)] * 2 + [(padding, padding)] * (x.ndim - 2))
    x, total = x.reshape(len(x), groups, -1, *x.shape[2:]), 0
    for tap in np.ndindex(w.shape[2:]):
        axes = zip(tap, w.shape[2:], x.shape[3:], strict=True)
        window = [slice(t * dilation, n - (k - 1 - t) * dilation, stride) for t, k, n in axes]
        weights = w[(..., *tap)].reshape(groups, -1, w.shape[1])
        total = total + np.einsum("goc,ngc...->ngo...", weights, x[(..., *window)])
    return total.reshape(len(x), len(w), *total.shape[3:])


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("name", CASES)
def test_forward_and_backward(name, dtype):
    shape, weight_shape, *options = CASES[name]
    x, w, bias = (normal(*each, dtype=dtype) for each in (shape, weight_shape, weight_shape[:1]))
    op, groups = getattr(om, f"conv{x.ndim - 2}d"), shape[1] // w.shape[1]
    want = reference(x, w, *options) + bias.reshape(-1, *[1] * (x.ndim - 2))
    cotangent, probes = normal(*want.shape, dtype=dtype), (normal(*x.shape), normal(*w.shape))
    moved = reference(probes[0], w, *options), reference(x, probes[1], *options)
    tolerance = 32 * np.finfo(dtype).eps
    for lay in (np.asarray, channels_last, np.asfortranarray):
        got, pullback = om.vjp(lambda *args: op(*args, *options, groups), lay(x), lay(w), bias)
        np.testing.assert_allclose(got, want, 0, tolerance * np.abs(want).max())
        if lay is channels_last and shape[1] > 1:
            assert np.moveaxis(got, 1, -1).flags.c_contiguous
        for grad, probe, change in zip(pullback(lay(cotangent)), probes, moved, strict=False):
            terms = change * cotangent  # the op is linear in each, so these two sums are equal
            error = (grad.astype(np.float64) * probe).sum() - terms.sum()
            assert abs(error) <= 4 * tolerance * np.linalg.norm(terms)


@pytest.mark.parametrize("groups", [1, 16])
@pytest.mark.parametrize("value", [np.nan, np.inf, 1e30])
def test_an_outlier_stays_in_its_receptive_field(value, groups):
    x, w = normal(1, 16, 20, 20), np.abs(normal(16, 16 // groups, 3, 3)) + 1
    x[0, 3, 9, 10] = value
    got = om.conv2d(x, w, padding=1, groups=groups)
    np.testing.assert_allclose(got, reference(x, w, padding=1), 1e-5, 1e-4)


def test_integers_are_exact():
    x, w = RNG.integers(2**40, size=(1, 16, 12, 12)), RNG.integers(2**10, size=(16, 16, 3, 3))
    windows = np.lib.stride_tricks.sliding_window_view(x, (3, 3), (2, 3))
    np.testing.assert_array_equal(om.conv2d(x, w), np.einsum("nchwij,ocij->nohw", windows, w))


def test_same_puts_the_odd_element_last():
    x, w = np.float32([[1, 2, 3]]), np.float32([[[1, 10]]])
    np.testing.assert_array_equal(om.conv1d(x, w, padding="same"), [[21, 32, 3]])


def test_transposed_gaps_hold_the_bias():
    x, w = np.float32([[1, 2]]), np.float32([[[1, 10]]])
    got = om.conv_transpose1d(x, w, np.float32([100]), stride=3, output_padding=1)
    np.testing.assert_array_equal(got, [[101, 110, 100, 102, 120, 100]])


@pytest.mark.parametrize("shape", [(0, 16, 8, 8), (2, 0, 8, 8)])
def test_empty_input_has_zero_gradients(shape):
    w = normal(16, shape[1], 3, 3)
    got, pullback = om.vjp(om.conv2d, normal(*shape), w, normal(16))
    _, grad_weight, grad_bias = pullback(np.ones_like(got))
    np.testing.assert_array_equal(grad_weight, np.zeros_like(w), strict=True)
    np.testing.assert_array_equal(grad_bias, np.full(16, shape[0] * 36))


def test_zero_taps_ignore_their_inputs():
    x, w = np.ones((1, 16, 32, 32), np.float32), np.zeros((16, 16, 3, 3), np.float32)
    x[:, :, 9, 9] = 1e20
    w[range(16), range(16), 1, 1] = 1
    np.testing.assert_array_equal(om.conv2d(x, w, padding=1), x)
    np.testing.assert_array_equal(om.conv_transpose2d(x, w, padding=1), x)


def test_a_causal_kernel_keeps_every_bit_of_the_past():
    x, w = normal(1, 32, 20, 20), normal(32, 32, 3, 3)
    w[:, :, 1, 1:] = w[:, :, 2] = 0
    before = om.conv2d(x, w, padding=1)
    x[:, :, 9, 11:] = x[:, :, 10:] = 1000
    past = np.arange(400).reshape(20, 20) <= 9 * 20 + 11
    np.testing.assert_array_equal(om.conv2d(x, w, padding=1)[..., past], before[..., past])


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("tap", [0, 1e-12])
@pytest.mark.parametrize("outlier", [1, 30, 1e3, 1e5, 1e20])
@pytest.mark.parametrize(("channels", "spoiled"), [(16, 1), (40, 39), (150, 3)])
def test_error_is_relative_to_an_outputs_own_terms(channels, spoiled, outlier, tap, dtype):
    x = np.maximum(normal(2, 2 * channels, 13, 18, dtype=dtype), 0)
    w = normal(38, channels, 3, 3, dtype=dtype)
    x[0, -spoiled:, 5, 6] = x[1, -spoiled:, 0, 17] = outlier
    x[1, :, 6:11, 3:9] = 0
    w[::3, -spoiled:, 0, 1] = w[1::3, -spoiled:, 1:, 0] = tap
    bound = 64 * np.finfo(dtype).eps * reference(np.abs(x), np.abs(w), padding=1)
    for lay in (np.asarray, channels_last):
        error = om.conv2d(lay(x), w, padding=1, groups=2) - reference(x, w, padding=1)
        assert (np.abs(error) <= bound).all()


@pytest.mark.parametrize(
    ("shape", "weight_shape", "groups"),
    [((1, 800, 3, 3), (700, 800, 2, 2), 1), ((35, 8, 90, 90), (6, 4, 3, 3), 2)],
)
@pytest.mark.parametrize("lay", [np.asarray, channels_last])
def test_large_halves(shape, weight_shape, groups, lay):
    args = [RNG.integers(-2, 3, each) for each in (shape, weight_shape, weight_shape[:1])]
    results = []
    for dtype in ("float16", "float32"):
        x, w, bias = (each.astype(dtype) for each in args)
        got, pullback = om.vjp(lambda *args: om.conv2d(*args, groups=groups), lay(x), w, bias)
        results.append((got, *pullback(np.sign(got))))
    for half, single in zip(*results, strict=True):
        with np.errstate(over="ignore"):
            np.testing.assert_array_equal(half, single.astype("float16"), strict=True)


def test_a_half_weight_is_not_converted_whole(peak_megabytes):
    w = np.ones((2048, 1024, 3, 3), np.float16)  # 36 MB
    assert peak_megabytes(lambda: om.conv2d(w[:1], w)) < 18


def test_transposed_into_few_channels():
    x, w, bias = normal(8, 16, 7, 19), normal(16, 3, 3, 4), normal(6)
    options = {"stride": (3, 1), "padding": (1, 2), "output_padding": (2, 0), "groups": 2}
    want = om.conv_transpose2d(channels_last(x), w, bias, **options)  # by the direct method
    np.testing.assert_allclose(om.conv_transpose2d(x, w, bias, **options), want, 0, 2e-5)


def test_transposed_undoes_an_overflow_on_the_way():
    x, w = np.full((8, 8, 20), 2.0**126, np.float32), np.ones((8, 1, 2), np.float32)
    w[..., 1] = -1
    assert (om.conv_transpose1d(x, w, padding=1) == 0).all()
