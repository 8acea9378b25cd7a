"""The tape's value, before it has a face."""

from __future__ import annotations

from typing import Any

from opmill.autograd import indexing, writing
from opmill.autograd.handle import Handle, wrap
from opmill.autograd.record import TAPE
from opmill.untyped import ops
from opmill_runtime.dispatch import Tracer


class Variable(Handle):
    """It has memory of its own, so its subscripts are views of that, and its writes go there."""

    __slots__ = ()
    _interpreter = TAPE

    _view = indexing.recorded_view
    _assign = writing.assign

    def _update(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        operands = [x._unwrapped() if isinstance(x, Tracer) else x for x in args]
        return writing.update(function, self, *operands, **kwargs)

    def _snapshot(self) -> Any:
        return ops.clone(self)

    def _detached(self) -> Any:
        return wrap(self._kind, self._array, None, self)
