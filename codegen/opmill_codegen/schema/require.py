"""`require`: conditions, each with an optional message."""

import re

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Expression, Requirement
from opmill_codegen.schema.expression import read_expression
from opmill_codegen.schema.nodes import MappingNode, Node, as_code, as_items, as_word
from opmill_codegen.schema.text import Text

_FIELD = re.compile(r"\{\{|\}\}|\{([^{}]+)\}")


def read_require(node: Node, report: Report, formats: bool = False) -> tuple[Requirement, ...]:
    """With `formats`, `{expression}` in a message stands for its value, and `{{` for a brace."""
    pairs: list[tuple[Node, Node | None]] = []
    for item in as_items(node):
        pairs += item.pairs if isinstance(item, MappingNode) else [(item, None)]
    found = (report.attempt(_requirement, *pair, report, formats) for pair in pairs)
    return tuple(filter(None, found))


def _requirement(
    condition: Node, message: Node | None, report: Report, formats: bool
) -> Requirement:
    test = read_expression(as_code(condition, "a condition"), report)
    if message is None:
        return Requirement(test, None)
    text = as_word(message, "a message")
    return Requirement(
        test, text.value, _template(as_code(text, "a message"), report) if formats else ()
    )


def _template(text: Text, report: Report) -> tuple[str | Expression, ...]:
    parts: list[str | Expression] = []
    start = 0
    for field in _FIELD.finditer(text.value):
        value = read_expression(text.slice(*field.span(1)), report) if field[1] else field[0][0]
        parts += [text.value[start : field.start()], value]
        start = field.end()
    return (*parts, text.value[start:]) if parts else ()
