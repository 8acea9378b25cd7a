"""Answers a call from the graph that an earlier one left."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, Final

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd import guards
from opmill.autograd.handle import Handle, wrap
from opmill.autograd.mode import RECORDING
from opmill.batching.interpreter import Vmap
from opmill.deferred.applying import apply
from opmill.deferred.capture import Captured
from opmill.deferred.forms import (
    ARGUMENT,
    ARRAY,
    COPY,
    NUMBER,
    SCALAR,
    TENSOR,
    Part,
    is_static,
    leaves_of,
    rebuilt,
)
from opmill.numpylike import face
from opmill.numpylike.wrapper import Wrapper
from opmill_runtime import dispatch
from opmill_runtime.core import core
from opmill_runtime.errors import OpError
from opmill_runtime.random_state import random_key

NO_RESULT: Final = object()

Builder = Callable[[Sequence[Any], Sequence[Any]], Any]

# What the caller gets for a plain output, and for one that a transform may be tracing.
_PLAIN: Final[dict[int, Callable[[Any], Any]]] = {
    SCALAR: lambda x: x[()],
    NUMBER: lambda x: x.item(),
    TENSOR: lambda x: wrap(Tensor, x) if type(x) is np.ndarray else x,
}
_WRAPPED: Final[dict[int, Callable[[Any], Any]]] = {
    ARRAY: lambda x: face.present(x, True),
    SCALAR: face.present,
    NUMBER: functools.partial(face.wrap, face.Number),
    TENSOR: _PLAIN[TENSOR],
}


def _builder(form: Any) -> Builder:
    """Makes a result of that form, of the outputs as the caller is to get them and the leaves."""
    if type(form) is Part:
        at = form.at
        if form.kind == ARGUMENT:
            return lambda results, leaves: leaves[at]
        return lambda results, leaves: results[at]
    if type(form) in (tuple, list):
        kind, items = type(form), list(map(_builder, form))
        return lambda results, leaves: kind([item(results, leaves) for item in items])
    if type(form) is dict:
        entries = [(key, _builder(x)) for key, x in form.items()]
        return lambda results, leaves: {key: item(results, leaves) for key, item in entries}
    if is_static(form) or isinstance(form, (float, np.generic)):
        return lambda results, leaves: form
    return lambda results, leaves: rebuilt(form, lambda x: _builder(x)(results, leaves))


class Replay:
    """For leaves of the types of those that are given."""

    def __init__(self, captured: Captured, leaves: Sequence[Any]) -> None:
        self.captured, self.graph = captured, captured.graph
        self._build = _builder(captured.result)
        self._written = tuple(self.graph.writes)
        self._records = any([use.records for use in self.graph.uses])
        self._tensors = [at for at, x in enumerate(leaves) if isinstance(x, Handle)]
        self._wrappers = [at for at, x in enumerate(leaves) if isinstance(x, Wrapper)]
        tracers = sum([isinstance(x, dispatch.Tracer) for x in leaves])
        self.is_plain, self._is_transformed = not tracers, tracers > len(self._tensors)
        parts = {x for x in leaves_of(captured.result) if type(x) is Part}
        self._outputs = [x for x in parts if x.kind not in (ARGUMENT, COPY)]
        self._plain = [(at, _PLAIN[kind]) for kind, at in self._outputs if kind in _PLAIN]

    def shortcut(self) -> tuple[Any, ...]:
        """What deferring.c needs to answer a call on plain arrays.

        That is a function of the leaves; what finishes its results; the leaves that are written
        to; and those that must keep their values. The second is a function, or None for all the
        results, False for the first, and True for that as a scalar.
        """
        graph, form, draws = self.graph, self.captured.result, self.captured.draws
        run = graph.program.run if graph.is_direct else lambda *leaves: graph.run(leaves)
        if draws:
            run = functools.partial(_run_drawing, run, draws)
        if self.captured.is_retried:
            run = functools.partial(_run_or_decline, run)
        finish: Any = self._finish if self._plain else self._build
        if graph.is_direct and type(form) is Part and form in (Part(ARRAY, 0), Part(SCALAR, 0)):
            finish = form.kind == SCALAR
        elif graph.is_direct and type(form) is tuple and {Part}.issuperset(map(type, form)):
            is_all = form == tuple([Part(ARRAY, r) for r in range(len(graph.outputs))])
            finish = None if is_all else finish
        return run, finish, self._written, self.captured.floats

    def _finish(self, results: Sequence[Any], leaves: Sequence[Any]) -> Any:
        results = list(results)
        for at, convert in self._plain:
            results[at] = convert(results[at])
        return self._build(results, leaves)

    def __call__(self, leaves: Sequence[Any]) -> Any:
        """The function's result, or `NO_RESULT` if these leaves need more than the graph."""
        values, is_traced = list(leaves), self._is_transformed
        for at in self._tensors:
            if self._records and values[at]._node is not None:
                is_traced = True
            else:
                values[at] = values[at]._array
        if self._written and (is_traced or not core.are_apart(tuple(values), self._written)):
            return NO_RESULT
        if self.captured.draws:
            if any([isinstance(each, Vmap) for each in dispatch.entered()]):
                return NO_RESULT  # which has its own rules for drawing
            values += [random_key() for _ in range(self.captured.draws)]
        try:
            if is_traced:
                return self._traced(values, leaves)
            results = self.graph.run(values)
        except OpError:
            if self.captured.is_retried:
                return NO_RESULT
            raise
        for at in self._written if self._tensors else ():
            if at in self._tensors:
                guards.note_write(values[at])
        return self._finish(results, leaves)

    def _traced(self, values: list[Any], leaves: Sequence[Any]) -> Any:
        for at in self._wrappers:
            values[at] = values[at]._unwrapped()
        token = RECORDING.set(True)  # each use says for itself whether it is recorded
        try:
            results = list(apply(self.graph, values))
        finally:
            RECORDING.reset(token)
        for kind, at in self._outputs:
            is_wrapped = self._wrappers or type(results[at]) is not np.ndarray
            if convert := (_WRAPPED if is_wrapped else _PLAIN).get(kind):
                results[at] = convert(results[at])
        return self._build(results, leaves)


def _run_or_decline(run: Callable[..., Any], *leaves: Any) -> Any:
    try:
        return run(*leaves)
    except OpError:
        return None


def _run_drawing(run: Callable[..., Any], count: int, *leaves: Any) -> Any:
    return None if dispatch.entered() else run(*leaves, *[random_key() for _ in range(count)])
