"""A tensor as rules see it: everything but its elements."""

from __future__ import annotations

import math
from typing import Any, Final

from opmill_runtime.dtypes import DType

Shape = tuple[int, ...]


class Lone(tuple[Any, ...]):
    """A list argument that was given as one bare number."""


class Operand:
    """`number` is set for a Python number, which ranks below 0-dim arrays in promotion."""

    __slots__: Final = ("dtype", "name", "ndim", "number", "shape", "size", "strides")

    def __init__(
        self,
        name: str,
        shape: Shape,
        dtype: DType,
        strides: Shape | None = None,
        number: Any = None,
    ) -> None:
        self.name = name
        self.shape = shape
        self.ndim = len(shape)
        self.size = math.prod(shape)
        self.dtype = dtype
        self.strides = dense_strides(shape, dtype.itemsize) if strides is None else strides
        self.number = number

    def __repr__(self) -> str:
        if self.number is not None:
            return repr(self.number)
        return f"{self.dtype}[{','.join(map(str, self.shape))}]"


def dense_strides(shape: Shape, itemsize: int) -> Shape:
    """Row-major strides in bytes."""
    strides = []
    for size in reversed(shape):
        strides.append(itemsize)
        itemsize *= size or 1
    return tuple(reversed(strides))


def flatten(items: tuple[Any, ...]) -> list[Any]:
    """Arguments with their lists spliced in, and without those that are None."""
    flat: list[Any] = []
    for item in items:
        if type(item) is tuple:
            flat += item
        elif item is not None:
            flat.append(item)
    return flat
