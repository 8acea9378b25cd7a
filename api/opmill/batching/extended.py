"""Bodies whose loop is generated, and views: the plan of one item, extended by a batch axis.

The op's own rules see the item, so promotion, sizes and the 0-dim and empty rules are the item's.
The extended plan belongs to an op of its own, which the levels below treat like any other.
"""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any, Final

from opmill.autograd.functional import vjp
from opmill.batching.call import Call, Place, Rule, reshaping
from opmill.untyped import ops
from opmill_runtime import actions, arguments, kinds
from opmill_runtime import plan as plans
from opmill_runtime.gradients.declared import Formula, Gradient, cotangent_names
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Operand, Shape

# `vmap` itself, which the gradient of an extended op is made with.
Mapper = Callable[..., Callable[..., Any]]

_BY_OPS_OR_HAND: Final = (actions.COMPOSITE, actions.WHOLE)


def extend(call: Call, vmap: Mapper) -> Rule | None:
    op, plan = call.op, call.plan
    if plan.action in _BY_OPS_OR_HAND or kinds.LIST in op.kinds:
        return None
    shapes: dict[Place, Shape] = {}
    padded: dict[Place, Shape] = {}
    leading = [0] * (len(op.kinds) - op.has_out)
    for place, tensor in call.tensors():
        if place in call.batched:
            missing = _missing_axes(op, plan, place[0], tensor.ndim)
            shapes[place] = (call.size, *(1,) * missing, *tensor.shape)
            leading[place[0]] = 1 + missing
            if missing:
                padded[place] = shapes[place]
    if plan.action == actions.POINTWISE and _broadcasts(call, shapes):
        return reshaping(op.call, padded)
    extended = _extended_op(op, tuple(leading), vmap).call
    rule = reshaping(extended, padded)
    return (lambda args: rule(args[:-1])) if op.has_out else rule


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
    """`leading` says how many axes each argument has before the item's: the batch, then ones."""

    def __init__(self, op: Op, leading: Shape, vmap: Mapper) -> None:
        self.op, self.leading, self.vmap = op, leading, vmap
        self.parameters, self.kinds = op.parameters[: len(leading)], op.kinds[: len(leading)]
        planner = functools.partial(self.plan)
        name = f"{op.name}__batched_{'_'.join(map(str, leading))}"
        planner.__name__ = name  # type: ignore[attr-defined]
        self.call = op.library.bind(
            planner,
            " ".join(self.parameters),
            self.kinds,
            "kernel" if op.body_kind == "composite" else op.body_kind,
            results=op.results,
            aliases=op.aliases,
        )
        op.library.derived[name] = lambda: self.gradient

    def plan(self, *args: Any) -> plans.Plan:
        items, size, stride = list(args), 0, 0
        for at, count in enumerate(self.leading):
            if count:
                whole = arguments.tensor(self.parameters[at], args[at])
                items[at] = Operand("", whole.shape[count:], whole.dtype, whole.strides[count:])
                size = whole.shape[0]
        plan = self.op.planner(*items)
        results = tuple([plans.result((size, *x), dtype, False) for x, dtype, _ in plan.results])
        if not size:
            return plans.Plan(actions.NOTHING, results, plan.element)
        detail = plan.detail
        tensors = [at for at, kind in enumerate(self.kinds) if kinds.is_tensor(kind)]
        if plan.action == actions.REDUCE:
            detail = (size, *detail[0]), detail[1] << 1
        elif plan.action == actions.VIEW:
            stride = arguments.tensor("", args[tensors[0]]).strides[0]
            detail = (stride, *detail[0]), detail[1]
        elif plan.action == actions.BATCH:
            shifts = [self.leading[at] for at in tensors] + [1] * len(results)
            groups = [
                tuple([tuple([axis + shift for axis in axes]) for axes in group])
                for group, shift in zip(detail[1], shifts, strict=True)
            ]
            detail = (size, *detail[0]), tuple(groups), detail[2]
        return plan._replace(results=results, detail=detail, cores=None)

    @functools.cached_property
    def gradient(self) -> Gradient:
        fields = getattr(self.op.results, "_fields", ("out",))
        reads = (*cotangent_names(fields, self.parameters), *self.parameters)
        keyed = [at for at, kind in enumerate(self.kinds) if kind == kinds.KEYED]
        return Gradient(
            tuple(
                [
                    Formula((name,), functools.partial(self._pull, at, len(fields)), reads=reads)
                    for at, name in enumerate(self.parameters)
                    if kinds.is_tensor(self.kinds[at])
                ]
            ),
            lambda *args: {self.parameters[at]: args[at] for at in keyed},
            ignored=self.op.gradient.ignored,
            derives=self.op.gradient.derives,
        )

    def _pull(self, target: int, count: int, *row: Any) -> Any:
        """The op's own gradient, for each item. The tape sums it for a tensor that they share."""
        op, cotangents, args = self.op, row[:count], row[count:]
        batched = {
            at: ops.reshape(args[at], (args[at].shape[0], *args[at].shape[leading:]))
            for at, leading in enumerate(self.leading)
            if leading
        }

        def pull(own: dict[int, Any], cotangents: Args) -> Any:
            item = [own.get(at, arg) for at, arg in enumerate(args)] + [None] * op.has_out
            _, pullback = vjp(
                lambda x: op.call(*item[:target], x, *item[target + 1 :]), item[target]
            )
            return pullback(cotangents if count > 1 else cotangents[0])[0]

        gradient = self.vmap(pull)(batched, cotangents)
        return ops.reshape(gradient, args[target].shape) if target in batched else gradient


_extended_op: Final = functools.cache(_ExtendedOp)
