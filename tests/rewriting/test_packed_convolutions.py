"""Rewritten convolutional networks, against the same functions op by op in float64."""

import numpy as np
import pytest

import opmill as om
from opmill.converted import State
from opmill.rewriting.program import Programs
from opmill.safetensors import save_file

RNG = np.random.default_rng(0)
ACTIVATIONS = {
    "relu": om.relu,
    "relu6": om.relu6,
    "hardtanh": lambda x: om.hardtanh(x, -0.5, 0.25),
    "leaky_relu": lambda x: om.leaky_relu(x, 0.2),
    "gelu": om.gelu,
    "gelu_tanh": lambda x: om.gelu(x, approximate="tanh"),
    "silu": om.silu,
    "sigmoid": om.sigmoid,
    "tanh": om.tanh,
    "hardswish": om.hardswish,
    "hardsigmoid": om.hardsigmoid,
}
# Input, weight, stride, padding, dilation.
LAYERS = {
    "stem": ((2, 3, 37, 41), (20, 3, 7, 7), 2, 3, 1),
    "grey": ((33, 1, 8, 8), (16, 1, 3, 3), 1, 1, 1),
    "patches": ((2, 3, 33, 48), (70, 3, 8, 8), 8, 0, 1),
    "one column of padding": ((2, 3, 5, 2), (7, 3, 3, 1), 4, 1, 1),
    "pointwise": ((3, 40, 9, 11), (150, 40, 1, 1), 1, 0, 1),
    "pointwise, strided": ((2, 400, 9, 11), (50, 400, 1, 1), 2, 0, 1),
    "pointwise, padded": ((2, 20, 3, 500), (5, 20, 1, 1), 1, 2, 1),
    "many channels": ((2, 130, 7, 9), (170, 130, 3, 3), 2, 1, 1),
    "dilated": ((2, 5, 15, 17), (18, 5, 3, 2), 1, 6, 6),
    "winograd": ((1, 19, 37, 71), (32, 19, 3, 3), 1, 1, 1),
    "winograd, deep": ((3, 150, 7, 7), (144, 150, 3, 3), 1, 1, 1),
    "winograd, groups": ((2, 96, 12, 9), (96, 32, 3, 3), 1, 0, 1),
    "groups": ((2, 72, 15, 17), (54, 24, 3, 3), 2, 1, 1),
    "groups of 2": ((2, 22, 9, 17), (22, 2, 3, 3), 1, 1, 1),
    "groups of 8": ((2, 104, 13, 14), (104, 8, 3, 3), 2, 1, 1),
    "groups of 4, dilated": ((2, 20, 9, 5), (20, 4, 3, 2), 1, 2, 2),
    "multiplier": ((2, 6, 15, 17), (18, 1, 3, 3), 1, 1, 1),
    **{
        f"depthwise {k} by {step}, {width} wide": (
            (2, 35, 9, width),
            (35, 1, k, k),
            step,
            k // 2,
            1,
        )
        for k in (3, 5, 7)
        for step in (1, 2)
        for width in (13, 31)
    },
    "depthwise, odd": ((2, 20, 23, 15), (20, 1, 5, 4), 3, 3, 2),
    "signal": ((2, 1, 3001), (40, 1, 10), 5, 0, 1),
    "spectrum": ((2, 80, 301), (48, 80, 3), 2, 1, 1),
    "signal, groups": ((1, 48, 50), (48, 12, 32), 1, 16, 1),
    "signal, depthwise": ((2, 17, 301), (17, 1, 31), 1, 15, 1),
}


def normal(*shape, scale=1.0):
    array = (scale * RNG.standard_normal(shape)).astype(np.float32)
    array.setflags(write=False)
    return array


def like(x, *arrays):
    """The constants of a function, which is run in float64 too."""
    return [each.astype(x.dtype, copy=False) for each in arrays]


def convolution(shape, *options, groups=1):
    weight = normal(*shape, scale=np.prod(shape[1:]) ** -0.5)
    return convolution_by(weight, normal(shape[0]), *options, groups=groups)


def convolution_by(weight, bias, *options, groups=1):
    op = getattr(om, f"conv{weight.ndim - 2}d")
    return lambda x: op(x, *like(x, weight, bias), *options, groups=groups)


def normalisation(channels):
    mean, weight, bias = (normal(channels, scale=0.5) for _ in range(3))
    variance = normal(channels) ** 2 + 1
    return lambda x: om.batch_norm(x, *like(x, mean, variance, weight, bias))


def in_turn(*functions):
    def network(x):
        for function in functions:
            x = function(x)
        return x

    return network


def channels_last(x):
    return np.moveaxis(np.ascontiguousarray(np.moveaxis(x, 1, -1)), -1, 1)


