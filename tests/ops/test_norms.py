"""The norms and softmax against float64, on the sizes and layouts that reach each tuned path."""

import tracemalloc

import numpy as np
import pytest

import opmill as om

F16, F32, F64 = np.float16, np.float32, np.float64
TOLERANCE = {F16: 2e-3, F32: 1e-6, F64: 1e-14}
IMAGES = [
    (2, 6, 3),
    (40, 6),
    (3, 6, 9, 11),
    (33, 12, 5, 5),
    (70, 1026, 2),
    (2, 3, 150, 151),
    (35, 6, 45, 47),
    (1, 6, 100_003),
    (9001, 30),
]
LAYOUTS = {
    "row-major": lambda x: x,
    "channels-last": lambda x: np.moveaxis(np.moveaxis(x, 1, -1).copy(), -1, 1),
    "column-major": np.asfortranarray,
    "reversed": lambda x: x[..., ::-1].copy()[..., ::-1],
}
layouts = pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)


def normal(shape, dtype=F32, seed=0):
    return np.random.default_rng(seed).standard_normal(shape, F32).astype(dtype)


def assert_near(got, want, dtype=F32, slack=1):
    assert (got.shape, got.dtype) == (want.shape, dtype)
    assert np.abs(got - want).max() <= slack * TOLERANCE[dtype] * max(np.abs(want).max(), 1e-300)


def reference(x, g, weight, bias, axes, eps=1e-5, centred=True):
    """A norm's result, and its gradients for the input, and before summing, for the weight."""
    x, g = x.astype(np.longdouble if x.dtype == F64 else F64), g.astype(F64)
    d = x - centred * x.mean(axes, keepdims=True)
    d -= centred * d.mean(axes, keepdims=True)
    inverse = 1 / np.sqrt((d * d).mean(axes, keepdims=True) + eps)
    y, h = d * inverse, g * weight
    level, tilt = centred * h.mean(axes, keepdims=True), (h * y).mean(axes, keepdims=True)
    return y * weight + bias, inverse * (h - level - y * tilt), g * y


