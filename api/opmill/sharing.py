"""Whether a function can reach an argument's memory by another name.

Under a transform a write to an argument goes to a copy, and an outer transform's value is read
once, at the call. Neither would show through that other name, as it does outside.
"""

from __future__ import annotations

import gc
import os
import types
from collections.abc import Iterator, Sequence
from typing import Any, Final

import numpy as np

from opmill.numpylike.layouts import memory
from opmill.numpylike.wrapper import Wrapper
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError

# What these hold is no function's data, and leads to most of the process.
_OPAQUE: Final = (type, types.ModuleType, types.FrameType, types.BuiltinFunctionType, Tracer)
_LIBRARIES: Final = tuple(
    [os.path.dirname(path) + os.sep for path in (os.__file__, np.__path__[0], __file__)]
)
_LEAVES: Final = frozenset({type(None), bool, int, float, complex, str, np.float64})


def _names(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _names(constant)


def _held(value: Any) -> Sequence[Any]:
    if type(value) is not types.FunctionType:
        held = [] if issubclass(type(value), _OPAQUE) else gc.get_referents(value)
        return () if _LEAVES.issuperset(map(type, held)) else held
    # Libraries' globals lead to much that is no one's argument.
    is_own = not value.__code__.co_filename.startswith(_LIBRARIES)
    named = [value.__globals__.get(name) for name in _names(value.__code__)] if is_own else []
    return [value.__closure__, value.__defaults__, value.__kwdefaults__, *named]


def _arrays_in(*roots: Any) -> Iterator[Any]:
    """Through closures, defaults, the globals that code names, containers and attributes."""
    seen, pending = {}, list(roots)
    while pending:
        value = pending.pop()
        if issubclass(type(value), (Wrapper, np.ndarray)):  # isinstance would wake a proxy
            yield value
        elif type(value) not in _LEAVES and id(value) not in seen:
            seen[id(value)] = value
            pending += _held(value)


def _overlap(other: Any, argument: Any) -> bool:
    if not isinstance(argument, Wrapper):
        return not isinstance(other, Wrapper) and np.shares_memory(other, argument)
    if not isinstance(other, Wrapper):
        return np.shares_memory(other, memory(argument._value))
    is_related = other._root() is argument._root()
    return is_related and np.shares_memory(memory(other._value), memory(argument._value))


def check_apart(function: Any, given: Sequence[Any], at: int) -> None:
    """Before the first write to the argument `given[at]`."""
    for other in _arrays_in(function, *given[:at], *given[at + 1 :]):
        if _overlap(other, given[at]):
            raise ArgumentError(
                "an argument that overlaps another, or an array that the function holds, cannot "
                "be written to under a transform; pass a copy, or write to one"
            )


def versions(given: Sequence[Any]) -> list[int]:
    """How often each outer transform's value among the arguments has been written to."""
    histories = [x._root()._history for x in given if isinstance(x, Wrapper)]
    return [history.version if history else 0 for history in histories]
