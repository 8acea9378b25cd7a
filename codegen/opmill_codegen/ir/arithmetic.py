"""The typing of each operation on numbers: promotion, and the folding of constants."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable, Iterator
from typing import Any, Final

from opmill_codegen.ir import c_types
from opmill_codegen.ir.c_types import (
    B8,
    C128,
    COMPLEX_OF,
    F32,
    F64,
    F80,
    I32,
    I64,
    I128,
    U64,
    CType,
)
from opmill_codegen.ir.elements import (
    COMPARISONS,
    c_type,
    constant_of,
    is_complex,
    is_weak,
    type_of,
    typed,
)
from opmill_codegen.ir.functions import (
    ABSORBING,
    C_FUNCTIONS,
    COMPLEX_POWERS,
    INTEGER_FUNCTIONS,
    ON_COMPLEX,
    PART_FUNCTIONS,
    POWERS,
    short_powers,
    where,
)
from opmill_codegen.ir.node import Node, call, const, node
from opmill_runtime.dtypes import BOOL, COMPLEX, FLOATING, INTEGER

_BITWISE: Final = ("and", "or", "xor")
_SHIFTS: Final = ("lshift", "rshift")
_IN_PYTHON: Final[dict[str, Callable[..., Any]]] = {
    op: getattr(operator, f"__{op}__")
    for op in ("add", "sub", "mul", "truediv", *_BITWISE, *COMPARISONS)
}
_COMPLEX_OPERATIONS: Final = {
    *("add", "sub", "mul", "truediv", "neg", "pos", "eq", "ne", "wide"),
    *ABSORBING,
    *ON_COMPLEX,
}
_IN_LONG_DOUBLE: Final = "real imag conj isnan isinf isfinite mantissa exponent".split()  # noqa: SIM905


class Mismatch(Exception):
    """An operation that its operands' types do not allow.

    `operand` is the position of the one at fault, if one is; the message then says what it is.
    """

    def __init__(self, message: str, operand: int | None = None, help: str | None = None) -> None:
        super().__init__(message)
        self.message, self.operand, self.help = message, operand, help
        self.choices: tuple[str, ...] = ()  # of the enum, for a string that is none of them
        self.within: list[Node] = []  # the generic operation, then those that it is a part of


def real_type(element: CType) -> CType:
    """What a pointwise loop's integers become when they meet a float."""
    return F32 if element.part is F32 or element.size < 4 else F64


