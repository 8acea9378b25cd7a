"""The vector maths, compiled with the system's cc for each tier that this CPU runs."""

import functools
import itertools
import re
from concurrent.futures import ThreadPoolExecutor

import mpmath
import numpy as np
import pytest

import accuracy

FUNCTIONS = {f.name: f for f in (*accuracy.FUNCTIONS, accuracy.EXP_NONPOSITIVE)}
TIERS = accuracy.runnable_tiers()

each_function = pytest.mark.parametrize("function", accuracy.FUNCTIONS, ids=lambda f: f.name)
each_dtype = pytest.mark.parametrize("dtype", [np.float32, np.float64])
needs_long_double = pytest.mark.skipif(
    np.finfo(np.longdouble).nmant < 63, reason="long double is too narrow to be a reference"
)


@pytest.fixture(scope="module")
def harnesses(tmp_path_factory):
    directory = tmp_path_factory.mktemp("math")
    build = functools.partial(
        accuracy.Harness, list(FUNCTIONS.values()), directory=directory, cc=["cc"]
    )
    with ThreadPoolExecutor() as pool:
        return dict(zip(TIERS, pool.map(build, TIERS), strict=True))


@pytest.fixture(params=TIERS)
def harness(harnesses, request):
    return harnesses[request.param]


def assert_same_bits(got, expected):
    """Any NaN matches any other."""
    same = (got == expected) & (np.signbit(got) == np.signbit(expected))
    same |= np.isnan(got) & np.isnan(expected)
    assert same.all(), f"{got[~same][:5]} != {expected[~same][:5]} at {np.flatnonzero(~same)[:5]}"


def assert_within_bound(function, arguments, got, exact):
    errors = accuracy.ulp_errors(function, arguments, got, exact)
    worst = errors.argmax()
    assert errors[worst] <= function.bound, f"{got[worst]} at {[a[worst] for a in arguments]}"


@needs_long_double
@each_dtype
@each_function
def test_error_is_within_bound_and_the_same_in_vector_and_scalar_code(harnesses, function, dtype):
    arguments = accuracy.samples(function, dtype, 20_000)
    exact = harnesses["baseline"].run("reference", function, arguments)
    for harness in harnesses.values():
        got = harness.run("vector", function, arguments)
        assert_within_bound(function, arguments, got, exact)
        assert_same_bits(got, harness.run("scalar", function, arguments))


@needs_long_double
@each_dtype
@each_function
def test_special_values(harnesses, function, dtype):
    info = np.finfo(dtype)
    whole = 2.0**info.nmant
    values = [
        0,
        info.smallest_subnormal,
        info.tiny,
        0.5,
        1 - info.epsneg,
        1,
        1 + info.eps,
        2,
        2.5,
        3,
    ]
    values += [
        whole - 0.5,
        whole - 1,
        whole + 1,
        2 * whole - 1,
        2 * whole + 2,
        info.max,
        np.inf,
        np.nan,
    ]
    values += [-value for value in map(float, values)]
    cases = np.array(list(itertools.product(values, repeat=function.arity)), dtype)
    arguments = list(cases.T.copy())
    exact = harnesses["baseline"].run("reference", function, arguments)
    # A bound in ULP would let the largest float pass for infinity, and the smallest for zero.
    special = (exact == 0) | ~np.isfinite(exact)
    special |= (np.abs(exact) == 1) & ((cases == 0) | np.isinf(cases)).any(axis=1)
    for harness, loop in itertools.product(harnesses.values(), ["vector", "scalar"]):
        got = harness.run(loop, function, arguments)
        assert_within_bound(function, arguments, got, exact)
        assert_same_bits(got[special], exact[special].astype(dtype))


@each_dtype
def test_results_that_users_expect_to_be_exact(harness, dtype):
    def run(name, *arguments):
        return harness.run("vector", FUNCTIONS[name], [np.array(a, dtype) for a in arguments])

    info = np.finfo(dtype)
    exponents = np.arange(info.minexp - info.nmant, info.maxexp)
    powers = np.ldexp(dtype(1), exponents)
    assert_same_bits(run("exp2", exponents), powers)
    assert_same_bits(run("log2", powers), exponents)
    assert_same_bits(run("log10", [10**n for n in range(11)]), np.arange(11))
    assert_same_bits(run("hypot", [3, 5, 8], [4, 12, 15]), np.array([5, 13, 17]))
    assert run("sigmoid", [0]) == run("normal_cdf", [0]) == 0.5
    bases, exponents = np.mgrid[-25:26, 0:6].reshape(2, -1)
    assert_same_bits(run("pow", bases, exponents), bases**exponents)


@each_dtype
@pytest.mark.parametrize("name", ["sin", "cos", "sinc", "tanh", "erf", "sigmoid", "normal_cdf"])
def test_bounded_functions_never_exceed_one(harness, name, dtype):
    peaks = accuracy.neighbours((np.arange(1, 9) * np.pi / 2).astype(dtype), 3000)
    x = np.concatenate([np.linspace(-45, 45, 100_001, dtype=dtype), peaks])
    assert np.abs(harness.run("vector", FUNCTIONS[name], [x])).max() == 1


@each_dtype
def test_exp_nonpositive_has_the_bits_of_exp(harness, dtype):
    x = np.append(accuracy.samples(FUNCTIONS["exp"], dtype, 20_000)[0], dtype([0, np.inf, np.nan]))
    arguments = [-np.abs(x)]
    expected = harness.run("vector", FUNCTIONS["exp"], arguments)
    assert_same_bits(harness.run("vector", FUNCTIONS["exp_nonpositive"], arguments), expected)


@needs_long_double
@pytest.mark.parametrize(
    ("name", "oracle", "points"),
    [
        ("normal_cdf", mpmath.ncdf, [-37.3, -20.1, -5.7, -0.3, 2.2]),
        ("sinc", mpmath.sincpi, [1e-9, -0.3, 0.5, 1 + 2**-40, -2.75, 1e9 + 0.25]),
        ("erfinv", mpmath.erfinv, [1e-20, -0.3, 0.49, 0.51, 0.97, 1 - 2**-53]),
        ("digamma", mpmath.digamma, [-7.2, -0.1, 1e-9, 0.9, 1.1, 1.4616321449683622, 2.1, 45.5]),
    ],
)
def test_references_agree_with_mpmath(harnesses, name, oracle, points):
    references = harnesses["baseline"].run("reference", FUNCTIONS[name], [np.array(points)])
    with mpmath.workprec(200):
        for x, reference in zip(points, references, strict=True):
            numerator, denominator = reference.as_integer_ratio()
            assert abs(mpmath.mpf(numerator) / denominator / oracle(x) - 1) < 2**-59, x


@pytest.mark.skipif("avx2" not in TIERS, reason="reads x86 instructions")
def test_every_function_vectorises_on_avx2(harnesses):
    text = harnesses["avx2"].assembly.read_text()
    bodies = dict(re.findall(r"^_?(vector_\w+):(.*?)\.cfi_endproc", text, re.M | re.S))
    for name, (suffix, _) in itertools.product(FUNCTIONS, accuracy.FORMATS.values()):
        symbol = f"vector_{name}_{suffix}"
        operation = r"cmp\w+" if name == "nextafter" else r"fn?m(add|sub)\d+"
        assert re.search(rf"v{operation}p[sd].*ymm", bodies[symbol]), symbol
