import numpy as np
import pytest

import opmill as om
from parity.difference import difference

POOLS = " ".join(f"{kind}_pool{rank}d" for kind in ("avg", "max", "adaptive_avg") for rank in "123")


def _is_rounded_float_result(case):
    if case.args[0].dtype != np.uint8 or not isinstance(case.ours, tuple):
        return False
    exact = om.interpolate(case.args[0].astype("f8"), *case.args[1:], **case.kwargs)
    return np.abs(case.ours[0] - exact.clip(0, 255)).max() < 0.501


@difference(
    "interpolate",
    "PyTorch rounds and clips a uint8 image after each axis. opmill does so once, at the end.",
    _is_rounded_float_result,
)
def images_are_rounded_once():
    image = np.array([[[[0, 1], [0, 0]]]], "u1")
    assert om.interpolate(image, 1, mode="bilinear").item() == 0


@difference(
    "interpolate",
    "PyTorch's nearest modes round the scale to float32, which for some sizes moves a position "
    "that is on the edge between two elements. opmill picks as exact arithmetic does.",
)
def nearest_is_exact():
    x = np.arange(26, dtype="f4").reshape(1, 1, -1)
    assert om.interpolate(x, 22)[0, 0, 11] == 13


@difference(
    "interpolate",
    "Where a `scale_factor` such as 1.3 leaves an axis its size, PyTorch copies the axis or scales "
    "it according to the layout and the other sizes, and its gradient may be that of the other "
    "choice. In opmill the linear and antialiased modes always copy it, as PyTorch's results do, "
    "the nearest modes and plain bicubic always scale it, and the gradient is that of the result.",
)
def an_axis_that_keeps_its_size():
    x = np.arange(3.0).reshape(1, 1, 1, 3)
    for options in ({"mode": "bilinear"}, {"mode": "bicubic", "antialias": True}):
        assert (om.interpolate(x, scale_factor=1.3, **options) == x).all()
    got, pullback = om.vjp(lambda x: om.interpolate(x, scale_factor=1.3), x)
    assert got.ravel().tolist() == [0, 0, 1]
    assert pullback(np.ones_like(x))[0].ravel().tolist() == [2, 1, 0]


@difference(
    "interpolate grid_sample",
    "In PyTorch, an infinity or a NaN spoils a neighbouring result that gives it a weight of 0. In "
    "opmill it does not, nor the gradients.",
)
def a_tap_of_weight_zero_is_not_read():
    x = np.array([[[1, np.inf, 3]]])
    got = om.interpolate(x, 5, mode="linear", align_corners=True)
    assert got.ravel().tolist() == [1, np.inf, np.inf, np.inf, 3]


@difference(
    f"{POOLS} adaptive_max_pool1d adaptive_max_pool2d adaptive_max_pool3d max_unpool1d "
    "max_unpool2d max_unpool3d fold interpolate pad unfold",
    "PyTorch refuses an input with no channels. opmill gives a result with none.",
    lambda case: (
        isinstance(case.theirs, Exception)
        and isinstance(case.ours, tuple)
        and 0 in case.args[0].shape[:2]
        and not case.ours[0].size
    ),
)
def no_channels_give_no_channels():
    x = np.zeros((2, 0, 4, 4), "f4")
    assert om.max_pool2d(x, 2).shape == om.avg_pool2d(x, 2).shape == (2, 0, 2, 2)
    assert om.interpolate(x, 3).shape == (2, 0, 3, 3)


@difference(
    "max_pool1d max_pool2d max_pool3d",
    "For a dilated window that holds only padding, PyTorch gives -inf and an index outside the "
    "input. opmill raises.",
    lambda case: "nothing but padding" in str(case.ours) and np.isneginf(case.theirs[0]).any(),
)
def a_window_of_padding_has_no_maximum():
    with pytest.raises(om.ShapeError):
        om.max_pool1d(np.ones((1, 2)), 2, 1, 1, 3)


@difference(
    "interpolate",
    "PyTorch has no antialiasing in half precision. opmill computes it in float32.",
    lambda case: "not implemented" in str(case.theirs) and isinstance(case.ours, tuple),
)
def half_precision_is_antialiased():
    image = np.array([[[[1, 2], [3, 4]]]], "f2")
    assert om.interpolate(image, 1, mode="bilinear", antialias=True).item() == 2.5


@difference(
    "embedding_bag",
    "PyTorch refuses a 2-D input with no columns. opmill gives zeros, as for any empty bag.",
    lambda case: case.args[0].shape[1:] == (0,) and "step must be" in str(case.theirs),
)
def bags_of_no_columns_are_zeros():
    assert om.embedding_bag(np.zeros((2, 0), "i8"), np.ones((3, 1))).tolist() == [[0], [0]]


@difference(
    "pixel_unshuffle",
    "PyTorch gives an empty input back in its own shape. opmill gives it the result's.",
    lambda case: not case.args[0].size and isinstance(case.ours, tuple),
)
def an_empty_image_is_unshuffled():
    assert om.pixel_unshuffle(np.zeros((0, 1, 6, 6)), 3).shape == (0, 9, 2, 2)
