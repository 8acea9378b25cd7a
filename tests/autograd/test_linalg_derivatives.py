"""Derivatives of decompositions, at ordinary matrices and at singular or degenerate ones."""

import numpy as np
import pytest

import opmill as om
from opmill import linalg


def random(shape, dtype=float, seed=0):
    real, imag = np.random.default_rng(seed).standard_normal((2, *shape))
    return real + 1j * imag if dtype is complex else real


def adjoint(a):
    return om.conj(om.transpose(a, -2, -1))


def hermitian(a):
    return (a + adjoint(a)) / 2


def gram(a):
    return a @ adjoint(a) + np.eye(a.shape[-2])


def projector(vectors):
    return vectors @ adjoint(vectors)


def as_loss(function):
    def loss(x):
        given = function(x)
        results = given if isinstance(given, tuple) else (given,)
        return sum(
            om.sum(om.real(r * random(r.shape, complex, 1 + i))) for i, r in enumerate(results)
        )

    return loss


def assert_derivatives(function, x, order=2, step=1e-5):
    """Each order, in both modes, against differences of the one before."""
    loss = as_loss(function)
    for seed in range(order):
        direction = random(x.shape, complex if x.dtype.kind == "c" else float, 7 + seed)
        want = (loss(x + step * direction) - loss(x - step * direction)) / (2 * step)
        forward = om.jvp(loss, (x,), (direction,))[1]

        def loss(x, before=loss, direction=direction):
            return om.sum(om.real(om.grad(before)(x) * direction.conj()))

        np.testing.assert_allclose([loss(x), forward], want, rtol=5e-5, atol=1e-6)


def svd_terms(a, full_matrices):
    u, s, vh = linalg.svd(a, full_matrices)
    k = s.shape[-1]
    extra = (projector(u[..., k:]), projector(adjoint(vh)[..., k:]))
    return s, u[..., :k] @ vh[..., :k, :], projector(u[..., :1]), *extra


def eigh_terms(a):
    values, vectors = linalg.eigh(hermitian(a))
    return values, projector(vectors[..., 1:2])


def eig_terms(a):
    values, vectors = linalg.eig(a)
    return (vectors * om.exp(values)[..., None, :]) @ linalg.inv(vectors), projector(vectors)


SQUARE = {
    "inv": linalg.inv,
    "det": linalg.det,
    "slogdet": lambda a: tuple(linalg.slogdet(a)),
    "solve": lambda a: (linalg.solve(a, a[0, 0] ** 2), linalg.solve(a[0], a * a, left=False)),
    "triangular": lambda a: linalg.solve_triangular(a, a * a, upper=True, left=False),
    "cholesky": lambda a: (linalg.cholesky(gram(a)), linalg.cholesky(gram(a), upper=True)),
    "cholesky_solve": lambda a: (om.cholesky_solve(a * a, a), om.cholesky_inverse(a, True)),
    "lu_solve": lambda a: linalg.lu_solve(*linalg.lu_factor(a), a * a, adjoint=True),
    "eigh": eigh_terms,
    "eigvalsh": lambda a: linalg.eigvalsh(hermitian(a)),
    "hermitian_pinv": lambda a: linalg.pinv(hermitian(a), np.array(1e-9), True),
    "eig": eig_terms,
    "eigvals": lambda a: om.sum(om.exp(linalg.eigvals(a))),
    "matrix_exp": om.matrix_exp,
    "matrix_power": lambda a: (om.matrix_power(a, 6), om.matrix_power(a, -2)),
    "cond": lambda a: (linalg.cond(a), linalg.cond(a, "fro")),
}
RECTANGULAR = {
    "lu": lambda a: tuple(linalg.lu(a))[1:],
    "qr": lambda a: (*linalg.qr(a), linalg.qr(a, "r").R),
    "complete_qr": lambda a: tuple(linalg.qr(a, "complete")),
    "svd": lambda a: svd_terms(a, False),
    "full_svd": lambda a: svd_terms(a, True),
    "svdvals": linalg.svdvals,
    "pinv": linalg.pinv,
    "pinv_rcond": lambda a: linalg.pinv(a, np.array(1e-9)),
    "lstsq": lambda a: linalg.lstsq(a, (a * a)[..., :2], driver="gelsd")[:2],
}


