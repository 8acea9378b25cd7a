"""`jacrev`, `jacfwd`, `hessian` and `has_aux`."""

import functools

import numpy as np
import pytest

import opmill as om

RNG = np.random.default_rng(0)
X, A = RNG.uniform(0.5, 1.5, 3), RNG.uniform(0.5, 1.5, (2, 3))
JACOBIANS = {
    "jacrev": om.jacrev,
    "chunks of 1": functools.partial(om.jacrev, chunk_size=1),
    "chunks of 2": functools.partial(om.jacrev, chunk_size=2),
    "jacfwd": om.jacfwd,
}
over_jacobians = pytest.mark.parametrize("jacobian", JACOBIANS.values(), ids=JACOBIANS)


def close(found, expected):
    assert type(found) is np.ndarray
    np.testing.assert_allclose(found, expected, rtol=1e-12, atol=1e-12, strict=True)


@over_jacobians
def test_blocks_have_the_results_axes_and_then_the_arguments(jacobian):
    def function(p, unused, scale, *, shift):
        return {"y": p["a"] @ np.sin(p["x"]) * scale + shift, "total": (p["x"].sum(),)}

    found = jacobian(function, (0, 2))({"a": A, "x": X}, "text", 2.0, shift=1)
    (by_p, by_scale), ((total_by_p, total_by_scale),) = found["y"], found["total"]
    close(by_p["x"], 2 * A * np.cos(X))
    close(by_p["a"], 2 * np.eye(2)[:, :, None] * np.sin(X))
    close(by_scale, A @ np.sin(X))
    close(total_by_p["x"], np.ones(3))
    close(total_by_p["a"], np.zeros((2, 3)))
    close(total_by_scale, np.zeros(()))


@over_jacobians
@pytest.mark.parametrize("shape", [(), (1,), (0,), (2, 0), (2, 1, 2)])
def test_any_shape(jacobian, shape):
    x = np.full(shape, 3.0)
    close(jacobian(lambda x: x * x)(x), 6 * np.eye(x.size).reshape(shape * 2))
    close(jacobian(lambda x: x.sum() * X)(x), np.multiply.outer(X, np.ones(shape)))
    close(om.hessian(lambda x: (x**3).sum())(x), 18 * np.eye(x.size).reshape(shape * 2))


@over_jacobians
def test_aux_and_tensors(jacobian):
    found, aux = jacobian(lambda x: (np.exp(x), [2 * x, "text"]), has_aux=True)(X)
    close(found, np.diag(np.exp(X)))
    close(aux[0], 2 * X)
    assert aux[1] == "text"
    found = jacobian(lambda x: x.var())(om.tensor(X))
    close(found.numpy(), X - X.mean())


@over_jacobians
def test_under_other_transforms(jacobian):
    close(om.vmap(jacobian(np.sin))(A), np.cos(A)[:, None] * np.eye(3))
    close(om.grad(lambda x: np.trace(jacobian(np.sin)(x)))(X), -np.sin(X))
    w = om.tensor(X, requires_grad=True)
    jacobian(lambda x: om.mul(x, w * w))(X).sum().backward()
    close(w.grad.numpy(), 2 * X)


def two_results(x, y):
    return np.tanh(A @ x) * y, x.var() * y * y


@pytest.mark.parametrize("outer", [om.jacrev, om.jacfwd])
@pytest.mark.parametrize("inner", [om.jacrev, om.jacfwd])
@pytest.mark.parametrize("argnums", [0, (1, 0)])
@pytest.mark.parametrize("function", [two_results, lambda x, y: two_results(x, y)[0].prod()])
def test_every_way_to_a_hessian_agrees(outer, inner, argnums, function):
    def compare(a, b):
        assert type(a) is type(b)
        for pair in zip(a, b, strict=True) if type(a) is tuple else ():
            compare(*pair)
        if type(a) is not tuple:
            close(a, b)

    expected = outer(inner(function, argnums), argnums)(X, 0.7)
    compare(om.hessian(function, argnums)(X, 0.7), expected)


def test_a_hessian_by_hand():
    def loss(x):
        return np.sum((A @ x) ** 2) + np.sum(x**3)

    close(om.hessian(loss)(X), 2 * A.T @ A + np.diag(6 * X))
    close(om.hessian(np.sum)(X), np.zeros((3, 3)))
    close(om.vmap(om.hessian(loss))(A)[1], 2 * A.T @ A + np.diag(6 * A[1]))
    close(om.hessian(lambda x: x.pow(3).sum())(om.tensor(X)).numpy(), np.diag(6 * X))


