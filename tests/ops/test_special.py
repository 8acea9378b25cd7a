"""Special functions at their edges, and their derivatives. tests/math has their accuracy."""

import math

import mpmath
import numpy as np
import pytest
import scipy.special
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om

inf, nan = math.inf, math.nan
each_dtype = pytest.mark.parametrize("dtype", [np.float32, np.float64])

# At -inf, -1, 0 and inf. None stands for an ordinary value.
EDGES = {
    "erfcx": (inf, None, 1, 0),
    "ndtr": (0, None, 0.5, 1),
    "log_ndtr": (-inf, None, None, 0),
    "ndtri": (nan, nan, -inf, nan),
    "entr": (-inf, -inf, 0, -inf),
    "i0": (inf, None, 1, inf),
    "i1": (-inf, None, 0, inf),
    "i0e": (0, None, 1, 0),
    "i1e": (0, None, 0, 0),
    **{f"{s}modified_bessel_k{n}": (nan, nan, inf, 0) for s in ("", "scaled_") for n in "01"},
    "bessel_j0": (0, None, 1, 0),
    "bessel_j1": (0, None, 0, 0),
    **{f"bessel_y{n}": (nan, nan, -inf, 0) for n in "01"},
    "spherical_bessel_j0": (0, None, 1, 0),
    "airy_ai": (0, None, None, 0),
    "airy_ai_prime": (nan, None, None, 0),
}
POLYNOMIALS = [name for name in dir(om.special) if "_polynomial_" in name]


def slope(function):
    return om.grad(lambda x: om.sum(function(x)))


@each_dtype
@pytest.mark.parametrize("name", EDGES)
def test_limits(name, dtype):
    *given, at_nan = getattr(om, name)(dtype([-inf, -1, 0, inf, nan]))
    assert np.isnan(at_nan)
    for value, expected in zip(given, EDGES[name], strict=True):
        assert np.isfinite(value) if expected is None else np.array_equal(value, expected, True)


@pytest.mark.parametrize(("dtype", "rtol"), [(np.float32, 1e-6), (np.float64, 1e-13)])
def test_the_normal_distribution_keeps_its_lower_tail(dtype, rtol):
    x = dtype([-4.5, -6, -11])
    expected = np.array([math.erfc(-float(t) / math.sqrt(2)) / 2 for t in x])
    assert_allclose(om.ndtr(x), expected, rtol)
    assert_allclose(om.log_ndtr(x), np.log(expected), rtol)
    assert_allclose(om.log_ndtr(-x), np.log1p(-expected), rtol)


