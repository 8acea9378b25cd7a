"""Faults that users of other array libraries have reported, each as a small case.

A case that allows an error first makes a valid
call of the same form, so that a signature mismatch cannot pass as a refusal.
"""

# ruff: noqa: B023
import numpy as np
import pytest

import opmill as om

ERRORS = (RuntimeError, IndexError, ValueError, TypeError, ZeroDivisionError)

F32, F64 = np.float32, np.float64
INF, NAN = float("inf"), float("nan")
LONG = 67  # reaches both the vector body and the scalar tail at any usual SIMD width


def _same(got, want):
    """Equal shape and values; NaN equals NaN."""
    assert isinstance(got, np.ndarray), type(got)
    assert got.shape == np.shape(want), f"shape {got.shape}, want {np.shape(want)}"
    np.testing.assert_array_equal(got, want)


def _near(got, want, rtol=1e-5, atol=0.0):
    """Equal shape, and values within tolerance of a float64 reference."""
    assert isinstance(got, np.ndarray), type(got)
    assert got.shape == np.shape(want), f"shape {got.shape}, want {np.shape(want)}"
    np.testing.assert_allclose(got.astype(F64), want, rtol=rtol, atol=atol)


def _right_or_refused(call, want):
    """The call may raise an ordinary error, but may not give a wrong answer."""
    try:
        got = call()
    except ERRORS:
        return
    _same(got, want)


def _standardise(x, axes, eps=1e-5):
    d = x.astype(F64)
    d = d - d.mean(axes, keepdims=True)
    return d / np.sqrt((d * d).mean(axes, keepdims=True) + eps)


def _channels_last(x):
    return np.ascontiguousarray(x.transpose(0, 2, 3, 1)).transpose(0, 3, 1, 2)


# ---- empty and 0-dim inputs


def test_mean_of_nothing_is_nan():
    """The mean of no elements is a 0-dim NaN, and their sum a 0-dim zero."""
    x = np.zeros((3, 0), F32)
    _same(om.mean(x), NAN)
    _same(om.sum(x), 0.0)
    _same(om.mean(x, 1), np.full(3, NAN))


def test_median_of_no_integers_invents_nothing():
    """The median of an empty integer array is an error or NaN, never some integer."""
    _same(om.median(np.array([9, 2, 5], np.int32)), 5)
    for dtype in (np.int32, np.int64):
        _right_or_refused(lambda: om.median(np.zeros(0, dtype)), NAN)


def test_logsumexp_of_nothing():
    """logsumexp over an empty axis is log(0) = -inf."""
    _same(om.logsumexp(np.zeros((4, 0), F32), 1), np.full(4, -INF))
    _same(om.logsumexp(np.zeros(0, F64), 0), -INF)


def test_matmul_with_empty_inner_dim():
    """An empty contraction gives zeros, not whatever the output buffer held."""
    for dtype in (F32, F64, np.int64):
        a, b = np.zeros((6, 0), dtype), np.zeros((0, 7), dtype)
        _same(om.matmul(a, b), np.zeros((6, 7)))
        dirty = np.full((6, 7), 99, dtype)
        om.matmul(a, b, out=dirty)
        _same(dirty, np.zeros((6, 7)))


def test_scan_gradient_over_empty_axis():
    """cumsum and cumprod over an empty axis have an empty gradient of the input's shape."""
    x = np.zeros((5, 0), F32)
    for op in (om.cumsum, om.cumprod):
        _, pullback = om.vjp(lambda a: op(a, 1), x)
        _same(pullback(x)[0], x)


def test_zero_dim_input_checks_its_dim():
    """A 0-dim input accepts dim 0 and -1, stays 0-dim, and refuses any other dim."""
    x = np.array(-3.5, F32)
    for op in (om.sort, om.cummax, om.cummin):
        for dim in (0, -1):
            values, indices = op(x, dim)
            _same(values, -3.5)
            _same(indices, 0)
        for dim in (1, -2):
            with pytest.raises(ERRORS):
                op(x, dim)


def test_reflect_pad_of_empty_axis_is_refused():
    """There is nothing to mirror in an empty axis: an error, not a hang."""
    _same(om.pad(np.array([[4, 5, 6]], F32), (1, 1), mode="reflect"), [[5, 4, 5, 6, 5]])
    with pytest.raises(ERRORS):
        om.pad(np.zeros((1, 0), F32), (1, 1), mode="reflect")


def test_conv2d_with_no_input_channels():
    """With zero input channels each output channel still exists and equals its bias."""
    bias = np.array([1, -2, 3], F32)
    y = om.conv2d(np.zeros((2, 0, 5, 6), F32), np.zeros((3, 0, 2, 2), F32), bias)
    _same(y, np.broadcast_to(bias[:, None, None], (2, 3, 4, 5)))


