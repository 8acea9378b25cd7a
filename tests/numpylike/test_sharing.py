"""An array with two names, and values that are used outside the call that traces them."""

import functools
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import opmill as om

SHARED = np.array([[1.0, 2.0], [3.0, 4.0]])
TRANSFORMS = {
    "grad": lambda f, x: om.grad(f)(x),
    "jvp": lambda f, x: om.jvp(f, (x,), (np.ones(x.shape),)),
    "jacfwd": lambda f, x: om.jacfwd(f)(x),
    "hessian": lambda f, x: om.hessian(f)(x),
    "vmap": lambda f, x: om.vmap(f)(x),
    "vmap of grad": lambda f, x: om.vmap(om.grad(f))(x),
}


def write_then_read(a, other):
    a[0] = 10
    return np.sum(a * other[0])


def by_global(a):
    return write_then_read(a, SHARED)


class Model:
    def __init__(self, array):
        self.parts = {"weight": array[:]}

    def loss(self, a):
        return write_then_read(a, self.parts["weight"])


HOLDERS = {
    "closure": lambda x: lambda a: write_then_read(a, x),
    "default": lambda x: lambda a, x=x: write_then_read(a, x),
    "partial": lambda x: functools.partial(write_then_read, other=x),
    "method": lambda x: Model(x).loss,
}


@pytest.mark.parametrize("holder", HOLDERS.values(), ids=HOLDERS)
@pytest.mark.parametrize("transform", TRANSFORMS.values(), ids=TRANSFORMS)
def test_a_write_that_another_name_would_miss_raises(transform, holder):
    x = SHARED.copy()
    with pytest.raises(om.ArgumentError, match="that the function holds"):
        transform(holder(x), x)
    assert_array_equal(x, SHARED)
    expected = transform(lambda a: write_then_read(a.copy(), SHARED), x)
    np.testing.assert_equal(transform(holder(x), x.copy()), expected)


def test_globals_and_constant_arguments_are_other_names():
    x = SHARED.copy()
    for call in (
        lambda: om.grad(lambda a: by_global(a) * 2)(SHARED),
        lambda: om.grad(write_then_read)(x, x),
        lambda: om.grad(write_then_read)(x, other=x),
        lambda: om.grad(lambda y: om.grad(write_then_read)(y, y).sum())(x),
    ):
        with pytest.raises(om.ArgumentError, match="overlaps another"):
            call()


def test_a_write_to_the_outer_name_of_an_argument_raises():
    def outer(x):
        y = x * 1
        return om.grad(lambda a: write_then_read(y, a))(y).sum()

    with pytest.raises(om.ArgumentError, match="also given as an argument"):
        om.grad(outer)(SHARED)


def test_an_op_that_gives_its_input_shares_its_writes():
    def function(x):
        y = x * 1
        om.dropout(y, training=False)[0] = 5
        return y

    assert_array_equal(om.vjp(function, SHARED)[0], function(SHARED))
    assert_array_equal(om.vmap(function)(SHARED), [[5, 2], [5, 4]])


def in_a_thread(function, *args):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *args).result()


def test_items_draw_apart_in_a_thread():
    masks = om.vmap(om.vmap(lambda x: in_a_thread(om.dropout, x)))(np.ones((2, 2, 100)))
    assert len(np.unique(masks.reshape(4, 100), axis=0)) == 4


def test_a_gradient_outside_the_transform_of_its_closure_raises():
    kept = []
    om.jvp(lambda x: kept.append(x) or x, (SHARED,), (SHARED,))
    with pytest.raises(om.ArgumentError, match="outside that transform"):
        om.grad(lambda z: np.sum(z * kept[0]))(SHARED)
    with pytest.raises(om.ArgumentError, match="copy_context"):
        om.vmap(lambda x: in_a_thread(om.grad(lambda z: np.sum(z * x)), np.ones(2)))(SHARED)
