"""Whether ops on Tensors are recorded. Each thread and each asyncio task has its own setting."""

from __future__ import annotations

import functools
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Final, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])

RECORDING: Final = ContextVar("opmill_recording", default=True)
# The settings to go back to, as a linked list, so that one manager can be nested and shared.
_OUTER: Final[ContextVar[Any]] = ContextVar("opmill_outer_recording", default=None)


class _Setting:
    recording: bool

    def __enter__(self) -> None:
        _OUTER.set((RECORDING.get(), _OUTER.get()))
        RECORDING.set(self.recording)

    def __exit__(self, *error: object) -> None:
        recording, outer = _OUTER.get()
        RECORDING.set(recording)
        _OUTER.set(outer)

    def __call__(self, function: _Function) -> _Function:
        @functools.wraps(function)
        def decorated(*args: Any, **kwargs: Any) -> Any:
            with self:
                return function(*args, **kwargs)

        return cast(_Function, decorated)


class no_grad(_Setting):
    """A `with` block, or a decorated function, in which nothing is recorded."""

    recording = False


class enable_grad(_Setting):
    """Records again inside `no_grad`."""

    recording = True


def is_grad_enabled() -> bool:
    """Whether ops on Tensors that require a gradient are being recorded."""
    return RECORDING.get()
