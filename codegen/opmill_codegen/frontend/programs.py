"""Composites and gradient formulas as typed IR that calls ops."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from opmill_codegen.diagnostics import form_rules, name_rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.expressions import SHAPE, Definitions, RuleChecker, rule_call
from opmill_codegen.frontend.operators import OPERATIONS
from opmill_codegen.frontend.syntax import called_name
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Effect, Node, node, var
from opmill_codegen.ir.rules import SEQUENCES, Callee, holds_tensors
from opmill_codegen.ir.types import Kind, Type
from opmill_codegen.schema import span_of
from opmill_codegen.schema.names import SHARED_WITH_OPS
from opmill_codegen.schema.whitelist import method_refusal
from opmill_codegen.scope import Scope
from opmill_runtime.operators import CONJUGATE, OPERATORS, RESHAPE

KEPT_SHAPE = "om_kept"


class ProgramChecker(RuleChecker):
    """A schema's own names hide the built-in ones, but for those in `SHARED_WITH_OPS`."""

    def __init__(
        self, report: Report, definitions: Definitions, variables: dict[str, Type], scope: Scope
    ) -> None:
        super().__init__(report, definitions, variables)
        self.scope = scope
        self._calls: dict[ast.Call, Node] = {}

    def condition(self, tree: ast.expr) -> Node:
        test = self.check(tree)
        if holds_tensors(test.type) and test.type.kind not in SEQUENCES:
            message = "a tensor cannot be a condition, since its value is not known to the rules"
            help = "use `where(condition, a, b)`, or test it with `is None`"
            self.report.add(span_of(tree), name_rules.BAD_OPERANDS, message, help)
        return test

    def attribute(self, of: Node, tree: ast.Attribute) -> Node:
        if tree.attr == "dtype" and holds_tensors(of.type):
            return node("dtype", types.DTYPE, of, value=_label(of))
        if tree.attr == "size":  # which is a method of a Tensor
            return rule_call("prod", ir.attribute(of, "shape", SHAPE))
        return super().attribute(of, tree)

    def operator(self, tree: ast.expr, symbol: ast.AST, *operands: Node) -> Node:
        name, given = OPERATORS.get(OPERATIONS[type(symbol)]), [x.type for x in operands]
        is_on_lists = any([type_.kind in SEQUENCES for type_ in given])
        if not name or is_on_lists or not any(map(holds_tensors, given)):
            return super().operator(tree, symbol, *operands)
        callee = self.scope.find_builtin(name)
        if not callee:
            message = f"this operator needs the built-in op `{name}`"
            self.report.add(span_of(tree), name_rules.UNKNOWN_FUNCTION, message)
        return node("op", types.TENSOR, *operands, value=callee or Callee("", name))

    def functions(self) -> Iterable[str]:
        return [*super().functions(), *self.scope.names()]

    def call(self, tree: ast.Call) -> Node:
        name = called_name(tree) or ""
        if name == "kept" and len(tree.args) == 1 and KEPT_SHAPE in self.names:
            callee = self.scope.find_builtin(RESHAPE) or Callee("", RESHAPE)
            return self._op(callee, [self.check(tree.args[0]), self.names[KEPT_SHAPE]])
        found = None if name in self.scope.definitions else self.scope.find(name)
        match tree.func:
            case ast.Attribute(value=ast.Name(id=of)) if not found and of in self.names:
                refusal = method_refusal(tree.func)
                self.report.add(span_of(tree), form_rules.DISALLOWED_EXPRESSION, *refusal)
                return node("op", types.NEVER, self.names[of], value=Callee("", name))
        if not found or (name in SHARED_WITH_OPS and not self._is_on_tensor(tree)):
            return super().call(tree)
        args = [self.check(arg) for arg in (*tree.args, *(k.value for k in tree.keywords))]
        call = self._op(found._replace(keywords=tuple([str(k.arg) for k in tree.keywords])), args)
        is_of_name = [(x.op, x.type.kind) for x in args] == [("var", Kind.TENSOR)]
        if is_of_name and not tree.keywords and found == self.scope.find_builtin(CONJUGATE):
            # Gradients conjugate everywhere, and real ones should not pay a call for it.
            return ir.select(ir.call("_args.is_real", *args), args[0], call)
        return call

    def _is_on_tensor(self, tree: ast.Call) -> bool:
        return bool(tree.args) and holds_tensors(self.check(tree.args[0]).type)

    def check(self, tree: ast.expr) -> Node:
        if not isinstance(tree, ast.Call):
            return super().check(tree)
        # A call's first argument is looked at twice, which nested calls would make exponential.
        if tree not in self._calls:
            self._calls[tree] = self.call(tree)
        return self._calls[tree]

    def _op(self, callee: Callee, args: list[Node]) -> Node:
        forms = [entry.signature for entry in self.scope.forms(callee)]
        is_several = {len(form.results) > 1 or form.results[0].type.is_list for form in forms}
        options = [ir.list_of(types.TENSOR) if several else types.TENSOR for several in is_several]
        writes = any([p.type.is_mutated for form in forms for p in form.tensors])
        effects = Effect.RAISES | (Effect.WRITES if writes or "out" in callee.keywords else 0)
        return node("op", ir.join(*options or [types.TENSOR]), *args, value=callee, effects=effects)

    def argument(self, tree: ast.expr) -> Node:
        return _described(self.check(tree))

    def writing_to(self, result: Node, out: str) -> Node:
        """The same result, with `out` handed to the op that gives it, if that takes one."""
        if result.op == "select":
            test, *branches = result.sources
            return ir.select(test, *[self.writing_to(branch, out) for branch in branches])
        if result.op != "op" or not self.scope.takes_out(result.value):
            return result
        callee = result.value._replace(keywords=(*result.value.keywords, "out"))
        sources = (*result.sources, var(out, Type(Kind.TENSOR, optional=True)))
        return node("op", result.type, *sources, value=callee, effects=result.effects)


def _label(tensor: Node) -> str:
    return str(tensor.value) if tensor.op == "var" else "a tensor"


def _described(value: Node) -> Node:
    if not holds_tensors(value.type):
        return value
    if value.op == "star":
        return ir.star(_described(value.sources[0]))
    return node("describe", value.type, value, value=_label(value))
