"""Activations and dropout."""

from __future__ import annotations

from typing import Any

from opmill.torchlike.nn import init
from opmill.torchlike.nn.module import Module
from opmill.torchlike.nn.parameter import parameter
from opmill.torchlike.nn.stateless import Stateless
from opmill.untyped import ops


class CELU(Stateless, op="celu"): ...


class ELU(Stateless, op="elu"): ...


class GELU(Stateless, op="gelu"): ...


class GLU(Stateless, op="glu"): ...


class Hardshrink(Stateless, op="hardshrink"): ...


class Hardsigmoid(Stateless, op="hardsigmoid"): ...


class Hardswish(Stateless, op="hardswish"): ...


class Hardtanh(Stateless, op="hardtanh"): ...


class LogSigmoid(Stateless, op="logsigmoid"): ...


class Mish(Stateless, op="mish"): ...


class ReLU(Stateless, op="relu"): ...


class ReLU6(Stateless, op="relu6"): ...


class RReLU(Stateless, op="rrelu"): ...


class SELU(Stateless, op="selu"): ...


class Sigmoid(Stateless, op="sigmoid"): ...


class SiLU(Stateless, op="silu"): ...


class Softplus(Stateless, op="softplus"): ...


class Softshrink(Stateless, op="softshrink"): ...


class Softsign(Stateless, op="softsign"): ...


class Tanh(Stateless, op="tanh"): ...


class Tanhshrink(Stateless, op="tanhshrink"): ...


class Threshold(Stateless, op="threshold"): ...


class LeakyReLU(Stateless, op="leaky_relu"): ...


class _AlongDim(Stateless, options="dim", dim=None):
    dim: int | None

    def forward(self, input: Any) -> Any:
        """Without a `dim`, it works along the axis that PyTorch takes for the channels."""
        dim = int(input.ndim not in (0, 1, 3)) if self.dim is None else self.dim
        return getattr(ops, self._op)(input, dim)


class Softmax(_AlongDim, op="softmax"): ...


class LogSoftmax(_AlongDim, op="log_softmax"): ...


class Softmin(_AlongDim, op="softmin"): ...


class Softmax2d(Module):
    def forward(self, input: Any) -> Any:
        if input.ndim not in (3, 4):
            raise ValueError(f"the input has shape {input.shape}, but must have 3 or 4 axes")
        return ops.softmax(input, -3)


class PReLU(Module):
    def __init__(
        self, num_parameters: int = 1, init: float = 0.25, device: Any = None, dtype: Any = None
    ) -> None:
        super().__init__()
        self.num_parameters, self.init = num_parameters, init
        self.weight = parameter(num_parameters, device=device, dtype=dtype)
        self.reset_parameters()

    def reset_parameters(self) -> None:
        init.constant_(self.weight, self.init)

    def forward(self, input: Any) -> Any:
        return ops.prelu(input, self.weight)

    def extra_repr(self) -> str:
        return f"num_parameters={self.num_parameters}"


class _Dropout(Stateless):
    def _settle(self, options: dict[str, Any]) -> dict[str, Any]:
        check_probability("p", options["p"])
        return options


def check_probability(name: str, value: float) -> None:
    if isinstance(value, bool) or not 0 <= value <= 1:
        raise ValueError(f"{name} is {value}, but a probability lies between 0 and 1")


class Dropout(_Dropout, op="dropout"): ...


class Dropout2d(_Dropout, op="dropout2d"): ...


class Dropout3d(_Dropout, op="dropout3d"): ...


class AlphaDropout(_Dropout, op="alpha_dropout"): ...


class FeatureAlphaDropout(_Dropout, op="feature_alpha_dropout"): ...


class Dropout1d(_Dropout, op="dropout2d"):
    def forward(self, input: Any) -> Any:
        if input.ndim not in (2, 3):
            raise RuntimeError(f"the input has shape {input.shape}, but must have 2 or 3 axes")
        if input.ndim == 3:
            return super().forward(input)
        return super().forward(input[None])[0]
