"""The backward pass: one loop over the tape, newest node first."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from operator import attrgetter
from typing import Any

import numpy as np

from opmill.autograd import guards
from opmill.autograd.batch import Batch, batch_of, takes_stacks
from opmill.autograd.graph import Leaf, Node, Part
from opmill.autograd.handle import Kind
from opmill.autograd.indexing import Patch
from opmill.autograd.mode import RECORDING
from opmill.autograd.stacks import added
from opmill.autograd.undo import Rollback, twin
from opmill.untyped import ops
from opmill_runtime.dispatch import Tracer
from opmill_runtime.errors import GradientError

_TIME = attrgetter("time")


class Sweep:
    """The nodes between some results and `targets`, or all the leaves under the results."""

    def __init__(self, roots: Iterable[Node], targets: Collection[Node] | None = None) -> None:
        seen = set(roots)
        found = list(seen)
        self.order: list[Node] = []
        self.targets: list[Node] = []
        # Whether the results also depend on something that an outer gradient is being taken of.
        self.is_nested = has_others = False
        for node in found:
            if type(node) is Leaf if targets is None else node in targets:
                self.targets.append(node)
            elif type(node) is Leaf:
                has_others = True
                self.is_nested |= node.is_open
            else:
                self.order.append(node)
                for edge in node.edges:
                    if edge not in seen:
                        seen.add(edge)
                        found.append(edge)
        self.order.sort(key=_TIME)
        self.wanted: dict[Node, tuple[bool, ...]] = {}  # of the nodes that need only some edges
        if has_others:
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
        self,
        seeds: Sequence[tuple[Node, Any]],
        kind: Kind | None,
        releases: bool,
        is_traced: bool = False,
    ) -> dict[Node, Any]:
        """The gradient of each target that has one. With a `kind`, the pass is itself recorded.

        If it `is_traced`, its values are other interpreters', and a tape under those may record.
        """
        token = RECORDING.set(kind is not None or (is_traced and RECORDING.get()))
        try:
            batch = batch_of(seeds) if is_traced and not kind else None
            if batch is not None and (stacks := batch.lowered(seeds)) is not None:
                return self._run(stacks, kind, releases, batch)
            return self._run(seeds, kind, releases, None)
        finally:
            RECORDING.reset(token)

    def _run(
        self,
        seeds: Iterable[tuple[Node, Any]],
        kind: Kind | None,
        releases: bool,
        batch: Batch | None,
    ) -> dict[Node, Any]:
        add, wanted = ops.add, self.wanted
        pending: dict[Node, Any] = {}
        private: set[Node] = set()  # whose pending gradient nothing else refers to
        handed: dict[Node, Any] = {}  # what the parts that were reached hold for their calls
        rollback = None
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
                if saved != ():
                    _hand_over(node, handed, releases)
                continue
            if saved is None:
                raise _released(step.name)
            source = node
            if handed and node in handed:
                source = twin(node, saved := saved + handed.pop(node))
            if guards.last_write > node.time and saved:
                guards.check_unwritten(node, saved)
                rollback = rollback or Rollback()
                source = rollback.restored(source)
            edges = wanted.get(node) if wanted else None
            if batch is None:
                gradients = step.pull(source, grad, edges, kind)
            elif takes_stacks(step, saved):
                gradients = step.pull(source, grad, edges, None, batch)  # type: ignore[call-arg]
            else:
                gradients = step.pull(source, batch.raised(grad), edges, None)
                if (stacks := batch.lowered(gradients)) is not None:
                    gradients = stacks
                else:
                    pending, batch = _raised(pending, batch), None
            if releases and node.saved:
                node.saved = None
            for edge, gradient in gradients:
                held = pending.get(edge)
                if type(gradient) is Patch:
                    if isinstance(held, Tracer):
                        gradient = add(held, gradient.added_to(None, False, edge, node in private))
                    else:
                        gradient = gradient.added_to(held, edge in private, edge, node in private)
                        private.add(edge)
                elif held is None:
                    pass
                elif edge in private and type(gradient) is type(held) is np.ndarray:
                    gradient = add(held, gradient, out=held)
                else:
                    gradient = (add if type(held) is np.ndarray else added)(held, gradient)
                    if not kind:
                        private.add(edge)
                pending[edge] = gradient
        return pending if batch is None else _raised(pending, batch)


def _hand_over(part: Node, handed: dict[Node, Any], releases: bool) -> None:
    call = part.edges[0]
    if part.saved is None:
        raise _released(call.step.name if call.step else "")
    handed[call] = handed.get(call, ()) + part.saved
    if releases:
        part.saved = None


def _raised(stacks: dict[Node, Any], batch: Batch) -> dict[Node, Any]:
    return {node: batch.raised(stack) for node, stack in stacks.items()}


def _released(name: str) -> GradientError:
    error = GradientError(
        "an earlier backward pass freed what its gradient reads; "
        "give that pass retain_graph=True, or compute the result again"
    )
    error.op = name
    return error
