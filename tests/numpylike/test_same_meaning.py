"""A function computes the same under a transform as outside it, in cases that once did not."""

import copy

import numpy as np
import pytest

import opmill as om


def test_rewrapping_keeps_the_gradient():
    x = np.array([1.0, 2.0, 3.0])
    assert om.grad(lambda x: om.tensor(x).var())(x).tolist() == [-1, 0, 1]
    assert om.grad(lambda x: om.tensor([x[0], x[1], x[2]]).var())(x).tolist() == [-1, 0, 1]


def test_deepcopy_of_primals_keeps_the_gradient():
    gradient = om.grad(lambda p: om.var(copy.deepcopy(p)["w"]))({"w": np.array([1.0, 2.0, 3.0])})
    assert gradient["w"].tolist() == [-1, 0, 1]


@pytest.mark.parametrize(
    "function", [lambda a: a.var(), lambda a: a.max(1)[0], lambda a: a.transpose(0, 1)[0, 1]]
)
def test_array_methods_keep_their_meaning(function):
    x = np.array([[1.0, 2.0, 6.0], [0.0, 4.0, 9.0]])
    assert np.isclose(om.value_and_grad(function)(x)[0], function(x))


def test_a_tensor_keeps_pytorchs_meaning():
    value, gradient = om.value_and_grad(lambda x: x.var())(om.tensor([1.0, 2.0, 3.0]))
    assert type(value) is type(gradient) is om.Tensor
    assert value.item() == 1 and gradient.tolist() == [-1, 0, 1]


def test_numpy_functions_differentiate():
    x = np.array([0.0, 1.0])
    assert np.allclose(om.grad(lambda a: np.sum(np.exp(a), axis=0))(x), np.exp(x))


def test_python_float_is_a_double():
    assert om.grad(lambda a: (a - 1e8) ** 2)(1e8 + 1) == 2


def test_gradient_has_its_primals_layout():
    x, w = np.ones((5, 4), np.float32), np.ones((3, 4), np.float32)
    assert om.grad(lambda w: om.sum(x @ w.T))(w).flags.c_contiguous


def test_complex_numbers_sort_as_in_numpy():
    parts = np.random.default_rng(0).choice([-1, 0, 2, np.inf, np.nan], (3, 40, 2))
    z = parts.view(complex)[..., 0]
    order = np.argsort(z, stable=True)
    assert om.vmap(np.argsort)(z).tolist() == order.tolist()
    assert om.vmap(np.sort)(z).tobytes() == np.take_along_axis(z, order, 1).tobytes()
    assert om.grad(lambda z: np.sort(z)[0].imag)(np.array([1 + 2j, 1 + 1j])).tolist() == [0, 1j]
