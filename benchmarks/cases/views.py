"""Views, for the cost of a call, and the ops that copy elements into a new arrangement."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape

# A call, NumPy's function for it, and PyTorch's if that is spelt differently.
VIEWS = {
    "reshape": ("lib.reshape(x, (-1,))", "np.reshape(x, (-1,))"),
    "transpose": ("lib.transpose(x, 0, 1)", "np.swapaxes(x, 0, 1)"),
    "permute": ("lib.permute(x, (1, 0))", "np.transpose(x, (1, 0))"),
    "unsqueeze": ("lib.unsqueeze(x, 1)", "np.expand_dims(x, 1)"),
    "broadcast_to": ("lib.broadcast_to(x[0], (3, -1))", None),
    "narrow": ("lib.narrow(x, 1, 1, 2)", None),
    "diagonal": ("lib.diagonal(x)", "np.diagonal(x)"),
    "split": ("lib.split(x, 2)", None),
    "unbind": ("lib.unbind(x)", "tuple(x)"),
}
COPIES = {
    "clone": ("lib.clone(x)", "np.copy(x)"),
    "astype": ("lib.astype(x, np.float64)", "x.astype(np.float64)", "x.to(lib.float64, copy=True)"),
    "contiguous transposed": ("lib.contiguous(x.T)", "x.T.copy()", "x.T.contiguous()"),
    "cat rows": ("lib.cat((x, y))", "np.concatenate((x, y))"),
    "cat columns": ("lib.cat((x, y), 1)", "np.concatenate((x, y), 1)"),
    "stack": ("lib.stack((x, y))", "np.stack((x, y))"),
    "stack last": ("lib.stack((x, y), 2)", "np.stack((x, y), 2)"),
    "hstack": ("lib.hstack((x, y))", "np.hstack((x, y))"),
    "vstack": ("lib.vstack((x, y))", "np.vstack((x, y))"),
    "flip rows": ("lib.flip(x, (0,))", "x[::-1].copy()"),
    "flip columns": ("lib.flip(x, (1,))", "x[:, ::-1].copy()"),
    "rot90": ("lib.rot90(x)", "np.rot90(x).copy('K')"),
    "roll": ("lib.roll(x, (2, 3), (0, 1))", "np.roll(x, (2, 3), (0, 1))"),
    "tile": ("lib.tile(x, (1, 2))", "np.tile(x, (1, 2))"),
    "repeat": ("lib.repeat(x, 2, 1)", "np.tile(x, (2, 1))", "x.repeat(2, 1)"),
    "repeat_interleave": ("lib.repeat_interleave(x, 2)", "np.repeat(x, 2)"),
    "tril": ("lib.tril(x)", "np.tril(x)"),
    "triu": ("lib.triu(x)", "np.triu(x)"),
    "diag": ("lib.diag(v)", "np.diag(v)"),
    "diag_embed": ("lib.diag_embed(v)", "np.diag(v)"),
}
THIN = {
    "contiguous interleaving": ("lib.contiguous(wide.T)", "wide.T.copy()", "wide.T.contiguous()"),
    "contiguous separating": ("lib.contiguous(x.T)", "x.T.copy()", "x.T.contiguous()"),
    "cat thin": ("lib.cat((x, x), 1)", "np.concatenate((x, x), 1)"),
    "flip thin": ("lib.flip(x, (1,))", "x[:, ::-1].copy()"),
    "repeat_interleave counts": ("lib.repeat_interleave(v, counts)", "np.repeat(v, counts)"),
}
MANY = {
    "cat many": ("lib.cat(rows)", "np.concatenate(rows)"),
    "stack many": ("lib.stack(rows)", "np.stack(rows)"),
}


def _matrices(size: str, dtype: str, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, 1, 1)
    x, y = normal(rng, shape, dtype), normal(rng, shape, dtype)
    return {"x": x, "y": y, "v": x[0]}


def _thin(size: str, rng: np.random.Generator) -> dict[str, Any]:
    n = SIZES[size] // 3 | 1
    x = normal(rng, (n, 3))
    return {"x": x, "wide": x.reshape(3, n), "v": x.ravel()[:n], "counts": rng.integers(0, 7, n)}


def _rows(size: str, rng: np.random.Generator) -> dict[str, Any]:
    return {"rows": list(normal(rng, odd_shape(rng, size, 1, 1)))}


def cases() -> Iterator[Case]:
    for label, calls in VIEWS.items():
        yield Case("views", label, "tiny", functools.partial(_matrices, "tiny", "float32"), *calls)
    for size in SIZES:
        square = functools.partial(_matrices, size, "float32")
        tables = (COPIES, square), (THIN, functools.partial(_thin, size))
        for table, inputs in (*tables, (MANY, functools.partial(_rows, size))):
            yield from (
                Case("copies", label, size, inputs, *calls) for label, calls in table.items()
            )
        for dtype in ("float16", "float64"):
            inputs = functools.partial(_matrices, size, dtype)
            label = "contiguous transposed"
            yield Case("copies", f"{label} {dtype}", size, inputs, *COPIES[label])
