"""The tape inside another transform, where the values that it records are that one's.

It has a level of its own, and shares its nodes, rules and backward pass with the outermost tape.
It saves lower values and runs formulas on them, so the levels below see the backward pass as ops.
"""

from __future__ import annotations

from typing import Any

from opmill.autograd.graph import Leaf, Node
from opmill.autograd.mode import RECORDING
from opmill.autograd.record import RecordingPlan, part_nodes
from opmill.faces.mixing import face_of
from opmill.tracing import Traced, Transform
from opmill_runtime.errors import GradientError
from opmill_runtime.op import Args, Op


class Recorded(Traced):
    """Its note is its node, or None for a constant."""

    __slots__ = ()

    @property
    def requires_grad(self) -> bool:
        return self._note is not None

    def _is_constant(self) -> bool:
        return (self._note is None or not RECORDING.get()) and super()._is_constant()

    def _become(self, other: Traced) -> None:
        if type(self._note) is Leaf:
            raise GradientError("a primal cannot be written to; write to a clone")
        if self._note is not None and not RECORDING.get():
            raise GradientError("a write under no_grad() would lose this tensor's history")
        super()._become(other)


class NestedTape(Transform):
    traced = Recorded

    def apply(self, op: Op, args: Args) -> Any:
        face, (lowered, nodes) = face_of(args), self.split(op, args)
        if not nodes or not RECORDING.get():
            return self.wrap_results(op, face, op.call(*lowered))
        notes, key = op.notes(lowered), (NestedTape, *nodes)
        recording = notes.get(key)
        if recording is None:
            recording = notes[key] = RecordingPlan(op, notes[None][0], lowered, tuple(nodes))
        if recording.follows:
            return self.follow(op, recording.plan, args)
        result, rule = op.call(*lowered), recording.rule
        if rule is None:
            return self.wrap_results(op, face, result)
        edges, saved = tuple([nodes[at] for at in rule.places]), rule.save(args, lowered, result)
        if op.results is None:
            return self.wrap(face, result, Node(rule, edges, saved, result.shape, result.dtype))
        return self.wrap_results(op, face, result, part_nodes(rule, edges, saved, result))
