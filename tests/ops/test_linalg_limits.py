"""Linear algebra on each instruction set, and on batches of extreme shapes."""

import numpy as np
import pytest

import opmill as om
from opmill import linalg


def eigh_terms(a):
    values, vectors = linalg.eigh(a)
    return values, vectors * values[..., None, :] @ vectors.mT


def svd_terms(a):
    u, s, vh = linalg.svd(a)
    return s, u * s[..., None, :] @ vh


def gradient(function):
    return lambda a: [om.grad(lambda x: om.sum(function(x) * a))(a)]


CALLS = {
    "inv": lambda a: [linalg.inv(a)],
    "solve": lambda a: [linalg.solve(a, a * a)],
    "lu": lambda a: [*linalg.lu(a), *linalg.lu(a, pivot=False)[1:]],
    "lu_solve": lambda a: [linalg.lu_solve(*linalg.lu_factor(a), a * a)],
    "triangular": lambda a: [
        linalg.solve_triangular(a, a * a, upper=upper, left=left)
        for upper in (False, True)
        for left in (False, True)
    ],
    "cholesky": lambda a: [linalg.cholesky(a), om.cholesky_solve(a * a, a), om.cholesky_inverse(a)],
    "qr": linalg.qr,
    "eigh": eigh_terms,
    "svd": svd_terms,
    "solve_gradient": gradient(lambda a: linalg.solve(a, a * a)),
    "cholesky_gradient": gradient(linalg.cholesky),
    "qr_gradient": gradient(lambda a: linalg.qr(a).Q),
}


@pytest.mark.parametrize("name", CALLS)
@pytest.mark.parametrize(("dtype", "tolerance"), [(np.float32, 1e-4), (np.float64, 1e-10)])
def test_instruction_sets_agree_on_well_conditioned_matrices(
    instruction_set, name, dtype, tolerance
):
    """The conformance tests' matrices are random, so the large ones are too ill-conditioned."""
    for count, n in [(40, 3), (20, 9), (3, 37), (1, 170)]:
        noise = np.random.default_rng(n).uniform(-1, 1, (count, n, n))
        a = (noise / n**0.5 + 4 * np.eye(n)).astype(dtype)
        results = []
        for each in om.instruction_sets():
            instruction_set(each)
            results.append(CALLS[name](a))
        for found in results[1:]:
            for x, y in zip(found, results[0], strict=True):
                np.testing.assert_allclose(x, y, 0, tolerance * np.abs(y).max())


@pytest.mark.parametrize("dtype", [np.float32, np.complex64])
@pytest.mark.parametrize("core", [(0, 1), (1, 0), (0, 70), (70, 0), (0, 0)])
def test_a_long_batch_of_empty_matrices_is_not_looped_over(core, dtype):
    a, (m, n) = np.empty((2**40, *core), dtype), core
    assert [x.shape[1:] for x in linalg.qr(a)] == [(m, 0), (0, n)]
    assert [x.shape[1:] for x in linalg.svd(a, False)] == [(m, 0), (0,), (0, n)]


@pytest.mark.parametrize("function", [linalg.eig, linalg.eigh, linalg.svd, linalg.qr])
def test_the_most_dimensions(function):
    a = np.array([[2, 1j], [-1j, 3]])
    for found, expected in zip(function(a.reshape((1,) * 62 + (2, 2))), function(a), strict=True):
        assert found.shape == (1,) * 62 + expected.shape
        np.testing.assert_allclose(found.reshape(expected.shape), expected)
