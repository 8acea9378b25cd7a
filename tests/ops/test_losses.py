"""The losses against float64, on large inputs and at the edges of their domains."""

import tracemalloc

import numpy as np
import pytest

import opmill as om

F32, F64 = np.float32, np.float64
RNG = np.random.default_rng(0)
X, Y = RNG.uniform(0.01, 0.99, (2, 503, 401)).astype(F32)

TERMS = {
    "mse_loss": lambda x, y: (x - y) ** 2,
    "l1_loss": lambda x, y: abs(x - y),
    "smooth_l1_loss": lambda x, y: (x - y) ** 2 / 2,
    "huber_loss": lambda x, y: (x - y) ** 2 / 2,
    "kl_div": lambda x, y: y * (np.log(y) - x),
    "binary_cross_entropy": lambda x, y: -y * np.log(x) - (1 - y) * np.log1p(-x),
    "binary_cross_entropy_with_logits": lambda x, y: np.logaddexp(0, x) - x * y,
}


def assert_near(got, want, rtol=1e-6, atol=0.0):
    assert got.shape == np.shape(want)
    np.testing.assert_allclose(got, want, rtol, atol)


def log_softmax(x):
    shifted = x.astype(F64) - x.max(1, keepdims=True)
    return shifted - np.log(np.exp(shifted).sum(1, keepdims=True))


@pytest.mark.parametrize("name", TERMS)
def test_elementwise_losses(name):
    loss, terms = getattr(om, name), TERMS[name](X.astype(F64), Y.astype(F64))
    assert_near(loss(X, Y, reduction="none"), terms, atol=1e-7)
    assert_near(loss(X.T, Y.T, reduction="sum"), terms.sum())
    assert_near(loss(X, Y), terms.mean())


@pytest.mark.parametrize("name", [*TERMS, "cross_entropy"])
def test_a_mean_makes_no_array_of_terms(name):
    getattr(om, name)(X, Y)
    tracemalloc.start()
    getattr(om, name)(X, Y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < X.nbytes / 20


def test_a_mean_survives_terms_that_overflow():
    x = np.zeros(1000, F32)
    x[3] = 1e20
    assert_near(om.mse_loss(x, -x), 4e37)
    assert_near(om.l1_loss(x * F32(3e18), x * F32(-3e18)), 6e35)
    assert om.mse_loss(np.full(100, 200, np.float16), np.zeros(100, np.float16)) == 40000


def test_the_gradient_of_a_long_half_precision_mean_does_not_vanish():
    x = np.full(2**25, 1024, np.float16)
    assert om.grad(lambda x: om.mse_loss(x, 0))(x)[-1] == 2.0**-14


def test_logits_of_any_size():
    x = F32([-np.inf, -1e30, -30, 0, 30, 1e30, np.inf])
    y = F32([0, 1, 0, 1, 1, 0, 1])
    tail = np.log1p(np.exp(-30.0))
    got, pullback = om.vjp(lambda x: om.binary_cross_entropy_with_logits(x, y, reduction="none"), x)
    assert_near(got, [0, 1e30, tail, np.log(2), tail, 1e30, 0])
    assert_near(pullback(np.ones(7, F32))[0], [0, -1, tail, -0.5, -tail, 1, 0])


@pytest.mark.parametrize("bad", [-1e-9, 1.0001, np.nan])
def test_probabilities_are_checked(bad):
    x = X.copy()
    x[-1, -1] = bad
    with pytest.raises(om.ArgumentError, match="binary_cross_entropy: input holds"):
        om.binary_cross_entropy(x, Y)
    with pytest.raises(om.ArgumentError, match="target holds"):
        om.binary_cross_entropy(Y, x)


@pytest.mark.parametrize("shape", [(20_001, 10), (50, 3001), (3, 7, 61, 59)], ids=str)
@pytest.mark.parametrize("smoothing", [0.0, 0.2])
def test_class_losses(shape, smoothing):
    classes, rng = shape[1], np.random.default_rng(1)
    x = np.asfortranarray(rng.standard_normal(shape, F32) + 1e4)
    target = rng.integers(0, classes, (shape[0], *shape[2:]))
    weight = rng.uniform(0.5, 2, classes).astype(F32)
    logs, w = log_softmax(x), weight.astype(F64).reshape(-1, *[1] * (x.ndim - 2))
    marks = np.moveaxis(target[..., None] == np.arange(classes), -1, 1)
    kept = (target != 2)[:, None]
    total = (marks * w * kept).sum()
    shares = (marks * (1 - smoothing) + smoothing / classes) * w * kept
    options = {"ignore_index": 2, "label_smoothing": smoothing}
    terms = -(shares * logs).sum(1)
    assert_near(om.cross_entropy(x, target, weight, reduction="none", **options), terms, atol=3e-7)
    loss, gradient = om.value_and_grad(lambda x: om.cross_entropy(x, target, weight, **options))(x)
    assert_near(loss, terms.sum() / total)
    want = (np.exp(logs) * shares.sum(1, keepdims=True) - shares) / total
    assert_near(gradient, want, atol=1e-6 * abs(want).max())
    assert_near(om.nll_loss(x, target.astype(np.int32)), -x[marks].mean(dtype=F64))


def test_masked_classes_and_ignored_items_add_nothing():
    x = F32([[0, -np.inf, 0], [np.nan, 1, 2], [-1e30, -1e30, -1e30]])
    target = np.array([0, -100, 1])
    assert_near(om.cross_entropy(x, target, reduction="none"), np.log([2, 1, 3]))
    assert not om.grad(lambda x: om.cross_entropy(x, target))(x)[1].any()
    assert_near(om.cross_entropy(x[:1], F32([[1, 0, 0]])), np.log(2))
    assert om.kl_div(x[0], F32([1, 0, 0])) == 0
    assert np.isnan(om.cross_entropy(x, np.full(3, -100)))


@pytest.mark.parametrize("loss", [om.nll_loss, om.cross_entropy])
@pytest.mark.parametrize("bad", [-1, 401, 2**40])
def test_classes_are_checked(loss, bad):
    target, out = np.zeros(503, np.int64), np.ones(503, F32)
    target[-1] = bad
    with pytest.raises(om.BoundsError, match=f"class {bad}, but there are 401"):
        loss(X, target, reduction="none", out=out)
    assert out.all()
