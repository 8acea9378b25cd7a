"""Second and third derivatives of the ops whose gradients are kernels of their own."""

import numpy as np
import pytest

import opmill as om

ORDERS = [0, 0.5, 1, 1.5, 2, 3, 4, np.inf]
PADDINGS = ["zeros", "border", "reflection"]
SEEN = np.array([[1, 0, 1, 0], [0, 0, 0, 0], [1, 1, 1, 0]], bool)


def normal(*shapes, seed=0):
    rng = np.random.default_rng(seed)
    return [rng.standard_normal(shape) for shape in shapes]


def along(function, directions):
    """The derivative of a function of a list of arrays, in one direction."""
    return lambda xs: sum(
        om.sum(x * step) for x, step in zip(om.grad(function)(xs), directions, strict=True)
    )


def loss_of(function):
    def loss(xs):
        om.manual_seed(0)
        return om.sum(om.sin(function(*xs) + 0.5))

    return loss


def second(function, arrays):
    return om.grad(along(loss_of(function), normal(*[x.shape for x in arrays], seed=1)))(arrays)


def difference(function, arrays, steps, h=1e-6):
    ends = [[x + side * step for x, step in zip(arrays, steps, strict=True)] for side in (h, -h)]
    return (np.asarray(function(ends[0])) - np.asarray(function(ends[1]))) / (2 * h)


def check(function, arrays, highest=3):
    """Each derivative against differences of the one before, and forward mode by transposition."""
    shapes, loss = [x.shape for x in arrays], loss_of(function)
    for order in range(2, highest + 1):
        loss, steps = along(loss, normal(*shapes, seed=order)), normal(*shapes, seed=10 + order)
        for at, gradient in enumerate(om.grad(loss)(arrays)):
            alone = [step * (k == at) for k, step in enumerate(steps)]
            expected = difference(loss, arrays, alone)
            assert np.sum(gradient * steps[at]) == pytest.approx(expected, rel=1e-5, abs=1e-6)

    def seeded(xs):
        om.manual_seed(0)
        return function(*xs)

    def pulled(cotangent):
        (gradients,) = om.vjp(seeded, arrays)[1](cotangent)
        return sum(om.sum(x * step) for x, step in zip(gradients, steps, strict=True))

    tangent = om.grad(pulled)(np.zeros(seeded(arrays).shape))
    np.testing.assert_allclose(tangent, difference(seeded, arrays, steps), rtol=1e-5, atol=1e-7)


@pytest.mark.parametrize("p", ORDERS)
def test_distances(p):
    check(lambda x, y: om.cdist(x, y, p), normal((2, 1, 3, 4), (2, 5, 4)), highest=4)
    check(lambda x: om.pdist(x, p), normal((5, 3)))
    check(lambda x: om.cdist(x, x, p), normal((4, 3)))


@pytest.mark.parametrize("p", ORDERS)
def test_coincident_points_add_nothing(p):
    (x,) = normal((3, 2))
    x[1], x[2, 0] = x[0], x[0, 0]
    assert np.isfinite(second(lambda x: om.pdist(x, p), [x])).all()
    assert not np.any(second(lambda x: om.pdist(x, p), [x[:2]]))
    assert not np.any(second(lambda x: om.pdist(x, p), [x[:1]]))
    assert not np.any(second(lambda x, y: om.cdist(x, y, p), [x[:1], x[1:2]]))


@pytest.mark.parametrize("p", [2, 4])
def test_an_even_distance_is_smooth_where_one_coordinate_is_shared(p):
    x, y = normal((2, 3), (2, 3))
    y[:, 0] = x[0, 0]
    check(lambda x, y: om.cdist(x, y, p), [x, y], highest=4)


@pytest.mark.parametrize("align_corners", [False, True])
@pytest.mark.parametrize("padding", PADDINGS)
@pytest.mark.parametrize(
    ("mode", "rank"),
    [("nearest", 2), ("bilinear", 2), ("bicubic", 2), ("nearest", 3), ("bilinear", 3)],
)
def test_grid_sample(mode, rank, padding, align_corners):
    arrays = normal((2, 2, *(3, 4, 5)[:rank]), (2, *(5, 8, 1)[:rank], rank))
    check(lambda x, grid: om.grid_sample(x, grid, mode, padding, align_corners), arrays, highest=4)


def test_a_flat_image_has_no_curvature_at_its_pixels():
    image, grid = np.ones((1, 1, 5, 5)), np.zeros((1, 1, 1, 2))
    (found,) = second(lambda grid: om.grid_sample(image, grid, "bicubic", "border", True), [grid])
    np.testing.assert_allclose(found, 0, atol=1e-12)


def test_a_pixel_with_no_weight_reaches_nothing():
    image, grid = normal((1, 1, 4, 4))[0], np.array([[[[-1.5, 0.1], [-0.6, 0.3]]]])
    spoiled = image.copy()
    spoiled[..., 2:] = np.nan

    def sample(x, grid):
        return om.grid_sample(x, grid, "bilinear", "border", False)

    np.testing.assert_equal(second(sample, [spoiled, grid]), second(sample, [image, grid]))


@pytest.mark.parametrize("dropout", [0.0, 0.4, 1.0])
@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize("mask", [None, SEEN, (3, 4), (2, 1, 1, 4), ()], ids=np.shape)
def test_attention(mask, causal, dropout):
    def attend(q, k, v, mask=mask):
        return om.scaled_dot_product_attention(q, k, v, mask, dropout, causal)

    check(attend, normal((2, 2, 3, 2), (2, 4, 2), (2, 1, 4, 3), *[mask] * isinstance(mask, tuple)))


