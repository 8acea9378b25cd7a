"""Decompositions and linear systems."""

import numpy as np
import pytest

import opmill as om
from opmill import linalg
from parity.difference import difference


def _refuses(outcome):
    return isinstance(outcome, Exception)


@difference(
    "linalg.eigvalsh linalg.eigh linalg.svd linalg.svdvals linalg.inv linalg.solve linalg.pinv",
    "For a matrix that holds a NaN or an infinity PyTorch may give finite results, or raise for "
    "the whole batch; opmill gives NaN for that matrix.",
)
def not_finite():
    x = np.stack([np.eye(3), np.diag([np.nan, 1, 1]), np.diag([np.inf, 1, 1])])
    for function in (linalg.eigvalsh, linalg.svdvals, linalg.inv):
        assert np.isfinite(function(x)[0]).all()
        assert np.isnan(function(x)[1:]).all()


@difference(
    "linalg.det",
    "At a singular matrix PyTorch's gradient may be 0; opmill's is the matrix of cofactors.",
)
def det_of_a_singular_matrix():
    got = om.grad(linalg.det)(np.array([[0.0, 3], [0, 5]]))
    np.testing.assert_allclose(got, [[5, 0], [-3, 0]], atol=1e-12)


@difference(
    "linalg.eigh linalg.svd linalg.eig",
    "Beside repeated values PyTorch's gradient through the vectors is NaN. opmill's is right for a "
    "loss that does not tell those values apart.",
)
def repeated_values():
    got = om.grad(lambda a: om.prod(linalg.eigh(a)[1][:2, 2]))(np.diag([5.0, 1, 1]))
    np.testing.assert_allclose(got, [[0, 0.125, 0], [0.125, 0, 0], [0, 0, 0]], atol=1e-12)


@difference(
    "linalg.svd linalg.qr",
    "PyTorch has no gradient through the extra vectors of a full SVD, or through QR in the mode "
    "'r', or 'complete' for a tall matrix; opmill has.",
    lambda case: (
        case.op == "linalg.svd"
        and case.aspect == "gradient"
        and case.kwargs.get("full_matrices", True)
        and case.args[0].shape[-2] != case.args[0].shape[-1]
    ),
)
def extra_vectors():
    for basis in (lambda a: linalg.svd(a)[0], lambda a: linalg.qr(a, "complete")[0]):
        got = om.grad(lambda a, basis=basis: basis(a)[0, 1] ** 2)(np.ones((2, 1)))
        np.testing.assert_allclose(got, [[-0.5], [0.5]])


@difference(
    "cholesky_solve cholesky_inverse",
    "PyTorch gives a gradient to the triangle of the factor that is not read; opmill gives it 0.",
    lambda case: (
        case.aspect == "gradient"
        and not _refuses(case.ours)
        and np.allclose(
            (np.triu if case.kwargs.get("upper") else np.tril)(case.theirs[-1]),
            case.ours[-1],
            atol=1e-3 * abs(case.theirs[-1]).max(initial=0),
        )
    ),
)
def unread_triangle():
    got = om.grad(lambda a: om.sum(om.cholesky_inverse(a)))(np.eye(2))
    assert got.tolist() == [[-2, 0], [-2, -2]]


@difference(
    "linalg.pinv",
    "With `hermitian=True` only the lower triangle is read. PyTorch's gradient reads both, and so "
    "changes with the other; opmill's does not.",
    lambda case: (
        case.aspect == "gradient"
        and case.kwargs.get("hermitian", False)
        and not np.array_equal(case.args[0], case.args[0].conj().mT)
    ),
)
def hermitian_pseudoinverse():
    gradient = om.grad(lambda a: linalg.pinv(a, hermitian=True)[1, 0])
    whole = np.array([[2.0, 1], [1, 3]])
    want = om.grad(lambda a: linalg.inv(a)[1, 0])(whole)
    np.testing.assert_allclose(gradient(np.tril(whole)), want, atol=1e-12)


@difference(
    "linalg.lstsq",
    "The singular values are constants in PyTorch; in opmill they have their gradient.",
    lambda case: case.aspect == "gradient" and case.kwargs.get("driver") in ("gelsd", "gelss"),
)
def singular_values_of_lstsq():
    got = om.grad(lambda a: linalg.lstsq(a, np.ones(2), driver="gelsd")[3][0])(np.diag([2.0, 1]))
    np.testing.assert_allclose(got, [[1, 0], [0, 0]], atol=1e-12)


@difference(
    "linalg.lstsq",
    "PyTorch has no residuals if a rank is deficient, and those of no columns are 0. opmill gives "
    "every tall system's, and the shortest solution whatever the driver.",
    lambda case: case.args[0].ndim > 1 and case.args[0].shape[-2] > case.args[0].shape[-1] == 0,
)
def residuals():
    for columns, want in ((0, 14), (2, 2)):
        fit = linalg.lstsq(np.ones((3, columns)), np.array([1.0, 2, 3]), driver="gels")
        np.testing.assert_allclose(fit.residuals, [want])


@difference(
    "linalg.vander",
    "PyTorch refuses fewer than 2 powers; opmill gives them, as NumPy does.",
    lambda case: not _refuses(case.ours) and "N must be greater than 1" in str(case.theirs),
)
def few_powers():
    assert linalg.vander(np.array([3])).tolist() == [[1]]


@difference(
    "lu_unpack linalg.matrix_rank linalg.pinv",
    "For empty matrices PyTorch ignores the shape of pivots and of tolerances; opmill does not.",
    lambda case: (
        case.args[0].size == 0
        and len(case.arrays) > 1
        and (_refuses(case.ours) or case.ours[0].shape != case.theirs[0].shape)
    ),
)
def shapes_beside_empty_matrices():
    assert linalg.matrix_rank(np.zeros((0, 2)), rtol=np.ones(3)).tolist() == [0, 0, 0]
    with pytest.raises(om.ShapeError):
        om.lu_unpack(np.zeros((3, 0)), np.ones(3, np.int32))
