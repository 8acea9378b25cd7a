"""`shape`: a pattern or expressions, then any `where` clause."""

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Binding, ShapeRule, Signature
from opmill_codegen.schema.expression import read_expression, read_expressions
from opmill_codegen.schema.names import NAME, check_name
from opmill_codegen.schema.pattern import read_pattern
from opmill_codegen.schema.scanner import Scanner
from opmill_codegen.schema.text import Text

# `where(...)` is a call, not a clause.
_WHERE = r"\bwhere\b(?!\s*\()"


def list_names(signature: Signature | None) -> list[str]:
    return [p.name for p in signature.scalars if p.type.is_list] if signature else []


def read_shape(text: Text, report: Report, signature: Signature | None = None) -> ShapeRule:
    text = text.on_one_line()
    form, clause = text.partition(_WHERE)
    where = tuple(_binding(piece, report) for piece in clause.split(",")) if clause else ()
    if "->" in form.outside_strings():
        return ShapeRule(read_pattern(form, report, list_names(signature)), where, text.span)
    return ShapeRule(read_expressions(form, report), where, text.span)


def _binding(text: Text, report: Report) -> Binding:
    help = "write `where m = n - 1`, or `where m <= n` for a size that depends on data"
    scanner = Scanner(text, rules.BAD_PATTERN)
    name = scanner.expect(NAME, "a name", help)
    operator = scanner.expect("<=|=(?!=)", "`=` or `<=`", help)
    value = scanner.expect(".+", "an expression", help)
    check_name(name.value, name.span, report)
    return Binding(name.value, read_expression(value, report), operator.value == "<=", name.span)
