"""Rates that follow from the epoch. Most scale the rate that they find, so they can be chained."""

from __future__ import annotations

import math
import types
from collections import Counter
from collections.abc import Iterable
from typing import Any

from opmill.torchlike.optim.optimizer import Optimizer
from opmill.torchlike.optim.scheduler import LRScheduler, per_group, require


def cosine(start: float, end: float, fraction: float) -> float:
    return end + (start - end) * (1 + math.cos(math.pi * fraction)) / 2


class _OfFunctions(LRScheduler):
    """Its `state_dict` has the attributes of callable objects, and None for plain functions."""

    def __init__(self, optimizer: Optimizer, lr_lambda: Any, last_epoch: int = -1) -> None:
        self.lr_lambdas = per_group("lr_lambda", lr_lambda, optimizer)
        super().__init__(optimizer, last_epoch)

    def state_dict(self) -> dict[str, Any]:
        plain = (types.FunctionType, types.MethodType)
        states = [None if isinstance(f, plain) else dict(vars(f)) for f in self.lr_lambdas]
        return super().state_dict() | {"lr_lambdas": states}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict(state_dict | {"lr_lambdas": self.lr_lambdas})
        for function, state in zip(self.lr_lambdas, state_dict["lr_lambdas"], strict=True):
            if state:
                vars(function).update(state)


class LambdaLR(_OfFunctions):
    """The first rate, times a function of the epoch."""

    def get_lr(self) -> list[float]:
        pairs = zip(self.base_lrs, self.lr_lambdas, strict=True)
        return [rate * function(self.last_epoch) for rate, function in pairs]


class MultiplicativeLR(_OfFunctions):
    """The last rate, times a function of the epoch."""

    def get_lr(self) -> list[float]:
        if self._step_count == 1:
            return self._rates()
        pairs = zip(self._rates(), self.lr_lambdas, strict=True)
        return [rate * function(self.last_epoch) for rate, function in pairs]


class StepLR(LRScheduler):
    """Multiplies by `gamma` every `step_size` epochs."""

    def __init__(
        self, optimizer: Optimizer, step_size: int, gamma: float = 0.1, last_epoch: int = -1
    ) -> None:
        require(step_size > 0, f"step_size is {step_size}, but must be positive")
        self.step_size, self.gamma = step_size, gamma
        super().__init__(optimizer, last_epoch)

    def _factor(self) -> float:
        return self.gamma if self.last_epoch and not self.last_epoch % self.step_size else 1


class MultiStepLR(LRScheduler):
    """Multiplies by `gamma` at each milestone."""

    def __init__(
        self,
        optimizer: Optimizer,
        milestones: Iterable[int],
        gamma: float = 0.1,
        last_epoch: int = -1,
    ) -> None:
        self.milestones, self.gamma = Counter(milestones), gamma
        super().__init__(optimizer, last_epoch)

    def _factor(self) -> float:
        return self.gamma ** self.milestones.get(self.last_epoch, 0)


class ExponentialLR(LRScheduler):
    """Multiplies by `gamma` every epoch."""

    _resumes_as_it_is = True

    def __init__(self, optimizer: Optimizer, gamma: float, last_epoch: int = -1) -> None:
        self.gamma = gamma
        super().__init__(optimizer, last_epoch)

    def _factor(self) -> float:
        return self.gamma if self.last_epoch else 1


class ConstantLR(LRScheduler):
    """Holds the rate at `factor` of itself for `total_iters` epochs."""

    def __init__(
        self,
        optimizer: Optimizer,
        factor: float = 1 / 3,
        total_iters: int = 5,
        last_epoch: int = -1,
    ) -> None:
        require(0 <= factor <= 1, f"factor is {factor}, but must be between 0 and 1")
        self.factor, self.total_iters = factor, total_iters
        super().__init__(optimizer, last_epoch)

    def _factor(self) -> float:
        if not self.last_epoch:
            return self.factor
        return 1 / self.factor if self.last_epoch == self.total_iters else 1


class LinearLR(LRScheduler):
    """Goes in a line from one fraction of the rate to another."""

    _resumes_as_it_is = True

    def __init__(
        self,
        optimizer: Optimizer,
        start_factor: float = 1 / 3,
        end_factor: float = 1.0,
        total_iters: int = 5,
        last_epoch: int = -1,
    ) -> None:
        require(0 < start_factor <= 1, f"start_factor is {start_factor}, but must be in (0, 1]")
        require(0 <= end_factor <= 1, f"end_factor is {end_factor}, but must be in [0, 1]")
        self.start_factor, self.end_factor, self.total_iters = start_factor, end_factor, total_iters
        super().__init__(optimizer, last_epoch)

    def _factor(self) -> float:
        if not self.last_epoch:
            return self.start_factor
        if self.last_epoch > self.total_iters:
            return 1
        slope = (self.end_factor - self.start_factor) / self.total_iters
        return 1 + slope / (self.start_factor + slope * (self.last_epoch - 1))


class PolynomialLR(LRScheduler):
    """Falls to 0 as a power of the epochs that are left."""

    _resumes_as_it_is = True

    def __init__(
        self, optimizer: Optimizer, total_iters: int = 5, power: float = 1.0, last_epoch: int = -1
    ) -> None:
        self.total_iters, self.power = total_iters, power
        super().__init__(optimizer, last_epoch)

    def _factor(self) -> float:
        left = self.total_iters - self.last_epoch
        return math.pow(left / (left + 1), self.power) if self.last_epoch and left >= 0 else 1


