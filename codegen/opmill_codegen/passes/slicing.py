"""Dead code: the part of a function that one result depends on."""

from __future__ import annotations

from collections.abc import Sequence

from opmill_codegen.ir.node import Effect, Node, variables
from opmill_codegen.ir.rules import Statement, names_in


def slice_for(result: Node, statements: Sequence[Statement]) -> tuple[Statement, ...]:
    """Statements that return `result`, for arguments that have already passed the checks."""
    kept, live = [Statement("return", result)], set(variables(result))
    for statement in reversed(statements):
        value = statement.value
        changed = names_in(statement.target) if statement.target else []
        if value.op == "method" and value.effects & Effect.WRITES:
            changed += variables(value.sources[0])
        if live.intersection(changed):
            kept.append(statement)
            if statement.target and not statement.condition:
                live.difference_update(names_in(statement.target))
            live.update(variables(*statement.nodes))
    return tuple(reversed(kept))
