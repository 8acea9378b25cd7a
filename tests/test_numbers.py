"""Results and gradients that fit their dtype, though a value on the way to them does not."""

import mpmath
import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om

WIDE = ["float32", "float64"]
FLOATS = ["float16", *WIDE]


def gradient(function, x):
    return om.grad(lambda x: function(x).sum())(x)


def assert_close(found, expected):
    assert_allclose(found, expected, rtol=8 * np.finfo(found.dtype).eps)


SPREADS = {
    "var": om.var,
    "std": om.std,
    "var_mean": lambda x: om.var_mean(x).var,
    "std_mean": lambda x: om.std_mean(x).std,
}


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("repeats", [1, 2000])
@pytest.mark.parametrize("name", SPREADS)
def test_an_offset_leaves_the_gradient_of_a_spread_alone(name, repeats, dtype):
    steps = np.tile([0.0, 1.0, 1.0], repeats)
    slopes = 2 * (steps - steps.mean()) / (steps.size - 1)
    slopes /= 2 * steps.std(ddof=1) if "std" in name else 1
    x = (steps + 2.0 ** np.finfo(dtype).nmant).astype(dtype)
    assert_close(gradient(SPREADS[name], x), slopes)


@pytest.mark.parametrize("dtype", WIDE)
def test_the_gradient_of_std_survives_a_deviation_that_overflows(dtype):
    signs = np.array([1.0] * 7 + [-1.0])
    x = (signs * 0.9 * float(np.finfo(dtype).max)).astype(dtype)
    assert_close(gradient(om.std, x), (signs - signs.mean()) / signs.std(ddof=1) / 7)


@pytest.mark.parametrize("op", [om.var_mean, om.std_mean])
@pytest.mark.parametrize("values", [[3.0], [np.inf, 1.0]])
def test_an_unused_spread_does_not_spoil_the_gradient_of_the_mean(op, values):
    assert_close(gradient(lambda x: op(x).mean, np.array(values)), 1 / len(values))


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("share", [-1, -0.01, 0.01, 1])
def test_equal_terms_share_the_gradient_of_a_log_sum_at_any_offset(share, dtype):
    x = np.full(4, share * float(np.finfo(dtype).max), dtype)
    assert_close(gradient(lambda x: om.logsumexp(x, 0), x), 0.25)
    assert_close(gradient(lambda x: om.logcumsumexp(x, 0), x), np.array([25, 13, 7, 3]) / 12)


def test_masked_terms_of_a_log_sum_have_no_gradient():
    x = np.array([[-np.inf, -np.inf], [-np.inf, 0.0]])
    assert gradient(lambda x: om.logsumexp(x, 1), x).tolist() == [[0, 0], [0, 1]]
    assert gradient(lambda x: om.logcumsumexp(x, 1), x).tolist() == [[0, 0], [0, 1]]


@pytest.mark.parametrize("factor", [1e-200, 1e200])
def test_the_gradient_of_a_product_that_leaves_the_range(factor):
    x = np.array([factor, 3 * factor])
    assert_close(gradient(om.prod, x), x[::-1])


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("p", [1, 2, 3])
def test_normalize_survives_a_norm_that_overflows(p, dtype):
    unit = np.array([[1.0, -1.0, 0.5, 1.0], [0.25, 0, 0, 0]])
    x = unit.astype(dtype) * np.finfo(dtype).max
    assert_close(om.normalize(x, p), unit / np.linalg.norm(unit, p, 1, keepdims=True))


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("count", [4, 3000])
def test_a_mean_loss_survives_a_sum_that_overflows(count, dtype):
    large = np.finfo(dtype).max / 2
    scores, labels = np.full((count, 4), -large), np.ones(count, np.int64)
    ones = np.ones_like(scores)
    assert_close(om.binary_cross_entropy_with_logits(scores, ones), large)
    assert_close(om.kl_div(scores, ones), large)
    assert_close(om.nll_loss(scores, labels), large)
    scores[:, 0] = 0
    assert_close(om.cross_entropy(scores, labels), large)
    assert_close(om.cross_entropy(scores, labels, label_smoothing=0.5), 0.875 * float(large))


