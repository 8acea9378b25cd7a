"""Rule functions for pooling, resampling and padding, which work on up to three trailing axes."""

from __future__ import annotations

import math

from opmill_runtime.errors import ArgumentError, ShapeError
from opmill_runtime.operand import Operand, Shape
from opmill_runtime.rules.sequences import Items

__all__ = [
    "adapted",
    "bordered",
    "borders",
    "interpolation",
    "is_window",
    "resized",
    "slid",
    "spatial",
    "trailing",
    "window_of",
]

_AXES = 3  # of the volume that the kernels see
_PARTS = 4  # of an axis's window: kernel size, stride, padding and dilation
# The spatial rank that a mode needs, if any, and its method without and with antialiasing.
_MODES = {
    "nearest": (0, "nearest", ""),
    "nearest-exact": (0, "nearest_exact", ""),
    "area": (0, "adaptive", ""),
    "linear": (1, "linear", ""),
    "bilinear": (2, "linear", "smooth_linear"),
    "trilinear": (3, "linear", ""),
    "bicubic": (2, "cubic", "smooth_cubic"),
    "lanczos": (2, "", "lanczos"),
}


def trailing(items: Items | None, fill: float = 1) -> Items:
    """One item for each axis of a volume: those given go to the last."""
    return (fill,) * (_AXES - len(items or ())) + (items or ())


def spatial(tensor: Operand, sizes: Shape) -> Shape:
    """The tensor's shape with these sizes in place of its last, which may not be empty."""
    rank = len(sizes)
    if not 0 < rank <= min(_AXES, tensor.ndim) or min(sizes) < 0 or 0 in tensor.shape[-rank:]:
        raise ShapeError(f"{tensor.name} of shape {tensor.shape} cannot be resized to {sizes}")
    return (*tensor.shape[:-rank], *sizes)


def _space(tensor: Operand, rank: int, may_be_empty: bool = False) -> Shape:
    if tensor.ndim not in (rank + 1, rank + 2) or (0 in tensor.shape[-rank:] and not may_be_empty):
        raise ShapeError(
            f"{tensor.name} has shape {tensor.shape}, but must have an optional batch axis, a "
            f"channel axis and {rank} that are not empty"
        )
    return tensor.shape[-rank:]


def window_of(
    kernel: Shape, stride: Shape | None, padding: Shape, dilation: Shape | None = None
) -> Shape:
    """The kernel size, stride, padding and dilation of each axis in turn."""
    stride, dilation = stride or kernel, dilation or (1,) * len(kernel)
    if len(stride) not in (1, len(kernel)):
        raise ArgumentError(f"stride is {stride}, but must have 1 or {len(kernel)} items")
    stride *= len(kernel) // len(stride)
    for name, values in (("kernel_size", kernel), ("stride", stride), ("dilation", dilation)):
        if not 0 < min(values) <= max(values) < 2**31:
            raise ArgumentError(f"{name} is {values}, but must be positive and below 2**31")
    if not 0 <= min(padding) <= max(padding) < 2**31:
        raise ArgumentError(f"padding is {padding}, but must be from 0 and below 2**31")
    return tuple(
        part for axis in zip(kernel, stride, padding, dilation, strict=True) for part in axis
    )


def is_window(window: Shape) -> bool:
    """Whether `window_of` could have given this."""
    in_range = [int(at % _PARTS != 2) <= part < 2**31 for at, part in enumerate(window)]
    return len(window) in range(0, _AXES * _PARTS + 1, _PARTS) and all(in_range)


