"""The further layers and losses, where PyTorch's samples do not reach."""

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
# Each takes scores of shape (n, 4), and a reduction.
LOSSES = {
    "margin_ranking": lambda x, **k: om.margin_ranking_loss(x, -x, -np.ones_like(x), **k),
    "hinge_embedding": lambda x, **k: om.hinge_embedding_loss(x, np.ones_like(x), **k),
    "soft_margin": lambda x, **k: om.soft_margin_loss(x, -np.ones_like(x), **k),
    "cosine_embedding": lambda x, **k: om.cosine_embedding_loss(x, -x, np.ones(len(x)), **k),
    "triplet_margin": lambda x, **k: om.triplet_margin_loss(x, -x, x, **k),
    "poisson_nll": lambda x, **k: om.poisson_nll_loss(x, x / 2, False, True, **k),
    "gaussian_nll": lambda x, **k: om.gaussian_nll_loss(x, -x, 2.0, **k),
    "multi_margin": lambda x, **k: om.multi_margin_loss(x, np.zeros(len(x), int), **k),
    "multilabel_margin": lambda x, **k: om.multilabel_margin_loss(x, np.zeros(x.shape, int), **k),
    "multilabel_soft_margin": lambda x, **k: om.multilabel_soft_margin_loss(x, x * 0, **k),
}


@pytest.mark.parametrize("name", LOSSES)
def test_an_empty_batch(name):
    loss, x = LOSSES[name], np.zeros((0, 4), np.float32)
    assert loss(x, reduction="none").shape[0] == 0
    assert loss(x, reduction="sum") == 0 and np.isnan(loss(x))


@pytest.mark.parametrize("name", LOSSES)
def test_a_mean_in_float16_whose_sum_overflows(name):
    x = RNG.integers(20, 60, (40_000, 4)).astype(np.float16)
    found = LOSSES[name](x)
    assert found.dtype == np.float16
    np.testing.assert_allclose(found, LOSSES[name](x.astype(np.float64)), rtol=1e-3)


@pytest.mark.parametrize("name", LOSSES)
def test_nan_stays_in_its_row(name):
    x = np.arange(1.0, 9).reshape(2, 4)
    x[0, 2] = np.nan
    losses = LOSSES[name](x, reduction="none")
    assert np.isnan(losses[0]).any() and np.isfinite(losses[1]).all()


def test_what_has_no_weight_is_masked():
    x, weight = np.array([[np.nan, np.inf], [1.0, 0.5]]), np.array([0.0, 2.0])
    for p, expected, slope in ((1, 0.75, 0.5), (2, 1.125, 1.5)):
        y, g = om.value_and_grad(om.multi_margin_loss)(x, np.array([0, 1]), p, 1.0, weight)
        assert y == expected and g.tolist() == [[0, 0], [slope, -slope]]
    y, g = om.value_and_grad(om.multilabel_soft_margin_loss)(x, np.ones((2, 2)), weight[:, None])
    assert np.isfinite(y) and not g[0].any()
    rate = np.array([-np.inf, 0])
    assert om.poisson_nll_loss(rate, np.zeros(2), reduction="none").tolist() == [0, 1]


def test_large_scores():
    x = np.array([-1e4, 50], np.float32)
    y, g = om.value_and_grad(om.soft_margin_loss)(x, np.ones(2, np.float32), reduction="sum")
    assert y == 1e4 and g[0] == -1
    rows = np.array([[3e30, 4e30]], np.float32)
    assert om.cosine_embedding_loss(rows, rows[:, ::-1], np.ones(1)) == pytest.approx(0.04, 1e-5)
    found = om.local_response_norm(np.full((1, 1, 1), 1e30, np.float32), 1, 1.0, 0.5)
    assert found.item() == pytest.approx(1)


