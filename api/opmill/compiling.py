"""`om.compile`. What does the work is imported at its first use."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, ParamSpec, Protocol, TypeVar, overload

from opmill_runtime import arguments
from opmill_runtime.collector import few_collections

_P = ParamSpec("_P")
_R = TypeVar("_R", covariant=True)


class CompiledFunction(Protocol[_P, _R]):
    def __call__(self, *args: _P.args, **kwargs: _P.kwargs) -> _R: ...
    def __get__(self, instance: Any, owner: Any = None) -> CompiledFunction[..., _R]: ...
    def explain(self, *args: _P.args, **kwargs: _P.kwargs) -> str: ...


class _Decorator(Protocol):
    def __call__(self, fn: Callable[_P, _R], /) -> CompiledFunction[_P, _R]: ...


@overload
def compile(fn: Callable[_P, _R], pure: bool = False) -> CompiledFunction[_P, _R]: ...
@overload
def compile(fn: None = None, pure: bool = False) -> _Decorator: ...
def compile(fn: Any = None, pure: bool = False) -> Any:
    """A function that gives what `fn` does, with its ops fused into a few loops.

    The Python of `fn` runs on each call, so it may read and change anything. `pure=True` promises
    that only the arguments matter: Python then runs once for each layout of them, and a branch on
    an array's elements raises. `explain(*args)` of the result says what was fused.
    """
    if type(pure) is not bool:
        arguments.refuse("pure", "a bool", pure)
    if fn is None:
        return functools.partial(compile, pure=pure)
    if not callable(fn):
        arguments.refuse("fn", "a function", fn)
    return _engine()(fn, pure)


@functools.cache
def _engine() -> Callable[[Any, bool], Any]:
    with few_collections():
        from opmill.deferred.compiled import Compiled
    return Compiled
