"""PyTorch's symbolic sizes, as numbers that shape rules can compute with."""

from __future__ import annotations

import builtins
import functools
import operator
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, Final

import torch
from torch.fx.experimental.symbolic_shapes import (
    GuardOnDataDependentSymNode,
    guard_or_false,
    guard_or_true,
    statically_known_true,
)

# Rules compare sizes with what 32 or 64 bits hold, and refuse the call. The real call does so
# again, and as guards these would put an upper limit on every `Dim`.
_LIMIT: Final = 2**31 - 1
_EXACT: Final = (operator.add, operator.sub, operator.mul, operator.floordiv, operator.mod)
# PyTorch's symbolic floats do not promise Python's rounding, so these need the size's value.
_INEXACT: Final = (operator.truediv, operator.pow, operator.lshift, operator.rshift)
_TESTS: Final = (operator.eq, operator.ne, operator.lt, operator.le, operator.gt, operator.ge)

# While it is set, it answers each open question about a size, and PyTorch records no guard.
ORACLE: Final[ContextVar[Callable[[object], bool] | None]] = ContextVar("oracle", default=None)


class Unknown:
    """Under an oracle, a number that could be worked out only by fixing a size."""

    def _combine(self, *others: Any) -> Unknown:
        return Unknown()

    def _compare(self, *other: Any) -> bool:
        oracle = ORACLE.get()
        assert oracle
        return oracle(object())

    __neg__ = __abs__ = _combine
    __bool__ = _compare


class Size:
    """A `SymInt` that can be hashed, and that adds as few guards as it can."""

    __slots__ = ("value",)
    stands_for_int = True

    def __init__(self, value: Any) -> None:
        self.value = value

    def __hash__(self) -> int:
        return hash((id(self.value.node.shape_env), self.value.node.expr))

    def __repr__(self) -> str:
        return str(self.value)

    def __index__(self) -> int:
        if ORACLE.get():
            raise TypeError("the size is not known")
        return int(self.value)

    def __bool__(self) -> bool:
        return bool(self._compare(operator.ne, 0))

    def __neg__(self) -> Any:
        return wrapped(-self.value)

    def __abs__(self) -> Any:
        return self if statically_known_true(self.value >= 0) else extreme(max, self, -self)

    def _combine(self, function: Callable[..., Any], is_reflected: bool, other: Any) -> Any:
        if not isinstance(other, (Size, int, float)):
            return NotImplemented
        operands = (other, self) if is_reflected else (self, other)
        if isinstance(other, float) or function in _INEXACT:
            return on_values(function, *operands)
        return wrapped(function(*map(unwrapped, operands)))

    def _compare(self, test: Callable[[Any, Any], Any], other: Any) -> Any:
        if not isinstance(other, (Size, int, float)):
            return NotImplemented
        other, hint = unwrapped(other), self.value.node.hint
        if isinstance(other, (int, float)) and abs(other) >= _LIMIT > abs(hint or 0):
            return test(0, other)
        condition = test(self.value, other)
        if oracle := ORACLE.get():
            if statically_known_true(condition):
                return True
            return not statically_known_true(torch.sym_not(condition)) and oracle(
                condition.node.expr
            )
        if hint is None and isinstance(other, int) and other <= 1:
            # As PyTorch does, a size that depends on data is taken to be neither 0 nor 1.
            return (guard_or_true if test(2, other) else guard_or_false)(condition)
        try:
            return bool(condition)
        except GuardOnDataDependentSymNode:
            if test is not operator.eq and test is not operator.ne:
                raise
            torch._check(self.value == other)  # when the program runs
            return test is operator.eq


for _function in (*_EXACT, *_INEXACT):
    for _prefix in ("", "r"):
        _name = f"__{_prefix}{_function.__name__}__"
        setattr(Size, _name, functools.partialmethod(Size._combine, _function, bool(_prefix)))
        setattr(Unknown, _name, Unknown._combine)
for _function in _TESTS:
    setattr(Size, f"__{_function.__name__}__", functools.partialmethod(Size._compare, _function))
    setattr(Unknown, f"__{_function.__name__}__", Unknown._compare)


def wrapped(value: Any) -> Any:
    if not isinstance(value, torch.SymInt):
        return value
    return int(value) if value.node.expr.is_number else Size(value)


def unwrapped(value: Any) -> Any:
    return value.value if type(value) is Size else value


def on_values(function: Callable[..., Any], *args: Any) -> Any:
    """Calls a function that takes only true numbers, which fixes each size among them."""
    if ORACLE.get() and {Size, Unknown} & set(map(type, args)):
        return Unknown()
    return function(*[int(arg) if type(arg) is Size else arg for arg in args])


def extreme(function: Callable[..., Any], *values: Any) -> Any:
    """`max` or `min` as an expression, where Python's would guard on which is the greater."""
    items = tuple(values[0]) if len(values) == 1 else values
    if Size not in map(type, items) or not all([type(item) in (Size, int) for item in items]):
        return function(items)
    symbolic = torch.sym_max if function is builtins.max else torch.sym_min
    return wrapped(functools.reduce(symbolic, map(unwrapped, items)))
