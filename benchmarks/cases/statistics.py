"""Statistics, integrals and slopes, and the less common ways to join, cut and index."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# `x` and `y` are square, `v` is a vector, `points` has 3 columns, and `wide` 5 rows. `row` rises
# along a row of `x`. `rows` and `places` are positions of its rows and its elements.
_STATISTICS = [
    ("cov", "lib.cov(wide)", "np.cov(wide)"),
    ("corrcoef", "lib.corrcoef(wide)", "np.corrcoef(wide)"),
    ("nanquantile", "lib.nanquantile(holes, 0.3, 1)", "np.nanquantile(holes, 0.3, 1)"),
    ("histogramdd", "lib.histogramdd(points, [5, 6, 7])", "np.histogramdd(points, [5, 6, 7])"),
    ("msort", "lib.msort(x)", "np.sort(x, 0)"),
    ("dist", "lib.dist(x, y)", "np.linalg.norm(x - y)"),
    ("dist 1", "lib.dist(x, y, 1)", "np.abs(x - y).sum()"),
    ("renorm", "lib.renorm(x, 2, 0, 2.5)", None),
    ("rsub", "lib.rsub(x, y)", "y - x"),
    ("trapezoid", "lib.trapezoid(x)", "np.trapezoid(x)"),
    ("trapezoid points", "lib.trapezoid(x, row)", "np.trapezoid(x, row)"),
    ("cumulative_trapezoid", "lib.cumulative_trapezoid(x)", None),
    ("gradient", "lib.gradient(x)", "np.gradient(x)"),
    ("gradient points", "lib.gradient(x, spacing=[row], dim=1)", "np.gradient(x, row, axis=1)"),
]
_SHAPES = [
    ("atleast_3d", "lib.atleast_3d(x)", "np.atleast_3d(x)"),
    ("ravel", "lib.ravel(x)", "np.ravel(x)"),
    ("hsplit", "lib.hsplit(x, [1, 2])", "np.hsplit(x, [1, 2])"),
    ("vsplit", "lib.vsplit(x, [1, 2])", "np.vsplit(x, [1, 2])"),
    ("dsplit", "lib.dsplit(cube, [1, 2])", "np.dsplit(cube, [1, 2])"),
    ("column_stack", "lib.column_stack([v, v])", "np.column_stack([v, v])"),
    ("dstack", "lib.dstack([x, y])", "np.dstack([x, y])"),
    ("block_diag", "lib.block_diag(x, y)", None),
    ("cartesian_prod", "lib.cartesian_prod(row, row)", None),
    ("combinations", "lib.combinations(row)", None),
    ("diagflat", "lib.diagflat(row)", "np.diagflat(row)"),
    ("diagonal_scatter", "lib.diagonal_scatter(x, x[0, :2], x.shape[1] - 2)", None),
    ("fliplr", "lib.fliplr(x)", "np.fliplr(x).copy()"),
    ("flipud", "lib.flipud(x)", "np.flipud(x).copy()"),
    ("tril_indices", "lib.tril_indices(*x.shape)", None),
    ("triu_indices", "lib.triu_indices(*x.shape)", None),
    ("nonzero_static", "lib.nonzero_static(mask, size=len(v) // 6)", None),
    ("put", "lib.put(x, places, v[: len(places)], True)", None),
    ("index_reduce", "lib.index_reduce(x, 0, rows, y, 'amax')", None),
    ("index_reduce mean", "lib.index_reduce(x, 0, rows, y, 'mean')", None),
]
# These are only methods in PyTorch.
_METHODS = [("expand_as", "row", "x"), ("reshape_as", "v", "x"), ("view_as", "v", "x")]


def _inputs(size: str, rng: np.random.Generator) -> dict[str, Any]:
    x = normal(rng, odd_shape(rng, size, 1, 1))
    v = x.ravel()
    return {
        "x": x,
        "y": normal(rng, x.shape),
        "v": v,
        "cube": x[None],
        "holes": np.where(x > 1.5, np.float32("nan"), x),
        "mask": x > 1,
        "points": v[v.size % 3 :].reshape(-1, 3),
        "wide": v[v.size % 5 :].reshape(5, -1),
        "row": np.cumsum(rng.uniform(0.5, 1.5, x.shape[1])).astype(np.float32),
        "rows": rng.integers(0, len(x), len(x)),
        "places": rng.integers(0, x.size, x.size // 4),
    }


def cases() -> Iterator[Case]:
    for size, (group, table) in product(
        SIZES, {"statistics": _STATISTICS, "shapes": _SHAPES}.items()
    ):
        for label, call, numpy in table:
            yield Case(group, label, size, partial(_inputs, size), call, numpy)
    for name, first, second in _METHODS:
        call, method = f"lib.{name}({first}, {second})", f"{first}.{name}({second})"
        yield Case("shapes", name, "tiny", partial(_inputs, "tiny"), call, torch=method)
