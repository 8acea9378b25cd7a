"""The backward pass: one loop over the tape, newest node first."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from operator import attrgetter
from typing import Any

import numpy as np

from opmill_runtime.autograd import guards
from opmill_runtime.autograd.errors import GradientError
from opmill_runtime.autograd.graph import Leaf, Node, Part
from opmill_runtime.autograd.handle import Handle, builtin, owner, unwrap, wrap
from opmill_runtime.autograd.indexing import Patch
from opmill_runtime.autograd.mode import RECORDING
from opmill_runtime.typing import Array

_TIME = attrgetter("time")


class Sweep:
    """The nodes between some results and `targets`, or all the leaves under the results."""

    def __init__(self, roots: Iterable[Node], targets: Collection[Node] | None = None) -> None:
        seen = set(roots)
        found = list(seen)
        leaves: list[Node] = []
        for node in found:
            if type(node) is Leaf or (targets is not None and node in targets):
                leaves.append(node)
                continue
            for edge in node.edges:
                if edge not in seen:
                    seen.add(edge)
                    found.append(edge)
        self.targets = leaves if targets is None else [x for x in leaves if x in targets]
        # Whether the results also depend on something that an outer gradient is being taken of.
        self.is_nested = targets is not None and any(
            [type(x) is Leaf and x.is_open and x not in targets for x in leaves]
        )
        self.order = sorted(seen.difference(leaves), key=_TIME)
        self.wanted: dict[Node, tuple[bool, ...]] = {}  # of the nodes that need only some edges
        if len(self.targets) < len(leaves):
            self._prune()
        self.order.reverse()

    def _prune(self) -> None:
        leading = set(self.targets)
        for node in self.order:
            wanted = tuple([edge in leading for edge in node.edges])
            if any(wanted):
                leading.add(node)
                if not all(wanted):
                    self.wanted[node] = wanted
        self.order = [node for node in self.order if node in leading]

    def run(
        self, seeds: Iterable[tuple[Node, Any]], records: bool, releases: bool
    ) -> dict[Node, Any]:
        """The gradient of each target that has one."""
        token = RECORDING.set(records)
        try:
            return self._run(seeds, records, releases)
        finally:
            RECORDING.reset(token)

    def _run(
        self, seeds: Iterable[tuple[Node, Any]], records: bool, releases: bool
    ) -> dict[Node, Any]:
        add, wanted = builtin.ops.add, self.wanted
        pending: dict[Node, Any] = {}
        private: set[Node] = set()  # whose pending gradient nothing else refers to
        for node, seed in seeds:
            pending[node] = add(pending[node], seed) if node in pending else seed
        for node in self.order:
            grad = pending.pop(node, None)
            step, saved = node.step, node.saved
            if grad is None:
                continue
            if step is None:
                assert type(node) is Part
                parts = pending.setdefault(node.edges[0], {})
                parts[node.index] = add(parts[node.index], grad) if node.index in parts else grad
                continue
            if saved is None:
                raise _released(step.name)
            if guards.last_write > node.time:
                guards.check_unwritten(node, saved)
            gradients = step.pull(node, grad, wanted.get(node), records)
            if releases and saved:
                node.saved = None
            for edge, gradient in gradients:
                held = pending.get(edge)
                if type(gradient) is Patch:
                    gradient = gradient.added_to(held, edge in private, edge)
                    private.add(edge)
                elif held is None:
                    pass
                elif edge in private:
                    gradient = add(held, gradient, out=held)
                else:
                    gradient = add(held, gradient)
                    if not records:
                        private.add(edge)
                pending[edge] = gradient
        return pending


def _released(name: str) -> GradientError:
    error = GradientError(
        "an earlier backward pass freed what its gradient reads; "
        "give that pass retain_graph=True, or compute the result again"
    )
    error.op = name
    return error


class Handover:
    """Makes gradients the caller's own: writable, and sharing no memory with anything."""

    def __init__(self, cotangents: Iterable[Any]) -> None:
        self._taken = {id(x): x for x in map(owner, map(unwrap, cotangents))}

    def array(self, gradient: Any, node: Node) -> Array:
        if gradient is None:
            return np.zeros(node.shape, node.dtype)
        array: Array = unwrap(gradient)
        memory = owner(array)
        is_whole = array is memory or (array.nbytes == memory.nbytes and _is_dense(array))
        if is_whole and array.flags.writeable and id(memory) not in self._taken:
            self._taken[id(memory)] = memory
            return array
        copy: Array = builtin.ops.astype(array, array.dtype)
        return copy

    def tensor(self, gradient: Any, node: Node) -> Any:
        history = gradient._node if isinstance(gradient, Handle) else None
        if history is not None:  # a later node may have saved this very array
            return builtin.ops.astype(gradient, node.dtype)
        return wrap(self.array(gradient, node))


def _is_dense(array: Array) -> bool:
    return array.flags.forc or all(
        [s for s, n in zip(array.strides, array.shape, strict=True) if n > 1]
    )