def test_batch_norm_empty_batch_keeps_running_stats():
    """A training step on no samples leaves the running statistics alone."""
    mean, var = np.array([1, 2], F32), np.array([3, 4], F32)
    x = np.zeros((0, 2, 6), F32)
    _same(om.batch_norm(x, mean, var, training=True), x)
    _same(mean, [1, 2])
    _same(var, [3, 4])


# ---- float32 reductions


def test_mean_down_a_long_outer_axis():
    """Reducing the strided axis is as accurate as reducing the contiguous one."""
    row = np.array([1.0, 0.7], F32)
    _near(om.mean(np.tile(row, (18_000_000, 1)), 0), row.astype(F64))


def test_std_of_long_constant_is_zero():
    """A long run of one value has no spread, whole or by column."""
    x = np.full((400_000, 2), 613.37, F32)
    _near(om.std(x), 0.0, atol=1e-6)
    _near(om.std(x, 0), np.zeros(2), atol=1e-6)


def test_mean_of_huge_values_is_finite():
    """The mean lies between min and max even where the float32 sum would overflow."""
    x = np.array([2.5e38, 1.5e38, 2e38, 1e38], F32)
    _near(om.mean(x), x.astype(F64).mean())


def test_norm_whose_squares_overflow():
    """A norm that fits float32 is returned, with gradient x / norm, though the squares overflow."""
    x = np.array([3e22, -4e22], F32)
    want = np.sqrt((x.astype(F64) ** 2).sum())
    y, pullback = om.vjp(lambda a: om.norm(a), x)
    _near(y, want)
    _near(pullback(np.array(1, F32))[0], x.astype(F64) / want)


# ---- histograms


def test_histc_counts_past_2_to_24():
    """A bin keeps counting after 16,777,216 (the count here is exact in float32)."""
    n = 40_000_000
    _same(om.histc(np.full(n, 0.25, F32), bins=2, min=0, max=1), [n, 0])


def test_histc_value_just_below_an_edge():
    """The float just under an exactly representable edge belongs to the lower bin."""
    edges = np.arange(-4, 5, dtype=F32)
    x = np.nextafter(edges[1:-1], F32(-INF))
    x[3] = -1e-8  # below the edge at zero, without relying on subnormals
    want = np.bincount(np.searchsorted(edges, x, side="right") - 1, minlength=8)
    _same(om.histc(x, bins=8, min=-4, max=4), want)


# ---- normalisation


def test_layer_norm_far_from_zero():
    """A large common offset does not cancel the variance away."""
    x = (np.array([[0, 3, -2, 7], [1, 1, -5, 3]]) + 30_000).astype(F32)
    _near(om.layer_norm(x, (4,)), _standardise(x, 1), atol=1e-3)


def test_batch_norm_of_constant_channels():
    """A channel holding one value normalises to zero, however large the value."""
    x = np.empty((4, 3, 8, 8), F32)
    x[:] = np.array([1234.567, -98765.43, 3.3e7], F32)[:, None, None]
    _near(om.batch_norm(x, None, None, training=True), np.zeros(x.shape), atol=1e-4)


def test_batch_norm_accuracy_in_either_layout():
    """Output and running statistics of an image batch are accurate, NCHW or channels-last."""
    x = np.random.default_rng(1).integers(0, 256, (32, 3, 224, 224)).astype(F32)
    want = _standardise(x, (0, 2, 3))
    for view in (x, _channels_last(x)):
        mean, var = np.zeros(3, F32), np.ones(3, F32)
        y = om.batch_norm(view, mean, var, training=True, momentum=1.0)
        _near(var, x.var((0, 2, 3), F64, ddof=1), rtol=1e-4)
        _near(mean, x.mean((0, 2, 3), F64), rtol=1e-4)
        assert np.abs(y - want).max() < 1e-4


def test_batch_norm_updates_running_stats():
    """Training blends the batch mean and unbiased variance into the running statistics."""
    x = np.array([[1, 6], [4, 6], [10, 6]], F32)
    mean, var = np.array([2, -2], F32), np.array([8, 8], F32)
    om.batch_norm(x, mean, var, training=True, momentum=0.25)
    _near(mean, 0.75 * np.array([2, -2]) + 0.25 * x.mean(0, F64), atol=1e-6)
    _near(var, 0.75 * 8 + 0.25 * x.var(0, F64, ddof=1))


# ---- softmax and logsumexp


def test_logsumexp_of_fully_masked_row():
    """A row of -inf gives -inf and does not disturb its neighbours."""
    x = np.array([[-INF, -INF, -INF], [-INF, 1, 1]], F32)
    _near(om.logsumexp(x, 1), np.array([-INF, 1 + np.log(2)]))


