"""The values of ops on complex numbers."""

import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import complex_accuracy  # of benchmarks/
import opmill as om
from opmill_runtime.errors import RuleError

INF, NAN = float("inf"), float("nan")
DTYPES = [np.complex64, np.complex128]
IN_C = "sqrt exp log sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh"
both_dtypes = pytest.mark.parametrize("dtype", DTYPES)


def long(*values, dtype=np.complex128):
    """Enough for several vectors, and a last one that overlaps."""
    return np.resize(np.array(values, dtype), 67)


def normal(*shape, dtype=np.complex128, seed=0):
    rng = np.random.default_rng(seed)
    return (rng.normal(size=shape) + 1j * rng.normal(size=shape)).astype(dtype)


def test_abs_whose_squares_leave_the_range():
    found = om.abs(long(3e25 - 4e25j, 5e-30 + 12e-30j, dtype=np.complex64))
    assert_allclose(found, long(5e25, 13e-30, dtype=np.float32), 2e-7, strict=True)
    found = om.abs(long(3e250 - 4e250j, 5e-250 + 12e-250j))
    assert_allclose(found, long(5e250, 13e-250, dtype=float), 1e-15, strict=True)
    assert (om.abs(long(complex(NAN, -INF), dtype=np.complex64)) == INF).all()


@pytest.mark.parametrize(
    ("scale", "dtype"),
    [(1e-33, np.complex64), (1e30, np.complex64), (1e-300, np.complex128), (1e300, np.complex128)],
)
def test_division_by_huge_and_tiny_numbers(scale, dtype):
    a, b = long(0, (7 + 1j) * scale, dtype=dtype), long((1 - 2j) * scale, dtype=dtype)
    assert_allclose(om.div(a, b), long(0, 1 + 3j), 4 * np.finfo(dtype).eps)
    top = long(np.finfo(dtype).max * (1 + 1j), dtype=dtype)
    assert_array_equal(om.div(top, top), 1)


def test_the_sign_of_zero_picks_the_side_of_a_branch_cut():
    z = long(complex(-9, 0.0), complex(-9, -0.0), dtype=np.complex64)
    assert_array_equal(om.sqrt(z), long(3j, -3j))
    assert_allclose(om.log(z), np.log(9) + long(1j, -1j) * np.pi, 2e-7)
    assert_allclose(om.angle(z), long(np.pi, -np.pi).real, 1e-7)


@both_dtypes
def test_tanh_and_sigmoid_saturate(dtype):
    z = long(800 + 20j, -800 + 20j, dtype=dtype)
    assert_array_equal(om.tanh(z), long(1, -1))
    assert_array_equal(om.sigmoid(z), long(1, 0))


@both_dtypes
@pytest.mark.parametrize("name", complex_accuracy.FUNCTIONS)
def test_accuracy(name, dtype):
    error, where = complex_accuracy.worst_error(name, dtype.__name__, 12)
    assert error <= complex_accuracy.FUNCTIONS[name].bound, where


@both_dtypes
@pytest.mark.parametrize("name", IN_C.split())
def test_special_values_and_signed_zeros_are_those_of_c(name, dtype):
    sizes = [0.0, 0.5, 1.0, 2.0, 1e30, INF]
    parts = [*sizes, *[-x for x in sizes], NAN]
    z = np.array([complex(*pair) for pair in itertools.product(parts, parts)], dtype)
    with np.errstate(all="ignore"):
        expected = getattr(np, name)(z.astype(np.clongdouble)).astype(dtype)
    found = getattr(om, name)(z)
    has_signs = np.isfinite(z)  # beside an infinity or a NaN, C leaves some signs open
    for ours, theirs in ((found.real, expected.real), (found.imag, expected.imag)):
        assert_allclose(abs(ours), abs(theirs), 8 * np.finfo(dtype).eps, np.finfo(dtype).tiny)
        is_signed = has_signs | ~(np.isnan(z) | np.isnan(expected))
        assert_array_equal(np.signbit(ours)[is_signed], np.signbit(theirs)[is_signed])


@both_dtypes
def test_products(dtype):
    z, w = normal(99, dtype=dtype), normal(99, dtype=dtype, seed=1)
    assert_array_equal(om.mul(z, w), om.mul(w, z))
    assert_array_equal(om.mul(z, om.conj(z)).imag, 0)
    huge = long(np.finfo(dtype).max ** 0.75 * (1 + 1j), dtype=dtype)
    assert_array_equal(om.square(huge), complex(0, INF))
    assert_array_equal(om.add(z, w, alpha=2j), z + dtype(2j) * w)
    assert_array_equal(om.mul(z.real, 1j), z.real * dtype(1j), strict=True)


@both_dtypes
def test_powers(dtype):
    z, w, eps = normal(99, dtype=dtype), normal(99, dtype=dtype, seed=1), np.finfo(dtype).eps
    wide = z.astype(np.clongdouble)
    for exponent in (w, 2, 3, -1, -2, 0.5, -0.5, 1.7, 2j):
        assert_allclose(om.pow(z, exponent), wide**exponent, 20 * eps)
    assert_array_equal(om.pow(long(1j, dtype=dtype), 2), -1)
    bases, exponents = np.array([0, 0, NAN, 0], dtype), np.array([0, 1.5, 0, 2 + 1j], dtype)
    assert_array_equal(om.pow(bases, exponents), [1, 0, 1, 0])


