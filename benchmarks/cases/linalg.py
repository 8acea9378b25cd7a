"""Factorisations of batches of small matrices, of one small matrix, and of one large one.

Each call's first result has no arbitrary signs, so that it can be held against PyTorch's.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal

# `a` is well conditioned and needs pivoting, `p` is positive definite, and `b` is a column.
_CALLS = {
    "solve": "solve(a, b)",
    "inv": "inv(a)",
    "det": "det(a)",
    "cholesky": "cholesky(p)",
    "qr": "qr(a)",
    "eigh": "eigh(p)",
    "svd": "svd(a)[1]",
}
_OTHER_CALLS = {
    "slogdet": "slogdet(a)[1]",
    "eigvalsh": "eigvalsh(p)",
    "svdvals": "svdvals(a)",
    "pinv": "pinv(a)",
    "matrix_power": "matrix_power(a, 5)",
}
_ONLY_PYTORCH = {
    "solve_ex": "linalg.solve_ex(a, b)",
    "inv_ex": "linalg.inv_ex(a)",
    "cholesky_ex": "linalg.cholesky_ex(p)",
    "lu_factor": "linalg.lu_factor(a)",
    "solve_triangular": "linalg.solve_triangular(p, b, upper=True)",
    "cholesky_solve": "cholesky_solve(b, p)",
    "matrix_exp": "matrix_exp(a)",
    "lstsq": "linalg.lstsq(p, b)",
}
# The group, the size, and the least and the most that each case's side may be.
_SIDES = [
    ("one small", "tiny", [(2, 4), (5, 10), (11, 16)]),
    ("batch to 4", "medium", [(2, 2), (3, 3), (4, 4)]),
    ("batch to 16", "medium", [(5, 8), (9, 12), (13, 16)]),
    ("one medium", "medium", [(70, 110)]),
    ("one large", "large", [(300, 700)]),
]


def _inputs(
    is_batch: bool, sides: tuple[int, int], dtype: str, rng: np.random.Generator
) -> dict[str, Any]:
    n = int(rng.integers(*sides, endpoint=True))
    count = int(SIZES["medium"] * rng.uniform(0.85, 1.15) / n**2) | 1
    batch = (count,) if is_batch else ()
    noise = normal(rng, (*batch, n, n), "float64") / n**0.5
    a = np.linalg.qr(noise)[0] + 0.1 * noise
    return {
        "a": a.astype(dtype),
        "p": (noise @ noise.mT + np.eye(n)).astype(dtype),
        "b": normal(rng, (*batch, n, 1), dtype),
    }


def cases() -> Iterator[Case]:
    for (group, size, ranges), dtype in product(_SIDES, ("float32", "float64")):
        for sides in ranges:
            inputs = partial(_inputs, group.startswith("batch"), sides, dtype)
            label = f"{dtype} sides {sides[0]}-{sides[1]}"
            has_all = dtype == "float32" and sides == ranges[len(ranges) // 2]
            for name, call in (_CALLS | _OTHER_CALLS if has_all else _CALLS).items():
                calls = f"lib.linalg.{call}", f"np.linalg.{call}"
                yield Case(group, f"{name} {label}", size, inputs, *calls)
            for name, call in _ONLY_PYTORCH.items() if has_all else ():
                yield Case(group, f"{name} {label}", size, inputs, f"lib.{call}")
