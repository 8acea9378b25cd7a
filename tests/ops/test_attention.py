"""Attention across several blocks, against the whole matrix of scores in float64."""

import signal
import time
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


def with_gradients(q, k, v, cotangent, *mask, **options):
    om.manual_seed(0)
    learned = [m for m in mask if m.dtype != bool]
    got, pullback = om.vjp(
        lambda *args: attention(*args[:3], *(args[3:] or mask), **options), q, k, v, *learned
    )
    return got, *pullback(cotangent)


def assert_all_equal(ours, wanted):
    for got, want in zip(ours, wanted, strict=True):
        assert np.isfinite(want).all()
        np.testing.assert_array_equal(got, want)


@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize("junk", [np.nan, np.inf, -np.inf])
@pytest.mark.parametrize(
    ("queries", "keys", "features", "dropout"),
    [(2, 6, 8, 0), (1, 300, 32, 0), (70, 300, 19, 0), (70, 140, 16, 0.3), (5, 2300, 4, 0)],
)
def test_masked_slots_reach_nothing(queries, keys, features, dropout, junk, dtype):
    q, k, v, cotangent = (normal(n, features, dtype=dtype) for n in (queries, keys, keys, queries))
    unused = (np.arange(keys) % 3 == 1) | (np.arange(keys) >= keys * 2 // 3)
    spoiled = [np.where(unused[:, None], junk, x).astype(dtype) for x in (k, v)]
    bias = np.where(unused, -np.inf, normal(queries, keys)).astype(dtype)
    for mask in (~unused, np.tile(~unused, (queries, 1)), bias):
        want = with_gradients(q, k, v, cotangent, mask, dropout_p=dropout)
        for pair in ((spoiled[0], v), (k, spoiled[1]), spoiled):
            assert_all_equal(with_gradients(q, *pair, cotangent, mask, dropout_p=dropout), want)
    want = reference(q, k[~unused], v[~unused], 0, cotangent)[0]
    np.testing.assert_allclose(attention(q, *spoiled, ~unused), want, 0, 8 * np.finfo(dtype).eps)


@pytest.mark.parametrize("junk", [np.nan, np.inf])
@pytest.mark.parametrize(("length", "known"), [(3, 2), (40, 17), (300, 150)])
def test_the_future_does_not_reach_the_past(length, known, junk):
    q, k, v, cotangent = (normal(length, 16) for _ in range(4))
    cotangent[known:] = 0
    want = with_gradients(q, k, v, cotangent, is_causal=True)
    q[known:] = k[known:] = v[known:] = junk
    got = with_gradients(q, k, v, cotangent, is_causal=True)
    assert_all_equal((got[0][:known], *got[1:]), (want[0][:known], *want[1:]))
    assert np.isnan(got[0][known:]).all()


@pytest.mark.parametrize("queries", [2, 20])
def test_nan_reaches_just_those_that_see_it(queries):
    q, k, v, cotangent = normal(queries, 16), normal(9, 16), normal(9, 16), normal(queries, 16)
    mask = np.ones((queries, 9), bool)
    mask[0, :4] = mask[1:, 4:] = False
    bad = v.copy()
    bad[5, 2:4] = np.nan, -np.inf
    want = attention(q, k, v, mask)
    want[0, 2:4] = np.nan, -np.inf
    np.testing.assert_array_equal(attention(q, k, bad, mask), want)
    cotangent[0, 3] = np.nan
    for grad in with_gradients(q, k, v, cotangent, mask)[2:]:
        np.testing.assert_array_equal(np.isnan(grad).any(1), mask[0])


@pytest.mark.parametrize("queries", [1, 20])
def test_values_under_the_lowest_float_have_no_weight(queries):
    q, k, v = normal(queries, 16), normal(2400, 16), normal(2400, 16)
    mask = np.where(np.arange(2400) < 2200, np.finfo("f4").min, 0).astype("f4")
    want = attention(q, k, v, mask)
    v[:2200] = np.nan
    assert_all_equal([attention(q, k, v, mask)], [want])


def test_dropped_values_reach_nothing():
    q, k, v = normal(200, 8), normal(5, 8), np.eye(5, dtype="f4")
    clean = with_gradients(q, k, v, np.ones((200, 5), "f4"), dropout_p=0.5)
    dropped = clean[0][:, 3] == 0
    v[3] = np.nan
    got = with_gradients(q, k, v, np.ones((200, 5), "f4"), dropout_p=0.5)
    assert_all_equal([x[dropped] for x in got[:2]], [x[dropped] for x in clean[:2]])
    assert dropped.any() and np.isnan(got[0][~dropped]).all()


@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize(
    ("queries", "keys", "key_batch", "value_batch", "mask_shape"),
    [
        (3, 700, (2, 2), (2, 2), (2, 1, 1)),
        (300, 290, (2, 2), (2, 3), (6, 300)),
        (70, 530, (1, 1), (1,), ()),
        (20, 30, (1, 2), (2, 3), (20,)),
        (1, 30, (2, 3), (2, 6), (2, 6, 1)),
    ],
)
def test_gradients_of_shared_operands(
    queries, keys, key_batch, value_batch, mask_shape, causal, threads
):
    shapes = (
        (2, 6, queries, 24),
        (*key_batch, keys, 24),
        (*value_batch, keys, 9),
        (2, 6, queries, 9),
    )
    q, k, v, cotangent, mask = (normal(*s, dtype="f8") for s in (*shapes, (*mask_shape, keys)))
    hidden = np.triu(np.full((queries, keys), -np.inf), 1) if causal else 0

    def spelled_out(q, k, v, mask):
        k, v = (om.repeat_interleave(x, 6 // x.shape[-3], -3) for x in (k, v))
        scores = om.matmul(q, om.transpose(k, -1, -2)) * 24**-0.5 + mask + hidden
        return om.matmul(om.softmax(scores, -1), v)

    runs = []
    for count in (1, 3):
        threads(count)
        runs.append(with_gradients(q, k, v, cotangent, mask, is_causal=causal, enable_gqa=True))
    assert_all_equal(*runs)
    for got, want in zip(
        runs[0][1:], om.vjp(spelled_out, q, k, v, mask)[1](cotangent), strict=True
    ):
        np.testing.assert_allclose(got, want, 0, 1e-11, strict=True)


@pytest.mark.parametrize(("heads", "options"), [(4, {"enable_gqa": True}), (1, {})])
def test_the_gradient_of_shared_keys_is_not_expanded(heads, options, peak_megabytes):
    q, k = np.ones((1, 32, 1, 64), np.float32), np.ones((1, heads, 80_000 // heads, 64), np.float32)
    gradient = om.grad(lambda k: attention(q, k, k, **options).sum())
    assert peak_megabytes(lambda: gradient(k)) < 5 * k.nbytes / 2**20


def test_the_gradient_of_a_shared_mask_is_not_expanded(peak_megabytes):
    x = np.ones((16, 1000, 4), np.float32)
    gradient = om.grad(lambda bias: attention(x, x, x, bias).sum())
    assert peak_megabytes(lambda: gradient(np.zeros((1000, 1000), np.float32))) < 30


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.resources
def test_ctrl_c_stops_the_backward_pass(count, threads):
    threads(count)
    q = RNG.random((1, 1, 12_000, 64), np.float32)
    start = time.process_time()
    got, pullback = om.vjp(lambda q: attention(q, q, q), q)
    forward = time.process_time() - start
    previous = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.02)
        with pytest.raises(KeyboardInterrupt):
            pullback(got)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
    # The whole backward pass is two and a half times the work of the forward one.
    assert time.process_time() - start - forward < max(0.3, forward / 2)


@pytest.mark.parametrize("queries", [1, 3, 70])
@pytest.mark.parametrize("rows", [1, None])
def test_padding_and_shared_heads(queries, rows):
    """Keys past every query's last are skipped, and so is a mask over a block that it leaves."""
    q, cotangent = normal(3, 6, queries, 32), normal(3, 6, queries, 32)
    k, v = normal(3, 2, 300, 32), normal(3, 2, 300, 32)
    lengths = np.reshape([5, 170, 230], (3, 1, 1, 1)) + np.arange(rows or queries)[:, None]
    seen = np.arange(300) < lengths
    wanted = reference(q, k.repeat(3, 1), v.repeat(3, 1), np.where(seen, 0, -np.inf), cotangent)
    k[:2, :, 250:] = v[:2, :, 250:] = np.nan
    got, pullback = om.vjp(lambda *args: attention(*args, seen, enable_gqa=True), q, k, v)
    shared = [each.reshape(3, 2, 3, 300, 32).sum(2) for each in wanted[2:4]]
    for ours, want in zip((got, *pullback(cotangent)), (*wanted[:2], *shared), strict=True):
        np.testing.assert_allclose(ours, want, 0, 1e-5 * max(1, np.abs(want).max()))


@pytest.mark.parametrize("length", [2, 20])
@pytest.mark.parametrize("order", [(0, 2, 1, 3), (3, 2, 1, 0)])
def test_the_result_lies_as_the_query_does(order, length):
    q, k, v = (normal(2, 3, length, 16) for _ in range(3))
    got = attention(q.transpose(order).copy().transpose(order), k, v)
    assert got.transpose(order).flags.c_contiguous
    np.testing.assert_array_equal(got, attention(q, k, v))


@pytest.mark.parametrize("queries", [1, 3])
def test_a_few_queries_over_keys_too_long_for_the_cache(queries):
    q, k, v = normal(4, queries, 64), normal(4, 1603, 64), normal(4, 1603, 64)
    np.testing.assert_allclose(attention(q, k, v), reference(q, k, v, 0, q)[0], 0, 1e-6)
