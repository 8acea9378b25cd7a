"""Mutation testing: small wrong edits of an entry's rules, and whether the search notices them."""

from __future__ import annotations

import ast
import copy
import functools
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.diagnostics import Rule
from opmill_codegen.diagnostics import meaning_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.definitions import Instances
from opmill_codegen.frontend.op import TypedOp, check_entry
from opmill_codegen.frontend.syntax import called_name
from opmill_codegen.lint.calls import Callees, own_callees
from opmill_codegen.lint.check import check_schema
from opmill_codegen.lint.gradients import functions_of
from opmill_codegen.lint.interpreter import Interpreter
from opmill_codegen.lint.search import Search
from opmill_codegen.lint.usage import check_names_used
from opmill_codegen.model import AxisKind, Definition, Entry, Pattern, Schema
from opmill_codegen.samples import Call, Sample, Sampler, TooCostly
from opmill_codegen.schema.body_checks import check_shape_suits
from opmill_codegen.schema.expression import read_expressions
from opmill_codegen.schema.reader import read_schema
from opmill_codegen.schema.shape_checks import check_shape
from opmill_codegen.schema.shape_rule import read_shape
from opmill_codegen.schema.text import Text
from opmill_codegen.scope import Scope

# A survivor is compared with its original on this many calls, from another seed than the search's.
WITNESS_CALLS = 1500
MAX_EDITS = 6  # of one rule's parts
MAX_CALLERS = 4

_OF_ZERO_DIMS = (rules.SCALAR_CHECK, rules.LIFTED_AXIS, rules.KEEPDIM)
_SWAPS: dict[type[ast.AST], type[ast.AST]] = {
    **{ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Add, ast.FloorDiv: ast.Mult},
    **{ast.And: ast.Or, ast.Or: ast.And, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq},
    **{ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.Lt: ast.LtE, ast.Gt: ast.GtE},
}


@dataclass(frozen=True)
class Mutant:
    """One that survives with no `witness` behaves as its original does, as far as was tried."""

    entry: str
    key: str
    text: str
    is_caught: bool
    witness: Call | None
    changes_zero_dim: bool


def _variants(node: ast.expr) -> Iterator[ast.expr]:
    match node:
        case ast.Constant(value=int()):
            yield ast.Constant(node.value + 1)
        case ast.BinOp() | ast.BoolOp() if type(node.op) in _SWAPS:
            swapped = copy.copy(node)
            swapped.op = _SWAPS[type(node.op)]()
            yield swapped
            yield from node.values if isinstance(node, ast.BoolOp) else [node.left]
        case ast.Compare(ops=[only]) if type(only) in _SWAPS:
            yield ast.Compare(node.left, [_SWAPS[type(only)]()], node.comparators)
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Call(args=[first, _]) if called_name(node) in ("max", "min"):
            yield first
        case ast.Call(args=[dim, keepdim]) if called_name(node) == "reduce":
            yield ast.Call(node.func, [dim, ast.UnaryOp(ast.Not(), keepdim)], node.keywords)
            yield ast.Call(node.func, [ast.Constant(None), keepdim], node.keywords)
        case ast.Call(args=[_, _, *_]) if called_name(node) in ("scalar", "broadcast"):
            for at in range(len(node.args)):
                yield ast.Call(node.func, node.args[:at] + node.args[at + 1 :], [])


def _edits(root: ast.expr) -> Iterator[str]:
    """The expression with one of its parts changed."""
    text = ast.unparse(root)
    parts = [n for n in ast.walk(ast.parse(text, mode="eval")) if isinstance(n, ast.expr)]
    edits = (
        f"{text[: part.col_offset]}({ast.unparse(other)}){text[part.end_col_offset :]}"
        for part in parts
        for other in _variants(part)
    )
    return itertools.islice(edits, MAX_EDITS)


def _each_replaced(texts: list[str], at: int, others: list[str]) -> Iterator[str]:
    for other in others:
        if other != texts[at]:
            yield "; ".join([*texts[:at], other, *texts[at + 1 :]])


def _scalar_checks(entry: Entry) -> Iterator[str]:
    signature = entry.signature
    names = [t.name for t in signature.tensors if not t.type.is_list]
    sure = [t.name for t in signature.tensors if not (t.type.is_list or t.type.optional)]
    flags = [p.name for p in signature.scalars if p.type.base == "bool"]
    for at, rule in enumerate(entry.scalar_check):
        others = ["true", "false", f"not ({rule})", *_edits(rule.node)]
        others += [f"scalar({name})" for name in (*names[:3], ", ".join(names)) if name]
        others += [f"({rule}) or {name}.shape == (1,)" for name in sure[:1]]
        others += [f"({rule}) and {name}.ndim > 0" for name in sure[:1]]
        others += [f"({rule}) and not {flag}" for flag in flags[:2]]
        yield from _each_replaced(list(map(str, entry.scalar_check)), at, others)


def _empties(entry: Entry) -> Iterator[str]:
    for at in range(len(entry.empty)):
        yield from _each_replaced(list(map(str, entry.empty)), at, ["skip", "run", "error", "0"])


