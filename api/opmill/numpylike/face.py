"""What a function sees for an ndarray, a NumPy scalar or a Python float under a transform."""

from __future__ import annotations

import functools
import math
import opcode
import sys
import weakref
from collections.abc import Callable, Iterator
from typing import Any, Final

import numpy as np

from opmill.numpylike import methods, overrides, subscripts
from opmill.numpylike.built import ops
from opmill.numpylike.methods import Method, Methods
from opmill.numpylike.operands import BOOL, FLOAT64, DType, Value, asarray, copied
from opmill.numpylike.wrapper import (
    View,
    Wrapper,
    holds_wrapper,
    lost,
    lowered,
    readable,
    stacked,
)
from opmill.subscripts import Basic, Points, view
from opmill_runtime import dispatch
from opmill_runtime.errors import ArgumentError, ArgumentTypeError, OpError

# An array of objects costs microseconds for each element of each step, so a large one is refused.
MOST_OBJECTS: Final = 4096

_KEEP_TRACED: Final = (
    "use np.stack or np.concatenate, pass like=x, or leave the conversion out; "
    "om.detach(x) gives a constant"
)
_new: Final = object.__new__


def wrap(kind: type[Wrapper], value: Value) -> Any:
    wrapper = _new(kind)
    wrapper._value, wrapper._dtype, wrapper._history = value, value.dtype, None
    return wrapper


def present(value: Value, stays_array: bool = False) -> Any:
    """Integers and bools have no derivative, so they are NumPy's own where they can be read."""
    dtype = value.dtype
    if dtype.kind in "biu":
        is_new = stays_array and type(value) is np.ndarray  # which may yet be written with a batch
        if not is_new and (known := readable(value)) is not None:
            return known.copy("K") if stays_array or known.ndim else known[()]
    wrapper = _new(Array if stays_array or value.ndim else Scalar)
    wrapper._value, wrapper._dtype, wrapper._history = value, dtype, None
    return wrapper


class _Face(Methods):
    __slots__ = ()

    _present = staticmethod(present)

    def _like(self, value: Value) -> Any:
        wrapper = _new(Array if value.ndim else Scalar)
        wrapper._value, wrapper._dtype, wrapper._history = value, self._dtype, None
        return wrapper

    def _scalar(self, value: Value) -> Any:
        """One of its elements, which a later write must leave as it is."""
        history = self._root()._history
        value = copied(value) if history and history.is_private else value
        return self._like(value) if self._dtype is FLOAT64 else present(value)

    def __getitem__(self, key: Any) -> Any:
        value = self._value
        if type(key) is int and value.ndim == 1:
            return self._scalar(view(value, (key, ...)))
        key = lowered(key)
        basic, points = subscripts.parse(key, value.shape)
        part = subscripts.picked(value, basic, points)
        items = key if type(key) is tuple else (key,)
        if not part.ndim and not any([item is ... for item in items]):
            return self._scalar(part)
        if points is None:
            # NumPy copies a scalar, and under a subscript that is a 0-dim array.
            if isinstance(self, Scalar) or any([type(item) is np.ndarray for item in items]):
                return present(copied(part), True)
            shown = self._show(part, functools.partial(view, basic=basic))
            if type(shown) is ArrayView:
                shown._basic = basic
            return shown
        if not any([index.ndim for index in points.indices]):  # a batch of ints, each for a view
            return self._show(part, lambda x: subscripts.picked(x, basic, points), False)
        return present(part, True)

    def item(self, *position: Any) -> Any:
        """A traced Python float, since a plain one would have no derivative."""
        if not position and self.size != 1:
            raise ArgumentError("can only convert an array of size 1 to a Python scalar")
        where = position[0] if len(position) == 1 else position or 0
        element = self[where] if type(where) is tuple else self.reshape(-1)[where]
        if not isinstance(element, Wrapper):
            return element.item()
        if (known := readable(element._value)) is not None:
            return known.item()
        is_float = element.dtype.kind not in "biuc"
        return wrap(Number, copied(element._value, FLOAT64)) if is_float else element

    def tolist(self) -> Any:
        return [self[at].tolist() for at in range(self.shape[0])] if self.shape else self.item()

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """A constant's elements, or else an array of objects: the traced scalars."""
        array = readable(self._value)
        if array is not None:
            array = np.array(array, dtype)
        elif self._dtype.kind in "biu":
            raise ArgumentTypeError(
                "under vmap this array has a value for each item, so NumPy cannot read it; "
                "for table[index], write np.array(table, like=index)[index]"
            )
        elif dtype is not None and np.dtype(dtype).kind != "O":
            raise lost(f"a conversion to a plain array of {np.dtype(dtype)}", _KEEP_TRACED)
        elif self._dtype != FLOAT64 or self.size > MOST_OBJECTS:
            way = f"np.array or np.asarray, but for at most {MOST_OBJECTS} elements of float64,"
            raise lost(way, _KEEP_TRACED)
        else:
            array = np.empty(self.shape, object)
            for index in np.ndindex(self.shape):
                array[index] = self[index]
        if not copy and isinstance(self, Array) and array.dtype in (self._dtype, object):
            array.setflags(write=False)
            exports = self._own_history().exports
            exports[:] = [export for export in exports if export() is not None]
            exports.append(weakref.ref(array))
        return array


