"""Convolutions, and their transposes."""

from __future__ import annotations

from typing import Any

from opmill.torchlike.nn.linear import Affine
from opmill.torchlike.nn.spatial import per_axis
from opmill.untyped import ops


class _ConvNd(Affine):
    _rank: int
    transposed = False

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        dilation: Any = 1,
        groups: int = 1,
        bias: bool = True,
        padding_mode: str = "zeros",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        if groups <= 0 or in_channels % groups or out_channels % groups:
            raise ValueError(
                f"groups is {groups}, but must be positive, and divide {in_channels} input "
                f"channels and {out_channels} output channels"
            )
        modes = ["zeros"] + ["reflect", "replicate", "circular"] * (not self.transposed)
        if padding_mode not in modes:
            raise ValueError(f"padding_mode is {padding_mode!r}, but must be one of {modes}")
        first, second = (out_channels, in_channels)[:: -1 if self.transposed else 1]
        kernel_size = per_axis(kernel_size, self._rank)
        shape = first, second // groups, *kernel_size
        super().__init__(shape, out_channels, bias, device=device, dtype=dtype)
        self.in_channels, self.out_channels, self.groups = in_channels, out_channels, groups
        self.kernel_size, self.stride = kernel_size, per_axis(stride, self._rank)
        self.dilation, self.output_padding = per_axis(dilation, self._rank), (0,) * self._rank
        self.padding: Any = padding if isinstance(padding, str) else per_axis(padding, self._rank)
        self.padding_mode = padding_mode
        if isinstance(padding, str) and padding not in ("same", "valid"):
            raise ValueError(f"padding is {padding!r}, but must be sizes, 'same' or 'valid'")
        if padding == "same" and set(self.stride) != {1}:
            raise ValueError(f"padding='same' needs a stride of 1, not {stride}")
        self.reset_parameters()

    def _spans(self) -> list[int]:
        """How far the kernel's last element is from its first, along each axis."""
        return [gap * (size - 1) for gap, size in zip(self.dilation, self.kernel_size, strict=True)]

    def extra_repr(self) -> str:
        usual: dict[str, Any] = {"kernel_size": None, "stride": None, "padding": (0,) * self._rank}
        usual |= {"dilation": (1,) * self._rank, "output_padding": (0,) * self._rank, "groups": 1}
        parts = [f"{self.in_channels}, {self.out_channels}"]
        parts += [f"{name}={x}" for name in usual if (x := getattr(self, name)) != usual[name]]
        parts += ["bias=False"] * (self.bias is None)
        parts += [f"padding_mode={self.padding_mode}"] * (self.padding_mode != "zeros")
        return ", ".join(parts)


class _Conv(_ConvNd):
    def _conv_forward(self, input: Any, weight: Any, bias: Any) -> Any:
        padding = self.padding
        if self.padding_mode != "zeros" and padding != "valid":
            totals = self._spans() if padding == "same" else [2 * size for size in padding]
            sides = [side for total in totals[::-1] for side in (total // 2, total - total // 2)]
            input, padding = ops.pad(input, sides, self.padding_mode), 0
        convolve = getattr(ops, f"conv{self._rank}d")
        return convolve(input, weight, bias, self.stride, padding, self.dilation, self.groups)

    def forward(self, input: Any) -> Any:
        return self._conv_forward(input, self.weight, self.bias)


class _ConvTranspose(_ConvNd):
    transposed = True

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: Any,
        stride: Any = 1,
        padding: Any = 0,
        output_padding: Any = 0,
        groups: int = 1,
        bias: bool = True,
        dilation: Any = 1,
        padding_mode: str = "zeros",
        device: Any = None,
        dtype: Any = None,
    ) -> None:
        options = stride, padding, dilation, groups, bias, padding_mode
        super().__init__(in_channels, out_channels, kernel_size, *options, device, dtype)
        self.output_padding = per_axis(output_padding, self._rank)

    def _padding_for(self, shape: tuple[int, ...], output_size: Any) -> tuple[int, ...]:
        if len(output_size) not in (self._rank, len(shape)):
            raise ValueError(f"output_size must have {self._rank} or {len(shape)} sizes")
        extra = []
        for axis, span in enumerate(self._spans(), -self._rank):
            stride, wanted = self.stride[axis], output_size[axis]
            least = (shape[axis] - 1) * stride - 2 * self.padding[axis] + span + 1
            if not least <= wanted < least + stride:
                raise ValueError(
                    f"output_size has {wanted}, but that axis can have {least} to "
                    f"{least + stride - 1} elements"
                )
            extra.append(wanted - least)
        return tuple(extra)

    def forward(self, input: Any, output_size: Any = None) -> Any:
        extra = self.output_padding
        if output_size is not None:
            extra = self._padding_for(input.shape, output_size)
        options = self.stride, self.padding, extra, self.groups, self.dilation
        return getattr(ops, f"conv_transpose{self._rank}d")(input, self.weight, self.bias, *options)


class Conv1d(_Conv):
    _rank = 1


class Conv2d(_Conv):
    _rank = 2


class Conv3d(_Conv):
    _rank = 3


class ConvTranspose1d(_ConvTranspose):
    _rank = 1


class ConvTranspose2d(_ConvTranspose):
    _rank = 2


class ConvTranspose3d(_ConvTranspose):
    _rank = 3