@pytest.mark.parametrize("dtype", [float, complex])
@pytest.mark.parametrize("name", SQUARE)
def test_square_matrices(name, dtype):
    assert_derivatives(SQUARE[name], random((2, 3, 3), dtype) / 2 + np.diag([2, -1.5, 1]))


@pytest.mark.parametrize("dtype", [float, complex])
@pytest.mark.parametrize("shape", [(2, 4, 2), (2, 4)])
@pytest.mark.parametrize("name", RECTANGULAR)
def test_rectangular_matrices(name, shape, dtype):
    assert_derivatives(RECTANGULAR[name], random(shape, dtype))


@pytest.mark.parametrize(
    ("x", "cofactors"),
    [
        ([[0]], [[1]]),
        ([[0, 3], [0, 5]], [[5, 0], [-3, 0]]),
        ([[2, 4], [3, 6]], [[6, -3], [-4, 2]]),
        ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], [[-3, 6, -3], [6, -12, 6], [-3, 6, -3]]),
        (np.zeros((3, 3)), np.zeros((3, 3))),
    ],
)
def test_det_gradient_is_the_cofactors(x, cofactors):
    np.testing.assert_allclose(om.grad(linalg.det)(np.array(x, float)), cofactors, atol=1e-12)


def test_hermitian_pinv_gradient_ignores_the_upper_triangle():
    a = hermitian(random((3, 3), complex))
    gradient = om.grad(as_loss(lambda x: linalg.pinv(x, hermitian=True)))
    np.testing.assert_allclose(gradient(np.tril(a)), gradient(a))


def test_det_gradient_where_det_leaves_the_range():
    for size in (1e-200, 1e200):
        np.testing.assert_allclose(
            om.grad(linalg.det)(size * np.eye(2)) / size, np.eye(2), 0, 1e-12
        )


@pytest.mark.parametrize("dtype", [float, complex])
@pytest.mark.parametrize("rank", range(5))
def test_det_derivatives_at_any_rank(rank, dtype):
    assert_derivatives(linalg.det, random((4, rank), dtype) @ random((rank, 4), dtype, 1), order=4)


def test_gradients_beside_repeated_values():
    x, corner = np.diag([5.0, 1, 1]), np.eye(3, k=1) * [0, 1, 0]

    def leading_vector(a):
        vector = linalg.eigh(hermitian(a))[1][:, 2]
        return vector[0] * vector[1]

    def best_rank_one(a):
        u, s, vh = linalg.svd(a)
        return u[0, 0] * s[0] * vh[0, 1]

    for loss, at, want in (
        (lambda a: om.sum(linalg.eigvalsh(a) ** 2), x, 2 * x),
        (lambda a: om.sum(linalg.svdvals(a)), x, np.eye(3)),
        (best_rank_one, np.diag([5.0, 0, 0]), corner),
        (leading_vector, x, (corner + corner.T) / 8),
    ):
        np.testing.assert_allclose(om.grad(loss)(at), want, atol=1e-12)


@pytest.mark.parametrize("dtype", [float, complex])
def test_higher_derivatives_of_subspaces_beside_repeated_values(dtype):
    u, v = (np.linalg.qr(random((n, 4), dtype, n)).Q for n in (5, 4))
    values = np.array([5, 2, 2, 1])

    def eigenspaces(a):
        found, vectors = linalg.eigh(hermitian(a))
        return found[3], projector(vectors[:, 1:3]), projector(vectors[:, 3:])

    def singular_spaces(a):
        left, found, right = linalg.svd(a, False)
        return found[0], left @ right, projector(left[:, 1:3]), left[:, :1] @ right[:1]

    assert_derivatives(eigenspaces, v * values @ v.conj().T, 3, 5e-4)
    assert_derivatives(singular_spaces, u * values @ v.conj().T, 3, 5e-4)


def test_a_second_derivative_that_cannot_be_known_is_nan():
    hessian = om.hessian(lambda a: om.sum(linalg.eigvalsh(a) ** 2))
    assert np.isnan(hessian(np.diag([5.0, 1, 1]))).any()
    assert np.isfinite(hessian(np.diag([5.0, 2, 1]))).all()
