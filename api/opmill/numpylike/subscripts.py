"""NumPy's subscripts. They differ from PyTorch's in uint8, and in where picked axes go."""

from __future__ import annotations

import operator
from typing import Any

import numpy as np

from opmill import subscripts
from opmill.numpylike.built import ops
from opmill.numpylike.layouts import order_of
from opmill.numpylike.operands import Value, asarray, indices_of
from opmill.subscripts import Basic, Points
from opmill_runtime.errors import BoundsError
from opmill_runtime.operand import Shape


def _item(item: Any) -> Any:
    if item is None or item is ... or type(item) in (int, slice):
        return item
    if isinstance(item, (list, tuple, range)) and not item:
        return indices_of([])
    if isinstance(item, np.integer) or (hasattr(item, "__index__") and not hasattr(item, "dtype")):
        return asarray(item) if type(item) is bool else operator.index(item)
    index = asarray(item)
    if index.dtype.kind not in "biu":
        raise BoundsError(
            "a subscript must be an int, a slice, None, ... or an array of ints or bools, "
            f"not {index.dtype}"
        )
    return index if index.dtype.kind == "b" else indices_of(index)


def parse(key: Any, shape: Shape) -> tuple[Basic, Points | None]:
    """Ints count as picking beside arrays, and whatever stands between picks sends them first."""
    if type(key) in (int, slice):
        return subscripts.parse(key, shape)
    items = tuple(map(_item, key if isinstance(key, tuple) else (key,)))
    basic, points = subscripts.parse(items, shape)
    if points:
        picks = [at for at, x in enumerate(items) if type(x) is int or hasattr(x, "dtype")]
        if picks[-1] - picks[0] >= len(picks):
            points = Points(
                dict(zip(points.axes, points.indices, strict=True)), points.is_mask, True
            )
    return basic, points


def picked(x: Value, basic: Basic, points: Points | None) -> Value:
    if points is None:
        return subscripts.view(x, basic)
    x = x if subscripts.is_whole(basic) else subscripts.view(x, basic)
    order, axes = order_of(x), points.axes
    rest = [axis for axis in order if axis not in axes]
    if not points.dim and rest == sorted(rest):
        return points.read(x)
    # NumPy lays the picked axes outermost wherever it shows them, and the rest as they were.
    part = Points(dict(enumerate(points.indices))).read(ops.permute(x, (*axes, *rest)))
    count = part.ndim - len(rest)
    kept = [count + rest.index(axis) for axis in sorted(rest)]
    return ops.permute(part, (*kept[: points.dim], *range(count), *kept[points.dim :]))


def read(x: Value, key: Any) -> Value:
    return picked(x, *parse(key, x.shape))
