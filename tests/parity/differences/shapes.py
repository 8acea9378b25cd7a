import numpy as np
import pytest

import opmill as om
from parity.difference import difference


@difference(
    "contiguous",
    "There is no `memory_format`: `contiguous` always means row-major.",
    lambda case: case.args[0].ndim >= 4,
)
def contiguous_is_row_major():
    x = np.arange(16.0).reshape(2, 2, 2, 2)
    assert np.shares_memory(om.contiguous(x), x)
    copy = om.contiguous(x.transpose(0, 3, 1, 2))
    assert copy.flags.c_contiguous and not np.shares_memory(copy, x)


@difference(
    "gather",
    "PyTorch takes an empty index of any dtype and rank. opmill checks it like any other.",
    lambda case: case.args[2].size == 0 and isinstance(case.ours, om.DTypeError),
)
def an_empty_index_is_checked():
    with pytest.raises(om.DTypeError):
        om.gather(np.ones(5), 0, np.zeros(0, np.uint8))
    assert om.gather(np.ones(5), 0, np.zeros(0, np.int64)).shape == (0,)


def _indexes_nothing(case):
    return case.args[0].size == 0 and isinstance(case.ours, om.BoundsError)


@difference(
    "index_add", "An index into an empty axis raises, where PyTorch ignores it.", _indexes_nothing
)
def index_add_checks_indices_of_an_empty_axis():
    with pytest.raises(om.BoundsError):
        om.index_add(np.ones((5, 0)), 1, np.array([0]), np.ones((5, 1)))


@difference(
    "take_along_dim",
    "An index into an empty axis raises, and 0-dim arrays take dim 0 or -1, as in `gather`.",
    lambda case: _indexes_nothing(case) or case.args[0].ndim == case.args[1].ndim == 0,
)
def take_along_dim_follows_gather():
    with pytest.raises(om.BoundsError):
        om.take_along_dim(np.ones((0, 0)), np.zeros((1, 2), np.int64), 1)
    assert om.take_along_dim(np.array(3.0), np.array(0), 0).tolist() == 3.0


@difference(
    "index_put",
    "It takes what `input[indices] = values` does: 0-dim masks, and extra leading axes of size 1 "
    "in `values`.",
    lambda case: isinstance(case.theirs, Exception) and case.args[1][0].ndim == 0,
)
def index_put_follows_assignment():
    x = np.zeros((2, 2))
    assert om.index_put(x, [np.array(True)], np.array([1.0, 2.0])).tolist() == [[1, 2], [1, 2]]
    assert om.index_put(x, [np.array(False)], np.array([1.0, 2.0])).tolist() == x.tolist()
    assert om.index_put(x, [np.array(1)], np.ones((1, 2))).tolist() == [[0, 0], [1, 1]]


@difference(
    "scatter",
    "A 0-dim `src` counts as one value, since a NumPy scalar is 0-dim. PyTorch refuses it.",
    lambda case: isinstance(case.theirs, Exception) and np.ndim(case.args[3]) == 0,
)
def scatter_takes_a_numpy_scalar():
    assert om.scatter(np.zeros(3), 0, np.array([0, 2]), np.float32(5)).tolist() == [5, 0, 5]


@difference(
    "unravel_index", "An index outside the shape raises. PyTorch wraps it round without a word."
)
def unravel_index_checks_its_indices():
    with pytest.raises(om.BoundsError):
        om.unravel_index(np.array([6]), (2, 3))


@difference(
    "scatter_reduce",
    "Without `include_self`, an input equal to the largest or smallest value takes no share of "
    "its gradient. In PyTorch that share is lost.",
)
def an_excluded_input_takes_no_share():
    def largest(src):
        return om.sum(
            om.scatter_reduce(np.ones(1), 0, np.array([0]), src, "amax", include_self=False)
        )

    assert om.grad(largest)(np.ones(1)).tolist() == [1.0]


def _gradient_of_repeats(case):
    _, dim, index = case.args[:3]
    repeats = index.ndim and (np.diff(np.sort(index, dim), axis=dim) == 0).any()
    return case.aspect == "gradient" and bool(repeats)


_OVERWRITTEN = (
    "Of several puts to one element the last wins, and only it gets a gradient. PyTorch gives "
    "one to each."
)


def _only_the_last_put_has_a_gradient(put):
    index = np.array([1, 0, 1])
    gradient = om.grad(lambda values: om.sum(put(np.zeros(2), index, values)))(np.ones(3))
    assert gradient.tolist() == [0, 1, 1]


@difference("scatter", _OVERWRITTEN, _gradient_of_repeats)
def scatter_overwrites():
    _only_the_last_put_has_a_gradient(lambda x, index, src: om.scatter(x, 0, index, src))


@difference("index_copy", _OVERWRITTEN)
def index_copy_overwrites():
    _only_the_last_put_has_a_gradient(lambda x, index, src: om.index_copy(x, 0, index, src))


@difference("index_put", _OVERWRITTEN)
def index_put_overwrites():
    _only_the_last_put_has_a_gradient(lambda x, index, src: om.index_put(x, [index], src))


def _has_fractions_for_integers(numbers, case):
    is_integer = np.dtype(case.kwargs.get("dtype") or float).kind in "iu"
    return is_integer and any(number % 1 for number in numbers)


@difference(
    "arange",
    "For an integer dtype PyTorch truncates its arguments, which drops or repeats elements. opmill "
    "keeps every integer before `end`, and raises for a fractional start or step.",
    lambda case: _has_fractions_for_integers([*case.args, case.kwargs.get("end", 0)], case),
)
def arange_truncates_no_argument():
    assert om.arange(0, 2.5, dtype="int64").tolist() == [0, 1, 2]
    with pytest.raises(om.ArgumentError):
        om.arange(0, 2, 0.5, dtype="int64")


@difference(
    "logspace",
    "For an integer dtype PyTorch truncates the two exponents. opmill truncates only the powers.",
    lambda case: _has_fractions_for_integers(case.args[:2], case),
)
def logspace_truncates_no_exponent():
    assert om.logspace(0.5, 2.5, 3, dtype="int64").tolist() == [3, 31, 316]


@difference(
    "linspace logspace",
    "PyTorch computes integers in double, and wraps a power that does not fit. opmill's are exact, "
    "or it raises.",
)
def spaced_integers_are_exact():
    assert om.linspace(1, 2**63 - 1, 3, dtype="int64").tolist() == [1, 2**62, 2**63 - 1]
    assert om.logspace(39, 39, 1, 3, dtype="int64").tolist() == [3**39]
    with pytest.raises(om.ArgumentError):
        om.logspace(0, 3, 4, dtype="int8")


@difference("dropout", "A dropped NaN or infinity gives NaN in PyTorch, and 0 in opmill.")
def dropped_elements_reach_nothing():
    x = np.full(200, np.inf)
    found, pullback = om.vjp(om.dropout, x)
    assert set(found.tolist()) == {0, np.inf} and (pullback(x)[0] == found).all()
    assert not om.dropout(x, 1.0).any()
