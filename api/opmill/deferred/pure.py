"""The graphs of a pure function, by the signatures of its arguments, and how a call replays one."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.handle import Handle, unwrap, wrap
from opmill.autograd.mode import RECORDING, enable_grad
from opmill.batching.interpreter import Vmap
from opmill.deferred import capture
from opmill.deferred.applying import apply
from opmill.deferred.capture import ARGUMENT, ARRAY, COPY, NUMBER, SCALAR, TENSOR, Captured, Part
from opmill.deferred.proof import Proof, is_data
from opmill.numpylike import face
from opmill.numpylike.wrapper import Wrapper
from opmill_runtime import dispatch
from opmill_runtime.core import core
from opmill_runtime.dispatch import Tracer
from opmill_runtime.random_state import random_key

_MOST_GRAPHS: Final = 256
_FIRST_SIGHTS: Final = 16  # after so many graphs, only a call that comes twice gets one
_MOST_BYTES: Final = 64 << 20  # of the constants in a function's graphs
_MOST_LEAVES: Final = 256
_MOST_FAILURES: Final = 4

NO_RESULT: Final = object()


class Graphs:
    """`shortcuts` is what deferring.c reads. Each is a tuple of a function of the leaves; what
    makes the result of its results; the leaves that are written to; and `Captured.floats`.

    The second is a function, or None for all the results, False for the first, and True for that
    as a scalar.
    """

    def __init__(self, function: Callable[..., Any], proof: Proof | None) -> None:
        """With no `proof`, the user has promised that the function is pure."""
        self._make = proof.copy if proof else lambda values: function
        self._is_promised = proof is None
        self.shortcuts: dict[bytes, Any] = {}
        self._constant_floats: dict[Any, list[int]] = {}
        self._known: dict[Any, tuple[Captured | str, list[Any]]] = {}
        self._seen: set[Any] = set()
        self._bytes = self._failures = 0  # the second counts those since the last graph

    @property
    def is_futile(self) -> bool:
        """Whether to stop trying, where it was not the user's wish."""
        return not self._is_promised and not self.shortcuts and self._failures >= _MOST_FAILURES

    def find(self, key: bytes | None, leaves: Sequence[Any], given: Any) -> Captured | str:
        """The graph for the arguments and variables that are `given`, or why they have none."""
        mode = key, RECORDING.get()
        places = self._constant_floats.get(mode, [])
        full = _with_floats(mode, leaves, places)
        if (found := self._known.get(full)) is None:
            found = self._capture(full, leaves, given)
        if type(captured := found[0]) is str:
            self._failures += 1
            return captured
        self._failures = 0
        if key and not any([isinstance(x, Tracer) for x in leaves]):
            if all([part.kind != TENSOR for part in _parts(captured.result)]):
                self.shortcuts[key] = (*_shortcut(captured), found)
        return captured

    def _capture(self, full: Any, leaves: Sequence[Any], given: Any) -> tuple[Any, list[Any]]:
        mode = full[0]
        if mode[0] is None or not (self._is_promised or is_data(given)):
            return "it takes or reads more than arrays, numbers and containers of them", []
        if len(leaves) > _MOST_LEAVES and not self._is_promised:
            return "it takes or reads very many values", []
        if len(self._known) >= _FIRST_SIGHTS and full not in self._seen:
            if len(self._seen) >= 4 * _MOST_GRAPHS:
                self._seen.clear()
            self._seen.add(full)
            return "its arguments differ from call to call", []
        captured, held = capture.capture(self._make, leaves, given, self._is_promised)
        size = captured.constant_bytes if isinstance(captured, Captured) else 0
        if size > _MOST_BYTES and not self._is_promised:
            captured, size = "it makes a large array that depends on no argument", 0
        if len(self._known) >= _MOST_GRAPHS or (size and self._bytes + size > _MOST_BYTES):
            for table in (self.shortcuts, self._known, self._constant_floats, self._seen):
                table.clear()
            self._bytes = 0
        places = self._constant_floats.get(mode, [])
        if isinstance(captured, Captured):
            places = self._constant_floats[mode] = sorted({*places, *captured.floats})
        self._bytes += size
        found = self._known[_with_floats(mode, leaves, places)] = captured, held
        return found


def _with_floats(mode: Any, leaves: Sequence[Any], places: Sequence[int]) -> Any:
    return mode, *[(at, leaves[at].hex()) for at in places]