class Arithmetic:
    """Makes typed nodes of typed nodes. `real` is the type for integers that meet a float."""

    def __init__(self, real: CType) -> None:
        self.real = real
        self._choices: dict[tuple[Node, CType], Node] = {}

    def common(self, *values: Node, floating: bool = False, wraps: bool = False) -> CType:
        """The type that values are computed together in. An integer argument keeps its value,
        unless the operation `wraps`, and so gives the same low bits either way."""
        kind = max([FLOATING * floating, *[c_type(value).kind for value in values]])
        if _are_numbers(values):
            return (B8, I64, F64, C128)[kind]
        strong = {c_type(value): None for value in values if not is_weak(value)}
        type_ = functools.reduce(c_types.join, strong) if strong else B8
        if kind == COMPLEX:
            return COMPLEX_OF[type_.part if type_.kind >= FLOATING else self.real]
        if kind != INTEGER:
            return type_ if type_.kind == kind else self.real
        for value in filter(is_weak, values):
            if not (type_.kind == INTEGER and _stays(value, type_, wraps)):
                type_ = c_types.join(type_, I32 if _stays(value, I32, False) else I64)
        return type_

    def convert(self, x: Node, type_: CType) -> Node:
        """`x` as an operand or a result, where it no longer matters whether it is weak."""
        if is_complex(x) and type_.kind not in (BOOL, COMPLEX):
            message = f"this is complex, and {type_.dtype} would lose its imaginary part"
            raise Mismatch(message, help="take `real`, `imag` or `abs` of it")
        if x.op == "const":
            return typed(x.value, type_)
        if x.op == "choice":
            if (x, type_) not in self._choices:
                test, a, b = x.sources
                branches = self.convert(a, type_), self.convert(b, type_)
                self._choices[x, type_] = node("select", type_of(type_), test, *branches)
            return self._choices[x, type_]
        return x if c_type(x) is type_ else node("cast", type_of(type_), x)

    def cast(self, x: Node, type_: CType) -> Node:
        x = self.convert(x, type_)
        return node("cast", type_of(type_), x) if is_weak(x) else x

    def truth(self, x: Node) -> Node:
        if x.op == "const":
            return const(bool(x.value))
        is_plain = _are_numbers((x,)) and c_type(x) is not B8
        return node("cast", type_of(B8, True), x) if is_plain else self.convert(x, B8)

    def operation(self, op: str, type_: CType, *values: Node, gives: CType | None = None) -> Node:
        operands = [self.convert(value, type_) for value in values]
        return node(op, type_of(gives or type_, _are_numbers(values)), *operands)

    def select(self, test: Node, a: Node, b: Node) -> Node:
        are_numbers = _are_numbers((test, a, b))
        if is_weak(a) and is_weak(b) and not are_numbers:
            return node("choice", type_of(self.common(a, b), True), test, a, b)
        type_ = self.common(a, b, wraps=True)
        branches = self.convert(a, type_), self.convert(b, type_)
        return node("select", type_of(type_, are_numbers), test, *branches)

    def apply(self, op: str, *values: Node) -> Node:
        """Any other operation. What it gives may be generic: another way to compute it."""
        if any(map(is_complex, values)) and op not in _COMPLEX_OPERATIONS:
            what = f"`{op}`" if op in C_FUNCTIONS and not C_FUNCTIONS[op].divides else "this"
            help = "take `real`, `imag` or `abs` first, or choose by `is_complex(T)`"
            raise Mismatch(f"{what} has no meaning for complex numbers", help=help)
        if op in COMPARISONS:
            return self._compare(op, *values)
        if op in PART_FUNCTIONS or (op in C_FUNCTIONS and any(map(is_complex, values))):
            return self._complex_function(op, *values)
        if op in C_FUNCTIONS:
            return self._function(op, *values)
        if op in ABSORBING:
            return _absorbing(op, *values)
        if len(values) == 2:
            return self._binary(op, *values)
        (x,) = values
        if op == "wide":
            type_ = self.common(x)
            widest = F64 if type_.kind >= FLOATING else U64 if type_ is U64 else I64
            return self.cast(x, c_types.join(type_, widest))
        return x if op == "pos" else self._negate(x) if op == "neg" else self._invert(x)

    def _negate(self, x: Node) -> Node:
        type_ = _counting(self.common(x), I32, x)
        if x.op == "const":
            return const(-x.value) if is_weak(x) else typed(-x.value, type_)
        if x.op == "choice":
            test, a, b = x.sources
            return call("select", test, -a, -b)
        return self.operation("neg", type_, x)

    def _invert(self, x: Node) -> Node:
        type_ = self.common(x)
        if type_.kind == FLOATING:
            raise Mismatch(f"`~` needs an integer, not {type_.dtype}")
        if type_ is B8:
            return call("not", x)
        if x.op == "const":
            return const(~x.value) if is_weak(x) else typed(~x.value, type_)
        return self.operation("invert", type_, x)

    def _binary(self, op: str, a: Node, b: Node) -> Node:
        """As in Python, bools add and subtract as integers."""
        type_ = self.common(a, b, floating=op == "truediv", wraps=op not in _SHIFTS)
        if type_.kind == FLOATING and op in (*_BITWISE, *_SHIFTS):
            raise Mismatch(f"this operator needs integers, not {type_.dtype}")
        if op in ("add", "sub", *_SHIFTS):
            type_ = _counting(type_, I32, a, b)
        elif op == "mul" and type_ is B8:
            op = "and"
        if a.op == b.op == "const" and op in _IN_PYTHON:
            are_weak = is_weak(a) and is_weak(b)
            x, y = (v.value if are_weak else c_types.held(v.value, type_) for v in (a, b))
            if y or op != "truediv":
                number = _IN_PYTHON[op](x, y)
                if not are_weak:
                    return typed(number, type_)
                if not 2**63 <= abs(number) < math.inf:
                    return const(number)
        return self.operation(op, type_, a, b)

    def _compare(self, op: str, a: Node, b: Node) -> Node:
        type_, compare = self.common(a, b), _IN_PYTHON[op]
        if a.op == b.op == "const":
            are_weak = is_weak(a) and is_weak(b)
            return const(
                compare(*[v.value if are_weak else c_types.held(v.value, type_) for v in (a, b)])
            )
        value, number = (a, constant_of(b)) if a.op != "const" else (b, a.value)
        own = self.common(value)
        if number is not None and own.kind < FLOATING:  # whose range may settle it
            ends = own.limits
            low, high = (compare(*((x, number) if value is a else (number, x))) for x in ends)
            if low == high and not (op in ("eq", "ne") and c_types.holds(own, number)):
                return const(bool(low))
        return self.operation(op, type_, a, b, gives=B8)

    def _function(self, name: str, *values: Node) -> Node:
        function = C_FUNCTIONS[name]
        type_ = self.common(*values, floating=function.on_integers == "float")
        if type_.kind != FLOATING:
            if callable(function.on_integers):
                return function.on_integers(*values)
            if not function.has_long_double:
                type_ = _counting(type_, c_types.for_dtype("uint8"), *values)
        elif name in INTEGER_FUNCTIONS:
            raise Mismatch(f"`{name}` needs integers, not {type_.dtype}")
        elif name == "trunc_div":
            return call("trunc", values[0] / values[1])
        if name == "pow" and (power := self._power(values[0], values[1], type_)):
            return power
        if type_ is F80 and not function.has_long_double:
            type_ = F64
        return self.operation(name, type_, *values, gives=B8 if function.is_predicate else None)

    def _complex_function(self, name: str, *values: Node) -> Node:
        x, type_ = values[0], self.common(*values, floating=True)
        if name == "complex":
            return self.operation(name, type_, *values, gives=COMPLEX_OF[type_])
        if type_.kind != COMPLEX:
            return self._on_real(name, x)
        if name == "muladd":
            return x * values[1] + values[2]
        if name == "ldexp":
            power = self.convert(values[1], type_.part)
            return node(name, type_of(type_), self.convert(x, type_), power)
        if name == "pow" and (exponent := constant_of(values[1])) in COMPLEX_POWERS:
            return COMPLEX_POWERS[exponent](self.cast(x, type_))
        if type_.part is F80 and name not in _IN_LONG_DOUBLE:
            type_ = C128
        is_real = name in ("real", "imag", "abs", "angle", "exponent")
        gives = B8 if C_FUNCTIONS[name].is_predicate else type_.part if is_real else None
        return self.operation(name, type_, *values, gives=gives)

    def _on_real(self, name: str, x: Node) -> Node:
        zero = const(0) if is_weak(x) else typed(0, c_type(x))
        if name == "angle":
            turn = self.cast(const(math.pi), self.common(x, floating=True))
            return where(call("isnan", x), x, where(call("lt", x, 0), turn, 0))
        if name == "sgn":
            return where(call("gt", x, 0), 1, where(call("lt", x, 0), -1, zero))
        return zero if name == "imag" else x

    def _power(self, base: Node, exponent: Node, type_: CType) -> Node | None:
        """A power that needs no call of `pow`."""
        x, y = constant_of(base), constant_of(exponent)
        if y is None:
            return None
        if x and is_weak(base):
            is_real = is_weak(exponent) and type_.kind == FLOATING
            if is_real and 0 < x < math.inf and abs(y * math.log2(x)) < 1000:
                return const(float(x) ** y)
            if y < 0:
                return 1 / call("pow", base, -exponent)  # a float, as in Python
        if y not in short_powers(type_.kind == FLOATING):
            return None
        is_typed = self.common(base) is type_ and (is_weak(exponent) or not is_weak(base))
        return POWERS[y](base if is_typed else self.cast(base, type_))