def test_the_namespace_has_the_flat_functions():
    for name in dir(om.special):
        if not name.startswith("_"):
            assert getattr(om.special, name) is getattr(om, name)
    assert om.special.gammaln is om.lgamma
    assert om.special.modified_bessel_i0 is om.i0


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_frexp_and_ldexp_are_exact(dtype):
    info, rng = np.finfo(dtype), np.random.default_rng(0)
    x = rng.integers(256, size=4000 * info.bits // 8, dtype=np.uint8).view(dtype)
    x = np.append(x[~np.isnan(x)], dtype([0, -0.0, inf, nan, info.max, info.smallest_subnormal, 1]))
    assert_array_equal(om.frexp(x), np.frexp(x))
    powers = rng.integers(-3 * info.maxexp, 3 * info.maxexp, len(x))
    powers[::50] *= 10**5
    with np.errstate(all="ignore"):
        assert_array_equal(om.ldexp(x, powers), np.ldexp(x, powers), strict=True)
    assert om.ldexp(dtype([3]), 0.5) == pytest.approx(3 * 2**0.5, 1e-3)


def test_logaddexp2_and_float_power():
    x, y = np.array([5000, -inf, inf, 3, -1]), np.array([5000, -inf, inf, -inf, 2.5])
    assert_allclose(om.logaddexp2(x, y), np.logaddexp2(x, y), 1e-15)
    assert_array_equal(om.float_power(np.int8([100, 2]), -2), [1e-4, 0.25], strict=True)
    assert om.float_power(np.complex64([1j]), 2).dtype == np.complex128
    assert om.float_power(np.float32([2]), 0.1) == 2**0.1


def test_incomplete_gamma_at_its_edges():
    a = np.array([0, 0, 1, inf, inf, 1, -1, 1, nan, 1e300, 1e300, 1e-300, 1e18])
    x = np.array([0, 1, 0, 1, inf, inf, 1, -1, 1, 1e300, 1e299, 1e300, 1e18 + 2.0**30])
    above = om.ndtr(np.array(2.0**30 / 1e9))
    expected = np.array([nan, 1, 0, 0, nan, 1, nan, nan, nan, 0.5, 0, 1, above])
    assert_allclose(om.igamma(a, x), expected, 1e-8)
    assert_allclose(om.igammac(a, x), 1 - expected, 1e-8)


def test_the_shape_of_an_incomplete_gamma_has_no_gradient():
    with pytest.raises(om.OpError):
        slope(lambda a: om.igamma(a, 1.0))(np.ones(2))


def test_zeta_at_its_edges():
    s = np.array([1, 0.5, 2, 2, 2.5, nan, 2, inf, inf, inf, 2, 2, 1e300])
    q = np.array([1, 1, 0, -3, -0.5, 1, nan, 0.5, 1, 2, inf, 1e200, 1])
    assert_allclose(
        om.zeta(s, q), [inf, nan, inf, inf, nan, nan, nan, inf, 1, 0, 0, 1e-200, 1], 1e-15
    )
    assert om.zeta(2.0, np.array(-1e15 - 0.5)) == pytest.approx(math.pi**2, 1e-14)


@pytest.mark.parametrize(("n", "x"), [(1, -2.3), (2, -7.25), (5, -0.1), (170, 60.0), (300, 100.0)])
def test_polygamma_of_negative_numbers_and_high_orders(n, x):
    with mpmath.workdps(60):
        assert om.polygamma(n, np.array(x)) == pytest.approx(float(mpmath.psi(n, x)), 1e-12)


def test_mvlgamma():
    x = np.linspace(2.1, 40, 9)
    assert_allclose(om.mvlgamma(x, 5), scipy.special.multigammaln(x, 5), 1e-14)
    with pytest.raises(om.ArgumentError, match="dimension"):
        om.mvlgamma(x, 0)


@pytest.mark.parametrize("name", POLYNOMIALS)
def test_any_degree_takes_bounded_time(name):
    polynomial = getattr(om, name)
    assert_array_equal(
        polynomial(0.3, np.array([-1e18, -1, -0.5, 0.9, nan, inf])), [0, 0, 1, 1, nan, nan]
    )
    huge = polynomial(0.3, np.array([1e9, 1e18, 1e300]))
    assert (abs(huge) < 3).all() if "chebyshev" in name else np.isnan(huge).all()
    sign = -1 if "laguerre" in name else 1
    for x in (1e5, 1e200, inf):
        given = polynomial(sign * np.array([x, -x, -x]), np.array([301, 301, 300]))
        assert_array_equal(given, [inf, -inf, inf])
    assert np.isnan(polynomial(np.array(nan), 3))


def test_whole_values_of_polynomials_are_exact():
    assert om.chebyshev_polynomial_t(np.array(2.0), 20) == 137379191137
    assert_array_equal(
        om.chebyshev_polynomial_u(np.array([1.0, -1]), 10**9 + 1), [10**9 + 2, -(10**9) - 2]
    )
    assert_array_equal(om.legendre_polynomial_p(np.array([1.0, -1]), 1001), [1, -1])
    assert_array_equal(
        om.hermite_polynomial_h(0.0, np.array([10.0, 1001, 1002])), [-30240, 0, -inf]
    )


FUNCTIONS = {
    **{name: getattr(om, name) for name in EDGES},
    **{name: lambda x, name=name: getattr(om, name)(x, 6) for name in POLYNOMIALS},
    "igamma": lambda x: om.igamma(2.5, x),
    "igammac": lambda x: om.igammac(25.0, x + 20),
    "zeta": lambda x: om.zeta(2.5, x),
    "polygamma": lambda x: om.polygamma(0, x),
    "mvlgamma": lambda x: om.mvlgamma(x + 1, 3),
    "ldexp": lambda x: om.ldexp(x, x),
    "logaddexp2": lambda x: om.logaddexp2(x, x * x),
    "xlog1py": lambda x: om.xlog1py(x, x),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_two_derivatives(name):
    function = FUNCTIONS[name]
    x = np.array([0.03, 0.4, 0.9] + [5.0, 13.0] * (name != "ndtri"))
    for _ in range(2):
        step = 1e-6
        expected = (function(x + step) - function(x - step)) / (2 * step)
        function = slope(function)
        assert_allclose(function(x), expected, rtol=1e-6, atol=1e-8)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("i1", [0.5, 0, 0.375]),
        ("bessel_j1", [0.5, 0, -0.375]),
        ("spherical_bessel_j0", [0, -1 / 3, 0]),
    ],
)
def test_derivatives_at_a_removable_singularity(name, expected):
    function = getattr(om, name)
    for value in expected:
        function = slope(function)
        assert function(np.zeros(1)) == pytest.approx(value)


def test_slopes_do_not_cancel_in_the_tails():
    assert slope(om.erfcx)(np.float32([1e4])) == pytest.approx(-1e-8 / math.sqrt(math.pi), 1e-6, 0)
    assert slope(om.log_ndtr)(np.float32([-1e4])) == pytest.approx(1e4)
    assert_array_equal(
        slope(lambda x: om.igamma(np.array([0.5, 1, 2]), x))(np.zeros(3)), [inf, 1, 0]
    )


@pytest.mark.parametrize(
    "name",
    """entr erf erfc erfcx erfinv exp2 expit expm1 gammainc gammaincc gammaln i0 i0e i1 i1e j0 j1 k0
    k0e k1 k1e log1p log_expit log_ndtr logit ndtr ndtri psi xlog1py xlogy y0 y1 zeta""".split(),  # noqa: SIM905
)
def test_scipy_works_under_a_transform(name):
    theirs = getattr(scipy.special, name)
    first = [2.5] * (name in ("gammainc", "gammaincc", "xlog1py", "xlogy", "zeta"))
    x = np.array([0.1, 0.45, 0.8])
    value, tangent = om.jvp(lambda x: theirs(*first, x), (x,), (np.ones(3),))
    assert_allclose(value, theirs(*first, x), 1e-13)
    assert_allclose(tangent, (theirs(*first, x + 1e-6) - theirs(*first, x - 1e-6)) / 2e-6, 1e-6)
