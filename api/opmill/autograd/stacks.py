"""Shortcuts for a batch of cotangents or tangents, which is what a Jacobian is made of.

Sums and elementwise derivatives broadcast, and no size or promotion of theirs depends on the rank.
So they run on the whole stack as it is, and the batching interpreter need not plan for them.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opmill.tracing import Traced
from opmill.untyped import ops
from opmill_runtime.dispatch import Tracer


def stack_of(value: Any, others: Sequence[Any]) -> Any:
    """The items of a batched value, if it is one and none of the `others` is traced; else None."""
    stack = value._stack() if isinstance(value, Traced) else None
    for other in others:
        if isinstance(other, Tracer):
            return None
    return stack


def restacked(like: Traced, stack: Any) -> Any:
    return like._interpreter.wrap(like._face, stack, like._note)


def added(a: Any, b: Any) -> Any:
    """The sum of two values of one shape and dtype."""
    if isinstance(a, Traced) and isinstance(b, Traced) and a._interpreter is b._interpreter:
        x, y = a._stack(), b._stack()
        if x is not None and y is not None:
            return restacked(a, ops.add(x, y))
    return ops.add(a, b)
