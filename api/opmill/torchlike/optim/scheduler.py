"""What every scheduler has. The attributes are PyTorch's, since they are the `state_dict`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from opmill.torchlike.optim.optimizer import Optimizer
from opmill_runtime.errors import ArgumentError, ArgumentTypeError


def require(holds: Any, message: str) -> None:
    if not holds:
        raise ArgumentError(message)


def per_group(name: str, value: Any, optimizer: Optimizer) -> list[Any]:
    count = len(optimizer.param_groups)
    values = list(value) if isinstance(value, (list, tuple)) else [value] * count
    require(len(values) == count, f"{name} has {len(values)} values for {count} parameter groups")
    return values


class LRScheduler:
    """A subclass defines `get_lr`, which gives each group's rate for `last_epoch`."""

    _resumes_as_it_is = False  # whether to keep the rates that it finds, if made at a later epoch

    def __init__(self, optimizer: Optimizer, last_epoch: int = -1) -> None:
        if not isinstance(optimizer, Optimizer):
            raise ArgumentTypeError(f"{type(optimizer).__name__} is not an Optimizer")
        for group in optimizer.param_groups:
            if last_epoch == -1:
                group.setdefault("initial_lr", float(group["lr"]))
            require("initial_lr" in group, "to resume at last_epoch, each group needs initial_lr")
        self.optimizer, self.last_epoch = optimizer, last_epoch
        self.base_lrs = [group["initial_lr"] for group in optimizer.param_groups]
        self._start()

    def _start(self) -> None:
        self._step_count = 0
        self.step()

    def _rates(self) -> list[float]:
        return [float(group["lr"]) for group in self.optimizer.param_groups]

    def _set_rates(self, rates: Iterable[float]) -> None:
        self._last_lr = list(rates)
        for group, rate in zip(self.optimizer.param_groups, self._last_lr, strict=False):
            group["lr"] = rate

    def _factor(self) -> float:
        raise NotImplementedError(f"{type(self).__name__} must define get_lr")

    def get_lr(self) -> list[float]:
        is_resuming = self._step_count == 1 and self.last_epoch > 0
        factor = 1 if is_resuming and self._resumes_as_it_is else self._factor()
        return [rate * factor for rate in self._rates()]

    def get_last_lr(self) -> list[float]:
        return self._last_lr

    def step(self) -> None:
        self._step_count += 1
        self.last_epoch += 1
        self._set_rates(self.get_lr())

    def state_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "optimizer"}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        vars(self).update(state_dict)
