"""A generic body as JSON values, so that a generated package can keep it."""

from __future__ import annotations

from typing import Any

from opmill_codegen.ir import types
from opmill_codegen.ir.elements import generic
from opmill_codegen.ir.node import Node, call, const, walk


def to_data(root: Node) -> list[Any]:
    """A row for each node, the root last. An operation names its sources by their rows."""
    rows = {x: at for at, x in enumerate(walk(root))}
    return [_row(x, rows) for x in rows]


def _row(x: Node, rows: dict[Node, int]) -> Any:
    if x.sources:
        return [x.op, *[rows[source] for source in x.sources]]
    return x.value if x.op == "var" else ["dtype" if x.type == types.DTYPE else "const", x.value]


def from_data(rows: list[Any]) -> Node:
    nodes: list[Node] = []
    for row in rows:
        if isinstance(row, str):
            nodes.append(generic(row))
        elif row[0] in ("const", "dtype"):
            nodes.append(const(row[1], types.DTYPE if row[0] == "dtype" else None))
        else:
            nodes.append(call(row[0], *[nodes[at] for at in row[1:]]))
    return nodes[-1]
