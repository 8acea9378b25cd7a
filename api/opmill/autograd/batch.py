"""A backward pass for a batch of cotangents, which is what a Jacobian is made of.

The pass holds each gradient as a stack: a plain array with the items along its first axis. It sums
those as it does any arrays, and a step that `broadcasts` takes them as they are. Only the other
steps see the batching interpreter's values.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from opmill.autograd.graph import Node, Step
from opmill.tracing import Traced
from opmill_runtime.dispatch import Tracer


class Batch:
    __slots__ = ("_face", "_note", "_vmap")

    def __init__(self, like: Traced) -> None:
        self._vmap: Any = like._interpreter
        self._face, self._note = like._face, like._note

    def raised(self, stack: Any) -> Any:
        """As the interpreter's value. The node of several results has a dict of stacks."""
        if type(stack) is dict:
            return {index: self.raised(part) for index, part in stack.items()}
        return self._vmap.wrap(self._face, stack, self._note)

    def lowered(self, gradients: Sequence[tuple[Node, Any]]) -> list[tuple[Node, Any]] | None:
        """With a stack for each gradient. None if one depends on another interpreter's value."""
        stacks, vmap = [], self._vmap
        for node, gradient in gradients:
            if type(gradient) is not np.ndarray and not vmap.owns(gradient):
                return None
            stack = vmap.stacked(gradient)
            if type(stack) is not np.ndarray:
                return None
            stacks.append((node, stack))
        return stacks


def takes_stacks(step: Step, saved: Sequence[Any]) -> bool:
    for value in saved:
        if type(value) is not np.ndarray and isinstance(value, Tracer):
            return False
    return getattr(step, "broadcasts", False)


def batch_of(seeds: Sequence[tuple[Node, Any]]) -> Batch | None:
    """That of the first seed, if it is batched."""
    first = seeds[0][1] if seeds else None
    return Batch(first) if isinstance(first, Traced) and first._stack() is not None else None
