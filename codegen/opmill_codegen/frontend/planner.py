"""An op's rules as the statements of one function, with the same steps for every op."""

from __future__ import annotations

import ast
from collections.abc import Collection
from typing import Any

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend import patterns
from opmill_codegen.frontend.arguments import check_arguments, reassign, type_of, variable
from opmill_codegen.frontend.conditions import check_requirement
from opmill_codegen.frontend.expressions import SHAPE, Definitions, RuleChecker, rule_call
from opmill_codegen.frontend.patterns import MATCH, RESULTS
from opmill_codegen.frontend.slots import none_requirements, size_names
from opmill_codegen.frontend.steps import Line, Step
from opmill_codegen.frontend.syntax import called_name, names_read, rule_nodes
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Effect, Node, const, node, var, variables
from opmill_codegen.ir.rules import Statement
from opmill_codegen.model import (
    Composite,
    Entry,
    Expression,
    Kernel,
    Parameter,
    Pattern,
    Pointwise,
    Reduce,
    Requirement,
    View,
    descendants,
)
from opmill_codegen.passes.uses import LONE, VALUE, Uses, uses_of
from opmill_codegen.schema import span_of
from opmill_runtime import dtypes

ELEMENT = var("T", types.DTYPE)
REDUCTION = var("_reduction", types.OBJECT)

_OVER, _SHAPE = var("_over", SHAPE), var("_shape", SHAPE)
_EMPTY, _SHORTCUT = var("_empty", types.OBJECT), var("_shortcut", types.OBJECT)
_EMPTY_WORDS = {w: ir.global_(f"_plan.{w.upper()}", types.STR) for w in ("error", "skip", "run")}


def item(items: Node, *indices: int) -> Node:
    for index in indices:
        items = node("subscript", ir.item_of(items.type), items, const(index))
    return items


def first_of(tensor: Parameter) -> Node:
    return item(variable(tensor), 0) if tensor.type.is_list else variable(tensor)


