"""Named expressions as functions of the IR, checked once for each set of argument types."""

from __future__ import annotations

import ast
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from opmill_codegen.diagnostics import Diagnostic, did_you_mean, form_rules, name_rules
from opmill_codegen.diagnostics.report import Fault, Report, counted
from opmill_codegen.frontend.conditions import check_requirement
from opmill_codegen.frontend.declarations import FUNCTIONS
from opmill_codegen.frontend.expressions import RuleChecker
from opmill_codegen.frontend.syntax import names_read
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir import types
from opmill_codegen.ir.node import Node, node, rewrite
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
        self._open: list[Definition] = []

    def find(self, name: str, caller: Definition | None) -> Definition | None:
        is_runtimes = name in FUNCTIONS and name not in self.scope.definitions
        return None if is_runtimes else self.scope.definition(name, caller)

    def names(self) -> Iterable[str]:
        return self.scope.definition_names()

    def is_faulty(self, name: str) -> bool:
        return name in self.scope.faulty

    def call(self, definition: Definition, call: ast.Call, checker: RuleChecker) -> Node:
        args = self._arguments(definition, call, checker)
        given = tuple([arg.type for arg in args])
        made = self._made.setdefault(id(definition), {})
        if given in made:
            checker.report.diagnostics += made[given].findings  # so that its caller is not run
        else:
            self._check_limits(definition, call, len(made))
            self._open.append(definition)
            try:
                made[given] = self._instance(definition, given, checker.report)
            finally:
                self._open.pop()
        function, _, is_sound = made[given]
        checker.is_sound &= is_sound
        type_ = function.statements[-1].value.type
        return node("defined", type_, *args, value=function, effects=function.effects)

    def _check_limits(self, definition: Definition, call: ast.Call, made: int) -> None:
        if any([definition is other for other in self._open]):
            names = " -> ".join(other.name for other in (*self._open, definition))
            raise Fault(
                span_of(call), name_rules.CYCLE, f"`{definition.name}` calls itself: {names}"
            )
        if len(self._open) >= MAX_DEPTH:
            message = f"named expressions call each other past the limit of {MAX_DEPTH} deep"
            raise Fault(span_of(call), form_rules.LIMIT, message)
        if made >= MAX_INSTANCES:
            message = f"`{definition.name}` is given more than {MAX_INSTANCES} sets of types"
            raise Fault(span_of(call), form_rules.LIMIT, message)

    def _arguments(
        self, definition: Definition, call: ast.Call, checker: RuleChecker
    ) -> list[Node]:
        """One for each parameter."""
        named = definition.parameters[: len(definition.parameters) - definition.gathers]
        args = [checker.argument(arg) for arg in call.args]
        given = dict(zip(named, args, strict=False))
        defaults = dict(zip(named[::-1], definition.defaults[::-1], strict=False))

        def misfit(reason: str) -> Fault:
            message = f"this call of `{definition.name}` does not fit: {reason}"
            help = f"it is `{definition.head}`"
            return Fault(span_of(call), name_rules.CALL_MISMATCH, message, help)

        if any([arg.op == "star" for arg in given.values()]):
            raise misfit("`*` can spread a list only over a parameter that has `*`")
        if len(args) > len(named) and not definition.gathers:
            raise misfit(f"it takes {counted(len(named), 'argument')}, not {len(args)}")
        for keyword in call.keywords:
            name = str(keyword.arg)
            if name in given:
                raise misfit(f"`{name}` is given twice")
            if name not in named:
                help = did_you_mean(name, named)
                raise misfit(f"it has no parameter `{name}`" + (f"; {help}" if help else ""))
            given[name] = checker.argument(keyword.value)
        for name in named:
            if name not in given and name not in defaults:
                raise misfit(f"`{name}` is not given")
            if name not in given:
                given[name] = RuleChecker(checker.report, self, {}).check(defaults[name].node)
        return [*map(given.__getitem__, named), *[ir.lift(args[len(named) :])] * definition.gathers]

    def _instance(
        self, definition: Definition, given: tuple[Type, ...], report: Report
    ) -> _Instance:
        before, program = report.count, definition.program
        assert program.result is not None
        for value in (*(line.value for line in program.statements), program.result):
            check_syntax(value, Context.RULE, report)
        variables = dict(zip(definition.parameters, given, strict=True))
        checker = RuleChecker(report, self, variables, definition)
        statements, waiting = [], list(definition.require)
        for line in (*program.statements, None):
            for requirement in [
                r for r in waiting if not line or _is_ready(r, checker, definition)
            ]:
                statements.append(check_requirement(requirement, checker, (), definition.raises))
                waiting.remove(requirement)
            statements += [checker.statement(line)] if line else []
        statements.append(Statement("return", checker.check(program.result)))
        names = self._names.setdefault(definition.name, {})
        suffix = f"_{len(names) + 1}" if names else ""
        key = (definition.parameters, *map(_untyped, statements))
        name = names.setdefault(key, f"om_rule{suffix}_{definition.name}")
        function = Function(name, definition.parameters, tuple(statements))
        return _Instance(function, report.diagnostics[before:], checker.is_sound)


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
