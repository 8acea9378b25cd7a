"""Rule functions for convolution."""

from __future__ import annotations

from opmill_runtime.errors import ArgumentError, ShapeError
from opmill_runtime.operand import Operand, Shape
from opmill_runtime.rules.shapes import mismatch

__all__ = [
    "convolution_rank",
    "convolved_shape",
    "is_channels_last",
    "same_padding",
    "transposed_shape",
]

MAX_REACH = 2**62  # of a padded axis, so that C's arithmetic on positions cannot overflow


def is_channels_last(tensor: Operand, space: int) -> bool:
    """Whether a tensor's channels are closer together in memory than its pixels."""
    channels, *others = list(zip(tensor.shape, tensor.strides, strict=True))[-space - 1 :]
    steps = [abs(stride) for size, stride in others if size > 1]
    return channels[0] > 1 and bool(steps) and 0 < abs(channels[1]) < min(steps)


def _check_convolution(input: Operand, weight: Operand, groups: int, **lists: Shape) -> int:
    """Gives the number of spatial axes."""
    space = len(lists["stride"])
    if not 1 <= space <= 3 or input.ndim not in (space + 1, space + 2) or weight.ndim != space + 2:
        raise ShapeError(
            f"needs {input.name} with {space + 1} or {space + 2} dims and {weight.name} with "
            f"{space + 2}, but their shapes are {input.shape} and {weight.shape}"
        )
    for name, values in lists.items():
        least = 0 if "padding" in name else 1
        if len(values) != space or min(values) < least:
            raise ArgumentError(f"{name} is {values}, but needs {space} values of {least} or more")
    if groups < 1:
        raise ArgumentError(f"groups is {groups}, but must be positive")
    if weight.shape[0] % groups or 0 in weight.shape[2:]:
        raise ShapeError(
            f"{weight.name} has shape {weight.shape}, but needs a first size that is a multiple of "
            f"groups ({groups}), and a kernel that is not empty"
        )
    return space


def _check_channels(input: Operand, weight: Operand, channels: int, groups: int) -> None:
    if input.shape[1 - weight.ndim] != channels:
        raise ShapeError(
            f"{input.name} has shape {input.shape}, but {weight.name} of shape {weight.shape} "
            f"needs {channels} channels with groups={groups}"
        )


def _with_channels(input: Operand, bias: Operand | None, channels: int, sizes: list[int]) -> Shape:
    if bias and bias.shape != (channels,):
        raise ShapeError(f"{bias.name} has shape {bias.shape}, but needs ({channels},)")
    return (*input.shape[: -len(sizes) - 1], channels, *sizes)


def convolved_shape(
    input: Operand,
    weight: Operand,
    bias: Operand | None,
    stride: Shape,
    padding: Shape | str,
    dilation: Shape,
    groups: int,
) -> Shape:
    """The shape of a convolution. `padding` is for both ends of each axis, 'same' or 'valid'."""
    ends = (0,) * len(stride) if isinstance(padding, str) else padding
    space = _check_convolution(
        input, weight, groups, stride=stride, padding=ends, dilation=dilation
    )
    _check_channels(input, weight, weight.shape[1] * groups, groups)
    if padding == "same" and max(stride) > 1:
        raise ArgumentError(f"stride is {stride}, but padding='same' needs a stride of 1")
    sizes = []
    for d, (size, taps) in enumerate(zip(input.shape[-space:], weight.shape[2:], strict=True)):
        span = dilation[d] * (taps - 1) + 1
        padded = size + (span - 1 if padding == "same" else 2 * ends[d])
        if not span <= padded < MAX_REACH:
            problem = f"a window spans {span}" if padded < span else "that is too large"
            raise ShapeError(
                f"{input.name} of shape {input.shape} has size {padded} on spatial axis {d} once "
                f"padded, but {problem}"
            )
        sizes.append((padded - span) // stride[d] + 1)
    return _with_channels(input, bias, weight.shape[0], sizes)


def same_padding(weight: Operand, padding: str, dilation: Shape) -> Shape:
    """What 'same' or 'valid' puts before each axis. The odd element of 'same' goes after it."""
    spans = [step * (taps - 1) for step, taps in zip(dilation, weight.shape[2:], strict=True)]
    return tuple([span // 2 if padding == "same" else 0 for span in spans])


def transposed_shape(
    input: Operand,
    weight: Operand,
    bias: Operand | None,
    stride: Shape,
    padding: Shape,
    output_padding: Shape,
    dilation: Shape,
    groups: int,
) -> Shape:
    """The shape of a transposed convolution."""
    lists = {"padding": padding, "output_padding": output_padding, "dilation": dilation}
    space = _check_convolution(input, weight, groups, stride=stride, **lists)
    _check_channels(input, weight, weight.shape[0], groups)
    sizes = []
    for d, (size, taps) in enumerate(zip(input.shape[-space:], weight.shape[2:], strict=True)):
        if output_padding[d] >= max(stride[d], dilation[d]):
            raise ArgumentError(
                f"output_padding is {output_padding}, but must be less than stride {stride} or "
                f"dilation {dilation}"
            )
        full = (size - 1) * stride[d] + dilation[d] * (taps - 1) + 1 + output_padding[d]
        sizes.append(full - 2 * padding[d])
        if sizes[-1] < 1 or full >= MAX_REACH:
            raise ShapeError(
                f"{input.name} of shape {input.shape} gives size {sizes[-1]} on spatial axis {d} "
                f"with padding {padding}, which is too {'small' if sizes[-1] < 1 else 'large'}"
            )
    return _with_channels(input, bias, weight.shape[1] * groups, sizes)


def convolution_rank(
    a: Operand,
    b: Operand,
    bias: Operand | None,
    sought: str,
    shape: Shape,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    groups: int,
) -> int:
    """Checks that two operands and a result make a convolution, and counts its spatial axes.

    Any spatial sizes will do, since positions outside the input count as zeros.
    """
    operands = [a, b]
    result = Operand("the result", shape, a.dtype)
    operands.insert(("input", "weight", "output").index(sought), result)
    input, weight, output = operands
    space = _check_convolution(
        input, weight, groups, stride=stride, padding=padding, dilation=dilation
    )
    if min(shape, default=0) < 0 or output.ndim != input.ndim or (bias and sought == "weight"):
        raise ShapeError(f"cannot find the {sought}, of shape {shape}, from {a!r} and {b!r}")
    _check_channels(input, weight, weight.shape[1] * groups, groups)
    _check_channels(output, weight, weight.shape[0], groups)
    if input.shape[: -space - 1] != output.shape[: -space - 1]:
        raise mismatch(input, 0, output, 0)
    _with_channels(result, bias, shape[-space - 1], [*shape[-space:]])
    for size, taps, step, before, spacing in zip(
        output.shape[-space:], weight.shape[2:], stride, padding, dilation, strict=True
    ):
        if max((size - 1) * step + (taps - 1) * spacing, before) >= MAX_REACH:
            raise ShapeError(f"windows with stride {stride} and dilation {dilation} reach too far")
    return space
