"""A schedule in words."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from opmill.fusion.graph import Call
from opmill.fusion.schedule import Schedule
from opmill.fusion.stages import Stage
from opmill.fusion.tiling import Tiling, tile_of
from opmill_runtime import actions
from opmill_runtime.operand import Shape


def explained(schedule: Schedule) -> Iterator[str]:
    for number, step in enumerate(schedule.steps, 1):
        if isinstance(step, Call):
            yield f"{number}. not fused: {_name(step)}{_lines([step])}, {_reason(step)}"
        else:
            yield from _group(number, step, schedule)


def _group(number: int, step: Tiling, schedule: Schedule) -> Iterator[str]:
    tiles, group = math.prod([cut.pieces for cut in step.cuts]), step.group
    tile = _shape(tile_of(group.largest, step.cuts, step.full))
    yield f"{number}. fused" + (f", in {tiles} tiles of {tile}" if step.cuts else "")
    for stage in group.stages:
        calls = _calls(stage)
        kind = "loop" if stage.reduced is None else "reduction"
        names = ", ".join(map(_name, calls))
        yield f"   {kind} over {_shape(stage.domain)}: {names}{_lines(calls)}"
    for value in [x for x in group.made if x not in step.temporaries]:
        is_reduced = group.made[value][0].reduced is not None
        reason = "as a reduction must end before it is read" if is_reduced else "for a later step"
        reason = "as a result" if value in schedule.kept else reason
        yield f"   stores {value} {'in its argument' if value in schedule.in_place else reason}"


def _calls(stage: Stage) -> list[Call]:
    return sorted({term.call for term in stage.ordered}, key=lambda call: call.position)


def _name(call: Call) -> str:
    derives = call.op.gradient.derives if call.op.name in call.op.library.derived else ""
    name = call.op.library.public_name(derives or call.op.name)
    return f"{name}'s derivative" if derives else name


def _shape(shape: Shape) -> str:
    return f"[{','.join(map(str, shape))}]"


def _lines(calls: Iterable[Call]) -> str:
    origins = dict.fromkeys([call.origin for call in calls if call.origin])
    return f" ({', '.join(origins)})" if origins else ""


def _reason(call: Call) -> str:
    if call.plan.action in (actions.NOTHING, actions.FILL):
        return "as a tensor is empty"
    if call.plan.action == actions.RESHAPED_COPY:
        return "as it must copy"
    if call.op.body_kind in ("pointwise", "reduce"):
        return "as its plan depends on the size of a number"
    return f"as its body is {'a kernel' if call.op.body_kind == 'kernel' else 'in Python'}"
