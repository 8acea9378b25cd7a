"""Rule expressions as typed IR. Every sequence becomes a tuple."""

from __future__ import annotations

import ast
import math
from collections.abc import Iterable
from typing import Protocol

from opmill_codegen.diagnostics import did_you_mean, name_rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.declarations import FUNCTIONS, arithmetic, declaration
from opmill_codegen.frontend.operators import OPERATIONS
from opmill_codegen.frontend.syntax import called_name
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Effect, Node, const, node, var
from opmill_codegen.ir.rules import NUMBERS, SEQUENCES, Callee, Statement, item_of, join, list_of
from opmill_codegen.ir.types import Kind, Type
from opmill_codegen.model import Definition, Program
from opmill_codegen.schema import span_of
from opmill_runtime import dtypes

SHAPE = list_of(types.INT)
CONSTANTS = {
    **{"true": const(True), "false": const(False)},
    **{"nan": const(math.nan), "inf": const(math.inf), "pi": const(math.pi)},
    **{d.name: ir.global_(f"_dtypes.{d.__reduce__()}", types.DTYPE) for d in dtypes.ALL},
}

_ATTRIBUTES = {
    **{"shape": SHAPE, "strides": SHAPE},
    **{"ndim": types.INT, "size": types.INT, "dtype": types.DTYPE},
}
# A suggestion searches every op's name, so one for each finding would take quadratic time.
_MAX_SUGGESTIONS = 100


class Definitions(Protocol):
    """The named expressions that a schema can call."""

    def find(self, name: str, caller: Definition | None) -> Definition | None: ...

    def names(self) -> Iterable[str]: ...

    def call(self, definition: Definition, call: ast.Call, checker: RuleChecker) -> Node: ...

    def is_faulty(self, name: str) -> bool: ...


class RuleChecker:
    """`names` has what each name in scope stands for: a variable, or any other node."""

    def __init__(
        self,
        report: Report,
        definitions: Definitions,
        variables: dict[str, Type],
        caller: Definition | None = None,
    ) -> None:
        self.report = report
        self.definitions = definitions
        self.caller = caller  # the named expression that is being checked, if any
        self.names = {name: var(name, type_) for name, type_ in variables.items()}
        self.reduced: Node | None = None  # what `reduce(...)` gives, once it is known
        self.is_sound = True  # false after a call of something that has faults of its own

    def declare(self, name: str, type_: Type) -> Node:
        self.names[name] = var(name, type_)
        return self.names[name]

    def check(self, tree: ast.expr) -> Node:
        match tree:
            case ast.Name():
                return self.name(tree)
            case ast.Constant(value=int() | float() | str() | None as value):
                return const(value)
            case ast.Call():
                return self.call(tree)
            case ast.Attribute():
                return self.attribute(self.check(tree.value), tree)
            case ast.Tuple() | ast.List():
                return ir.lift([self.check(item) for item in tree.elts])
            case ast.BinOp():
                return self.operator(tree, tree.op, self.check(tree.left), self.check(tree.right))
            case ast.UnaryOp(op=ast.Not()):
                return ir.test("not", self.condition(tree.operand))
            case ast.UnaryOp():
                return self.operator(tree, tree.op, self.check(tree.operand))
            case ast.Compare(ops=[only], comparators=[right]):
                return self.operator(tree, only, self.check(tree.left), self.check(right))
            case ast.Compare():
                links = tuple([OPERATIONS[type(link)] for link in tree.ops])
                operands = map(self.check, (tree.left, *tree.comparators))
                return node("chain", types.BOOL, *operands, value=links)
            case ast.IfExp():
                chosen, other = self.check(tree.body), self.check(tree.orelse)
                return ir.select(self.condition(tree.test), chosen, other)
            case ast.BoolOp():
                return _logical(OPERATIONS[type(tree.op)], [*map(self.condition, tree.values)])
            case ast.Subscript():
                return subscript(self.check(tree.value), self.check(tree.slice))
            case ast.Slice():
                parts = (tree.lower, tree.upper, tree.step)
                ends = [self.check(part) if part else const(None) for part in parts]
                return node("slice", types.OBJECT, *ends)
            case ast.Starred():
                return ir.star(self.check(tree.value))
        assert isinstance(tree, ast.ListComp | ast.GeneratorExp)
        return self._comprehension(tree)

    def condition(self, tree: ast.expr) -> Node:
        return self.check(tree)

    def name(self, tree: ast.Name) -> Node:
        found = self.names.get(tree.id) or CONSTANTS.get(tree.id)
        if found is None:
            help = did_you_mean(tree.id, [*self.names, *CONSTANTS])
            message = f"`{tree.id}` is not defined here"
            self.report.add(span_of(tree), name_rules.UNBOUND_NAME, message, help)
        return found or var(tree.id, types.NEVER)

    def attribute(self, of: Node, tree: ast.Attribute) -> Node:
        return ir.attribute(of, tree.attr, _ATTRIBUTES[tree.attr])

    def operator(self, tree: ast.expr, symbol: ast.AST, *operands: Node) -> Node:
        op, kinds = OPERATIONS[type(symbol)], [operand.type.kind for operand in operands]
        if isinstance(symbol, ast.cmpop):
            return ir.test(op, *operands)
        if op == "mul" and (kinds[0] in SEQUENCES or kinds[1] in SEQUENCES):  # which has a bound
            return rule_call("repeated", *operands[:: 1 if kinds[0] in SEQUENCES else -1])
        if op == "neg" and operands[0].op == "const" and kinds[0] in NUMBERS:
            return const(-operands[0].value)
        return node(op, _operator_type(op, operands), *operands, effects=Effect.RAISES)

    def functions(self) -> Iterable[str]:
        return [*FUNCTIONS, *self.definitions.names()]

    def call(self, tree: ast.Call) -> Node:
        name = called_name(tree) or ""
        if name == "reduce" and self.reduced:
            return self.reduced
        if definition := self.definitions.find(name, self.caller):
            return self.definitions.call(definition, tree, self)
        if name not in FUNCTIONS:
            return self._unknown(name, tree)
        declared, keywords = declaration(name), [str(keyword.arg) for keyword in tree.keywords]
        is_counted = not any([isinstance(arg, ast.Starred) for arg in tree.args])
        if is_counted and (misfit := declared.misfit(len(tree.args), keywords)):
            message = f"this call of `{name}` does not fit: {misfit}"
            help = f"it is `{name}({declared.parameters})`"
            self.report.add(span_of(tree), name_rules.CALL_MISMATCH, message, help)
        check = self.check if declared.is_generic else self.argument
        args = [check(arg) for arg in tree.args]
        return rule_call(name, *args, **{str(k.arg): check(k.value) for k in tree.keywords})

    def argument(self, tree: ast.expr) -> Node:
        """As a rule function or a named expression is given it."""
        return self.check(tree)

    def _unknown(self, name: str, tree: ast.Call) -> Node:
        if self.definitions.is_faulty(name):
            self.is_sound = False
        else:
            is_early = self.report.count < _MAX_SUGGESTIONS
            help = did_you_mean(name, self.functions()) if is_early else None
            rule, message = name_rules.UNKNOWN_FUNCTION, f"there is no function `{name}` here"
            if name.startswith("_"):
                rule = name_rules.PRIVATE_OP
                message += ", and the private ops of another library cannot be called"
            self.report.add(span_of(tree.func), rule, message, help)
        args = [self.check(arg) for arg in (*tree.args, *(k.value for k in tree.keywords))]
        return node("call", types.NEVER, *args, value=Callee("_rules", name))

    def bind(self, target: ast.expr, type_: Type) -> Node:
        if isinstance(target, ast.Name):
            return self.declare(target.id, type_)
        assert isinstance(target, ast.Tuple)
        is_exact = type_.kind is Kind.TUPLE and len(type_.items) == len(target.elts)
        items = type_.items if is_exact else [item_of(type_)] * len(target.elts)
        return ir.lift([*map(self.bind, target.elts, items)])

    def statement(self, line: ast.Assign | ast.Expr | ast.For) -> Statement:
        assert not isinstance(line, ast.For)
        value = self.check(line.value)
        if isinstance(line, ast.Expr):
            return Statement("do", value)
        return Statement("assign", value, self.bind(line.targets[0], value.type))

    def program(self, program: Program) -> list[Statement]:
        assert program.result is not None
        statements = [self.statement(line) for line in program.statements]
        return [*statements, Statement("return", self.check(program.result))]

    def _comprehension(self, tree: ast.ListComp | ast.GeneratorExp) -> Node:
        outer, loops = dict(self.names), []
        for loop in tree.generators:
            items = self.check(loop.iter)
            target = self.bind(loop.target, item_of(items.type))
            loops.append(node("for", types.OBJECT, target, items, *map(self.check, loop.ifs)))
        item = self.check(tree.elt)
        self.names = outer
        return node("comprehension", list_of(item.type), item, *loops)


