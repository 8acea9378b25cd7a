"""Runs code that needs plain arrays on the values of transforms, by looping over each batch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill.autograd.mode import RECORDING
from opmill.autograd.nested import NestedTape
from opmill.batching.interpreter import Vmap
from opmill.faces.tensor import TensorFace
from opmill.numpylike.wrapper import readable
from opmill.tracing import Transform
from opmill.untyped import ops
from opmill_runtime.dispatch import Interpreter, Tracer, innermost
from opmill_runtime.errors import GradientError

# A function of the leaves of some trees, which gives the leaves of others.
Flat = Callable[[list[Any]], list[Any]]


class PerItem(Tracer):
    """An object for each item of a batch, where they cannot be stacked."""

    __slots__ = ("_interpreter", "items")

    def __init__(self, interpreter: Vmap, items: Sequence[Any]) -> None:
        self._interpreter, self.items = interpreter, items


def interpreter_of(values: Sequence[Any]) -> Interpreter | None:
    return innermost([x for x in values if isinstance(x, Tracer)])


def below(interpreter: Interpreter, values: list[Any]) -> list[Any]:
    """What a function gave for values of lower levels. Any other came from its closure."""
    checked = []
    for value in values:
        if isinstance(value, Tracer) and value._interpreter.level >= interpreter.level:
            value = readable(value)
            if value is None:
                raise GradientError(
                    "closes over a value that a transform traces, which its gradient does not "
                    "cover; pass that as an argument, or detach it"
                )
        checked.append(value)
    return checked


def plainly(function: Flat, values: list[Any]) -> list[Any]:
    """`function` gets plain arrays, unless a derivative is being taken through them."""
    interpreter = interpreter_of(values)
    if isinstance(interpreter, Vmap):
        return looped(interpreter, lambda item: plainly(function, item), values)
    if isinstance(interpreter, Transform):
        is_paused = isinstance(interpreter, NestedTape) and not RECORDING.get()
        if is_paused or all([x._note is None for x in values if interpreter.owns(x)]):
            return plainly(function, [x._value if interpreter.owns(x) else x for x in values])
    return function(values)


def looped(vmap: Vmap, function: Flat, values: list[Any]) -> list[Any]:
    columns = {at: items for at, x in enumerate(values) if (items := _items(vmap, x))}
    shared = [x._value if vmap.owns(x) else x for x in values]
    if not columns:
        return function(shared)
    rows = [
        below(
            vmap, function([columns[at][i] if at in columns else x for at, x in enumerate(shared)])
        )
        for i in range(vmap.size or 1)
    ]
    if len({len(row) for row in rows}) > 1:
        raise GradientError("gives results of another form for each item under vmap")
    return [_stacked(vmap, items) for items in zip(*rows, strict=True)]


def _items(vmap: Vmap, value: Any) -> Sequence[Any]:
    """Nothing for a shared value. An empty batch has one made-up item, to learn the shapes from."""
    if type(value) is PerItem and value._interpreter is vmap:
        return value.items
    if not (vmap.owns(value) and value._note):
        return ()
    return ops.unbind(value._value, 0) if vmap.size else [np.ones(value.shape, value.dtype)]


def _is_array(value: Any) -> bool:
    if isinstance(value, np.ndarray):
        return type(value) is np.ndarray and (value.dtype.kind in "biufc" or value.itemsize < 3)
    return isinstance(value, Tracer) and type(value) is not PerItem


def _stacked(vmap: Vmap, items: Sequence[Any]) -> Any:
    if all(map(_is_array, items)) and len({(x.shape, x.dtype) for x in items}) == 1:
        stacked = ops.stack(items)
        return vmap.wrap(TensorFace, stacked if vmap.size else ops.narrow(stacked, 0, 0, 0), True)
    first = items[0]
    if all([x is first or (type(x) is type(first) in (int, str) and x == first) for x in items]):
        return first
    return PerItem(vmap, items)
