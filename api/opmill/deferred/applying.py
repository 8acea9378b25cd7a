"""Runs a graph on any interpreter's values, by making of it a graph for the level below."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opmill._tensor import Tensor
from opmill.autograd import graph as tape
from opmill.autograd import guards
from opmill.autograd.handle import Handle, unwrap, wrap
from opmill.autograd.mode import RECORDING, enable_grad
from opmill.autograd.nested import NestedTape
from opmill.autograd.record import TAPE
from opmill.batching.interpreter import Vmap
from opmill.deferred.active import FUSES_TAPE
from opmill.deferred.graphs import Graph, is_number, layout, node_like, shown
from opmill.deferred.reverse import Reverse, Step
from opmill.deferred.symbols import Symbolic, Unsupported
from opmill.faces.tensor import TensorFace
from opmill.forward.interpreter import Forward, Undefined
from opmill.tracing import Transform
from opmill_runtime import dispatch


def apply(graph: Graph, values: Sequence[Any]) -> Sequence[Any]:
    """The outputs of a graph that writes nothing. One that nothing traces may be a plain array."""
    interpreter = dispatch.innermost(values)
    if interpreter is None:
        return graph.run(values)
    results = None
    if interpreter is TAPE or type(interpreter) is NestedTape:
        results = _recorded(interpreter, graph, values) if FUSES_TAPE.get() else None
    elif type(interpreter) is Forward or (type(interpreter) is Vmap and interpreter.is_open):
        results = _transformed(interpreter, graph, values)
    return graph.interpret(values) if results is None else results


def _attempted(make: Callable[[], Any]) -> Callable[[], Any]:
    """What cannot be traced runs op by op, and raises there if it must."""

    def attempt() -> Any:
        try:
            return make()
        except (Exception, Unsupported):
            return None

    return attempt


def _recorded(interpreter: Any, graph: Graph, values: Sequence[Any]) -> Sequence[Any] | None:
    is_outermost = interpreter is TAPE
    if is_outermost:
        lowered = list(map(unwrap, values))
        notes = [x._node if isinstance(x, Handle) else None for x in values]
    else:
        lowered = [x._value if interpreter.owns(x) else x for x in values]
        notes = [x._note if interpreter.owns(x) else None for x in values]
    recording = tuple([at for at, note in enumerate(notes) if note is not None])
    if not recording or not RECORDING.get():
        return apply(graph, lowered)
    make = _attempted(lambda: Reverse(graph, lowered, recording))
    if (reverse := graph.derived((Reverse, recording), make)) is None:
        return None
    made = apply(reverse.forward, lowered)
    results, known, count = list(made[: reverse.count]), [*lowered, *made], len(values)
    for at in reverse.saved:
        x = known[at]
        if at >= count:
            is_exposed = at - count < reverse.count and at - count not in reverse.recorded
        elif x is values[at]:
            is_exposed = not graph.inputs[at].is_guarded
        else:
            is_exposed = type(x) is np.ndarray and not x.flags.writeable
        if is_exposed and not is_number(x):
            known[at] = guards.snapshot(x) if type(x) is np.ndarray else x._snapshot()
    for group in reverse.groups:
        edges = tuple([notes[at] for at in group.edges])
        node = tape.Node(Step(reverse, group, apply), edges, (), (), None)
        for r, read in group.outputs.items():
            x, saved = made[r], tuple([(at, known[at]) for at in read])
            part = tape.Part(node, count + r, x.shape, x.dtype, saved)
            results[r] = (
                wrap(Tensor, x, part) if is_outermost else interpreter.wrap(TensorFace, x, part)
            )
    return results


def _transformed(interpreter: Any, graph: Graph, values: Sequence[Any]) -> Sequence[Any] | None:
    """Under `vmap`, whose note is a flag, or `jvp`, whose note is a value of the level below."""
    lowered = [x._value if interpreter.owns(x) else x for x in values]
    notes = [x._note if interpreter.owns(x) else None for x in values]
    if Undefined in map(type, notes):
        return None
    lowered += [note for note in notes if note is not None and note is not True]
    marks = tuple([note if note is None or note is True else False for note in notes])
    key = (type(interpreter), marks, *map(layout, lowered))
    found = graph.derived(key, _attempted(lambda: _lowered(interpreter, graph, lowered, marks)))
    if found is None:
        return None
    made = apply(found[0], lowered)
    tangents = iter(made[len(found[1]) :])
    return [
        x if mark is None else interpreter.wrap(TensorFace, x, mark or next(tangents))
        for x, mark in zip(made, found[1], strict=False)
    ]


def _lowered(
    like: Transform, graph: Graph, values: Sequence[Any], marks: Sequence[bool | None]
) -> tuple[Graph, list[bool | None]]:
    """A mark is a note of None or True, or False for a tangent. Tangents follow all the values."""
    symbolic, inputs = Symbolic(), list(map(node_like, values))
    interpreter = Vmap(like.size, "error", []) if isinstance(like, Vmap) else Forward()
    symbols = shown(symbolic, inputs)
    tangents = iter(symbols[len(marks) :])
    given = [
        x if mark is None else interpreter.wrap(TensorFace, x, mark or next(tangents))
        for x, mark in zip(symbols, marks, strict=False)
    ]
    with symbolic.entered(), interpreter.entered(), enable_grad():
        results = graph.interpret(given, symbolic)
        notes = [x._note if interpreter.owns(x) else None for x in results]
        if Undefined in map(type, notes):
            raise Unsupported("an op has no derivative")
        outputs = [x._value if interpreter.owns(x) else x for x in results]
        outputs += [note for note in notes if note is not None and note is not True]
        nodes = list(map(symbolic.node, outputs))
    return Graph(inputs, nodes), [x if x is None or x is True else False for x in notes]
