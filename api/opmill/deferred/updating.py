"""A write in place to a Tensor, which a trace puts off if nothing could read the old elements."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np

from opmill.aliases import relatives
from opmill.autograd import guards
from opmill.autograd.layout import may_overlap
from opmill.autograd.mode import RECORDING
from opmill.autograd.variable import Variable
from opmill.deferred.active import ACTIVE
from opmill.deferred.arrays import Array, Scalar
from opmill.deferred.tensors import WAITING, Elements, await_write
from opmill.untyped import ops
from opmill_runtime.core import core

SHARED: Final = "a write to memory that other arrays show"


def is_writable(array: Any) -> bool:
    return type(array) is np.ndarray and guards.is_writable(array) and not may_overlap(array)


def update(trace: Any, function: Callable[..., Any], tensor: Any, args: Any, kwargs: Any) -> Any:
    """As `Variable._update`."""
    if trace.is_paused:
        return trace.eager(Variable._update, (tensor, function, *args), kwargs, "")
    is_small = not trace.waiting and not trace.written and tensor._array.size < trace.small
    if is_small and {Array, Scalar}.isdisjoint(map(type, args)):
        token = ACTIVE.set(None)
        try:
            return tensor._update(function, *args, **kwargs)
        finally:
            ACTIVE.reset(token)
    value = function(tensor, *args, **kwargs)
    if core.await_write(trace, tensor, value):
        return tensor
    with trace.lock:
        trace.note_thread()
        if type(value) not in WAITING or not _await(trace, tensor, value._lazy):
            reason = "a write to a Tensor that is recorded or shown by another"
            return trace.eager(Variable._update, (tensor, _delivered, value), None, reason)
        if trace.is_due:  # its other names can be read without this trace's knowing
            del value
            trace.flush(SHARED)
        return tensor


def _await(trace: Any, tensor: Any, new: Elements) -> bool:
    """Whether a Tensor could be made to stand for what a new result does."""
    node, records = new._node, RECORDING.get()
    if new._is_shared or new._real is not None or new._kind is not tensor._kind:
        return False
    lazy: Any = tensor._lazy if type(tensor) in WAITING else None
    if lazy is not None:
        old, is_shown = lazy._node, False
        if lazy._is_shared or lazy._trace is not trace or lazy is new:
            return False
        if lazy._real is None:
            if node.layout != old.layout or (old.is_traced and not records):
                return False
            lazy._node = node
            return True
    if node.is_traced or (records and tensor._node is not None):
        return False
    if lazy is None:
        if not is_writable(array := tensor._array):
            return False
        old = trace.inputs.tensors.get(id(array)) or trace.inputs.read_tensor(tensor)
        is_shown = guards.is_exported(array) or (tensor._family and len(relatives(tensor)) > 1)
    if node.layout != old.layout:
        if node.layout[:2] != old.layout[:2]:
            return False
        is_shown = True  # as later views would be judged by the wrong strides
    if lazy is None:
        trace.written.append(lazy := await_write(trace, tensor, old))
    lazy._node = node
    if is_shown:
        trace.is_due = True
    return True


def _delivered(tensor: Any, value: Any, out: Any = None) -> Any:
    return value if out is None else ops.astype(value, value.dtype, out=out)
