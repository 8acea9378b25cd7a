"""Whether a compiled function is running, for the code that must not be deferred."""

from __future__ import annotations

import functools
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Final, TypeVar, cast

_F = TypeVar("_F", bound=Callable[..., Any])

# What gets every call of an op that has an argument other than a plain array; see deferring.c.
ACTIVE: Final[ContextVar[Any]] = ContextVar("opmill_trace", default=None)
# The trace whose function has called a transform, until that takes its own function.
CALLER: Final[ContextVar[Any]] = ContextVar("opmill_calling_trace", default=None)
# While NumPy code runs on symbols: what raises for a call that NumPy itself must make.
CHECK_CALL: Final[ContextVar[Any]] = ContextVar("opmill_check_call", default=None)
# Whether a graph goes on the tape as one step. If not, every value in it has a place there.
FUSES_TAPE: Final = ContextVar("opmill_fuses_tape", default=True)


def undeferred(function: _F) -> _F:
    """For a transform. It gets real arrays, and nothing is pending while it runs."""

    @functools.wraps(function)
    def call(*args: Any, **kwargs: Any) -> Any:
        if (trace := ACTIVE.get()) is None:
            return function(*args, **kwargs)
        return trace.call_outside(function, args, kwargs)

    return cast(_F, call)


def deferring(function: Callable[..., Any]) -> Callable[..., Any]:
    """A transform's function, which is compiled too if a compiled function called the transform."""
    if (trace := CALLER.get()) is None:
        return function
    CALLER.set(None)
    compiled: Callable[..., Any] = trace.nested(function)
    return compiled
