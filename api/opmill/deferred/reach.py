"""What a function can reach by names of its own, and so write to or leave a value in."""

from __future__ import annotations

import collections
import contextlib
import functools
import gc
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final

import numpy as np

from opmill.autograd.handle import Handle
from opmill.deferred.lazy import Lazy
from opmill.numpylike.layouts import memory
from opmill.numpylike.wrapper import Wrapper
from opmill_runtime.core import core
from opmill_runtime.dispatch import Tracer

_LEAVES: Final = frozenset(
    {type(None), bool, int, float, complex, str, bytes, np.float32, np.float64, np.int64, np.ufunc}
    | {type(np.sum), types.CodeType, types.FrameType, types.MemberDescriptorType}
    | {types.GetSetDescriptorType, types.WrapperDescriptorType, types.MethodDescriptorType}
)
_LIBRARIES: Final = frozenset(
    {"numpy", "scipy", "torch", "opmill", "opmill_ops", "opmill_runtime", *sys.stdlib_module_names}
)
_MOST_SEARCHED: Final = 100_000  # objects


@functools.lru_cache(maxsize=1024)
def _is_library(module: Any) -> bool:
    """Their globals and classes hold no caller's array, and lead to most of the process."""
    return type(module) is str and module.partition(".")[0] in _LIBRARIES


@functools.lru_cache(maxsize=1024)
def _names(code: types.CodeType) -> tuple[str, ...]:
    inner = [_names(x) for x in code.co_consts if type(x) is types.CodeType]
    return tuple(dict.fromkeys([*code.co_names, *[name for names in inner for name in names]]))


def _namespaces(function: types.FunctionType) -> list[dict[str, Any]]:
    """Its globals, and those of the modules that it names."""
    found, names = [function.__globals__], _names(function.__code__)
    if _is_library(found[0].get("__name__")):
        return []
    for namespace in found:
        for x in map(namespace.get, names):
            is_own = type(x) is types.ModuleType and not _is_library(x.__name__)
            if is_own and not any([vars(x) is known for known in found]):
                found.append(vars(x))
    return found


def held(value: Any) -> list[Any]:
    kind = type(value)
    if kind is types.FunctionType:
        found = [
            value.__closure__,
            value.__defaults__,
            value.__kwdefaults__,
            value.__dict__ or None,
        ]
        if not _is_library(value.__globals__.get("__name__")):
            names = _names(value.__code__)
            found += map(value.__globals__.get, names)
            if not all([_is_library(x.__name__) for x in found if type(x) is types.ModuleType]):
                found += [each.get(name) for each in _namespaces(value)[1:] for name in names]
        return [x for x in found if type(x) not in _LEAVES and type(x) is not types.ModuleType]
    if issubclass(kind, type):
        return [] if _is_library(value.__module__) else [*vars(value).values(), *value.__bases__]
    if issubclass(kind, types.ModuleType):  # that no code names, so any of it may be used
        return [] if _is_library(value.__name__) else [vars(value)]
    if kind.__module__ == "logging":
        return []
    if issubclass(kind, core.Entry):
        return [value._function]
    if issubclass(kind, Lazy):
        return [value._real]
    if issubclass(kind, Tracer):  # whose writes a trace is told of
        return [getattr(value, "__dict__", None)] if issubclass(kind, Handle) else []
    return gc.get_referents(value)


def arrays_in(roots: list[Any], most: int) -> list[Any] | None:
    """The ndarrays that can be reached, or None if that takes more than so many steps."""
    found, seen = [], set()
    for value in roots:
        kind = type(value)
        if kind in _LEAVES or id(value) in seen:
            continue
        seen.add(id(value))
        if issubclass(kind, np.ndarray):
            found.append(np.asarray(value))
            roots += value.flat if value.dtype.hasobject and value.size < most else ()
        elif issubclass(kind, Wrapper):
            found.append(memory(value._value))
        elif kind is memoryview:
            roots.append(value.obj)
        elif kind in (list, tuple, dict) and len(value) > 16 * most:
            return None
        else:
            inner = held(value)
            if not _LEAVES.issuperset(map(type, inner)):
                roots += inner
        if len(roots) > most:
            return None
    return found


def _places(value: Any) -> Iterator[tuple[Any, Callable[[Any], None]]]:
    """What an object holds that can be replaced, newest first, each with a way to do that."""
    kind: Any = type(value)
    if issubclass(kind, (list, collections.deque)):
        base: Any = list if issubclass(kind, list) else collections.deque
        for at, item in enumerate(base.__reversed__(value), 1):
            yield item, functools.partial(base.__setitem__, value, -at)
    elif issubclass(kind, dict):
        for key, item in list(dict.items(value))[::-1]:
            yield item, functools.partial(dict.__setitem__, value, key)
    elif kind is types.CellType:
        for item in gc.get_referents(value):
            yield item, functools.partial(setattr, value, "cell_contents")
    elif kind is types.FunctionType:
        for namespace in _namespaces(value):
            for name in _names(value.__code__):
                yield namespace.get(name), functools.partial(namespace.__setitem__, name)
    elif issubclass(kind, type):
        for name, item in [] if _is_library(value.__module__) else list(vars(value).items()):
            yield item, functools.partial(type.__setattr__, value, name)
    if issubclass(kind, (type, types.ModuleType, Lazy, np.ndarray, tuple)):
        return
    with contextlib.suppress(AttributeError):
        if type(attributes := object.__getattribute__(value, "__dict__")) is dict:
            yield from _places(attributes)
    for slot in () if issubclass(kind, Tracer) else _slots(kind):
        try:
            yield slot.__get__(value), functools.partial(slot.__set__, value)
        except AttributeError:
            continue


@functools.lru_cache(maxsize=256)
def _slots(kind: type) -> list[Any]:
    classes = [base for base in kind.__mro__ if "__slots__" in vars(base)]
    return [x for c in classes for x in vars(c).values() if type(x) is types.MemberDescriptorType]


def replace(roots: Iterable[Any], fixed: Callable[[Any], Any], is_done: Callable[[], bool]) -> None:
    """Puts what `fixed` gives in the place of each thing within reach, until it `is_done`."""
    queue, seen = collections.deque(roots), dict[int, Any]()
    while queue and len(seen) < _MOST_SEARCHED:
        value = queue.popleft()
        if type(value) in _LEAVES or id(value) in seen or issubclass(type(value), Lazy):
            continue
        seen[id(value)] = value
        for item, put in _places(value):
            if type(item) not in _LEAVES and (new := fixed(item)) is not item:
                put(new)
                item = None
                if is_done():
                    return
        queue += [x for x in held(value) if not issubclass(type(x), Lazy)]
