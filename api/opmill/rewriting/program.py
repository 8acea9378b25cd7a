"""Runs a function of arrays as a program: traced once, rewritten, and run by C at any sizes."""

from __future__ import annotations

import threading
from collections.abc import Callable, Hashable, Sequence
from typing import Any, Final

import numpy as np

from opmill.rewriting.assembly import assembled
from opmill.rewriting.constants import Constants
from opmill.rewriting.graph import Graph
from opmill.rewriting.passes import PASSES
from opmill.rewriting.steps import CONSTANT, ELEMENTS, SIZES, Var, variables
from opmill.rewriting.symbols import OtherSizes, Untraceable
from opmill_ops import clone
from opmill_runtime.collector import few_collections
from opmill_runtime.core import get_instruction_set
from opmill_runtime.errors import OpError

PYTHON_RUNS: Final = "Python runs on each call: "
_MOST_PROGRAMS: Final = 16
_MOST_TRACES: Final = 64  # beyond which programs only displace each other
_MOST_SHAPES: Final = 32
_MOST_BYTES: Final = 64 << 20  # of what is kept for all the shapes
_OUTPUTS: Final = (Var, type(None), int, float, str)
_FAILURES: Final = (OtherSizes, OpError, ArithmeticError, LookupError, TypeError, ValueError)


class Program:
    """`prepare` computes what depends on the inputs' sizes alone, and `run` takes that too."""

    def __init__(self, graph: Graph, results: Any) -> None:
        self._count = len(graph.outputs) if type(results) is tuple else None
        given = [_memory(var) for var in graph.outputs]
        for rewrite in PASSES:
            rewrite(graph)
        _separate_outputs(graph, given)
        steps = graph.steps()
        early, late = ([x for x in steps if x.result.level == at] for at in (SIZES, ELEMENTS))
        ends = [*graph.outputs, *graph.end.args[0]]
        read = dict.fromkeys([*ends, *[x for step in late for x in step.operands]])
        sized = [x for x in read if x.level == SIZES and x.step]
        read |= dict.fromkeys([x for step in early for x in step.operands])
        constants = [x for x in read if x.level == CONSTANT]
        known = dict(zip(constants, graph.constants.computed(constants), strict=True))
        self.prepare = assembled(graph.inputs, early, sized, known)
        self.run = assembled([*graph.inputs, *sized], late, graph.outputs, known)
        self.text = "\n".join([*[f"for each shape: {step}" for step in early], *map(repr, late)])

    def finish(self, results: Sequence[Any]) -> Any:
        """What is read-only is the program's own, and the caller gets a copy."""
        own = [clone(x) if type(x) is np.ndarray and not x.flags.writeable else x for x in results]
        return own[0] if self._count is None else tuple(own)


def _memory(var: Var) -> Var:
    """What it may be a view of."""
    while (step := var.step) and (step.op.aliases if step.op else step.name == "python.getitem"):
        var = next(variables(step.args))
    return var


def _separate_outputs(graph: Graph, given: Sequence[Var]) -> None:
    """Passes change strides and sharing. An output is row-major, and shares only what it did."""
    owners: dict[Var, Var] = {var: var for var in graph.inputs}
    outputs = []
    for var, before in zip(graph.outputs, given, strict=True):
        if var.dtype and owners.setdefault(_memory(var), before) is not before:
            var = graph.call("clone", var)
        is_laid_out = var.ndim < 1 or _memory(var) in graph.inputs
        outputs.append(var if is_laid_out else graph.call("contiguous", var))
    graph.finish(outputs)


