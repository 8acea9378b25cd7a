"""Gradients that are written in Python."""

import math

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
X, B = RNG.uniform(0.5, 1.5, 3), RNG.uniform(0.5, 1.5, (4, 3))
A = RNG.uniform(0.5, 1.5, (3, 3)) + 3 * np.eye(3)


def close(found, expected):
    found = found.detach().numpy() if isinstance(found, om.Tensor) else found
    np.testing.assert_allclose(found, expected, rtol=1e-11, atol=1e-11, strict=True)


def plain(*arrays):
    assert {type(x) for x in arrays} == {np.ndarray}


@om.custom_vjp
def solve(a, b):
    plain(a, b)
    return np.linalg.solve(a, b)


def solve_forward(a, b):
    x = solve(a, b)
    return x, (a, x)


def solve_backward(residuals, cotangent):
    a, x = residuals
    by_b = solve(a.T, cotangent)
    return -by_b[:, None] * x, by_b


solve.defvjp(solve_forward, solve_backward)


def custom(function, forward, backward, **options):
    made = om.custom_vjp(function, **options)
    made.defvjp(forward, backward)
    return made


def erf_backward(x, cotangent):
    plain(x, cotangent)
    return (cotangent * 2 / math.sqrt(math.pi) * np.exp(-x * x),)


_erf = np.vectorize(math.erf, otypes=[float])
erf = custom(_erf, lambda x: (plain(x) or _erf(x), x), erf_backward)

TRANSFORMS = {
    "none": lambda f: f(X),
    "grad": lambda f: om.grad(lambda x: (f(2 * x) * x).sum())(X),
    "vjp": lambda f: om.vjp(f, X)[1](X)[0],
    "a number": lambda f: om.grad(f)(0.3),
    "vmap": lambda f: om.vmap(om.vmap(f))(B),
    "vmap of grad": lambda f: om.vmap(om.grad(lambda x: (f(x) ** 2).sum()))(B),
    "grad of vmap": lambda f: om.grad(lambda x: (om.vmap(f)(x) ** 2).sum())(B),
    "a shared argument": lambda f: om.vmap(lambda b: om.grad(lambda x: f(x) @ b)(X))(B),
    "jacrev": lambda f: om.jacrev(f)(B),
    "vmap of jacrev": lambda f: om.vmap(om.jacrev(f))(B),
    "an empty batch": lambda f: om.vmap(om.jacrev(f))(B[:0]),
    "a constant under jvp": lambda f: om.jvp(lambda x: x * f(om.floor(x)), (X,), (X,))[1],
}


@pytest.mark.parametrize("transform", TRANSFORMS.values(), ids=TRANSFORMS)
def test_both_functions_get_plain_arrays(transform):
    close(transform(erf), transform(om.erf))


def test_tensors():
    x = om.tensor(X, requires_grad=True)
    y = erf(x)
    assert type(y) is om.Tensor and not erf(x.detach()).requires_grad
    y *= 2
    y.sum().backward()
    close(x.grad, 2 * om.grad(lambda x: om.erf(x).sum())(X))


def test_a_later_write_does_not_reach_the_residuals():
    exp = custom(np.exp, lambda x: (np.exp(x),) * 2, lambda y, cotangent: (cotangent * y,))
    for function, slopes in ((exp, np.exp(X)), (erf, erf_backward(X, np.ones(3))[0])):
        x = X.copy()
        y, pullback = om.vjp(function, x)
        x[:] = y[:] = 0
        close(pullback(np.ones(3))[0], slopes)


def test_higher_derivatives_trace_both_functions():
    def loss(b):
        return (solve(A, b) ** 2).sum()

    inverse = np.linalg.inv(A)
    close(om.jacrev(solve, 1)(A, X), inverse)
    close(om.hessian(loss)(X), 2 * inverse.T @ inverse)
    close(om.vmap(om.hessian(loss))(B)[2], 2 * inverse.T @ inverse)

    def shifted(t):
        return solve(A + t * np.eye(3), X)

    second = 2 * np.linalg.matrix_power(inverse, 3) @ X
    close(om.hessian(shifted)(0.0), second)
    close(om.grad(om.grad(lambda t: shifted(t).sum()))(0.0), second.sum())
    close(om.vmap(om.grad(om.grad(lambda t: shifted(t).sum())))(np.zeros(2))[1], second.sum())


