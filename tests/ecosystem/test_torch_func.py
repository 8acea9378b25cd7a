"""Forward mode and Jacobians against torch.func, with one program for both."""

import numpy as np
import pytest
import torch
from torch.utils._pytree import tree_flatten, tree_map

import opmill as om

# PyTorch's forward mode scripts its decompositions when it first needs them.
pytestmark = pytest.mark.filterwarnings("ignore:.*torch.jit.script")

RNG = np.random.default_rng(0)
X, V = RNG.uniform(0.5, 1.5, (2, 3, 4))
P, Q = [{"w": RNG.standard_normal((4, 2)), "b": [RNG.standard_normal(2)]} for _ in range(2)]


class Torch:
    func, F = torch.func, torch.nn.functional


class Opmill:
    func = F = om


def network(lib):
    def function(p, x):
        hidden = lib.F.layer_norm(lib.F.gelu(x), [4]) @ p["w"] + p["b"][0]
        return {"scores": hidden.log_softmax(1), "spread": (x.var(0).cumsum(0), x.sum())}

    return function


def image(lib):
    def function(p, x):
        y = lib.F.conv2d(x[None, None], p["w"][:2].reshape(2, 1, 1, 2), p["b"][0], padding=1)
        return lib.F.avg_pool2d(y.tanh(), 2) * lib.F.max_pool2d(y, 2)

    return function


def selection(lib):
    def function(p, x):
        return (x.sort(1).values[[2, 0]] ** 3).amax(0).logsumexp(0) * p["w"].norm() / x.prod()

    return function


def with_aux(function):
    return lambda p, x: (function(p, x), {"double": 2 * x})


TRANSFORMS = {
    "jvp": lambda t, f, p, x, q, v: t.jvp(f, (p, x), (q, v)),
    "jvp with aux": lambda t, f, p, x, q, v: t.jvp(with_aux(f), (p, x), (q, v), has_aux=True),
    "jacrev": lambda t, f, p, x, q, v: t.jacrev(f)(p, x),
    "jacrev in chunks": lambda t, f, p, x, q, v: t.jacrev(
        with_aux(f), (1, 0), has_aux=True, chunk_size=4
    )(p, x),
    "jacfwd": lambda t, f, p, x, q, v: t.jacfwd(with_aux(f), (0, 1), True)(p, x),
    "hessian": lambda t, f, p, x, q, v: t.hessian(f, 0)(p, x),
    "jacfwd of jacrev": lambda t, f, p, x, q, v: t.jacfwd(t.jacrev(f, 1), 0)(p, x),
    "vmap of jacfwd": lambda t, f, p, x, q, v: t.vmap(lambda s: t.jacfwd(f)(p, x * s))(v[0]),
    "grad with aux": lambda t, f, p, x, q, v: t.grad(
        with_aux(lambda p, x: tree_flatten(f(p, x))[0][0].square().sum()), (0, 1), has_aux=True
    )(p, x),
}


@pytest.mark.parametrize("program", [network, image, selection])
@pytest.mark.parametrize("transform", TRANSFORMS.values(), ids=TRANSFORMS)
def test_the_same_trees_and_values(program, transform):
    (found, form), (expected, expected_form) = [
        tree_flatten(transform(lib.func, program(lib), *tree_map(make, (P, X, Q, V))))
        for lib, make in ((Opmill, om.tensor), (Torch, torch.tensor))
    ]
    assert form == expected_form
    for a, b in zip(found, expected, strict=True):
        assert type(a) is om.Tensor
        np.testing.assert_allclose(a.numpy(), b.tolist(), 1e-9, 1e-10)
        assert a.shape == b.shape and a.dtype == np.float64
