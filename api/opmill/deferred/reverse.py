"""A graph on a tape: one step for many ops, whose backward pass is another graph."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from opmill.autograd import graph as tape
from opmill.autograd.backward import Sweep
from opmill.autograd.handle import Kind, wrap
from opmill.autograd.mode import enable_grad
from opmill.autograd.nested import NestedTape
from opmill.deferred.graphs import Graph, is_number, layout, node_like, shown
from opmill.deferred.symbols import Node, Symbol, Symbolic, memory_of, uses_between
from opmill.faces.tensor import TensorFace
from opmill.fusion.graph import Value
from opmill_runtime.keys import Keys
from opmill_runtime.operand import dense_strides

Apply = Callable[[Graph, Sequence[Any]], Sequence[Any]]


class _Tape(NestedTape):
    """It remembers the place on the tape of each symbol that it wraps."""

    def __init__(self) -> None:
        self.places: dict[Node, tape.Node] = {}

    def wrap(self, face: type, value: Any, note: Any = None) -> Any:
        if note is not None and isinstance(value, Symbol):
            self.places[value._note] = note
        return super().wrap(face, value, note)


def _saved(sweep: Sweep) -> set[Node]:
    """What the ops of a sweep save, with whatever that is a view of."""
    values = [x for step in sweep.order for x in step.saved or ()]
    values += [item for x in values if type(x) is tuple for item in x]
    nodes = [x._note for x in values if isinstance(x, Symbol)]
    nodes += [x.items[0] for x in values if type(x) is Keys]
    for node in nodes:
        nodes += node.use.sources if node.use and _is_view(node) else ()
    return set(nodes)


def _is_view(node: Node) -> bool:
    sources = [x for x in node.use.sources if not x.is_number] if node.use else []
    return any([memory_of(x.value) is memory_of(node.value) for x in sources])


class Group(NamedTuple):
    """The outputs that depend on the same recording inputs. All are positions.

    Each has those of what its gradient reads, among the forward graph's inputs and then outputs.
    """

    outputs: dict[int, list[int]]
    edges: tuple[int, ...]


class Reverse:
    """A graph's forward pass, which also gives what is saved, and its backward passes."""

    def __init__(self, graph: Graph, values: Sequence[Any], recording: Sequence[int]) -> None:
        self._symbolic, self._tape = Symbolic(), _Tape()
        inputs = list(map(node_like, values))
        given = shown(self._symbolic, inputs)
        self._leaves = {at: tape.Leaf(given[at], True) for at in recording}
        for at, leaf in self._leaves.items():
            given[at] = self._tape.wrap(TensorFace, given[at], leaf)
        with self._tracing(), self._tape.entered():
            results = graph.interpret(given, self._symbolic)
        roots = [x._note if self._tape.owns(x) else None for x in results]
        outputs = [self._symbolic.node(x._value if self._tape.owns(x) else x) for x in results]
        self.count = len(outputs)
        sources = self._sources(inputs, outputs, _saved(Sweep(filter(None, roots))))
        self._nodes = [*inputs, *outputs]
        places = {node: at for at, node in reversed(list(enumerate(self._nodes)))}
        groups: dict[tuple[int, ...], Group] = {}
        for r, sweep in [(r, Sweep([root])) for r, root in enumerate(roots) if root is not None]:
            reached = set(sweep.targets)
            edges = tuple([at for at, leaf in self._leaves.items() if leaf in reached])
            kept = {source for node in _saved(sweep) for source in sources.get(node) or ()}
            for node in sorted(kept.difference(places), key=_age):
                places[node] = len(self._nodes)
                self._nodes.append(node)
            group = groups.setdefault(edges, Group({}, edges))
            group.outputs[r] = sorted([places[node] for node in kept])
        self.groups = list(groups.values())
        self.saved = {at for each in self.groups for read in each.outputs.values() for at in read}
        self.recorded = {r for each in self.groups for r in each.outputs}
        used = {edge for node in Sweep(filter(None, roots)).order for edge in node.edges}
        # The parts that also get a gradient from other outputs, which never reaches the tape.
        self.inner = {len(inputs) + r for r, root in enumerate(roots) if root in used}
        self._roots = [self._tape.places.get(node) for node in self._nodes]
        self._roots[len(inputs) : len(inputs) + len(roots)] = roots
        self.forward = Graph(inputs, self._nodes[len(inputs) :])
        for made in self.groups:  # a formula that needs elements must be found before it is late
            seeds = {len(inputs) + r: _dense(outputs[r].value) for r in made.outputs}
            read = {at for each in made.outputs.values() for at in each}
            self._backward(tuple(read), seeds, made.edges)

    @contextmanager
    def _tracing(self) -> Iterator[None]:
        with self._symbolic.entered(), enable_grad():
            yield

    @staticmethod
    def _sources(
        inputs: list[Node], outputs: list[Node], saved: set[Node]
    ) -> dict[Node, set[Node] | None]:
        """What to keep so that the backward pass can have each node, or None if it cannot.

        Pointwise ops are done again, as that costs less than storing their results. But the caller
        may write to any input or output that the plain tape would not save, so those are not read.
        """
        found: dict[Node, set[Node] | None] = {
            x: {x} if x in saved or x.is_number else None for x in inputs
        }
        given, visible = set(inputs), {x.value for x in outputs}
        for use in uses_between(inputs, saved):
            parts = [found.get(x, set()) for x in use.sources]  # a constant needs nothing
            again = None if None in parts else set().union(*parts)  # type: ignore[arg-type]
            for node in use.results:
                if _is_view(node):
                    found[node] = again
                    continue
                is_free = node.value in visible and node in saved
                is_cheap = use.op.body_kind == "pointwise" and again is not None
                # What must be stored to do it again, in the place of a result that may be needed.
                extra = len((again or set()) - given - saved) + (node in saved)
                if is_cheap and not is_free and extra <= 1:
                    found[node] = again
                else:
                    found[node] = {node} if is_free or node.value not in visible else None
        return found

    def backward(
        self, saved: tuple[int, ...], seeds: dict[int, Any], edges: tuple[int, ...]
    ) -> tuple[Graph, list[int]]:
        """Takes what is saved and then the seeds. Gives the gradients of the inputs listed."""
        key = (saved, edges, *seeds, *map(layout, seeds.values()))
        made: tuple[Graph, list[int]] = self.forward.derived(
            key, lambda: self._backward(saved, seeds, edges)
        )
        return made

    def _backward(
        self, saved: tuple[int, ...], seeds: dict[int, Any], edges: tuple[int, ...]
    ) -> tuple[Graph, list[int]]:
        symbolic, cotangents = self._symbolic, list(map(node_like, seeds.values()))
        pairs: Any = [
            (self._roots[at], symbolic.symbol(node))
            for at, node in zip(seeds, cotangents, strict=True)
        ]
        with self._tracing():
            sweep = Sweep([root for root, _ in pairs], {self._leaves[at] for at in edges})
            found = sweep.run(pairs, None, False, is_traced=True)
            reached = [at for at in edges if self._leaves[at] in found]
            gradients = [symbolic.node(found[self._leaves[at]]) for at in reached]
        symbolic.calls.clear()
        symbolic.fallible.clear()
        return Graph([*[self._nodes[at] for at in saved], *cotangents], gradients), reached

    def is_recorded(self, at: int) -> bool:
        return self._roots[at] is not None


