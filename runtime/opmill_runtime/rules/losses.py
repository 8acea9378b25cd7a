"""Rule functions for losses and norms."""

from __future__ import annotations

from opmill_runtime.errors import ShapeError
from opmill_runtime.operand import Operand, Shape

__all__ = ["ending_in", "per_channel", "per_item", "shaped"]


def shaped(shape: Shape, *tensors: Operand | None) -> Shape:
    """`shape`, which every tensor given must have exactly."""
    for tensor in tensors:
        if tensor and tensor.shape != shape:
            raise ShapeError(f"{tensor.name} has shape {tensor.shape}, but must have shape {shape}")
    return shape


def per_channel(input: Operand, *parameters: Operand | None) -> Shape:
    """The shape of an input whose parameters have one element for each position on its axis 1."""
    if input.ndim < 2:
        raise ShapeError(f"{input.name} has shape {input.shape}, but must be (batch, channels, *)")
    shaped(input.shape[1:2], *parameters)
    return input.shape


def ending_in(input: Operand, last: Shape, *parameters: Operand | None) -> Shape:
    """The shape of an input whose last sizes are `last`, which is also its parameters' shape."""
    if not last or input.shape[-len(last) :] != last:
        raise ShapeError(
            f"normalized_shape is {last}, but must be one or more of the last sizes of "
            f"{input.name}, which has shape {input.shape}"
        )
    shaped(last, *parameters)
    return input.shape


def per_item(scores: Operand, target: Operand, weight: Operand | None) -> Shape:
    """The shape of scores without their axis of classes: axis 1, or the only one.

    `weight` has one element for each class. `target` has one for each item, or for each score.
    """
    if not scores.ndim:
        raise ShapeError(f"{scores.name} is 0-dim, but must be (classes) or (batch, classes, *)")
    axis = int(scores.ndim > 1)
    items = scores.shape[:axis] + scores.shape[axis + 1 :]
    shaped(scores.shape[axis : axis + 1], weight)
    if target.shape != scores.shape and (axis or target.shape != (1,)):
        shaped(items, target)
    return items
