"""What a benchmark case is, and how its inputs are made."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

SIZES = {"tiny": 50, "medium": 200_000, "large": 10_000_000}
USUAL = SIZES["medium"]


@dataclass(frozen=True)
class Case:
    """`call` is an expression over `lib` (opmill or torch), `F` (opmill or torch.nn.functional) and
    the names that `inputs` makes from a generator. `numpy` is the same over `np`, if it has the op.
    """

    group: str
    label: str
    size: str
    inputs: Callable[[np.random.Generator], dict[str, Any]]
    call: str
    numpy: str | None = None
    torch: str | None = None  # where `call` will not do
    others: dict[str, str] = field(
        default_factory=dict
    )  # by peer: a module of peers/, which is `lib`
    # "tensors" wraps the inputs as Tensors. "backward" also records, and times the backward too.
    interface: Literal["arrays", "tensors", "backward"] = "arrays"
    family: str = ""  # filled in from the name of the file that has the case

    @property
    def name(self) -> str:
        return f"{self.family}: {self.group} {self.label} {self.size}"


@contextlib.contextmanager
def medium_size(elements: int) -> Iterator[None]:
    """Medium cases that are listed and given inputs meanwhile have about this many elements."""
    before, SIZES["medium"] = SIZES["medium"], elements
    try:
        yield
    finally:
        SIZES["medium"] = before


def odd_shape(rng: np.random.Generator, size: str | int, *proportions: float) -> tuple[int, ...]:
    """Odd sizes in about these proportions, with about the elements of a size class, or so many."""
    sides = np.array(proportions) * rng.uniform(0.85, 1.15, len(proportions))
    scale = ((SIZES[size] if isinstance(size, str) else size) / sides.prod()) ** (1 / len(sides))
    return tuple(max(3, int(side * scale) | 1) for side in sides)


@functools.cache
def _pool() -> Any:
    return np.random.default_rng(0).standard_normal(3 * SIZES["large"] // 2, np.float32)


def normal(rng: np.random.Generator, shape: tuple[int, ...], dtype: str = "float32") -> Any:
    """Large arrays are cut from one pool, since drawing them would take longer than timing them."""
    size = int(np.prod(shape))
    if 10**6 < size < len(_pool()):
        values = _pool()[rng.integers(len(_pool()) - size) :][:size].reshape(shape)
    else:
        values = rng.standard_normal(shape, np.float64 if dtype == "float64" else np.float32)
    return np.asarray(values * 100 if "int" in dtype else values).astype(dtype)