def test_a_higher_derivative_that_cannot_be_traced_raises():
    opaque = custom(_erf, lambda x: (_erf(x), x), lambda x, cotangent: (cotangent,))
    with pytest.raises((om.OpError, TypeError)):
        om.hessian(lambda x: opaque(x).sum())(X)
    noisy = custom(np.copy, lambda x: (x * RNG.random(3), None), lambda _, u: (u,))
    with pytest.raises(om.GradientError, match="the result changed"):
        om.hessian(lambda x: (noisy(x) ** 2).sum())(X)


def test_trees_fixed_arguments_and_residuals_of_any_kind():
    def function(name, p, index, power=2):
        return {"y": p["x"][index] ** power, "at": index, "z": p["z"]}

    def forward(name, p, index, power=2):
        return function(name, p, index, power), (lambda u: u * power * p["x"][index], int(index))

    def backward(name, residuals, cotangent):
        assert name == "text" and not cotangent["z"].any()
        slope, at = residuals
        return {"x": np.eye(3)[at] * slope(cotangent["y"]), "z": None}, None, None

    picked = custom(function, forward, backward, nondiff_argnums=(0,))
    gradient = om.grad(lambda p, index: picked("text", p, index=index)["y"])
    index = np.array([2, 0, 1, 1])
    found = om.vmap(gradient)({"x": B, "z": B}, index)
    close(found["x"], 2 * B * np.eye(3)[index])
    close(found["z"], 0 * B)


def test_forward_mode_raises():
    for call in (lambda: om.jvp(solve, (A, X), (A, X)), lambda: om.jacfwd(solve)(A, X)):
        with pytest.raises(om.GradientError, match="solve: has a custom gradient for reverse mode"):
            call()


def scaled(x, w):
    return custom(lambda x: om.mul(x, w), lambda x: (om.mul(x, w), None), lambda _, u: (u * w,))(x)


@pytest.mark.parametrize(
    "call",
    [
        lambda: om.grad(lambda x: scaled(x, x).sum())(X),
        lambda: om.grad(lambda x: scaled(om.detach(x) + 0 * x, x).sum())(X),
        lambda: om.vmap(om.grad(lambda x: scaled(x, x).sum()))(B),
        lambda: om.vmap(lambda x: scaled(x, x))(B),
        lambda: om.jvp(lambda w: om.vmap(lambda x: om.grad(scaled, 1)(x, w))(X), (1.0,), (1.0,)),
        lambda: scaled(om.tensor(X, requires_grad=True), om.tensor(X, requires_grad=True)),
        lambda: scaled(om.tensor(X), om.tensor(X, requires_grad=True)),
    ],
)
def test_a_closed_over_value_cannot_lose_its_gradient(call):
    with pytest.raises(om.GradientError, match="closes over"):
        call()


def test_a_closure_is_followed_where_no_argument_is_traced():
    close(om.grad(lambda w: scaled(X, w).sum())(B[0]), X)
    close(om.grad(lambda x: scaled(x, om.tensor(B[0])).sum())(X), B[0])


@pytest.mark.parametrize(
    ("backward", "message"),
    [
        (lambda _, u: u, "tuple of 1"),
        (lambda _, u: (u, u), "tuple of 1"),
        (
            lambda _, u: (u[:1],),
            r"gradient\[0\] has shape \(1,\), but its argument has shape \(3,\)",
        ),
        (lambda _, u: (u.astype(np.float32),), "is float32, but its argument is float64"),
        (lambda _, u: ("text",), "array"),
    ],
)
def test_gradients_are_checked(backward, message):
    with pytest.raises(om.OpError, match=f"the gradient of sin.*{message}"):
        om.jacrev(custom(np.sin, lambda x: (np.sin(x), x), backward))(X)


def test_the_forward_function_is_checked():
    with pytest.raises(om.GradientError, match="sin: has no gradient yet"):
        om.vjp(om.custom_vjp(np.sin), X)
    with pytest.raises(om.OpError, match="must give a pair"):
        om.vjp(custom(np.sin, np.sin, None), X)
    with pytest.raises(om.ShapeError, match="differs between items"):
        om.vmap(om.custom_vjp(lambda x: x[x > 1]))(np.array([[0.0, 2.0], [2.0, 2.0]]))
