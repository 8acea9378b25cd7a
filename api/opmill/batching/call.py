"""A call on a batch: what the rules are told of it, and what they give."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from opmill.untyped import ops
from opmill_runtime import arguments, kinds
from opmill_runtime.errors import OpError
from opmill_runtime.op import Args, Op
from opmill_runtime.operand import Operand, Shape
from opmill_runtime.plan import Plan

# Takes the arguments of the level below, and gives the op's results with the batch first.
Rule = Callable[[Args], Any]
# Where a tensor is among the arguments, and in its list if it is in one.
Place = tuple[int, int | None]
# For each batched tensor, how many axes it has before the item's: the batch, and then ones.
Leading = tuple[tuple[Place, int], ...]
# The interpreter's `map_items`, for the rules that are made with it.
Mapper = Callable[..., Any]


class Call(NamedTuple):
    """`args` and `plan` are those of one item. A rule must keep no tensor of `args`."""

    op: Op
    args: Args
    plan: Plan
    batched: tuple[Place, ...]
    size: int

    def tensors(self) -> list[tuple[Place, Operand]]:
        """Those that are given, numbers too, in the order of the parameters."""
        return [
            ((at, i if kind == kinds.LIST else None), arguments.tensor(name, item))
            for at, (name, kind) in enumerate(zip(self.op.parameters, self.op.kinds, strict=True))
            if kinds.is_tensor(kind) and self.args[at] is not None
            for i, item in enumerate(self.args[at] if kind == kinds.LIST else (self.args[at],))
        ]

    def planned(self, shapes: dict[Place, Shape], keyed: dict[int, Any]) -> Plan | None:
        """The plan for other shapes and keyed arguments, if it has the item's body and dtypes."""
        tensors = dict(self.tensors())
        changes: dict[Place, Any] = {(at, None): value for at, value in keyed.items()}
        changes |= {at: Operand("", shape, tensors[at].dtype) for at, shape in shapes.items()}
        try:
            plan = self.op.rules(changed(self.args, changes))
        except OpError:
            return None
        return plan if _body(plan) == _body(self.plan) else None


def _body(plan: Plan) -> tuple[Any, ...]:
    return plan.action, plan.kernel, plan.element, [result[1:] for result in plan.results]


def item_at(args: Args, place: Place) -> Any:
    at, i = place
    return args[at] if i is None else args[at][i]


def changed(args: Args, changes: dict[Place, Any]) -> Args:
    made = list(args)
    for (at, i), value in changes.items():
        if i is None:
            made[at] = value
            continue
        if made[at] is args[at]:
            made[at] = list(args[at])
        made[at][i] = value
    return tuple(made)


def reshaping(
    function: Callable[..., Any], shapes: dict[Place, Shape], drops_out: bool = False
) -> Rule:
    """Calls `function`, with some of the tensors reshaped. None of those is in a list."""
    end = -1 if drops_out else None

    def rule(args: Args) -> Any:
        if not shapes:
            return function(*args[:end])
        made = list(args[:end])
        for (at, _), shape in shapes.items():
            made[at] = ops.reshape(args[at], shape)
        return function(*made)

    return rule


def results_of(op: Op, given: Any) -> Args:
    return tuple(given) if op.results else (given,)


def packed(op: Op, results: list[Any]) -> Any:
    return op.pack(tuple(results)) if op.results else results[0]
