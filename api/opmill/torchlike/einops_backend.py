"""Teaches einops about Tensors. It finds a backend among the subclasses of its own base class."""

from __future__ import annotations

from typing import Any, Final

from einops._backends import AbstractBackend

from opmill.faces.tensor import TensorFace
from opmill.untyped import ops

_REDUCTIONS: Final = {"min": "amin", "max": "amax"}


class Backend(AbstractBackend):  # type: ignore[misc]
    framework_name = "opmill"

    def is_appropriate_type(self, tensor: Any) -> bool:
        return isinstance(tensor, TensorFace)

    def is_float_type(self, x: Any) -> bool:
        return bool(x.is_floating_point() or x.is_complex())

    def to_numpy(self, x: Any) -> Any:
        return x.detach().numpy()

    def reduce(self, x: Any, operation: str, axes: tuple[int, ...]) -> Any:
        for axis in sorted(axes, reverse=True) if operation == "prod" else (axes,):
            x = getattr(ops, _REDUCTIONS.get(operation, operation))(x, axis)
        return x

    def add_axes(self, x: Any, n_axes: int, pos2len: dict[int, int]) -> Any:
        for position in pos2len:
            x = ops.unsqueeze(x, position)
        return ops.expand(x, [pos2len.get(at, -1) for at in range(n_axes)])

    def concat(self, tensors: list[Any], axis: int) -> Any:
        return ops.cat(tensors, axis)

    add_axis = staticmethod(ops.unsqueeze)
    einsum = staticmethod(ops.einsum)
    stack_on_zeroth_dimension = staticmethod(ops.stack)
    tile = staticmethod(ops.tile)
    transpose = staticmethod(ops.permute)
