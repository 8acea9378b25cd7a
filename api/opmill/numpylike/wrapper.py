"""The state of a NumPy-like value: the array or tracer that it wraps, its views, and writes.

A wrapped value never changes, so wrappers and results may share one freely. A write gives its root
a private copy first, and later writes go to that copy. A view keeps how it was taken, and takes
itself again when its root has been written to.
"""

from __future__ import annotations

import math
import sys
import weakref
from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from opmill import subscripts
from opmill.autograd import writing
from opmill.autograd.indexing import Region
from opmill.numpylike.built import ops
from opmill.numpylike.layouts import memory, stand_in
from opmill.numpylike.operands import (
    FLOAT64,
    INT64,
    DType,
    Value,
    Weak,
    asarray,
    copied,
    is_complex,
)
from opmill.subscripts import Basic, Points
from opmill.tracing import Traced
from opmill_runtime import dispatch
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import ArgumentError, GradientError
from opmill_runtime.operand import Shape
from opmill_runtime.typing import Array

LEVEL: Final = sys.maxsize  # it is unwrapped before any transform sees a call

_WHOLE: Final[Basic] = (...,)
_LEAVES: Final = frozenset({type(None), bool, int, float, complex, str, slice, type(...)})


class History:
    """What a root needs to know once it is written to, or shown to NumPy."""

    __slots__ = ("check", "exports", "is_private", "version")

    def __init__(self) -> None:
        self.version = 0
        self.check: Callable[[], None] | None = None  # which raises if it must not be written to
        self.is_private = False  # whether only the root and its views hold its value
        self.exports: list[weakref.ref[Array]] = []  # arrays that NumPy takes for views of it