class CosineAnnealingLR(LRScheduler):
    """Falls along a cosine to `eta_min` in `T_max` epochs, and then rises again."""

    def __init__(
        self, optimizer: Optimizer, T_max: int, eta_min: float = 0.0, last_epoch: int = -1
    ) -> None:
        require(T_max > 0, f"T_max is {T_max}, but must be positive")
        self.T_max, self.eta_min = T_max, eta_min
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        if self._step_count == 1:
            return self._rates()
        now, before = [cosine(1, 0, (self.last_epoch - k) / self.T_max) for k in (0, 1)]
        if (self.last_epoch - 1) % (2 * self.T_max) == self.T_max:  # where `before` is 0
            pairs = zip(self._rates(), self.base_lrs, strict=True)
            return [rate + (base - self.eta_min) * now for rate, base in pairs]
        return [self.eta_min + (rate - self.eta_min) * now / before for rate in self._rates()]


class CosineAnnealingWarmRestarts(LRScheduler):
    """Falls along a cosine in `T_0` epochs, and starts again with `T_mult` times as many."""

    def __init__(
        self,
        optimizer: Optimizer,
        T_0: int,
        T_mult: int = 1,
        eta_min: float = 0.0,
        last_epoch: int = -1,
    ) -> None:
        require(T_0 > 0 and T_mult >= 1, "T_0 must be positive, and T_mult at least 1")
        self.T_0, self.T_i, self.T_mult, self.eta_min = T_0, T_0, T_mult, eta_min
        self.T_cur: float = last_epoch
        super().__init__(optimizer, last_epoch)

    def get_lr(self) -> list[float]:
        return [cosine(rate, self.eta_min, self.T_cur / self.T_i) for rate in self.base_lrs]

    def step(self, epoch: float | None = None) -> None:
        """Goes on by one, or to an epoch, which may have a fraction."""
        if epoch is None:
            epoch, self.T_cur = self.last_epoch + 1, self.T_cur + 1
        else:
            require(0 <= epoch < math.inf, f"epoch is {epoch}, but must not be negative")
            self.T_i, self.T_cur = self.T_0, epoch
        if self.T_mult == 1:
            self.T_cur %= self.T_i
        while self.T_cur >= self.T_i:
            self.T_cur, self.T_i = self.T_cur - self.T_i, self.T_i * self.T_mult
        self.last_epoch = math.floor(epoch)
        self._set_rates(self.get_lr())

    def _start(self) -> None:
        self.T_cur = self.last_epoch
        super()._start()


class OneCycleLR(LRScheduler):
    """Rises to `max_lr` and falls far below where it began. The momentum does the opposite."""

    def __init__(
        self,
        optimizer: Optimizer,
        max_lr: Any,
        total_steps: int | None = None,
        epochs: int | None = None,
        steps_per_epoch: int | None = None,
        pct_start: float = 0.3,
        anneal_strategy: str = "cos",
        cycle_momentum: bool = True,
        base_momentum: Any = 0.85,
        max_momentum: Any = 0.95,
        div_factor: float = 25.0,
        final_div_factor: float = 1e4,
        three_phase: bool = False,
        last_epoch: int = -1,
    ) -> None:
        total = (epochs or 0) * (steps_per_epoch or 0) if total_steps is None else total_steps
        require(total > 0, "give a positive total_steps, or else epochs and steps_per_epoch")
        require(0 <= pct_start <= 1, f"pct_start is {pct_start}, but must be between 0 and 1")
        require(anneal_strategy in ("cos", "linear"), "anneal_strategy must be 'cos' or 'linear'")
        self.total_steps, self._anneal_func_type = total, anneal_strategy
        self.cycle_momentum, self.use_beta1 = cycle_momentum, "betas" in optimizer.defaults
        has_momentum = self.use_beta1 or "momentum" in optimizer.defaults
        require(has_momentum or not cycle_momentum, "the optimizer has no momentum to cycle")
        # Where each phase ends, and the keys of a group that hold its rate and momentum there.
        ends = [
            (0.0, "initial_lr", "max_momentum"),
            (pct_start * total - 1, "max_lr", "base_momentum"),
        ]
        ends += [(2 * pct_start * total - 2, "initial_lr", "max_momentum")] * three_phase
        self._ends = [*ends, (total - 1, "min_lr", "max_momentum")]
        given = {"max_lr": max_lr, "max_momentum": max_momentum, "base_momentum": base_momentum}
        values = {name: per_group(name, value, optimizer) for name, value in given.items()}
        for at, group in enumerate(optimizer.param_groups if last_epoch == -1 else ()):
            group.update({name: each[at] for name, each in values.items()})
            group["initial_lr"] = group["max_lr"] / div_factor
            group["min_lr"] = group["initial_lr"] / final_div_factor
        super().__init__(optimizer, last_epoch)

    def _between(self, start: float, end: float, fraction: float) -> float:
        if self._anneal_func_type == "cos":
            return cosine(start, end, fraction)
        return start + (end - start) * fraction

    def get_lr(self) -> list[float]:
        step, ends = self.last_epoch, self._ends
        require(step <= self.total_steps, f"stepped {step} times, of {self.total_steps} in all")
        at = next((k for k in range(1, len(ends)) if step <= ends[k][0]), len(ends) - 1)
        (first, rate0, momentum0), (last, rate1, momentum1) = ends[at - 1 : at + 1]
        fraction = (step - first) / (last - first) if last != first else 1
        groups = self.optimizer.param_groups
        for group in groups if self.cycle_momentum else ():
            momentum = self._between(group[momentum0], group[momentum1], fraction)
            if self.use_beta1:
                group["betas"] = (momentum, group["betas"][1])
            else:
                group["momentum"] = momentum
        return [self._between(group[rate0], group[rate1], fraction) for group in groups]
