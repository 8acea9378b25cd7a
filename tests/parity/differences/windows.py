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
    f"{POOLS} adaptive_max_pool2d interpolate pad unfold",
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
