"""What is ignored, masked or has weight 0 reaches no loss and no derivative of one."""

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
POISONS = pytest.mark.parametrize("poison", [np.nan, np.inf, -np.inf])
REDUCTIONS = pytest.mark.parametrize("reduction", ["none", "sum", "mean"])
WEIGHTED = [
    "mse_loss",
    "l1_loss",
    "huber_loss",
    "binary_cross_entropy_with_logits",
    "binary_cross_entropy",
]
LABELS = np.array([0, -100, 2, 1, 3])
CLASS_WEIGHTS = np.array([1.0, 0.0, 2.0, 0.5])


def derivatives(function, x, orders=3):
    """The result, then each derivative along one direction."""
    direction = np.linspace(1, 2, x.size).reshape(x.shape).astype(x.dtype)
    found = [function(x)]

    def total(x):
        return om.sum(function(x))

    for _ in range(orders):
        gradient = om.grad(total)
        found.append(gradient(x))
        total = lambda x, gradient=gradient: om.sum(gradient(x) * direction)  # noqa: E731
    return found


def assert_unseen(function, x, where, poison, orders=3):
    poisoned = x.copy()
    poisoned[where] = poison
    pairs = zip(
        derivatives(function, poisoned, orders), derivatives(function, x, orders), strict=True
    )
    for order, (got, want) in enumerate(pairs):
        assert np.isfinite(want).all()
        np.testing.assert_allclose(got, want, rtol=1e-12, err_msg=f"order {order}")


@POISONS
@REDUCTIONS
@pytest.mark.parametrize("name", WEIGHTED)
def test_an_element_of_weight_zero(name, reduction, poison):
    pair, weight = RNG.random((2, 40)), RNG.random(40) * (np.arange(40) % 3)

    def loss(pair):
        return getattr(om, name)(pair[0], pair[1], weight=weight, reduction=reduction)

    for side in (0, 1):
        assert_unseen(loss, pair, (side, weight == 0), poison, orders=2)


@pytest.mark.parametrize("name", WEIGHTED)
def test_a_weight_of_zero_has_its_derivatives(name):
    (x, y), loss = RNG.uniform(0.1, 0.9, (2, 5)), getattr(om, name)

    def total(x, weight):
        return loss(x, y, weight=weight, reduction="sum")

    slopes = om.grad(total)(x, np.ones(5))
    by_weight = om.grad(lambda weight, x: total(x, weight))
    np.testing.assert_allclose(by_weight(np.zeros(5), x), loss(x, y, reduction="none"))
    np.testing.assert_allclose(om.grad(lambda x: om.sum(by_weight(np.zeros(5), x)))(x), slopes)
    np.testing.assert_allclose(om.grad(lambda w: om.sum(om.grad(total)(x, w)))(np.zeros(5)), slopes)


@POISONS
def test_a_positive_item_with_a_pos_weight_of_zero(poison):
    target, boost = np.array([1.0, 0.3]), np.array([0.0, 2.0])
    assert_unseen(
        lambda x: om.binary_cross_entropy_with_logits(x, target, pos_weight=boost),
        RNG.random(2),
        0,
        poison,
    )


@POISONS
@pytest.mark.parametrize("log_target", [False, True])
def test_a_target_of_probability_zero(poison, log_target):
    target = np.array([-np.inf, 0] if log_target else [0.0, 1.0])
    assert_unseen(lambda x: om.kl_div(x, target, log_target=log_target), RNG.random(2), 0, poison)
    if log_target:
        assert_unseen(
            lambda x: om.kl_div(*x, log_target=True),
            np.stack([np.ones(2), target]),
            (0, 0),
            poison,
            2,
        )


