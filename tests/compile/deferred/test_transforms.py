"""`om.compile` inside and outside each transform."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import opmill as om
from numpy_programs.compare import leaves


def by_arrays(x):
    y = np.tanh(x * 0.5) + x[::-1]
    return (y * y / (1 + np.exp(-y))).sum()


def by_tensors(x):
    y = (x * 0.5).tanh() + x.flip(0)
    return (y * y.sigmoid()).var()


TRANSFORMS = {
    "grad": om.grad,
    "value_and_grad": om.value_and_grad,
    "vmap": om.vmap,
    "jvp": lambda f: lambda x: om.jvp(f, (x,), (x * x,)),
    "vjp": lambda f: lambda x: om.vjp(f, x)[1](2.0),
    "vmap of grad": lambda f: om.vmap(om.grad(f)),
    "grad of vmap": lambda f: om.grad(lambda x: om.vmap(f)(x).sum()),
    "grad of grad": lambda f: om.grad(lambda x: (om.grad(f)(x) ** 2).sum()),
    "jvp of grad": lambda f: lambda x: om.jvp(om.grad(f), (x,), (x * x,)),
    "jacrev": om.jacrev,
    "jacfwd": om.jacfwd,
    "hessian": om.hessian,
}


@pytest.mark.parametrize("name", TRANSFORMS)
@pytest.mark.parametrize("is_outside", [False, True])
@pytest.mark.parametrize("function", [by_arrays, by_tensors])
def test_either_order_gives_the_plain_result_by_graphs(x, name, is_outside, function, pure, runs):
    transform, x = TRANSFORMS[name], x if function is by_arrays else om.tensor(x)
    if is_outside:
        ours = om.compile(transform(function), pure)
    else:
        ours = transform(om.compile(function, pure))
    expected = transform(function)(x)
    for _ in range(2):
        for got, wanted in zip(leaves(ours(x)), leaves(expected), strict=True):
            assert type(got) is type(wanted)
            assert_allclose(np.asarray(got), np.asarray(wanted), 1e-9, 1e-12)
    assert 0 < len(runs) <= 12


def test_a_step_of_descent_closes_over_its_data(x, pure):
    def step(params, x, rate):
        loss, gradient = om.value_and_grad(lambda p: by_arrays(x * p["w"] + p["b"]))(params)
        return loss, {name: p - rate * gradient[name] for name, p in params.items()}

    params, ours = {"w": np.ones(4), "b": np.zeros(())}, om.compile(step, pure)
    for rate in (0.1, 0.2):
        (loss, found), (wanted, expected) = ours(params, x, rate), step(params, x, rate)
        assert type(loss) is type(wanted)
        assert_allclose(loss, wanted)
        for name in params:
            assert type(found[name]) is type(expected[name])
            assert_allclose(found[name], expected[name])


def test_a_branch_on_data_keeps_the_gradient(x):
    def f(x):
        y = np.sin(x) * 2
        return (y * x).sum() if y.sum() > 0 else (y * om.detach(y)).sum()

    for ours in (om.grad(om.compile(f)), om.compile(om.grad(f))):
        for given in (x, -x):
            assert_allclose(ours(given), om.grad(f)(given))


def test_what_would_lose_a_gradient_still_raises(x):
    for f in (lambda x: float((x * 2).sum()), lambda x: np.asarray(x * 2, float).sum()):
        for ours in (om.grad(om.compile(f)), om.compile(om.grad(f))):
            with pytest.raises(om.GradientError, match="would lose"):
                ours(x)
    with pytest.raises(TypeError, match="each item"):
        om.vmap(om.compile(lambda x: x if x.sum() > 0 else -x))(x)


def test_a_custom_gradient_is_used(x, pure):
    f = om.custom_vjp(lambda x: x * 2)
    f.defvjp(lambda x: (x * 2, None), lambda _, grad: (grad * 7,))

    def loss(x):
        return f(x * 3).sum()

    assert_allclose(om.grad(om.compile(loss, pure))(x), 21)
    assert_allclose(om.compile(om.grad(loss), pure)(x), 21)


def test_a_float_can_be_differentiated(x, pure):
    f = om.compile(lambda k, x: np.sin(k * x).sum(), pure)
    assert_allclose(om.grad(f)(0.5, x), (np.cos(x / 2) * x).sum())
    assert_allclose(om.compile(om.grad(f), pure)(0.5, x), (np.cos(x / 2) * x).sum())


def test_a_write_under_vmap_reaches_the_callers_array(x, pure):
    def f(row):
        row *= 2
        return row.sum()

    for ours in (om.vmap(om.compile(f, pure)), om.compile(om.vmap(f), pure)):
        assert_allclose(ours(y := x.copy()), 2 * x.sum(1))
        assert_allclose(y, 2 * x)