@pytest.mark.parametrize("classes", [1, 7, 300])
def test_margins_along_rows_of_any_length(classes):
    x, target = RNG.standard_normal((5, classes)), RNG.integers(0, classes, 5)
    excess = np.maximum(1 - x[:, :, None] + x[:, None, :], 0)
    expected = ((excess[range(5), target] ** 2).sum(1) - 1) / classes
    np.testing.assert_allclose(
        om.multi_margin_loss(x, target, 2, reduction="none"), expected, atol=1e-14
    )
    is_label = RNG.random(x.shape) < 0.3
    labels = np.where(np.sort(is_label)[:, ::-1], np.argsort(~is_label), -1)
    expected = (excess * (is_label[:, :, None] & ~is_label[:, None, :])).sum((1, 2)) / classes
    np.testing.assert_allclose(om.multilabel_margin_loss(x, labels, reduction="none"), expected)


def test_bad_values_are_refused():
    x = np.ones((1, 2))
    for bad in (2, -2):
        with pytest.raises(om.BoundsError, match=f"class {bad}"):
            om.multi_margin_loss(x, np.array([bad]))
        with pytest.raises(om.BoundsError, match=f"class {bad}"):
            om.multilabel_margin_loss(x, np.array([[0, bad]]))
    for index in (4, -1):
        with pytest.raises(om.BoundsError, match=f"index {index}"):
            om.max_unpool1d(x, np.array([[0, index]]), 2)
    with pytest.raises(om.ArgumentError, match="var holds -1"):
        om.gaussian_nll_loss(x, x, np.array([[np.nan, -1]]))
    with pytest.raises(om.ShapeError, match="columns"):
        om.fold(np.ones((4, 5)), 3, 2)


def test_a_small_variance_has_the_gradient_at_eps():
    def slope(var):
        return om.grad(lambda v: om.gaussian_nll_loss(np.ones(1), np.zeros(1), v, eps=0.5))(var)

    assert slope(np.array([0.1])) == slope(np.array([0.5])) == -1


@pytest.mark.parametrize("leading", [(3,), (2, 3)])
@pytest.mark.parametrize(
    "window", [(1,), (3,), ((2, 3), 2, 1, (3, 2)), (2, 1, 5, 4), ((7, 9),), (3, 1, 1, 1)]
)
def test_fold_is_the_adjoint_of_unfold(leading, window):
    image = RNG.standard_normal((*leading, 7, 9))
    columns, pullback = om.vjp(lambda x: om.unfold(x, *window), image)
    cotangent = RNG.standard_normal(columns.shape)
    folded = om.fold(cotangent, (7, 9), *window)
    np.testing.assert_allclose(folded, pullback(cotangent)[0], atol=1e-14, strict=True)
    np.testing.assert_allclose((folded * image).sum(), (cotangent * columns).sum())


def test_bilinear_takes_many_rows_in_parts():
    a, b = RNG.standard_normal((2, 3, 401, 64))
    weight, bias = RNG.standard_normal((64, 64, 64)), RNG.standard_normal(64)
    expected = np.einsum("...i,kij,...j->...k", a, weight, b, optimize=True) + bias
    np.testing.assert_allclose(om.bilinear(a, b, weight, bias), expected, atol=1e-10)


def test_fold_of_bools_and_complex_numbers():
    counts = np.array([[[1, 2, 1], [2, 4, 2], [1, 2, 1]]])
    assert (om.fold(np.full((4, 4), 1 - 2j), 3, 2) == counts * (1 - 2j)).all()
    assert om.fold(np.ones((4, 4), bool), 3, 2).view(np.uint8).tolist() == [[[1] * 3] * 3]


def test_gaussian_nll_has_its_formulas_gradients():
    x, target, var = RNG.uniform(0.5, 2, (3, 2, 4))

    def loss(*args):
        return om.gaussian_nll_loss(*args, reduction="sum")

    ratio = (x - target) / var
    expected = [ratio, -ratio, (1 / var - ratio**2) / 2]
    np.testing.assert_allclose(om.grad(loss, (0, 1, 2))(x, target, var), expected)
    args = (x, target, var)
    np.testing.assert_allclose(om.jvp(loss, args, args)[1], np.vdot(expected, args))