class Array(_Face):
    __slots__ = ()

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that a branch on `isinstance` goes the way that it does outside."""
        return np.ndarray

    def _show(self, value: Value, take: Callable[[Value], Value], is_writable: bool = True) -> Any:
        shown, root = _new(ArrayView), self._root()
        shown._base, shown._top, shown._take, shown._basic = self, root, take, None
        shown._held, shown._dtype = value, value.dtype
        shown._version = root._history.version if root._history else 0
        shown._is_writable = is_writable and (root is self or self._is_writable)  # type: ignore[attr-defined]
        return shown

    def __len__(self) -> int:
        if not self.shape:
            raise ArgumentTypeError("len() of unsized object")
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self)))

    def __contains__(self, value: Any) -> bool:
        return bool(np.any(self == value))

    def __setitem__(self, key: Any, value: Any) -> None:
        is_mask = isinstance(key, Wrapper) and key._dtype == BOOL and key.shape == self.shape
        if is_mask and not np.ndim(value) and readable(key._value) is None:  # as under vmap
            filling = asarray(lowered(value), self._dtype)
            self._replace(ops.where(key._value, filling, self._value))
        else:
            self._assign(*subscripts.parse(lowered(key), self.shape), value)

    def fill(self, value: Any) -> None:
        self[...] = value

    def put(self, indices: Any, values: Any, mode: Any = "raise") -> None:
        np.put(self, indices, values, mode)  # type: ignore[arg-type]

    def sort(self, axis: int = -1, *args: Any, **kwargs: Any) -> None:
        self[...] = np.sort(self, axis, *args, **kwargs)

    def partition(self, kth: Any, axis: int = -1, *args: Any, **kwargs: Any) -> None:
        self[...] = np.partition(self, kth, axis, *args, **kwargs)

    def view(self, dtype: Any = None) -> Any:
        if dtype is not None and dtype is not np.ndarray and np.dtype(dtype) != self._dtype:
            raise ArgumentTypeError(
                "ndarray.view of another dtype is not supported on a traced array"
            )
        return self[...]

    @property
    def flat(self) -> _Flat:
        return _Flat(self)

    @flat.setter
    def flat(self, values: Any) -> None:
        self.flat[:] = values


class ArrayView(View, Array):
    __slots__ = ()


class _Flat:
    """As `numpy.flatiter`."""

    def __init__(self, array: Array) -> None:
        self._array = array

    def __len__(self) -> int:
        return self._array.size

    def __iter__(self) -> Iterator[Any]:
        return (self._array[index] for index in np.ndindex(self._array.shape))

    def __getitem__(self, key: Any) -> Any:
        return self._array.reshape(-1)[key].copy()

    def __setitem__(self, key: Any, values: Any) -> None:
        self._array.put(np.arange(len(self))[key], values)


class Scalar(_Face):
    """It cannot be written to, so `+=` makes a new one."""

    __slots__ = ()

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return self._dtype.type

    @property
    def dtype(self) -> DType:
        # The mean or variance of an array of objects is cast to its own dtype if it has one, which
        # would have to raise. So to that code alone it has none, as a Python float has none.
        if sys._getframe(1).f_globals.get("__name__") == "numpy._core._methods":
            raise AttributeError("dtype")
        return self._dtype

    def _show(self, value: Value, take: Callable[[Value], Value], is_writable: bool = True) -> Any:
        return present(value)

    def _write(self, path: tuple[Basic, ...], points: Points | None, value: Value) -> None:
        raise ArgumentTypeError("a scalar cannot be written to")

    def _replace(self, value: Value) -> None:
        self._write((), None, value)

    def __iter__(self) -> Iterator[Any]:
        raise ArgumentTypeError("a scalar is not iterable")

    def copy(self, order: str = "C") -> Any:
        return self

    def astype(self, *args: Any, **kwargs: Any) -> Any:
        return super().astype(*args, **kwargs)[()]

    @property
    def flat(self) -> _Flat:
        return _Flat(self.reshape(1))

    def __round__(self, ndigits: int | None = None) -> Any:
        return round(self._elements().item()) if ndigits is None else np.round(self, ndigits)

    def __trunc__(self) -> int:
        return int(self)

    def __floor__(self) -> int:
        return math.floor(float(self._elements()))

    def __ceil__(self) -> int:
        return math.ceil(float(self._elements()))

    def is_integer(self) -> bool:
        return float(self._elements()).is_integer()


class Number(Scalar):
    """A Python float. Among Python's numbers it stays one, and beside an array it is weak."""

    __slots__ = ()
    __array_ufunc__ = overrides.array_ufunc
    _is_weak = True

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        return float

    def __round__(self, ndigits: int | None = None) -> Any:
        return _as_number(super().__round__(ndigits))


