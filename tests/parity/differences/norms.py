import numpy as np
import pytest

import opmill as om
from parity.difference import difference


@difference(
    "batch_norm",
    "PyTorch takes an empty input of one dim, though it has no axis of channels. opmill raises.",
    lambda case: case.args[0].shape == (0,),
)
def batch_norm_needs_channels():
    with pytest.raises(om.ShapeError):
        om.batch_norm(np.zeros(0), None, None, training=True)


@difference(
    "batch_norm instance_norm",
    "With one channel, PyTorch takes a 0-dim parameter for one of shape (1,). opmill raises.",
    lambda case: case.args[0].shape[1:2] == (1,) and any(not x.ndim for x in case.arrays),
)
def a_parameter_has_an_axis():
    with pytest.raises(om.ShapeError, match="weight"):
        om.batch_norm(np.ones((2, 1)), None, None, np.array(2.0), training=True)


@difference(
    "batch_norm instance_norm",
    "Given a weight or a bias, PyTorch raises for no channels, and in `instance_norm` for no "
    "samples. opmill gives an empty result.",
    lambda case: 0 in case.args[0].shape[:2] and "select()" in str(case.theirs),
)
def no_channels_or_samples():
    assert om.batch_norm(np.ones((2, 0)), None, None, np.ones(0), training=True).shape == (2, 0)
    assert om.instance_norm(np.ones((0, 2, 3)), weight=np.ones(2)).shape == (0, 2, 3)


@difference(
    "instance_norm",
    "With no samples, PyTorch turns the running statistics into NaN. opmill leaves them alone.",
    lambda case: case.args[0].shape[:1] == (0,) and isinstance(case.ours, tuple),
)
def no_samples_keep_the_statistics():
    mean, var = np.full(2, 3.0), np.full(2, 4.0)
    om.instance_norm(np.ones((0, 2, 3)), mean, var)
    assert (mean.tolist(), var.tolist()) == ([3, 3], [4, 4])


@difference(
    "group_norm",
    "With a spatial size of 0, PyTorch's gradient for the weight is NaN. opmill's is zero.",
    lambda case: case.aspect == "gradient" and 0 in case.args[0].shape[2:],
)
def empty_groups_give_no_gradient():
    gradient = om.grad(lambda w: om.sum(om.group_norm(np.ones((1, 2, 0)), 1, w)))(np.ones(2))
    assert gradient.tolist() == [0, 0]


@difference(
    "cross_entropy kl_div binary_cross_entropy_with_logits",
    "An infinite score whose class has probability 0 makes PyTorch's loss NaN. In opmill it adds "
    "nothing.",
)
def impossible_classes_add_nothing():
    scores, target = np.array([0, -np.inf]), np.array([1.0, 0.0])
    assert om.cross_entropy(scores, target) == om.kl_div(scores, target) == 0
    assert om.binary_cross_entropy_with_logits(scores[1:], target[1:]) == 0


@difference(
    "binary_cross_entropy_with_logits cross_entropy huber_loss kl_div l1_loss mse_loss nll_loss",
    "In PyTorch, an infinity or a NaN in an item that is ignored, or whose weight is 0, makes the "
    "loss or its gradient NaN. In opmill it reaches neither.",
)
def what_has_no_weight_adds_nothing():
    x, weight = np.array([2, np.nan]), np.array([1.0, 0.0])
    loss, gradient = om.value_and_grad(lambda x: om.mse_loss(x, 0, weight=weight))(x)
    assert (loss, gradient.tolist()) == (4, [4, 0])


@difference(
    "binary_cross_entropy",
    "PyTorch refuses NaN, or a number outside 0 to 1, even at a weight of 0. opmill leaves it out.",
)
def a_probability_with_no_weight_is_not_checked():
    x, target, weight = np.array([[1, np.nan], [1, -100], [1, 0]])
    assert om.binary_cross_entropy(x, target, weight) == 0


@difference(
    "softmax log_softmax",
    "In PyTorch, a line of NaN has a gradient of NaN though nothing reads it, and a cotangent that "
    "is not finite spoils a line of `softmax` from a slot of probability 0. In opmill they do not.",
)
def masked_slots_and_unread_lines_reach_no_gradient():
    _, pullback = om.vjp(lambda x: om.softmax(x, 1), np.array([[0, -np.inf], [-np.inf, -np.inf]]))
    assert not pullback(np.array([[1, np.inf], [0, 0]]))[0].any()


@difference(
    "batch_norm instance_norm",
    "With a momentum of 0, PyTorch lets a NaN in the batch into the running statistics, and with "
    "one of 1 it keeps a NaN that was in them. opmill does neither.",
)
def a_momentum_of_0_or_1_drops_the_other_side():
    mean, var = np.array([3.0]), np.array([np.nan])
    om.batch_norm(np.array([[np.nan], [1]]), mean, var, training=True, momentum=0)
    assert mean == 3
    om.batch_norm(np.array([[3.0], [1]]), mean, var, training=True, momentum=1)
    assert mean == var == 2


@difference(
    "rand randn randint randperm dropout",
    "The same seed gives other numbers than PyTorch's. There is no `generator` argument: "
    "`manual_seed` returns the one NumPy generator that all of them draw from.",
)
def random_ops_share_a_numpy_generator():
    assert isinstance(om.manual_seed(3), np.random.Generator)
    first = om.rand(4)
    om.manual_seed(3)
    assert (om.rand(4) == first).all()


@difference(
    "arange fill full full_like",
    "PyTorch wraps a negative value into an unsigned dtype. opmill raises for any value that does "
    "not fit.",
    lambda case: (
        isinstance(case.ours, om.ArgumentError)
        and isinstance(case.theirs, tuple)
        and case.theirs[0].dtype.kind == "u"
        and any(isinstance(arg, (int, float)) and arg < 0 for arg in case.args)
    ),
)
def values_are_never_wrapped():
    assert om.arange(2, -1, -1, dtype="uint8").tolist() == [2, 1, 0]
    with pytest.raises(om.ArgumentError):
        om.arange(2, -2, -1, dtype="uint8")
    for dtype in (np.uint8, np.uint16, np.uint32, np.uint64):
        with pytest.raises(om.ArgumentError):
            om.full_like(np.ones(2, dtype), -9)