def _are_numbers(values: tuple[Node, ...]) -> bool:
    """Whether none depends on an element."""
    return all([is_weak(value) and value.op != "choice" for value in values])


def _counting(type_: CType, instead: CType, *values: Node) -> CType:
    """The type for an operation that takes bools as integers."""
    return type_ if type_ is not B8 else I64 if _are_numbers(values) else instead


def _outcomes(x: Node) -> Iterator[Node]:
    pending, seen = [x], {x}
    for each in pending:
        if each.op != "choice":
            yield each
        else:
            pending += [branch for branch in each.sources[1:] if branch not in seen]
            seen.update(each.sources[1:])


def _stays(value: Node, type_: CType, wraps: bool) -> bool:
    """Whether a weak integer can be given an integer type."""
    return all(
        c_types.holds(type_, x.value)
        if x.op == "const"
        else wraps or c_type(x) is B8 or type_ in (I64, I128)
        for x in _outcomes(value)
    )


def _absorbing(op: str, x: Node, y: Node) -> Node:
    """The chain rule's operations need no test against a constant."""
    a, b = constant_of(x), constant_of(y)
    if op.startswith("chain"):
        if a == 0 or (b == 0 and op == "chain_mul"):
            return const(0)
        if b and math.isfinite(b):
            return x * y if op == "chain_mul" else x / y
    return ABSORBING[op](x, y)