class Wrapper(Tracer):
    __slots__ = ("__weakref__", "_dtype", "_history", "_value")

    _is_weak = False
    _value: Value
    _dtype: DType
    _history: History | None

    @property
    def shape(self) -> Shape:
        shape: Shape = self._value.shape
        return shape

    @property
    def dtype(self) -> DType:
        return self._dtype

    @property
    def strides(self) -> Shape:
        strides: Shape = self._value.strides
        return strides

    def _elements(self) -> Array:
        value = self._value
        array: Array = value if type(value) is np.ndarray else value._elements()
        return array

    def _is_constant(self) -> bool:
        return type(self._value) is np.ndarray or self._value._is_constant()

    def _unwrapped(self) -> Value:
        """The present value, to keep."""
        if history := self._root()._history:
            history.is_private = False
        return self._value

    def _snapshot(self) -> Any:
        return self._present(self._unwrapped(), True)

    def _detached(self) -> Any:
        value = self._unwrapped()
        value = copied(value if type(value) is np.ndarray else value._detached())
        return self._present(value, True)

    @staticmethod
    def _present(value: Value, stays_array: bool = False) -> Any:
        """A result as the function is to see it."""
        raise NotImplementedError

    def _like(self, value: Value) -> Any:
        """As `_present`, for a floating result of this one's dtype."""
        raise NotImplementedError

    def _show(self, value: Value, take: Callable[[Value], Value], is_writable: bool = True) -> Any:
        """A view of this, whose present value is `take` of this one's."""
        raise NotImplementedError

    def _root(self) -> Wrapper:
        return self

    def _own_history(self) -> History:
        root = self._root()
        if root._history is None:
            root._history = History()
        return root._history

    def _assign(self, basic: Basic, points: Points | None, value: Any) -> None:
        self._write((basic,), points, asarray(lowered(value), self._dtype))

    def _write(self, path: tuple[Basic, ...], points: Points | None, value: Value) -> None:
        history, old = self._own_history(), self._value
        if history.check:
            history.check()
            history.check = None
        if history.exports and any([export() is not None for export in history.exports]):
            raise ArgumentError(
                "np.asarray has made an array of this traced one, which would not see a write; "
                "leave np.asarray out, or pass it like="
            )
        history.exports.clear()
        region, values = Region(path, points), (old, value, *(points.indices if points else ()))
        if any([isinstance(x, Traced) for x in values]):
            self._value, history.is_private = _written(old, path, points, value), False
        else:
            self._value = writing.overwritten(old, history.is_private, region, value)
            history.is_private = True
        history.version += 1

    def _replace(self, value: Value) -> None:
        """Writes a new result of its shape and dtype over the whole."""
        history = self._own_history()
        is_watched = history.exports or history.check
        if is_watched or self._root() is not self or value.strides != self.strides:
            self._write((_WHOLE,), None, value)
        else:
            self._value, history.is_private = value, False
            history.version += 1

    def _update(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        return function(self, *args, **kwargs, out=self)


def _written(old: Value, path: tuple[Basic, ...], points: Points | None, value: Value) -> Value:
    if len(path) > 1:
        value, points = _written(subscripts.view(old, path[0]), path[1:], points, value), None
    return subscripts.written(old, path[0], points, value)


class View(Wrapper):
    """`_take` makes its value of its base's. `_basic` is the subscript, if that is all it does."""

    __slots__ = ("_base", "_basic", "_held", "_is_writable", "_take", "_top", "_version")

    _base: Wrapper
    _top: Wrapper
    _take: Callable[[Value], Value]
    _basic: Basic | None
    _is_writable: bool
    _held: Value
    _version: int

    @property
    def _value(self) -> Value:
        history = self._top._history
        if history is not None and history.version != self._version:
            stale = self._chain(history.version)
            value = stale[0]._base._value
            for view in stale:
                view._held = value = view._take(value)
                view._version = history.version
        return self._held

    def _chain(self, version: int = -1) -> list[View]:
        """The views from the root to this one, or from the last that is of that version."""
        views: list[View] = []
        view: Wrapper = self
        while isinstance(view, View) and view._version != version:
            views.append(view)
            view = view._base
        return views[::-1]

    def _root(self) -> Wrapper:
        return self._top

    def _write(self, path: tuple[Basic, ...], points: Points | None, value: Value) -> None:
        if not self._is_writable:
            raise ArgumentError("assignment destination is read-only")
        chain, root = self._chain(), self._top
        basics = [view._basic for view in chain if view._basic is not None]
        if len(basics) == len(chain):
            root._write((*basics, *path), points, value)
            return
        if any([view._dtype.kind != root._dtype.kind for view in chain]):
            root._write(
                (_WHOLE,), None, _with_parts(root._value, chain, Region(path, points), value)
            )
            return
        positions = np.arange(math.prod(root.shape)).reshape(root.shape)
        for view in chain:
            positions = view._take(positions)
        positions = Region(path, points).read(positions)
        value = subscripts.broadcast_value(value, positions.shape)
        if not math.prod(positions.shape):
            return
        if root.shape:
            indices = ops.unravel_index(positions, root.shape)
            root._write((_WHOLE,), Points(dict(enumerate(indices))), value)
        else:
            root._write((_WHOLE,), None, ops.take(value, np.array(-1)))


def _as_reals(x: Value) -> Value:
    return ops.view_as_real(x) if is_complex(x) else x


def _with_parts(old: Value, chain: list[View], region: Region, value: Value) -> Value:
    """After a write through views that take complex numbers apart, or make them of pairs."""
    reals = _as_reals(old)
    positions = np.arange(float(math.prod(reals.shape))).reshape(reals.shape)
    positions = ops.view_as_complex(positions) if is_complex(old) else positions
    for view in chain:
        positions = view._take(positions)
    positions = region.read(positions)
    value = ops.broadcast_to(subscripts.broadcast_value(value, positions.shape), positions.shape)
    points = Points({0: ops.astype(_as_reals(positions), INT64)})
    flat = subscripts.written(ops.reshape(reals, (-1,)), _WHOLE, points, _as_reals(value))
    new = ops.reshape(flat, reals.shape)
    return ops.view_as_complex(ops.contiguous(new)) if is_complex(old) else new


def holds_wrapper(objects: Array) -> bool:
    return objects.dtype.kind == "O" and any([isinstance(x, Wrapper) for x in objects.flat])


def holds_numbers(objects: Array) -> bool:
    """Arithmetic on an array of traced scalars may leave one of objects with none of them."""
    kinds = (Wrapper, int, float, np.integer, np.floating)
    return objects.dtype.kind == "O" and all([isinstance(x, kinds) for x in objects.flat])


def stacked(objects: Array) -> Value:
    """What NumPy makes of a list of traced doubles, as one value."""
    items = [asarray(lowered(item), FLOAT64) for item in objects.flat]
    if any([item.ndim for item in items]):
        raise ArgumentError("an array of objects must hold numbers or traced scalars, not arrays")
    return ops.reshape(ops.stack(items), objects.shape) if items else np.zeros(objects.shape)


def lowered(x: Any) -> Any:
    """An argument as the table takes it. It is to be read before the next write."""
    kind = type(x)
    if kind in _LEAVES:
        return x
    if isinstance(x, Wrapper):
        return Weak(x._value) if x._is_weak else x._value
    if kind is np.ndarray:
        return stacked(x) if holds_numbers(x) else x
    if kind is tuple or kind is list:
        return kind(map(lowered, x))
    is_sequence = isinstance(x, Sequence) and not isinstance(x, (str, bytes, range))
    return [lowered(item) for item in x] if is_sequence else x


def readable(value: Value) -> Array | None:
    """The elements, if they are all that there is to the value."""
    if type(value) is np.ndarray:
        return value
    known = dispatch.elements(value) if value._is_constant() else None
    return known if type(known) is np.ndarray else None


def is_view_of(value: Value, base: Wrapper) -> bool:
    return bool(np.may_share_memory(memory(value), memory(base._value)))


def would_be_view(take: Callable[[Value], Value], base: Wrapper) -> bool:
    """Of one item under `vmap`, where axes of the batch may lie in the way of a reshape."""
    root = base._root()
    if memory(root._value).ndim == root.ndim:
        return False
    chain = base._chain() if isinstance(base, View) else []
    has_parts = any([view._dtype.kind != root._dtype.kind for view in chain])
    item = stand_in(root._value, np.empty, root._dtype if has_parts else bool)
    for view in chain:
        item = view._take(item)
        if type(item) is not np.ndarray:
            return False
    return bool(np.may_share_memory(take(item), item))


def lost(way: str, advice: str) -> GradientError:
    return GradientError(f"{way} would lose what a transform traces; {advice}")


PLAIN_TARGET: Final = (
    "make the array that is written to with np.zeros(n, like=x) or np.zeros_like(x), "
    "or write `a = a + x` for `a += x`"
)
