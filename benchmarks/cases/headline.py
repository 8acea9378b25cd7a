"""var, std, histc and batch_norm, and `add` for the cost of a call."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape


def _matrix(size: str, dtype: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, 1, 1)
    return {"x": normal(rng, shape, dtype), "y": normal(rng, shape, dtype)}


def _images(size: str, channels_last: bool, rng: np.random.Generator) -> dict[str, Any]:
    n, c, h, w = (2, 3, 3, 3) if size == "tiny" else odd_shape(rng, size, 1, 2, 1.5, 1.5)
    x = (
        normal(rng, (n, h, w, c)).transpose(0, 3, 1, 2)
        if channels_last
        else normal(rng, (n, c, h, w))
    )
    mean, w_, b = (normal(rng, (c,)) for _ in range(3))
    return {"x": x, "mean": mean, "var": 1 + mean * mean, "w": w_, "b": b}


def cases() -> Iterator[Case]:
    for size, dtype in product(SIZES, ("float32", "float64")):
        inputs = partial(_matrix, size, dtype)
        for op, (label, dim) in product(
            ("var", "std"), {"whole": None, "rows": 1, "columns": 0}.items()
        ):
            yield Case(
                op,
                f"{label} {dtype}",
                size,
                inputs,
                f"lib.{op}(x, {dim})",
                f"x.{op}({dim}, ddof=1)",
            )
        yield Case(
            "histc",
            f"given range {dtype}",
            size,
            inputs,
            "lib.histc(x, 100, -3, 3)",
            "np.histogram(x, 100, (-3, 3))",
        )
        yield Case(
            "histc", f"own range {dtype}", size, inputs, "lib.histc(x, 100)", "np.histogram(x, 100)"
        )
        yield Case("add", dtype, size, inputs, "lib.add(x, y)", "np.add(x, y)")
    for size, last, training in product(SIZES, (False, True), (True, False)):
        label = f"{'training' if training else 'eval'} {'channels-last' if last else 'NCHW'}"
        mean, var = ("x.mean((0, 2, 3))", "x.var((0, 2, 3))") if training else ("mean", "var")
        each = "[:, None, None]"
        numpy = f"(x - {mean}{each}) * (w / np.sqrt({var} + 1e-5)){each} + b{each}"
        call = f"F.batch_norm(x, mean, var, w, b, {training})"
        yield Case("batch_norm", label, size, partial(_images, size, last), call, numpy)