def _patterns(pattern: Pattern) -> Iterator[str]:
    first, *rest = pattern.outputs
    groups = [first[:-1], (*first[:-2], *first[-2:][::-1])]
    if pattern.input_axes:
        one = replace(pattern.input_axes[0], kind=AxisKind.SIZE, size=1, dim=None)
        groups += [(*first, one), (*first[:-1], one)]
    return (str(replace(pattern, outputs=(group, *rest))) for group in groups if group != first)


def _shapes(entry: Entry) -> Iterator[str]:
    form, where = entry.shape.form, entry.shape.where
    bindings = list(map(str, where))

    def written(form: str, bindings: list[str]) -> str:
        return f"{form} where {', '.join(bindings)}" if bindings else form

    if isinstance(form, Pattern):
        forms = _patterns(form)
    else:
        rule = form[0]
        others = ["()", f"({rule}) or (1,)", f"({rule})[1:]", f"({rule})[::-1]", f"(*({rule}), 1)"]
        forms = _each_replaced(list(map(str, form)), 0, [*others, *_edits(rule.node)])
    yield from (written(other, bindings) for other in forms)
    edited = (
        [*bindings[:at], f"{binding.name} = {edit}", *bindings[at + 1 :]]
        for at, binding in enumerate(where)
        for edit in _edits(binding.value.node)
        if not binding.is_bound
    )
    for others in itertools.islice(edited, MAX_EDITS):
        yield written(entry.shape.form_text, others)


def _lowered(entry: Entry, key: str, text: str, callees: Callees) -> TypedOp | None:
    """None for a mutant with a fault of form, which would say nothing about the search."""
    report = Report(Path())
    if key == "shape":
        shape = report.attempt(read_shape, Text.standalone(text), report)
        if shape is None:
            return None
        check_shape(shape, entry.signature, report)
        check_shape_suits(type(entry.body).__name__.lower(), shape, report)
        entry = replace(entry, shape=shape)
    else:
        rule = read_expressions(Text.standalone(text), report)
        entry = replace(entry, empty=rule) if key == "empty" else replace(entry, scalar_check=rule)
    op = (
        None
        if report.count
        else report.attempt(check_entry, entry, Instances(callees.scope), report)
    )
    return None if report.count else op


def _outcome(sample: Sample) -> object:
    plan = sample.plan
    return plan and (plan.action, plan.results, repr(plan.detail))


def _zero_dims_differ(original: Sample, mutant: Sample) -> bool:
    if original.plan and mutant.plan:
        pairs = zip(original.plan.results, mutant.plan.results, strict=False)
        return any(bool(a[0]) != bool(b[0]) for a, b in pairs)
    return getattr(mutant.error, "fault", "") == "scalar_check"


def _compare(originals: list[Sample], mutant: Sampler) -> tuple[Call | None, bool]:
    """A call on which the two differ, and whether they differ in when a result is 0-dim."""
    witness = None
    for original in originals:
        try:
            sample = mutant.judge(original.call.args)
        except TooCostly:
            continue
        if _outcome(sample) != _outcome(original):
            if _zero_dims_differ(original, sample):
                return original.call, True
            witness = witness or original.call
    return witness, False


def _rules_broken(ops: list[TypedOp], interpreter: Interpreter) -> set[Rule]:
    for op in ops:
        report = Report(Path())
        check_names_used(op.entry, report)
        found = {fault.rule for fault in Search(op, interpreter).find(first_only=True)}
        if found := found or {finding.rule for finding in report.diagnostics}:
            return found
    return set()


def builtin_ops() -> dict[str, TypedOp]:
    return {op.entry.name: op for op in check_schema(BUILTIN_SCHEMA, True, search=False).ops}


@functools.cache
def _builtin_definitions() -> tuple[Definition, ...]:
    return read_schema(BUILTIN_SCHEMA)[0].definitions


def mutants_of(name: str, ops: dict[str, TypedOp]) -> Iterator[Mutant]:
    """A mutant is caught by a finding in its entry or in a caller, if that had none before."""
    entry = ops[name].entry
    entries = tuple(op.entry for op in ops.values())
    callees = Callees(Scope(Schema(BUILTIN_SCHEMA, entries, _builtin_definitions()), True))
    callers = [
        op
        for op in ops.values()
        if op.entry is not entry
        and {name, entry.signature.name} & {*own_callees([op.composite, *functions_of(op)])}
    ][:MAX_CALLERS]
    unchanged = Interpreter(ops, callees)
    if _rules_broken([ops[name]], unchanged):
        return
    callers = [op for op in callers if not _rules_broken([op], unchanged)]

    @functools.cache
    def originals() -> list[Sample]:
        return list(itertools.islice(Sampler(ops[name], seed=1), WITNESS_CALLS))

    for key, edits in (("scalar_check", _scalar_checks), ("empty", _empties), ("shape", _shapes)):
        for text in dict.fromkeys(edits(entry)):
            if not (op := _lowered(entry, key, text, callees)):
                continue
            interpreter = Interpreter(ops | {name: op}, callees)
            found = _rules_broken([op], interpreter)
            witness, zero_dim = None, not found.isdisjoint(_OF_ZERO_DIMS)
            if not found:
                witness, zero_dim = _compare(originals(), Sampler(op))
            if witness:
                found = _rules_broken(callers, interpreter)
            yield Mutant(name, key, text, bool(found), witness, zero_dim)
