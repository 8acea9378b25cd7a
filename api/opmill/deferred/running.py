"""Calls a function under a trace: gives it deferred arrays, and leaves none of them behind."""

from __future__ import annotations

import sys
import weakref
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill.deferred import reach
from opmill.deferred.active import ACTIVE
from opmill.deferred.arrays import Array, Deferred, Scalar
from opmill.deferred.pending import Event, is_deferrable
from opmill.deferred.trace import Trace
from opmill.numpylike.layouts import memory
from opmill_runtime.core import core
from opmill_runtime.dispatch import Tracer

_ATOMS: Final = frozenset({type(None), bool, int, float, str})
_MOST_DEPTH: Final = 16
_MOST_ITEMS: Final = 4096  # of a container whose arrays are deferred

core.admit_traces(ACTIVE.get, Tracer)


class _Call:
    """A list or dict that holds arrays is passed as a copy, since other threads may be reading it.

    What the function does to the copy is then done to the caller's.
    """

    __slots__ = ("copies", "others", "shown", "trace")

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.shown: dict[int, Any] = {}  # by the id of what the caller gave
        self.copies: dict[int, tuple[Any, Any, Any]] = {}  # a copy, its original, and its items
        self.others: list[Any] = []  # the arguments that are no arrays

    def gather(self, tree: Any, arrays: dict[int, Any], depth: int = 0) -> None:
        for x in tree.values() if type(tree) is dict else tree:
            kind = type(x)
            if kind in _ATOMS:
                continue
            if is_deferrable(x):
                arrays[id(x)] = x
            elif _is_branch(kind) and depth < _MOST_DEPTH and len(x) <= _MOST_ITEMS:
                if id(x) not in self.shown:
                    self.shown[id(x)] = None
                    self.gather(x, arrays, depth + 1)
            else:
                self.others.append(x)

    def show(self, function: Any, args: Any, kwargs: Any) -> tuple[Any, Any]:
        """An array that the function can reach by another name is left plain."""
        arrays: dict[int, Any] = {}
        self.gather(args, arrays)
        if kwargs:
            self.gather(kwargs, arrays)
        if not arrays:
            return args, kwargs
        trace, shown = self.trace, self.shown
        is_flat, most = (
            not shown and not kwargs,
            1000 + int(core.count_elements(args, kwargs)) // 1024,
        )
        reached = reach.arrays_in([function, *self.others], most)
        for key, x in arrays.items():
            array = x if type(x) is np.ndarray else memory(x._value)
            if not reached or not any([np.may_share_memory(array, other) for other in reached]):
                shown[key] = trace.standing_for(x)
                trace.arguments.append(array)
        for array in trace.arguments if reached is None else ():
            trace.expose(array)
        if is_flat:
            return tuple(map(shown.get, map(id, args), args)), kwargs
        return [self._shown(x) for x in args], {k: self._shown(x) for k, x in kwargs.items()}

    def _shown(self, x: Any) -> Any:
        shown = self.shown.get(id(x), x)
        if shown is not None or x is None:
            return shown
        self.shown[id(x)] = x  # for a list that holds itself
        originals = list(x.values() if type(x) is dict else x)
        items = [self._shown(item) for item in originals]
        if _are_same(items, originals):
            return x
        if type(x) is dict:
            shown = dict(zip(x, items, strict=True))
            items += x
        else:
            shown = getattr(type(x), "_make", type(x))(items)
        self.shown[id(x)], self.copies[id(shown)] = shown, (shown, x, items)
        return shown

    def fixed(self, x: Any) -> Any:
        """What the plain function would have in its place."""
        kind = type(x)
        if kind is Array or kind is Scalar:
            return x._real if x._trace is self.trace else x
        if id(x) in self.copies:
            return self.copies[id(x)][1]
        if kind is tuple or (issubclass(kind, tuple) and hasattr(kind, "_make")):
            items = list(map(self.fixed, x))
            return x if _are_same(items, x) else getattr(kind, "_make", tuple)(items)
        return x

    def restore(self) -> list[int]:
        """Hands on the changes to the copies. Gives the ids of those that the function has kept."""
        for copy, original, items in self.copies.values():
            if type(copy) is list:
                is_same = _are_same(copy, items)
                copy[:] = map(self.fixed, copy)
                if not is_same:
                    original[:] = copy
            elif type(copy) is dict:
                is_same = _are_same([*copy.values(), *copy], items)
                copy.update({key: self.fixed(x) for key, x in copy.items()})
                if not is_same:
                    original.clear()
                    original.update(copy)
        copy = original = items = None
        for entry in self.copies.values():
            entry[2].clear()
        kept = []
        for key in reversed(list(self.copies)):  # each comes after those that it holds
            if sys.getrefcount(self.copies[key][0]) > 2:
                kept.append(key)
            else:
                del self.copies[key]
        return kept


def _is_branch(kind: type) -> bool:
    return kind in (tuple, list, dict) or (issubclass(kind, tuple) and hasattr(kind, "_make"))


def _are_same(items: Any, others: Any) -> bool:
    return len(items) == len(others) and all([a is b for a, b in zip(items, others, strict=True)])


def run(
    function: Callable[..., Any],
    args: Any,
    kwargs: dict[str, Any],
    events: list[Event] | None = None,
    caller: Trace | None = None,
) -> tuple[Any, Trace]:
    """The function's result, and the trace, which is closed.

    The arrays of a `caller`, which is paused, are this trace's for the while.
    """
    trace = Trace(_Nested, events)
    call, borrowed = _Call(trace), _borrow(trace, caller) if caller else ()
    box: list[Any] = [call.show(function, args, kwargs)]
    call.shown.clear()
    token = ACTIVE.set(trace)
    try:
        box[0] = function(*box[0][0], **box[0][1])
    except BaseException:
        box[0] = None
        raise
    finally:
        ACTIVE.reset(token)
        try:
            trace.flush("")
        finally:
            trace.is_closed = trace.is_paused = True
            for array in borrowed:
                array._trace = caller
            if caller:
                caller.inputs.exposed = trace.inputs.exposed
            _leave(call, box, (function, args, kwargs))
    return box[0], trace


def _borrow(trace: Trace, caller: Trace) -> list[Deferred]:
    arrays = [array for ref in caller.real if (array := ref()) is not None]
    for array in arrays:
        array._trace = trace
    trace.real += caller.real
    trace.arguments += caller.arguments
    trace.inputs.exposed = caller.inputs.exposed
    return arrays


def _leave(call: _Call, box: list[Any], roots: Any) -> None:
    trace = call.trace
    box[0] = call.fixed(box[0])
    kept = call.restore() if call.copies else []
    refs, trace.real, trace.arguments = trace.real, [], []
    while refs and refs[-1]() is None:
        refs.pop()
    if not refs and not kept:
        return

    def is_done() -> bool:
        while refs and getattr(refs[-1](), "_trace", None) is not trace:
            refs.pop()
        while kept and sys.getrefcount(call.copies[kept[-1]][0]) == 2:
            del call.copies[kept.pop()]
        return not refs and not kept

    if not is_done():
        reach.replace([box[0], *roots], call.fixed, is_done)


class _Nested:
    """The function of a transform that a compiled function has called."""

    __slots__ = ("caller", "function")

    def __init__(self, function: Callable[..., Any], caller: weakref.ref[Trace]) -> None:
        self.function, self.caller = function, caller

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        caller = self.caller()
        assert caller is not None
        result, trace = run(self.function, args, kwargs, caller.events, caller)
        caller.has_deferred |= trace.has_deferred
        caller.has_traced |= trace.has_traced
        return result
