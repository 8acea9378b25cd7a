"""Reductions and scans: whole, along rows, down columns and across a short inner axis."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# The label, the call and NumPy's, with D for the dim. `y` is a copy of `x`, and `f` is near 1.
_ALONG = [
    ("sum", "lib.sum(x, D)", "x.sum(D)"),
    ("mean", "lib.mean(x, D)", "x.mean(D)"),
    ("nansum", "lib.nansum(x, D)", "np.nansum(x, D)"),
    ("nanmean", "lib.nanmean(x, D)", "np.nanmean(x, D)"),
    ("prod", "lib.prod(f, D)", "f.prod(D)"),
    ("amax", "lib.amax(x, D)", "x.max(D)"),
    ("amin", "lib.amin(x, D)", "x.min(D)"),
    ("aminmax", "lib.aminmax(x, dim=D)", "(x.min(D), x.max(D))"),
    ("argmax", "lib.argmax(x, D)", "x.argmax(D)"),
    ("argmin", "lib.argmin(x, D)", "x.argmin(D)"),
    ("max", "lib.max(x, D)", None),
    ("min", "lib.min(x, D)", None),
    ("all", "lib.all(mask, D)", "mask.all(D)"),
    ("any", "lib.any(mask, D)", "mask.any(D)"),
    ("count_nonzero", "lib.count_nonzero(mask, D)", "np.count_nonzero(mask, D)"),
    ("logsumexp", "lib.logsumexp(x, D)", None),
    ("norm", "lib.norm(x, 2, D)", "np.linalg.norm(x, 2, D)"),
    ("var_mean", "lib.var_mean(x, D)", None),
    ("std_mean", "lib.std_mean(x, D)", None),
]
_SCANS = [
    ("cumsum", "lib.cumsum(x, D)", "x.cumsum(D)"),
    ("cumprod", "lib.cumprod(f, D)", "f.cumprod(D)"),
    ("cummax", "lib.cummax(x, D)", None),
    ("cummin", "lib.cummin(x, D)", None),
    ("logcumsumexp", "lib.logcumsumexp(x, D)", None),
    ("diff", "lib.diff(x, 1, D)", "np.diff(x, 1, D)"),
]
_WHOLE = [
    ("sum", "lib.sum(x)", "x.sum()"),
    ("max", "lib.max(x)", "x.max()"),
    ("argmax", "lib.argmax(x)", "x.argmax()"),
    ("any", "lib.any(mask)", "mask.any()"),
    ("count_nonzero", "lib.count_nonzero(mask)", "np.count_nonzero(mask)"),
    ("norm", "lib.norm(x)", "np.linalg.norm(x)"),
    ("norm 3", "lib.norm(x, 3)", "np.linalg.norm(x.ravel(), 3)"),
    ("vector_norm", "lib.vector_norm(x, 1)", "np.linalg.vector_norm(x, ord=1)"),
    ("sum_to_size", "lib.sum_to_size(x, (1, 1))", "x.sum(keepdims=True)"),
    ("equal", "lib.equal(x, y)", "np.array_equal(x, y)"),
    ("equal unlike", "lib.equal(x, f)", "np.array_equal(x, f)"),
    ("allclose", "lib.allclose(x, y)", "np.allclose(x, y)"),
    ("trace", "lib.trace(x)", "x.trace()"),
]
_BACKWARD = ["sum", "mean", "var", "std", "amax", "max", "logsumexp", "prod", "cumsum", "cumprod"]
_DIRECTIONS = {"rows": (1, False), "columns": (0, False), "short": (1, True), "thin": (0, True)}


def _inputs(size: str, is_thin: bool, rng: np.random.Generator) -> dict[str, Any]:
    x = normal(rng, (SIZES[size] // 5 | 1, 5) if is_thin else odd_shape(rng, size, 1, 1))
    return {"x": x, "y": x.copy(), "f": 1 + x / 4096, "mask": x > 0}


def _matrix(size: str, rng: np.random.Generator) -> dict[str, Any]:
    return {"x": 1 + normal(rng, odd_shape(rng, size, 1, 1)) / 64}


def _vector(rng: np.random.Generator) -> dict[str, Any]:
    return {"x": normal(rng, (12_000_000,))}


def cases() -> Iterator[Case]:
    yield Case("reductions", "sum of 12 million", "large", _vector, "lib.sum(x)", "x.sum()")
    for size, (way, (dim, is_thin)) in product(SIZES, _DIRECTIONS.items()):
        if is_thin and size == "tiny":
            continue
        for group, table in (("reductions", _ALONG), ("scans", _SCANS)):
            for label, *calls in table:
                call, numpy = (code and code.replace("D", str(dim)) for code in calls)
                yield Case(
                    group, f"{label} {way}", size, partial(_inputs, size, is_thin), str(call), numpy
                )
    for size, (label, call, numpy) in product(SIZES, _WHOLE):
        yield Case("reductions", f"{label} whole", size, partial(_inputs, size, False), call, numpy)
    for size, op in product(SIZES, _BACKWARD):
        group = "scans" if op.startswith("cum") else "reductions"
        yield Case(
            group,
            f"{op} backward",
            size,
            partial(_matrix, size),
            f"lib.{op}(x, 1)",
            interface="backward",
        )
