"""The shape rule `reduce(dim, keepdim)`."""

from __future__ import annotations

import math
from typing import Final

from opmill_runtime.errors import ShapeError
from opmill_runtime.operand import Shape


class Reduction:
    """Reduces `over` along wrapped dims. No dims means all of them, unless `literal`."""

    __slots__: Final = ("count", "fully_reduced", "mask", "over", "shape")

    def __init__(
        self, over: Shape, dim: int | Shape | None, keepdim: bool = False, literal: bool = False
    ) -> None:
        ndim = len(over)
        if dim is None or (dim == () and not literal) or not ndim:
            axes: Shape | range = range(ndim)
        else:
            axes = dim if isinstance(dim, tuple) else (dim,)
        if math.prod(over) >= 2**63:
            raise ShapeError(f"shape {over} has too many elements")
        shape, mask, count = [], 0, 1
        for axis, size in enumerate(over):
            if axis not in axes:
                shape.append(size)
                continue
            mask |= 1 << axis
            count *= size
            if keepdim:
                shape.append(1)
        self.over = over
        self.shape = tuple(shape)
        self.mask = mask  # a bit for each reduced axis
        self.count = count  # of the elements behind each result
        self.fully_reduced = not ndim or (len(axes) == ndim and not keepdim)

    @property
    def kept_shape(self) -> Shape:
        """With size 1 for each reduced axis."""
        return tuple([1 if self.mask >> axis & 1 else n for axis, n in enumerate(self.over)])
