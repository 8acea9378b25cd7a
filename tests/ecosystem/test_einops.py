"""einops takes a Tensor once torchlike is imported."""

import einops
import numpy as np
import pytest

from opmill import torchlike as torch

CALLS = [
    lambda x: einops.rearrange(x, "b (h d) t -> b h t d", h=2),
    lambda x: einops.rearrange([x, x * 2], "n b c t -> b (n c) t"),
    lambda x: einops.repeat(x, "b c t -> r b (c k) t", r=2, k=3),
    lambda x: einops.einsum(x, x, "b c t, b d t -> b c d"),
    lambda x: einops.pack([x, x[:, 0]], "b * t")[0],
    lambda x: einops.unpack(x, [[1], [3]], "b * t")[1],
    *[
        lambda x, how=how: einops.reduce(x, "b (c k) t -> c b", how, k=2)
        for how in ("min", "max", "sum", "mean", "prod")
    ],
]


@pytest.mark.parametrize("call", CALLS)
def test_a_call_gives_a_recorded_tensor(call):
    array = np.random.default_rng(0).normal(size=(2, 4, 3))
    result = call(torch.tensor(array, requires_grad=True))
    assert result.requires_grad
    np.testing.assert_allclose(result.detach(), call(array), 1e-12, strict=True)


def test_opmill_itself_imports_neither(python):
    script = "import sys, opmill; print({'einops', 'opmill.torchlike'} & set(sys.modules))"
    assert python(script) == "set()"
