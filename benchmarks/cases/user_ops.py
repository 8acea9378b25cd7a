"""Ops from the example libraries, beside eager PyTorch and NumPy, and the same loops in Numba.

Numba uses its threads wherever the opmill entry does, except on tiny inputs, where they slow it.
"""

from __future__ import annotations

import importlib
import importlib.util
from collections.abc import Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

EXAMPLES = Path(__file__).parents[2] / "examples"


class Libraries:
    """Each is loaded on first use, so only in the process that times it."""

    @cached_property
    def my_ops(self) -> Any:
        return importlib.import_module("opmill").load(EXAMPLES / "my_ops.yaml")

    @cached_property
    def detection(self) -> Any:
        return importlib.import_module("opmill").load(EXAMPLES / "detection" / "detection.yaml")


def _eager_iou(lib: Any, first: Any, second: Any) -> Any:
    a, b = first[:, None], second[None]
    width, height = (
        (lib.minimum(a[..., k + 2], b[..., k + 2]) - lib.maximum(a[..., k], b[..., k])).clip(0)
        for k in (0, 1)
    )
    areas = [(x[..., 2] - x[..., 0]) * (x[..., 3] - x[..., 1]) for x in (a, b)]
    shared = width * height
    return shared / (areas[0] + areas[1] - shared)


def _eager_ema(lib: Any, x: Any, decay: float) -> Any:
    out, level = lib.empty_like(x), x[:, 0]
    for i in range(x.shape[1]):
        out[:, i] = level = decay * level + (1 - decay) * x[:, i]
    return out


_SHARED = {"own": Libraries(), "eager_iou": _eager_iou, "eager_ema": _eager_ema}


def _matrices(size: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = (1001, 999) if size == "million" else odd_shape(rng, size, 1, 1)
    return {"x": normal(rng, shape), "y": normal(rng, shape), **_SHARED}


def _boxes(size: str, rng: np.random.Generator) -> dict[str, Any]:
    parts = (rng.uniform(1, 100, (2, n, 2)).astype(np.float32) for n in odd_shape(rng, size, 1, 1))
    x, y = (np.hstack([corner, corner + extent]) for corner, extent in parts)
    return {"x": x, "y": y, **_SHARED}


def _numba(call: str, threads: bool) -> dict[str, str]:
    installed = importlib.util.find_spec("numba")
    return {"numba": f"lib.{'parallel_' * threads}{call}"} if installed else {}


def cases() -> Iterator[Case]:
    for size in (*SIZES, "million"):
        yield Case(
            "user ops",
            "swiglu, a million" if size == "million" else "swiglu",
            "medium" if size == "million" else size,
            partial(_matrices, size),
            "own.my_ops.swiglu(x, y)",
            "x / (1 + np.exp(-x)) * y",
            "F.silu(x) * y",
            _numba("swiglu(x, y)", size != "tiny"),
        )
    for size in SIZES:
        eager = [f"eager_ema({lib}, x, 0.9)" for lib in ("np", "lib")]
        call, numba = "own.my_ops.ema(x, -1, 0.9)", _numba("ema(x, 0.9)", size != "tiny")
        yield Case("user ops", "ema", size, partial(_matrices, size), call, *eager, numba)
        eager = [f"eager_iou({lib}, x, y)" for lib in ("np", "lib")]
        for library, threads in (("my_ops", False), ("detection", size != "tiny")):
            call, numba = f"own.{library}.box_iou(x, y)", _numba("box_iou(x, y)", threads)
            label = f"box_iou of {library}"
            yield Case("user ops", label, size, partial(_boxes, size), call, *eager, numba)