@pytest.mark.parametrize("side", [2, 20, 150])
def test_a_chain_of_products_survives_an_overflow_between_its_factors(side):
    large, small = (np.full((side, side), value, np.float32) for value in (2.0**70, 2.0**-100))
    expected = np.full((side, side), side**2 * 2.0**40)
    for factors in ((large, large, small), (small, large, large), (large, small, large)):
        assert_close(om.einsum("ij,jk,kl", *factors), expected)


@pytest.mark.parametrize("queries", [1, 70])
def test_attention_survives_scores_that_overflow(queries):
    query = np.full((queries, 16), 1e25, np.float32)
    key = np.linspace(1e24, 1e25, 300, dtype=np.float32)[:, None] * np.ones(16, np.float32)
    value = np.arange(300 * 8, dtype=np.float32).reshape(300, 8)
    assert (om.scaled_dot_product_attention(query, key, value) == value[-1]).all()
    assert (om.scaled_dot_product_attention(-query, key, value) == value[0]).all()


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_higher_difference_survives_a_lower_one_that_overflows(dtype):
    top = np.finfo(dtype).max
    x = np.array([1, -0.25, -1], dtype) * top
    assert_close(om.diff(x, 2), [top / 2])


def test_smoothed_cross_entropy_survives_a_spread_that_overflows():
    scores = np.array([[3e38, -3e38, -3e38, -3e38]], np.float32)
    assert_close(om.cross_entropy(scores, np.array([0]), label_smoothing=0.1), 0.1 * 4.5e38)


def at_scale(unit, end, dtype):
    """Small integers, as they are or moved exactly to one end of the dtype's range."""
    info = np.finfo(dtype)
    power = {"middle": 0, "top": info.maxexp - 3, "bottom": info.minexp - info.nmant}[end]
    return np.ldexp(unit, power).astype(dtype)


def norm_slopes(x, p):
    return np.sign(x) * (np.abs(x) / np.linalg.norm(x, p, -1, keepdims=True)) ** (p - 1)


ENDS = ["middle", "top", "bottom"]
ROWS = np.array([[7.0, -6, 5, 7], [1, 2, -1, 1]])
OTHER_ROWS = np.array([[-7.0, 5, 4, 1], [3, 1, 1, -2]])


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize("p", [2, 3, 0.5, -1])
def test_the_gradient_of_a_norm_does_not_depend_on_scale(p, end, dtype):
    found = gradient(lambda x: om.vector_norm(x, p, 1), at_scale(ROWS, end, dtype))
    assert_close(found, norm_slopes(ROWS, p))


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("end", ENDS)
def test_the_gradient_of_a_distance_does_not_depend_on_scale(end, dtype):
    x, y = at_scale(ROWS, end, dtype), at_scale(OTHER_ROWS, end, dtype)
    found = gradient(lambda x: om.pairwise_distance(x, y, eps=0), x)
    assert_close(found, norm_slopes(ROWS - OTHER_ROWS, 2))


def cosine_slopes(x, y):
    with mpmath.workdps(60):
        u, v = (mpmath.matrix(row.tolist()) for row in (x, y))
        m, n = mpmath.norm(u), mpmath.norm(v)
        return np.array([float(slope) for slope in (v - u * mpmath.fdot(u, v) / m**2) / m / n])


@pytest.mark.parametrize(
    ("dtype", "offset"), [("float16", 100), ("float32", 1e4), ("float32", 1e6)]
)
def test_the_gradient_of_a_cosine_survives_an_offset(dtype, offset):
    x, y = ((rows[0] + offset).astype(dtype) for rows in (ROWS, OTHER_ROWS))
    by_x, by_y = om.vjp(lambda x, y: om.cosine_similarity(x, y, 0), x, y)[1](1024.0)
    assert_close(by_x, 1024 * cosine_slopes(x, y))
    assert_close(by_y, 1024 * cosine_slopes(y, x))


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("end", ENDS)
def test_the_gradient_of_a_cosine_survives_norms_that_leave_the_range(end, dtype):
    x, y = at_scale(ROWS[0], end, dtype), at_scale(OTHER_ROWS[0], end, dtype)
    pullback = om.vjp(lambda x: om.cosine_similarity(x, y, 0, eps=0), x)[1]
    (found,) = pullback(at_scale(np.array(1.0), end, dtype)[...])
    assert_close(found, cosine_slopes(ROWS[0], OTHER_ROWS[0]))


