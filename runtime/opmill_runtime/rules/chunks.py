"""What an entry's `chunks` may give in place of a result: how the op itself goes chunk by chunk."""

from __future__ import annotations

from typing import NamedTuple

from opmill_runtime.operand import Shape

__all__ = ["along", "summed"]


class Along(NamedTuple):
    dims: Shape


class Summed(NamedTuple):
    pass


def along(dims: int | Shape) -> Along:
    """The op needs these axes of its first tensor whole, and treats each such slice alone."""
    return Along(dims if isinstance(dims, tuple) else (dims,))


def summed() -> Summed:
    """The op's results on the chunks of its first tensor add up to its result."""
    return Summed()
