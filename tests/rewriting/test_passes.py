"""Each pass fires on its pattern, leaves near misses alone, and holds at sizes it did not see."""

import math
import re

import numpy as np
import pytest

import opmill as om
from opmill.rewriting.program import Programs

RNG = np.random.default_rng(0)
WIDTH, LEAST = 24, float(np.finfo("f4").min)


def constant(*shape):
    array = RNG.standard_normal(shape, np.float32) / np.float32(math.sqrt(shape[-1]))
    array.setflags(write=False)
    return array


W, U, V, B = constant(WIDTH, WIDTH), constant(WIDTH, WIDTH), constant(WIDTH, WIDTH), constant(WIDTH)


def heads(x, count=4):
    return om.transpose(om.unflatten(x, -1, (count, WIDTH // 4)), 1, 2)


def tanh_gelu(x, cubic=0.044715):
    inner = om.mul(om.add(x, om.mul(om.pow(x, 3.0), cubic)), math.sqrt(2 / math.pi))
    return om.mul(om.mul(x, 0.5), om.add(om.tanh(inner), 1.0))


def rms_norm(x, dim=-1):
    scale = om.rsqrt(om.add(om.mean(om.pow(x, 2), (dim,), True), 1e-6))
    return om.mul(B, om.mul(x, scale))


def rotary(x, sign=om.neg):
    angles = om.mul(om.unsqueeze(om.arange(x.shape[1]), 1), B[:6])[None, None]
    q = heads(x)
    turned = om.cat((sign(q[..., 3:]), q[..., :3]), -1)
    return om.add(om.mul(q, om.cos(angles)), om.mul(turned, om.sin(angles)))


def attention(*hiders, dim=-1):
    def function(x):
        q, k, v = (heads(om.linear(x, weight)) for weight in (W, U, V))
        scores = om.div(om.matmul(q, om.transpose(k, -1, -2)), 2.5)
        # Some queries see no key.
        is_seen = om.gt(om.add(x[:, None, None, :, 0], x[:, None, :, None, 1]), 0.5)
        for hide in hiders:
            scores = hide(scores, is_seen)
        return om.matmul(om.softmax(scores, dim), v)

    return function


def added(low):
    return lambda scores, is_seen: om.add(scores, om.where(is_seen, 0.0, low))


def filled(low):
    return lambda scores, is_seen: om.masked_fill(scores, om.logical_not(is_seen), low)


def chosen(scores, is_seen):
    return om.where(om.tril(om.ones_like(is_seen)), scores, -math.inf)


def grouped_attention(x, axis=2):
    batch, length = x.shape[:2]
    key = om.expand(om.unsqueeze(heads(x[..., :12], 2), axis), (batch, 2, 2, length, 6))
    key = om.reshape(key, (batch, 4, length, 6))
    return om.scaled_dot_product_attention(heads(x), key, key)


def as_rows(x):
    product = om.addmm(B, om.reshape(x, (-1, WIDTH)), W)
    return om.add(tanh_gelu(om.reshape(product, x.shape)), x)


def quick_gelu(x):
    return om.mul(x, om.sigmoid(om.mul(x, 1.702)))


def shared_product(x):
    product = om.linear(x, W)
    return om.sub(om.relu(product), product)


def feed_forward(x):
    return om.linear(om.gelu(om.linear(x, W, B)), U, B)


def hidden_residual(x):
    hidden = om.relu(om.linear(x, W))
    return om.add(om.linear(hidden, U), hidden)


def turned(x):
    return om.permute(x, (2, 0, 1))


CASES = {
    "tanh gelu": (tanh_gelu, "gelu"),
    "another cubic": (lambda x: tanh_gelu(x, 0.0447), "pow mul add mul mul tanh add mul"),
    "erf gelu": (lambda x: om.mul(om.mul(x, 0.5), om.add(om.erf(om.div(x, 2**0.5)), 1)), "gelu"),
    "hardswish": (lambda x: om.div(om.mul(x, om.relu6(om.add(x, 3))), 6), "hardswish"),
    "clipped silu": (lambda x: om.clamp(om.mul(x, om.sigmoid(x)), -99, 99), "silu clamp"),
    "rms norm": (rms_norm, "rms_norm"),
    "norm of columns": (lambda x: rms_norm(x, 1), "pow mean add rsqrt mul mul"),
    "rotary": (rotary, "_rotary"),
    "no rotation": (lambda x: rotary(x, om.abs), "abs cat mul mul add"),
    "shared heads": (grouped_attention, "scaled_dot_product_attention"),
    "tiled heads": (lambda x: grouped_attention(x, 1), "expand scaled_dot_product_attention"),
    "residual": (lambda x: om.add(x, om.relu6(om.linear(x, W, B))), "_packed_linear"),
    "residual first": (lambda x: om.relu(om.add(om.linear(x, W), x)), "_packed_linear"),
    "scaled residual": (lambda x: om.add(x, om.linear(x, W), alpha=2), "_packed_linear add"),
    "rows": (as_rows, "_packed_linear"),
    "quick gelu": (lambda x: quick_gelu(om.linear(x, W)), "_packed_linear"),
    "shift and scale": (lambda x: om.mul(B, om.add(om.matmul(x, W), B)), "_packed_linear"),
    "gate": (
        lambda x: om.mul(om.silu(om.linear(x, W)), om.linear(x, U)),
        "_packed_linear _packed_linear",
    ),
    "feed forward": (lambda x: om.add(x, feed_forward(x)), "_packed_feed_forward"),
    "two activations": (lambda x: om.relu(feed_forward(x)), "_packed_linear _packed_linear"),
    "hidden residual": (hidden_residual, "_packed_linear _packed_linear"),
    "one bias": (
        lambda x: om.sub(heads(om.linear(x, W)), heads(om.linear(x, U, B))),
        "_packed_linear sub",
    ),
    "activation of a view": (lambda x: om.gelu(heads(om.linear(x, W))), "_packed_linear"),
    "residual of a view": (
        lambda x: om.add(turned(x), om.relu(turned(om.linear(x, W)))),
        "_packed_linear",
    ),
    "broadcast to a view": (
        lambda x: om.add(turned(x)[:1], turned(om.linear(x, W))),
        "_packed_linear add",
    ),
    "shared product": (shared_product, "_packed_linear relu sub"),
}
VIEWS = {"reshape", "permute", "transpose", "unflatten", "unsqueeze", "split", "contiguous"}


@pytest.mark.parametrize("name", CASES)
def test_a_pattern(name):
    function, wanted = CASES[name]
    for names in checked_steps(function):
        assert names == wanted.split()


@pytest.mark.parametrize(
    ("function", "is_found"),
    [
        (attention(), True),
        (attention(added(LEAST)), True),
        (attention(added(-math.inf)), True),
        (attention(added(math.nan)), True),
        (attention(filled(-math.inf)), True),
        (attention(filled(LEAST)), True),
        (attention(filled(-1e9)), True),
        (attention(added(LEAST), chosen), True),
        (attention(chosen, added(-2.0)), True),
        (attention(filled(-3.0)), False),
        (attention(added(LEAST), filled(-1e9)), False),
        (attention(filled(-1e9), chosen), False),
        (attention(filled(-1e9), added(-1e9)), False),
        (attention(lambda scores, _: om.mul(scores, -1.0)), False),
        (attention(lambda scores, _: om.add(scores, om.tanh(scores))), False),
        (attention(dim=-2), False),
    ],
)
def test_attention(function, is_found):
    for names in checked_steps(function, hides_nan=is_found):
        assert ("softmax" not in names) == ("scaled_dot_product_attention" in names) == is_found


def test_a_mask_that_hides_nothing_only_at_some_sizes():
    def function(x):
        places = om.arange(x.shape[1])
        is_near = om.lt(om.abs(om.sub(places[:, None], places)), 3)
        is_seen = om.bitwise_and(is_near, om.gt(x[:, None, None, :, 0], 0.3))
        mask, q = om.expand(is_seen, (x.shape[0], 1, x.shape[1], x.shape[1])), heads(x)
        first = om.scaled_dot_product_attention(q, q, q, mask)
        second = om.scaled_dot_product_attention(first, q, q, mask)
        return om.scaled_dot_product_attention(second, q, q, is_near)

    programs = Programs(function)
    for length in 2, 3, 4, 9, 2:
        x = RNG.standard_normal((5, length, WIDTH), np.float32)
        np.testing.assert_allclose(programs(x), function(x), rtol=2e-5, atol=2e-6, strict=True)
    wide, narrow = programs.explain().split("\n\n")
    assert "logical_and" in wide and "_and" not in narrow


def test_a_query_that_sees_no_key_only_at_some_sizes():
    def function(x):
        places, q = om.arange(x.shape[1]), heads(x)
        is_hidden = om.gt(om.sub(places[:, None], om.mul(places, 0)), 3)
        scores = om.masked_fill(om.matmul(q, om.transpose(q, -1, -2)), is_hidden, -math.inf)
        return om.matmul(om.softmax(scores, -1), q)

    programs = Programs(function)
    for length in 2, 4, 5, 3:
        x = RNG.standard_normal((2, length, WIDTH), np.float32)
        np.testing.assert_allclose(programs(x), function(x), rtol=2e-5, atol=2e-6, strict=True)
    assert programs.explain().count("scaled_dot_product_attention") == 2


@pytest.mark.parametrize(
    ("options", "is_found"),
    [
        ({"stride": (3, 12)}, True),
        ({"stride": (3, 6)}, False),
        ({"stride": (3, 12), "padding": (0, 1)}, False),
        ({"stride": (3, 12), "dilation": (2, 1)}, False),
    ],
)
def test_patches(options, is_found):
    weight = constant(WIDTH, 2, 3, 12)
    programs = Programs(function := lambda x: om.conv2d(x, weight, B, **options))
    for batch, height, width in (2, 6, 24), (3, 9, 12), (2, 7, 24), (2, 6, 35), (0, 6, 24):
        x = RNG.standard_normal((batch, 2, height, width), np.float32)
        np.testing.assert_allclose(programs(x), function(x), rtol=2e-5, atol=2e-6, strict=True)
        is_whole = height % 3 == width % 12 == 0
        assert ("_packed_linear" in programs.explain(x)) == (is_found and is_whole)


def checked_steps(function, hides_nan=False):
    """The steps that compute, in each program whose results have been held to the function's."""
    programs = Programs(function)
    for sizes in (2, 2), (3, 19), (1, 5), (0, 3):
        x = RNG.standard_normal((*sizes, WIDTH), np.float32)
        for special in (1.0, np.nan, np.inf):
            x[:1, 1, 2] = special
            got, plain = programs(x), function(x)
            assert got.flags.c_contiguous
            if special == np.inf:  # one op may give the limit, where its parts give 0 * inf
                got[:1][np.isnan(plain[:1])] = np.nan
            if hides_nan and math.isnan(special):  # from the other queries, where its weight is 0
                others = np.isnan(plain[:1]) & (np.arange(x.shape[1]) != 1)[:, None]
                got[:1][others] = np.nan
            np.testing.assert_allclose(got, plain, rtol=2e-5, atol=2e-6, strict=True)
        names = re.findall(r"^(\w+)\(", programs.explain(x), re.MULTILINE)
        if x.size:
            yield [name for name in names if name not in VIEWS]
    assert len(programs.explain().split("\n\n")) == 3
