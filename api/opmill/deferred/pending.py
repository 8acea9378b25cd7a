"""The values that a call of a compiled function has put off, and how they come to be computed."""

from __future__ import annotations

import sys
import weakref
from _thread import RLock, get_ident
from collections.abc import Callable, Sequence
from typing import Any, Final, NamedTuple

import numpy as np

from opmill.autograd.handle import owner, unwrap
from opmill.autograd.mode import RECORDING
from opmill.deferred.active import ACTIVE
from opmill.deferred.applying import apply
from opmill.deferred.arrays import Array, Deferred, Scalar
from opmill.deferred.graphs import Graph
from opmill.deferred.inputs import Inputs
from opmill.deferred.lazy import Lazy, new_lazy
from opmill.deferred.steps import KNOWN, Segment, new_segment, remember
from opmill.deferred.symbols import Node, origin
from opmill.deferred.tensors import WAITING, note_bypassed, views_read
from opmill.numpylike import face
from opmill.untyped import ops
from opmill_runtime.core import core
from opmill_runtime.dispatch import Tracer

_ARRAY_FACES: Final = (face.Array, face.ArrayView)
# A result of one of these types, or of a subclass, shows no operand's memory unseen.
_INERT: Final = (type(None), int, float, complex, str, bytes, np.number, np.bool_, np.dtype, Tracer)
_ROOM: Final = 256  # for references in `real`, before the dead are cleared out
_FLAGS: Final = type(np.empty(0).flags)


class Event(NamedTuple):
    """For `explain`: a graph that ran, or else a call that was made as it is."""

    graph: Graph | None
    reason: str
    origin: str


def is_deferrable(x: Any) -> bool:
    """Whether an `Array` can stand for it."""
    if type(x) is np.ndarray:
        dtype: np.dtype[Any] = x.dtype
        return (dtype.kind in "biufc" and dtype.isnative) or dtype.name == "bfloat16"
    return type(x) in _ARRAY_FACES


def _is_alone(box: Any, at: Any) -> bool:
    """Whether only a container refers to one of its items, and only that to its memory."""
    if sys.getrefcount(box[at]) > 2:
        return False
    if type(box[at]) is not np.ndarray or box[at].base is None:
        return True
    is_owner = type(box[at].base) is np.ndarray and box[at].base.base is None
    return is_owner and sys.getrefcount(box[at].base) == 2


