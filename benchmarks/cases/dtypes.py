"""Kernels on complex and unsigned dtypes."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

SIDES = {"tiny": 4, "medium": 150, "large": 1000}
COMPLEX = [
    ("matmul", "square", "lib.matmul(x, y)", "x @ y"),
    ("matmul", "matrix by vector", "lib.matmul(x, v)", "x @ v"),
    ("matmul", "vector by matrix", "lib.matmul(v, x)", "v @ x"),
    ("cumsum", "rows", "lib.cumsum(x, 1)", "np.cumsum(x, 1)"),
]
# PyTorch has few ops for these dtypes.
UNSIGNED = [
    ("mul", "lib.mul(x, x)", "x * x"),
    ("sum", "lib.sum(x, 1)", "x.sum(1)"),
    ("sort", "lib.sort(x)", "np.argsort(x, kind='stable')"),
]


def _matrices(side: int, rng: np.random.Generator) -> dict[str, Any]:
    side += int(rng.integers(side // 8 + 1))
    x, y = normal(rng, (2, side, 2 * side)).view(np.complex64)
    return {"x": x, "y": y, "v": y[0]}


def _image(size: str, rng: np.random.Generator) -> dict[str, Any]:
    return {"x": rng.integers(0, 2**16, odd_shape(rng, size, 1, 1), np.uint16)}


def cases() -> Iterator[Case]:
    for size in SIZES:
        for group, label, call, numpy in COMPLEX:
            yield Case(
                group, f"complex64 {label}", size, partial(_matrices, SIDES[size]), call, numpy
            )
        for group, call, numpy in UNSIGNED:
            yield Case(group, "uint16", size, partial(_image, size), call, numpy)
