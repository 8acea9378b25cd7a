"""An op's rules as one Python function, with the same steps in the same order for every op."""

from __future__ import annotations

import ast

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.lower.answer import answer, first_tensor
from opmill_codegen.lower.checks import check_arguments, check_dtypes, unless_none
from opmill_codegen.lower.interface import Interface, rule_nodes
from opmill_codegen.lower.patterns import declare_cores, match_inputs, result_shapes
from opmill_codegen.lower.slots import size_names
from opmill_codegen.lower.source import as_tuple
from opmill_codegen.lower.steps import Line, Planner, Step
from opmill_codegen.model import (
    Entry,
    Expression,
    Kernel,
    Pattern,
    Pointwise,
    Reduce,
    Requirement,
    View,
)
from opmill_codegen.translate.python import RuleTranslator, called_name, names_read
from opmill_runtime import dtypes
from opmill_runtime.rules import promotion

_EMPTY_WORDS = {word: f"_plan.{word.upper()}" for word in ("error", "skip", "run")}


def planner(interface: Interface, report: Report) -> Planner:
    entry = interface.entry
    writer = _Writer(entry, {slot.name for slot in interface.slots}, report)
    writer.lines += check_arguments(entry)
    writer.add(Step("dtype", entry.dtype.span), *check_dtypes(entry, writer.rules))
    writer.wrap_dims()
    writer.match_shapes()
    writer.describe_results()
    writer.apply_empty()
    writer.lines += declare_cores(entry, writer.rules)
    writer.add(_last_step(entry), *answer(interface, writer.rules))
    parameters = tuple(parameter.name for parameter in entry.signature.parameters)
    steps, lines = zip(*writer.lines, strict=True)
    return Planner(entry.name, parameters, "_plan.Plan", lines, steps)


def _last_step(entry: Entry) -> Step:
    if isinstance(view := entry.body, View):
        return Step("view", view.strides.span, "", (view.offset,) if view.offset else ())
    return Step("shape", entry.shape.span)