def slid(tensor: Operand, window: Shape, ceil_mode: bool = False, pooled: bool = True) -> Shape:
    """How many windows fit along each spatial axis. A pool's may be padded by at most half."""
    counts = []
    for axis, size in enumerate(_space(tensor, len(window) // _PARTS)):
        kernel, stride, padding, dilation = window[_PARTS * axis : _PARTS * (axis + 1)]
        if pooled and padding > kernel // 2:
            raise ArgumentError(f"padding is {padding}, but can be at most half of {kernel}")
        room = size + 2 * padding - dilation * (kernel - 1) - 1
        count = (room + (stride - 1 if ceil_mode else 0)) // stride + 1
        count -= ceil_mode and (count - 1) * stride >= size + padding
        if count < 1:
            raise ShapeError(
                f"{tensor.name} has shape {tensor.shape}, too small for a window of {kernel} with "
                f"dilation {dilation} and padding {padding}"
            )
        counts.append(count)
    return tuple(counts)


def adapted(tensor: Operand, output_size: Items, averaged: bool = False) -> Shape:
    """The sizes that an adaptive pool gives. None keeps the input's."""
    is_mean = averaged and set(output_size) == {1}
    pairs = zip(output_size, _space(tensor, len(output_size), is_mean), strict=True)
    sizes = tuple(own if size is None else size for size, own in pairs)
    if min(sizes) < 0:
        raise ArgumentError(f"output_size is {output_size}, but cannot be negative")
    return sizes


def resized(tensor: Operand, size: Shape | None, scale_factor: Items | None) -> Shape:
    """The spatial sizes after an interpolation."""
    if not 1 <= tensor.ndim - 2 <= _AXES:
        raise ShapeError(f"{tensor.name} has shape {tensor.shape}, but must have 3, 4 or 5 dims")
    if (size is None) == (scale_factor is None):
        raise ArgumentError("give one of size and scale_factor")
    space = _space(tensor, tensor.ndim - 2)
    name, given = ("scale_factor", scale_factor or ()) if size is None else ("size", size)
    if len(given) not in (1, len(space)):
        raise ArgumentError(f"{name} is {given}, but {tensor.name} has {len(space)} spatial axes")
    sizes = given * (len(space) // len(given))
    if size is None and all(map(math.isfinite, sizes)):
        sizes = tuple(
            int(max(0, min(own * factor, 2.0**63)))
            for own, factor in zip(space, sizes, strict=True)
        )
    if not all(1 <= n < math.inf for n in sizes):
        raise ArgumentError(f"{name} is {given}, which leaves no elements of {space}")
    return sizes


def interpolation(mode: str, rank: int, align_corners: bool | None, antialias: bool) -> str:
    """The kernels' name for a mode."""
    needed, plain, smooth = _MODES[mode]
    method = smooth if antialias else plain
    if needed not in (0, rank):
        raise ShapeError(f"mode {mode!r} needs an input with {needed + 2} dims, not {rank + 2}")
    if not method:
        raise ArgumentError(f"antialias cannot be {antialias} with mode {mode!r}")
    if align_corners is not None and (not needed or (align_corners and not plain)):
        raise ArgumentError(f"align_corners cannot be {align_corners} with mode {mode!r}")
    return method


def bordered(tensor: Operand, pad: Shape, mode: str) -> Shape:
    """The shape after padding. `pad` has a pair for each of some last axes, the very last first."""
    rank = len(pad) // 2
    if len(pad) % 2 or rank > tensor.ndim:
        raise ArgumentError(f"pad is {pad}, but must have a pair for at most {tensor.ndim} axes")
    if mode != "constant":
        if not 1 <= rank <= _AXES:
            raise ArgumentError(f"pad is {pad}, but mode {mode!r} takes one to three pairs")
        _space(tensor, rank)
    shape = list(tensor.shape)
    for back in range(rank):
        size, pair = shape[-1 - back], pad[2 * back : 2 * back + 2]
        shape[-1 - back] += sum(pair)
        left = size + sum(min(0, side) for side in pair)
        most = {"reflect": size - 1, "circular": left}.get(mode, 2**62)
        is_cut_away = left < 0 if mode in ("constant", "circular") else shape[-1 - back] < 1
        if is_cut_away or max(pair) > most:
            raise ShapeError(f"pad is {pad}, too much for mode {mode!r} on shape {tensor.shape}")
    return tuple(shape)


def borders(pad: Shape) -> Shape:
    """A `pad` as the kernels take windows: each side stands where a stride and a padding do."""
    pairs = [pad[at : at + 2] for at in range(0, len(pad), 2)]
    return tuple(part for before, after in reversed(pairs) for part in (1, after, before, 1))