def _parts(form: Any) -> list[Part]:
    found: list[Any] = []
    capture.rebuilt(form, found.append, _ignore)
    return [x for x in found if type(x) is Part]


def _ignore(old: Any, new: Any) -> None:
    pass


def _shortcut(captured: Captured) -> tuple[Any, ...]:
    graph, form = captured.graph, captured.result
    run = graph.program.run if graph.is_direct else lambda *leaves: graph.run(leaves)
    if captured.draws:
        run = functools.partial(_run_drawing, run, captured.draws)
    finish: Any = _finisher(form)
    if graph.is_direct and type(form) is Part and form in (Part(ARRAY, 0), Part(SCALAR, 0)):
        finish = form.kind == SCALAR
    elif graph.is_direct and type(form) is tuple and all([type(x) is Part for x in form]):
        if form == tuple([Part(ARRAY, r) for r in range(len(graph.outputs))]):
            finish = None
    return run, finish, tuple(graph.writes), captured.floats


def _keys(count: int) -> list[int] | None:
    """None under `vmap`, which has its own rules for drawing."""
    if any([isinstance(each, Vmap) for each in dispatch.entered()]):
        return None
    return [random_key() for _ in range(count)]


def _run_drawing(run: Callable[..., Any], count: int, *leaves: Any) -> Any:
    keys = None if dispatch.entered() else _keys(count)
    return keys and run(*leaves, *keys)


def _finisher(form: Any) -> Callable[[Any, Any], Any]:
    """Makes the result of a graph's plain outputs and its leaves."""
    if type(form) is Part:
        at = form.at
        if form.kind == ARGUMENT:
            return lambda results, leaves: leaves[at]
        if form.kind == SCALAR:
            return lambda results, leaves: results[at][()]
        if form.kind == NUMBER:
            return lambda results, leaves: results[at].item()
        return lambda results, leaves: results[at]
    if type(form) in (tuple, list):
        kind, items = type(form), list(map(_finisher, form))
        return lambda results, leaves: kind([item(results, leaves) for item in items])
    if type(form) is dict:
        entries = [(key, _finisher(x)) for key, x in form.items()]
        return lambda results, leaves: {key: item(results, leaves) for key, item in entries}
    if capture.is_static(form):
        return lambda results, leaves: form
    return lambda results, leaves: _finished(form, results, leaves, False)


def _finished(form: Any, results: Sequence[Any], leaves: Sequence[Any], is_wrapped: bool) -> Any:
    """If the arguments were a transform's NumPy-like values, the result `is_wrapped` as they are."""

    @functools.cache
    def made(part: Part) -> Any:
        if part.kind == ARGUMENT:
            return leaves[part.at]
        x = results[part.at]
        if part.kind == TENSOR:
            return wrap(Tensor, x) if type(x) is np.ndarray else x
        if part.kind == COPY:
            return x
        if is_wrapped or type(x) is not np.ndarray:
            return (
                face.wrap(face.Number, x) if part.kind == NUMBER else face.present(x, not part.kind)
            )
        return x if part.kind == ARRAY else x[()] if part.kind == SCALAR else x.item()

    return capture.rebuilt(form, lambda x: made(x) if type(x) is Part else x, _ignore)


def replay(captured: Captured, leaves: Sequence[Any]) -> Any:
    """The function's result, or `NO_RESULT` if these leaves need more than the graph."""
    graph = captured.graph
    values = [x._unwrapped() if isinstance(x, Wrapper) else x for x in leaves]
    is_wrapped = any([isinstance(x, Wrapper) for x in leaves])
    if captured.draws:
        if graph.writes or (keys := _keys(captured.draws)) is None:
            return NO_RESULT
        values += keys
    if graph.writes:
        is_recorded = any([isinstance(x, Handle) and x._node is not None for x in values])
        arrays = tuple(map(unwrap, values))
        if is_wrapped or any([isinstance(x, Tracer) for x in arrays]):
            return NO_RESULT
        if is_recorded and any([use.records for use in graph.uses]):
            return NO_RESULT
        if not core.are_apart(arrays, tuple(graph.writes)):
            return NO_RESULT
        results = graph.run(arrays)
        for at in graph.writes:
            if isinstance(values[at], Handle):
                guards.note_write(arrays[at])
    else:
        with enable_grad():
            results = apply(graph, values)
    return _finished(captured.result, results, leaves, is_wrapped)
