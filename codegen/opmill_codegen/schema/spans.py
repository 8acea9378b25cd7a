"""Where a node of an expression is in its schema file."""

import ast

from opmill_codegen.model import Span


def span_of(node: ast.expr | ast.stmt | ast.keyword) -> Span:
    """The node's text, or its first character if it runs over several lines."""
    end = node.end_col_offset if node.end_lineno == node.lineno else None
    length = max((end or 0) - node.col_offset, 1)
    return Span(node.lineno, node.col_offset + 1, length, vars(node).get("path"))