def check_channels(norm, x, groups, slack=1):
    """`groups` is None for one channel each over the whole batch."""
    dtype, (batch, channels) = x.dtype.type, x.shape[:2]
    g, (weight, bias) = normal(x.shape, dtype, 1), normal((2, channels), dtype, 2)
    each = (groups or channels, -1, 1)
    split = (batch, each[0], channels // each[0], -1)
    axes = (2, 3) if groups else (0, 2, 3)
    parameters = weight.reshape(each), bias.reshape(each)
    y, dx, dw = reference(x.reshape(split), g.reshape(split), *parameters, axes)
    got, pullback = om.vjp(norm, x, weight, bias)
    assert_near(got, y.reshape(x.shape), dtype, slack)
    wanted = dx.reshape(x.shape), dw.sum((0, 3)).ravel(), g.reshape(split).sum((0, 3), F64).ravel()
    for gradient, want in zip(pullback(g), wanted, strict=True):
        assert_near(gradient, want, dtype, 4 * slack)


def train(x, weight=None, bias=None):
    return om.batch_norm(x, None, None, weight, bias, True)


@layouts
@pytest.mark.parametrize("shape", IMAGES, ids=str)
def test_channel_norms(shape, layout):
    x = layout(normal(shape) + 3)
    check_channels(train, x, None)
    check_channels(lambda x, w, b: om.group_norm(x, 3, w, b), x, 3, 1 if x.size > 1e5 else 20)


@layouts
@pytest.mark.parametrize("dtype", [F16, F64])
def test_channel_norms_in_other_dtypes(dtype, layout):
    x = layout(normal((33, 6, 31, 23), dtype))
    check_channels(train, x, None)
    check_channels(lambda x, w, b: om.instance_norm(x, None, None, w, b), x, 6)


@layouts
@pytest.mark.parametrize("shape", IMAGES, ids=str)
def test_evaluation_keeps_the_layout_and_only_reads_the_statistics(shape, layout):
    x, parameters = layout(normal(shape)), np.abs(normal((4, shape[1]), seed=1))
    parameters.flags.writeable = False
    mean, var, weight, bias = parameters.astype(F64).reshape(4, -1, *[1] * (x.ndim - 2))
    y = om.batch_norm(x, *parameters)
    assert_near(y, (x - mean) / np.sqrt(var + 1e-5) * weight + bias)
    assert y.strides == np.empty_like(x).strides or 1 in shape


@layouts
def test_running_statistics(layout):
    x = layout(normal((37, 5, 33, 31)) + 100)
    for norm, axes in ((om.batch_norm, (0, 2, 3)), (om.instance_norm, (2, 3))):
        mean, var = np.ones((5, 2), F32).T  # strided
        norm(x, mean, var, None, None, True, 0.25)
        assert_near(mean, 0.75 + 0.25 * x.mean((0, 2, 3), F64))
        assert_near(var, 0.75 + 0.25 * x.var(axes, F64, ddof=1).reshape(-1, 5).mean(0))


@layouts
@pytest.mark.parametrize(
    ("dtype", "scale", "offset"),
    [(F32, 1, 1e6), (F32, 1e25, 0), (F32, 1e30, 1e35), (F64, 1, 1e13), (F64, 1e250, 1e252)],
)
def test_extreme_inputs(dtype, scale, offset, layout):
    if dtype is F64 and np.finfo(np.longdouble).maxexp <= 1024:
        pytest.skip("the reference needs a wider type")
    x = layout(normal((40, 6, 300), dtype) * dtype(scale) + dtype(offset))
    check_channels(train, x, None)
    y, pullback = om.vjp(lambda x: om.layer_norm(x, (300,)), x)
    g = normal(x.shape, dtype, 1)
    want, dx, _ = reference(x, g, 1, 0, -1)
    assert_near(y, want, dtype)
    assert_near(pullback(g)[0], dx, dtype, 4)


@pytest.mark.parametrize("value", [0.1, -98765.43, 3.3e7, 1e-30, 3e38])
@pytest.mark.parametrize("shape", [(3, 2, 5), (50, 3, 1001)])
def test_a_constant_normalises_to_zero(value, shape):
    for layout in LAYOUTS.values():
        x = layout(np.full(shape, value, F32))
        for y in (train(x), om.group_norm(x, 1), om.layer_norm(x, shape[-1])):
            assert not y.any()


def test_squares_and_differences_may_leave_the_range():
    signs = np.tile(F32([1, -1, 1, 1]), (2, 5))
    for size in (3e38, 1e-30):
        x = signs * F32(size)
        assert_near(om.layer_norm(x, 20, eps=0), reference(signs, signs, 1, 0, 1, 0)[0])
        assert_near(om.rms_norm(x, 20, eps=0), signs)
    assert np.isnan(om.layer_norm(signs, 20, eps=-2)).all()
    assert_near(om.normalize(np.full((1, 4), 60000, F16)), np.full((1, 4), 0.5), F16)


@layouts
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_bad_element_spoils_only_its_channel(bad, layout):
    x = normal((64, 5, 300))
    want = train(x)
    x[1, 2, 7] = bad
    y = train(layout(x))
    assert np.isnan(y[:, 2]).all()
    assert_near(np.delete(y, 2, 1), np.delete(want, 2, 1))


@layouts
def test_batch_norm_makes_no_large_temporary(layout):
    x = layout(normal((16, 8, 64, 64), F16))
    out = np.empty_like(x)
    om.batch_norm(x, None, None, training=True, out=out)
    om.empty_cache()
    tracemalloc.start()
    om.batch_norm(x, None, None, training=True, out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak + om.cached_bytes() < x.nbytes / 8


def test_results_that_bypass_the_cache():
    part = normal((5, 77, 41, 43))
    x = np.tile(part, (10, 1, 1, 1))
    for layout in (LAYOUTS["row-major"], LAYOUTS["channels-last"]):
        assert_near(train(layout(x)), np.tile(train(part), (10, 1, 1, 1)))
    assert (om.layer_norm(x, (41, 43))[-5:] == om.layer_norm(part, (41, 43))).all()


@pytest.mark.parametrize("dtype", [F16, F32, F64])
@pytest.mark.parametrize("shape", [(50, 5), (3001, 10), (301, 77), (67, 768), (3, 20_011)], ids=str)
@pytest.mark.parametrize("centred", [True, False])
def test_row_norms(shape, dtype, centred):
    n = shape[1]
    x, g, (weight, bias) = normal(shape, dtype) + 1, normal(shape, dtype, 1), normal((2, n), dtype)
    y, dx, dw = reference(x, g, weight, bias * centred, 1, centred=centred)

    def norm(x, w, b):
        return om.layer_norm(x, n, w, b) if centred else om.rms_norm(x, n, w, 1e-5)

    for view in (x, np.asfortranarray(x)):
        got, pullback = om.vjp(norm, view, weight, bias)
        assert_near(got, y, dtype)
        wanted = dx, dw.sum(0), g.sum(0, F64) * centred
        for gradient, want in zip(pullback(g), wanted, strict=True):
            assert_near(gradient, want, dtype, 4)


LINES = [(1, 3, 1), (999, 3, 1), (999, 10, 1), (70, 1000, 1), (5, 5000, 1), (1, 300_001, 1)]
LINES += [(300, 5, 3), (1, 5, 7), (3, 2000, 3), (1, 40_001, 5), (2, 70, 1100), (1, 3000, 77)]


@pytest.mark.parametrize("dtype", [F16, F32, F64])
@pytest.mark.parametrize("shape", LINES, ids=str)
def test_softmax(shape, dtype):
    x, g = normal(shape, dtype) + 50, normal(shape, dtype, 1)
    shifted = x.astype(F64) - x.max(1, keepdims=True)
    logs = shifted - np.log(np.exp(shifted).sum(1, keepdims=True))
    p = np.exp(logs)
    for view in (x, LAYOUTS["reversed"](x)):
        y, pullback = om.vjp(lambda x: om.softmax(x, 1), view)
        np.testing.assert_allclose(y, p, 2 * TOLERANCE[dtype], np.finfo(dtype).smallest_subnormal)
        p_got = y.astype(F64)
        assert_near(pullback(g)[0], p_got * (g - (g * p_got).sum(1, keepdims=True)), dtype, 8)
        y, pullback = om.vjp(lambda x: om.log_softmax(x, 1), view)
        assert_near(y, logs, dtype)
        want = g - np.exp(y.astype(F64)) * g.sum(1, F64, keepdims=True)
        assert_near(pullback(g)[0], want, dtype, 4)


@pytest.mark.parametrize("n", [3, 10, 67, 5000])
@pytest.mark.parametrize("dim", [0, 1])
def test_softmax_of_infinities_and_nan(n, dim):
    x = np.zeros((5, n), F32)
    x[0, 1:], x[1], x[2, -1], x[3, 1], x[4, :2] = -np.inf, -np.inf, np.nan, np.inf, (3e38, -3e38)
    y = om.softmax(x, 1) if dim else om.softmax(x.T.copy(), 0).T
    assert np.isnan(y[1:4]).all()
    assert (y[[0, 4]] == np.eye(1, n)).all()


@layouts
def test_results_do_not_depend_on_threads(layout, threads):
    x = layout(normal((33, 6, 41, 43)))
    ops = [train, lambda x: om.group_norm(x, 2), lambda x: om.layer_norm(x, 43)]
    ops += [lambda x: om.softmax(x, 0), lambda x: om.log_softmax(om.reshape(x, (-1,)), 0)]
    runs = []
    for count in (1, 3):
        threads(count)
        pairs = [om.vjp(op, x) for op in ops]
        runs.append([part.tobytes() for y, pullback in pairs for part in (y, *pullback(y))])
    assert runs[0] == runs[1]


@pytest.mark.parametrize(
    "op",
    [
        train,
        lambda x, w, b: om.batch_norm(x, np.ones(4), np.full(4, 2.0), w, b),
        lambda x, w, b: om.group_norm(x, 2, w, b),
        lambda x, w, b: om.layer_norm(x, 4, w, b),
        lambda x, w, b: om.rms_norm(x, 4, w) + b,
        lambda x, w, b: om.softmax(x * w, 1) + om.log_softmax(x * b, 2),
    ],
)
def test_second_derivatives(op):
    inputs = [normal((3, 4, 4), F64), *normal((2, 4), F64, 1)]
    steps = [normal(x.shape, F64, 2 + i) for i, x in enumerate(inputs)]
    first = om.grad(lambda xs: om.sum(om.sin(op(*xs))))
    second = om.grad(lambda xs: sum(om.sum(g * s) for g, s in zip(first(xs), steps, strict=True)))
    ahead, behind = (
        first([x + h * s for x, s in zip(inputs, steps, strict=True)]) for h in (1e-6, -1e-6)
    )
    for got, a, b in zip(second(inputs), ahead, behind, strict=True):
        np.testing.assert_allclose(got, (a - b) / 2e-6, 1e-6, 1e-7)


def test_results_that_are_written_past_the_cache():
    x = np.random.default_rng(0).standard_normal((6401, 1001), np.float32)
    for op in (lambda a: om.softmax(a, 1), lambda a: om.layer_norm(a, (1001,))):
        pieces = [op(x[start : start + 1000]) for start in range(0, len(x), 1000)]
        np.testing.assert_array_equal(op(x), np.concatenate(pieces))
