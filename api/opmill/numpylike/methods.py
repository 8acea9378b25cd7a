"""The operators and methods that NumPy's arrays and scalars share."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill.numpylike import overrides, ufuncs
from opmill.numpylike.built import ops
from opmill.numpylike.interpreter import UNWRAPPING
from opmill.numpylike.operands import FLOAT32, FLOAT64, check_cast
from opmill.numpylike.wrapper import PLAIN_TARGET, Wrapper, lost, readable
from opmill_runtime.dispatch import Tracer, elements
from opmill_runtime.errors import ArgumentTypeError

Method = Callable[..., Any]

# NumPy's ufunc for each of Python's binary operators, by its special method's name.
ARITHMETIC: Final[dict[str, np.ufunc]] = {
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "truediv": np.divide,
    "floordiv": np.floor_divide,
    "mod": np.remainder,
    "pow": np.power,
    "matmul": np.matmul,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "lshift": np.left_shift,
    "rshift": np.right_shift,
}
COMPARISONS: Final[dict[str, np.ufunc]] = {
    "eq": np.equal,
    "ne": np.not_equal,
    "lt": np.less,
    "le": np.less_equal,
    "gt": np.greater,
    "ge": np.greater_equal,
}
_REFLECTED: Final[dict[str, np.ufunc]] = {**ARITHMETIC, "divmod": np.divmod}
# Each special method's ufunc, and whether its operands are exchanged.
BINARY: Final = {
    **{f"__{name}__": (ufunc, False) for name, ufunc in (_REFLECTED | COMPARISONS).items()},
    **{f"__r{name}__": (ufunc, True) for name, ufunc in _REFLECTED.items()},
}
UNARY: Final = {"neg": np.negative, "pos": np.positive, "abs": np.absolute, "invert": np.invert}

# On operands of one floating dtype these need no promotion, and are one op.
_DIRECT: Final[dict[Any, Method]] = {
    **ufuncs.ARITHMETIC,
    **ufuncs.COMPARISONS,
    np.matmul: ops.matmul,
}
# So are these, on the whole of one floating array.
_WHOLE: Final[dict[Any, Method]] = {np.sum: ops.sum, np.mean: ops.mean}

_EQUALITIES: Final = (np.equal, np.not_equal)

# The methods whose arguments are those of NumPy's function of that name.
_AS_FUNCTIONS: Final = """
    all any argmax argmin argpartition argsort choose cumprod cumsum diagonal dot max mean min
    nonzero prod ravel repeat round searchsorted squeeze std sum swapaxes take trace var