@pytest.mark.parametrize("keys", [3, 140])
def test_grouped_attention(keys):
    def attend(q, k, v, mask):
        return om.scaled_dot_product_attention(q, k, v, mask, 0.3, scale=0.7, enable_gqa=True)

    check(attend, normal((2, 4, 2, 3), (2, 2, keys, 3), (1, 1, keys, 2), (4, 1, keys)))


def test_attention_with_large_scores():
    offset = np.full((3, 4), 100.0)
    arrays = normal((3, 2), (4, 2), (4, 3))
    check(lambda *xs: om.scaled_dot_product_attention(*xs, offset), arrays)


@pytest.mark.parametrize("junk", [np.nan, np.inf])
@pytest.mark.parametrize(
    "mask", [SEEN, np.where(SEEN, 0, -np.inf), None], ids=["bool", "inf", "causal"]
)
def test_hidden_slots_reach_no_derivative(mask, junk):
    def attend(q, k, v):
        return om.scaled_dot_product_attention(q, k, v, mask, is_causal=mask is None)

    clean = normal((3, 2), (4, 2), (4, 3))
    q, k, v = [x.copy() for x in clean]
    k[3] = v[3] = junk
    if mask is not None:
        q[1] = junk
    loss = loss_of(attend)
    for order in (2, 3):
        loss = along(loss, normal(q.shape, k.shape, v.shape, seed=order))
        for found, expected in zip(om.grad(loss)([q, k, v]), om.grad(loss)(clean), strict=True):
            np.testing.assert_allclose(found, expected, atol=1e-12, equal_nan=False)


def test_a_query_that_nothing_uses_reaches_no_derivative():
    def attend(q, k, v):
        return om.scaled_dot_product_attention(q, k, v, is_causal=True)[:2]

    clean = normal((3, 2), (3, 2), (3, 3))
    spoiled = [np.where([[0], [0], [1]], np.nan, x) for x in clean]
    for found, expected in zip(second(attend, spoiled), second(attend, clean), strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-12, equal_nan=False)


@pytest.mark.parametrize(
    ("shape", "dim"),
    [((3, 3), None), ((2, 5), None), ((5, 2), None), ((1, 4), None), ((4, 2, 3), (2, 0))],
)
def test_nuclear_norm(shape, dim):
    check(lambda x: om.norm(x, "nuc", dim), normal(shape), highest=4)


def test_nuclear_norm_with_equal_or_zero_singular_values():
    check(lambda x: om.norm(x, "nuc"), [2 * np.eye(3, 4)])
    for matrix in (np.zeros((2, 3)), np.ones((2, 3))):
        assert np.abs(second(lambda x: om.norm(x, "nuc"), [matrix])).max() < 10


@pytest.mark.parametrize("smoothing", [0.0, 0.2])
@pytest.mark.parametrize("reduction", ["none", "mean", "sum"])
def test_class_weights(reduction, smoothing):
    target = np.array([2, 0, -100, 2])

    def loss(x, weight):
        return om.cross_entropy(
            x, target, om.exp(weight), reduction=reduction, label_smoothing=smoothing
        )

    check(loss, normal((4, 3), (3,)))


@pytest.mark.parametrize("include_self", [False, True])
@pytest.mark.parametrize("reduce", ["mean", "amax", "amin"])
def test_scatter_reduce(reduce, include_self):
    index = np.array([0, 2, 0, 0])
    check(
        lambda x, src: om.scatter_reduce(x, 0, index, src, reduce, include_self=include_self),
        normal((3,), (4,)),
    )


@pytest.mark.parametrize(("dtype", "tolerance"), [(np.float32, 1e-4), (np.float16, 5e-2)])
@pytest.mark.parametrize(
    ("function", "shapes"),
    [
        (om.cdist, [(3, 4), (2, 4)]),
        (om.pdist, [(3, 4)]),
        (om.grid_sample, [(1, 2, 3, 3), (1, 2, 2, 2)]),
        (om.scaled_dot_product_attention, [(3, 2), (4, 2), (4, 3), (3, 4)]),
        (lambda x: om.norm(x, "nuc"), [(2, 4)]),
    ],
)
def test_narrow_dtypes(function, shapes, dtype, tolerance):
    arrays = [x.astype(dtype) for x in normal(*shapes)]
    exact = second(function, [x.astype(np.float64) for x in arrays])
    for found, expected in zip(second(function, arrays), exact, strict=True):
        assert found.dtype == dtype
        np.testing.assert_allclose(found, expected, atol=tolerance * np.abs(expected).max())


@pytest.mark.parametrize(
    ("function", "shapes"),
    [
        (om.cdist, [(3, 4), (0, 4)]),
        (om.cdist, [(3, 0), (2, 0)]),
        (om.grid_sample, [(1, 2, 3, 3), (1, 0, 2, 2)]),
        (om.grid_sample, [(1, 0, 3, 3), (1, 2, 2, 2)]),
        (om.scaled_dot_product_attention, [(3, 2), (0, 2), (0, 3)]),
        (om.scaled_dot_product_attention, [(0, 2), (4, 2), (4, 3)]),
        (om.scaled_dot_product_attention, [(3, 2), (4, 2), (4, 0)]),
    ],
)
def test_an_empty_operand_gives_zeros(function, shapes):
    np.testing.assert_equal(second(function, normal(*shapes)), [np.zeros(x) for x in shapes])


def test_attention_with_no_features():
    q, k = np.zeros((3, 0)), np.zeros((4, 0))
    check(lambda *xs: om.scaled_dot_product_attention(q, k, *xs), normal((4, 2), (3, 4)))
