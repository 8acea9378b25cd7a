"""Expressions over single elements as typed, branch-free C."""

from __future__ import annotations

import ast
import functools
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NoReturn

from opmill_codegen.diagnostics import did_you_mean, name_rules
from opmill_codegen.model import Program
from opmill_codegen.schema import parse_expression, span_of
from opmill_codegen.schema.report import Fault
from opmill_codegen.translate import c_types
from opmill_codegen.translate.c_types import B8, F32, F64, F80, I64, CType, Known, Value, constant
from opmill_codegen.translate.functions import FUNCTIONS, Function
from opmill_codegen.translate.python import called_name
from opmill_runtime import dtypes
from opmill_runtime.dtypes import BOOL, FLOATING, INTEGER

Item = Value | Known
_Symbol = tuple[str, Callable[[Any, Any], Any]]

_CONSTANTS: dict[str, Item] = {
    "true": constant(True),
    "false": constant(False),
    "nan": constant(math.nan),
    "inf": constant(math.inf),
    "pi": constant(math.pi),
    **{name: Known(c_types.for_dtype(name)) for name in dtypes.BY_NAME},
}
_ARITHMETIC: dict[type[ast.AST], _Symbol] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("-", operator.sub),
    ast.Mult: ("*", operator.mul),
    ast.Div: ("/", operator.truediv),
    ast.BitAnd: ("&", operator.and_),
    ast.BitOr: ("|", operator.or_),
    ast.BitXor: ("^", operator.xor),
}
_COMPARISONS: dict[type[ast.AST], _Symbol] = {
    ast.Eq: ("==", operator.eq),
    ast.NotEq: ("!=", operator.ne),
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("<=", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: (">=", operator.ge),
}
OPERATOR_FUNCTIONS: dict[type[ast.AST], str] = {
    ast.FloorDiv: "floor_div",
    ast.Mod: "remainder",
    ast.Pow: "pow",
}
_SHIFTS: dict[type[ast.AST], str] = {ast.LShift: "shift_left", ast.RShift: "shift_right"}
_KIND_TESTS = {"is_bool": BOOL, "is_integer": INTEGER, "is_floating": FLOATING}
_SPECIAL = ("where", "wide", "max", "min", *_KIND_TESTS)


@dataclass
class Needs:
    """What translated code asks of the file and the loop that it goes in."""

    headers: set[str] = field(default_factory=set)
    cost: float = 0
    has_slow_path: bool = False  # it sets `hard` where its result must be computed again
    divides: bool = False  # it sets `by_zero`
    has_long_double: bool = True


def c_name(name: str) -> str:
    """A schema's names end in `_` in generated loops, so that none can meet one of the loop's."""
    return f"{name}_"


class ElementTranslator:
    """`names` gives each variable's value. Statements that an expression needs go in `lines`."""

    def __init__(
        self, names: dict[str, Item], needs: Needs, *, quick: bool = False, real: CType = F32
    ) -> None:
        self.names = dict(names)
        self.needs = needs
        self.lines: list[str] = []
        self._quick = quick
        self._real = real  # for integers that meet a float
        self._guards: list[str] = []

    def run(self, program: Program) -> list[Value]:
        """The program's results."""
        for statement in program.statements:
            if not isinstance(statement, ast.Assign):
                _refuse(statement, "this line has no effect", "assign it to a name")
            self.assign(statement)
        return self.values(program.result) if program.result else []

    def assign(self, statement: ast.Assign) -> None:
        target = statement.targets[0]
        if not isinstance(target, ast.Name):
            _refuse(target, "only one name can be assigned at a time here")
        item = self.item(statement.value)
        self.names[target.id] = self.named(item, target.id) if isinstance(item, Value) else item

    def named(self, value: Value, name: str = "") -> Value:
        """A value that costs nothing to repeat."""
        if value.constant is not None or value.text.isidentifier():
            return value
        variable = c_name(name) if name and name not in self.names else f"{name}_{len(self.lines)}"
        variable = variable if name else f"term{len(self.lines)}"
        self.lines.append(f"const {value.type.name} {variable} = {value.bare(value.type)};")
        return Value(variable, value.type, value.is_weak)

    def values(self, node: ast.expr) -> list[Value]:
        if isinstance(node, ast.Tuple):
            return [self.value(item) for item in node.elts]
        if isinstance(node, ast.IfExp):
            return self._choose(node.test, node.body, node.orelse)
        return [self.value(node)]

    def value(self, node: ast.expr) -> Value:
        item = self.item(node)
        if isinstance(item, Value):
            return item
        if item.value is None:
            _refuse(node, f"`{ast.unparse(node)}` may be None", "test it with `is None` first")
        _refuse(node, f"`{ast.unparse(node)}` is not a number")

    def item(self, node: ast.expr) -> Item:
        match node:
            case ast.Constant(value=int() | float() as number):
                return constant(number)
            case ast.Constant(value=str() | None as known):
                return Known(known)
            case ast.Name() | ast.Attribute():
                return self._lookup(node)
            case ast.UnaryOp():
                return self._unary(node)
            case ast.BinOp():
                return self._binary(node)
            case ast.BoolOp():
                return self._logical(isinstance(node.op, ast.And), node.values)
            case ast.Compare():
                return self._chain(node)
            case ast.IfExp():
                return self._choose(node.test, node.body, node.orelse)[0]
            case ast.Call():
                return self._call(node)
        _refuse(node, "this gives several values where one is needed")

    def _lookup(self, node: ast.Name | ast.Attribute) -> Item:
        name = node.id if isinstance(node, ast.Name) else ast.unparse(node)
        item = self.names.get(name) or _CONSTANTS.get(name)
        if item is None:
            help = did_you_mean(name, [*self.names, *_CONSTANTS])
            raise Fault(
                span_of(node), name_rules.UNBOUND_NAME, f"`{name}` is not defined here", help
            )
        return item

    def common(self, *values: Value, floating: bool = False) -> CType:
        """The type that values are computed together in."""
        strong = [value.type for value in values if not value.is_weak]
        kind = FLOATING if floating else max(value.type.kind for value in values)
        if not strong:
            return (B8, I64, F64)[kind]
        type_ = functools.reduce(c_types.join, strong)
        return type_ if type_.kind == kind else self._real if kind == FLOATING else I64

    def _result(self, text: str, type_: CType, *values: Value, cost: float = 0.5) -> Value:
        is_weak = all(value.is_weak for value in values)
        self.needs.cost += 0 if is_weak else cost * max(type_.size, 2) / 4
        return Value(text, type_, is_weak)

    def _narrowed(self, text: str, type_: CType, *values: Value, cost: float = 0.5) -> Value:
        """C computes types narrower than int as int."""
        if type_.size < 4:
            text = f"({text} != 0)" if type_ is B8 else f"({type_.name}){text}"
        return self._result(text, type_, *values, cost=cost)

    def _unary(self, node: ast.UnaryOp) -> Value:
        x = self.value(node.operand)
        if isinstance(node.op, ast.UAdd):
            return x
        if isinstance(node.op, ast.USub):
            if x.constant is not None:
                return constant(-x.constant)
            return self._narrowed(f"(-{x.text})", x.type, x)
        if isinstance(node.op, ast.Not) or x.type is B8:
            if x.constant is not None:
                return constant(not x.constant)
            return self._result(f"(!{x.to(B8)})", B8, x)
        if x.type.kind == FLOATING:
            _refuse(node, f"`~` needs an integer, not {x.type.dtype}")
        return self._narrowed(f"(~{x.text})", x.type, x)

    def _binary(self, node: ast.BinOp) -> Value:
        a, b, kind = self.value(node.left), self.value(node.right), type(node.op)
        if kind is ast.Pow and b.constant in (1, 2, 3, 4) and a.type.kind >= b.type.kind:
            a = self.named(a)
            factors = " * ".join([a.text] * int(b.constant))
            return self._narrowed(f"({factors})", a.type, a)
        if kind in OPERATOR_FUNCTIONS:
            return self._apply(node, OPERATOR_FUNCTIONS[kind], [a, b])
        type_ = self.common(a, b, floating=kind is ast.Div)
        is_bitwise = kind in _SHIFTS or kind in (ast.BitAnd, ast.BitOr, ast.BitXor)
        if is_bitwise and (type_.kind == FLOATING or (type_ is B8 and kind in _SHIFTS)):
            _refuse(node, f"this operator needs integers, not {type_.dtype}")
        if kind in _SHIFTS:
            text = f"om_{_SHIFTS[kind]}_{type_.suffix}({a.bare(type_)}, {b.bare(type_)})"
            return self._result(text, type_, a, b)
        symbol, fold = _ARITHMETIC[kind]
        if a.constant is not None and b.constant and abs(fold(a.constant, b.constant)) < 2**63:
            return constant(fold(a.constant, b.constant))
        if type_ is B8:
            symbol = {"+": "|", "*": "&", "-": "^"}.get(symbol, symbol)
            return self._result(f"({a.to(B8)} {symbol} {b.to(B8)})", B8, a, b)
        text = f"({a.to(type_)} {symbol} {b.to(type_)})"
        return self._narrowed(text, type_, a, b, cost=4 if kind is ast.Div else 0.5)

    def _guarded(self, guard: str, translate: Callable[[], Any]) -> Any:
        """Everything is computed for every element, but only guarded faults count."""
        self._guards.append(guard)
        translated = translate()
        self._guards.pop()
        return translated

    def _logical(self, is_and: bool, nodes: list[ast.expr]) -> Value:
        first = self.value(nodes[0])
        if first.constant is not None and (len(nodes) == 1 or bool(first.constant) != is_and):
            return constant(bool(first.constant))
        if len(nodes) == 1:
            return Value(first.to(B8), B8, first.is_weak)
        if first.constant is not None:
            return self._logical(is_and, nodes[1:])
        guard = first.to(B8) if is_and else f"!{first.to(B8)}"
        rest = self._guarded(guard, lambda: self._logical(is_and, nodes[1:]))
        return self._result(
            f"({first.to(B8)} {'&' if is_and else '|'} {rest.text})", B8, first, rest
        )

    def _chain(self, node: ast.Compare) -> Value:
        if len(node.ops) > 1:
            operands = [node.left, *node.comparators]
            links: list[ast.expr] = [
                ast.copy_location(ast.Compare(operands[i], [op], [operands[i + 1]]), node)
                for i, op in enumerate(node.ops)
            ]
            return self._logical(True, links)
        kind, left, right = type(node.ops[0]), self.item(node.left), node.comparators[0]
        if isinstance(right, ast.Tuple):
            return constant((left in map(self.item, right.elts)) == (kind is ast.In))
        if isinstance(left, Known) or kind in (ast.Is, ast.IsNot):
            if kind not in (ast.Is, ast.IsNot, ast.Eq, ast.NotEq):
                self.value(node.left)
            return constant((left == self.item(right)) == (kind in (ast.Is, ast.Eq)))
        return self._compare(left, self.value(right), *_COMPARISONS[kind])

    def _compare(self, a: Value, b: Value, symbol: str, fold: Callable[[Any, Any], Any]) -> Value:
        if a.constant is not None and b.constant is not None:
            return constant(fold(a.constant, b.constant))
        type_ = self.common(a, b)
        for value in (a, b):  # a number is compared by value, never wrapped
            number = math.inf if value.constant is None else value.constant
            fits = type_.dtype.lowest <= number <= type_.dtype.highest
            if value.is_weak and type_.kind == INTEGER and not fits:
                type_ = I64
        return self._result(f"({a.to(type_)} {symbol} {b.to(type_)})", B8, a, b)

    def _choose(self, test: ast.expr, body: ast.expr, orelse: ast.expr) -> list[Value]:
        condition = self.value(test)
        if condition.constant is not None:
            return self.values(body if condition.constant else orelse)
        text = condition.to(B8)
        chosen = self._guarded(text, lambda: self.values(body))
        others = self._guarded(f"!{text}", lambda: self.values(orelse))
        results = []
        for a, b in zip(chosen, others, strict=True):
            type_ = self.common(a, b)
            if a.is_weak and b.is_weak and not condition.is_weak:
                element = self.names["T"]
                assert isinstance(element, Known) and isinstance(element.value, CType)
                type_ = self.common(a, b, Value("", element.value)) if type_ is not B8 else B8
            select = f"({text} ? {a.to(type_)} : {b.to(type_)})"
            results.append(self._result(select, type_, condition, a, b))
        return results

    def _call(self, node: ast.Call) -> Value:
        name = called_name(node) or ""
        target = self.names.get(name) if name == "T" else _CONSTANTS.get(name)
        is_cast = isinstance(target, Known)
        if name not in FUNCTIONS and name not in _SPECIAL and not is_cast:
            help = did_you_mean(name, [*FUNCTIONS, *_SPECIAL])
            message = f"there is no element function `{name}`"
            raise Fault(span_of(node.func), name_rules.UNKNOWN_FUNCTION, message, help)
        name = {"max": "maximum", "min": "minimum"}.get(name, name)
        arity = FUNCTIONS[name].arity if name in FUNCTIONS else 3 if name == "where" else 1
        if len(node.args) != arity:
            _refuse(node, f"`{name}` takes {arity} argument{'s' * (arity > 1)}")
        if name == "where":
            return self._choose(*node.args)[0]
        if name in _KIND_TESTS:
            item = self.item(node.args[0])
            type_ = item.type if isinstance(item, Value) else item.value
            return constant(isinstance(type_, CType) and type_.kind == _KIND_TESTS[name])
        values = [self.value(arg) for arg in node.args]
        if name in FUNCTIONS:
            return self._apply(node, name, values)
        if isinstance(target, Known) and isinstance(target.value, CType):
            return Value(values[0].to(target.value), target.value)
        wide = F80 if values[0].type is F80 else F64 if values[0].type.kind == FLOATING else I64
        return Value(values[0].to(wide), wide)

    def _apply(self, node: ast.expr, name: str, values: list[Value]) -> Value:
        function = FUNCTIONS[name]
        type_ = self.common(*values, floating=function.on_integers == "float")
        if type_.kind != FLOATING and function.on_integers != "own":
            return self._expand(function.on_integers, values)
        if name == "trunc_div" and type_.kind == FLOATING:
            return self._expand("trunc(x / y)", values)
        if type_ is B8 and (function.divides or name == "pow"):
            type_ = c_types.for_dtype("uint8")
        is_float = type_.kind == FLOATING
        if is_float:
            self.needs.headers.add(function.header)
            self.needs.has_long_double &= function.has_long_double
        form = self._precautions(name, function, type_, values)
        arguments = ", ".join(value.bare(type_) for value in values)
        text = f"om_{name}{form}_{type_.suffix}({arguments})"
        result = B8 if function.is_predicate else type_
        return self._result(text, result, *values, cost=function.cost)

    def _precautions(self, name: str, function: Function, type_: CType, values: list[Value]) -> str:
        """Flags the elements that a function cannot do in a vector. Gives its form's suffix."""
        if type_.kind != FLOATING and function.divides and not values[1].constant:
            values[1] = self.named(values[1])
            self._flag("by_zero", f"({values[1].to(type_)} == 0)")
            self.needs.divides = True
        if type_.kind != FLOATING or not function.has_slow_path or not self._quick:
            return ""
        values[:] = map(self.named, values)
        arguments = ", ".join(value.bare(type_) for value in values)
        self._flag("hard", f"om_{name}_hard_{type_.suffix}({arguments})")
        self.needs.has_slow_path = True
        return "_quick"

    def _flag(self, flag: str, condition: str) -> None:
        self.lines.append(
            f"{flag} |= {' & '.join([*(f'({g})' for g in self._guards), condition])};"
        )

    def _expand(self, expression: str, values: list[Value]) -> Value:
        outer = self.names
        self.names = outer | dict(zip("xyz", values, strict=False))
        value = self.value(parse_expression(expression))
        self.names = outer
        return value


def _refuse(node: ast.expr | ast.stmt, message: str, help: str | None = None) -> NoReturn:
    raise Fault(span_of(node), name_rules.BAD_OPERANDS, message, help)
