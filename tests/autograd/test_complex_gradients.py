"""PyTorch's convention: a real loss's slope along the real axis, plus i times the imaginary."""

import copy

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import opmill as om
from opmill_codegen.conformance.gradients import against_differences

PAIRS = np.random.default_rng(0).uniform(-1.4, 1.4, (2, 3, 2))
Z = PAIRS.view(complex)[..., 0]
W = np.array([0.7 - 0.4j, -1.1 + 0.2j, 0.3j])

UNARY = """
    abs acos acosh angle asin asinh atan atanh conj cos cosh exp exp2 expm1 imag log log10 log1p
    log2 mean nan_to_num neg norm prod real reciprocal rsqrt sgn sigmoid silu sin sinc sinh softsign
    sqrt square std sum tan tanh tanhshrink var view_as_real
"""
FUNCTIONS = {
    **{name: getattr(om, name) for name in UNARY.split()},
    **{op.__name__: lambda z, op=op: op(*z) for op in (om.mul, om.div, om.pow, om.logaddexp)},
    "add": lambda z: om.add(z[0], z, alpha=2 - 1j),
    "addcdiv": lambda z: om.addcdiv(W, z[0], z[1], value=1j),
    "lerp": lambda z: om.lerp(W, z[0], z[1]),
    "promotion": lambda z: om.mul(om.real(z), W) + om.pow(W, om.imag(z)),
    "polar": lambda z: om.polar(om.real(z), om.imag(z)),
    "complex": lambda z: om.complex(om.imag(z), om.real(z)[0]),
    "logsumexp": lambda z: om.logsumexp(z, 1),
    "var_mean": lambda z: om.mul(*om.var_mean(z, 1)),
    "vector_norm": lambda z: om.vector_norm(z, 3, 1),
}


def of_pairs(function):
    def real_function(pairs):
        result = function(om.view_as_complex(om.contiguous(pairs)))
        return om.view_as_real(result) if result.dtype.kind == "c" else result

    return real_function


def test_products_and_quotients_are_conjugated():
    z, w = np.array(1 + 2j), np.array(3 - 1j)
    assert_allclose(om.grad(lambda a: om.abs(om.mul(a, w)) ** 2)(z), 20 * z, 1e-14)
    assert_allclose(om.grad(lambda a: om.abs(om.div(w, a)) ** 2)(z), -20 / 25 * z, 1e-14)
    assert_array_equal(om.grad(lambda a: om.imag(om.mul(a, w)))(np.array(5.0)), -1.0, strict=True)


@pytest.mark.parametrize("name", FUNCTIONS)
def test_two_orders_against_finite_differences(name):
    function = of_pairs(FUNCTIONS[name])
    assert against_differences(function, PAIRS) is None
    assert against_differences(om.grad(lambda x: om.sin(function(x)).sum()), PAIRS) is None


@pytest.mark.parametrize("name", FUNCTIONS)
def test_forward_mode_agrees_with_reverse_mode(name):
    function = of_pairs(FUNCTIONS[name])
    assert_allclose(om.jacfwd(function)(PAIRS), om.jacrev(function)(PAIRS), 1e-11, 1e-13)


def test_a_tangent_is_not_conjugated():
    assert_allclose(om.jvp(om.exp, (Z,), (W * Z,))[1], np.exp(Z) * W * Z, 1e-14)
    assert_allclose(om.jvp(lambda x: x * 1j, (Z.real,), (Z.imag,))[1], 1j * Z.imag)


def test_zero_has_no_slope():
    for op in (om.abs, om.angle, om.norm, lambda z: om.real(om.sgn(z))):
        assert om.grad(op)(np.array(0j)) == 0
    assert om.grad(lambda z: om.real(om.prod(z)))(np.array([2j, 0, 3])).tolist() == [0, -6j, 0]


def test_what_needs_a_real_result():
    z = om.tensor(1 + 2j, requires_grad=True)
    with pytest.raises(om.DTypeError, match="needs a gradient"):
        (z * z).backward()
    (z * z).backward(1j)
    assert z.grad.dtype == np.complex64 and z.grad.item() == 1j * (2 - 4j)
    with pytest.raises(om.DTypeError, match="must be real"):
        om.grad(om.sum)(Z)
    for jacobian in (om.jacrev, om.jacfwd):
        with pytest.raises(om.DTypeError, match="view_as_real"):
            jacobian(om.exp)(W)
    assert_allclose(om.jacrev(om.abs)(W), np.diag(W / abs(W)))
    assert_allclose(om.jacfwd(lambda x: np.exp(1j * x))(W.real), np.diag(1j * np.exp(1j * W.real)))


def test_a_tensors_attributes():
    z = om.tensor(Z)
    for found, expected in ((z.real, Z.real), (z.imag, Z.imag), (z.H, Z.T.conj()), (z.mH, z.H)):
        assert_array_equal(found.numpy(), expected)
    assert z.is_complex() and not z.is_floating_point() and complex(z[0, 0]) == Z[0, 0]
    z.imag = 2
    z.real[0] = 1
    assert z[0].tolist() == [1 + 2j] * 3
    whole, part = copy.deepcopy((z, z.imag))
    whole[0] = 5j
    assert part[0].tolist() == [5] * 3
    with pytest.raises(om.ArgumentError, match="cannot hold"):
        om.tensor([1.0])[0] = 1j


def test_a_saved_part_survives_recorded_writes():
    z = om.tensor(np.full(500, 1 + 2j), requires_grad=True)
    y = z * 1
    y[0] = z[1]  # from here on, writes are made in place and logged
    loss = y.imag.square().sum()
    y[3:9] = 7j
    (loss + y.real.sum()).backward()
    assert z.grad[:4].tolist() == [0, 2 + 8j, 1 + 4j, 4j]
    with pytest.raises(om.GradientError, match="real or imaginary part"):
        y.real[0] = 1


def test_a_large_constant_is_saved_again_when_it_changes():
    x, constant = om.tensor(np.ones(9000), requires_grad=True), np.full(9000, 1j)
    first = (x * constant).imag.sum()
    constant *= 2
    (first + (x * constant).imag.sum()).backward()
    assert_array_equal(x.grad.numpy(), 3)


def parts(z):
    z = z * 1j
    z.imag[0] = z.real[1]
    z.real += 2
    om.view_as_real(z)[1:, 0] *= 3
    return z.conj() * np.angle(z) + np.abs(z).T.reshape(z.shape) * np.imag(z).reshape(-1)[0]


def test_numpy_programs_mean_the_same_under_transforms():
    assert_allclose(om.vjp(parts, Z)[0], parts(Z), 1e-14)
    assert_allclose(om.vmap(parts, 2)(np.stack([Z, 2 * Z], 2)), [parts(Z), parts(2 * Z)], 1e-14)
    assert against_differences(of_pairs(parts), PAIRS) is None
    assert_allclose(om.jacfwd(of_pairs(parts))(PAIRS), om.jacrev(of_pairs(parts))(PAIRS), 0, 1e-12)
    for dtype in (np.float16, np.float32, np.float64):
        x = np.ones(2, dtype)
        assert om.vjp(lambda x: 1j * x, x)[0].dtype == (1j * x).dtype
