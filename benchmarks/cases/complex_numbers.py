"""Pointwise ops and reductions on complex numbers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# Each call, and NumPy's for it if that is spelled otherwise. An empty one stands for none.
CALLS = {
    **dict.fromkeys(("abs(z)", "angle(z)", "sqrt(z)", "exp(z)", "log(z)", "sin(z)", "tanh(z)")),
    **dict.fromkeys(("asin(z)", "add(z, w)", "pow(z, w)", "sum(z)", "sum(z, 0)", "prod(z, 0)")),
    "mul(z, w)": "multiply(z, w)",
    "div(z, w)": "divide(z, w)",
    "sgn(z)": "sign(z)",
    "var(z)": "var(z, ddof=1)",
    "norm(z)": "linalg.norm(z)",
    "polar(x, y)": "",
    "complex(x, y)": "",
}


def _inputs(call: str, size: str, dtype: str, rng: np.random.Generator) -> dict[str, Any]:
    shape, part = odd_shape(rng, size, 1, 1), np.finfo(dtype).dtype.name
    if "x, y" in call:
        return {name: normal(rng, shape, part) for name in "xy"}
    names = "zw" if "z, w" in call else "z"
    return {name: normal(rng, (*shape, 2), part).view(dtype)[..., 0] for name in names}


def cases() -> Iterator[Case]:
    for size, dtype, (call, other) in product(SIZES, ("complex64", "complex128"), CALLS.items()):
        numpy = None if other == "" else f"np.{other or call}"
        inputs = partial(_inputs, call, size, dtype)
        yield Case("complex", f"{call} {dtype}", size, inputs, f"lib.{call}", numpy)
