"""Cases from the schema: each op that needs only tensors and a dim, in forms beyond the plain one.

The dtypes, layouts, proportions, axes and interfaces below rotate from op to op and size to size,
so that every one of them meets every kind of body.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from case import SIZES, Case, normal, odd_shape
from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.model import Derivative, Entry, Pointwise
from opmill_codegen.schema import read_schema
from opmill_codegen.scope import has_out

DTYPES = ("float32", "float64", "float16", "int64")
LAYOUTS = ("contiguous", "transposed", "sliced", "broadcast")
PROPORTIONS = {"cube": (1, 1, 1), "long thin": (5000, 1, 1), "short wide": (1, 1, 5000)}

NUMPY_NAMES = {
    **{"neg": "negative", "sub": "subtract", "mul": "multiply", "div": "divide"},
    **{"eq": "equal", "ne": "not_equal", "lt": "less", "le": "less_equal"},
    **{"gt": "greater", "ge": "greater_equal", "sort": "argsort", "max": "argmax", "min": "argmin"},
    **{"clamp_min": "maximum", "clamp_max": "minimum"},
}
# Their results hold nothing to compare, or PyTorch's function of this name means something else.
LEFT_OUT = (
    "empty_like",
    "fill",
    "positive",
    "equal",
    "allclose",
    "norm",
    "vector_norm",
    "gumbel_softmax",
)


@dataclass(frozen=True)
class Form:
    dtype: str
    layout: str
    proportions: str
    axis: int
    interface: str


def _as_float16(values: Any) -> Any:
    """Of float32 values in its normal range, by truncation: `astype` takes ten times as long."""
    bits = values.view(np.uint32)
    bits >>= 13
    bits -= (127 - 15) << 10
    return bits.astype(np.uint16).view(np.float16)


def _operand(rng: np.random.Generator, shape: tuple[int, ...], dtype: str, layout: str) -> Any:
    stored = {"transposed": shape[::-1], "sliced": (*shape[:-1], 2 * shape[-1])}.get(layout, shape)
    values = normal(rng, shape[1:] if layout == "broadcast" else stored)
    np.abs(values, out=values)
    values *= 20 if dtype == "int64" else 0.15
    values += 1 if dtype == "int64" else 0.05  # within every op's domain, and no divisor is 0
    values = _as_float16(values) if dtype == "float16" else values.astype(dtype, copy=False)
    return (
        values.T if layout == "transposed" else values[..., ::2] if layout == "sliced" else values
    )


def _inputs(names: list[str], size: str, form: Form, rng: np.random.Generator) -> dict[str, Any]:
    shape = odd_shape(rng, size, *PROPORTIONS[form.proportions if size != "tiny" else "cube"])
    layouts = ["contiguous"] * (len(names) - 1) + [form.layout]
    return {
        n: _operand(rng, shape, form.dtype, layout)
        for n, layout in zip(names, layouts, strict=True)
    }


def _tensors(entry: Entry) -> list[str] | None:
    """The tensors to pass, for an op that is pointwise or works along a dim and needs no more."""
    needed = [p for p in entry.signature.parameters if p.default is None and p.name != "dim"]
    special = {operand.name for operand in entry.dtype.operands if len(operand.accepted) < 5}
    if entry.signature.namespace:  # it has cases of its own, and is no method
        return None
    if not needed or any(str(p.type) != "Tensor" or p.name in special for p in needed):
        return None
    along_dim = len(needed) == 1 and _has_dim(entry)
    return list("xyz"[: len(needed)]) if along_dim or isinstance(entry.body, Pointwise) else None


def _has_dim(entry: Entry) -> bool:
    return any(p.name == "dim" and p.type.base in ("Dim", "Dims") for p in entry.signature.scalars)


def _form(entry: Entry, tensors: int, size: str) -> Form:
    rng = np.random.default_rng(zlib.crc32(f"{entry.name} {size}".encode()))
    dtype = str(rng.choice([name for name in DTYPES if name in entry.dtype.accepted]))
    interfaces = ["function", "method"]
    interfaces += ["out="] * (has_out(entry) and len(entry.signature.results) == 1)
    interfaces += ["backward"] * (entry.grad is not Derivative.NONE and "float" in dtype)
    layout = str(rng.choice(LAYOUTS[: 3 + (tensors > 1)]))
    return Form(
        dtype,
        layout,
        str(rng.choice(list(PROPORTIONS))),
        int(rng.integers(3)),
        str(rng.choice(interfaces)),
    )


def _case(entry: Entry, names: list[str], size: str) -> Case:
    form, op = _form(entry, len(names), size), entry.signature.name
    dim = [f"dim={form.axis}"] * _has_dim(entry)
    arguments = [*names, *dim, *["out=out"] * (form.interface == "out=")]
    call = f"lib.{op}({', '.join(arguments)})"
    call = call.replace(")", ", stable=True)") if op == "argsort" else call
    function = NUMPY_NAMES.get(op, op)
    numpy = f"np.{function}({', '.join(arguments).replace('dim=', 'axis=')})"
    label = " ".join(
        [op, form.dtype, form.layout, *[form.proportions] * (size != "tiny"), *dim, form.interface]
    )
    return Case(
        "derived",
        label,
        size,
        partial(_inputs, names, size, form),
        f"x.{op}({', '.join(arguments[1:])})" if form.interface == "method" else call,
        numpy if hasattr(np, function) and form.interface != "backward" else None,
        torch=call,
        interface="tensors"
        if form.interface == "method"
        else "backward"
        if form.interface == "backward"
        else "arrays",
    )


def cases() -> Iterator[Case]:
    schema, _ = read_schema(BUILTIN_SCHEMA)
    seen = set(LEFT_OUT)
    for entry in schema.entries:
        name = entry.signature.name
        if not name.startswith("_") and name not in seen and (names := _tensors(entry)):
            seen.add(name)
            yield from (_case(entry, names, size) for size in SIZES)
