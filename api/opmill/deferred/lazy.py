"""The state of a value that a trace may not have computed yet."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from opmill.deferred.symbols import Node


class View(NamedTuple):
    """The call that gave a view. It is made again on the real array, so the two share memory."""

    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any]
    records: bool


class Lazy:
    """If it `_waits`, it stands for its `_node`. Otherwise that is its `_real` value's input.

    One that waits but has a real value has been written to: its node is to be stored in the input
    `_target`. If it `_is_shared`, other values may show its memory.
    """

    __slots__ = (
        *("__weakref__", "_is_shared", "_node", "_real", "_target", "_trace", "_view", "_waits"),
    )

    _trace: Any
    _node: Any
    _real: Any
    _waits: bool
    _is_shared: bool
    _target: Node | None
    _view: tuple[View, int | None] | None  # and which of its results this is

    def _settle(self, result: Any) -> None:
        """Takes what was computed for it, or its real value once that has been written to."""
        raise NotImplementedError


def new_lazy(kind: Any, trace: Any, node: Node | None, real: Any = None) -> Any:
    lazy = kind()
    lazy._trace, lazy._node, lazy._real, lazy._waits = trace, node, real, real is None
    lazy._is_shared = False
    lazy._target = lazy._view = None
    return lazy
