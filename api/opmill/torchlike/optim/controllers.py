"""Schedulers that go by other schedulers, or by a metric."""

from __future__ import annotations

import bisect
import math
from collections.abc import Sequence
from typing import Any

from opmill.torchlike.optim.optimizer import Optimizer
from opmill.torchlike.optim.scheduler import LRScheduler, per_group, require


class ChainedScheduler(LRScheduler):
    """Steps several schedulers of one optimiser, one after another."""

    def __init__(
        self, schedulers: Sequence[LRScheduler], optimizer: Optimizer | None = None
    ) -> None:
        require(schedulers, "there must be at least one scheduler")
        self.optimizer, self._schedulers = optimizer or schedulers[0].optimizer, list(schedulers)
        for scheduler in schedulers:
            require(scheduler.optimizer is self.optimizer, "the schedulers' optimizers differ")
            require(not isinstance(scheduler, ReduceLROnPlateau), "a step here has no metric")
        self._last_lr = self._rates()

    def step(self) -> None:
        for scheduler in self._schedulers:
            scheduler.step()
        self._last_lr = self._rates()

    def state_dict(self) -> dict[str, Any]:
        return super().state_dict() | {"_schedulers": [x.state_dict() for x in self._schedulers]}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict(state_dict | {"_schedulers": self._schedulers})
        for scheduler, state in zip(self._schedulers, state_dict["_schedulers"], strict=True):
            scheduler.load_state_dict(state)


class SequentialLR(ChainedScheduler):
    """Hands over to the next scheduler at each milestone, which starts from the first rates."""

    def __init__(
        self,
        optimizer: Optimizer,
        schedulers: Sequence[LRScheduler],
        milestones: Sequence[int],
        last_epoch: int = -1,
    ) -> None:
        super().__init__(schedulers, optimizer)
        require(len(milestones) == len(schedulers) - 1, "give one scheduler more than milestones")
        self._milestones, self.last_epoch = list(milestones), last_epoch + 1
        self._begin(schedulers[0])

    def _begin(self, scheduler: LRScheduler) -> None:
        self._set_rates([group["initial_lr"] for group in self.optimizer.param_groups])
        _restart(scheduler)
        self._last_lr = self._rates()

    def step(self) -> None:
        self.last_epoch += 1
        scheduler = self._schedulers[bisect.bisect(self._milestones, self.last_epoch)]
        if self.last_epoch in self._milestones:
            self._begin(scheduler)
        else:
            scheduler.step()
            self._last_lr = self._rates()


def _restart(scheduler: LRScheduler) -> None:
    if isinstance(scheduler, SequentialLR):
        scheduler.last_epoch = 0
        scheduler._begin(scheduler._schedulers[0])
    elif isinstance(scheduler, ChainedScheduler):
        for inner in scheduler._schedulers:
            _restart(inner)
    else:
        scheduler.last_epoch = -1
        scheduler._start()


class ReduceLROnPlateau(LRScheduler):
    """Multiplies by `factor` when a metric has not improved for more than `patience` epochs."""

    def __init__(
        self,
        optimizer: Optimizer,
        mode: str = "min",
        factor: float = 0.1,
        patience: int = 10,
        threshold: float = 1e-4,
        threshold_mode: str = "rel",
        cooldown: int = 0,
        min_lr: Any = 0,
        eps: float = 1e-8,
    ) -> None:
        require(factor < 1, f"factor is {factor}, but must be below 1")
        require(mode in ("min", "max"), f"mode is {mode!r}, but must be 'min' or 'max'")
        require(threshold_mode in ("rel", "abs"), "threshold_mode must be 'rel' or 'abs'")
        self.optimizer, self.mode, self.factor, self.patience = optimizer, mode, factor, patience
        self.threshold, self.threshold_mode, self.cooldown = threshold, threshold_mode, cooldown
        self.min_lrs, self.eps = per_group("min_lr", min_lr, optimizer), eps
        self.best = math.inf if mode == "min" else -math.inf
        self.last_epoch = self.num_bad_epochs = self.cooldown_counter = 0
        self._last_lr = self._rates()

    def _improves(self, value: float) -> bool:
        margin = -self.threshold if self.mode == "min" else self.threshold
        goal = self.best * (1 + margin) if self.threshold_mode == "rel" else self.best + margin
        return value < goal if self.mode == "min" else value > goal

    def step(self, metrics: Any) -> None:  # type: ignore[override]
        value = float(metrics.item() if hasattr(metrics, "item") else metrics)
        self.last_epoch += 1
        self.num_bad_epochs += 1
        if self._improves(value):
            self.best, self.num_bad_epochs = value, 0
        if self.cooldown_counter > 0:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown_counter - 1, 0
        rates = self._rates()
        if self.num_bad_epochs > self.patience:
            self.cooldown_counter, self.num_bad_epochs = self.cooldown, 0
            floors = self.min_lrs + self.min_lrs[-1:] * len(rates)  # for groups added since
            for at, rate in enumerate(rates):
                lower = max(rate * self.factor, floors[at])
                rates[at] = lower if rate - lower > self.eps else rate
        self._set_rates(rates)
