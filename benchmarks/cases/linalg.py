"""Decompositions and linear systems."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import Case, normal

# By label: the size class, and the shape of the matrices.
SHAPES = {
    "one 3x3": ("tiny", (3, 3)),
    "batch of 3x3": ("medium", (5000, 3, 3)),
    "batch of 12x12": ("medium", (500, 12, 12)),
    "one 90x90": ("medium", (90, 90)),
    "one 700x700": ("large", (700, 700)),
}
# `s` is positive definite.
HEADLINE = {"solve": "a, b", "inv": "a", "det": "a", "cholesky": "s", "qr": "a", "eigh": "s", "svd": "a"}  # fmt: skip
OTHERS = {"slogdet": "a", "eigvalsh": "s", "svdvals": "a", "pinv": "a", "matrix_power": "a, 5"}
ONLY_PYTORCH = {
    "lu_factor": "linalg.lu_factor(a)",
    "solve_triangular": "linalg.solve_triangular(s, b, upper=True)",
    "cholesky_solve": "cholesky_solve(b, s)",
    "matrix_exp": "matrix_exp(a)",
    "lstsq": "linalg.lstsq(s, b)",
}


def _system(shape: tuple[int, ...], dtype: str, rng: np.random.Generator) -> dict[str, Any]:
    n = shape[-1]
    a = normal(rng, shape, dtype) / n**0.5
    b = normal(rng, (*shape[:-1], 2), dtype)
    return {"a": a, "b": b, "s": a @ a.mT + np.eye(n, dtype=dtype)}


def cases() -> Iterator[Case]:
    for (label, (size, shape)), dtype in product(SHAPES.items(), ("float32", "float64")):
        inputs, name = partial(_system, shape, dtype), f"{label} {dtype}"
        for op, arguments in (HEADLINE | OTHERS if dtype == "float32" else HEADLINE).items():
            call = f"linalg.{op}({arguments})"
            yield Case(op, name, size, inputs, f"lib.{call}", f"np.{call}")
        for op, call in ONLY_PYTORCH.items() if dtype == "float32" else ():
            yield Case(op, name, size, inputs, f"lib.{call}")