class Programs:
    """Calls a function that only computes, from ndarrays and numbers to one or a tuple of them.

    The read-only arrays that it reads must never change. Where no program can stand for it, or one
    fails, the function itself runs, so the errors are its own.
    """

    def __init__(
        self,
        function: Callable[..., Any],
        constants: Constants | None = None,
        trace: Callable[..., Any] | None = None,
    ) -> None:
        """`trace` is traced in the function's place, and is given the graph first."""
        self._function, self._constants = function, constants or Constants()
        self._traced = trace or (lambda graph, *inputs: function(*inputs))
        self._programs: list[tuple[Any, Program]] = []
        self._shapes: dict[Hashable, tuple[Program, Sequence[Any], int]] = {}
        self._lock, self._traces = threading.RLock(), 0
        self._obstacle = ""  # to any program

    def __call__(self, *inputs: Any) -> Any:
        key, traces = _signature(inputs), self._traces
        if found := self._shapes.get(key) or self._find(key, inputs):
            try:
                return found[0].finish(found[0].run(*inputs, *found[1]))
            except _FAILURES:
                pass
        try:
            result = self._function(*inputs)
        except Exception:
            self._traces = traces  # bad calls must not use up the good ones' traces
            raise
        if found:  # so it was the program that these sizes did not suit
            self._find(key, inputs, found[0])
        return result

    def explain(self, *inputs: Any) -> str:
        """The steps of the program for these inputs, or with none, of each that has been made."""
        if inputs:
            found = self._find(_signature(inputs), inputs)
        texts = [x.text for _, x in self._programs if not inputs or (found and x is found[0])]
        return "\n\n".join(texts) if texts else PYTHON_RUNS + self._obstacle

    def _find(self, key: Any, inputs: Sequence[Any], failed: Program | None = None) -> Any:
        kind = [key[0], *map(_kind, inputs)]
        with self._lock:
            self._shapes.pop(key, None)
            for program in [x for its, x in self._programs if its == kind and x is not failed]:
                if found := self._prepared(key, program, inputs):
                    return found
            if (made := self._trace(inputs)) is None:
                return None
            self._programs = [(kind, made), *self._programs[: _MOST_PROGRAMS - 1]]
            return self._prepared(key, made, inputs)

    def _prepared(self, key: Hashable, program: Program, inputs: Sequence[Any]) -> Any:
        try:
            sized = program.prepare(*inputs)
        except _FAILURES:
            return None
        arrays = [x for x in sized if type(x) is np.ndarray]
        for array in arrays:
            array.setflags(write=False)
        shapes = self._shapes
        found = shapes[key] = program, sized, sum([x.nbytes for x in arrays])
        while len(shapes) > _MOST_SHAPES or sum([x[2] for x in shapes.values()]) > _MOST_BYTES:
            del shapes[next(iter(shapes))]
        return found

    def _trace(self, inputs: Sequence[Any]) -> Program | None:
        if self._traces >= _MOST_TRACES:
            return None
        self._traces += 1
        try:
            with few_collections():
                return Program(*self._graph(inputs))
        except Untraceable as error:
            self._obstacle, self._traces = str(error), _MOST_TRACES
        except _FAILURES as error:
            self._obstacle = str(error)
        return None

    def _graph(self, inputs: Sequence[Any]) -> tuple[Graph, Any]:
        graph = Graph(self._constants)
        with graph.entered():
            try:
                (results,) = graph.lifted([self._traced(graph, *map(graph.input, inputs))])
            except OpError:
                raise
            except Exception as error:  # a symbol lacks most of an array's attributes
                raise Untraceable(str(error)) from None
        outputs = results if type(results) is tuple else (results,)
        if any([type(x) is tuple or not isinstance(x, _OUTPUTS) for x in outputs]):
            raise Untraceable("it gives more than arrays and numbers")
        graph.finish([x if type(x) is Var else Var(x, CONSTANT) for x in outputs])
        return graph, results


def _signature(inputs: Sequence[Any]) -> Hashable:
    described = [(x.shape, x.dtype) if type(x) is np.ndarray else repr(x) for x in inputs]
    return get_instruction_set(), *described


def _kind(value: Any) -> Any:
    """Sizes of 0 and 1 broadcast as no others do, so they have programs of their own."""
    if type(value) is np.ndarray:
        return value.dtype, [size if size < 2 else 2 for size in value.shape]
    return int if type(value) is int else repr(value)
