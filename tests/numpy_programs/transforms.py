"""Every transform, as a way to get a function's result and its derivative from inside one.

Each takes a function and an array. It gives the result, and the derivative of the result's inner
product with `weights` along `direction`, or None if it takes no derivative.
"""

import numpy as np

import opmill as om
from numpy_programs.compare import plain


def by_grad(function, x, weights, direction):
    seen = []

    def loss(x):
        seen.append(function(x))
        return np.sum(seen[0] * weights)

    gradient = om.grad(loss)(x)
    return plain(seen[0]), np.vdot(gradient, direction)


def by_value_and_grad(function, x, weights, direction):
    value, gradient = om.value_and_grad(lambda x: np.sum(function(x) * weights))(x)
    result = om.vjp(function, x)[0]
    np.testing.assert_array_equal(value, om.vjp(lambda y: np.sum(y * weights), result)[0])
    return result, np.vdot(gradient, direction)


def by_vjp(function, x, weights, direction):
    result, pullback = om.vjp(function, x)
    return result, np.vdot(pullback(np.asarray(weights, result.dtype))[0], direction)


def by_nested_vjp(function, x, weights, direction):
    """The inner result and gradient come out through an outer transform."""

    def inner(x):
        result, pullback = om.vjp(function, x)
        return result, pullback(np.asarray(weights, result.dtype))[0]

    result, gradient = om.vjp(inner, x)[0]
    return result, np.vdot(gradient, direction)


def by_vmap(function, x, weights, direction):
    return om.vmap(function)(np.stack([x + 1, x]))[1], None


def by_vmap_of_grad(function, x, weights, direction):
    batch = np.stack([x + 1, x])
    gradients = om.vmap(om.grad(lambda x: np.sum(function(x) * weights)))(batch)
    return om.vjp(om.vmap(function), batch)[0][1], np.vdot(gradients[1], direction)


def by_jvp(function, x, weights, direction):
    result, tangent = om.jvp(function, (x,), (np.asarray(direction, x.dtype),))
    return result, np.vdot(weights, tangent)


def by_jacobian(name):
    def run(function, x, weights, direction):
        jacobian, result = getattr(om, name)(lambda x: (function(x),) * 2, has_aux=True)(x)
        return result, np.vdot(np.multiply.outer(weights, direction), jacobian)

    return run


TRANSFORMS = {
    "grad": by_grad,
    "value_and_grad": by_value_and_grad,
    "vjp": by_vjp,
    "vjp in vjp": by_nested_vjp,
    "vmap": by_vmap,
    "vmap of grad": by_vmap_of_grad,
    "jvp": by_jvp,
    "jacrev": by_jacobian("jacrev"),
    "jacfwd": by_jacobian("jacfwd"),
}
TRANSFORMS = {k: v for k, v in TRANSFORMS.items() if hasattr(om, k.split()[0])}
