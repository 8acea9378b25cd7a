"""What `om.compile` gives."""

from __future__ import annotations

import functools
import sys
import types
from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

from opmill.deferred import explaining, running
from opmill.deferred.active import ACTIVE
from opmill.deferred.arrays import Deferred
from opmill.deferred.capture import Capture
from opmill.deferred.pending import Event
from opmill.deferred.proof import Proof
from opmill.deferred.pure import Graphs
from opmill.deferred.replaying import NO_RESULT, Replay
from opmill.deferred.symbols import Symbolic, Unsupported
from opmill.faces.tensor import TensorFace
from opmill_runtime import dispatch
from opmill_runtime.core import core

_MOST_PLAIN_CALLS: Final = 4096  # before it is seen again whether deferring would pay
_MOST_NOVEL: Final = 8
_LONGEST_REST: Final = 8  # as a power of two
_MOST_PROOFS: Final = 8  # for a function whose globals keep being replaced


class Route(NamedTuple):
    """How calls are answered without the function's Python. deferring.c reads the first three."""

    shortcuts: dict[bytes, Any]
    guards: tuple[Any, ...]
    variables: tuple[Any, ...]
    graphs: Graphs


class Compiled(core.Entry):  # type: ignore[misc]
    """A call goes to deferring.c, which comes back to `_replay` with a route, or to `_defer`."""

    _route: Route | None

    def __init__(self, function: Callable[..., Any], pure: bool) -> None:
        super().__init__(function)
        functools.update_wrapper(self, function, updated=())
        self._is_pure, self._plain_run = pure, 1
        self._proofs_left = 0 if pure else _MOST_PROOFS
        self._obstacle = ""  # to a proof
        # Tracing costs milliseconds. So when call after call is new, as when a size depends on
        # data, the plain function answers more and more of them.
        self._novel = self._rest = 0
        if pure:
            graphs = Graphs(function, None)
            self._route = Route(graphs.shortcuts, (), (), graphs)

    def _prove(self) -> None:
        """Not before the first call, by when the function's globals exist."""
        self._proofs_left, self._route = self._proofs_left - 1, None
        try:
            proof = Proof(self._function)
        except (Unsupported, RecursionError) as error:
            self._proofs_left, self._obstacle = 0, str(error)
        else:
            graphs = Graphs(self._function, proof)
            self._route = Route(graphs.shortcuts, proof.guards, proof.variables, graphs)

    def _defer(self, args: Any, kwargs: dict[str, Any] | None) -> Any:
        if self._route is None and self._proofs_left > 0:
            self._prove()
            return self(*args, **kwargs or {})
        return self._run(args, kwargs or {})

    def _run(self, args: Any, kwargs: dict[str, Any]) -> Any:
        if (trace := ACTIVE.get()) is not None and not getattr(trace, "is_closed", False):
            if type(trace) is Capture or _holds_deferred([*args, *kwargs.values()]):
                return self._function(*args, **kwargs)
            return trace.call_outside(trace.nested(self._function), args, kwargs)
        if _is_captured():
            return self._function(*args, **kwargs)
        if self._rest > 0:
            self._rest -= 1
            return self._function(*args, **kwargs)
        result, trace = running.run(self._function, args, kwargs)
        self._novel = self._novel + 1 if trace.has_traced else 0
        self._rest = (
            1 << min(self._novel - _MOST_NOVEL, _LONGEST_REST) if self._novel > _MOST_NOVEL else 0
        )
        if trace.has_deferred:
            self._plain_run = 1
        elif not self._is_pure:  # for longer and longer, as such a call may be a rare one
            self._plain_run = min(8 * self._plain_run, _MOST_PLAIN_CALLS)
            self._plain_calls = self._plain_run
            self._plain_elements = core.count_elements(args, kwargs)
        return result

    def _replay(
        self, route: Route, key: Any, leaves: Sequence[Any], values: Any, args: Any, kwargs: Any
    ) -> Any:
        kwargs = kwargs or {}
        if values is None:  # a guard has failed
            self._route, self._obstacle = None, "the functions that it calls keep changing"
            return self._defer(args, kwargs)
        if ACTIVE.get() is None and not _is_captured():
            replay = route.graphs.find(key, leaves, (args, kwargs, values))
            if isinstance(replay, Replay):
                if (result := replay(leaves)) is not NO_RESULT:
                    return result
            elif route.graphs.is_futile:
                self._route, self._proofs_left, self._obstacle = None, 0, replay
        return self._run(args, kwargs)

    def explain(self, /, *args: Any, **kwargs: Any) -> str:
        """What a call with these arguments fuses, and where and why its graph is cut.

        If the function's Python must run on each call, this makes one, with all its effects.
        """
        if self._proofs_left > 0 and (
            self._route is None or core.signature(*self._route[1:3], (), {})[2] is None
        ):
            self._prove()
        replay: Replay | str = self._obstacle
        if (route := self._route) is not None:
            key, leaves, values = core.signature(route.guards, route.variables, args, kwargs)
            replay = route.graphs.find(key, leaves, (args, kwargs, values))
        if isinstance(replay, Replay):
            lines = ["Python runs once for such arguments", *explaining.of_graph(1, replay.graph)]
        else:
            events: list[Event] = []
            running.run(self._function, args, kwargs, events)
            lines = [f"Python runs on each call: {replay}", *explaining.of_events(events)]
        return "\n".join(lines)

    def __get__(self, instance: Any, owner: Any = None) -> Any:
        is_method = instance is not None and hasattr(type(self._function), "__get__")
        return _Method(self, instance) if is_method else self

    def __reduce__(self) -> Any:
        """By name if it has taken its function's, as a decorated function has."""
        holder: Any = sys.modules.get(self.__module__)
        name: str = getattr(self, "__qualname__", "")
        for part in name.split("."):
            holder = getattr(holder, part, None)
        return name if holder is self else (Compiled, (self._function, self._is_pure))

    def __repr__(self) -> str:
        return f"om.compile({self._function!r}{', pure=True' * self._is_pure})"


class _Method(functools.partial):  # type: ignore[type-arg]
    __doc__ = property(lambda self: self.func.__doc__)
    __wrapped__ = property(lambda self: types.MethodType(self.func.__wrapped__, *self.args))

    def explain(self, /, *args: Any, **kwargs: Any) -> str:
        text: str = self.func.explain(*self.args, *args, **kwargs)  # type: ignore[attr-defined]
        return text

    def __getattr__(self, name: str) -> Any:
        return getattr(types.MethodType(self.func, *self.args), name)


def _holds_deferred(items: Any, depth: int = 0) -> bool:
    for x in items:
        if issubclass(type(x), (Deferred, TensorFace)):
            return True
        is_branch = depth < 4 and issubclass(type(x), (tuple, list, dict))
        if is_branch and _holds_deferred(x.values() if isinstance(x, dict) else x, depth + 1):
            return True
    return False


def _is_captured() -> bool:
    """Whether a function is being traced on symbols, whose graph then takes in this one's ops."""
    entered = dispatch.entered()
    return bool(entered) and isinstance(entered[0], Symbolic)