class Rules:
    """All of a planner but its last step. `passed` names the values that the body reads.

    `uses` says how much of each argument the rules read, and `bound` has each `where` name's value.
    """

    def __init__(
        self, entry: Entry, passed: Collection[str], definitions: Definitions, report: Report
    ) -> None:
        self.entry = entry
        self._signature = signature = entry.signature
        given = {p.name: type_of(p.type) for p in signature.parameters}
        self._checker = RuleChecker(report, definitions, given)
        self._tensors = [variable(tensor) for tensor in signature.tensors]
        self._pattern = entry.shape.form if isinstance(entry.shape.form, Pattern) else None
        self._forms = () if isinstance(entry.shape.form, Pattern) else entry.shape.form
        self._shape = Step("shape", entry.shape.span)
        self._reduction = _reduction_of(entry)
        self._reduces_several = isinstance(entry.body, Reduce) and len(self._tensors) > 1
        self._is_early = self._is_early_broadcast()
        self._read: list[Statement] = []  # the schema's own expressions, without the steps' code
        self.lines: list[Line] = []
        self.bound: dict[str, Node] = {}

        self._check_dtypes()
        self._wrap_dims()
        self._match_shapes(passed)
        self._describe_results()
        self._apply_empty()
        self.lines += patterns.declare_cores(entry, self._rule)
        view = entry.body if isinstance(entry.body, View) else None
        parts = filter(None, (view.strides, view.offset)) if view else ()
        self.view = [(part.span, self._rule(part.node)) for part in parts]

        self.uses: Uses = uses_of(self._read, kept=VALUE)
        lone = [name for name, use in self.uses.items() if use & LONE]
        self.lines[:0] = check_arguments(signature, lone)
        self.is_sound = self._checker.is_sound

    def _rule(self, tree: ast.expr) -> Node:
        checked = self._checker.check(tree)
        self._refuse_draws(checked, tree)
        self._read.append(Statement("do", checked))
        return checked

    def _refuse_draws(self, checked: Node, tree: ast.expr) -> None:
        if checked.effects & Effect.DRAWS:
            message = "a rule cannot draw random numbers, since its plan is used again"
            help = "draw them in a composite"
            self._checker.report.add(span_of(tree), name_rules.BAD_OPERANDS, message, help)

    def _assign(self, step: Step, target: Node, value: Node) -> None:
        self.lines.append((step, Statement("assign", value, target)))

    def _do(self, step: Step, function: str, *args: Any) -> None:
        self.lines.append((step, Statement("do", ir.call(function, *args))))

    def _check_dtypes(self) -> None:
        rule, step = self.entry.dtype, Step("dtype", self.entry.dtype.span)
        element = self._rule(rule.element.node)
        if len(rule.accepted) < len(dtypes.ALL):
            read = variables(element)
            sources = [tensor for tensor in self._tensors if tensor.value in read]
            element = ir.call("_plan.accept", element, " ".join(rule.accepted), *sources)
        elif element.type != types.DTYPE:
            element = ir.attribute(element, "dtype", types.DTYPE)
        self._assign(step, self._checker.declare("T", types.DTYPE), element)
        for operand in rule.operands:
            if len(operand.accepted) < len(dtypes.ALL):
                tensor = self._checker.names[operand.name]
                self._do(step, "_plan.accept_each", tensor, " ".join(operand.accepted))
        settled = {rule.element.name, *(operand.name for operand in rule.operands)}
        converted = [tensor for tensor in self._tensors if tensor.value not in settled]
        if converted and not isinstance(self.entry.body, Composite | View):
            self._do(step, "_plan.accept_converted", ELEMENT, *converted)
        for parameter in self._signature.scalars:
            if parameter.type.base == "Scalar" and not parameter.type.is_list:
                self._do(step, "_plan.accept_scalar", ELEMENT, parameter.name, variable(parameter))

    def _wrap_dims(self) -> None:
        if self._reduces_several:
            self._assign(self._shape, _OVER, rule_call("broadcast", *self._tensors))
        for parameter in self._signature.parameters:
            if parameter.type.is_dim:
                function = "wrap_dim" if parameter.type.base == "Dim" else "wrap_dims"
                dim, name = variable(parameter), parameter.name
                wrapped = rule_call(function, dim, self._rank(name), const(name))
                self.lines.append((Step("dim", parameter.span, name), reassign(dim, wrapped)))

    def _rank(self, dim: str) -> Node:
        if self._reduces_several:
            return rule_call("len", _OVER)
        *others, last = self.entry.dim_owners(dim)
        rank = ir.attribute(first_of(last), "ndim", types.INT)
        for tensor in reversed(others):
            rank = ir.select(variable(tensor), ir.attribute(first_of(tensor), "ndim"), rank)
        return rank

    def _is_early_broadcast(self) -> bool:
        if len(self._forms) != 1 or self._reduction:
            return False
        form, bound = self._forms[0].node, {binding.name for binding in self.entry.shape.where}
        return called_name(form) == "broadcast" and bound.isdisjoint(names_read(form))

    def _match_shapes(self, passed: Collection[str]) -> None:
        """Inputs are matched, then conditions are checked, and only then are sizes computed."""
        if self._pattern:
            self._match_pattern(self._pattern, passed)
        elif self._is_early:
            self._assign(self._shape, _SHAPE, self._rule(self._forms[0].node))
        late = {binding.name for binding in self.entry.shape.where}
        if self._reduction and late.isdisjoint(names_read(self._reduction)):
            self._reduce(self._reduction)
        elif self._reduction:
            late.add("fully_reduced")
        waiting = list(self.entry.require)
        for binding in (None, *self.entry.shape.where):
            if binding:
                value = self.bound[binding.name] = self._rule(binding.value.node)
                target = self._checker.declare(
                    binding.name, types.INT if binding.is_bound else value.type
                )
                self._read[-1] = Statement("assign", value, target)
                value = ir.call("_plan.Bound", value) if binding.is_bound else value
                self._assign(Step("where", binding.value.span, binding.name), target, value)
                late.discard(binding.name)
            if self._reduction and late == {"fully_reduced"}:
                self._reduce(self._reduction)
                late.clear()
            for ready in [r for r in waiting if late.isdisjoint(names_read(r.condition.node))]:
                self._require(ready)
                waiting.remove(ready)
        for requirement in none_requirements(self.entry, self.bound):
            self._require(requirement, "ArgumentError")

    def _reduce(self, call: ast.Call) -> None:
        over: Any = ()
        if self._tensors:
            first = first_of(self._signature.tensors[0])
            over = _OVER if self._reduces_several else ir.attribute(first, "shape", SHAPE)
        keywords = {str(keyword.arg): self._rule(keyword.value) for keyword in call.keywords}
        reduction = ir.call("_reductions.Reduction", over, *map(self._rule, call.args), **keywords)
        self._assign(Step("reduction", self._shape.span), REDUCTION, reduction)
        self._checker.reduced = ir.attribute(REDUCTION, "shape", SHAPE)
        self._checker.names["fully_reduced"] = ir.attribute(REDUCTION, "fully_reduced", types.BOOL)

    def _match_pattern(self, pattern: Pattern, passed: Collection[str]) -> None:
        entry = self.entry
        self.lines += [(self._shape, s) for s in patterns.match_inputs(entry, pattern, self._rule)]
        used = {*passed, *(name for rule in rule_nodes(entry) for name in names_read(rule))}
        used.add(entry.body.split or "" if isinstance(entry.body, Kernel) else "")
        for name in size_names(entry):
            target = self._checker.declare(name, types.INT)
            if name in used:
                size = ir.method(MATCH, "size", name)
                self._assign(Step("axis", self._shape.span, name), target, size)

    def _require(self, requirement: Requirement, error: str | None = None) -> None:
        sizes = [*size_names(self.entry), *self.bound]
        statement = check_requirement(requirement, self._checker, sizes, error)
        assert statement.condition is not None
        self._refuse_draws(statement.condition, requirement.condition.node)
        self._read.append(statement)
        step = Step("require", requirement.condition.span, str(requirement.condition))
        self.lines.append((step, statement))

    def _each(self, rules: tuple[Expression, ...]) -> list[Node]:
        """One for each result."""
        checked = [self._rule(rule.node) for rule in rules] or [ELEMENT]
        return checked * (len(self._signature.results) // len(checked))

    def _describe_results(self) -> None:
        entry = self.entry
        checks, dtypes_ = self._each(entry.scalar_check), self._each(entry.dtype.results)
        if self._pattern:
            shapes = patterns.result_shapes(self._pattern, checks, self._rule)
        else:
            shapes = [_SHAPE] * len(checks) if self._is_early else self._each(self._forms)
        others = [
            *zip([rule.span for rule in entry.scalar_check], checks, strict=False),
            *zip([rule.span for rule in entry.dtype.results], dtypes_, strict=False),
        ]
        step, rows = Step("results", self._shape.span, "", tuple(others)), (shapes, dtypes_, checks)
        if self._signature.results[0].type.is_list:
            self._assign(step, RESULTS, ir.call("_plan.list_results", *[row[0] for row in rows]))
            return
        results = [ir.call("_plan.result", *each) for each in zip(*rows, strict=True)]
        self._assign(step, RESULTS, ir.lift(results))
        if isinstance(entry.body, Pointwise | Reduce):
            self._check_loop_shape(shapes)

    def _check_loop_shape(self, shapes: list[Node]) -> None:
        """These bodies loop over one shape, whatever the rule says; so the two must agree."""
        if isinstance(self.entry.body, Reduce):
            if set(shapes) != {self._checker.reduced}:
                self._do(self._shape, "_plan.check_shapes", RESULTS, self._checker.reduced)
            return
        if len(set(shapes)) > 1 or (self._pattern and len(shapes) > 1):
            self._do(self._shape, "_plan.check_shapes", RESULTS, item(RESULTS, 0, 0))
        if not self._tensors:
            return
        evident = [rule_call("broadcast", *self._tensors)]
        evident += [ir.attribute(self._tensors[0], "shape", SHAPE)] * (len(self._tensors) == 1)
        if not self._forms or self._checker.check(self._forms[0].node) not in evident:
            self._do(self._shape, "_rules.expands_to", item(RESULTS, 0, 0), *self._tensors)

    def _consumes_nothing(self) -> Node:
        if self._reduction:
            return ir.test("not", ir.attribute(REDUCTION, "count"))
        if self._pattern:
            return ir.attribute(MATCH, "is_empty")
        tests = [
            ir.test("not", ir.attribute(tensor, "size"))
            if tensor.type == types.TENSOR
            else ir.call("_plan.any_empty", tensor)
            for tensor in self._tensors
        ]
        return ir.test("logical_or", *tests) if tests else const(False)

    def _apply_empty(self) -> None:
        body, step = self.entry.body, Step("empty", self.entry.empty[0].span)
        self._checker.names = _EMPTY_WORDS | self._checker.names
        rule = self._each(self.entry.empty)
        self._assign(step, _EMPTY, ir.select(self._consumes_nothing(), rule, None))
        if self._signature.results[0].type.is_list:
            self._do(step, "_plan.refuse_empty", _EMPTY, *self._tensors)
            return
        options: dict[str, Any] = {}
        if isinstance(body, Pointwise | Reduce | View):
            options["can_run"] = False
        elif isinstance(body, Kernel) and not body.whole:
            options["can_run"] = ir.test("not_in", 0, ir.attribute(MATCH, "batch"))
        plan = ir.call("_plan.shortcut", RESULTS, ELEMENT, _EMPTY, *self._tensors, **options)
        found = node("named", types.OBJECT, plan, value=_SHORTCUT.value)
        self.lines.append((step, Statement("return", _SHORTCUT, condition=found)))


def _reduction_of(entry: Entry) -> ast.Call | None:
    calls = (part for rule in rule_nodes(entry) for part in descendants(rule))
    return next((c for c in calls if isinstance(c, ast.Call) and called_name(c) == "reduce"), None)