def _as_number(result: Any) -> Any:
    if type(result) is tuple:
        return tuple(map(_as_number, result))
    if type(result) is Scalar and result._dtype == FLOAT64:
        return wrap(Number, result._value)
    return bool(result) if type(result) is np.bool_ else result


def _among_numbers(name: str) -> Method:
    strong = getattr(Scalar, name)
    ufunc = methods.BINARY.get(name)

    def method(self: Number, *others: Any) -> Any:
        if not others or type(others[0]) in (bool, int, float, Number):
            return _as_number(strong(self, *others))
        if ufunc is None or getattr(others[0], "dtype", None) is FLOAT64:
            return strong(self, *others)
        return methods.promoting(self, others[0], *ufunc)

    return method


def _ordering(name: str, compare: Method) -> Method:
    """NumPy sorts objects, and finds their extremes, as if none could be NaN."""

    def method(self: Scalar, other: Any) -> Any:
        result = compare(self, other)
        if type(result) in (bool, np.bool_) and not result and (_is_nan(self) or _is_nan(other)):
            caller = sys._getframe(1)
            is_operator = caller.f_code.co_code[caller.f_lasti] == opcode.opmap["COMPARE_OP"]
            # np.maximum and np.minimum have no frame. Python's max, min and sorted use < and >.
            is_numpy = caller.f_globals.get("__name__", "").startswith("numpy.")
            if not is_operator and (is_numpy or name in ("__le__", "__ge__")):
                raise ArgumentError(
                    "NumPy cannot order a NaN in a list or np.array of traced scalars; "
                    "join them with np.stack"
                )
        return result

    return method


def _is_nan(x: Any) -> bool:
    x = x._elements() if isinstance(x, Wrapper) else x
    return bool(x != x)


for _name, _ufunc in methods.ARITHMETIC.items():
    setattr(Array, f"__i{_name}__", methods.in_place(_ufunc))
for _name, _method in methods.UFUNC_METHODS.items():
    setattr(Scalar, _name, _method)
for _name in (*methods.BINARY, "__neg__", "__pos__", "__abs__"):
    setattr(Number, _name, _among_numbers(_name))
for _kind in (Number, Scalar):
    for _name in ("__lt__", "__le__", "__gt__", "__ge__"):
        setattr(_kind, _name, _ordering(_name, getattr(_kind, _name)))


class _Objects(dispatch.Foreign):
    """Lets ops take what `np.array` makes of traced scalars."""

    def claim(self, value: Any) -> Any:
        is_claimed = type(value) is np.ndarray and holds_wrapper(value)
        return wrap(Array, stacked(value)) if is_claimed else None

    def refusal(self) -> OpError:
        return lost("reading an array of traced scalars as a plain one", _KEEP_TRACED)


dispatch.register(_Objects())
dispatch.WRAPPERS.update((Array, ArrayView, Scalar, Number))
