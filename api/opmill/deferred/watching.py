"""Keeps fusion from hiding the gradient of a computed Tensor, when that is asked for by itself."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from opmill.autograd.graph import Part
from opmill.deferred.active import FUSES_TAPE
from opmill.deferred.reverse import Step
from opmill.deferred.tensors import BYPASSED, WAITING
from opmill_runtime.errors import GradientError


def _is_read(lazy: Any) -> bool:
    """Whether another value that waits is computed from this one."""
    others = [other for ref in lazy._trace.waiting if (other := ref()) is not None and other._waits]
    found, seen = [other._node for other in others], set()
    for node in found:
        if node.use is not None and node not in seen:
            seen.add(node)
            if any([source is lazy._node for source in node.use.sources]):
                return True
            found += node.use.sources
    return False


def _hidden() -> GradientError:
    return GradientError(
        "om.compile has fused this tensor with ops that use it, so it has no gradient of its own; "
        "ask for its hook or grad before it is used, or leave the function uncompiled"
    )


def expose(tensors: Sequence[Any]) -> None:
    """Makes each Tensor's whole gradient pass its place on the tape, or raises."""
    read = [x._lazy for x in tensors if type(x) in WAITING and _is_read(x._lazy)]
    read = [lazy for lazy in read if lazy._node.is_traced and lazy._target is None]
    if any([lazy._view is not None for lazy in read]):  # which is taken again, apart from its uses
        raise _hidden()
    token = FUSES_TAPE.set(False)
    try:
        for lazy in read:
            lazy._trace.flush("a Tensor's own gradient is asked for")
    finally:
        FUSES_TAPE.reset(token)
    for tensor in tensors:
        node = getattr(tensor, "_node", None)
        if node is not None and BYPASSED.get(node.time) is tensor:
            raise _hidden()
        if type(node) is Part:
            step = node.edges[0].step
            step = getattr(step, "step", step)  # under its hooks
            if isinstance(step, Step) and node.index in step.reverse.inner:
                raise _hidden()
