"""Holds what a program gives under a transform against what it gives outside."""

import warnings

import numpy as np

from opmill.numpylike.wrapper import Wrapper

TOLERANCES = {"float16": 2e-2, "float32": 2e-5, "float64": 1e-11}
TOLERANCES |= {"complex64": TOLERANCES["float32"], "complex128": TOLERANCES["float64"]}


def quietly(function, *args):
    """NumPy warns of NaN, empty means and the like."""
    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        return function(*args)


def leaves(result):
    if isinstance(result, (list, tuple)):
        return [leaf for item in result for leaf in leaves(item)]
    return [result]


def plain(value):
    return value._elements() if isinstance(value, Wrapper) else np.asarray(value)


def assert_same(found, expected, given=()):
    """To the rounding of the coarsest dtype among the result and the arrays that were given."""
    found, expected = leaves(found), leaves(expected)
    assert len(found) == len(expected)
    for ours, theirs in zip(map(plain, found), map(np.asarray, expected), strict=True):
        assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype)
        if theirs.dtype.name in TOLERANCES:
            tolerance = max([TOLERANCES.get(x.dtype.name, 0) for x in (theirs, *given)])
            np.testing.assert_allclose(ours, theirs, tolerance, tolerance)
        else:
            np.testing.assert_array_equal(ours, theirs)
