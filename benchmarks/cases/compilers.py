"""Five ops beside compilers too: JAX with jit, and Numba."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape
from cases.user_ops import Libraries

# In opmill and PyTorch; in NumPy; and the arguments in a compiler's module.
CALLS = {
    "var": ("lib.var(x, 1)", "x.var(1, ddof=1)", "x"),
    "histc": ("lib.histc(x, 100, -3, 3)", "np.histogram(x, 100, (-3, 3))", "x, 100, -3, 3"),
    "batch_norm": ("F.batch_norm(x, None, None, w, w, True)", None, "x, w, w"),
    "softmax": ("lib.softmax(x, 1)", None, "x"),
    "swiglu": ("own.my_ops.swiglu(x, y)", None, "x, y"),
}


def _inputs(op: str, size: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, *((1, 2, 1.5, 1.5) if op == "batch_norm" else (1, 1)))
    return {
        "x": normal(rng, shape),
        "y": normal(rng, shape),
        "w": normal(rng, shape[1:2]),
        "own": Libraries(),
    }


def cases() -> Iterator[Case]:
    for (op, (call, numpy, arguments)), size in product(CALLS.items(), SIZES):
        others = dict.fromkeys(("jax", "numba_headline"), f"lib.{op}({arguments})")
        torch = "F.silu(x) * y" if op == "swiglu" else None
        yield Case("compilers", op, size, partial(_inputs, op, size), call, numpy, torch, others)
