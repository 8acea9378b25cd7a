"""Hessian-vector products beside PyTorch's, for ops whose gradients are kernels."""

from functools import partial

import numpy as np
import pytest
import torch
from torch.nn import functional
from torch.nn.attention import SDPBackend, sdpa_kernel

import opmill as om


def compare(ours, theirs, *shapes):
    rng = np.random.default_rng(0)
    arrays, steps = [[rng.standard_normal(shape) for shape in shapes] for _ in range(2)]

    def slope(xs):
        gradients = om.grad(lambda xs: om.sum(om.sin(ours(*xs))))(xs)
        return sum(om.sum(x * step) for x, step in zip(gradients, steps, strict=True))

    _, expected = torch.autograd.functional.vhp(
        lambda *xs: theirs(*xs).sin().sum(),
        tuple(map(torch.tensor, arrays)),
        tuple(map(torch.tensor, steps)),
    )
    for found, other in zip(om.grad(slope)(arrays), expected, strict=True):
        np.testing.assert_allclose(found, other.numpy(), rtol=1e-8, atol=1e-10)


@pytest.mark.parametrize("p", [0.5, 1, 2, 3, np.inf])
def test_distances(p):
    def cdist(x, y):
        return torch.linalg.vector_norm(x[..., None, :] - y[..., None, :, :], p, -1)

    def pdist(x):
        first, second = torch.triu_indices(len(x), len(x), 1)
        return torch.linalg.vector_norm(x[first] - x[second], p, -1)

    compare(partial(om.cdist, p=p), cdist, (2, 30, 3), (27, 3))
    compare(partial(om.pdist, p=p), pdist, (9, 3))


@pytest.mark.parametrize("shape", [(4, 4), (3, 9), (9, 3)])
def test_nuclear_norm(shape):
    compare(partial(om.norm, p="nuc"), partial(torch.linalg.matrix_norm, ord="nuc"), shape)


@pytest.mark.parametrize("causal", [False, True])
def test_attention(causal):
    shapes = [(2, 4, 70, 5), (2, 2, 150, 5), (2, 2, 150, 3), *[(70, 150)] * (not causal)]
    options = {"is_causal": causal, "enable_gqa": True}
    with sdpa_kernel(SDPBackend.MATH):
        compare(
            partial(om.scaled_dot_product_attention, **options),
            partial(functional.scaled_dot_product_attention, **options),
            *shapes,
        )


@pytest.mark.parametrize("padding", ["zeros", "border", "reflection"])
@pytest.mark.parametrize(("mode", "rank"), [("bilinear", 2), ("bicubic", 2), ("bilinear", 3)])
def test_grid_sample(mode, rank, padding):
    options = {"mode": mode, "padding_mode": padding, "align_corners": False}
    compare(
        partial(om.grid_sample, **options),
        partial(functional.grid_sample, **options),
        (2, 9, *(3, 4, 5)[:rank]),
        (2, *(5, 8, 2)[:rank], rank),
    )