"""


def _alike(x: Any, dtype: Any) -> Any:
    """An operand as an op takes it, if beside a float32 or float64 it leaves that dtype."""
    kind = type(x)
    if kind is float:
        return x
    if isinstance(x, Wrapper):
        return x._value if x._dtype is dtype else None
    if kind is int:
        return float(x)
    if kind is np.ndarray or kind is dtype.type:
        return np.asarray(x) if x.dtype is dtype else None
    return None


def _array_ufunc(self: Wrapper, ufunc: np.ufunc, method: str, *inputs: Any, **kwargs: Any) -> Any:
    op, dtype = ufuncs.ARITHMETIC.get(ufunc), self._dtype
    if op and not kwargs and method == "__call__" and (dtype is FLOAT64 or dtype is FLOAT32):
        if len(inputs) == 1:
            return self._like(op(self._value))
        x, y = _alike(inputs[0], dtype), _alike(inputs[1], dtype)
        if x is not None and y is not None:
            return self._like(op(x, y))
    return overrides.array_ufunc(self, ufunc, method, *inputs, **kwargs)


def _array_function(self: Wrapper, function: Any, types: Any, args: Any, kwargs: Any) -> Any:
    op, dtype = _WHOLE.get(function), self._dtype
    is_whole = len(args) == 1 and args[0] is self and not kwargs
    if op and is_whole and (dtype is FLOAT64 or dtype is FLOAT32):
        return self._like(op(self._value))
    return overrides.array_function(self, function, types, args, kwargs)


def _binary(ufunc: np.ufunc, is_reflected: bool = False) -> Method:
    op = ufuncs.power if ufunc is np.power and not is_reflected else _DIRECT.get(ufunc)
    compares = ufunc in ufuncs.COMPARISONS

    def method(self: Wrapper, other: Any) -> Any:
        dtype = self._dtype
        if op and (dtype is FLOAT64 or dtype is FLOAT32):
            x = other if type(other) is float else _alike(other, dtype)
            if x is not None:
                result = op(x, self._value) if is_reflected else op(self._value, x)
                return self._present(result) if compares else self._like(result)
        return promoting(self, other, ufunc, is_reflected)

    return method


def promoting(self: Wrapper, other: Any, ufunc: np.ufunc, is_reflected: bool) -> Any:
    """An operator in general. Beside a Tensor, as beside an array, the Tensor's own is used."""
    is_tensor = isinstance(other, Tracer) and not isinstance(other, Wrapper)
    is_python = isinstance(other, (int, float, complex, list, tuple, range))
    if (other is None or type(other) is str) and ufunc in _EQUALITIES and self.shape:
        return np.full(self.shape, ufunc is np.not_equal)
    if is_tensor or not (is_python or hasattr(other, "__array__")):
        return NotImplemented
    if ufunc is np.multiply and type(other) in (list, tuple) and isinstance(self, np.integer):
        return NotImplemented  # so that Python repeats the list
    if ufunc is np.power and not is_reflected and self.shape and type(other) is int and other == 2:
        return overrides.array_ufunc(self, np.square, "__call__", self)  # which makes bools int8
    inputs = (other, self) if is_reflected else (self, other)
    return overrides.array_ufunc(self, ufunc, "__call__", *inputs)


def _applying(ufunc: np.ufunc) -> Method:
    return lambda self, *others: _array_ufunc(self, ufunc, "__call__", self, *others)


def _calling(function: Method) -> Method:
    def method(self: Wrapper, *args: Any, **kwargs: Any) -> Any:
        return _array_function(self, function, (), (self, *args), kwargs)

    method.__name__, method.__doc__ = function.__name__, f"As `numpy.{function.__name__}`."
    return method


def _part(function: Method) -> Any:
    def get(self: Wrapper) -> Any:
        is_whole = function is np.real and self._dtype.kind != "c"
        return self if is_whole else _calling(function)(self)

    def put(self: Wrapper, value: Any) -> None:
        if function is np.imag and self._dtype.kind != "c":
            raise ArgumentTypeError("a real array has no imaginary part to set")
        get(self)[...] = value

    return property(get, put)


def in_place(ufunc: np.ufunc) -> Method:
    return lambda self, other: overrides.array_ufunc(
        self, ufunc, "__call__", self, other, out=(self,)
    )


def _one_or_all(items: tuple[Any, ...]) -> Any:
    return items[0] if len(items) == 1 else items


