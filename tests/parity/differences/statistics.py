"""Where statistics, slopes and the less common shapes differ from PyTorch on purpose."""

import numpy as np
import pytest

import opmill as om
from parity.difference import difference


def _answered_only_by_opmill(case):
    return isinstance(case.theirs, Exception) and not isinstance(case.ours, Exception)


@difference(
    "cartesian_prod",
    "`cartesian_prod` of one vector returns that vector; opmill returns a copy.",
    lambda case: len(case.args) == 1 and case.args[0].ndim == 1,
)
def a_product_of_one_vector_is_new():
    x = np.arange(3)
    assert om.cartesian_prod(x).tolist() == [0, 1, 2]
    assert not np.shares_memory(om.cartesian_prod(x), x)


@difference("view_as", "`view_as`, like `Tensor.view`, copies where no view exists.")
def view_as_may_copy():
    assert om.view_as(np.arange(4).reshape(2, 2).T, np.zeros(4)).tolist() == [0, 2, 1, 3]


@difference(
    "rsub",
    "`rsub` of complex infinities gives NaN, from multiplying by an alpha of 1; opmill subtracts.",
    lambda case: any(x.dtype.kind == "c" and not np.isfinite(x).all() for x in case.arrays),
)
def rsub_subtracts_the_parts():
    assert om.rsub(np.array(complex(np.inf, 1)), np.array(3j)) == complex(-np.inf, 2)


@difference(
    "block_diag",
    "An empty vector is a row of `block_diag`, but PyTorch's gradient forgets it.",
    lambda case: case.aspect == "gradient" and any(x.shape == (0,) for x in case.arrays),
)
def an_empty_row_shifts_later_gradients():
    rows = np.array([[1.0], [2.0]])
    assert om.grad(lambda x: om.sum(om.block_diag(np.zeros(0), x) * rows))(np.ones(1)) == 2


@difference(
    "cov",
    "`cov` of one observation with weights overwrites its input with zeros; opmill does not.",
    lambda case: any(weights.size == 1 for weights in case.arrays[1:]),
)
def cov_leaves_its_input_alone():
    x = np.array([3.0])
    assert om.cov(x, correction=0, aweights=np.array([0.25])) == 0
    assert np.isnan(om.cov(x, aweights=np.array([0.25])))
    assert x == 3


@difference(
    "gradient",
    "`gradient`'s spacing may mix distances and vectors of points, as NumPy's may.",
    lambda case: _answered_only_by_opmill(case) and any(x.ndim == 0 for x in case.arrays[1:]),
)
def spacings_of_both_kinds():
    down, across = om.gradient(np.eye(2), spacing=[np.array(0.5), np.array([1.0, 5.0])])
    assert (down[0, 0], across[0, 0]) == (-2, -0.25)


@difference(
    "nanquantile renorm",
    "`nanquantile`, and `renorm` with an infinite p, refuse any empty input; opmill gives an "
    "empty result where there is one.",
    lambda case: _answered_only_by_opmill(case) and not case.ours[0].size,
)
def empty_results():
    assert om.nanquantile(np.ones((3, 0)), 0.5, 0).shape == (0,)
    assert om.renorm(np.ones((0, 3)), np.inf, 1, 1).shape == (0, 3)
    with pytest.raises(om.ShapeError):
        om.nanquantile(np.ones((3, 0)), 0.5, 1)


@difference(
    "trapezoid cumulative_trapezoid",
    "PyTorch subtracts unsigned points in their own dtype, which wraps; opmill does not.",
    lambda case: len(case.arrays) == 2 and case.arrays[1].dtype.kind == "u",
)
def falling_unsigned_points():
    y, x = np.uint8([2, 4]), np.uint8([3, 1])
    assert om.trapezoid(y, x) == om.cumulative_trapezoid(y, x) == -6


def is_the_area_in_float64(case):
    if not isinstance(case.ours, tuple) or any(array.dtype != np.int8 for array in case.arrays):
        return False
    import torch  # `make test` reads this module without it

    wide = [torch.from_numpy(array.astype(np.float64)) for array in case.arrays]
    return np.array_equal(case.ours[0], getattr(torch, case.op)(*wide, **case.kwargs).numpy())


@difference(
    "trapezoid cumulative_trapezoid",
    "PyTorch multiplies int8 heights and widths in their own dtype, which wraps; opmill does not.",
    is_the_area_in_float64,
)
def areas_do_not_wrap():
    y, x = np.int8([7, 7]), np.int8([-6, 7])
    assert om.trapezoid(y, x) == om.cumulative_trapezoid(y, x) == 91


@difference(
    "histogramdd",
    "`histogramdd` takes edges that are out of order; opmill refuses them.",
    lambda case: isinstance(case.ours, om.ArgumentError) and "in order" in str(case.ours),
)
def edges_must_rise():
    with pytest.raises(om.ArgumentError, match="in order"):
        om.histogramdd(np.zeros((3, 1)), [np.array([1.0, 0.0])])
