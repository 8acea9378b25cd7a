"""Attention across several blocks, against the whole matrix of scores in float64."""

import tracemalloc

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
attention = om.scaled_dot_product_attention


def normal(*shape, dtype="float32"):
    return RNG.standard_normal(shape).astype(dtype)


def reference(q, k, v, mask, cotangent):
    """The result and its four gradients."""
    q, k, v, cotangent = (x.astype(np.float64) for x in (q, k, v, cotangent))
    scale = q.shape[-1] ** -0.5
    scores = q @ k.swapaxes(-1, -2) * scale + mask
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    weights /= weights.sum(-1, keepdims=True)
    out = weights @ v
    slopes = weights * (cotangent @ v.swapaxes(-1, -2) - (cotangent * out).sum(-1, keepdims=True))
    for_key, for_value = slopes.swapaxes(-1, -2) @ q * scale, weights.swapaxes(-1, -2) @ cotangent
    return out, slopes @ k * scale, for_key, for_value, slopes.sum(0)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize(
    ("queries", "keys", "features", "values"),
    [
        (1, 300, 40, 24),
        (3, 5, 9, 8),
        (21, 21, 32, 32),
        (150, 270, 19, 45),
        (140, 70, 400, 3),
        (5, 4500, 4, 4),
    ],
)
def test_blocks(queries, keys, features, values, causal, dtype):
    shapes = (queries, 3, features), (keys, 3, features), (keys, 3, values), (queries, 3, values)
    q, k, v, cotangent = (normal(*shape, dtype=dtype).swapaxes(0, 1) for shape in shapes)
    mask = normal(queries, keys, dtype=dtype)
    hidden = np.triu(np.full(mask.shape, -np.inf), 1) if causal else 0
    got, pullback = om.vjp(lambda *args: attention(*args, is_causal=causal), q, k, v, mask)
    wanted = reference(q, k, v, mask + hidden, cotangent)
    for ours, want in zip((got, *pullback(cotangent)), wanted, strict=True):
        np.testing.assert_allclose(
            ours, want, 0, 64 * np.finfo(dtype).eps * max(1, np.abs(want).max())
        )


@pytest.mark.parametrize("queries", [2, 20])
def test_masked_rows_and_nan(queries):
    q, k, v = normal(queries, 8), normal(300, 8), normal(300, 8)
    mask = np.zeros((queries, 300), bool)
    mask[1:, 299] = True  # whole blocks are masked before the one key that is seen
    got, pullback = om.vjp(lambda *args: attention(*args, mask), q, k, v)
    np.testing.assert_array_equal(got, [np.zeros(8), *[v[299]] * (queries - 1)])
    assert all(np.isfinite(grad).all() for grad in pullback(np.ones_like(got)))
    q[1, 0] = np.nan
    np.testing.assert_array_equal(np.isnan(attention(q, k, v)).all(1), np.arange(queries) == 1)


def test_shared_heads():
    q, k, v = normal(2, 6, 9, 8), normal(2, 2, 11, 8), normal(2, 3, 11, 8)
    want = attention(q, k.repeat(3, 1), v.repeat(2, 1))
    np.testing.assert_array_equal(attention(q, k, v, enable_gqa=True), want)


def test_dropout_drops_the_same_weights_backward():
    q, k, eye = normal(70, 8, dtype="float64"), normal(150, 8, dtype="float64"), np.eye(150)
    got, pullback = om.vjp(lambda *args: attention(*args, dropout_p=0.25), q, k, eye)
    kept = (got != 0) / 0.75
    assert abs((got == 0).mean() - 0.25) < 0.03
    want, exact = om.vjp(
        lambda q, k, v: om.matmul(om.mul(attention(q, k, eye), kept), v), q, k, eye
    )
    cotangent = normal(*got.shape, dtype="float64")
    for ours, theirs in zip((got, *pullback(cotangent)), (want, *exact(cotangent)), strict=True):
        np.testing.assert_allclose(ours, theirs, 0, 1e-12)
    assert not attention(q, k, eye, dropout_p=1.0).any()


def test_a_long_row_is_averaged_accurately():
    v = np.broadcast_to(np.float32(0.1), (1_000_000, 1))
    np.testing.assert_allclose(attention(np.zeros((4, 1), np.float32), v, v), 0.1, 2e-6)


def test_no_array_holds_every_score():
    x = normal(2000, 4)
    tracemalloc.start()
    try:
        got, pullback = om.vjp(lambda x: attention(x, x, x, is_causal=True), x)
        pullback(got)
        assert tracemalloc.get_traced_memory()[1] < 2000 * 2000
    finally:
        tracemalloc.stop()