@pytest.mark.parametrize("dtype", WIDE)
def test_an_offset_leaves_the_gradient_of_a_quantile_alone(dtype):
    x = (np.array([9, 0, 4, 1, 20]) + 2.0 ** np.finfo(dtype).nmant).astype(dtype)
    by_x, by_q = om.vjp(om.quantile, x, np.array(0.5625, dtype))[1](1.0)
    assert by_x.tolist() == [0.25, 0, 0.75, 0, 0] and by_q == 20


@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize("p", [2, 3])
def test_half_precision_distances_have_a_gradient_at_any_scale(p, end):
    x, y = (at_scale(rows[:1], end, "float16") for rows in (ROWS, OTHER_ROWS))
    slopes = norm_slopes(ROWS[:1] - OTHER_ROWS[:1], p)
    assert_close(gradient(lambda x: om.cdist(x, y, p), x), slopes)
    assert_close(gradient(lambda x: om.pdist(x, p), np.vstack([x, y])), slopes * [[1], [-1]])


def test_a_largest_gap_that_half_precision_rounds_keeps_its_gradient():
    x, y = np.array([[[2048, 1]], [[-1, 0]]], np.float16)
    assert gradient(lambda x: om.cdist(x, y, np.inf), x).tolist() == [[1, 0]]


@pytest.mark.parametrize("lead", [1, 5, 9])
def test_the_gradient_of_a_half_precision_softmax_that_is_nearly_certain(lead):
    x, cotangent = np.array([lead, 0, 0], np.float16), np.array([64, 32, 0], np.float16)
    shares = np.exp([lead, 0, 0]) / (np.exp(lead) + 2)
    (found,) = om.vjp(lambda x: om.softmax(x, 0), x)[1](cotangent)
    assert_close(found, shares * (cotangent - shares @ cotangent))


@pytest.mark.parametrize("queries", [1, 3, 70])
@pytest.mark.parametrize("size", [1e3, 1e4, 1e10, 1e25])
def test_the_gradient_of_attention_survives_large_scores(size, queries):
    random = np.random.default_rng(0)
    query, key = (random.normal(0, size, (n, 64)).astype(np.float32) for n in (queries, 300))
    value, cotangent = (random.normal(size=(n, 16)).astype(np.float32) for n in (300, queries))
    chosen = np.eye(300)[(query.astype(float) @ key.T.astype(float)).argmax(1)]
    by_query, by_key, by_value = om.vjp(om.scaled_dot_product_attention, query, key, value)[1](
        cotangent
    )
    assert not by_query.any() and not by_key.any()
    assert_allclose(by_value, chosen.T @ cotangent, rtol=0, atol=1e-6)


def test_keys_whose_scores_overflow_alike_share_the_gradient():
    query, key = (
        np.array([[2.0**70, 0]], np.float32),
        np.array([[2.0**70, 1], [2.0**70, -1]], np.float32),
    )
    value = np.array([[1], [-1]], np.float32)
    pullback = om.vjp(lambda *x: om.scaled_dot_product_attention(*x, scale=1), query, key, value)[1]
    found = [slope.tolist() for slope in pullback(np.ones((1, 1), np.float32))]
    assert found == [[[0, 1]], [[2.0**69, 0], [-(2.0**69), 0]], [[0.5], [0.5]]]


@pytest.mark.parametrize("dtype", [np.bool_, np.uint8, np.int16, np.int32])
def test_an_integer_is_compared_with_all_the_digits_of_a_float(dtype):
    one = np.ones(1, dtype)
    assert om.gt(one, 1 - 1e-12) and om.lt(one, 1 + 1e-12) and not om.eq(one, 1 + 1e-12)
