"""Rules and programs, counted against the values that they must give."""

import ast

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report, counted
from opmill_codegen.model import Expression, Program
from opmill_codegen.schema.spans import span_of


def check_rule_count(given: tuple[Expression, ...], results: int, key: str, report: Report) -> None:
    if results and len(given) > 1 and len(given) != results:
        message = f"`{key}` has {len(given)} rules for {counted(results, 'result')}"
        help = "give one rule for all results, or one for each"
        report.add(given[-1].span, rules.WRONG_COUNT, message, help)


def check_value_count(program: Program, wanted: int, report: Report, *, is_c: bool) -> None:
    """Outside C a call or a name may stand for several values, so only tuples are counted."""
    pending = [program.result] if program.result and wanted else []
    while pending:
        node = pending.pop()
        if isinstance(node, ast.IfExp):
            pending += [node.body, node.orelse]
            continue
        if isinstance(node, ast.Tuple) and not any(isinstance(e, ast.Starred) for e in node.elts):
            given = len(node.elts)
        else:
            given = 1 if is_c else wanted
        if given != wanted:
            message = f"this gives {counted(given, 'value')}, but must give {wanted}"
            report.add(span_of(node), rules.WRONG_COUNT, message)
