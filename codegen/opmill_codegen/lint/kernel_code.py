"""The warnings, which read a kernel's C and its headers."""

from __future__ import annotations

import ast
import functools
import itertools
from pathlib import Path

from opmill_codegen.c_text import headers_of
from opmill_codegen.diagnostics import Rule, warning_rules
from opmill_codegen.diagnostics.report import Report, quote
from opmill_codegen.frontend.interface import Interface
from opmill_codegen.frontend.kernel_scope import kernel_scope
from opmill_codegen.frontend.loops import compute_types
from opmill_codegen.lint.c_tokens import Token, macros_in, span_in, tokens_of
from opmill_codegen.lint.integer_division import Divisions, kind_of_type
from opmill_codegen.lint.stack_arrays import Function, functions_in, stack_arrays
from opmill_codegen.model import CText, Entry, Kernel
from opmill_runtime import dtypes

_MOST_ON_STACK = 4096  # elements


@functools.lru_cache(maxsize=256)
def _functions(header: CText) -> dict[str, Function]:
    return functions_in(header, tokens_of(header.text, macros_in([header.text])))


@functools.lru_cache(maxsize=256)
def _divisions_of_header(header: CText) -> list[tuple[Token, Token]]:
    found: list[tuple[Token, Token]] = []
    for function in _functions(header).values():
        divisions = Divisions({}, {})
        divisions.declare(function.parameters)
        found += divisions.in_code(function.body)
    return found


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8-sig", errors="replace").split("\n")


def _bounded(entry: Entry) -> set[str]:
    """The names that a `require` holds under a small number."""
    tests = [requirement.condition.node for requirement in entry.require]
    names = set()
    for test in tests:
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
            tests += test.values
        elif isinstance(test, ast.Compare):
            pairs = itertools.pairwise([test.left, *test.comparators])
            for (low, high), sign in zip(pairs, test.ops, strict=True):
                match (high, low) if isinstance(sign, ast.Gt | ast.GtE) else (low, high), sign:
                    case (ast.Name(name), ast.Constant(int(most))), _ if most <= _MOST_ON_STACK:
                        names.update([] if isinstance(sign, ast.NotEq) else [name])
    return names


def check_kernel_code(interface: Interface, report: Report) -> None:
    entry, body = interface.entry, interface.entry.body
    if not isinstance(body, Kernel):
        return
    scope = kernel_scope(interface, body)

    def warn(rule: Rule, code: CText, first: Token, last: Token, what: str, help: str) -> None:
        if not entry.waives(rule.name):
            lines = report.sources.get(code.path) or _lines(code.path)
            report.sources[code.path] = lines
            message = f"{quote(code.text[first.start : last.end])} {what}"
            report.add(span_in(code, lines, first, last), rule, message, help)

    codes = list(filter(None, (body.count, body.code)))
    texts = headers_of(body.include) if body.include else {}
    macros = macros_in([*texts.values(), *(code.text for code in codes)])
    own = [Function(code, (), tokens_of(code.text, macros)) for code in codes]
    headers = [CText(text, path, 1) for path, text in texts.items()]
    values = {p.name: kind_of_type((p.type,)) for p in scope.parameters}

    if not body.moves and any([x.kind >= dtypes.FLOATING for x in compute_types(entry)]):
        elements = {
            operand.name.removeprefix("om_data_"): kind_of_type(tuple(operand.type.split()))
            for operand in scope.operands
        }
        found = [(f.code, x) for f in own for x in Divisions(values, elements).in_code(f.body)]
        found += [(header, x) for header in headers for x in _divisions_of_header(header)]
        for code, (first, last) in found:
            what = "divides integers, and so is rounded before it is used as a float"
            help = "make one of them a float, as in `1.0 / 2` or `(T)i / n`"
            warn(warning_rules.INTEGER_DIVISION, code, first, last, what, help)

    functions = {name: f for header in headers for name, f in _functions(header).items()}
    lists = {p.name for p in scope.parameters if p.type.endswith("*")}
    sizes = {p.name for p in scope.parameters if p.type == "int64_t"} | lists
    for function in own:
        for code, first, last in stack_arrays(function, sizes - _bounded(entry), functions):
            what = "is on the stack, which a large call would overflow"
            help = "use `scratch(type, count)`, or bound the size under `require`"
            warn(warning_rules.STACK_ARRAY, code, first, last, what, help)
