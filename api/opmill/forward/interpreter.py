"""The interpreter of forward mode. Each `jvp` has its own, so no two confuse their tangents."""

from __future__ import annotations

from typing import Any, NamedTuple

from opmill.autograd.record import RecordingPlan
from opmill.faces.mixing import face_of
from opmill.forward.jvp_rule import JvpRule, Tangents
from opmill.tracing import Traced, Transform
from opmill_runtime.dtypes import COMPLEX
from opmill_runtime.errors import GradientError
from opmill_runtime.op import Args, Op
from opmill_runtime.plan import Plan


class Undefined(NamedTuple):
    """The tangent of what an op with no derivative gave.

    It raises when it reaches a result, so a value that only feeds a comparison or is detached does
    no harm, as in reverse mode.
    """

    error: GradientError


class Dual(Traced):
    """Its note is its tangent, of a lower level and of its shape and dtype; or None for zeros."""

    __slots__ = ()

    def _is_constant(self) -> bool:
        return self._note is None and super()._is_constant()


class Forward(Transform):
    traced = Dual

    def apply(self, op: Op, args: Args) -> Any:
        face, (lowered, tangents) = face_of(args), self.split(op, args)
        if not tangents:
            return self.wrap_results(op, face, op.call(*lowered))
        notes, key = op.notes(lowered), (Forward, *tangents)
        known = notes.get(key)
        if known is None:
            plan = notes[None][0]
            recording = RecordingPlan(op, plan, lowered, tuple(tangents))
            is_real = _is_real(plan, tangents)
            known = notes[key] = recording, recording.rule and JvpRule(recording.rule, is_real)
        recording, rule = known
        if recording.follows:
            return self.follow(op, recording.plan, args)
        result = op.call(*lowered)
        found = _pushed(rule, lowered, result, tangents) if rule else ()
        return self.wrap_results(op, face, result, found)


def _is_real(plan: Plan, tangents: Tangents) -> bool:
    """Whether no result is complex, nor any input that has a tangent, as the body sees it."""
    if COMPLEX in [plan.element.kind, *[dtype.kind for _, dtype, _ in plan.results]]:
        return False
    return all([type(x) is Undefined or x.dtype.kind != "c" for x in tangents.values()])


def _pushed(rule: JvpRule, arrays: Args, result: Any, tangents: Tangents) -> list[Any]:
    for place in rule.places:
        if type(undefined := tangents[place]) is Undefined:
            break
    else:
        try:
            if rule.reverse.missing:
                rule.reverse.refuse(None)
            return rule.push(arrays, result, tangents)
        except GradientError as error:
            undefined = Undefined(error)
    return [undefined if is_float else None for is_float in rule.reverse.floats]
