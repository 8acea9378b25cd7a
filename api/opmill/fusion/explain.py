"""A schedule in words."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Iterator

from opmill.fusion.graph import Call, Value
from opmill.fusion.schedule import Schedule
from opmill.fusion.stages import Stage
from opmill.fusion.tiling import Tiling, tile_of
from opmill_runtime import actions
from opmill_runtime.operand import Shape


def explained(schedule: Schedule) -> Iterator[str]:
    tilings = [step for step in schedule.steps if isinstance(step, Tiling)]
    finishers = {value: step for step in tilings for value in step.group.made}
    for number, step in enumerate(schedule.steps, 1):
        if isinstance(step, Call):
            yield f"{number}. not fused: {_name(step)}{_lines([step])}, {_reason(step)}"
            continue
        tile = _shape(tile_of(step.group.largest, step.cuts, step.full))
        tiles = math.prod([cut.pieces for cut in step.cuts])
        yield f"{number}. fused" + (f", in {tiles} tiles of {tile}" if step.cuts else "")
        for _, same in itertools.groupby(step.group.stages, lambda stage: id(stage.terms)):
            yield f"   {_loop(*same)}"
        for value in step.group.made:
            if value not in step.temporaries and finishers[value] is step:
                yield f"   stores {value} {_purpose(value, step, schedule)}"


def _loop(stage: Stage, *other_boxes: Stage) -> str:
    calls, kind = _calls(stage), "loop" if stage.reduced is None else "reduction"
    more = f" and {len(other_boxes)} more boxes" if other_boxes else ""
    return (
        f"{kind} over {_shape(stage.domain)}{more}: {', '.join(map(_name, calls))}{_lines(calls)}"
    )


def _purpose(value: Value, step: Tiling, schedule: Schedule) -> str:
    if value in schedule.kept:
        return "in its argument" if value in schedule.in_place else "as a result"
    if step.group.made[value][0].reduced is not None:
        return "since a reduction must end before it is read"
    return "for a later step"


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
