"""Sorting, selection, search and histograms.

NumPy has no sort that gives both values and indices, so `sort` is held to its `argsort` alone.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# `x` is square, `thin` has 5 columns and `v` is a vector. `labels` are integers below 1000.
_SORTING = [
    ("sort rows", "lib.sort(x)", "np.argsort(x)"),
    ("sort columns", "lib.sort(x, 0)", "np.argsort(x, 0)"),
    ("sort short", "lib.sort(thin)", "np.argsort(thin)"),
    ("topk short", "lib.topk(thin, 2)", "np.argpartition(thin, -2)"),
    ("median short", "lib.median(thin, 1)", "np.median(thin, 1)"),
    ("sort vector", "lib.sort(v)", "np.argsort(v)"),
    ("argsort rows", "lib.argsort(x, stable=True)", "np.argsort(x)"),
    ("topk rows", "lib.topk(x, 3)", "np.argpartition(x, -3)"),
    ("topk vector", "lib.topk(v, len(v) // 10)", "np.argpartition(v, -(len(v) // 10))"),
    ("kthvalue rows", "lib.kthvalue(x, 3)", "np.argpartition(x, 2)"),
    ("median rows", "lib.median(x, 1)", "np.median(x, 1)"),
    ("median vector", "lib.median(v)", "np.median(v)"),
    ("nanmedian columns", "lib.nanmedian(x, 0)", "np.nanmedian(x, 0)"),
    ("quantile rows", "lib.quantile(x, 0.3, 1)", "np.quantile(x, 0.3, 1)"),
    ("unique vector", "lib.unique(v)", "np.unique(v)"),
]
_SEARCHING = [
    ("mode rows", "lib.mode(x)", None),
    ("mode short", "lib.mode(thin)", None),
    (
        "unique labels",
        "lib.unique(labels, return_counts=True)",
        "np.unique(labels, return_counts=True)",
    ),
    ("unique_consecutive", "lib.unique_consecutive(labels)", None),
    ("searchsorted", "lib.searchsorted(edges, v)", "np.searchsorted(edges, v)"),
    ("bucketize", "lib.bucketize(v, edges[::16])", "np.digitize(v, edges[::16], True)"),
    ("isin", "lib.isin(labels, labels[:40])", "np.isin(labels, labels[:40])"),
    ("nonzero vector", "lib.nonzero(mask.reshape(-1))", "np.nonzero(mask.reshape(-1))"),
    ("nonzero matrix", "lib.nonzero(mask)", "np.nonzero(mask)"),
    ("argwhere", "lib.argwhere(x)", "np.argwhere(x)"),
]
_HISTOGRAMS = [
    ("histogram", "lib.histogram(v, 100)", "np.histogram(v, 100)"),
    ("histogram weighted", "lib.histogram(v, 100, weight=v)", "np.histogram(v, 100, weights=v)"),
    ("histogram edges", "lib.histogram(v, edges)", "np.histogram(v, edges)"),
    ("bincount", "lib.bincount(labels)", "np.bincount(labels)"),
    ("bincount weighted", "lib.bincount(labels, v)", "np.bincount(labels, v)"),
]


def _numbers(size: str, dtype: str, rng: np.random.Generator) -> dict[str, Any]:
    x = normal(rng, odd_shape(rng, size, 1, 1), dtype)
    return {"x": x, "v": x.ravel(), "thin": x.ravel()[x.size % 5 :].reshape(-1, 5)}


def _inputs(size: str, rng: np.random.Generator) -> dict[str, Any]:
    inputs = _numbers(size, "float32", rng)
    labels = rng.integers(0, min(SIZES[size], 1000), inputs["v"].size)
    edges = np.sort(normal(rng, (101,)))
    return inputs | {"labels": labels, "edges": edges, "mask": inputs["x"] > 1}


def cases() -> Iterator[Case]:
    for size, dtype, (label, *calls) in product(SIZES, ("float32", "float64"), _SORTING):
        yield Case("sorting", f"{label} {dtype}", size, partial(_numbers, size, dtype), *calls)
    for size, (group, table) in product(
        SIZES, {"sorting": _SEARCHING, "histograms": _HISTOGRAMS}.items()
    ):
        for label, call, numpy in table:
            yield Case(group, label, size, partial(_inputs, size), call, numpy)
