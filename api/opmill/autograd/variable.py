"""The tape's value, before it has a face."""

from __future__ import annotations

from typing import Any

from opmill.aliases import relate_apart
from opmill.autograd import indexing, writing
from opmill.autograd.handle import Handle, wrap
from opmill.autograd.record import TAPE
from opmill.deferred.active import ACTIVE
from opmill.untyped import ops
from opmill_runtime.dispatch import Tracer


class Variable(Handle):
    """It has memory of its own, so its subscripts are views of that, and its writes go there."""

    __slots__ = ()
    _interpreter = TAPE

    _view = indexing.recorded_view

    def _assign(self, basic: Any, points: Any, value: Any) -> None:
        if (trace := ACTIVE.get()) is None:
            writing.assign(self, basic, points, value)
        else:
            trace.eager(writing.assign, (self, basic, points, value), None, "it writes")

    def _update(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if (trace := ACTIVE.get()) is not None:
            return trace.update(function, self, args, kwargs)
        operands = [x._unwrapped() if isinstance(x, Tracer) else x for x in args]
        return writing.update(function, self, *operands, **kwargs)

    def _snapshot(self) -> Any:
        return ops.clone(self)

    def _detached(self) -> Any:
        relate_apart(twin := wrap(self._kind, self._array), self)
        return twin
