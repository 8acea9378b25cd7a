"""Forward plus backward, from inputs that require gradients to those gradients."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np

from case import Case, normal


def _chain(x: Any, w: Any, steps: int) -> Any:
    for _ in range(steps):
        x = (x * w + 0.5).tanh()
    return x


def _rows(x: Any) -> Any:
    total = x[0]
    for at in range(1, len(x)):
        total = total + x[at]
    return total


_MATRIX, _ROW, _TINY = (1024, 1024), (1024,), (4, 4)
# The call, and the shapes of `x`, `w` and `b`.
_STEPS: dict[str, tuple[str, list[tuple[int, ...]]]] = {
    "batch_norm 1M": ("F.batch_norm(x, None, None, w, b, True)", [(32,) * 4, (32,), (32,)]),
    "var rows 1M": ("x.var(1)", [_MATRIX]),
    "var whole 1M": ("x.var()", [_MATRIX]),
    "softmax 1M": ("x.softmax(1)", [_MATRIX]),
    "gelu 1M": ("F.gelu(x)", [_MATRIX]),
    "scale and shift 1M": ("x * w + b", [_MATRIX, _ROW, _ROW]),
    "one op": ("x * w", [_TINY, _TINY]),
    "chain of 30": ("chain(x, w, 10)", [_TINY, _TINY]),
    "chain of 3000": ("chain(x, w, 1000)", [_TINY, _TINY]),
    "sum of 16 subscripts": ("rows(x)", [(16, 4)]),
}


def _inputs(shapes: list[tuple[int, ...]], rng: np.random.Generator) -> dict[str, Any]:
    arrays = {name: normal(rng, shape) for name, shape in zip("xwb", shapes, strict=False)}
    return arrays | {"chain": _chain, "rows": _rows}


def cases() -> Iterator[Case]:
    for label, (call, shapes) in _STEPS.items():
        size = "medium" if label.endswith("1M") else "tiny"
        yield Case("backward", label, size, partial(_inputs, shapes), call, interface="backward")
