"""`histogramdd`, whose argument and result have types that a signature cannot declare."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from opmill_runtime.errors import ArgumentError


class Histogram(NamedTuple):
    hist: Any
    bin_edges: tuple[Any, ...]


def histogramdd(
    input: Any,
    bins: int | Sequence[Any],
    range: Sequence[float] | None = None,
    weight: Any = None,
    density: bool = False,
) -> Histogram:
    """As `histogram`, for points whose coordinates lie along the last axis.

    `bins` is the number of equal bins on every axis, a number for each, or a vector of edges for
    each. `range` has both ends of each axis in turn, and is by default that of the data.
    """
    from opmill.numpylike.built import ops  # which `import opmill` is spared

    if isinstance(bins, (list, tuple)) and any([getattr(item, "ndim", 0) for item in bins]):
        if range is not None:
            raise ArgumentError("histogramdd: range cannot be given with the edges of the bins")
        hist, *edges = ops.histogramdd(input, edges=bins, weight=weight, density=density)
    else:
        hist, *edges = ops.histogramdd(input, bins, range, weight, density)
    return Histogram(hist, tuple(edges))
