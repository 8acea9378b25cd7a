"""What `om.compile` gives."""

from __future__ import annotations

import functools
import sys
import types
from collections.abc import Callable, Sequence
from typing import Any, Final

from opmill.deferred import explaining, running
from opmill.deferred.active import ACTIVE
from opmill.deferred.arrays import Deferred
from opmill.deferred.capture import Capture, Captured
from opmill.deferred.pending import Event
from opmill.deferred.pure import NO_RESULT, Graphs, replay
from opmill.deferred.symbols import Symbolic
from opmill.faces.tensor import TensorFace
from opmill.trees import leaves
from opmill_runtime import dispatch
from opmill_runtime.core import core

_MOST_PLAIN_CALLS: Final = 4096  # before it is seen again whether deferring would pay


class Compiled(core.Entry):  # type: ignore[misc]
    """A call goes to deferring.c first, which comes back to `_defer`, or if pure to `_replay`."""

    def __init__(self, function: Callable[..., Any], pure: bool) -> None:
        graphs = Graphs(function) if pure else None
        super().__init__(function, graphs and graphs.shortcuts)
        functools.update_wrapper(self, function, updated=())
        self._graphs, self._plain_run = graphs, 1

    def _defer(self, args: Any, kwargs: dict[str, Any] | None, elements: float = -1) -> Any:
        kwargs = kwargs or {}
        if (trace := ACTIVE.get()) is not None and not getattr(trace, "is_closed", False):
            if type(trace) is Capture or _holds_deferred((args, kwargs)):
                return self._function(*args, **kwargs)
            return trace.call_outside(trace.nested(self._function), args, kwargs)
        if _is_captured():
            return self._function(*args, **kwargs)
        result, has_deferred = running.run(self._function, args, kwargs)
        if has_deferred:
            self._plain_calls, self._plain_run = (
                self._plain_calls * (elements > self._plain_elements),
                1,
            )
        elif (
            elements >= 0
        ):  # less and less often, as a call that deferred nothing may be a rare one
            self._plain_run = min(8 * self._plain_run, _MOST_PLAIN_CALLS)
            self._plain_calls, self._plain_elements = self._plain_run, elements
        return result

    def _replay(self, key: bytes | None, leaves: Sequence[Any], args: Any, kwargs: Any) -> Any:
        assert self._graphs is not None
        if key is not None and ACTIVE.get() is None and not _is_captured():
            captured = self._graphs.find(key, leaves, args, kwargs or {})
            if isinstance(captured, Captured):
                if (result := replay(captured, leaves)) is not NO_RESULT:
                    return result
        return self._defer(args, kwargs)

    def explain(self, /, *args: Any, **kwargs: Any) -> str:
        """What a call with these arguments fuses, and where and why its graph is cut.

        It makes the call, with all its effects, unless the function is pure and has one graph.
        """
        lines = []
        if self._graphs is not None:
            key, found = core.signature(args, kwargs)
            captured = "an argument is not made of arrays, numbers and strings"
            if key is not None:
                captured = self._graphs.find(key, found, args, kwargs)  # type: ignore[assignment]
            if isinstance(captured, Captured):
                return "\n".join(explaining.of_graph(1, captured.graph))
            lines.append(f"Python runs on each call: {captured}")
        events: list[Event] = []
        running.run(self._function, args, kwargs, events)
        return "\n".join([*lines, *explaining.of_events(events)])

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        is_method = instance is not None and hasattr(type(self._function), "__get__")
        return _Method(self, instance) if is_method else self

    def __reduce__(self) -> Any:
        """By name if it has taken its function's, as a decorated function has."""
        holder: Any = sys.modules.get(self.__module__)
        name: str = getattr(self, "__qualname__", "")
        for part in name.split("."):
            holder = getattr(holder, part, None)
        return name if holder is self else (Compiled, (self._function, self._graphs is not None))

    def __repr__(self) -> str:
        return f"om.compile({self._function!r}{', pure=True' * (self._graphs is not None)})"


class _Method(functools.partial):  # type: ignore[type-arg]
    """A compiled function with its instance."""

    def explain(self, /, *args: Any, **kwargs: Any) -> str:
        text: str = self.func.explain(*self.args, *args, **kwargs)  # type: ignore[attr-defined]
        return text

    def __getattr__(self, name: str) -> Any:
        return getattr(types.MethodType(self.func, *self.args), name)


def _holds_deferred(tree: Any) -> bool:
    return any([issubclass(type(x), (Deferred, TensorFace)) for _, x in leaves(tree, "")])


def _is_captured() -> bool:
    """Whether a pure function is being traced, whose graph then takes in this one's ops."""
    entered = dispatch.entered()
    return bool(entered) and isinstance(entered[0], Symbolic)