@both_dtypes
def test_a_lane_does_not_depend_on_its_neighbours(dtype):
    z = normal(64, dtype=dtype)
    odd = z.copy()
    odd[::7] = complex(INF, NAN)
    for op in (om.exp, om.log, om.sqrt, om.tanh, om.asin, om.reciprocal, om.square):
        expected = np.where(np.isfinite(odd), op(z), op(odd[:1]))
        assert op(odd).tobytes() == expected.tobytes()
        target = odd.copy()
        assert op(target, out=target).tobytes() == expected.tobytes()


@both_dtypes
@pytest.mark.parametrize("shape", [(5, 3), (3, 700), (700, 3), (70, 1100)])
@pytest.mark.parametrize("dim", [0, 1, (0, 1)])
def test_reductions(dtype, shape, dim):
    z = normal(*shape, dtype=dtype) + dtype(100)
    wide, rtol = z.astype(np.clongdouble), 10 * np.finfo(dtype).eps
    assert_allclose(om.sum(z, dim), wide.sum(dim), rtol)
    assert_allclose(om.mean(z, dim), wide.mean(dim), rtol)
    assert_allclose(om.var(z, dim), wide.var(dim, ddof=1), rtol)
    assert_allclose(om.logsumexp(z, dim).real, np.log(abs(np.exp(wide).sum(dim))), 10 * rtol)
    for order in (2, 1, 3, INF):
        expected = np.linalg.vector_norm(wide, axis=dim, keepdims=True, ord=order)
        assert_allclose(om.vector_norm(z, order, dim, True), expected, rtol)
    assert om.std(z, dim).dtype == om.norm(z, dim=dim).dtype == z.real.dtype


@both_dtypes
@pytest.mark.parametrize("copies", [1, 40, 1500])
def test_reductions_do_not_overflow_on_the_way(dtype, copies):
    top = float(np.finfo(dtype).max)
    terms = np.repeat(np.array([top * 1j, -top * 1j, 0], dtype), 2 * copies)
    assert om.sum(terms) == 0
    assert_array_equal(om.sum(np.stack([terms] * 40, 1), 0), 0)
    assert_allclose(om.mean(terms[: 2 * copies]), top * 1j, 1e-6)
    assert_allclose(om.norm(np.full(copies, top / 100 * 1j, dtype)), top / 100 * copies**0.5, 1e-6)
    factors = np.repeat(np.array([2.0**100 * 1j, 2.0**-100], dtype), 4 * copies)
    assert om.prod(factors) == 1


def test_tests_read_both_parts():
    z = np.array([0, 1j, complex(0, NAN), complex(1, INF), 2])
    assert om.isnan(z).tolist() == [False, False, True, False, False]
    assert om.isinf(z).tolist() == [False, False, False, True, False]
    assert om.isreal(z).tolist() == [True, False, False, False, True]
    assert om.eq(z, 1j).tolist() == [False, True, False, False, False]
    assert om.count_nonzero(z) == 4
    assert om.any(z[:2]) and om.logical_not(z[:2]).tolist() == [True, False]
    assert om.nan_to_num(z, 5, 7).tolist() == [0, 1j, 5j, 1 + 7j, 2]


@pytest.mark.parametrize("dtype", ["<c8", ">c8", "<c16", ">c16"])
def test_parts_are_views(dtype):
    z = normal(4, 6).astype(dtype)[::-1, ::2].T
    pairs = om.view_as_real(z)
    for found, expected in (
        (om.real(z), z.real),
        (om.imag(z), z.imag),
        (pairs, np.stack([z.real, z.imag], -1)),
        (om.view_as_complex(pairs), z),
    ):
        assert_array_equal(found, expected)
        assert found.dtype.name == expected.dtype.name and np.shares_memory(found, z)
    om.imag(z)[0] = 3
    assert (z[0].imag == 3).all()
    z.setflags(write=False)
    assert not om.real(z).flags.writeable


def test_conj_copies_only_what_is_complex():
    z = normal(3)
    assert not np.shares_memory(om.conj(z), z)
    assert_array_equal(om.conj(z), z.conj())
    assert np.shares_memory(om.conj(z.real), z)


def test_polar_and_complex():
    a, b = np.array([2.0, 3.0], np.float32), np.array([0.5, -0.0], np.float32)
    assert_allclose(om.polar(a, b), a * np.exp(1j * b), 2e-7, strict=True)
    assert om.complex(a, b).tobytes() == np.stack([a, b], -1).tobytes()
    assert om.angle(np.array([-2, 0, 3])).tolist() == [np.float32(np.pi), 0, 0]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda z: om.floor(z), om.DTypeError),
        (lambda z: om.lt(z, z), om.DTypeError),
        (lambda z: om.amax(z), om.DTypeError),
        (lambda z: om.div(z, z, rounding_mode="floor"), om.DTypeError),
        (lambda z: om.sum(z, dtype="float64"), om.DTypeError),
        (lambda z: om.add(z.real, 1.0, alpha=1j), om.DTypeError),
        (lambda z: om.exp(z, out=np.empty(z.shape)), om.DTypeError),
        (lambda z: om.imag(z.real), om.DTypeError),
        (lambda z: om.var(z, correction=1j), om.OpError),
        (lambda z: om.vector_norm(z, 2j), om.OpError),
        (lambda z: om.view_as_complex(z.real), om.ShapeError),
        (lambda z: om.view_as_complex(np.ones((2, 3))), om.ShapeError),
    ],
)
def test_refusals(call, error):
    with pytest.raises(error) as caught:
        call(normal(3, 2))
    assert not isinstance(caught.value, RuleError)
