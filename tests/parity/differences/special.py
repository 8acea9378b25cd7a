import functools

import mpmath
import numpy as np
import pytest
from scipy import special

import opmill as om
from parity.difference import difference
from parity.differences.complex import on_complex

# SciPy's float64 functions decide between opmill and PyTorch where the two disagree.
REFERENCES = {
    "airy_ai": lambda x: special.airy(x)[0],
    **{f"bessel_j{n}": lambda x, n=n: special.jv(n, x) for n in (0, 1)},
    **{f"bessel_y{n}": lambda x, n=n: special.yv(n, x) for n in (0, 1)},
    "igamma": special.gammainc,
    "igammac": special.gammaincc,
    "polygamma": special.polygamma,
}
POLYNOMIALS = " ".join(name for name in dir(om.special) if "_polynomial_" in name)
TOLERANCES = {2: 2e-2, 4: 2e-6, 8: 1e-12}


def arguments(case):
    return [np.asarray(x).astype(np.float64) for x in case.args]


def close(ours, other):
    tolerance = TOLERANCES[ours.itemsize]
    other = np.asarray(other).astype(ours.dtype).astype(np.float64)
    return np.isclose(ours.astype(np.float64), other, tolerance, tolerance, equal_nan=True)


def agree_unless(case, excused):
    """Whether the values agree but for the elements at which `excused(ours, theirs, *arguments)`
    holds. It is given those elements alone."""
    if case.aspect != "value" or not all(isinstance(x, tuple) for x in (case.ours, case.theirs)):
        return False
    (ours,), (theirs,) = case.ours, case.theirs
    if (ours.shape, ours.dtype) != (theirs.shape, theirs.dtype):
        return False
    with np.errstate(all="ignore"):
        differs = ~close(ours, theirs)
        rest = [x[differs] for x in np.broadcast_arrays(ours, theirs, *arguments(case))]
        return bool(excused(*rest).all())


def is_limit(ours, theirs, x):
    return np.isinf(x) & np.isnan(theirs) & ~np.isnan(ours)


@difference(
    "i0 i1 modified_bessel_i0 modified_bessel_i1",
    "PyTorch gives NaN at an infinity, and overflows a little before the function does. opmill "
    "gives the limit, and every result that fits.",
    lambda case: agree_unless(
        case,
        lambda ours, theirs, x: is_limit(ours, theirs, x) | (np.isinf(theirs) & (abs(x) < 714)),
    ),
)
def modified_bessel_functions_fill_their_range():
    assert om.i1(np.array([-np.inf, np.inf])).tolist() == [-np.inf, np.inf]
    assert om.i0(np.array(713.0)) == pytest.approx(float(mpmath.besseli(0, 713)), 1e-14)


@difference(
    "airy_ai bessel_j0 bessel_j1 bessel_y0 bessel_y1",
    "PyTorch gives NaN at an infinity, loses the phase of a large argument, and elsewhere has "
    "errors of up to 1e-5. opmill gives the limit, and is within 4 ULP of the wave's height.",
    lambda case: agree_unless(
        case,
        lambda ours, theirs, x: (
            is_limit(ours, theirs, x)
            | close(ours, REFERENCES[case.op](x))
            | ((abs(x) > 1e2) & (abs(ours) <= abs(x) ** -0.25))  # where SciPy loses it too
        ),
    ),
)
def waves_keep_their_phase():
    assert om.bessel_j0(np.array(np.inf)) == om.airy_ai(np.array(np.inf)) == 0
    assert om.bessel_j0(np.array(1e15)) == pytest.approx(float(mpmath.j0(1e15)), 1e-13, 0)
    assert om.airy_ai(np.array(-2.125)) == pytest.approx(float(mpmath.airyai(-2.125)), 1e-14, 0)


