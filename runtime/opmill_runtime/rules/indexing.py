"""Rule functions for ops that take positions from a tensor."""

from __future__ import annotations

import math

from opmill_runtime.declarations import Reads, reads
from opmill_runtime.dtypes import BOOL, DType
from opmill_runtime.errors import ArgumentError, DimError, ShapeError
from opmill_runtime.operand import Operand, Shape
from opmill_runtime.plan import MAX_DIMS
from opmill_runtime.rules.promotion import fits
from opmill_runtime.rules.shapes import broadcast

__all__ = ["along_shape", "can_fill", "covers", "indexed_shape", "masked_shape"]


def covers(tensor: Operand, index: Operand, dim: int | None = None) -> bool:
    """Whether a tensor has an index's rank and is as long on each axis but `dim`. 0-dim is (1,)."""
    sizes, needed = tensor.shape or (1,), index.shape or (1,)
    return len(sizes) == len(needed) and all(
        [d == dim or sizes[d] >= size for d, size in enumerate(needed)]
    )


def along_shape(tensor: Operand, index: Operand, dim: int) -> Shape:
    """The index's size on `dim`, and on the other axes what the two broadcast to."""
    if not index.ndim:
        return ()
    sizes = (*tensor.shape[:dim], index.shape[dim], *tensor.shape[dim + 1 :])
    if any([a != b and a != 1 and b != 1 for a, b in zip(sizes, index.shape, strict=True)]):
        raise ShapeError(
            f"{tensor.name} of shape {tensor.shape} and {index.name} of shape {index.shape} "
            f"must broadcast on every axis but {dim}"
        )
    return broadcast(sizes, index)


def indexed_shape(tensor: Operand, indices: tuple[Operand, ...], dim: int = 0) -> Shape:
    """A tensor's shape, with that of the broadcast indices for the axes from `dim` they take."""
    if not indices:
        raise ArgumentError("indices needs at least one array")
    if not 0 <= dim <= tensor.ndim - len(indices):
        raise DimError(
            f"{len(indices)} indices are too many for {tensor.name} of shape {tensor.shape}"
        )
    shape = (*tensor.shape[:dim], *broadcast(*indices), *tensor.shape[dim + len(indices) :])
    if len(shape) > MAX_DIMS or math.prod([n or 1 for n in shape]) * 8 >= 2**63:
        raise ShapeError(f"the indices pick a shape of {shape}, which is too large")
    return shape


def masked_shape(tensor: Operand, indices: tuple[Operand, ...]) -> Shape:
    """A tensor's shape with a new axis for each 0-dim mask. Other masks must match their axes."""
    sizes, axis = list(tensor.shape), 0
    for index in indices:
        is_mask = index.dtype.kind == BOOL
        if is_mask and not index.ndim:
            sizes.insert(axis, 1)
        elif is_mask and tuple(sizes[axis : axis + index.ndim]) != index.shape:
            raise ShapeError(
                f"{index.name} is a mask of shape {index.shape}, which does not match "
                f"{tensor.name} of shape {tensor.shape} from axis {axis}"
            )
        axis += (index.ndim or 1) if is_mask else 1
    return tuple(sizes)


@reads(Reads.MAGNITUDE)
def can_fill(dtype: DType, value: Operand | None) -> bool:
    """Whether a tensor argument that is a Python number is within a dtype's range.

    Like `in_range`, it reads only the number's magnitude as a plan's key holds it.
    """
    return fits(value.number if value else None, dtype)
