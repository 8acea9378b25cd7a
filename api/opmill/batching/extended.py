"""An op on a batch as an op of its own, whose plan is that of one item with one more axis.

The op's own rules see the item, so promotion, sizes and the 0-dim and empty rules are the item's.
A generated loop or a view runs on the extended plan as it is. A composite maps its body, and is
extended only to keep a gradient that is not its body's.
"""

from __future__ import annotations

import functools
from typing import Any, Final

from opmill.batching.call import Call, Leading, Mapper, Place, Rule, changed, item_at, reshaping
from opmill.batching.gradient import mapped_gradient
from opmill_runtime import actions, arguments, kinds
from opmill_runtime import plan as plans
from opmill_runtime.op import Op
from opmill_runtime.operand import Operand, Shape


def extend(call: Call, vmap: Mapper) -> Rule | None:
    op, plan = call.op, call.plan
    if (plan.action in (actions.WHOLE, actions.PYTHON) and call.size) or (
        op.body_kind == "view" and call.tensors()[0][0] not in call.batched
    ):
        return None
    shapes: dict[Place, Shape] = {}
    padded: dict[Place, Shape] = {}
    leading = []
    for place, tensor in call.tensors():
        if place in call.batched:
            missing = _missing_axes(op, plan, place[0], tensor.ndim)
            shapes[place] = (call.size, *(1,) * missing, *tensor.shape)
            leading.append((place, 1 + missing))
            if missing:
                padded[place] = shapes[place]
    if plan.action == actions.POINTWISE and _broadcasts(call, shapes):
        return reshaping(op.call, padded)
    return reshaping(_extended_op(op, tuple(leading), vmap).call, padded, op.has_out)


def _broadcasts(call: Call, shapes: dict[Place, Shape]) -> bool:
    """Whether the op itself does with a batch what it does with an item."""
    plan = call.planned(shapes, {})
    return (
        plan is not None
        and plan.values == call.op.rules(call.args).values
        and plan.results[0][0] == (call.size, *call.plan.results[0][0])
    )


def _missing_axes(op: Op, plan: plans.Plan, at: int, ndim: int) -> int:
    """How many axes of the body's loop a tensor is broadcast along, before its own."""
    if plan.action == actions.POINTWISE:
        return len(plan.results[0][0]) - ndim
    if plan.action == actions.REDUCE:
        return len(plan.detail[0]) - ndim
    if plan.action == actions.BATCH:
        batch, groups, _ = plan.detail
        group = groups[sum(map(kinds.is_tensor, op.kinds[:at]))]
        return len(batch) - ndim + sum(map(len, group))
    return 0


class _ExtendedOp:
    def __init__(self, op: Op, leading: Leading, vmap: Mapper) -> None:
        self.op, self.leading, self.vmap = op, dict(leading), vmap
        count = len(op.kinds) - op.has_out
        planner = functools.partial(self.plan)
        name = f"{op.name}__batched{id(self)}"
        planner.__name__ = name  # type: ignore[attr-defined]
        self.call = op.library.bind(
            planner,
            " ".join(op.parameters[:count]),
            op.kinds[:count],
            op.body_kind,
            results=op.results,
            body=self.body if op.body else None,
            aliases=op.aliases,
        )
        op.library.derived[name] = functools.cache(lambda: mapped_gradient(op, leading, vmap))

    def plan(self, *args: Any) -> plans.Plan:
        items = {}
        for place, count in self.leading.items():
            whole = arguments.tensor(self.op.parameters[place[0]], item_at(args, place))
            items[place] = Operand("", whole.shape[count:], whole.dtype, whole.strides[count:])
        plan, size = self.op.planner(*changed(args, items)), whole.shape[0]
        results = tuple([plans.result((size, *x), dtype, False) for x, dtype, _ in plan.results])
        if not size:
            return plans.Plan(actions.NOTHING, results, plan.element)
        detail = plan.detail
        tensors = [at for at, kind in enumerate(self.op.kinds) if kinds.is_tensor(kind)]
        if plan.action == actions.REDUCE:
            detail = (size, *detail[0]), detail[1] << 1
        elif plan.action == actions.VIEW:
            detail = (arguments.tensor("", args[tensors[0]]).strides[0], *detail[0]), detail[1]
        elif plan.action == actions.BATCH:
            shifts = [self.leading.get((at, None), 0) for at in tensors] + [1] * len(results)
            groups = [
                tuple([tuple([axis + shift for axis in axes]) for axes in group])
                for group, shift in zip(detail[1], shifts, strict=True)
            ]
            detail = (size, *detail[0]), tuple(groups), detail[2]
        return plan._replace(results=results, detail=detail, cores=None)

    def body(self, _: Any, *args: Any) -> Any:
        op, places = self.op, list(self.leading)

        def item(*own: Any) -> Any:
            given = changed(args, dict(zip(places, own, strict=True)))
            return op.call(*given, *[None] * op.has_out)

        return self.vmap(item, *[item_at(args, place) for place in places])


_extended_op: Final = functools.cache(_ExtendedOp)
