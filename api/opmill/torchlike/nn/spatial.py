"""The layers that change a shape: pooling, padding, resampling and rearranging."""

from __future__ import annotations

from typing import Any

from opmill.torchlike.nn.module import Module
from opmill.torchlike.nn.stateless import Stateless
from opmill.untyped import ops


class _Pool(Stateless):
    def _settle(self, options: dict[str, Any]) -> dict[str, Any]:
        if options["stride"] is None:
            options["stride"] = options["kernel_size"]
        return options


class _MaxPool(_Pool, options="kernel_size stride padding dilation return_indices ceil_mode"):
    _unprinted = ("return_indices",)


class _AvgPool(_Pool):
    _unprinted = ("ceil_mode", "count_include_pad", "divisor_override")


class _MaxUnpool(_Pool, options="kernel_size stride padding"):
    def forward(self, input: Any, indices: Any, output_size: Any = None) -> Any:
        return super().forward(input, indices, output_size=output_size)


class _AdaptivePool(Stateless):
    _unprinted = ("return_indices",)


class MaxPool1d(_MaxPool, op="max_pool1d"): ...


class MaxPool2d(_MaxPool, op="max_pool2d"): ...


class MaxPool3d(_MaxPool, op="max_pool3d"): ...


class AvgPool1d(_AvgPool, op="avg_pool1d"):
    def _settle(self, options: dict[str, Any]) -> dict[str, Any]:
        options = super()._settle(options)
        sizes = {name: per_axis(options[name], 1) for name in ("kernel_size", "stride", "padding")}
        return options | sizes


class AvgPool2d(_AvgPool, op="avg_pool2d"): ...


class AvgPool3d(_AvgPool, op="avg_pool3d"): ...


class MaxUnpool1d(_MaxUnpool, op="max_unpool1d"): ...


class MaxUnpool2d(_MaxUnpool, op="max_unpool2d"): ...


class MaxUnpool3d(_MaxUnpool, op="max_unpool3d"): ...


class AdaptiveAvgPool1d(_AdaptivePool, op="adaptive_avg_pool1d"): ...


class AdaptiveAvgPool2d(_AdaptivePool, op="adaptive_avg_pool2d"): ...


class AdaptiveAvgPool3d(_AdaptivePool, op="adaptive_avg_pool3d"): ...


class AdaptiveMaxPool1d(_AdaptivePool, op="adaptive_max_pool1d"): ...


class AdaptiveMaxPool2d(_AdaptivePool, op="adaptive_max_pool2d"): ...


class AdaptiveMaxPool3d(_AdaptivePool, op="adaptive_max_pool3d"): ...


class _Pad(Module):
    _rank: int
    _mode: str
    value: float | None = None

    def __init_subclass__(cls, rank: int = 0, mode: str = "constant") -> None:
        super().__init_subclass__()
        if rank:
            cls._rank, cls._mode = rank, mode

    def __init__(self, padding: Any) -> None:
        super().__init__()
        self.padding = per_axis(padding, 2 * self._rank)

    def forward(self, input: Any) -> Any:
        return ops.pad(input, self.padding, self._mode, self.value)

    def extra_repr(self) -> str:
        return str(self.padding)


class _ConstantPad(_Pad):
    def __init__(self, padding: Any, value: float) -> None:
        super().__init__(padding)
        self.value = value

    def extra_repr(self) -> str:
        return f"padding={self.padding}, value={self.value}"


def per_axis(value: Any, count: int) -> tuple[Any, ...]:
    """A sequence as a tuple, or one number repeated."""
    return tuple(value) if hasattr(value, "__iter__") else (value,) * count


class ConstantPad1d(_ConstantPad, rank=1): ...


class ConstantPad2d(_ConstantPad, rank=2): ...


class ConstantPad3d(_ConstantPad, rank=3): ...


class ZeroPad1d(_Pad, rank=1): ...


class ZeroPad2d(_Pad, rank=2): ...


class ZeroPad3d(_Pad, rank=3): ...


class ReflectionPad1d(_Pad, rank=1, mode="reflect"): ...


class ReflectionPad2d(_Pad, rank=2, mode="reflect"): ...


class ReflectionPad3d(_Pad, rank=3, mode="reflect"): ...


class ReplicationPad1d(_Pad, rank=1, mode="replicate"): ...


class ReplicationPad2d(_Pad, rank=2, mode="replicate"): ...


class ReplicationPad3d(_Pad, rank=3, mode="replicate"): ...


class CircularPad1d(_Pad, rank=1, mode="circular"): ...


class CircularPad2d(_Pad, rank=2, mode="circular"): ...


class CircularPad3d(_Pad, rank=3, mode="circular"): ...


class Upsample(
    Stateless,
    op="interpolate",
    options="size scale_factor mode align_corners recompute_scale_factor",
):
    def extra_repr(self) -> str:
        name = "size" if self.scale_factor is None else "scale_factor"
        return f"{name}={getattr(self, name)!r}, mode={self.mode!r}"


class UpsamplingNearest2d(Upsample):
    def __init__(self, size: Any = None, scale_factor: Any = None) -> None:
        super().__init__(size, scale_factor, "nearest")


class UpsamplingBilinear2d(Upsample):
    def __init__(self, size: Any = None, scale_factor: Any = None) -> None:
        super().__init__(size, scale_factor, "bilinear", True)


class PixelShuffle(Stateless, op="pixel_shuffle"): ...


class PixelUnshuffle(Stateless, op="pixel_unshuffle"): ...


class ChannelShuffle(Stateless, op="channel_shuffle"): ...


class Fold(Stateless, op="fold"): ...


class Unfold(Stateless, op="unfold"): ...


class Flatten(Stateless, op="flatten", start_dim=1): ...


class Unflatten(Stateless, op="unflatten", options="dim unflattened_size"):
    def forward(self, input: Any) -> Any:
        return ops.unflatten(input, self.dim, self.unflattened_size)
