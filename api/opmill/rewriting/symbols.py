"""What a traced function has in place of its arrays and their sizes.

Python's operators are noted as they are, and later run on the real values, so they mean what they
would have meant. Whatever else Python learns of a size becomes a condition of the program.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import Any, Final, NoReturn

from opmill.rewriting.steps import Var
from opmill_runtime.dispatch import Tracer

_ARITHMETIC: Final = "add sub mul truediv floordiv mod pow matmul and or xor lshift rshift"
_OTHERS: Final = "eq ne lt le gt ge neg pos abs invert"


class Untraceable(BaseException):
    """No graph can hold this, for the reason given. The traced function must not catch it."""


class OtherSizes(Exception):
    """A program's condition does not hold."""


def expect(value: Any, traced: Any) -> Any:
    if value != traced:
        raise OtherSizes
    return value


class Symbol(Tracer):
    __slots__ = ("_interpreter", "_var")

    _interpreter: Any

    def __init__(self, graph: Any, var: Var) -> None:
        self._interpreter, self._var = graph, var

    def _elements(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise Untraceable("Python reads an array's elements")

    def _write(self, *args: Any) -> NoReturn:
        raise Untraceable("it writes to an array")

    def _detached(self) -> Symbol:
        return self

    def __array_ufunc__(self, ufunc: Any, method: str, *args: Any, **options: Any) -> Any:
        if method != "__call__" or options or ufunc.nout != 1:
            raise Untraceable(f"it calls np.{ufunc.__name__} with options")
        return self._interpreter.run(ufunc, *args)

    __array__ = __array_function__ = __repr__ = _elements


class ArraySymbol(Symbol):
    __slots__ = ()

    @property
    def shape(self) -> Any:
        if self._var.is_constant:
            return self._var.shape
        return tuple([self._interpreter.size(self._var, axis) for axis in range(self.ndim)])

    @property
    def dtype(self) -> Any:
        return self._var.dtype

    @property
    def ndim(self) -> int:
        return self._var.ndim

    @property
    def strides(self) -> NoReturn:
        raise Untraceable("it reads an array's strides")

    def __getitem__(self, key: Any) -> Any:
        items = key if type(key) is tuple else (key,)
        if any([getattr(x, "dtype", None) == "bool" for x in items]):
            raise Untraceable("a size depends on data")
        return self._interpreter.run(operator.getitem, self, items)

    def __len__(self) -> int:
        return operator.index(self.shape[0])

    item = __bool__ = __iter__ = Symbol._elements
    __setitem__ = _assign = _update = Symbol._write  # type: ignore[assignment]


class NumberSymbol(Symbol):
    __slots__ = ()

    _sort = "n"

    def _pinned(self) -> Any:
        return self._interpreter.pin(self._var)

    def __bool__(self) -> bool:
        return bool(self._interpreter.run(operator.truth, self)._pinned())

    def __float__(self) -> float:
        return float(self._pinned())

    def __int__(self) -> int:
        return int(self._pinned())

    def __index__(self) -> int:
        return operator.index(self._pinned())


class IntegerSymbol(NumberSymbol):
    __slots__ = ()

    _sort = "i"


def _method(function: Callable[..., Any], order: int = 1) -> Callable[..., Any]:
    return lambda *args: args[0]._interpreter.run(function, *args[::order])


for _name in f"{_ARITHMETIC} {_OTHERS}".split():
    setattr(Symbol, f"__{_name}__", _method(getattr(operator, f"__{_name}__")))
for _name in _ARITHMETIC.split():
    setattr(Symbol, f"__r{_name}__", _method(getattr(operator, f"__{_name}__"), -1))
    setattr(ArraySymbol, f"__i{_name}__", Symbol._write)
setattr(Symbol, "__hash__", None)  # noqa: B010