def rule_call(name: str, /, *args: Node, **keywords: Node) -> Node:
    declared = declaration(name)
    type_ = declared.result([arg.type for arg in args], {k: v.type for k, v in keywords.items()})
    if name == "zip" and any([arg.op == "star" for arg in args]):
        type_ = list_of(list_of(join(*[item_of(arg.type) for arg in args])))
    callee = Callee("_rules", name, tuple(keywords))
    return node("rule", type_, *args, *keywords.values(), value=callee, effects=declared.effects)


def _logical(op: str, operands: list[Node]) -> Node:
    *first, last = [operand.type for operand in operands]
    if op == "logical_or":  # which passes over None
        first = [t._replace(optional=False) for t in first if t.kind is not Kind.NONE]
    elif last.kind is Kind.BOOL:  # which gives an earlier operand only where that is false
        first = []
    return node(op, join(*first, last), *operands)


def subscript(items: Node, index: Node) -> Node:
    type_, known = item_of(items.type), items.type.items
    if index.op == "slice":
        type_ = list_of(type_) if items.type.kind in SEQUENCES else ir.unknown(items.type)
    elif items.type.kind is Kind.TUPLE and index.op == "const" and index.type == types.INT:
        type_ = known[index.value] if -len(known) <= index.value < len(known) else type_
    return node("subscript", type_, items, index, effects=Effect.RAISES)


def _operator_type(op: str, operands: tuple[Node, ...]) -> Type:
    given = [operand.type for operand in operands]
    if op == "add" and all([type_.kind in SEQUENCES for type_ in given]):
        return list_of(join(*map(item_of, given)))
    if op in ("and", "or", "xor") and all([type_.kind is Kind.BOOL for type_ in given]):
        return types.BOOL
    if op == "add" and all([type_.kind is Kind.STR for type_ in given]):
        return types.STR
    type_, last = arithmetic(*given), operands[-1]
    is_fraction = op == "pow" and not (last.op == "const" and last.type.kind in NUMBERS[:2])
    if op == "truediv" or (
        type_.kind in NUMBERS and op == "pow" and (is_fraction or last.value < 0)
    ):
        return types.FLOAT
    return type_
