"""Ops that make new arrays, random ones included."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# `np.zeros` and `np.eye` only map pages, and leave the cost to whatever touches them first.
CALLS = {
    "zeros": ("lib.zeros(shape)", None),
    "zeros_like": ("lib.zeros_like(x)", "np.zeros_like(x)"),
    "ones": ("lib.ones(shape)", "np.ones(shape, 'float32')"),
    "ones_like": ("lib.ones_like(x)", "np.ones_like(x)"),
    "full": ("lib.full(shape, 2.5)", "np.full(shape, 2.5, 'float32')"),
    "full_like": ("lib.full_like(x, 2.5)", "np.full_like(x, 2.5)"),
    "fill": ("lib.fill(x, 2.5)", "np.full_like(x, 2.5)"),
    "eye": ("lib.eye(*shape)", None),
    "arange": ("lib.arange(n)", "np.arange(n)"),
    "linspace": ("lib.linspace(0, 1, n)", "np.linspace(0, 1, n, dtype='float32')"),
    "logspace": ("lib.logspace(0, 1, n)", "np.logspace(0, 1, n, dtype='float32')"),
    "one_hot": ("F.one_hot(labels, shape[1])", None),
}
UNPREDICTABLE = {
    "empty": ("lib.empty(shape)", "np.empty(shape, 'float32')"),
    "empty_like": ("lib.empty_like(x)", "np.empty_like(x)"),
    "rand": ("lib.rand(shape)", "rng.random(shape, 'float32')"),
    "randn": ("lib.randn(shape)", "rng.standard_normal(shape, 'float32')"),
    "randint": ("lib.randint(1000, shape)", "rng.integers(1000, size=shape)"),
    "randperm": ("lib.randperm(n)", "rng.permutation(n)"),
    "dropout": ("F.dropout(x, 0.1)", None),
}


def _inputs(size: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, 1, 1)
    x, labels = normal(rng, shape), rng.integers(0, shape[1], shape[0])
    return {"x": x, "shape": shape, "n": x.size, "labels": labels, "rng": rng}


def cases() -> Iterator[Case]:
    for size, (op, (call, numpy)) in product(SIZES, (CALLS | UNPREDICTABLE).items()):
        first = "x, " if op in UNPREDICTABLE else ""  # libraries are compared on a first result
        yield Case(op, "new", size, partial(_inputs, size), first + call, numpy and first + numpy)
