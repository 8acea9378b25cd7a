"""`ctc_loss`, against a list of every path."""

import itertools

import numpy as np
import pytest

import opmill as om

TARGETS = [[1, 1], [2, 1, 2], [], [2], [1, 2, 2]]
FRAMES = [5, 4, 3, 1, 5]
LENGTHS = [len(target) for target in TARGETS]
PADDED = np.array([target + [-7] * (4 - len(target)) for target in TARGETS])
X = np.random.default_rng(0).standard_normal((5, 5, 3))


def alignments(log_probs, target, blank=0):
    """The loss of one sequence, and its gradient."""
    steps, classes = log_probs.shape
    total, visits = 0.0, np.zeros((steps, classes))
    for path in itertools.product(range(classes), repeat=steps):
        if [label for label, _ in itertools.groupby(path) if label != blank] == target:
            chance = np.exp(log_probs[range(steps), path].sum())
            total += chance
            visits[range(steps), path] += chance
    return -np.log(total), -visits / total


def value_and_grad(x, *args, **options):
    y, pullback = om.vjp(lambda x: om.ctc_loss(x, *args, **options), x)
    return y, pullback(np.ones_like(y))[0]


def test_ctc_gradient_is_that_of_its_input():
    x = np.log(np.array([[0.5, 0.3, 0.2], [0.1, 0.6, 0.3], [0.25, 0.25, 0.5], [0.7, 0.2, 0.1]]))
    loss, slope = alignments(x, [1, 1])
    y, gradient = value_and_grad(x[:, None], np.array([[1, 1]]), (4,), (2,), reduction="sum")
    assert y.shape == () and gradient.shape == (4, 1, 3)
    np.testing.assert_allclose(y, loss, rtol=1e-14)
    np.testing.assert_allclose(gradient[:, 0], slope, atol=1e-14)


@pytest.mark.parametrize("lengths", [tuple, np.array, lambda x: np.array(x, np.uint8)])
@pytest.mark.parametrize("targets", [PADDED, PADDED[PADDED > 0].astype(np.int32)])
def test_each_form_of_targets_and_lengths(targets, lengths):
    x, losses, slopes = X.copy(), np.zeros(5), np.zeros_like(X)
    for k, (target, frames) in enumerate(zip(TARGETS, FRAMES, strict=True)):
        losses[k], slopes[:frames, k] = alignments(x[:frames, k], target)
        x[frames:, k] = np.nan
    shares = 1 / np.maximum(LENGTHS, 1) / 5
    for reduction, expected, weights in (
        ("none", losses, 1),
        ("sum", losses.sum(), 1),
        ("mean", losses @ shares, shares[:, None]),
    ):
        y, gradient = value_and_grad(x, targets, lengths(FRAMES), lengths(LENGTHS), 0, reduction)
        np.testing.assert_allclose(y, expected, rtol=1e-13, strict=True)
        np.testing.assert_allclose(gradient, slopes * weights, atol=1e-14)


def test_lengths_of_two_kinds_and_other_dtypes():
    expected = om.ctc_loss(X, PADDED, FRAMES, LENGTHS)
    assert om.ctc_loss(X, PADDED, np.array(FRAMES), LENGTHS) == expected
    for dtype in (np.float16, np.float32):
        y = om.ctc_loss(X.astype(dtype), PADDED, FRAMES, np.array(LENGTHS))
        assert y.dtype == dtype and abs(y - expected) < 4 * np.finfo(dtype).eps


@pytest.mark.parametrize("lengths", [(5, 2), ((5,), (2,)), (np.array(5), np.array([2]))])
@pytest.mark.parametrize("target", [[0, 1], [[0, 1, 0]]])
def test_one_sequence_with_another_blank(target, lengths):
    loss, slope = alignments(X[0], [0, 1], blank=2)
    y, gradient = value_and_grad(X[0], np.array(target), *lengths, blank=2, reduction="none")
    np.testing.assert_allclose(y, loss, strict=True)
    np.testing.assert_allclose(gradient, slope, atol=1e-14)


def test_targets_that_cannot_be_aligned():
    args = (X[:, :3], np.array([1, 1, 1, 2]), (2, 0, 5), (2, 1, 1), 0, "none")
    y, gradient = value_and_grad(*args)
    assert (y[:2] == np.inf).all() and np.isnan(gradient[:2, 0]).all()
    zeroed, cleared = value_and_grad(*args, zero_infinity=True)
    assert zeroed.tolist() == [0, 0, y[2]] and not cleared[:, :2].any()
    assert (cleared[:, 2] == gradient[:, 2]).all()


