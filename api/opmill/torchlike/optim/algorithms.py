"""The optimisers. Each update is one op of ops/optim/optim.yaml, written in place."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.handle import wrap
from opmill.torchlike.optim.optimizer import Group, Optimizer, Pairs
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


def _count_step(state: Group) -> float:
    step = state.get("step", 0)
    if type(step) is not Tensor:
        step = state["step"] = Tensor(step, "float32")
    count: float = step._array.item() + 1
    step._array.fill(count)
    return count


def _apply(
    op: Any, param: Tensor, grad: Tensor, state: Group, names: Sequence[str], numbers: Any
) -> None:
    """Writes the parameter and these items of its state. Complex numbers are pairs of real ones."""
    array, gradient, slots = param._array, grad._array, []
    for name in names:
        if (slot := state.get(name)) is None:
            slot = state[name] = wrap(Tensor, ops.zeros_like(array))
        slots.append(slot._array)
    if gradient.dtype.kind == "c":
        array, gradient, *slots = map(ops.view_as_real, [array, gradient, *slots])
    op(array, gradient, *slots, *numbers, out=(array, *slots) if slots else array)
    guards.note_write(array, *slots)


def _sign(group: Group) -> float:
    return -1.0 if group["maximize"] else 1.0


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

    def _update(self, group: Group, pairs: Pairs) -> None:
        plain = _sign(group), float(group["weight_decay"]), float(group["lr"])
        momentum, nesterov = float(group["momentum"]), bool(group["nesterov"])
        for param, grad in pairs:
            if not momentum:
                _apply(ops._sgd, param, grad, {}, (), plain)
                continue
            state = self.state[param]
            gain = 1.0 if state.get("momentum_buffer") is None else 1.0 - group["dampening"]
            numbers = *plain, momentum, gain, nesterov
            _apply(ops._sgd_momentum, param, grad, state, ("momentum_buffer",), numbers)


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

    def _update(self, group: Group, pairs: Pairs) -> None:
        beta1, beta2 = map(float, group["betas"])
        lr, decay, shrink = float(group["lr"]), float(group["weight_decay"]), 1.0
        if group["decoupled_weight_decay"]:
            decay, shrink = 0.0, 1 - lr * decay
        op, names = ops._adam, ["exp_avg", "exp_avg_sq"]
        if group["amsgrad"]:
            op, names = ops._amsgrad, [*names, "max_exp_avg_sq"]
        last, rates = None, (1 - beta1, beta2, 1 - beta2)
        for param, grad in pairs:
            if (step := _count_step(state := self.state[param])) != last:
                last, size, unbias = step, lr / (1 - beta1**step), 1 / math.sqrt(1 - beta2**step)
                numbers = _sign(group), decay, size, shrink, *rates, unbias, float(group["eps"])
            _apply(op, param, grad, state, names, numbers)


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

    def _update(self, group: Group, pairs: Pairs) -> None:
        decay, lr, alpha, eps, momentum = [
            float(group[name]) for name in ("weight_decay", "lr", "alpha", "eps", "momentum")
        ]
        centered = bool(group["centered"])
        names = ["square_avg"] + ["momentum_buffer"] * (momentum > 0) + ["grad_avg"] * centered
        op, numbers = ops._rmsprop, [_sign(group), decay, lr, alpha, 1 - alpha, eps]
        if momentum and centered:
            op, numbers = ops._rmsprop_both, [*numbers, momentum]
        elif momentum or centered:
            op, numbers = ops._rmsprop_either, [*numbers, momentum, centered]
        for param, grad in pairs:
            _count_step(state := self.state[param])
            _apply(op, param, grad, state, names, numbers)
