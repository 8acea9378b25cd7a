"""Gathering, scattering and masking, at random positions."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# NumPy's forms work in place, so each is given a copy to work on.
ON_COPY = "(lambda c: ({}, c)[1])(x.copy())".format

ELEMENTS = {
    "gather rows": ("lib.gather(x, 1, index)", "np.take_along_axis(x, index, 1)"),
    "gather columns": ("lib.gather(x, 0, index)", "np.take_along_axis(x, index, 0)"),
    "take_along_dim": ("lib.take_along_dim(x, index, 1)", "np.take_along_axis(x, index, 1)"),
    "scatter rows": ("lib.scatter(x, 1, index, y)", ON_COPY("np.put_along_axis(c, index, y, 1)")),
    "scatter_add rows": ("lib.scatter_add(x, 1, index, y)", None),
    "scatter_add columns": ("lib.scatter_add(x, 0, index, y)", None),
    "scatter_reduce amax": ("lib.scatter_reduce(x, 1, index, y, 'amax')", None),
    "scatter_reduce mean": ("lib.scatter_reduce(x, 1, index, y, 'mean')", None),
}
SLICES = {
    "index_select rows": ("lib.index_select(x, 0, picks)", "np.take(x, picks, 0)"),
    "index_select columns": ("lib.index_select(x, 1, picks)", "np.take(x, picks, 1)"),
    "index_add rows": ("lib.index_add(x, 0, picks, y)", None),
    "index_add columns": ("lib.index_add(x, 1, picks, y)", None),
    "index_copy": ("lib.index_copy(x, 0, order, y)", ON_COPY("c.__setitem__(order, y)")),
    "index_fill": ("lib.index_fill(x, 0, picks, 2.0)", ON_COPY("c.__setitem__(picks, 2.0)")),
    "select_scatter": ("lib.select_scatter(x, v, 0, 1)", ON_COPY("c.__setitem__(1, v)")),
    "slice_scatter": ("lib.slice_scatter(x, half, 0, 0, len(half))", None),
}
MASKS = {
    "masked_fill": ("lib.masked_fill(x, mask, 2.0)", "np.where(mask, 2.0, x)"),
    "masked_select": ("lib.masked_select(x, mask)", "x[mask]"),
    "masked_select sparse": ("lib.masked_select(x, rare)", "x[rare]"),
    "masked_scatter": ("lib.masked_scatter(x, mask, y)", ON_COPY("np.place(c, mask, y)")),
}
POINTS = {
    "take": ("lib.take(x, flat)", "np.take(x, flat)"),
    "index_put": (
        "lib.index_put(x, (rows, columns), v, True)",
        ON_COPY("np.add.at(c, (rows, columns), v)"),
    ),
    "scatter_add vector": (
        "lib.scatter_add(v, 0, flat, v)",
        "(lambda c: (np.add.at(c, flat, v), c)[1])(v.copy())",
    ),
    "scatter_add few bins": ("lib.scatter_add(x[0], 0, rows, v)", None),
    "unravel_index": ("lib.unravel_index(flat, tuple(x.shape))", "np.unravel_index(flat, x.shape)"),
}


def _square(size: str, rng: np.random.Generator) -> dict[str, Any]:
    (n, _) = odd_shape(rng, size, 1, 1)
    return {"x": normal(rng, (n, n)), "y": normal(rng, (n, n))}


def _elements(size: str, rng: np.random.Generator) -> dict[str, Any]:
    inputs = _square(size, rng)
    return inputs | {"index": rng.integers(0, len(inputs["x"]), inputs["x"].shape)}


def _slices(size: str, rng: np.random.Generator) -> dict[str, Any]:
    inputs = _square(size, rng)
    n, y = len(inputs["x"]), inputs["y"]
    positions = {"picks": rng.integers(0, n, n), "order": rng.permutation(n)}
    return inputs | positions | {"v": y[0], "half": y[: n // 2]}


def _masks(size: str, rng: np.random.Generator) -> dict[str, Any]:
    inputs = _square(size, rng)
    chance = rng.random(inputs["x"].shape, np.float32)
    return inputs | {"mask": chance < 0.5, "rare": chance < 0.02}


def _points(size: str, rng: np.random.Generator) -> dict[str, Any]:
    x, y = _square(size, rng).values()
    flat = rng.integers(0, x.size, x.size)
    return {"x": x, "v": y.ravel(), "flat": flat, "rows": flat // len(x), "columns": flat % len(x)}


def cases() -> Iterator[Case]:
    for size in SIZES:
        for table, make in (
            (ELEMENTS, _elements),
            (SLICES, _slices),
            (MASKS, _masks),
            (POINTS, _points),
        ):
            inputs = functools.partial(make, size)
            yield from (
                Case("indexing", label, size, inputs, *calls) for label, calls in table.items()
            )