class _Writer:
    """The steps that work on shapes. `passed` names the values that the body is handed."""

    def __init__(self, entry: Entry, passed: set[str], report: Report) -> None:
        self.entry = entry
        self.passed = passed
        self.signature = entry.signature
        self.tensors = ", ".join(tensor.name for tensor in self.signature.tensors)
        self.pattern = entry.shape.form if isinstance(entry.shape.form, Pattern) else None
        self.rules = RuleTranslator(report, (p.name for p in self.signature.parameters))
        self.lines: list[Line] = []
        self.shape = Step("shape", entry.shape.span)
        calls = (node for rule in rule_nodes(entry) for node in ast.walk(rule))
        reductions = (n for n in calls if isinstance(n, ast.Call) and called_name(n) == "reduce")
        self.reduction = next(reductions, None)
        self.reduces_several = isinstance(entry.body, Reduce) and len(self.signature.tensors) > 1
        self.late = {binding.name for binding in entry.shape.where}

    def add(self, step: Step, *lines: str) -> None:
        self.lines += [(step, line) for line in lines]

    def wrap_dims(self) -> None:
        if self.reduces_several:
            self.add(self.shape, f"_over = _rules.broadcast({self.tensors})")
        for parameter in self.signature.parameters:
            if parameter.type.is_dim:
                function = "wrap_dim" if parameter.type.base == "Dim" else "wrap_dims"
                rank = "_rules.len(_over)" if self.reduces_several else self._rank(parameter.name)
                wrapped = f"_rules.{function}({parameter.name}, {rank}, {parameter.name!r})"
                self.add(
                    Step("dim", parameter.span, parameter.name),
                    f"{parameter.name} = {unless_none(parameter, wrapped)}",
                )

    def _rank(self, dim: str) -> str:
        *others, last = self.entry.dim_owners(dim)
        ranks = [f"{t.name}{'[0]' * t.type.is_list}.ndim" for t in (*others, last)]
        tests = [f"{rank} if {t.name} else " for t, rank in zip(others, ranks, strict=False)]
        return "".join(tests) + ranks[-1]

    def _over(self) -> str:
        """The shape that `reduce(...)` reduces."""
        if self.reduces_several:
            return "_over"
        return f"{first_tensor(self.entry)}.shape" if self.signature.tensors else "()"

    def _is_late(self, node: ast.expr) -> bool:
        return not self.late.isdisjoint(names_read(node))

    def match_shapes(self) -> None:
        """Inputs are matched, then conditions are checked, and only then are sizes computed."""
        if self.pattern:
            self._match_pattern(self.pattern)
        elif self._early_broadcast():
            self.add(self.shape, f"_shape = {self.rules.source(self._forms()[0].node)}")
        if self.reduction and not self._is_late(self.reduction):
            self._reduce(self.reduction)
        elif self.reduction:
            self.late.add("fully_reduced")
        waiting = list(self.entry.require)
        for binding in (None, *self.entry.shape.where):
            if binding:
                value = self.rules.source(binding.value.node)
                value = f"_plan.Bound({value})" if binding.is_bound else value
                self.add(
                    Step("where", binding.value.span, binding.name), f"{binding.name} = {value}"
                )
                self.rules.names.add(binding.name)
                self.late.discard(binding.name)
            if self.reduction and self.late == {"fully_reduced"}:
                self._reduce(self.reduction)
                self.late.clear()
            for requirement in [r for r in waiting if not self._is_late(r.condition.node)]:
                self._require(requirement)
                waiting.remove(requirement)

    def _forms(self) -> tuple[Expression, ...]:
        form = self.entry.shape.form
        return () if isinstance(form, Pattern) else form

    def _early_broadcast(self) -> bool:
        forms = self._forms()
        bound = {binding.name for binding in self.entry.shape.where}
        is_broadcast = len(forms) == 1 and called_name(forms[0].node) == "broadcast"
        return is_broadcast and not self.reduction and bound.isdisjoint(names_read(forms[0].node))

    def _reduce(self, node: ast.Call) -> None:
        arguments = [self._over(), *map(self.rules.source, node.args)]
        arguments += map(ast.unparse, self.rules.keywords(node))
        self.add(
            Step("reduction", self.shape.span),
            f"_reduction = _reductions.Reduction({', '.join(arguments)})",
        )
        self.rules.aliases["reduce"] = "_reduction.shape"
        self.rules.aliases["fully_reduced"] = "_reduction.fully_reduced"

    def _match_pattern(self, pattern: Pattern) -> None:
        self.add(self.shape, *match_inputs(self.entry, pattern, self.rules))
        used = {name for node in rule_nodes(self.entry) for name in names_read(node)}
        used.update(self.passed)
        used.add(self.entry.body.split or "" if isinstance(self.entry.body, Kernel) else "")
        self.rules.names.update(size_names(self.entry))
        for name in filter(used.__contains__, size_names(self.entry)):
            self.add(Step("axis", self.shape.span, name), f"{name} = _match.size({name!r})")

    def _require(self, requirement: Requirement) -> None:
        node = requirement.condition.node
        step = Step("require", requirement.condition.span, str(requirement.condition))
        self.add(step, f"if not ({self.rules.source(node)}):")
        names = [name for name in dict.fromkeys(names_read(node)) if name in self.rules.names]
        message = requirement.message or f"needs {requirement.condition}"
        values = "".join(f", {name}={name}" for name in names)
        self.add(step, f"    raise _plan.unmet(_errors.{self._error(node)}, {message!r}{values})")

    def _error(self, node: ast.expr) -> str:
        parts, names = list(ast.walk(node)), set(names_read(node))
        reads_dtype = any(getattr(part, "attr", "") == "dtype" for part in parts)
        tests_dtype = any(
            called_name(part) in set(promotion.__all__) - {"fits", "in_range"} for part in parts
        )
        if reads_dtype or tests_dtype or not names.isdisjoint(dtypes.BY_NAME):
            return "DTypeError"
        shapes = {*size_names(self.entry), *(binding.name for binding in self.entry.shape.where)}
        reads_shape = any(isinstance(part, ast.Attribute) for part in parts) or names & shapes
        numbers = {p.name for p in self.signature.scalars if p.type.base in ("float", "Scalar")}
        return "ShapeError" if reads_shape and names.isdisjoint(numbers) else "ArgumentError"

    def _each(self, expressions: tuple[Expression, ...], default: str = "") -> list[str]:
        sources = [self.rules.source(expression.node) for expression in expressions] or [default]
        return sources * (len(self.signature.results) // len(sources))

    def describe_results(self) -> None:
        checks = self._each(self.entry.scalar_check)
        types = self._each(self.entry.dtype.results, "T")
        if self.pattern:
            shapes = result_shapes(self.pattern, checks, self.rules)
        else:
            forms = self._forms() * (len(checks) // len(self._forms()))
            shapes = ["_shape"] * len(checks) if self._early_broadcast() else self._each(forms)
        step = Step(
            "results", self.shape.span, "", self.entry.scalar_check + self.entry.dtype.results
        )
        if self.signature.results[0].type.is_list:
            self.add(step, f"_results = _plan.list_results({shapes[0]}, {types[0]}, {checks[0]})")
            return
        results = [
            f"_plan.result({shape}, {type_}, {check})"
            for shape, type_, check in zip(shapes, types, checks, strict=True)
        ]
        self.add(step, f"_results = {as_tuple(results)}")
        if isinstance(self.entry.body, Pointwise | Reduce):
            self._check_loop_shape(shapes)

    def _check_loop_shape(self, shapes: list[str]) -> None:
        """These bodies loop over one shape, whatever the rule says; so the two must agree."""
        if isinstance(self.entry.body, Reduce):
            if set(shapes) != {"_reduction.shape"}:
                self.add(self.shape, "_plan.check_shapes(_results, _reduction.shape)")
            return
        if len(set(shapes)) > 1 or (self.pattern and len(shapes) > 1):
            self.add(self.shape, "_plan.check_shapes(_results, _results[0][0])")
        rule = str(self._forms()[0]) if self._forms() else ""
        if self.tensors and rule not in (f"broadcast({self.tensors})", f"{self.tensors}.shape"):
            self.add(self.shape, f"_rules.expands_to(_results[0][0], {self.tensors})")

    def _consumes_nothing(self) -> str:
        if self.reduction or self.pattern:
            return "not _reduction.count" if self.reduction else "_match.is_empty"
        tests = []
        for tensor in self.signature.tensors:
            test = f"not {tensor.name}.size"
            if tensor.type.is_list:
                test = f"not _rules.all([_item.size for _item in {tensor.name}])"
            tests.append(f"({tensor.name} and {test})" if tensor.type.optional else test)
        return " or ".join(tests) or "False"

    def apply_empty(self) -> None:
        body = self.entry.body
        self.rules.aliases |= _EMPTY_WORDS
        rule = as_tuple(self._each(self.entry.empty))
        step = Step("empty", self.entry.empty[0].span)
        self.add(step, f"_empty = {rule} if {self._consumes_nothing()} else None")
        if self.signature.results[0].type.is_list:
            self.add(step, f"_plan.refuse_empty(_empty, {self.tensors})")
            return
        arguments = ["_results", "T", "_empty", *filter(None, [self.tensors])]
        if isinstance(body, Pointwise | Reduce | View):
            arguments.append("can_run=False")
        elif isinstance(body, Kernel) and not body.whole:
            arguments.append("can_run=0 not in _match.batch")
        self.add(
            step, f"if _shortcut := _plan.shortcut({', '.join(arguments)}):", "    return _shortcut"
        )