class Methods(Wrapper):
    __slots__ = ()
    __array_priority__ = 100
    __hash__ = None  # type: ignore[assignment]
    __array_ufunc__ = _array_ufunc
    __array_function__ = _array_function
    _interpreter = UNWRAPPING

    device = "cpu"
    T = property(_calling(np.transpose))
    mT = property(_calling(np.matrix_transpose))
    real = _part(np.real)
    imag = _part(np.imag)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def itemsize(self) -> int:
        return self._dtype.itemsize

    @property
    def nbytes(self) -> int:
        return self.size * self.itemsize

    def __array_namespace__(self, *, api_version: str | None = None) -> Any:
        return np.empty(0).__array_namespace__(api_version=api_version)  # type: ignore[arg-type]

    def to_device(self, device: str, /, *, stream: Any = None) -> Any:
        return self

    def reshape(self, *shape: Any, **options: Any) -> Any:
        return _calling(np.reshape)(self, _one_or_all(shape), **options)

    def transpose(self, *axes: Any) -> Any:
        return _calling(np.transpose)(self, _one_or_all(axes) if axes else None)

    def flatten(self, order: str = "C") -> Any:
        return _calling(np.ravel)(self, order).copy()

    def clip(self, min: Any = None, max: Any = None, out: Any = None) -> Any:
        return _calling(np.clip)(self, min, max, out)

    def compress(self, condition: Any, axis: Any = None, out: Any = None) -> Any:
        return overrides.array_function(self, np.compress, (), (condition, self, axis, out), {})

    def conj(self) -> Any:
        return np.conjugate(self) if self._dtype.kind == "c" else self

    conjugate = conj

    def copy(self, order: str = "C") -> Any:
        return _calling(np.copy)(self, order)

    def astype(
        self,
        dtype: Any,
        order: str = "K",
        casting: str = "unsafe",
        subok: bool = True,
        copy: bool = True,
    ) -> Any:
        check_cast(self._dtype, dtype, casting)
        if np.dtype(dtype).kind == "O":
            return np.array(self, object)
        converted = _calling(np.astype)(self, dtype, copy=copy)
        return converted if order == "K" else converted.copy(order)

    def __copy__(self) -> Any:
        return self.copy("K")

    def __deepcopy__(self, memo: Any) -> Any:
        return self.copy("K")

    def __reduce_ex__(self, protocol: Any) -> Any:
        return self._plain("pickling", "pickle om.detach(x)").__reduce_ex__(protocol)

    def _plain(self, way: str, advice: str) -> Any:
        known = readable(self._value)
        if known is None:
            raise lost(way, advice)
        return known

    def __float__(self) -> float:
        advice = f"use NumPy's functions for math's, or om.detach(x) for a constant; {PLAIN_TARGET}"
        return float(self._plain("float(x), or a write to an array that is not traced,", advice))

    def __complex__(self) -> complex:
        return complex(self._plain("complex(x)", "use om.detach(x) for a constant"))

    def __bool__(self) -> bool:
        return bool(self._elements())

    def __int__(self) -> int:
        return int(self._elements())

    def __index__(self) -> int:
        if self._dtype.kind not in "iu" or self.shape:
            raise ArgumentTypeError("only a 0-dim integer array can be an index")
        return operator.index(self._elements())

    def __format__(self, spec: str) -> str:
        return format(self._elements()[()], spec) if spec else str(self)

    def __str__(self) -> str:
        known = elements(self)
        return repr(self) if known is self else str(known)

    def __repr__(self) -> str:
        known = elements(self)
        if known is self:
            return f"traced(shape={self.shape}, dtype={self._dtype})"
        text = np.array2string(known, separator=", ", prefix="traced(")
        return f"traced({text}, dtype={self._dtype})"


def _refusing(name: str) -> Any:
    def attribute(self: Wrapper) -> Any:
        raise AttributeError(f"ndarray.{name} is not supported on a traced array")

    return property(attribute)


_MADE: Final[dict[str, Any]] = {
    **{name: _refusing(name) for name in dir(np.ndarray) if name[0] != "_"},
    **{name: _calling(getattr(np, name)) for name in _AS_FUNCTIONS.split()},
    **{name: _binary(*operator) for name, operator in BINARY.items()},
    **{f"__{name}__": _applying(ufunc) for name, ufunc in UNARY.items()},
}
for _name, _method in _MADE.items():
    if _name.startswith("_") or not hasattr(Methods, _name):
        setattr(Methods, _name, _method)

# On an array of objects, a ufunc calls each one's method of its name.
UFUNC_METHODS: Final = {
    ufunc.__name__: _applying(ufunc)
    for ufunc in ufuncs.UFUNCS
    if ufunc.types and "O" in ufunc.types[-1] and not hasattr(Methods, ufunc.__name__)
}