def test_logaddexp_chain_gradient_with_masked_terms():
    """Terms of -inf get zero gradient when the total is finite, however the sum is grouped."""
    masked, live = np.array([-INF], F32), np.array([0.5], F32)
    for total in (
        lambda a, b, c: om.logaddexp(a, om.logaddexp(b, c)),
        lambda a, b, c: om.logaddexp(om.logaddexp(a, b), c),
    ):
        _, pullback = om.vjp(total, masked, masked.copy(), live)
        _same(np.concatenate(pullback(np.ones(1, F32))), [0, 0, 1])


# ---- NaN, infinity and pointwise accuracy


def test_max_and_argmax_agree_on_nan():
    """Wherever a NaN sits, max and min return it and argmax and argmin point at it."""
    for at in (0, 1, 31, 64, LONG - 1):
        x = np.arange(LONG, dtype=F32)
        x[at] = NAN
        for value, index in ((om.max, om.argmax), (om.min, om.argmin)):
            _same(value(x), NAN)
            _same(index(x), at)


def test_sort_topk_median_with_nan():
    """NaN of either sign sorts above +inf, topk follows sort, and median propagates it."""
    x = np.array([INF, NAN, 2, -INF, np.copysign(NAN, -1), 8, INF], F32)
    want = np.sort(x)
    _same(om.sort(x)[0], want)
    _same(om.topk(x, 3)[0], want[::-1][:3])
    _same(om.topk(x, 3, largest=False)[0], want[:3])
    _same(om.median(x), NAN)


def test_relu_and_clamp_keep_nan():
    """NaN in the input or in a bound comes out as NaN, in vector body and tail."""
    nans, ones = np.full(LONG, NAN, F32), np.ones(LONG, F32)
    _same(om.relu(nans), nans)
    _same(om.clamp(nans, -2.0, 2.0), nans)
    _same(om.clamp(ones, min=nans), nans)
    _same(om.clamp(ones, max=NAN), nans)


def test_gelu_of_very_large_input():
    """gelu is the identity for large positive input, up to and including +inf."""
    x = np.resize(np.array([1e10, 3e38, INF], F32), LONG)
    _near(om.gelu(x), x.astype(F64))


def test_gelu_negative_tail():
    """gelu keeps relative accuracy where 1 + erf would cancel."""
    t = np.array([4.5, 5.25, 6.5, 9.0])
    fraction = t.copy()
    for k in range(200, 0, -1):  # continued fraction for the normal tail
        fraction = t + k / fraction
    want = -t * np.exp(-t * t / 2) / np.sqrt(2 * np.pi) / fraction
    _near(om.gelu(-t.astype(F32)), want, rtol=1e-4)


# ---- integers


def _lowest_by_minus_one(dtype):
    return np.full(LONG, np.iinfo(dtype).min, dtype), np.full(LONG, -1, dtype)


def test_trunc_div_of_int_min_by_minus_one():
    """INT_MIN / -1 wraps to INT_MIN or raises; the process survives."""
    _same(om.div(np.array([-7]), np.array([2]), rounding_mode="trunc"), [-3])
    for dtype in (np.int32, np.int64):
        a, b = _lowest_by_minus_one(dtype)
        _right_or_refused(lambda: om.div(a, b, rounding_mode="trunc"), a)


def test_floor_divide_of_int_min_by_minus_one():
    """INT_MIN // -1 wraps to INT_MIN or raises; the process survives."""
    _same(om.floor_divide(np.array([-7]), np.array([2])), [-4])
    for dtype in (np.int32, np.int64):
        a, b = _lowest_by_minus_one(dtype)
        _right_or_refused(lambda: om.floor_divide(a, b), a)


def test_remainder_of_int_min_by_minus_one():
    """Every integer is a multiple of -1, so remainder is 0."""
    for dtype in (np.int32, np.int64):
        _same(om.remainder(*_lowest_by_minus_one(dtype)), np.zeros(LONG))