@difference(
    "igamma igammac polygamma",
    "PyTorch's incomplete gamma functions and trigamma have about nine digits in float64. opmill's "
    "have fourteen or more.",
    lambda case: agree_unless(case, lambda ours, _, *xs: close(ours, REFERENCES[case.op](*xs))),
)
def gamma_functions_have_full_precision():
    assert om.polygamma(1, np.array(1.0)) == pytest.approx(np.pi**2 / 6, 1e-15, 0)
    expected = float(mpmath.gammainc(21, 0, 20, regularized=True))
    assert om.igamma(np.array(21.0), 20) == pytest.approx(expected, 1e-14, 0)


def in_float64(name, *arguments):
    import torch  # `make test` reads this module without it

    return getattr(torch.special, name)(*map(torch.from_numpy, arguments)).numpy()


def is_polynomials_own(name, ours, theirs, x, n):
    wide = in_float64(name, x, np.where(n <= 1e6, n, 0))
    return ~(n <= 1e6) | (np.isnan(theirs) & ~np.isnan(ours)) | close(ours, wide)


@difference(
    POLYNOMIALS,
    "Where a polynomial overflows, PyTorch often gives NaN, and opmill the infinity of the right "
    "sign. A degree that is NaN or infinite gives NaN, as one above a million does for all but "
    "Chebyshev's.",
    lambda case: agree_unless(case, functools.partial(is_polynomials_own, case.op)),
)
def polynomials_overflow_with_their_sign():
    assert om.legendre_polynomial_p(np.array([-1e9, 1e9]), 101).tolist() == [-np.inf, np.inf]
    assert np.isnan(om.legendre_polynomial_p(np.array(0.5), 2e6))


@difference(
    "zeta",
    "PyTorch gives NaN where every term underflows, and an infinity for a NaN at a pole. opmill "
    "gives 0 and NaN.",
    lambda case: agree_unless(
        case,
        lambda ours, theirs, s, q: (
            (np.isnan(theirs) & (s > 1) & (q > 0))
            | (np.isnan(ours) & (np.isnan(s) | np.isnan(q)))
            | close(ours, in_float64("zeta", s, q))
        ),
    ),
)
def zeta_underflows_to_zero():
    assert om.zeta(np.array(1e20), 501) == 0
    assert np.isnan(om.zeta(np.array(np.nan), -1))


@difference(
    "ldexp",
    "PyTorch multiplies by the power, so 0 times one that overflows is NaN. opmill gives 0.",
    lambda case: (
        all(array.dtype.kind != "c" for array in case.arrays)
        and agree_unless(
            case, lambda ours, theirs, x, n: np.isnan(theirs) & (x == 0) & (ours == 0) & (n > 127)
        )
    ),
)
def ldexp_of_zero():
    assert om.ldexp(np.uint8([0, 0]), np.uint8([128, 255])).tolist() == [0, 0]


@difference(
    "ldexp",
    "`ldexp` stays accurate at an exponent with a large imaginary part. PyTorch rounds the angle "
    "first.",
    on_complex(lambda theirs, *arrays: abs(arrays[-1].imag) > 400),
)
def ldexp_of_a_large_angle():
    z, w = -501 - 501j, 501 - 4988429.2j
    with mpmath.workprec(200):
        exact = complex(z * mpmath.power(2, mpmath.mpc(w)))
    assert om.ldexp(np.array(z), np.array(w)) == pytest.approx(exact, rel=1e-15, abs=0)


@difference(
    "polygamma",
    "Beside a negative integer, PyTorch's float64 result of order 0 loses digits, as its `digamma` "
    "does. opmill's does not.",
    lambda case: agree_unless(
        case, lambda ours, theirs, n, x: (n == 0) & (x < 0) & (abs(theirs) > 1000)
    ),
)
def polygamma_beside_a_pole():
    x = -8.999945979635486
    with mpmath.workprec(200):
        assert om.polygamma(0, np.array(x)) == pytest.approx(float(mpmath.digamma(x)), 1e-14, 0)