def test_randomness():
    def function(x):
        y = om.dropout(x, 0.5)
        return y, y

    x = np.ones(40)
    with pytest.raises(om.OpError, match="random"):
        om.jacfwd(function, has_aux=True)(x)
    for jacobian in (om.jacrev, functools.partial(om.jacfwd, randomness="same")):
        found, y = jacobian(function, has_aux=True)(x)
        close(found, np.diag(y))
    found, y = om.jacfwd(function, has_aux=True, randomness="different")(x)
    assert y.shape == x.shape and found[0, 0] == y[0] and not np.array_equal(found.diagonal(), y)


def test_aux_leaves_a_gradient_as_plain_values():
    def function(x):
        return (x * x).sum(), {"double": 2 * x, "count": 3, "name": "loss"}

    gradient, first = om.grad(function, has_aux=True)(X)
    (value, second), again = om.value_and_grad(function, has_aux=True)(X)
    _, pullback, third = om.vjp(function, X, has_aux=True)
    close(value, (X * X).sum())
    for found in (
        gradient,
        again,
        pullback(1.0)[0],
        *[x["double"] for x in (first, second, third)],
    ):
        close(found, 2 * X)
    assert first["count"] == 3 and first["name"] == "loss"
    close(om.vmap(lambda x: om.grad(function, has_aux=True)(x)[1]["double"])(A), 2 * A)
    close(om.grad(lambda x: om.grad(function, has_aux=True)(x)[1]["double"].sum())(X), X * 0 + 2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: om.grad(np.sum, has_aux=True)(X), "must give a pair"),
        (lambda: om.jacrev(np.sin, chunk_size=0), "chunk_size"),
        (lambda: om.jacfwd(np.sin, randomness="any"), "randomness"),
        (lambda: om.jacrev(np.sin, 1)(X), "argnums"),
        (lambda: om.jacfwd(np.sin)(np.arange(3)), "argument 0 is int64"),
        (lambda: om.jacrev(om.argmax)(X), "the result is int64"),
    ],
)
def test_bad_calls(call, message):
    with pytest.raises(om.OpError, match=message):
        call()


@pytest.mark.parametrize("dim", [None, 0, 1])
def test_a_product_with_zeros_has_one_hessian_in_every_order(dim):
    def function(x):
        return np.sum(np.sin(np.prod(x, dim) + 0.5))

    batch = np.array([[[0, 1.5, 2], [0.5, 0, 3]], [[2, 0.3, 0], [1, -1, 0.7]]])
    expected = np.stack([om.hessian(function)(x) for x in batch])
    for outer in (om.jacfwd, om.jacrev):
        for inner in (om.jacfwd, om.jacrev):
            np.testing.assert_allclose(outer(inner(function))(batch[0]), expected[0], atol=1e-12)
        whole = outer(om.vmap(om.grad(function)))(batch)
        by_item = np.einsum("ab,aijkl->aijbkl", np.eye(2), expected)
        np.testing.assert_allclose(whole, by_item, atol=1e-12)


def _mixed_steps(x):
    """Subscripts, broadcasts, promotion, several results and a write, with values used again."""
    single = x.astype(np.float32)
    y = x[None, ..., ::-1] * x[0, 1] + single * x[:, :1]
    first, second = np.split(y[0], 2)
    z = np.stack([first + second, first * first, np.floor(second)])
    z[1, 0, ::2] = x[1, :2]
    return np.concatenate([z.ravel(), (x + x)[1], x[1]])


def test_rows_found_together_are_those_found_one_by_one():
    x = np.random.default_rng(0).random((2, 3))
    together, alone = (om.jacrev(_mixed_steps, chunk_size=size) for size in (None, 1))
    np.testing.assert_allclose(together(x), alone(x), 1e-12, 1e-12)
    # The two modes round to float32 at different steps.
    np.testing.assert_allclose(om.jacrev(together)(x), om.jacfwd(alone)(x), 1e-6, 1e-12)


def test_a_batched_pass_goes_on_when_it_meets_an_outer_transforms_value():
    x = np.arange(1.0, 4.0)

    def total(scale):
        return np.sum(om.jacrev(lambda x: 3 * (x * scale + x) + 2 * x)(x) ** 2)

    np.testing.assert_allclose(om.grad(total)(x), 6 * (3 * x + 5))
