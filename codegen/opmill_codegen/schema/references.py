"""Names that must refer to something else in the entry."""

from collections.abc import Collection

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.model import Span
from opmill_codegen.schema.nodes import Node, as_code, as_items
from opmill_codegen.schema.text import Text


def read_names(node: Node, what: str) -> tuple[Text, ...]:
    """Names with commas between them, or in a YAML list."""
    names: dict[str, Text] = {}
    for item in as_items(node):
        for name in as_code(item, what).split(","):
            if not name.value.isidentifier():
                raise Fault(name.span, rules.BAD_VALUE, f"{what} takes names with commas between")
            if name.value in names:
                raise Fault(name.span, rules.REPEATED_NAME, f"`{name.value}` is named twice")
            names[name.value] = name
    return tuple(names.values())


def check_reference(
    name: str, span: Span, known: Collection[str], what: str, report: Report
) -> None:
    if name not in known:
        choices = f"choose from {quote(', '.join(known))}" if known else "this entry has none"
        help = did_you_mean(name, known) or choices
        report.add(span, rules.BAD_REFERENCE, f"{quote(name)} is not {what}", help)
