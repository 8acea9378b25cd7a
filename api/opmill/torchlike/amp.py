"""`torch.amp`, switched off. Scripts keep its calls in place when they train on a CPU."""

from __future__ import annotations

import contextlib
from typing import Any

from opmill.torchlike.missing import module_getattr
from opmill_runtime.errors import ArgumentError


def _check_off(name: str, device: Any, enabled: bool) -> None:
    """As in PyTorch, what is asked for a GPU that is not there is off."""
    if enabled and str(device) == "cpu":
        raise ArgumentError(f"mixed precision is missing from opmill; give {name} enabled=False")


class autocast(contextlib.ContextDecorator):
    def __init__(
        self, device_type: str, dtype: Any = None, enabled: bool = True, cache_enabled: Any = None
    ) -> None:
        _check_off("autocast", device_type, enabled)

    def __enter__(self) -> autocast:
        return self

    def __exit__(self, *error: object) -> None:
        pass


class GradScaler:
    """Its scale is always 1."""

    def __init__(
        self,
        device: str = "cuda",
        init_scale: float = 2.0**16,
        growth_factor: float = 2.0,
        backoff_factor: float = 0.5,
        growth_interval: int = 2000,
        enabled: bool = True,
    ) -> None:
        _check_off("GradScaler", device, enabled)

    def scale(self, outputs: Any) -> Any:
        return outputs

    def step(self, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
        return optimizer.step(*args, **kwargs)

    def unscale_(self, optimizer: Any) -> None:
        pass

    def update(self, new_scale: Any = None) -> None:
        pass

    def get_scale(self) -> float:
        return 1.0

    def is_enabled(self) -> bool:
        return False

    def state_dict(self) -> dict[str, Any]:
        return {}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        pass


__getattr__ = module_getattr(__name__)
