"""Whether ops on Tensors are recorded. Each thread and each asyncio task has its own setting."""

from __future__ import annotations

import functools
import inspect
import sys
import types
from collections.abc import AsyncGenerator, Callable, Generator
from contextvars import ContextVar
from typing import Any, Final, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])

RECORDING: Final = ContextVar("opmill_recording", default=True)
# The settings to go back to, as a linked list, so that one manager can be nested and shared.
_OUTER: Final[ContextVar[Any]] = ContextVar("opmill_outer_recording", default=None)


class _Suspended:
    """The setting of a generator or a coroutine, which holds only while that is running."""

    def __init__(self, recording: bool) -> None:
        self.recording, self.outer = recording, None

    def _step(self, resume: Callable[[Any], Any], value: Any) -> Any:
        recording, outer = RECORDING.set(self.recording), _OUTER.set(self.outer)
        try:
            return resume(value)
        finally:
            self.recording, self.outer = RECORDING.get(), _OUTER.get()
            RECORDING.reset(recording)
            _OUTER.reset(outer)

    @types.coroutine
    def run(self, body: Any) -> Generator[Any, Any, Any]:
        """As `yield from body` or `await body`."""
        resume, value = body.send, None
        while True:
            try:
                given = [self._step(resume, value)]  # popped, so that only the caller holds it
            except StopIteration as stop:
                return stop.value
            try:
                resume, value = body.send, (yield given.pop())
            except GeneratorExit:
                self._step(lambda _: body.close(), None)
                raise
            except BaseException as error:
                resume, value = body.throw, error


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
        def plain(*args: Any, **kwargs: Any) -> Any:
            with self:
                return function(*args, **kwargs)

        def generator(*args: Any, **kwargs: Any) -> Generator[Any, Any, Any]:
            return (yield from _Suspended(self.recording).run(function(*args, **kwargs)))

        async def coroutine(*args: Any, **kwargs: Any) -> Any:
            return await _Suspended(self.recording).run(function(*args, **kwargs))

        async def async_generator(*args: Any, **kwargs: Any) -> AsyncGenerator[Any, Any]:
            body, setting = function(*args, **kwargs), _Suspended(self.recording)
            # Only this wrapper is the event loop's to close, or the body's cleanup would run bare.
            hooks = sys.get_asyncgen_hooks()
            sys.set_asyncgen_hooks(None, lambda _: None)
            step = body.asend(None)
            sys.set_asyncgen_hooks(*hooks)
            while True:
                try:
                    given = [await setting.run(step)]
                except StopAsyncIteration:
                    return
                try:
                    step = body.asend((yield given.pop()))
                except GeneratorExit:
                    await setting.run(body.aclose())
                    raise
                except BaseException as error:
                    step = body.athrow(error)

        decorated: Callable[..., Any] = plain
        if inspect.isgeneratorfunction(function):
            decorated = generator
        elif inspect.iscoroutinefunction(function):
            decorated = coroutine
        elif inspect.isasyncgenfunction(function):
            decorated = async_generator
        return cast(_Function, functools.wraps(function)(decorated))


class no_grad(_Setting):
    """Records nothing in a `with` block, or a decorated function, generator or coroutine."""

    recording = False


class enable_grad(_Setting):
    """Records again inside `no_grad`."""

    recording = True


def is_grad_enabled() -> bool:
    """Whether ops on Tensors that require a gradient are being recorded."""
    return RECORDING.get()
