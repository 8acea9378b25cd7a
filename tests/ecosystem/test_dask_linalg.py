"""A chunked batch of matrices goes chunk by chunk."""

import numpy as np
import pytest

from opmill import linalg

da = pytest.importorskip("dask.array")

NAMES = "cholesky cond det eigvals eigvalsh inv matrix_exp matrix_rank pinv qr slogdet svd"


@pytest.mark.parametrize("n", [3, 40])
@pytest.mark.parametrize("name", NAMES.split())
def test_a_batch(name, n):
    a = np.random.default_rng(0).standard_normal((4, n, n))
    a, function = a @ a.mT / n + np.eye(n), getattr(linalg, name)
    got, want = function(da.from_array(a, (2, n, n))), function(a)
    for ours, theirs in zip(got, want, strict=True) if isinstance(want, tuple) else [(got, want)]:
        np.testing.assert_allclose(ours.compute(), theirs, atol=1e-10)
