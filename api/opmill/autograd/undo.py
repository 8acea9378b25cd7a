"""Lets a recorded write happen in place, although earlier nodes may have saved that memory.

The write logs the elements that it covers. The backward pass goes back in time, so it copies the
memory once and undoes each write as it passes it. Saving an array costs nothing more for this.
"""

from __future__ import annotations

import weakref
from typing import Any, Final, NamedTuple

import numpy as np

from opmill.autograd import guards, layout
from opmill.autograd.graph import Node
from opmill.autograd.handle import Handle, owner
from opmill.autograd.indexing import assign
from opmill.subscripts import Points
from opmill_ops import _ops as ops
from opmill_runtime.typing import Array

_ENTRY_BYTES: Final = 512  # about what an entry takes besides its elements


class _Entry(NamedTuple):
    time: int
    place: layout.Geometry
    points: Points | None
    old: Array


class Log:
    """It lasts as long as its memory, and never outgrows it: the writer moves to a copy first."""

    __slots__ = ("entries", "room", "watch", "writer")

    def __init__(self, writer: Handle, memory: Array) -> None:
        key, logs = id(memory), _logs
        self.entries: list[_Entry] = []
        self.room = memory.nbytes
        self.writer: weakref.ref[Handle] | None = weakref.ref(writer)
        self.watch = weakref.ref(memory, lambda _: logs.pop(key, None))

    def write(self, part: Array, points: Points | None, value: Any) -> bool:
        """Writes to a view of the memory, or to some points of it, unless the log is full."""
        size = _ENTRY_BYTES + (points.bytes_in(part) if points else part.nbytes)
        if size > self.room:
            return False
        old = points.read(part) if points else ops.astype(part, part.dtype)
        assign(part, points, value)
        self.room -= size
        self.entries.append(_Entry(guards.tick(), layout.geometry(part, owner(part)), points, old))
        return True


_logs: dict[int, Log] = {}  # by the id of an owner


def start_log(tensor: Handle) -> None:
    """For memory so new that only this Tensor and its subscripts show it."""
    memory = owner(tensor._array)
    if memory.nbytes > 2 * _ENTRY_BYTES:
        _logs[id(memory)] = Log(tensor, memory)


def log_of(tensor: Handle) -> Log | None:
    """The log through which this Tensor may write in place."""
    log = _logs.get(id(owner(tensor._array))) if _logs else None
    return log if log and log.writer and log.writer() is tensor else None


def close_log(array: Array) -> None:
    """For memory that something other than the writer's relatives is about to show."""
    if _logs and (log := _logs.get(id(owner(array)))):
        log.writer = None


def twin(node: Node, saved: Any) -> Node:
    """The same step with other saved values, for one pass. Other passes may share the node."""
    other = Node(node.step, node.edges, saved, node.shape, node.dtype)
    other.time = node.time
    return other


class Rollback:
    """Saved arrays as they were, for nodes that are given newest first."""

    def __init__(self) -> None:
        self._copies: dict[Log, tuple[Array, list[_Entry]]] = {}  # and the writes still in each

    def restored(self, node: Node) -> Node:
        """The node, or its twin with the values that it saved."""
        saved = self._values(node.saved, node.time) if _logs else node.saved
        return node if saved is node.saved else twin(node, saved)

    def _values(self, values: Any, time: int) -> Any:
        restored = [self._value(value, time) for value in values]
        is_same = all([new is old for new, old in zip(restored, values, strict=True)])
        return values if is_same else type(values)(restored)

    def _value(self, value: Any, time: int) -> Any:
        if type(value) is not np.ndarray:
            return self._values(value, time) if type(value) is tuple else value
        memory = owner(value)
        log = _logs.get(id(memory))
        if log is None or not log.entries or log.entries[-1].time < time:
            return value
        if log not in self._copies:
            self._copies[log] = memory.copy("K"), log.entries.copy()
        copy, entries = self._copies[log]
        while entries and entries[-1].time > time:
            _, place, points, old = entries.pop()
            assign(layout.as_strided(copy, place), points, old)
        return guards.snapshot(layout.as_strided(copy, layout.geometry(value, memory)))
