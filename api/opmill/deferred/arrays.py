"""What a compiled function sees for an ndarray or a NumPy scalar. Each use goes to its trace."""

from __future__ import annotations

import copy
import functools
import math
import operator
from collections.abc import Callable, Iterator
from typing import Any, Final

import numpy as np

from opmill.deferred.lazy import Lazy
from opmill.numpylike import face, methods
from opmill.numpylike.table import FUNCTIONS
from opmill_runtime.core import core
from opmill_runtime.dispatch import Tracer

Method = Callable[..., Any]

_step: Final = core.step  # the trace's `step`, with a short way in traces.c

# Their floats are operands, which may change between calls. Other functions' are settings.
_TAKE_NUMBERS: Final = frozenset({np.where, np.clip})
_POWERS: Final = frozenset({operator.pow, operator.ipow, np.power, np.float_power})
_OF_FORM: Final = frozenset({np.shape, np.ndim, np.size, np.iscomplexobj, np.isrealobj})
# These have ops of their own, or loops that fold them in.
EXPONENTS: Final = frozenset({-2, -1, -0.5, 0, 0.5, 1, 2, 3, 4})
_BASIC: Final = frozenset({int, slice, type(None), type(...)})


def _varies(function: Any, args: tuple[Any, ...]) -> bool:
    """Whether a ufunc's numbers may be inputs of its graph."""
    if function in _POWERS:
        return type(args[1]) not in (int, float) or args[1] not in EXPONENTS
    return function is not np.ldexp


def _is_basic(key: Any) -> bool:
    return type(key) in _BASIC or (type(key) is tuple and _BASIC.issuperset(map(type, key)))


def _is_whole(key: Any, ndim: int) -> bool:
    return key is ... or (type(key) is slice and ndim > 0 and key == slice(None))


