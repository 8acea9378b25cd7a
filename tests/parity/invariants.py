"""The ops whose samples cannot be compared result by result, as functions that can.

Each takes the library's own function, and works on PyTorch's tensors and on arrays alike.
"""

import functools

import opmill as om


def _outer(columns, others):
    """The outer product of each pair, which is the same if both take another sign or phase."""
    return columns[..., :, None, :] * others.conj()[..., None, :, :]


def _eigenvectors(function, *args, **kwargs):
    values, vectors = function(*args, **kwargs)
    return values, _outer(vectors, vectors)


def _singular_vectors(function, *args, **kwargs):
    u, s, vh = function(*args, **kwargs)
    k, v = s.shape[-1], vh.conj().mT
    return s, _outer(u[..., :k], v[..., :k]), u @ u.conj().mT, v @ vh


# By the op's name and its variant in PyTorch's database.
INVARIANTS = {
    ("linalg.eig", ""): _eigenvectors,
    ("linalg.eigh", ""): _eigenvectors,
    ("linalg.svd", ""): _singular_vectors,
}
# What those variants make of the op, which PyTorch's own function for them does already.
VARIANTS = {
    ("linalg.lstsq", "grad_oriented"): lambda f, *args, **kwargs: f(*args, **kwargs)[:2],
    ("linalg.pinv", "singular"): lambda f, a, b: f(om.matmul(a, om.transpose(b, -2, -1))),
}


def _through(wrapper, function):
    return functools.partial(wrapper, function) if wrapper else function


def for_pytorch(info):
    return _through(INVARIANTS.get((info.name, info.variant_test_name)), info.op)


def for_opmill(info, function):
    return _through((INVARIANTS | VARIANTS).get((info.name, info.variant_test_name)), function)
