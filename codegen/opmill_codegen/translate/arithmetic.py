"""Operators and functions on typed values: promotion, folding of constants, and their C."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from opmill_codegen.translate import c_types
from opmill_codegen.translate.c_types import B8, F64, F80, I32, I64, CType, Value, constant, typed
from opmill_codegen.translate.functions import Function
from opmill_codegen.translate.statements import Case, Statements, c_name
from opmill_codegen.translate.symbols import FOLDS
from opmill_runtime.dtypes import FLOATING, INTEGER

_FOLDS: dict[str, Callable[..., Any]] = {
    **FOLDS,
    "/": operator.truediv,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
}
_BOUNDS = {"maximum": "at_least", "minimum": "at_most"}


class Arithmetic:
    """`real` is the type for integers that meet a float. A `quick` loop redoes its `hard` lanes."""

    def __init__(self, statements: Statements, real: CType, quick: bool) -> None:
        self.statements = statements
        self.needs = statements.needs
        self.real = real
        self.quick = quick

    def common(self, *values: Value, floating: bool = False, wraps: bool = False) -> CType:
        """The type that values are computed together in. An integer argument keeps its value,
        unless the operation `wraps`, and so gives the same low bits either way."""
        strong = [value.type for value in values if not value.is_weak]
        kind = FLOATING if floating else max(value.type.kind for value in values)
        if not strong and not any(value.choice for value in values):
            return (B8, I64, F64)[kind]
        type_ = functools.reduce(c_types.join, strong, B8)
        if kind != INTEGER:
            return type_ if type_.kind == kind else self.real
        for value in values:
            if value.is_weak and not (type_.kind == INTEGER and _stays(value, type_, wraps)):
                type_ = c_types.join(type_, I32 if _stays(value, I32, False) else I64)
        return type_

    def result(self, text: str, type_: CType, *values: Value, cost: float = 0.5) -> Value:
        is_weak = all(value.is_weak and not value.choice for value in values)
        is_uniform = all(value.is_uniform for value in values)
        self.needs.cost += 0 if is_weak or is_uniform else cost * max(type_.size, 2) / 4
        reads = frozenset(name for value in values for name in value.reads)
        return Value(text, type_, is_weak, None, is_uniform, reads)

    def _narrowed(self, text: str, type_: CType, *values: Value, cost: float = 0.5) -> Value:
        """C computes types narrower than int as int."""
        if type_.size < 4 and type_ is not B8:
            text = f"({type_.name}){text}"
        return self.result(text, type_, *values, cost=cost)

    def cast(self, x: Value, type_: CType) -> Value:
        if x.constant is not None:
            return typed(x.constant, type_)
        return replace(x, text=x.to(type_), type=type_, is_weak=False, choice=None)

    def truth(self, x: Value) -> Value:
        if x.constant is not None:
            return constant(bool(x.constant))
        return replace(self.cast(x, B8), is_weak=x.is_weak and not x.choice)

    def logical_not(self, x: Value) -> Value:
        if x.constant is not None:
            return constant(not x.constant)
        return self.result(f"(!{x.to(B8)})", B8, x)

    def negate(self, x: Value) -> Value:
        type_ = I32 if x.type is B8 else x.type
        if x.constant is not None:
            return constant(-x.constant) if x.is_weak else typed(-x.constant, type_)
        if x.choice:
            test, a, b = x.choice
            return self.select(Value(test, B8, reads=x.reads), self.negate(a), self.negate(b))
        return self._narrowed(f"(-{x.to(type_)})", type_, x)

    def invert(self, x: Value) -> Value:
        if x.type is B8:
            return self.logical_not(x)
        if x.constant is not None:
            return constant(~int(x.constant)) if x.is_weak else typed(~int(x.constant), x.type)
        return self._narrowed(f"(~{x.text})", x.type, x)

    def binary(self, a: Value, symbol: str, b: Value) -> Value:
        """As in Python, bools add and subtract as integers."""
        type_ = self.common(a, b, floating=symbol == "/", wraps=True)
        if type_ is B8:
            type_, symbol = (I32, symbol) if symbol in "+-" else (B8, symbol.replace("*", "&"))
        if a.constant is not None and b.constant is not None and (b.constant or symbol != "/"):
            if not (a.is_weak and b.is_weak):
                x, y = (typed(number, type_).constant for number in (a.constant, b.constant))
                if y or symbol != "/":
                    return typed(_FOLDS[symbol](x, y), type_)
            elif not 2**63 <= abs(number := _FOLDS[symbol](a.constant, b.constant)) < math.inf:
                return constant(number)
        text = f"({a.to(type_)} {symbol} {b.to(type_)})"
        return self._narrowed(text, type_, a, b, cost=4 if symbol == "/" else 0.5)

    def shift(self, name: str, a: Value, by: Value) -> Value:
        type_ = self.common(a, by)
        type_ = I32 if type_ is B8 else type_
        self.suggest(by, None)
        text = f"om_{name}_{type_.suffix}({a.bare(type_)}, {by.bare(type_)})"
        return self.result(text, type_, a, by, cost=0.5 if by.is_uniform else 2)

    def compare(self, a: Value, symbol: str, b: Value) -> Value:
        type_ = self.common(a, b)
        if a.constant is not None and b.constant is not None:
            x, y = a.constant, b.constant
            if not (a.is_weak and b.is_weak):
                x, y = (typed(number, type_).constant or 0 for number in (x, y))
            return constant(_FOLDS[symbol](x, y))
        if (outcome := _foregone(a, symbol, b)) is not None:
            return constant(outcome)
        for value, other in ((a, b), (b, a)):
            is_argument = value.is_weak and [value.text] == list(map(c_name, value.reads))
            if is_argument and symbol in ("==", "!=") and other.constant is not None:
                self.suggest(value, other.constant)
        return self.result(f"({a.to(type_)} {symbol} {b.to(type_)})", B8, a, b)

    def select(self, test: Value, a: Value, b: Value) -> Value:
        """A choice between two numbers is as weak as they are."""
        if a.is_weak and b.is_weak and (a.choice or b.choice or not test.is_weak):
            choice = (self.statements.named(test).text, a, b)
            value = replace(self.result("", B8, test, a, b), is_weak=True, choice=choice)
            type_ = self.common(value, a, b)
            return replace(value, text=value.to(type_), type=type_)
        type_ = self.common(a, b, wraps=True)
        text = c_types.selection(test.text, a, b, type_)
        if test.is_uniform:  # a branch, which the compiler can take out of the loop
            text = f"({test.text} ? {a.to(type_)} : {b.to(type_)})"
        return self.result(text, type_, test, a, b)

    def suggest(self, value: Value, *numbers: float | None) -> None:
        """Asks for a loop of its own where the one parameter behind `value` is such a number."""
        if len(value.reads) == 1:
            (name,) = value.reads
            self.needs.cases += [Case(name, number) for number in numbers]

    def call(self, name: str, function: Function, type_: CType, values: list[Value]) -> Value:
        if type_ is F80 and not function.has_long_double:
            type_ = F64
        cost = function.cost
        if type_.kind == FLOATING:
            self.needs.headers.add(function.header)
            self.needs.has_long_double &= function.has_long_double
            name = _bounded(name, type_, values)
        elif function.divides:
            cost = self._check_divisor(function, type_, values)
        elif not function.has_long_double:  # a loop over bits
            self.needs.headers.add(function.header)
            self.needs.vectorises &= all(value.is_uniform for value in values)
        is_long_division = function.divides and type_ is I64
        has_slow_path = function.has_slow_path and (type_.kind == FLOATING or is_long_division)
        is_uniform = all(value.is_uniform for value in values)
        is_quick = has_slow_path and self.quick and not is_uniform
        if is_quick:
            values = [self.statements.named(value) for value in values]
        arguments = [value.bare(type_) for value in values]
        if is_quick:
            self.mark_hard(f"om_{name}_hard_{type_.suffix}({', '.join(arguments)})")
            name += "_quick"
        elif is_long_division and values[1].is_uniform and not is_uniform:
            prepared = f"om_divisor_of({arguments[1]})"
            name, arguments[1] = f"{name}_by", self.statements.declare("om_divisor", prepared, True)
        text = f"om_{name}_{type_.suffix}({', '.join(arguments)})"
        value = self.result(text, B8 if function.is_predicate else type_, *values, cost=cost)
        return self.statements.named(value) if is_uniform else value

    def _check_divisor(self, function: Function, type_: CType, values: list[Value]) -> float:
        """Gives the cost of the division."""
        self.needs.headers.add(function.header)
        self.suggest(values[1], None)
        if not values[1].constant:
            values[1] = self.statements.named(values[1])
            is_zero = f"({values[1].to(type_)} == 0)"
            self.statements.flag("by_zero", is_zero, values[1].is_uniform)
            self.needs.divides = True
        return (3 if values[1].is_uniform else 7) * (1 if type_ is I64 else 2)

    def mark_hard(self, condition: str) -> None:
        self.statements.flag("hard", condition)
        self.needs.has_slow_path = True


def _stays(value: Value, type_: CType, wraps: bool) -> bool:
    """Whether a weak integer can be given an integer type."""
    if value.choice:
        return all(_stays(branch, type_, wraps) for branch in value.choice[1:])
    if value.constant is not None:
        return c_types.holds(type_, value.constant)
    return wraps or value.type is B8 or type_ is I64


def _foregone(a: Value, symbol: str, b: Value) -> bool | None:
    """The outcome of a comparison with a constant, if an integer type's range settles it."""
    value, number = (a, b.constant) if a.constant is None else (b, a.constant)
    if number is None or value.type.kind == FLOATING:
        return None
    if symbol in ("==", "!=") and c_types.holds(value.type, number):
        return None
    ends = (value.type.dtype.lowest, value.type.dtype.highest)
    low, high = (_FOLDS[symbol](*((end, number) if value is a else (number, end))) for end in ends)
    return bool(low) if low == high else None


def _bounded(name: str, type_: CType, values: list[Value]) -> str:
    """Against a constant, `maximum` and `minimum` need not look for a NaN in it."""
    if name not in _BOUNDS or type_ is F80:
        return name
    if values[0].constant is not None:
        values.reverse()
    bound = values[1].constant
    return name if bound is None or math.isnan(bound) else _BOUNDS[name]
