import mpmath
import numpy as np
import pytest

import opmill as om
from parity.difference import difference
from parity.differences.pointwise import only_where

INF = float("inf")


def on_complex(condition):
    """For results that agree except where `condition(theirs, *arrays)` holds."""
    return lambda case: (
        any(array.dtype.kind == "c" for array in case.arrays)
        and only_where(case, lambda theirs: condition(theirs, *case.arrays))
    )


@difference(
    "conj",
    "`conj` of a complex array gives new elements. PyTorch's is a view with a conjugate bit.",
    lambda case: on_complex(lambda *_: False)(case) and case.aspect == "value",
)
def conj_copies():
    z = np.array([1 + 2j])
    assert om.conj(z).tolist() == [1 - 2j] and not np.shares_memory(om.conj(z), z)


@difference(
    "add sub",
    "Complex numbers add part by part. PyTorch first multiplies by `alpha`, even by 1, which makes "
    "a NaN of an infinity.",
    on_complex(lambda theirs, *arrays: np.isnan(theirs) & ~np.isfinite(arrays[-1])),
)
def infinite_parts_add():
    assert om.add(np.array([1j]), np.array([complex(INF, 1)])).tolist() == [complex(INF, 2)]


@difference(
    "expm1 reciprocal rsqrt sigmoid logaddexp",
    "At a complex infinity, results follow from C99's `exp` and division. PyTorch gives NaN.",
    on_complex(lambda theirs, *arrays: ~np.isfinite(sum(map(abs, arrays)))),
)
def complex_infinities():
    assert om.reciprocal(np.array(complex(INF, INF))) == 0
    assert om.reciprocal(np.array(complex(INF, np.nan))) == 0
    assert om.expm1(np.array(complex(-INF, INF))) == -1


@difference(
    "sigmoid silu",
    "Where a complex `exp(-input)` overflows, `sigmoid` is 0. PyTorch gives NaN.",
    on_complex(lambda theirs, z: np.isnan(theirs) & (z.real < -80)),
)
def complex_sigmoid_saturates():
    assert om.sigmoid(np.array(-1000 + 2j)) == 0


@difference(
    "pow float_power",
    "Any complex number to the power of 0 is 1. PyTorch gives NaN for 0, an infinity or a NaN to "
    "an array of zeros.",
    on_complex(lambda theirs, *arrays: np.isnan(theirs) & (arrays[-1] == 0)),
)
def complex_power_of_zero():
    assert om.pow(np.array([0j, INF]), np.zeros(2, complex)).tolist() == [1, 1]


@difference(
    "exp2",
    "A complex `exp2` stays accurate at a large imaginary part. PyTorch rounds the angle first.",
    on_complex(lambda theirs, z: abs(z.imag) > 400),
)
def exp2_of_a_large_angle():
    with mpmath.workprec(200):
        exact = complex(mpmath.power(2, mpmath.mpc(1, 4988429.2)))
    assert om.exp2(np.array(1 + 4988429.2j)) == pytest.approx(exact, rel=1e-15, abs=0)


@difference(
    "pow float_power",
    "A complex power is `exp(exponent * log(input))`, whose rounding grows with that product, in "
    "PyTorch too. Where it is in the thousands they differ, and opmill works in float64 or wider.",
    on_complex(lambda theirs, *arrays: abs(arrays[-1] * np.log(arrays[0].astype(complex))) > 1e3),
)
def complex_power_with_a_large_angle():
    z, w = np.complex64(0.6 + 0.8j), np.complex64(5000)
    with mpmath.workprec(200):
        exact = complex(mpmath.power(complex(z), 5000))
    assert om.pow(z, w) == pytest.approx(exact, rel=2e-7, abs=0)


@difference(
    "complex view_as_complex",
    "PyTorch makes complex32 of float16 parts. NumPy has no such dtype, so opmill refuses them.",
    lambda case: (
        isinstance(case.ours, om.DTypeError)
        and all(array.dtype == np.float16 for array in case.arrays)
    ),
)
def half_parts_are_refused():
    parts = np.ones(2, np.float16)
    with pytest.raises(om.DTypeError):
        om.complex(parts, parts)
    with pytest.raises(om.DTypeError):
        om.view_as_complex(parts)