class Pending:
    """Values are held weakly, so that only those which the function can still reach are stored.

    If a flush `is_due`, a write waits whose memory other values show, and nothing may read those.
    While it `is_paused`, nothing is put off.
    """

    __slots__ = (
        *("__weakref__", "arguments", "events", "inputs", "is_closed", "is_due", "is_paused"),
        *("lock", "real", "room", "thread", "waiting", "written"),
    )

    def __init__(self, events: list[Event] | None) -> None:
        self.inputs, self.lock, self.events = Inputs(), RLock(), events
        self.waiting: list[weakref.ref[Lazy]] = []
        self.written: list[Lazy] = []
        self.real: list[weakref.ref[Deferred]] = []  # the arrays and scalars that do not wait
        self.arguments: list[Any] = []  # the caller's ndarrays
        self.thread, self.room = get_ident(), _ROOM
        self.is_due = self.is_paused = self.is_closed = False

    def note_thread(self) -> None:
        """traces.c takes no lock, so it serves only a trace that no second thread has touched."""
        if get_ident() != self.thread:
            self.thread = 0

    def standing_for(self, real: Any, is_shared: bool = False) -> Any:
        array = new_lazy(Array, self, None, real)
        array._is_shared = is_shared
        self.real.append(weakref.ref(array))
        if len(self.real) > self.room:
            self._prune()
        return array

    def _prune(self) -> None:
        self.real = [ref for ref in self.real if ref() is not None]
        self.room = 2 * len(self.real) + _ROOM

    def flush(self, reason: str) -> None:
        """Computes every value that waits and can still be reached, and makes the writes."""
        with self.lock:
            self.note_thread()
            roots: list[Any] = []
            views: list[Any] = []
            for ref in self.waiting:
                if (lazy := ref()) is not None and lazy._waits:
                    (roots if lazy._view is None else views).append(lazy)
            written, self.written, self.is_due = self.written, [], False
            bypassed = views_read(views, roots) if views else []
            try:
                if roots or written:
                    writes = [(lazy._target, lazy._node) for lazy in written]
                    results = self.run([lazy._node for lazy in roots], writes, reason)
                    for lazy, result in zip(roots, results, strict=True):
                        self._settle(lazy, result)
            finally:  # a write that may have been made in part is never made again
                for lazy in written:
                    lazy._settle(lazy._real)
                    lazy._waits, lazy._target, lazy._node = False, None, None
            if views:
                self._retake(views)
                note_bypassed(bypassed)
            self.waiting = []
            self.inputs.clear()

    def _settle(self, lazy: Lazy, result: Any) -> None:
        lazy._settle(result)
        lazy._waits, lazy._node, lazy._view = False, None, None
        if isinstance(lazy, Deferred):
            self.real.append(weakref.ref(lazy))
            if len(self.real) > self.room:
                self._prune()

    def run(
        self, outputs: list[Node], writes: Sequence[tuple[Any, Node]], reason: str
    ) -> Sequence[Any]:
        key = (Segment, *outputs, *writes)
        segment: Segment = KNOWN.get(key) or remember(key, new_segment(outputs, writes))
        graph, given = segment.graph, self.inputs.values
        values = [given[at] for at in segment.positions]
        if self.events is not None:
            self.events.append(Event(graph, reason, origin()))
        is_direct = not segment.is_traced and not segment.repeats
        if is_direct and (not writes or core.are_apart(tuple(values), tuple(graph.writes))):
            return graph.run(values)
        active, recording = ACTIVE.set(None), RECORDING.set(True)
        try:
            results = list(apply(graph.without_writes(), values))
            if writes:
                count = len(outputs)
                results[count:] = map(_plain, results[count:])
                results = list(graph.store(values, results))
            for r in segment.repeats:
                results[r] = ops.clone(results[r])
        finally:
            ACTIVE.reset(active)
            RECORDING.reset(recording)
        return results

    def _retake(self, views: list[Any]) -> None:
        """They come oldest first, so each one's base is real by then."""
        active, recording = ACTIVE.set(None), RECORDING.set(True)
        taken: dict[int, Any] = {}
        try:
            for lazy in views:
                view, item = lazy._view
                if id(view) not in taken:
                    RECORDING.set(view.records)
                    args, kwargs = self._reals((view.args, view.kwargs), [])
                    taken[id(view)] = view, view.function(*args, **kwargs)
                result = taken[id(view)][1]
                self._settle(lazy, result if item is None else result[item])
        finally:
            ACTIVE.reset(active)
            RECORDING.reset(recording)

    def compute_alone(self, lazy: Lazy) -> None:
        """Gives one value its memory, so that what is about to be written to it need have none."""
        with self.lock:
            self.note_thread()
            if lazy._is_shared or lazy._real is not None or self.is_due or lazy._node.is_traced:
                self.flush("an assignment to part of an array")
            else:
                (result,) = self.run([lazy._node], (), "an assignment to part of an array")
                self._settle(lazy, result)

    def expose(self, real: Any) -> None:
        """Notes that code which this trace cannot see has an array. What is pending has read it."""
        if type(real) is not np.ndarray or self.is_closed:
            return
        with self.lock:
            self.flush("a conversion to a plain array")
            if self.inputs.exposed is None:
                self.inputs.exposed = weakref.WeakValueDictionary()
            for array in [real, *[x for x in self.arguments if np.may_share_memory(x, real)]]:
                self.inputs.exposed[id(owner(array))] = owner(array)

    def _reals(self, tree: Any, found: list[Any]) -> Any:
        """With the real value of each array, which joins `found` as does each waiting Tensor."""
        kind = type(tree)
        if kind is Array or kind is Scalar:
            found.append(tree)
            return tree._real
        if kind is tuple or kind is list:
            count, items = len(found), [self._reals(item, found) for item in tree]
            return tree if len(found) == count else kind(items)
        if kind is dict:
            count, entries = len(found), {k: self._reals(item, found) for k, item in tree.items()}
            return tree if len(found) == count else entries
        if kind in WAITING:
            found.append(tree._lazy)
        return tree

    def eager(
        self,
        function: Callable[..., Any],
        args: Any,
        kwargs: Any,
        reason: str,
        may_write: bool = True,
    ) -> Any:
        """Makes the call that the plain function makes. An empty reason is not worth telling."""
        found: list[Any] = []
        reals, options = self._reals(args, found), self._reals(kwargs, found) if kwargs else {}
        waits = False
        for lazy in found:
            waits |= lazy._waits
            if lazy._trace is not self and (lazy._waits or may_write or lazy._trace.is_due):
                lazy._trace.flush(reason)
        name = getattr(function, "__name__", "call") if self.events is not None else "call"
        if reason and name != "call":  # an op's name is in its reason
            reason = f"{name}: {reason}"
        if (
            waits
            or self.is_due
            or (may_write and (self.waiting or self.written or self.inputs.values))
        ):
            self.flush(reason)
            if waits:
                reals, options = self._reals(args, []), self._reals(kwargs, []) if kwargs else {}
        if self.events is not None and reason:
            self.events.append(Event(None, reason, origin()))
        found = [lazy for lazy in found if isinstance(lazy, Deferred)]
        if not found:
            # They are in some other container, so NumPy would only hand the call back.
            function = getattr(function, "_implementation", function)
        token = ACTIVE.set(None)
        try:
            box = [function(*reals, **options)]
        finally:
            ACTIVE.reset(token)
        if self.waiting and type(array := unwrap(box[0])) is np.ndarray and array.base is None:
            self.inputs.held += array.nbytes
        array = None
        return self._adopted(box, 0, found) if found else box[0]

    def _adopted(self, box: Any, at: Any, operands: list[Deferred]) -> Any:
        """A call's result as the function is to see it. It is in a box, to count its references."""
        kind = type(box[at])
        may_stand = is_deferrable(box[at]) and kind is not face.ArrayView and not self.is_closed
        if may_stand and _is_alone(box, at):
            return self.standing_for(box[at])
        if kind is np.ndarray or kind in _ARRAY_FACES:
            return self._alias(box[at], operands)
        if issubclass(kind, (tuple, list, dict)) and _is_alone(box, at):
            if kind is dict:
                return {key: self._adopted(box[at], key, operands) for key in box[at]}
            if kind is list or kind is tuple or hasattr(kind, "_make"):
                items = [self._adopted(box[at], k, operands) for k in range(len(box[at]))]
                return getattr(kind, "_make", kind)(items)
        if not issubclass(kind, _INERT) and kind is not _FLAGS:
            for operand in operands:
                operand._trace.expose(operand._real)
        return box[at]

    def _alias(self, result: Any, operands: list[Deferred]) -> Any:
        """An array that is not new: an operand, a view of one, or none of this trace's."""
        for operand in operands:
            if operand._real is result:
                return result if operand._trace.is_closed else operand
        is_plain = type(result) is np.ndarray
        bases = [
            x
            for x in operands
            if type(x) is Array
            and (
                np.may_share_memory(x._real, result)
                if is_plain and type(x._real) is np.ndarray
                else not is_plain
            )
        ]
        for base in bases:
            base._is_shared = True
            if not is_deferrable(result) or base._trace is not self:
                base._trace.expose(base._real)
        if bases and is_deferrable(result) and bases[0]._trace is self and not self.is_closed:
            return self.standing_for(result, True)
        return result

    def subscript(self, array: Array, key: Any) -> Any:
        """Of an ndarray that does not wait. A view is only one more input."""
        if self.is_due:
            self.flush("a write to memory that other arrays show")
        part = array._real[key]
        if type(part) is not np.ndarray or self.is_closed:
            return part
        array._is_shared = True
        return self.standing_for(part, True)


def _plain(value: Any) -> Any:
    """What is to be written depends on nothing that is traced, though a transform may wrap it."""
    return unwrap(value) if not isinstance(value, Tracer) else value._elements()