class Deferred(Lazy):
    """Its real value is NumPy's own, or what stands for that under a transform."""

    __slots__ = ()
    __array_priority__ = 100

    def _settle(self, result: Any) -> None:
        if self._target is None and self._view is None:
            if self._node.is_traced:
                result = face.present(result, type(self) is Array)
            elif type(self) is Scalar:
                result = result[()]
        self._real = result

    def _form(self) -> Any:
        return self._node.value if self._real is None else self._real

    def _computed(self, reason: str) -> Any:
        if self._waits or self._trace.is_due:
            self._trace.flush(reason)
        return self._real

    @property
    def dtype(self) -> Any:
        return self._form().dtype

    @property
    def shape(self) -> Any:
        return self._form().shape

    @shape.setter
    def shape(self, shape: Any) -> None:
        self._trace.eager(setattr, (self, "shape", shape), None, "a change of shape")

    @property
    def strides(self) -> Any:
        return self._form().strides

    @property
    def ndim(self) -> int:
        return len(self._form().shape)

    @property
    def size(self) -> int:
        return math.prod(self._form().shape)

    @property
    def itemsize(self) -> int:
        size: int = self.dtype.itemsize
        return size

    @property
    def nbytes(self) -> int:
        return self.size * self.itemsize

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        real = self._computed("a conversion to a plain array")
        array = np.array(real, dtype, copy=copy)
        if array is real or array.base is not None:
            self._trace.expose(real)
        return array

    def __array_ufunc__(self, ufunc: np.ufunc, method: str, *args: Any, **kwargs: Any) -> Any:
        if method != "__call__":
            function = _ufunc_method(ufunc, method)
            if method == "at" or "out" in kwargs:
                return self._trace.eager(function, args, kwargs, "it writes")
            return _step(self._trace, function, args, kwargs, False)
        if not kwargs:
            return _step(self._trace, ufunc, args, None, _varies(ufunc, args))
        if len(outs := kwargs.get("out", ())) == 1:
            return self._trace.write(outs[0], ufunc, args, kwargs, _varies(ufunc, args))
        return _step(self._trace, ufunc, args, kwargs, False)

    def __array_function__(self, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
        if function in _OF_FORM and args and args[0] is self:
            return function(
                np.broadcast_to(np.zeros((), self.dtype), self.shape), *args[1:], **kwargs
            )
        if function in _CREATORS:  # it came here by `like`
            kwargs = {**kwargs, "like": self}
        if function not in FUNCTIONS:
            return self._trace.eager(function, args, kwargs, "opmill has no such function")
        return _step(self._trace, function, args, kwargs, function in _TAKE_NUMBERS)

    def __getitem__(self, key: Any) -> Any:
        real = self._real
        if type(real) is np.ndarray and not self._waits and _is_basic(key):
            return self._trace.subscript(self, key)
        return _step(self._trace, operator.getitem, (self, key), None, False)

    def __getattr__(self, name: str) -> Any:
        kind = np.ndarray if type(self) is Array else self.dtype.type
        if name in _HIDDEN or not hasattr(kind, name):
            raise AttributeError(f"'numpy.{kind.__name__}' object has no attribute '{name}'")
        if callable(getattr(kind, name)):
            return functools.partial(_eager_method(name), self)
        return self._trace.eager(getattr, (self, name), None, f"the attribute {name}")

    def __reduce_ex__(self, protocol: Any) -> Any:
        return copy.copy(self._computed("pickling")).__reduce_ex__(protocol)

    def __deepcopy__(self, memo: Any) -> Any:
        return self.__copy__()

    def __copy__(self) -> Any:
        return _step(self._trace, copy.copy, (self,), None, False)


class Array(Deferred):
    __slots__ = ()

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that a branch on `isinstance` goes the way that it does in the plain function."""
        return np.ndarray

    def __len__(self) -> int:
        if not (shape := self.shape):
            raise TypeError("len() of unsized object")
        length: int = shape[0]
        return length

    def __iter__(self) -> Iterator[Any]:
        if not self.shape:
            raise TypeError("iteration over a 0-d array")
        if self.ndim == 1:
            self._computed("a loop over elements")
        return (self[at] for at in range(len(self)))

    def __setitem__(self, key: Any, value: Any) -> None:
        trace = self._trace
        if _is_basic(key) and isinstance(value, Deferred) and value._waits and not value._target:
            if _is_whole(key, self.ndim):
                trace.write(self, _assign, (self, value), None, False)
                return
            if self._waits:
                trace.compute_alone(self)
            if type(self._real) is np.ndarray and type(part := self[key]) is Array:
                trace.write(part, _assign, (part, value), None, False)
                return
        if type(key) is Array and key.dtype == bool and not np.ndim(value):
            trace.write(self, operator.setitem, (self, key, value), None, False)
            return
        trace.eager(operator.setitem, (self, key, value), None, "an assignment")


class Scalar(Deferred):
    __slots__ = ()

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        kind: type = self.dtype.type
        return kind

    def __iter__(self) -> Iterator[Any]:
        """Or its subscripts would make it an empty sequence, which NumPy takes for a shape."""
        raise TypeError(f"'numpy.{self.dtype.type.__name__}' object is not iterable")


def _assign(target: Any, value: Any) -> None:
    target[...] = value


def _is_tensor(value: Any) -> bool:
    """Beside an array its own operator is used, which reaches the trace as an op."""
    return issubclass(type(value), Tracer) and not issubclass(type(value), methods.Methods)


@functools.cache
def _ufunc_method(ufunc: np.ufunc, method: str) -> Method:
    function: Method = getattr(ufunc, method)
    return function


@functools.cache
def _calling(name: str) -> Method:
    def call(array: Any, /, *args: Any, **kwargs: Any) -> Any:
        return getattr(array, name)(*args, **kwargs)

    call.__name__ = name
    return call


def _method(name: str) -> Method:
    function, varies = _calling(name), name == "clip"
    return lambda self, *args, **kwargs: _step(self._trace, function, (self, *args), kwargs, varies)


@functools.cache
def _eager_method(name: str) -> Method:
    function = _calling(name)
    return lambda self, /, *args, **kwargs: self._trace.eager(
        function, (self, *args), kwargs, "opmill has no such method"
    )


def _attribute(name: str) -> property:
    def get(array: Any) -> Any:
        return getattr(array, name)

    get.__name__ = name
    return property(lambda self: _step(self._trace, get, (self,), None, False), _setter(name))


def _setter(name: str) -> Method:
    return lambda self, value: self._trace.eager(setattr, (self, name, value), None, "it writes")


def _binary(function: Method, is_reflected: bool) -> Method:
    def method(self: Deferred, other: Any) -> Any:
        args = (other, self) if is_reflected else (self, other)
        kind = type(other)
        if kind is Array or kind is float or kind is int:
            return _step(self._trace, function, args, None, not is_power or _varies(function, args))
        if not is_reflected and _is_tensor(other):
            return NotImplemented
        if kind is list or kind is tuple:  # which an integer scalar repeats
            return self._trace.eager(function, args, None, "an operand is a list", False)
        return _step(self._trace, function, args, None, False)

    is_power = function is operator.pow
    return method


def _unary(function: Method) -> Method:
    return lambda self: _step(self._trace, function, (self,), None, False)


def _in_place(function: Method) -> Method:
    return lambda self, other: core.write(
        self._trace, self, function, (self, other), None, _varies(function, (self, other))
    )


def _reading(function: Method, reason: str) -> Method:
    return lambda self, *args: function(self._computed(reason), *args)


_CREATORS: Final = frozenset(
    {np.arange, np.array, np.asanyarray, np.asarray, np.empty, np.eye, np.full, np.identity}
    | {np.ones, np.zeros}
)
# NumPy would take the memory through these, and not through `__array__`.
_HIDDEN: Final = frozenset({"__array_interface__", "__array_struct__", "__buffer__"})
_METHODS: Final = """
    all any argmax argmin argsort astype clip conj conjugate copy cumprod cumsum diagonal dot
    flatten max mean min prod ravel repeat reshape round squeeze std sum swapaxes take trace
    transpose var
"""
_BRANCH: Final = "Python reads a value"
_READERS: Final[dict[str, Method]] = {
    "__bool__": bool,
    "__int__": int,
    "__float__": float,
    "__complex__": complex,
    "__index__": operator.index,
    "__contains__": operator.contains,
    "item": _calling("item"),
    "tolist": _calling("tolist"),
}

for _name in methods.BINARY:
    _stem, _is_reflected = _name.strip("_"), methods.BINARY[_name][1]
    _stem = _stem[_is_reflected:]
    _function = divmod if _stem == "divmod" else getattr(operator, f"__{_stem}__")
    setattr(Deferred, _name, _binary(_function, _is_reflected))
for _name in methods.UNARY:
    setattr(Deferred, f"__{_name}__", _unary(getattr(operator, _name)))
for _name in methods.ARITHMETIC:
    setattr(Array, f"__i{_name}__", _in_place(getattr(operator, f"__i{_name}__")))
for _name in _METHODS.split():
    setattr(Deferred, _name, _method(_name))
for _name in ("T", "mT", "real", "imag"):
    setattr(Deferred, _name, _attribute(_name))
for _name, _function in _READERS.items():
    setattr(Deferred, _name, _reading(_function, _BRANCH))
for _function in (repr, str, format):
    setattr(Deferred, f"__{_function.__name__}__", _reading(_function, "it is printed"))
for _function in (hash, round, math.trunc, math.floor, math.ceil):
    setattr(Scalar, f"__{_function.__name__}__", _reading(_function, _BRANCH))
Array.__hash__ = None  # type: ignore[assignment]
Array.flat = property(lambda self: self.__getattr__("flat"), _setter("flat"))  # type: ignore[attr-defined]
