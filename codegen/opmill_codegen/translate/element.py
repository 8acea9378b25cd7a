"""Expressions over single elements as typed, branch-free C."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from opmill_codegen.diagnostics import did_you_mean, name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.model import Program
from opmill_codegen.schema import parse_expression, span_of
from opmill_codegen.translate import c_types
from opmill_codegen.translate.arithmetic import Arithmetic
from opmill_codegen.translate.c_types import B8, F32, F64, F80, I64, CType, Known, Value, constant
from opmill_codegen.translate.functions import FUNCTIONS, INTEGER_FUNCTIONS, ONE_PLUS_EXP, POWERS
from opmill_codegen.translate.python import called_name
from opmill_codegen.translate.statements import Needs, Statements, c_name
from opmill_codegen.translate.symbols import ALIASES, KIND_TESTS, OPERATOR_FUNCTIONS, SYMBOLS
from opmill_runtime import dtypes
from opmill_runtime.dtypes import FLOATING

Item = Value | Known

_CONSTANTS: dict[str, Item] = {
    "true": constant(True),
    "false": constant(False),
    "nan": constant(math.nan),
    "inf": constant(math.inf),
    "pi": constant(math.pi),
    **{name: Known(c_types.for_dtype(name)) for name in dtypes.BY_NAME},
}
_SHIFTS: dict[type[ast.AST], str] = {ast.LShift: "shift_left", ast.RShift: "shift_right"}
_FUNCTIONS = FUNCTIONS | INTEGER_FUNCTIONS
_ARITIES = {
    **{name: function.arity for name, function in _FUNCTIONS.items()},
    **dict.fromkeys(("wide", "widening", "T", *KIND_TESTS, *dtypes.BY_NAME), 1),
    **{"max": 2, "min": 2, "where": 3},
}
_WIDER = {F32: F64, F64: F80}


class ElementTranslator:
    """`names` gives each variable's value. Statements that an expression needs go in `lines`."""

    def __init__(
        self, names: dict[str, Item], needs: Needs, *, quick: bool = False, real: CType = F32
    ) -> None:
        self.names = dict(names)
        self.needs = needs
        self._statements = Statements(needs)
        self._arithmetic = Arithmetic(self._statements, real, quick)
        self.lines = self._statements.lines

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
        if target.id == "T":
            _refuse(target, "`T` is the element type, and cannot be assigned")
        name, item = target.id, self.item(statement.value)
        if isinstance(item, Value):
            again = f"{len(self.lines)}" * (name in self.names)
            item = self._statements.named(item, c_name(name) + again)
        self.names[name] = item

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

    def _test(self, node: ast.expr) -> Value:
        """An absent argument is false, and an enum's choice true."""
        item = self.item(node)
        if isinstance(item, Known):
            return constant(item.value is not None)
        return self._arithmetic.truth(item)

    def _unary(self, node: ast.UnaryOp) -> Value:
        if isinstance(node.op, ast.Not):
            return self._arithmetic.logical_not(self._test(node.operand))
        x = self.value(node.operand)
        if not isinstance(node.op, ast.Invert):
            return x if isinstance(node.op, ast.UAdd) else self._arithmetic.negate(x)
        if x.type.kind == FLOATING:
            _refuse(node, f"`~` needs an integer, not {x.type.dtype}")
        return self._arithmetic.invert(x)

    def _binary(self, node: ast.BinOp) -> Value:
        match node:
            case ast.BinOp(ast.Constant(1), ast.Add(), ast.Call(ast.Name("exp"), [x])) | ast.BinOp(
                ast.Call(ast.Name("exp"), [x]), ast.Add(), ast.Constant(1)
            ):
                values = [self.value(x)]
                type_ = self._arithmetic.common(*values, floating=True)
                return self._arithmetic.call("one_plus_exp", ONE_PLUS_EXP, type_, values)
        a, b, kind = self.value(node.left), self.value(node.right), type(node.op)
        if kind in OPERATOR_FUNCTIONS:
            return self._apply(node, OPERATOR_FUNCTIONS[kind], [a, b])
        type_ = self._arithmetic.common(a, b)
        if type_.kind == FLOATING and (kind in _SHIFTS or SYMBOLS[kind] in "&|^"):
            _refuse(node, f"this operator needs integers, not {type_.dtype}")
        if kind in _SHIFTS:
            return self._arithmetic.shift(_SHIFTS[kind], a, b)
        return self._arithmetic.binary(a, SYMBOLS[kind], b)

    def _logical(self, is_and: bool, nodes: list[ast.expr]) -> Value:
        first = self._test(nodes[0])
        if len(nodes) == 1 or first.constant == (not is_and):
            return first
        if first.constant is not None:
            return self._logical(is_and, nodes[1:])
        with self._statements.guarded(first.text if is_and else f"(!{first.text})"):
            rest = self._logical(is_and, nodes[1:])
        if rest.constant is not None:
            return first if rest.constant == is_and else rest
        return self._arithmetic.binary(first, "&" if is_and else "|", rest)

    def _chain(self, node: ast.Compare) -> Value:
        if len(node.ops) > 1:
            operands = [node.left, *node.comparators]
            links: list[ast.expr] = [
                ast.copy_location(ast.Compare(operands[i], [op], [operands[i + 1]]), node)
                for i, op in enumerate(node.ops)
            ]
            return self._logical(True, links)
        kind, left, right = type(node.ops[0]), self.item(node.left), node.comparators[0]
        for item in right.elts if isinstance(right, ast.Tuple) else [right]:
            self._check_choice(left, item)
            self._check_choice(self.item(item) if isinstance(item, ast.Name) else None, node.left)
        if isinstance(right, ast.Tuple):
            return constant((left in map(self.item, right.elts)) == (kind is ast.In))
        other = self.item(right)
        is_identity = kind in (ast.Is, ast.IsNot, ast.Eq, ast.NotEq)
        if is_identity and (isinstance(left, Known) or isinstance(other, Known)):
            return constant((left == other) == (kind in (ast.Is, ast.Eq)))
        a = left if isinstance(left, Value) else self.value(node.left)
        b = other if isinstance(other, Value) else self.value(right)
        return self._arithmetic.compare(a, SYMBOLS[kind], b)

    def _check_choice(self, enum: Item | None, node: ast.expr) -> None:
        text = node.value if isinstance(node, ast.Constant) else None
        choices = enum.choices if isinstance(enum, Known) else ()
        if choices and isinstance(text, str) and text not in choices:
            message = f"`{text}` is not one of {', '.join(choices)}"
            _refuse(node, message, did_you_mean(text, choices))

    def _choose(self, test: ast.expr, body: ast.expr, orelse: ast.expr) -> list[Value]:
        condition = self._test(test)
        if condition.constant is not None:
            return self.values(body if condition.constant else orelse)
        with self._statements.guarded(condition.text):
            chosen = self.values(body)
        with self._statements.guarded(f"(!{condition.text})"):
            others = self.values(orelse)
        if len(chosen) != len(others):
            _refuse(orelse, f"this gives {len(others)} values, and the other branch {len(chosen)}")
        pairs = zip(chosen, others, strict=True)
        return [self._arithmetic.select(condition, a, b) for a, b in pairs]

    def _call(self, node: ast.Call) -> Value:
        name = called_name(node) or ""
        if name not in _ARITIES:
            message = f"there is no element function `{name}`"
            help = did_you_mean(name, _ARITIES)
            raise Fault(span_of(node.func), name_rules.UNKNOWN_FUNCTION, message, help)
        if len(node.args) != (arity := _ARITIES[name]):
            _refuse(node, f"`{name}` takes {arity} argument{'s' * (arity > 1)}")
        if name == "where":
            return self._choose(*node.args)[0]
        if name == "widening":
            return self._widening(node.args[0])
        if name in KIND_TESTS:
            item = self.item(node.args[0])
            type_ = item.type if isinstance(item, Value) else item.value
            return constant(isinstance(type_, CType) and type_.kind == KIND_TESTS[name])
        values, name = [self.value(arg) for arg in node.args], ALIASES.get(name, name)
        if name in _FUNCTIONS:
            return self._apply(node, name, values)
        (x,) = values
        if name == "wide":
            wide = c_types.join(x.type, F64 if x.type.kind == FLOATING else I64)
            return self._arithmetic.cast(x, wide)
        return self._arithmetic.cast(x, self._element() if name == "T" else c_types.for_dtype(name))

    def _element(self) -> CType:
        element = self.names["T"]
        assert isinstance(element, Known) and isinstance(element.value, CType)
        return element.value

    def _apply(self, node: ast.expr, name: str, values: list[Value]) -> Value:
        function = _FUNCTIONS[name]
        type_ = self._arithmetic.common(*values, floating=function.on_integers == "float")
        if type_.kind == FLOATING and name in INTEGER_FUNCTIONS:
            _refuse(node, f"`{name}` needs integers, not {type_.dtype}")
        if type_.kind != FLOATING and function.on_integers not in ("own", "float"):
            return self._expand(function.on_integers, values)
        if name == "trunc_div" and type_.kind == FLOATING:
            return self._expand("trunc(x / y)", values)
        if type_ is B8 and not function.has_long_double:
            type_ = c_types.for_dtype("uint8")
        if name == "pow" and (power := self._power(*values, type_=type_)):
            return power
        return self._arithmetic.call(name, function, type_, values)

    def _power(self, base: Value, exponent: Value, *, type_: CType) -> Value | None:
        """A power that needs no call of `pow`."""
        x, y = base.constant, exponent.constant
        are_numbers = base.is_weak and exponent.is_weak and type_.kind == FLOATING
        if (
            are_numbers
            and x is not None
            and y is not None
            and 0 < x < math.inf
            and abs(y * math.log2(x)) < 1000
        ):
            return constant(float(x) ** y)
        if base.is_weak and base.constant and (exponent.constant or 0) < 0:
            return self._expand("1 / x ** -y", [base, exponent])  # a float, as in Python
        numbers = [n for n in POWERS if type_.kind == FLOATING or (n > 0 and n == int(n))]
        if exponent.constant in numbers:
            is_typed = base.type is type_ and (exponent.is_weak or not base.is_weak)
            cast = base if is_typed else self._arithmetic.cast(base, type_)
            return self._expand(POWERS[exponent.constant], [cast])
        if not base.is_uniform and base.reads.isdisjoint(exponent.reads):
            self._arithmetic.suggest(exponent, *numbers)
        return None

    def _widening(self, node: ast.expr) -> Value:
        """An expression that is computed again in the next type up, where it is not finite."""
        narrow = self._statements.named(self.value(node))
        if narrow.is_weak or narrow.type not in _WIDER:
            return narrow
        is_finite = self._expand("isfinite(x)", [narrow])
        if self._arithmetic.quick:
            self._arithmetic.mark_hard(f"(!{is_finite.text})")
            return narrow
        names: dict[str, Item] = {
            name: self._arithmetic.cast(item, _WIDER[item.type])
            for name, item in self.names.items()
            if isinstance(item, Value) and not item.is_weak and item.type in _WIDER
        }
        with self._binding(names | {"T": Known(_WIDER.get(self._element(), self._element()))}):
            wide = self._arithmetic.cast(self.value(node), narrow.type)
        text = f"({is_finite.text} ? {narrow.text} : {wide.text})"  # which can skip the second
        return self._arithmetic.result(text, narrow.type, narrow, wide)

    def _expand(self, expression: str, values: list[Value]) -> Value:
        arguments = dict(zip("xyz", map(self._statements.named, values), strict=False))
        with self._binding(_CONSTANTS | arguments):
            return self.value(parse_expression(expression))

    @contextmanager
    def _binding(self, names: dict[str, Item]) -> Iterator[None]:
        outer, self.names = self.names, self.names | names
        yield
        self.names = outer


def _refuse(node: ast.expr | ast.stmt, message: str, help: str | None = None) -> NoReturn:
    raise Fault(span_of(node), name_rules.BAD_OPERANDS, message, help)
