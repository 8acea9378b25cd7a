"""Named expressions as functions of the IR, checked once for each set of argument types."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Iterable
from itertools import takewhile
from typing import NamedTuple

from opmill_codegen.diagnostics import Diagnostic, did_you_mean, form_rules, name_rules
from opmill_codegen.diagnostics.report import Fault, Report, counted
from opmill_codegen.frontend.conditions import check_requirement
from opmill_codegen.frontend.declarations import FUNCTIONS
from opmill_codegen.frontend.expressions import RuleChecker, rule_call, subscript
from opmill_codegen.frontend.syntax import names_read
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, const, node, rewrite, var
from opmill_codegen.ir.rules import Function, Statement
from opmill_codegen.ir.types import Type
from opmill_codegen.model import Definition, Requirement
from opmill_codegen.schema import span_of
from opmill_codegen.schema.whitelist import Context, check_syntax
from opmill_codegen.scope import Scope

MAX_DEPTH = 16  # of named expressions that call each other
MAX_INSTANCES = 256  # of one named expression


class _Instance(NamedTuple):
    function: Function
    findings: list[Diagnostic]
    is_sound: bool


class Instances:
    """Those of one schema. Instances that differ only in their types share a name, and are printed
    once."""

    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self._made: dict[int, dict[tuple[Type, ...], _Instance]] = {}
        self._names: dict[str, dict[Hashable, str]] = {}
        self._depths: dict[str, int] = {}  # of the calls in each function, by its name
        self._open: list[Definition] = []

    def find(self, name: str, caller: Definition | None) -> Definition | None:
        is_runtimes = name in FUNCTIONS and name not in self.scope.definitions
        return None if is_runtimes else self.scope.definition(name, caller)

    def names(self) -> Iterable[str]:
        return self.scope.definition_names()

    def is_faulty(self, name: str) -> bool:
        return name in self.scope.faulty

    def call(self, definition: Definition, call: ast.Call, checker: RuleChecker) -> Node:
        args = [checker.argument(arg) for arg in call.args]
        keywords = {str(k.arg): checker.argument(k.value) for k in call.keywords}
        if any([arg.op == "star" for arg in args[: len(_named(definition))]]):
            return self._spread(definition, call, checker, args, keywords)
        given = _bound(definition, call, args, keywords)
        rest = ir.lift(args[len(_named(definition)) :])
        return self._apply(definition, call, checker, given, rest)

    def _apply(
        self,
        definition: Definition,
        call: ast.Call,
        checker: RuleChecker,
        given: dict[str, Node],
        rest: Node,
    ) -> Node:
        """`rest` is for a parameter with `*`, if there is one."""
        args = []
        for name in _named(definition):
            arg = given.get(name) or self._default(definition, name, checker.report)
            if arg is None:
                raise _misfit(definition, call, f"`{name}` is not given")
            args.append(arg)
        args += [rest] * definition.gathers
        types_ = tuple([arg.type for arg in args])
        made = self._made.setdefault(id(definition), {})
        if types_ in made:
            self._check_depth(call, self._depths[made[types_].function.name])
            checker.report.diagnostics += made[types_].findings  # so that its caller is not run
        else:
            self._check_limits(definition, call, len(made))
            self._open.append(definition)
            try:
                made[types_] = self._instance(definition, types_, checker.report)
            finally:
                self._open.pop()
        checker.is_sound &= made[types_].is_sound
        return _called(made[types_].function, args)

    def _spread(
        self,
        definition: Definition,
        call: ast.Call,
        checker: RuleChecker,
        args: list[Node],
        keywords: dict[str, Node],
    ) -> Node:
        """`*` gives any number of arguments, so a function of its own deals them out."""
        first = [arg.op for arg in args].index("star")
        outer = _bound(definition, call, args[:first], keywords)
        given = {name: var(name, arg.type) for name, arg in outer.items()}
        names = [*takewhile(lambda name: name not in given, _named(definition)[first:])]
        spread = ir.lift(args[first:])
        items = var("_items", spread.type)
        count, least = rule_call("len", items), 0
        for at, name in enumerate(names):
            given[name] = subscript(items, const(at))
            if default := self._default(definition, name, checker.report):
                given[name] = ir.select(ir.test("gt", count, const(at)), given[name], default)
            else:
                least = at + 1
        ends = node("slice", types.OBJECT, const(len(names)), const(None), const(None))
        result = self._apply(definition, call, checker, given, subscript(items, ends))
        message = f"`*` gives the wrong number of arguments for `{definition.head}`"
        error = ir.call("_plan.unmet", ir.global_("_errors.ArgumentError"), message)
        bounds = [("lt", least), *[("gt", len(names))] * (not definition.gathers)]
        statements = [
            Statement("raise", error, condition=ir.test(op, count, const(n))) for op, n in bounds
        ]
        statements.append(Statement("return", result))
        function = self._function(definition.name, (*outer, "_items"), statements)
        return _called(function, [*outer.values(), spread])

    def _default(self, definition: Definition, name: str, report: Report) -> Node | None:
        default = dict(zip(_named(definition)[::-1], definition.defaults[::-1], strict=False))
        return RuleChecker(report, self, {}).check(default[name].node) if name in default else None

    def _check_limits(self, definition: Definition, call: ast.Call, made: int) -> None:
        if any([definition is other for other in self._open]):
            names = " -> ".join(other.name for other in (*self._open, definition))
            raise Fault(
                span_of(call), name_rules.CYCLE, f"`{definition.name}` calls itself: {names}"
            )
        self._check_depth(call, 1)
        if made >= MAX_INSTANCES:
            message = f"`{definition.name}` is given more than {MAX_INSTANCES} sets of types"
            raise Fault(span_of(call), form_rules.LIMIT, message)

    def _check_depth(self, call: ast.Call, depth: int) -> None:
        if len(self._open) + depth > MAX_DEPTH:
            message = f"named expressions call each other past the limit of {MAX_DEPTH} deep"
            raise Fault(span_of(call), form_rules.LIMIT, message)

    def _instance(
        self, definition: Definition, given: tuple[Type, ...], report: Report
    ) -> _Instance:
        before, program = report.count, definition.program
        assert program.result is not None
        lines = [line for line in program.statements if not isinstance(line, ast.For)]
        for loop in [line for line in program.statements if isinstance(line, ast.For)][:1]:
            message = f"`{definition.name}` has a loop, so only a `pointwise` body can call it"
            raise Fault(span_of(loop), form_rules.DISALLOWED_EXPRESSION, message)
        for value in (*(line.value for line in lines), program.result):
            check_syntax(value, Context.RULE, report)
        variables = dict(zip(definition.parameters, given, strict=True))
        checker = RuleChecker(report, self, variables, definition)
        statements, waiting = [], list(definition.require)
        for line in (*lines, None):
            for requirement in [
                r for r in waiting if not line or _is_ready(r, checker, definition)
            ]:
                statements.append(check_requirement(requirement, checker, (), definition.raises))
                waiting.remove(requirement)
            statements += [checker.statement(line)] if line else []
        statements.append(Statement("return", checker.check(program.result)))
        function = self._function(definition.name, definition.parameters, statements)
        # Each call repeats its callee's findings, which would otherwise multiply at every level.
        report.diagnostics[before:] = dict.fromkeys(report.diagnostics[before:])
        return _Instance(function, report.diagnostics[before:], checker.is_sound)

    def _function(
        self, name: str, parameters: tuple[str, ...], statements: list[Statement]
    ) -> Function:
        names = self._names.setdefault(name, {})
        suffix = f"_{len(names) + 1}" if names else ""
        name = names.setdefault((parameters, *map(_untyped, statements)), f"om_rule{suffix}_{name}")
        function = Function(name, parameters, tuple(statements))
        below = [self._depths[each.value.name] for each in function.nodes if each.op == "defined"]
        self._depths[name] = 1 + max(below, default=0)
        return function


def _called(function: Function, args: list[Node]) -> Node:
    type_ = function.statements[-1].value.type
    return node("defined", type_, *args, value=function, effects=function.effects)


def _named(definition: Definition) -> tuple[str, ...]:
    return definition.parameters[: len(definition.parameters) - definition.gathers]


def _misfit(definition: Definition, call: ast.Call, reason: str) -> Fault:
    message = f"this call of `{definition.name}` does not fit: {reason}"
    return Fault(span_of(call), name_rules.CALL_MISMATCH, message, f"it is `{definition.head}`")


def _bound(
    definition: Definition, call: ast.Call, args: list[Node], keywords: dict[str, Node]
) -> dict[str, Node]:
    """The arguments of the parameters that have no `*`, by name."""
    named = _named(definition)
    if len(args) > len(named) and not definition.gathers:
        reason = f"it takes {counted(len(named), 'argument')}, not {len(args)}"
        raise _misfit(definition, call, reason)
    given = dict(zip(named, args, strict=False))
    for name in keywords:
        if name in given:
            raise _misfit(definition, call, f"`{name}` is given twice")
        if name not in named:
            help = did_you_mean(name, named)
            reason = f"it has no parameter `{name}`" + (f"; {help}" if help else "")
            raise _misfit(definition, call, reason)
    return given | keywords


def _is_ready(requirement: Requirement, checker: RuleChecker, definition: Definition) -> bool:
    """Whether it reads no name that is yet to be assigned, and so can guard what follows."""
    targets = [
        line.targets[0] for line in definition.program.statements if isinstance(line, ast.Assign)
    ]
    assigned = {n.id for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)}
    parts = [requirement.condition, *(p for p in requirement.template if not isinstance(p, str))]
    read = {name for part in parts for name in names_read(part.node)}
    return read & assigned <= checker.names.keys()


def _untyped(statement: Statement) -> Hashable:
    def erased(each: Node, sources: list[Node]) -> Node:
        value = each.value.name if each.op == "defined" else each.value
        return node(each.op, types.OBJECT, *sources, value=value)

    parts = (*statement.nodes, *filter(None, [statement.target]))
    return statement.op, *[rewrite(part, erased) for part in parts]
