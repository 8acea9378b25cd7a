"""A pointwise program as a graph in which equal expressions are one term."""

from __future__ import annotations

import ast
import functools
import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from opmill_codegen.model import Program
from opmill_codegen.schema import parse_expression
from opmill_codegen.translate.python import called_name
from opmill_codegen.translate.symbols import ALIASES, FOLDS, KIND_TESTS, OPERATOR_FUNCTIONS, SYMBOLS
from opmill_runtime import dtypes
from opmill_runtime.dtypes import BOOL, FLOATING, INTEGER

_SYMBOLS: dict[type[ast.AST], str] = {
    **SYMBOLS,
    **OPERATOR_FUNCTIONS,
    **{ast.LShift: "<<", ast.RShift: ">>", ast.And: "and", ast.Or: "or"},
    **{ast.USub: "neg", ast.Not: "not", ast.Invert: "~"},
    **{ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in"},
}
_FOLDS: dict[str, Callable[..., Any]] = {**FOLDS, "neg": operator.neg, "not": operator.not_}
_NUMBERS = {"true": True, "false": False, "pi": math.pi, "inf": math.inf}
_SYNONYMS = {**ALIASES, "where": "if"}

_INFIX_TESTS = ("==", "!=", "<", "<=", ">", ">=", "is", "is not", "in", "not in", "and", "or")
_TESTS = (*_INFIX_TESTS, "not")
INFIX = (*_INFIX_TESTS, "+", "-", "*", "/", "&", "|", "^", "<<", ">>")
_PREDICATES = (*_TESTS, "isnan", "isinf", "isfinite", "signbit")
_EXACT = ("+", "-", "*", "neg", "&", "|", "^", "~", "<<", ">>", "abs", "maximum", "minimum")


@dataclass(frozen=True, eq=False)
class Term:
    """`op` is a symbol, a function's name, or for a term with no `args` its text.

    A static term is known when a loop is specialised. Operands have lower indices than their users.
    """

    index: int
    op: str
    args: tuple[Term, ...]
    kind: int
    is_static: bool
    number: float | None = None


@functools.cache
def _parsed(text: str) -> ast.expr:
    return parse_expression(text)


class Terms:
    """Makes terms, simplified where that cannot change a value."""

    def __init__(self) -> None:
        self._made: dict[tuple[str, tuple[Term, ...]], Term] = {}
        self.zero = self.number(0)

    def _term(
        self, op: str, args: tuple[Term, ...], kind: int, is_static: bool, number: Any = None
    ) -> Term:
        if (op, args) not in self._made:
            self._made[op, args] = Term(len(self._made), op, args, kind, is_static, number)
        return self._made[op, args]

    def name(self, name: str, kind: int = FLOATING, is_static: bool = False) -> Term:
        return self._term(name, (), kind, is_static)

    def number(self, value: float) -> Term:
        kind = {bool: BOOL, int: INTEGER}.get(type(value), FLOATING)
        text = repr(value).lower()
        return self._term(f"({text})" if text[0] == "-" else text, (), kind, True, value)

    def apply(self, op: str, *args: Term) -> Term:
        first, last = args[0], args[-1]
        if op == "if":
            return self.select(*args)
        if op in KIND_TESTS:
            return self.number(first.kind == KIND_TESTS[op])
        if op in _FOLDS and all([arg.number is not None for arg in args]):
            return self.number(_FOLDS[op](*[arg.number for arg in args]))
        if op in ("and", "or") and (first.is_static or last.is_static):
            static, other = args if first.is_static else args[::-1]
            other = other if other.kind == BOOL else self.apply("!=", other, self.zero)
            pair = (other, self.number(False)) if op == "and" else (self.number(True), other)
            return self.select(static, *pair)
        if op == "neg" and first.op == "neg" and first.args:
            return first.args[0]
        if op in ("*", "/", "pow") and last.number == 1 and first.kind == FLOATING:
            return first
        if op == "pow" and last.number == 0:
            return self.number(1.0)
        is_static = op in ("is", "is not") or (op in _TESTS and all([x.is_static for x in args]))
        return self._term(op, args, _kind(op, args), is_static)

    def select(self, test: Term, chosen: Term, other: Term) -> Term:
        if test.number is not None or chosen is other:
            return other if test.number == 0 else chosen
        if test.op == "is not":
            return self.select(self.apply("is", *test.args), other, chosen)
        if test.op == "if" and test.args[0].is_static and not test.is_static:
            # The static part comes first, as it may say whether the rest can be read at all.
            branches = [self.select(branch, chosen, other) for branch in test.args[1:]]
            return self.select(test.args[0], *branches)
        args = (test, chosen, other)
        is_static = all([x.is_static for x in args]) and chosen.kind == other.kind == BOOL
        return self._term("if", args, max(chosen.kind, other.kind), is_static)

    def read(
        self, node: ast.expr | str, names: dict[str, Term], **special: Callable[..., Term]
    ) -> Term:
        """An expression's term. `special` functions are applied instead of being recorded."""

        def term(node: ast.expr) -> Term:
            match node:
                case ast.Constant(value=int() | float() as value):
                    return self.number(value)
                case ast.Name() if node.id in names:
                    return names[node.id]
                case ast.Name() if node.id in _NUMBERS:
                    return self.number(_NUMBERS[node.id])
                case ast.Name() if node.id in dtypes.BY_NAME:
                    return self.name(node.id, dtypes.BY_NAME[node.id].kind, True)
                case ast.UnaryOp(op=ast.UAdd()):
                    return term(node.operand)
                case ast.UnaryOp():
                    return self.apply(_SYMBOLS[type(node.op)], term(node.operand))
                case ast.BinOp():
                    return self.apply(_SYMBOLS[type(node.op)], term(node.left), term(node.right))
                case ast.BoolOp():
                    return self._joined(_SYMBOLS[type(node.op)], map(term, node.values))
                case ast.Compare():
                    sides = [term(side) for side in (node.left, *node.comparators)]
                    links = zip(node.ops, sides, sides[1:], strict=False)
                    tests = [self.apply(_SYMBOLS[type(op)], a, b) for op, a, b in links]
                    return self._joined("and", tests)
                case ast.IfExp():
                    return self.select(term(node.test), term(node.body), term(node.orelse))
                case ast.Call():
                    name, args = called_name(node) or "", map(term, node.args)
                    if name in special:
                        return special[name](*args)
                    return self.apply(_SYNONYMS.get(name, name), *args)
            return self.name(ast.unparse(node), is_static=True)  # T, nan, None or an Enum's choice

        return term(_parsed(node) if isinstance(node, str) else node)

    def _joined(self, op: str, terms: Iterable[Term]) -> Term:
        return functools.reduce(lambda rest, first: self.apply(op, first, rest), [*terms][::-1])

    def run(self, program: Program, names: dict[str, Term]) -> list[Term]:
        """A term for each result."""
        names = dict(names)
        for statement in program.statements:
            assert isinstance(statement, ast.Assign)
            names[ast.unparse(statement.targets[0])] = self.read(statement.value, names)

        def results(node: ast.expr) -> list[Term]:
            if isinstance(node, ast.IfExp):
                pairs = zip(results(node.body), results(node.orelse), strict=True)
                return [self.select(self.read(node.test, names), *pair) for pair in pairs]
            return [
                self.read(x, names) for x in (node.elts if isinstance(node, ast.Tuple) else [node])
            ]

        assert program.result is not None
        return results(program.result)

    def rewritten(self, root: Term, change: Callable[[Term, list[Term]], Term | None]) -> Term:
        """`change` is given each term and its rewritten operands, and may give another."""
        new: dict[Term, Term] = {}
        for term in below(root):
            args = [new[arg] for arg in term.args]
            new[term] = change(term, args) or (self.apply(term.op, *args) if args else term)
        return new[root]


def _kind(op: str, args: tuple[Term, ...]) -> int:
    if op in _PREDICATES:
        return BOOL
    if op in dtypes.BY_NAME:
        return dtypes.BY_NAME[op].kind
    kind = max([arg.kind for arg in args])
    if op in ("&", "|", "^", "~"):
        return kind
    return max(kind, INTEGER) if op in _EXACT else FLOATING


def below(*roots: Term) -> list[Term]:
    """The terms that these are made of, operands first."""
    seen, found = set(roots), list(dict.fromkeys(roots))
    for term in found:
        for arg in term.args:
            if arg not in seen:
                seen.add(arg)
                found.append(arg)
    return sorted(found, key=lambda term: term.index)