def test_impossible_classes_and_nan():
    x = X[0].copy()
    x[1, 0] = x[3, 2] = x[0, 1] = -np.inf
    y, gradient = value_and_grad(x, np.array([1, 2]), 5, 2, reduction="sum")
    for found, expected in zip((y, gradient), alignments(x, [1, 2]), strict=True):
        np.testing.assert_allclose(found, expected, atol=1e-14)
    x[2, 1] = np.nan
    assert np.isnan(om.ctc_loss(x, np.array([1, 2]), 5, 2, zero_infinity=True))


def test_empty_targets_and_frames():
    none = np.zeros((5, 0), int)
    y = om.ctc_loss(X, none, (5, 0, 0, 0, 0), (0,) * 5, reduction="none")
    np.testing.assert_allclose(y, [-X[:, 0, 0].sum(), 0, 0, 0, 0])
    assert om.ctc_loss(X[:0], none.ravel(), (0,) * 5, (0,) * 5) == 0


@pytest.mark.parametrize(
    ("targets", "frames", "lengths", "error", "message"),
    [
        ([[1, 2]], [6], [2], om.ArgumentError, "input_lengths holds 6"),
        ([[1, 2]], [-1], [2], om.ArgumentError, "input_lengths holds -1"),
        ([[1, 2]], [5], [3], om.ArgumentError, "target_lengths holds 3"),
        ([[1, 2]], [5], [-1], om.ArgumentError, "target_lengths holds -1"),
        ([1, 2], [5], [-1], om.ArgumentError, "target_lengths holds -1"),
        ([1, 2], [5], [1], om.ArgumentError, "adds up to 1"),
        ([1, 2], [5], [2**62], om.ArgumentError, "adds up to more"),
        ([1, 3], [5], [2], om.BoundsError, "class 3"),
        ([1, -1], [5], [2], om.BoundsError, "class -1"),
        ([1, 0], [5], [2], om.ArgumentError, "the blank"),
        ([1, 2], [5, 5], [2], om.OpError, "for each sequence"),
        ([[1], [2]], [5], [1], om.OpError, "a row for each"),
        ([1.0], [5], [1], om.DTypeError, "targets"),
    ],
)
def test_bad_lengths_and_labels(targets, frames, lengths, error, message):
    for form in (tuple, np.array):
        with pytest.raises(error, match=f"ctc_loss: .*{message}"):
            om.ctc_loss(X[:, :1], np.array(targets), form(frames), form(lengths))


@pytest.mark.parametrize(("frames", "length"), [(9, 3), (1500, 200)])
def test_derivatives_agree_with_differences(frames, length):
    """The longer sequence's rows are computed again from a few that were kept."""
    rng = np.random.default_rng(1)
    (x, v), target = rng.standard_normal((2, frames, 6)), rng.integers(1, 6, length)

    def loss(x):
        return om.ctc_loss(x, target, frames, length, reduction="sum")

    gradient, along = om.jvp(om.grad(loss), (x,), (v,))
    np.testing.assert_allclose(gradient.sum(1), -1, rtol=1e-9)
    ahead, behind = [om.value_and_grad(loss)(x + step * v) for step in (1e-5, -1e-5)]
    np.testing.assert_allclose((gradient * v).sum(), (ahead[0] - behind[0]) / 2e-5, rtol=1e-6)
    np.testing.assert_allclose(along, (ahead[1] - behind[1]) / 2e-5, atol=1e-6)
    single = om.grad(loss)(x.astype(np.float32))
    np.testing.assert_allclose(single, gradient, atol=2e-6)


def test_vmap_over_lengths():
    def loss(x, target, frames, length):
        return om.ctc_loss(x, target[None], frames, length, reduction="sum")

    found = om.vmap(om.grad(loss), (1, 0, 0, 0), 1)(X, PADDED, np.array(FRAMES), np.array(LENGTHS))
    assert (found == value_and_grad(X, PADDED, FRAMES, LENGTHS, reduction="sum")[1]).all()


def test_a_long_sequence_keeps_few_rows(peak_megabytes):
    x, target = np.full((6000, 4), -1.4, np.float32), np.arange(1500) % 3 + 1
    assert peak_megabytes(lambda: value_and_grad(x, target, 6000, 1500)) < 10  # all are 144
