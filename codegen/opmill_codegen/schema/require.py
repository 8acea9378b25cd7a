"""`require`: conditions, each with an optional message."""

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Requirement
from opmill_codegen.schema.expression import read_expression
from opmill_codegen.schema.nodes import MappingNode, Node, as_code, as_items, as_word


def read_require(node: Node, report: Report) -> tuple[Requirement, ...]:
    pairs: list[tuple[Node, Node | None]] = []
    for item in as_items(node):
        pairs += item.pairs if isinstance(item, MappingNode) else [(item, None)]
    return tuple(filter(None, (report.attempt(_requirement, *pair, report) for pair in pairs)))


def _requirement(condition: Node, message: Node | None, report: Report) -> Requirement:
    return Requirement(
        read_expression(as_code(condition, "a condition"), report),
        None if message is None else as_word(message, "a message").value,
    )