def test_integer_division_by_zero_raises():
    """One zero among the integer divisors is an error, not a signal."""
    a, b = np.arange(LONG), np.full(LONG, 3)
    bad = b.copy()
    bad[40] = 0
    for op, want in ((om.floor_divide, a // b), (om.remainder, a % b), (om.fmod, a % b)):
        _same(op(a, b), want)
        with pytest.raises(ERRORS):
            op(a, bad)


def test_integer_pow_is_exact():
    """Integer powers are exact past 2**53; negative array exponents truncate towards zero."""
    _same(om.pow(np.array([3, -7]), np.array([39, 21])), [3**39, (-7) ** 21])
    _same(om.pow(np.array([5, 1, -1, -1]), np.array([-2, -9, -3, -4])), [0, 1, -1, 1])


def test_compare_with_scalar_outside_dtype():
    """A Python integer that does not fit the dtype is compared by value or refused, not wrapped."""
    x = np.array([0, 44, 200], np.uint8)
    _same(om.lt(x, 100), [True, True, False])
    _right_or_refused(lambda: om.lt(x, 300), [True, True, True])
    _right_or_refused(lambda: om.gt(x, -1), [True, True, True])


# ---- vector body against scalar tail


def test_float_remainder_with_huge_quotient():
    """fmod and remainder are exact at every position even where a / b overflows."""
    a, b = np.full(LONG, 7e36, F32), np.full(LONG, 3e-4, F32)
    want = np.fmod(a.astype(F64), b.astype(F64))
    _same(om.fmod(a, b), want)
    _same(om.remainder(a, b), want)


def test_activation_gradient_at_nan_ignores_position():
    """Identical NaN inputs get identical gradients, in vector body and tail."""
    x = np.full(LONG, NAN, F32)
    for op in (om.hardtanh, om.elu, om.hardswish):
        _, pullback = om.vjp(lambda a: op(a), x)
        (grad,) = pullback(np.ones(LONG, F32))
        _same(grad, np.full(LONG, grad[-1]))


# ---- strides and out=


def test_pointwise_ops_on_strided_views():
    """Stepped, reversed and packed-record (unaligned) views are read through their strides."""
    base = np.linspace(0.5, 6, 3 * LONG, dtype=F32)
    records = np.zeros(LONG, [("tag", "u1"), ("value", "f4")])
    records["value"] = base[:LONG]
    for x in (base[::3], base[::-1], base[-2::-3], records["value"]):
        _near(om.exp(x), np.exp(x.astype(F64)))
        _near(om.log(x), np.log(x.astype(F64)), atol=1e-6)


def test_strided_out_is_written_through_its_strides():
    """A non-contiguous out= receives the result and the gaps between its elements are untouched."""
    x = np.array([[0, 1, 3], [2, -1, 0]], F32)
    e = np.exp(x.astype(F64))
    for dim in (0, 1):
        buffer, want = np.full((2, 6), -9, F32), np.full((2, 6), -9.0)
        want[:, ::2] = e / e.sum(dim, keepdims=True)
        om.softmax(x, dim, out=buffer[:, ::2])
        _near(buffer, want)


def test_matmul_into_its_own_input():
    """matmul with out= one of its inputs gives the true product or raises."""
    a = np.arange(1, 10, dtype=F32).reshape(3, 3)
    b = a[::-1].copy()
    want = a.astype(F64) @ b
    _same(om.matmul(a, b, out=np.empty_like(a)), want)
    _right_or_refused(lambda: om.matmul(a, b, out=a), want)


def test_add_into_block_overlapping_its_transpose():
    """out= overlapping an input in another order acts as if inputs were read first, or raises."""
    for size in (5, 4):  # the whole matrix, then a non-dense corner of it
        block = np.arange(25, dtype=F32).reshape(5, 5)[:size, :size]
        want = block + block.T
        _same(om.add(block, block.T, out=np.empty((size, size), F32)), want)
        _right_or_refused(lambda: om.add(block, block.T, out=block), want)


# ---- indices, window arguments and sizes


def test_index_select_from_empty_axis_raises():
    """No index is valid on an empty axis."""
    _same(om.index_select(np.ones((1, 3), F32), 0, np.array([0])), np.ones((1, 3)))
    with pytest.raises(ERRORS):
        om.index_select(np.zeros((0, 3), F32), 0, np.array([0]))


def test_pooling_with_zero_stride_raises():
    """Stride 0 is an error, not a division by zero."""
    x = np.ones((1, 2, 4, 4), F32)
    for op in (om.max_pool2d, om.avg_pool2d):
        _same(op(x, 2, stride=2), np.ones((1, 2, 2, 2)))
        with pytest.raises(ERRORS):
            op(x, 2, stride=0)


def test_conv_kernel_wider_than_input_raises():
    """A kernel that does not fit is refused at any stride; (-1) / stride must not round to 0."""
    w = np.ones((1, 1, 4), F32)
    for stride in (1, 3):
        _same(om.conv1d(np.ones((1, 1, 4), F32), w, stride=stride), [[[4]]])
        with pytest.raises(ERRORS):
            om.conv1d(np.ones((1, 1, 3), F32), w, stride=stride)


def test_reshape_whose_size_wraps_around():
    """A shape whose product equals the element count only modulo 2**64 is refused."""
    x = np.arange(24, dtype=F32)
    _same(om.reshape(x, (3, 8)), x.reshape(3, 8))
    shape = (2**61 + 3, 8)
    assert shape[0] * shape[1] % 2**64 == x.size
    with pytest.raises(ERRORS):
        om.reshape(x, shape)