def _age(node: Node) -> tuple[int, int]:
    assert node.use is not None
    return node.use.position, node.use.results.index(node)


def _dense(value: Value) -> Value:
    return Value(value.shape, value.dtype, dense_strides(value.shape, value.dtype.itemsize))


class Step:
    """Its node's parts are numbered as saved values are. Each of those comes with its number."""

    __slots__ = ("apply", "group", "reverse")
    name = "a compiled function"

    def __init__(self, reverse: Reverse, group: Group, apply: Apply) -> None:
        self.reverse, self.group, self.apply = reverse, group, apply

    def pull(
        self, node: tape.Node, grad: Any, wanted: tuple[bool, ...] | None, kind: Kind | None
    ) -> Sequence[tuple[tape.Node, Any]]:
        group, saved = self.group, dict(node.saved)
        edges = dict(zip(group.edges, node.edges, strict=True))
        chosen = group.edges
        if wanted is not None:
            chosen = tuple([at for at, is_wanted in zip(chosen, wanted, strict=True) if is_wanted])
        if kind:
            saved = {at: self._reconnected(node, kind, edges, at, x) for at, x in saved.items()}
        graph, reached = self.reverse.backward(tuple(saved), grad, chosen)
        gradients = self.apply(graph, [*saved.values(), *grad.values()])
        return [(edges[at], x) for at, x in zip(reached, gradients, strict=True)]

    def _reconnected(
        self, node: tape.Node, kind: Kind, edges: dict[int, tape.Node], at: int, array: Any
    ) -> Any:
        """A saved array with its place in the graph, for a second derivative."""
        if is_number(array):
            return array
        if at < len(self.reverse.forward.inputs) or not self.reverse.is_recorded(at):
            return wrap(kind, array, edges.get(at))
        return wrap(kind, array, tape.Part(node, at, array.shape, array.dtype))
