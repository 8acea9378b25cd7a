"""A pure function of arrays and numbers, and the ways to run it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

import numpy as np

from opmill.autograd.mode import RECORDING
from opmill.autograd.nested import Recorded
from opmill.deferred.symbols import Node, Symbolic, mapped, number_node, uses_between
from opmill.fusion.graph import Value
from opmill.fusion.program import Program
from opmill_runtime.keys import Keys

_MOST_DERIVED: Final = 32


def is_number(value: Any) -> bool:
    """A float, or the int that is a random op's key."""
    return type(value) is float or type(value) is int


def layout(value: Any) -> Any:
    """All that a graph assumes of an input."""
    return type(value) if is_number(value) else (value.shape, value.dtype, value.strides)


def node_like(value: Any) -> Node:
    if is_number(value):
        return number_node(value)
    return Node(Value(value.shape, value.dtype, value.strides))


class Graph:
    """`writes` has, by the position of an input, the node to store in its array.

    Outputs that have one value are one array.
    """

    def __init__(
        self,
        inputs: Sequence[Node],
        outputs: Sequence[Node],
        writes: Mapping[int, Node] | None = None,
    ) -> None:
        self.inputs, self.outputs, self.writes = inputs, outputs, writes or {}
        self.uses = uses_between(inputs, [*outputs, *self.writes.values()])
        self._derived: dict[Any, Any] = {}
        self._program: Program | None = None
        # Where each output is among the inputs, the program's results and the constants.
        self._places: list[int] | None = None
        self._constants: list[Any] = []

    def derived(self, key: Any, make: Callable[[], Any]) -> Any:
        """Something that follows from this graph, and is made once."""
        found = self._derived.get(key, self)
        if found is self:
            if len(self._derived) >= _MOST_DERIVED:
                self._derived.clear()
            found = self._derived[key] = make()
        return found

    @property
    def program(self) -> Program:
        if self._program is None:
            given = [node.value for node in self.inputs]
            wanted = [node.value for node in self.outputs]
            others = [x for x in dict.fromkeys(wanted) if x not in set(given)]
            made = [x for x in others if x.constant is None]
            constants = [x for x in others if x.constant is not None]
            if made != wanted:
                places = {x: at for at, x in enumerate([*given, *made, *constants])}
                self._places = [places[x] for x in wanted]
                self._constants = [x.constant for x in constants]
            writes = {given[at]: node.value for at, node in self.writes.items()}
            self._program = Program(given, made, writes)
        return self._program

    @property
    def is_direct(self) -> bool:
        """Whether the program's results are the outputs."""
        return self.program is not None and self._places is None

    def run(self, values: Sequence[Any]) -> Sequence[Any]:
        """On plain arrays, of any layout."""
        results = self._try(values)
        if results is None:
            key = tuple(map(layout, values))
            results = self.derived(key, lambda: self._laid_like(values))._try(values)
        return self.store(values, self.interpret(values)) if results is None else results

    def _try(self, values: Sequence[Any]) -> Sequence[Any] | None:
        results: Any = (self._program or self.program).run(*values)
        if self._places is None or results is None:
            return results  # type: ignore[no-any-return]
        known = (*values, *results, *self._constants)
        return [known[at] for at in self._places]

    def _laid_like(self, values: Sequence[Any]) -> Graph:
        symbolic, inputs = Symbolic(), list(map(node_like, values))
        token = RECORDING.set(True)
        try:
            with symbolic.entered():
                results = self.interpret(shown(symbolic, inputs), symbolic)
                nodes = list(map(symbolic.node, results))
        finally:
            RECORDING.reset(token)
        count = len(self.outputs)
        return Graph(inputs, nodes[:count], dict(zip(self.writes, nodes[count:], strict=True)))

    def without_writes(self) -> Graph:
        """Its outputs are followed by the values to write."""
        if not self.writes:
            return self
        outputs = [*self.outputs, *self.writes.values()]
        graph: Graph = self.derived("unwritten", lambda: Graph(self.inputs, outputs))
        return graph

    def store(self, values: Sequence[Any], results: Sequence[Any]) -> Sequence[Any]:
        """Makes the writes, from what `without_writes` gave, and gives the outputs."""
        count = len(self.outputs)
        written = [x if x.base is None else x.copy("K") for x in results[count:]]
        for at, result in zip(self.writes, written, strict=True):
            np.copyto(values[at], result)
        return results[:count]

    def interpret(self, values: Sequence[Any], symbolic: Symbolic | None = None) -> list[Any]:
        """Op by op, on any interpreter's values. Gives the outputs, then the values to write.

        If symbols lie under them, each number is a node.
        """
        known = dict(zip(self.inputs, values, strict=True))
        wanted, records = [*self.outputs, *self.writes.values()], RECORDING.get()
        last = {node: use for use in self.uses for node in use.sources} | dict.fromkeys(wanted)

        def find(node: Node) -> Any:
            return known.get(node, node.constant)

        token = RECORDING.set(records)
        try:
            for use in self.uses:
                RECORDING.set(records and use.records)
                args = mapped(use.args, Node, find)
                if symbolic and Node in map(type, args):  # such a use is never recorded
                    given = symbolic.apply(use.op, mapped(args, Recorded, lambda x: x._value))
                else:
                    given = use.op.call(*args)
                for node, x in zip(use.results, given if use.op.results else (given,), strict=True):
                    known.setdefault(node, x)
                for node in use.sources:
                    if last[node] is use:
                        known.pop(node, None)
        finally:
            RECORDING.reset(token)
        return list(map(find, wanted))


def shown(symbolic: Symbolic, inputs: Sequence[Node]) -> list[Any]:
    """Inputs as `interpret` takes them."""
    return [
        symbolic.symbol(x)
        if not x.is_number
        else x
        if type(x.value.example) is float
        else Keys(symbolic, [x])
        for x in inputs
    ]
