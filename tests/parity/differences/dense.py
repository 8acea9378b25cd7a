"""Matrix products, convolutions and attention."""

import numpy as np

import opmill as om
from parity.difference import difference

CONVOLUTIONS = "conv1d conv2d conv3d conv_transpose1d conv_transpose2d conv_transpose3d"


def _only_pytorch_refuses(case, message):
    return isinstance(case.ours, tuple) and message in str(case.theirs)


@difference(
    CONVOLUTIONS,
    "With no input channels PyTorch's result has no output channels; opmill gives the bias.",
    lambda case: isinstance(case.ours, tuple) and case.args[0].shape[1 - case.args[1].ndim] == 0,
)
def convolution_of_no_channels():
    x, bias = np.zeros((1, 0, 3)), np.array([1.0, 2.0])
    assert om.conv1d(x, np.zeros((2, 0, 2)), bias).tolist() == [[[1, 1], [2, 2]]]
    assert om.conv_transpose1d(x, np.zeros((0, 2, 1)), bias).tolist() == [[[1] * 3, [2] * 3]]


@difference(
    CONVOLUTIONS,
    "PyTorch refuses a weight with no output channels; opmill's result has none.",
    lambda case: (
        isinstance(case.ours, tuple)
        and isinstance(case.theirs, Exception)
        and 0 in case.args[1].shape[:2]
    ),
)
def convolution_to_no_channels():
    assert om.conv1d(np.ones((2, 3, 5)), np.ones((0, 3, 2))).shape == (2, 0, 4)


@difference(
    CONVOLUTIONS,
    "PyTorch refuses an empty spatial axis even if the kernel fits its padding; opmill pads it.",
    lambda case: _only_pytorch_refuses(case, "Only zero batch or zero channel inputs"),
)
def convolution_of_padding_alone():
    got = om.conv1d(np.ones((1, 0)), np.ones((1, 1, 3)), np.array([7.0]), padding=2)
    assert got.tolist() == [[7, 7]]


@difference(
    "scaled_dot_product_attention",
    "PyTorch gives an empty query, key or value the query's batch, unchecked; opmill broadcasts.",
    lambda case: (
        any(x.size == 0 for x in case.args[:3]) and len({x.shape[:-2] for x in case.args[:3]}) > 1
    ),
)
def attention_broadcasts_when_empty():
    key = np.ones((5, 4, 0, 8))
    got = om.scaled_dot_product_attention(np.ones((4, 3, 8)), key, key)
    np.testing.assert_array_equal(got, np.zeros((5, 4, 3, 8)), strict=True)


@difference(
    "scaled_dot_product_attention",
    "PyTorch refuses a 0-dim mask for 4-dim operands alone; opmill always broadcasts it.",
    lambda case: _only_pytorch_refuses(case, "tensor has no dimensions"),
)
def attention_with_a_scalar_mask():
    x = np.ones((1, 1, 2, 2))
    assert not om.scaled_dot_product_attention(x, x, x, np.array(False)).any()


@difference("cdist", "Past 25 rows PyTorch expands the square, and close points lose their digits.")
def cdist_of_close_points():
    x = np.full((30, 2), 1e4, np.float32)
    assert (om.cdist(x, x + np.float32([0, 0.5])) == 0.5).all()


@difference(
    "pairwise_distance",
    "PyTorch lets the difference of integers wrap; opmill takes it in floating point.",
    lambda case: case.args[0].dtype == np.uint8,
)
def distance_of_unsigned_integers():
    for p in (1.0, 2.0):
        assert om.pairwise_distance(np.uint8([1]), np.uint8([4]), p, 0.0) == 3


@difference(
    "cosine_similarity", "PyTorch differentiates a norm that eps has replaced; opmill does not."
)
def cosine_gradient_below_eps():
    gradient = om.grad(lambda x: om.cosine_similarity(x, np.array([1.0, 0]), 0, eps=1.0))
    assert gradient(np.array([0.5, 0])).tolist() == [1, 0]


@difference(
    "vecdot",
    "PyTorch does not broadcast a vector of one element against an empty one; opmill does.",
    lambda case: _only_pytorch_refuses(case, "inconsistent tensor size, expected tensor [0]"),
)
def vecdot_broadcasts_to_nothing():
    assert om.vecdot(np.ones(0), np.ones(1)).tolist() == 0


@difference(
    "scaled_dot_product_attention",
    "In PyTorch, NaN or an infinity in a masked key or value makes the result NaN. In opmill "
    "what is masked or dropped reaches no result or gradient, nor does a query whose cotangent is "
    "all zeros.",
)
def attention_ignores_what_is_masked():
    cache = np.array([[2.0], [np.nan]])
    got = om.scaled_dot_product_attention(np.ones((1, 1)), cache, cache, np.array([True, False]))
    assert got.tolist() == [[2]]


@difference(
    "embedding_bag",
    "In PyTorch, a row of NaN with a per-sample weight of 0 makes its bag NaN. "
    "opmill leaves it out.",
)
def bag_leaves_out_a_weight_of_zero():
    table, weights = np.array([[2.0], [np.nan]]), np.array([[1.0, 0]])
    got = om.embedding_bag(np.array([[0, 1]]), table, mode="sum", per_sample_weights=weights)
    assert got.tolist() == [[2]]


@difference(
    "addmm addmv baddbmm",
    "With alpha=0, NaN in the factors reaches PyTorch's result for some sizes and dtypes. It never "
    "reaches opmill's.",
)
def alpha_of_zero_ignores_nan():
    nan = np.full((1, 1), np.nan)
    assert om.addmm(np.ones((1, 1)), nan, nan, alpha=0).tolist() == [[1]]
