import numpy as np
import pytest

import opmill as om
from parity.difference import difference


def _only_pytorch_refuses(message):
    return lambda case: isinstance(case.ours, tuple) and message in str(case.theirs)


def _is_gradient_before_a_softmax(case):
    if case.aspect != "gradient" or not isinstance(case.ours, tuple):
        return False
    ours, log_probs = case.ours[0], case.args[0]
    through = ours - np.exp(log_probs) * ours.sum(-1, keepdims=True)
    tolerance = 1e-3 if ours.dtype == np.float32 else 1e-11  # PyTorch's recursion is in float32
    return np.allclose(through, case.theirs[0], 0, tolerance, equal_nan=True)


@difference(
    "ctc_loss",
    "The gradient is that of `log_probs` as given. PyTorch gives that of logits behind a "
    "`log_softmax`, which is right only if one made them. The two agree for those logits.",
    _is_gradient_before_a_softmax,
)
def ctc_gradient_is_of_the_log_probabilities():
    gradient = om.grad(om.ctc_loss)(np.log([[0.25, 0.75]]), np.array([1]), 1, 1)
    assert gradient.tolist() == [[0, -1]]


@difference(
    "ctc_loss",
    "A label that is out of range, or is the blank, is refused. PyTorch does not check labels.",
)
def ctc_labels_are_checked():
    for label in (0, 2):
        with pytest.raises(om.OpError, match=f"class {label}"):
            om.ctc_loss(np.zeros((3, 2)), np.array([label]), 3, 1)


@difference(
    "ctc_loss multi_margin_loss multilabel_margin_loss",
    "An empty batch follows the rule for every loss. PyTorch refuses it in `ctc_loss`, and gives "
    "memory that it has not written as the mean of the other two.",
    lambda case: isinstance(case.ours, tuple) and 0 in case.args[0].shape[:-1],
)
def losses_of_no_items():
    none = np.zeros(0, int)
    assert om.ctc_loss(np.zeros((3, 0, 2)), none, (), (), reduction="sum") == 0
    assert np.isnan(om.multi_margin_loss(np.zeros((0, 2)), none))


@difference(
    "multi_margin_loss multilabel_margin_loss",
    "A NaN score gives a NaN loss. PyTorch leaves its terms out.",
)
def margins_keep_nan():
    assert np.isnan(om.multi_margin_loss(np.array([1, np.nan]), np.array(0)))


@difference(
    "poisson_nll_loss",
    "A target of 0 at a log rate of -inf has a loss of 0. PyTorch gives NaN.",
)
def no_events_at_no_rate():
    assert om.poisson_nll_loss(np.array(-np.inf), np.array(0.0)) == 0


@difference(
    "gaussian_nll_loss",
    "`var` may be 0-dim, like the number that PyTorch takes, and may broadcast along several axes.",
    _only_pytorch_refuses("var is of incorrect size"),
)
def one_variance_for_all():
    assert om.gaussian_nll_loss(np.ones((2, 3)), np.zeros((2, 3)), np.array(1.0)) == 0.5


def _equals_float_result(case):
    if case.args[0].dtype.kind not in "iu" or not isinstance(case.ours, tuple):
        return False
    floats = [x.astype(np.float64) if isinstance(x, np.ndarray) else x for x in case.args]
    return np.allclose(case.ours[0], getattr(om, case.op)(*floats, **case.kwargs), atol=1e-5)


@difference(
    "softmin margin_ranking_loss triplet_margin_loss local_response_norm",
    "Integers are converted to floats first. In PyTorch a negation or a difference wraps, and "
    "`local_response_norm` truncates its mean square.",
    _equals_float_result,
)
def integers_are_converted_first():
    one, two = np.array([1], np.uint8), np.array([2], np.uint8)
    assert om.margin_ranking_loss(two, one, one) == 0


def _differs_only_at_repeats(case):
    if case.aspect != "gradient" or not isinstance(case.ours, tuple):
        return False
    rows = case.args[1].reshape(*case.args[1].shape[: -int(case.op[-2])], -1)
    is_overwritten = np.triu(rows[..., :, None] == rows[..., None, :], 1).any(-1)
    return (case.ours[0] == case.theirs[0] * ~is_overwritten.reshape(case.args[1].shape)).all()


@difference(
    "max_unpool1d max_unpool2d max_unpool3d",
    "Of several elements with one index the last wins, and only it gets a gradient. PyTorch gives "
    "one to each, so it counts a maximum twice where windows overlap.",
    _differs_only_at_repeats,
)
def unpooling_a_maximum_twice():
    def total(x):
        return om.max_unpool1d(*om.max_pool1d(x, 2, 1, return_indices=True), 2, 1).sum()

    assert om.grad(total)(np.array([[1.0, 5, 2]])).tolist() == [[0, 1, 0]]


@difference(
    "bilinear",
    "PyTorch refuses an input with no features; opmill gives the bias.",
    _only_pytorch_refuses("cannot reshape tensor of 0 elements"),
)
def bilinear_of_no_features():
    assert om.bilinear(np.ones(0), np.ones(2), np.ones((1, 0, 2)), np.array([3.0])) == 3
