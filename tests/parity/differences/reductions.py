"""Where reductions, scans, sorts and histograms differ from PyTorch on purpose."""

import numpy as np
import pytest

import opmill as om
from parity.difference import difference


def _only_they_raise(case):
    return isinstance(case.theirs, Exception) and not isinstance(case.ours, Exception)


@difference(
    "quantile",
    "`quantile` refuses any empty input; opmill refuses only an empty reduced axis.",
    lambda case: _only_they_raise(case) and not case.args[0].size,
)
def quantiles_of_no_rows():
    assert om.quantile(np.ones((3, 0)), 0.5, 0).shape == (0,)
    with pytest.raises(om.ShapeError):
        om.quantile(np.ones((3, 0)), 0.5, 1)


@difference(
    "unique unique_consecutive",
    "`unique` along a dim refuses empty slices and 0-dim inputs; in opmill "
    "empty slices are all equal, and a 0-dim input is one slice.",
    lambda case: _only_they_raise(case) and (not case.args[0].size or not case.args[0].ndim),
)
def unique_of_empty_slices():
    values, inverse, counts = om.unique(np.ones((5, 0)), True, True, True, 0)
    assert (values.shape, inverse.tolist(), counts.tolist()) == ((1, 0), [0] * 5, [5])
    assert om.unique_consecutive(np.array(3), dim=0).tolist() == [3]


@difference(
    "bincount",
    "`bincount` of nothing ignores `weights` and gives int64; opmill "
    "checks them, and gives the dtype that they always give.",
    lambda case: not case.args[0].size and case.kwargs.get("weights") is not None,
)
def weights_of_nothing():
    nothing = np.zeros(0, np.int64)
    np.testing.assert_array_equal(om.bincount(nothing, nothing, 2), np.zeros(2), strict=True)
    with pytest.raises(om.ShapeError):
        om.bincount(nothing, np.ones(3))


@difference("topk", "`topk(s, 0)` of a 0-dim input returns an element; opmill returns none.")
def topk_of_none():
    assert om.topk(np.array(1.0), 0).values.shape == (0,)


@difference("median nanmedian", "The median of no integers is INT_MIN; opmill raises.")
def median_of_no_integers():
    with pytest.raises(om.ShapeError):
        om.median(np.zeros(0, np.int32))


@difference(
    "histc",
    "`histc` stops counting at 2^24 in float32 and misplaces values beside an edge; "
    "opmill counts in integers, by the edges.",
)
def histc_is_exact():
    assert om.histc(np.broadcast_to(np.float32(0), 2**24 + 2), 1).tolist() == [2**24 + 2]
    assert om.histc(np.array([-1e-8], np.float32), 2, -4, 4).tolist() == [1, 0]


@difference(
    "var std",
    "The gradient of `var(dim=[])` takes the count to be 1; "
    "opmill takes every element, as the result does.",
)
def gradient_over_no_dims():
    assert om.grad(lambda x: om.var(x, ()))(np.array([1.0, 2, 3])).tolist() == [-1, 0, 1]


@difference(
    "equal allclose",
    "`equal` and `allclose` give a Python bool; opmill gives a 0-dim bool array, as every op does.",
)
def verdicts_are_arrays():
    np.testing.assert_array_equal(om.equal(np.ones(2), np.ones(2)), np.array(True), strict=True)


@difference(
    "searchsorted bucketize",
    "A NaN in the sequence misleads the search; in opmill it is the largest value, as in `sort`.",
)
def search_past_nan():
    assert om.searchsorted(np.array([1, np.nan, np.nan]), np.array([2, np.nan])).tolist() == [1, 1]


@difference(
    "logsumexp logcumsumexp",
    "A term of -inf gets a NaN gradient while the total is -inf too; opmill gives it 0.",
)
def masked_terms_get_no_gradient():
    assert om.grad(lambda x: om.logsumexp(x, 0))(np.full(2, -np.inf)).tolist() == [0, 0]


@difference(
    "histc",
    "`histc` of a half type ignores the rounding of its edges; opmill rounds them to the input's "
    "dtype, as `histogram` returns them.",
    lambda case: (
        case.args[0].itemsize == 2
        and not any(isinstance(outcome, Exception) for outcome in (case.ours, case.theirs))
        and case.ours[0].sum(dtype=float) == case.theirs[0].sum(dtype=float)
    ),
)
def half_edges_are_rounded():
    x = np.array([0.1], np.float16)  # just below a tenth, as is the edge
    assert om.histc(x, 10, 0, 1).argmax() == 1
    assert om.histogram(x, 10, range=(0, 1)).bin_edges[1] == x[0]
