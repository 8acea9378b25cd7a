"""Composites and gradient formulas as Python that calls ops."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Program
from opmill_codegen.schema import span_of
from opmill_codegen.scope import Scope
from opmill_codegen.translate.python import (
    FUNCTIONS,
    RuleTranslator,
    call,
    called_name,
    names_assigned,
    verbatim,
)
from opmill_runtime.operators import OPERATORS, RESHAPE
from opmill_runtime.rules import sequences

_METHODS: dict[type[ast.AST], str] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Mod: "mod"},
    **{ast.FloorDiv: "floordiv", ast.Pow: "pow", ast.MatMult: "matmul"},
    **{ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor"},
    **{ast.LShift: "lshift", ast.RShift: "rshift"},
    **{ast.USub: "neg", ast.UAdd: "pos", ast.Invert: "invert"},
    **{ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"},
}
# Rule functions whose result holds the tensors that they were given.
_REARRANGING = ("enumerate", "insert", "repeated", "replace", "reversed", "swap", "without", "zip")

KEPT_SHAPE = "om_kept"


class OpTranslator(RuleTranslator):
    """A call is of an op if it is given a tensor, or if no rule function has its name."""

    def __init__(
        self, report: Report, scope: Scope, names: Iterable[str], tensors: Iterable[str]
    ) -> None:
        super().__init__(report, names)
        self.scope = scope
        self.tensors = set(tensors)  # and lists of them
        self.inspected: set[str] = set()  # names whose attributes are read

    def lines(self, program: Program, out: str | None = None) -> list[str]:
        """The statements of a function. Its last op writes to `out`, if it can."""
        lines = []
        for statement in program.statements:
            value = self.source(statement.value)
            if isinstance(statement, ast.Assign):
                self.bind(statement.targets[0], statement.value)
                value = f"{ast.unparse(statement.targets[0])} = {value}"
            lines.append(value)
        assert program.result is not None
        return [*lines, f"return {ast.unparse(self._last(program.result, out))}"]

    def _last(self, node: ast.expr, out: str | None) -> ast.expr:
        if isinstance(node, ast.IfExp):
            branches = (self._last(node.body, out), self._last(node.orelse, out))
            return ast.IfExp(self._condition(node.test), *branches)
        result = self.translate(node)
        if out and isinstance(result, ast.Call) and self.scope.takes_out(called_name(result) or ""):
            result.keywords.append(ast.keyword("out", verbatim(out)))
        return result

    def is_tensor(self, node: ast.expr) -> bool:
        match node:
            case ast.Name():
                return node.id in self.tensors
            case ast.Call():
                return self._is_op(node) or (
                    called_name(node) in _REARRANGING and any(map(self.is_tensor, node.args))
                )
            case ast.BinOp():
                return self.is_tensor(node.left) or self.is_tensor(node.right)
            case ast.UnaryOp() | ast.Compare():
                return bool(self._operator(node))
            case ast.IfExp():
                return self.is_tensor(node.body) or self.is_tensor(node.orelse)
            case ast.Subscript() | ast.Starred():
                return self.is_tensor(node.value)
            case ast.Tuple() | ast.List():
                return any(map(self.is_tensor, node.elts))
            case ast.ListComp() | ast.GeneratorExp():
                outer = set(self.names), set(self.tensors)
                for loop in node.generators:
                    self.bind(loop.target, loop.iter)
                found = self.is_tensor(node.elt)
                self.names, self.tensors = outer
                return found
        return False

    def _is_op(self, node: ast.Call) -> bool:
        name = called_name(node) or ""
        return bool(self.scope.find(name)) and (
            name not in FUNCTIONS or any(map(self.is_tensor, node.args[:1]))
        )

    def _operator(self, node: ast.expr) -> tuple[str, list[ast.expr]] | None:
        """The op that an operator on tensors stands for, and its operands."""
        match node:
            case ast.BinOp():
                symbol, operands = type(node.op), [node.left, node.right]
                if any(isinstance(x, ast.Tuple | ast.List | ast.ListComp) for x in operands):
                    return None
            case ast.UnaryOp():
                symbol, operands = type(node.op), [node.operand]  # type: ignore[assignment]
            case ast.Compare(ops=[only]):
                symbol, operands = type(only), [node.left, *node.comparators]  # type: ignore[assignment]
            case _:
                return None
        if symbol in _METHODS and any(map(self.is_tensor, operands)):
            return OPERATORS[_METHODS[symbol]], operands
        return None

    def _condition(self, node: ast.expr) -> ast.expr:
        if self.is_tensor(node):
            message = "a tensor cannot be a condition, since its value is not known to the rules"
            help = "use `where(condition, a, b)`, or test it with `is None`"
            self.report.add(span_of(node), name_rules.BAD_OPERANDS, message, help)
        return self.translate(node)

    def translate(self, node: ast.expr) -> ast.expr:
        if found := self._operator(node):
            function = self.scope.find_builtin(found[0])
            if not function:
                message = f"this operator needs the built-in op `{found[0]}`"
                self.report.add(span_of(node), name_rules.UNKNOWN_FUNCTION, message)
            return call(function or found[0], *map(self.translate, found[1]))
        match node:
            case ast.Attribute():
                self.inspected.update(names_assigned(node.value))
                if node.attr == "dtype":
                    return call("_rules.promote", self.argument("promote", node.value))
                if node.attr == "size":  # which is a method of a Tensor
                    shape = ast.Attribute(self.translate(node.value), "shape", ast.Load())
                    return call("_rules.prod", shape)
            case ast.IfExp():
                branches = (self.translate(node.body), self.translate(node.orelse))
                return ast.IfExp(self._condition(node.test), *branches)
            case ast.BoolOp():
                return ast.BoolOp(node.op, [self._condition(value) for value in node.values])
            case ast.UnaryOp(op=ast.Not()):
                return ast.UnaryOp(node.op, self._condition(node.operand))
        return super().translate(node)

    def functions(self) -> Iterable[str]:
        return [*FUNCTIONS, *self.scope.names()]

    def call(self, node: ast.Call) -> ast.expr:
        if not self._is_op(node):
            return super().call(node)
        function = self.scope.find(called_name(node) or "") or ""
        return call(function, *map(self.translate, node.args), keywords=self.keywords(node))

    def argument(self, function: str, node: ast.expr) -> ast.expr:
        if function in sequences.__all__ or not self.is_tensor(node):
            return self.translate(node)
        if isinstance(node, ast.Starred):
            return ast.Starred(self.argument(function, node.value), ast.Load())
        label = node.id if isinstance(node, ast.Name) else "a tensor"
        return call("_args.describe", ast.Constant(label), self.translate(node))

    def bind(self, target: ast.expr, value: ast.expr) -> None:
        parts: list[ast.expr] = []
        if isinstance(value, ast.Tuple):
            parts = value.elts
        elif isinstance(value, ast.Call) and called_name(value) == "zip":
            parts = value.args
        elif isinstance(value, ast.Call) and called_name(value) == "enumerate":
            parts = [ast.Constant(0), *value.args]
        if isinstance(target, ast.Tuple) and len(target.elts) == len(parts):
            pairs = list(zip(target.elts, map(self.is_tensor, parts), strict=True))
        else:
            pairs = [(target, self.is_tensor(value))]
        for part, is_tensor in pairs:
            change = self.tensors.update if is_tensor else self.tensors.difference_update
            change(names_assigned(part))
        super().bind(target, value)

    def comprehension(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        outer = set(self.tensors)
        translated = super().comprehension(node)
        self.tensors = outer
        return translated


class FormulaTranslator(OpTranslator):
    """Adds `kept(x)`, if the shape that it gives is among the names."""

    def _is_kept(self, node: ast.Call) -> bool:
        return called_name(node) == "kept" and len(node.args) == 1 and KEPT_SHAPE in self.names

    def _is_op(self, node: ast.Call) -> bool:
        return self._is_kept(node) or super()._is_op(node)

    def call(self, node: ast.Call) -> ast.expr:
        if not self._is_kept(node):
            return super().call(node)
        function = self.scope.find_builtin(RESHAPE) or RESHAPE
        return call(function, self.translate(node.args[0]), verbatim(KEPT_SHAPE))