def compared(network, *inputs, steps=("_packed_convolution",), sums=0):
    """Checks the steps that are not views, and that the plain function never stands in.

    Rounding is relative to the `sums`, which an activation may hide from the result.
    """
    calls = []
    program = Programs(lambda x: calls.append(type(x)) or network(x))
    for x in inputs:
        got = program(x)
        with np.errstate(over="ignore"):
            want = network(x.astype(np.float64)).astype(np.float32)
        size = np.abs(want[np.isfinite(want)]).max(initial=sums)
        np.testing.assert_allclose(got, want, 0, 32 * np.finfo(np.float32).eps * size, strict=True)
        assert got.flags.c_contiguous
    assert np.ndarray not in calls
    names = [line.partition("(")[0] for line in program.explain(inputs[0]).splitlines()]
    views = ("permute", "squeeze", "unsqueeze", "contiguous")
    assert [name for name in names if name not in views] == list(steps)


@pytest.mark.parametrize("name", LAYERS)
def test_a_layer(name):
    shape, weight, *options = LAYERS[name]
    layer = convolution(weight, *options, groups=shape[1] // weight[1])
    x = normal(*shape)
    spoiled = x.copy()
    spoiled.flat[RNG.integers(x.size, size=3)] = np.nan, np.inf, -np.inf
    larger = normal(5, shape[1], *[n + 3 for n in shape[2:]])
    inputs = x, channels_last(x), channels_last(x)[::-1, :, ::-1], x[:1], x[:0], larger, spoiled
    compared(in_turn(layer, normalisation(weight[0]), om.relu), *inputs)


@pytest.mark.parametrize("groups, taps", [(1, 1), (1, 3), (32, 3)])
def test_activations_and_residuals(groups, taps):
    layer = convolution((32, 32 // groups, taps, taps), 1, "same", groups=groups)
    x = normal(2, 32, 11, 13, scale=3)
    for name, f in ACTIVATIONS.items():
        compared(lambda x, f=f: f(om.add(layer(x), x)), x, sums=3)
        if name in ("relu6", "silu"):
            compared(lambda x, f=f: om.add(x, f(layer(x))), x)


def test_scales_and_shifts_fold_only_along_channels():
    layer, x = convolution((6, 4, 2, 2), 1, "same"), normal(2, 4, 6, 6)
    each, along = normal(6, 1, 1), normal(6)
    compared(lambda x: om.sub(2, om.div(om.add(each, om.mul(om.sub(layer(x), each), each)), 3)), x)
    compared(lambda x: om.mul(layer(x), along), x, steps=("_packed_convolution", "mul"))
    compared(lambda x: om.mul(layer(x), np.inf), x, steps=("_packed_convolution", "mul"))
    steps = "_packed_convolution", "mul", "add"
    compared(lambda x: om.add(y := layer(x), om.mul(y, each)), x, steps=steps)


def test_only_padding_with_zeros_folds():
    layer, x = convolution((6, 4, 3, 3), 2, 1), normal(2, 4, 9, 8)
    compared(lambda x: layer(om.pad(x, (0, 1, 5, 2))), x)
    for options in (((1, 1), "constant", 2.0), ((1, -1),), ((1, 1, 1, 1), "reflect")):
        network = in_turn(lambda x, options=options: om.pad(x, *options), layer)
        compared(network, x, steps=("pad", "_packed_convolution"))


@pytest.mark.parametrize("taps, stride, dilation", [(3, 1, 1), (5, 2, 1), (3, 3, 2), (1, 2, 1)])
def test_an_inverted_residual_is_one_step(taps, stride, dilation):
    """Large images pass through it in bands, and small ones layer by layer."""
    block = in_turn(
        *(convolution((72, 12, 1, 1)), normalisation(72), om.relu6),
        lambda x: om.pad(x, (0, taps // 2, 0, taps // 2)),
        *(convolution((72, 1, taps, taps), stride, taps // 4, dilation, groups=72), om.silu),
        convolution((12, 72, 1, 1)),
    )
    inputs = normal(3, 12, 61, 47), normal(19, 12, 9, 8), normal(1, 12, 7, 7)
    compared(block, *inputs, inputs[0][:0])


def test_a_network_keeps_its_channels_last():
    stem = in_turn(
        convolution((32, 3, 3, 3), 2, 1), om.relu6, convolution((32, 1, 3, 3), 1, 1, groups=32)
    )
    squeeze, project = convolution((32, 32, 1, 1)), convolution((32, 32, 1, 1))
    block = in_turn(convolution((64, 1, 3, 3), 1, 1, groups=64), convolution((64, 64, 1, 1)))

    def network(x):
        x = om.max_pool2d(stem(x), 3, 2, 1)
        x = om.cat([project(om.mul(x, om.sigmoid(squeeze(om.adaptive_avg_pool2d(x, 1))))), x], 1)
        return om.add(block(x), x)

    packed = "_packed_convolution"
    steps = packed, "max_pool2d", "adaptive_avg_pool2d", packed, packed, "cat", packed
    compared(network, normal(2, 3, 131, 150), normal(1, 3, 9, 9), steps=steps)


@pytest.mark.parametrize("groups, taps", [(1, 1), (1, 3), (32, 3), (8, 3)])
def test_a_sum_that_overflows_on_the_way(groups, taps):
    weight = np.ones((32, 32 // groups, taps, taps), np.float32)
    signs = weight.reshape(32, -1)
    signs[:, signs.shape[1] // 2 :] = -1
    layer = convolution_by(weight, normal(32), groups=groups)
    x = np.full((2, 32, 14, 14), 2.0**127, np.float32)
    compared(lambda x: om.hardtanh(layer(x), -(2.0**126), 2.0**126), x)


@pytest.mark.parametrize("outlier", [1e4, 1e9, 1e30])
def test_winograd_errs_by_an_outputs_own_terms(outlier):
    weight, x = normal(32, 32, 3, 3).copy(), normal(1, 32, 20, 21).copy()
    weight[:, 5, 1, 1], x[0, 5, 7::5, 8::5] = 0, outlier
    zeros = np.zeros(32, np.float32)
    layer, terms = convolution_by(weight, zeros, 1, 1), convolution_by(abs(weight), zeros, 1, 1)
    program = Programs(layer)
    assert "17" in program.explain(x)
    error = np.abs(program(x) - layer(x.astype(np.float64)))
    assert (error <= 64 * np.finfo(np.float32).eps * terms(np.abs(x))).all()


def test_a_causal_kernel_keeps_every_bit_of_the_past():
    weight, x = normal(32, 32, 3, 3).copy(), normal(1, 32, 20, 21).copy()
    weight[:, :, 2] = 0
    program = Programs(convolution_by(weight, normal(32), 1, 1))
    before = program(x)
    x[:, :, 11:] += 1
    np.testing.assert_array_equal(program(x)[:, :, :11], before[:, :, :11])


def random_layer(rng, channels):
    """The function, and its channels."""
    kind = rng.choice(["dense", "pointwise", "depthwise", "groups"])
    divisors = [n for n in (2, 4, 8, 3, 16) if channels % n == 0] or [1]
    ins = {"depthwise": 1, "groups": int(rng.choice(divisors))}.get(kind, channels)
    outs = channels if ins < channels else int(rng.choice([1, 7, 16, 24, 33, 80, 136]))
    taps = [1, 1] if kind == "pointwise" else rng.choice([1, 2, 3, 3, 3, 5, 7], 2).tolist()
    stride, dilation = rng.choice([1, 1, 1, 2, 3], (2, 2)).tolist()
    padding = [
        (n * step + int(rng.integers(3))) // 2 for n, step in zip(taps, dilation, strict=True)
    ]
    options = () if kind == "pointwise" else (stride, padding, dilation)
    layer = convolution((outs, ins, *taps), *options, groups=channels // ins)
    return in_turn(layer, ACTIVATIONS[rng.choice(["relu", "leaky_relu", "silu"])]), outs


@pytest.mark.parametrize("seed", range(24))
def test_random_layers(seed):
    rng = np.random.default_rng(seed)
    layers, channels = [], int(rng.choice([1, 3, 16, 20, 40, 131]))
    shapes = [(batch, channels, *rng.integers(2, 40, 2)) for batch in (1, 3)]
    for _ in range(3):
        layer, channels = random_layer(rng, channels)
        layers.append(layer)
    network = in_turn(*layers)
    program = Programs(network)
    for x in (normal(*shapes[0]), channels_last(normal(*shapes[1]))):
        want = network(x.astype(np.float64))
        for got in (program(x), network(x)):
            np.testing.assert_allclose(got, want, 0, 1e-5 * max(1, np.abs(want).max()))
        assert "conv2d" not in program.explain(x) and "Python" not in program.explain(x)


def model(self, x):
    x = om.conv2d(x, self["dense"], None, 1, 1)
    x = om.relu(om.batch_norm(x, self["mean"], self["variance"]))
    return om.conv2d(x, self["depthwise"], None, 2, 1, groups=17)


def test_replaced_weights_and_gradients(tmp_path):
    arrays = {"dense": normal(17, 3, 3, 3), "depthwise": normal(17, 1, 3, 3), "mean": normal(17)}
    arrays["variance"] = normal(17) ** 2 + 1
    save_file(arrays, tmp_path / "weights.safetensors")
    state = State(tmp_path / "weights.safetensors", ("mean", "variance"), {})
    x, others = normal(2, 3, 9, 8), {}

    def check():
        want = model(arrays | others, x)
        np.testing.assert_allclose(state.run(model, others, x), want, 0, 1e-5 * np.abs(want).max())

    check()
    assert state.explain().count("_packed_convolution") == 1
    np.testing.assert_array_equal(
        om.grad(lambda w: om.sum(state.run(model, {"dense": w}, x)))(arrays["dense"]),
        om.grad(lambda w: om.sum(model(arrays | {"dense": w}, x)))(arrays["dense"]),
    )
    for name, array in arrays.items():
        others = {name: array * 2}
        check()
        others[name] += 1
        check()
