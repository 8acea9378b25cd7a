"""The structures that a pure function takes and gives, taken apart in the order of deferring.c."""

from __future__ import annotations

import enum
import types
from collections.abc import Callable
from typing import Any, Final, NamedTuple

import numpy as np

from opmill.deferred.symbols import Unsupported
from opmill_runtime.dispatch import Tracer

_ATOMS: Final = (type(None), type(...), bool, int, str)
_STATIC_CLASSES: Final = (np.integer, np.dtype, type, types.ModuleType, enum.Enum)
_HEAP_TYPE: Final = 1 << 9
_METHOD_DESCRIPTOR: Final = 1 << 17

# What a part of a result is. A copy is an array that no transform traces.
ARRAY, SCALAR, NUMBER, TENSOR, COPY, ARGUMENT = range(6)


class Part(NamedTuple):
    """Stands in the result for an output, or for one of the leaves."""

    kind: int
    at: int


def is_static(x: Any) -> bool:
    """Whether a signature has its value or its address. deferring.c decides the same way."""
    flags = type(x).__flags__
    is_function = callable(x) and (not flags & _HEAP_TYPE or bool(flags & _METHOD_DESCRIPTOR))
    return type(x) in _ATOMS or issubclass(type(x), _STATIC_CLASSES) or is_function


def rebuilt(
    tree: Any,
    replace: Callable[[Any], Any],
    visit: Callable[[Any, Any], None] = lambda old, new: None,
) -> Any:
    """With each leaf replaced. `visit` is given each other part, and what takes its place."""
    kind = type(tree)
    if kind in (float, Part) or issubclass(kind, (np.ndarray, np.inexact, np.bool_, Tracer)):
        return replace(tree)
    if is_static(tree):
        new = tree
    elif kind in (tuple, list) or (issubclass(kind, tuple) and hasattr(kind, "_make")):
        new = getattr(kind, "_make", kind)([rebuilt(x, replace, visit) for x in tree])
    elif kind is dict:
        new = {key: rebuilt(x, replace, visit) for key, x in tree.items()}
    elif _is_record(kind):
        new = object.__new__(kind)
        vars(new).update({name: rebuilt(x, replace, visit) for name, x in vars(tree).items()})
    else:
        raise Unsupported(f"it takes or gives a {kind.__name__}")
    visit(tree, new)
    return new


def leaves_of(tree: Any) -> list[Any]:
    found: list[Any] = []
    rebuilt(tree, found.append)
    return found


def _is_record(kind: type) -> bool:
    """Whether all of an instance's state is in its `__dict__`."""
    bases = kind.__mro__[:-1]
    is_plain = all([x.__flags__ & _HEAP_TYPE and not vars(x).get("__slots__") for x in bases])
    return is_plain and kind.__dictoffset__ != 0 and not hasattr(kind, "__del__")


def contents(x: Any) -> list[Any]:
    if type(x) is list:
        return x.copy()
    entries = x if type(x) is dict else {} if is_static(x) else getattr(x, "__dict__", {})
    return [*entries, *entries.values()]