@POISONS
@REDUCTIONS
@pytest.mark.parametrize(
    ("loss", "rows"),
    [
        (lambda x, **k: om.nll_loss(x, LABELS, CLASS_WEIGHTS, **k), [1, 3]),
        (lambda x, **k: om.nll_loss(om.log_softmax(x, 1), LABELS, CLASS_WEIGHTS, **k), [1, 3]),
        (lambda x, **k: om.cross_entropy(x, LABELS, CLASS_WEIGHTS, **k), [1, 3]),
        (lambda x, **k: om.cross_entropy(x, LABELS, CLASS_WEIGHTS, label_smoothing=0.1, **k), [1]),
        (lambda x, **k: om.cross_entropy(x, np.eye(5, 4), CLASS_WEIGHTS, **k), [1, 4]),
    ],
)
def test_an_ignored_row_or_one_whose_class_has_weight_zero(loss, rows, reduction, poison):
    assert_unseen(lambda x: loss(x, reduction=reduction), RNG.random((5, 4)), rows, poison)


@POISONS
@pytest.mark.parametrize("smoothing", [0.0, 0.1])
def test_an_ignored_row_reaches_no_gradient_of_the_class_weights(poison, smoothing):
    def gradient(x):
        return om.grad(lambda w: om.cross_entropy(x, LABELS, w, label_smoothing=smoothing))(
            CLASS_WEIGHTS
        )

    assert_unseen(gradient, RNG.random((5, 4)), 1, poison, orders=1)


@POISONS
@pytest.mark.parametrize("loss", [om.nll_loss, om.cross_entropy])
def test_an_ignored_rows_cotangent(loss, poison):
    _, pullback = om.vjp(lambda x: loss(x, LABELS, reduction="none"), RNG.random((5, 4)))
    seed = np.where(LABELS < 0, poison, 1)
    np.testing.assert_array_equal(pullback(seed)[0], pullback(np.ones(5))[0])


@POISONS
@pytest.mark.parametrize("dtype", ["float16", "float32", "float64"])
@pytest.mark.parametrize(("shape", "dim"), [((4, 3), 1), ((4, 300), 1), ((40, 70), 0)])
def test_a_masked_slot_and_an_unread_line_of_softmax(shape, dim, dtype, poison):
    x, seed = RNG.random((2, *shape)).astype(dtype)
    lines, seeds = np.moveaxis(x, dim, 1), np.moveaxis(seed, dim, 1)
    lines[0, 1], seeds[2] = -np.inf, 0
    want = om.vjp(lambda x: om.softmax(x, dim), x)[1](seed)[0]
    seeds[0, 1] = lines[2] = poison
    assert np.isfinite(want).all()
    np.testing.assert_array_equal(om.vjp(lambda x: om.softmax(x, dim), x)[1](seed)[0], want)


@pytest.mark.parametrize("op", [om.nansum, om.nanmean])
def test_a_nan_that_is_skipped(op):
    x = np.array([1, np.nan, 3])
    got = derivatives(lambda x: op(x) ** 2, x, 2)
    want = derivatives(lambda x: op(x) ** 2, x[::2], 2)
    assert got[0] == want[0]
    for with_nan, without in zip(got[1:], want[1:], strict=True):
        np.testing.assert_allclose(with_nan, [without[0], 0, without[1]])


@pytest.mark.parametrize("order", "CF")
def test_a_probability_is_checked_only_if_it_has_weight(order):
    x, weight = np.full((3, 3000), 0.5, order=order), np.array([[1.0], [0], [2]])
    target = np.ones(x.shape)
    x[1], target[1] = np.nan, -100
    np.testing.assert_allclose(om.binary_cross_entropy(x, target, weight), np.log(2))
    x[2, -1] = 7
    with pytest.raises(om.ArgumentError, match="input holds 7"):
        om.binary_cross_entropy(x, target, weight)


@POISONS
@pytest.mark.parametrize("weight", [0, 1])
def test_the_end_of_a_lerp_that_has_no_weight(weight, poison):
    assert_unseen(lambda x: om.lerp(x[0], x[1], weight), RNG.random((2, 40)), 1 - weight, poison)
