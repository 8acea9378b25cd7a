"""Ways to fill a parameter. Each writes in place, unrecorded, and gives its tensor back."""

from __future__ import annotations

import math
from typing import Any

from opmill.autograd.mode import no_grad
from opmill.torchlike.missing import module_getattr
from opmill.untyped import ops

__getattr__ = module_getattr(__name__)


def calculate_gain(nonlinearity: str, param: float | None = None) -> float:
    """The factor on a weight's deviation that makes up for what the nonlinearity shrinks."""
    if nonlinearity == "leaky_relu":
        if isinstance(param, bool) or not isinstance(param, (int, float, type(None))):
            raise ValueError(f"the negative slope must be a number, not {param!r}")
        return math.sqrt(2 / (1 + (0.01 if param is None else param) ** 2))
    gains = {"linear": 1, "sigmoid": 1, "tanh": 5 / 3, "relu": math.sqrt(2), "selu": 0.75}
    gains |= {f"conv{kind}{rank}d": 1 for kind in ("", "_transpose") for rank in (1, 2, 3)}
    if nonlinearity not in gains:
        raise ValueError(f"no gain is known for {nonlinearity!r}")
    return gains[nonlinearity]


def _calculate_fan_in_and_fan_out(tensor: Any) -> tuple[int, int]:
    if tensor.ndim < 2:
        raise ValueError(f"a tensor of shape {tensor.shape} has no fan-in: it needs two axes")
    field = math.prod(tensor.shape[2:])
    return tensor.shape[1] * field, tensor.shape[0] * field


@no_grad()
def uniform_(tensor: Any, a: float = 0.0, b: float = 1.0, generator: Any = None) -> Any:
    return tensor.uniform_(a, b, generator=generator)


@no_grad()
def normal_(tensor: Any, mean: float = 0.0, std: float = 1.0, generator: Any = None) -> Any:
    return tensor.normal_(mean, std, generator=generator)


@no_grad()
def trunc_normal_(
    tensor: Any,
    mean: float = 0.0,
    std: float = 1.0,
    a: float = -2.0,
    b: float = 2.0,
    generator: Any = None,
) -> Any:
    """Normal numbers within [a, b], by the inverse of the distribution function."""
    scale = -std if a > mean else std  # the lower tail is the one that a double resolves
    low, high = [math.erfc((mean - end) / scale / math.sqrt(2)) / 2 for end in (a, b)]
    levels = ops.rand(tensor.shape, dtype="float64", generator=generator) * (high - low) + low
    return tensor.copy_(ops.clamp(ops.ndtri(levels) * scale + mean, a, b))


@no_grad()
def constant_(tensor: Any, val: float) -> Any:
    return tensor.fill_(val)


def ones_(tensor: Any) -> Any:
    return constant_(tensor, 1)


def zeros_(tensor: Any) -> Any:
    return constant_(tensor, 0)


@no_grad()
def eye_(tensor: Any) -> Any:
    if tensor.ndim != 2:
        raise ValueError(f"the tensor has shape {tensor.shape}, but must be a matrix")
    return tensor.copy_(ops.eye(*tensor.shape))


def _xavier_std(tensor: Any, gain: float) -> float:
    return gain * math.sqrt(2 / max(sum(_calculate_fan_in_and_fan_out(tensor)), 1))


def xavier_uniform_(tensor: Any, gain: float = 1.0, generator: Any = None) -> Any:
    bound = math.sqrt(3) * _xavier_std(tensor, gain)
    return uniform_(tensor, -bound, bound, generator)


def xavier_normal_(tensor: Any, gain: float = 1.0, generator: Any = None) -> Any:
    return normal_(tensor, 0.0, _xavier_std(tensor, gain), generator)


def _kaiming_std(tensor: Any, a: float, mode: str, nonlinearity: str) -> float:
    if mode.lower() not in ("fan_in", "fan_out"):
        raise ValueError(f"mode must be 'fan_in' or 'fan_out', not {mode!r}")
    fan = _calculate_fan_in_and_fan_out(tensor)[mode.lower() == "fan_out"]
    return calculate_gain(nonlinearity, a) / math.sqrt(max(fan, 1))


def kaiming_uniform_(
    tensor: Any,
    a: float = 0,
    mode: str = "fan_in",
    nonlinearity: str = "leaky_relu",
    generator: Any = None,
) -> Any:
    bound = math.sqrt(3) * _kaiming_std(tensor, a, mode, nonlinearity)
    return uniform_(tensor, -bound, bound, generator)


def kaiming_normal_(
    tensor: Any,
    a: float = 0,
    mode: str = "fan_in",
    nonlinearity: str = "leaky_relu",
    generator: Any = None,
) -> Any:
    return normal_(tensor, 0.0, _kaiming_std(tensor, a, mode, nonlinearity), generator)


@no_grad()
def orthogonal_(tensor: Any, gain: float = 1, generator: Any = None) -> Any:
    """Orthonormal rows or columns, whichever are fewer, with the later axes taken as one."""
    columns = _calculate_fan_in_and_fan_out(tensor)[0]
    rows = tensor.shape[0]
    sides = max(rows, columns), min(rows, columns)
    q, r = ops.linalg_qr(ops.randn(sides, dtype="float64", generator=generator))
    q = q * ops.sign(ops.diagonal(r)) * gain  # without the signs, not every q is as likely
    return tensor.copy_((q.T if rows < columns else q).reshape(tensor.shape))


def _uniform_by_fan(fan: int, *tensors: Any) -> None:
    """The layers' default: uniform within one over the root of `fan`."""
    bound = 1 / math.sqrt(fan) if fan else 0.0
    for tensor in tensors:
        if tensor is not None:
            uniform_(tensor, -bound, bound)
