"""The optimisers. Each update is one op of ops/optim/optim.yaml, written in place."""

from __future__ import annotations

import math
from typing import Any

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.handle import wrap
from opmill.torchlike.optim.optimizer import Group, Optimizer
from opmill.untyped import ops
from opmill_runtime.errors import ArgumentError


def _options(given: Group) -> Group:
    """The checked defaults, from a constructor's `locals()`.

    `foreach`, `fused` and `capturable` choose among PyTorch's kernels, and are only kept.
    """
    options = {name: x for name, x in given.items() if name not in ("self", "params", "__class__")}
    for name in ("lr", "eps", "weight_decay", "momentum", "alpha"):
        if not options.get(name, 0) >= 0:
            raise ArgumentError(f"{name} is {options[name]}, but must not be negative")
    if options["differentiable"]:
        raise ArgumentError("differentiable=True is missing from opmill: a step is not recorded")
    return options


def _slot(state: Group, name: str, param: Tensor) -> Any:
    if state.get(name) is None:
        state[name] = wrap(Tensor, ops.zeros_like(param._array))
    return state[name]


def _count_step(state: Group) -> float:
    step = state.get("step", 0)
    if not isinstance(step, Tensor):
        step = state["step"] = Tensor(step, "float32")
    count: float = step._array.item() + 1
    step._array.fill(count)
    return count


def _apply(op: Any, group: Group, grad: Tensor, written: list[Tensor], *numbers: Any) -> None:
    """`written` is the parameter and then its state. Complex numbers are pairs of real ones."""
    arrays, gradient = [tensor._array for tensor in written], grad._array
    if gradient.dtype.kind == "c":
        gradient, *arrays = map(ops.view_as_real, [gradient, *arrays])
    op(
        arrays[0],
        gradient,
        *arrays[1:],
        -1.0 if group["maximize"] else 1.0,
        *numbers,
        out=tuple(arrays) if len(arrays) > 1 else arrays[0],
    )
    for array in arrays:
        guards.note_write(array)


class SGD(Optimizer):
    """Gradient descent, with momentum if that is given."""

    def __init__(
        self,
        params: Any,
        lr: Any = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: Any = 0,
        nesterov: bool = False,
        *,
        maximize: bool = False,
        foreach: bool | None = None,
        differentiable: bool = False,
        fused: bool | None = None,
    ) -> None:
        super().__init__(params, _options(locals()))
        if nesterov and (not momentum or dampening):
            raise ArgumentError("Nesterov momentum requires a momentum and zero dampening")

    def _update(self, group: Group, param: Tensor, grad: Tensor) -> None:
        numbers: tuple[Any, ...] = float(group["weight_decay"]), float(group["lr"])
        if not group["momentum"]:
            _apply(ops._sgd, group, grad, [param], *numbers)
            return
        state = self.state[param]
        gain = 1.0 if state.get("momentum_buffer") is None else 1.0 - group["dampening"]
        numbers += float(group["momentum"]), gain, bool(group["nesterov"])
        written = [param, _slot(state, "momentum_buffer", param)]
        _apply(ops._sgd_momentum, group, grad, written, *numbers)


class Adam(Optimizer):
    """Steps along the gradient's moving average, scaled by the root of that of its square."""

    def __init__(
        self,
        params: Any,
        lr: Any = 1e-3,
        betas: tuple[Any, Any] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        foreach: bool | None = None,
        maximize: bool = False,
        capturable: bool = False,
        differentiable: bool = False,
        fused: bool | None = None,
        decoupled_weight_decay: bool = False,
    ) -> None:
        super().__init__(params, _options(locals()))
        if len(betas) != 2 or not all([0 <= beta < 1 for beta in betas]):
            raise ArgumentError(f"betas is {betas}, but must be two numbers from 0 up to below 1")

    def _update(self, group: Group, param: Tensor, grad: Tensor) -> None:
        state = self.state[param]
        step, (beta1, beta2) = _count_step(state), map(float, group["betas"])
        lr, decay, shrink = float(group["lr"]), float(group["weight_decay"]), 1.0
        if group["decoupled_weight_decay"]:
            decay, shrink = 0.0, 1 - lr * decay
        written = [param, _slot(state, "exp_avg", param), _slot(state, "exp_avg_sq", param)]
        if group["amsgrad"]:
            written.append(_slot(state, "max_exp_avg_sq", param))
        op = ops._amsgrad if group["amsgrad"] else ops._adam
        lr, unbias = lr / (1 - beta1**step), 1 / math.sqrt(1 - beta2**step)
        numbers = decay, lr, shrink, 1 - beta1, beta2, 1 - beta2, unbias, float(group["eps"])
        _apply(op, group, grad, written, *numbers)


class AdamW(Adam):
    """Adam whose weight decay shrinks the parameter, and stays out of the averages."""

    def __init__(
        self,
        params: Any,
        lr: Any = 1e-3,
        betas: tuple[Any, Any] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(
            params, lr, betas, eps, weight_decay, amsgrad, decoupled_weight_decay=True, **options
        )

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict(state_dict)
        for group in self.param_groups:
            group["decoupled_weight_decay"] = True


class RMSprop(Optimizer):
    """Steps along the gradient, scaled by the root of its square's moving average."""

    def __init__(
        self,
        params: Any,
        lr: Any = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
        capturable: bool = False,
        foreach: bool | None = None,
        maximize: bool = False,
        differentiable: bool = False,
    ) -> None:
        super().__init__(params, _options(locals()))

    def _update(self, group: Group, param: Tensor, grad: Tensor) -> None:
        state = self.state[param]
        _count_step(state)
        decay, lr, alpha, eps, momentum = [
            float(group[name]) for name in ("weight_decay", "lr", "alpha", "eps", "momentum")
        ]
        centered = bool(group["centered"])
        names = ["square_avg"] + ["momentum_buffer"] * (momentum > 0) + ["grad_avg"] * centered
        written = [param, *[_slot(state, name, param) for name in names]]
        numbers = decay, lr, alpha, 1 - alpha, eps
        if momentum and centered:
            _apply(ops._rmsprop_both, group, grad, written, *numbers, momentum)
        elif momentum or centered:
            _apply(ops._rmsprop_either, group, grad, written, *numbers, momentum, centered)
        else:
            _apply(ops._rmsprop, group, grad, written, *numbers)
