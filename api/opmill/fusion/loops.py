"""What fusion needs to know of a call whose body is `pointwise` or `reduce`."""

from __future__ import annotations

import math
from typing import Any, Final, NamedTuple

import numpy as np

from opmill.fusion.graph import Call, Value
from opmill_runtime import actions, dtypes, kinds
from opmill_runtime.bodies import ElementBody
from opmill_runtime.core import core
from opmill_runtime.operand import Shape

# A number in such a range is planned for like any other, wherever a rule reads its magnitude.
_USUAL_FLOATS: Final = (-65504.0, 65504.0)
_USUAL_INTEGERS: Final = (0.0, 127.0)
_FOLDED_COST: Final = 1.0  # of a power that is a product or a root


class View(NamedTuple):
    """An operand, as a place in the value that it is a view of."""

    value: Value
    base: Value
    offset: int
    is_scalar: bool


class Loop(NamedTuple):
    kernel: int  # its address
    values: list[Any]  # of all its operands, numbered as in `Term`
    operands: dict[int, View]
    body: ElementBody | None  # if it can be a term among others
    folded: dict[int, float]  # constant operands for which the body is shorter
    cost: float  # in cycles for eight elements

    @property
    def scalar_count(self) -> int:
        tensors = sum([not view.is_scalar for view in self.operands.values()])
        return len(self.body.read) - len(self.folded) - tensors if self.body else 0


def view_of(value: Value) -> View:
    """A view of another dtype counts as a base."""
    base, offset, is_scalar = value, 0, not value.shape
    while (call := base.call) and call.is_view and call.base.dtype == base.dtype:
        offset += call.plan.detail[1][call.results.index(base)]
        base = call.base
        is_scalar |= not base.shape
    return View(value, base, offset, is_scalar)


def domain_of(call: Call) -> Shape:
    is_reduction = call.plan.action == actions.REDUCE
    return tuple(call.plan.detail[0]) if is_reduction else call.results[0].shape


def planned_ranges(call: Call, numbers: dict[Value, Any]) -> dict[Value, tuple[float, float]]:
    """For each changing number whose magnitude the call's rules read."""
    is_floating = call.plan.element.kind >= dtypes.FLOATING
    return {
        arg: _USUAL_FLOATS if is_floating else _USUAL_INTEGERS
        for kind, arg in zip(call.op.kinds, call.args, strict=True)
        if kind == kinds.COMPARED and type(arg) is Value and arg in numbers
    }


def loop_of(call: Call, numbers: dict[Value, Any], inlines: bool) -> Loop | None:
    plan, library = call.plan, call.op.library
    if plan.action not in (actions.POINTWISE, actions.REDUCE) or not _has_one_plan(call, numbers):
        return None
    kernel, count, values = library.kernel(plan.kernel), len(call.tensors), _operand_values(call)
    fields = library.bodies.get(call.op.name) if plan.action == actions.POINTWISE else None
    body = ElementBody(*fields) if fields else None
    operands = {
        at: view_of(arg if type(arg) is Value else Value.holding(np.array(arg)))
        for at, arg in enumerate(values)
        if type(arg) is Value or (at < count and arg is not None)
        if body is None or at in body.read
    }
    cost = core.lib.om_kernel_cost(kernel)
    is_exact = all([_is_held(x) for x in (plan.element, *[r.element for r in call.results])])
    is_real = all([view.value.dtype.kind != "c" for view in operands.values()])
    if not (body and inlines and is_exact and is_real) or core.lib.om_is_fallible(kernel):
        return Loop(kernel, values, operands, None, {}, cost)
    folded = _folded(values, body)
    moved = plan.element.itemsize * count + sum([x.dtype.itemsize for x in call.results])
    cost = _FOLDED_COST if folded and len(body.cases) > 4 else max(0.5, cost - moved / 4)
    return Loop(kernel, values, operands, body, folded, cost)


def _operand_values(call: Call) -> list[Any]:
    tensors, values = call.tensors, list(call.plan.values)
    for at, kind in enumerate(call.op.kinds):
        if kind == kinds.PASSED:
            values[at - len(tensors)] = call.args[at]
    return [*tensors, *values]


def _is_held(own: dtypes.DType) -> bool:
    """Whether a loop holds it as it is stored, so that a value need not be rounded on the way."""
    return own.kind < dtypes.FLOATING or (own.kind == dtypes.FLOATING and own.itemsize >= 4)


def _has_one_plan(call: Call, numbers: dict[Value, Any]) -> bool:
    """Whether it runs the same loop on any usual numbers, and takes those as they are."""
    element = call.plan.element
    if kinds.COMPARED not in call.op.kinds:
        return True
    if element.kind == dtypes.FLOATING and not _is_held(element):  # which rounds them first
        return all([x is None or (type(x) is Value and x not in numbers) for x in call.tensors])
    ranges = planned_ranges(call, numbers)
    return all([low <= numbers[x] <= high for x, (low, high) in ranges.items()])


def _folded(values: list[Any], body: ElementBody) -> dict[int, float]:
    found = {}
    for at, number in body.cases:
        value = values[at]
        if type(value) is Value:
            value = None if value.constant is None or value.shape else value.constant.item()
        if value == number and math.copysign(1, value) == math.copysign(1, number):
            found[at] = number
    return found


def is_repeated(call: Call, view: View) -> bool:
    """Whether a loop reads each element of an operand several times."""
    is_larger = math.prod(view.value.shape) > math.prod(view.base.shape)
    return bool(view.base.shape) and (is_larger or view.value.shape != domain_of(call))
