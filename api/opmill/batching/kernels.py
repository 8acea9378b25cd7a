"""Kernels that get whole tensors: the items join the batch that their core axes leave.

Each way to join is tried on the op's rules, and holds only if the same kernel then consumes the
same axes.
"""

from __future__ import annotations

from typing import Any

from opmill.batching.call import Call, Place, Rule, changed, item_at, packed, results_of
from opmill.untyped import ops
from opmill_runtime.cores import Core, Cores
from opmill_runtime.op import Args
from opmill_runtime.operand import Operand, Shape


def join(call: Call) -> Rule | None:
    cores = call.plan.cores
    if cores is None:
        return None
    own, tensors = _flat(cores), call.tensors()
    joining: dict[Place, tuple[Operand, Core]] = {}
    for (place, tensor), core in zip(tensors, own, strict=False):
        if place in call.batched and not core.batched:
            return None
        if core.batched and tensor.number is None:
            joining[place] = tensor, core
    results = own[len(tensors) :]
    if not all([core.batched for core in results]):
        return None
    return _as_new_axis(call, cores, joining) or _merged(call, cores, joining, results)


def _flat(cores: Cores) -> list[Core]:
    return [core for operand in cores.operands for core in operand]


def _as_new_axis(
    call: Call, cores: Cores, joining: dict[Place, tuple[Operand, Core]]
) -> Rule | None:
    op, size = call.op, call.size
    shapes = {
        place: (size, *(1,) * (len(cores.batch) + len(core.axes) - tensor.ndim), *tensor.shape)
        for place, (tensor, core) in joining.items()
    }
    shifts = [len(shapes[at]) - x.ndim if at in shapes else 0 for at, x in call.tensors()]
    shifts += [1] * len(call.plan.results)
    expected = [
        Core(tuple([axis + shift for axis in core.axes]), core.batched)
        for core, shift in zip(_flat(cores), shifts, strict=True)
    ]
    results = [(size, *shape) for shape, _, _ in call.plan.results]
    moved = {at: _moved(call.args[at]) for at in op.dims}
    for keyed in (moved, {}) if moved else ({},):
        if _holds(call, shapes, keyed, expected, results):
            break
    else:
        return None
    constants: dict[Place, Any] = {(at, None): value for at, value in keyed.items()}
    steps = [
        (place, ops.reshape if place in call.batched else ops.expand, shape)
        for place, shape in shapes.items()
        if place not in call.batched or len(shape) > joining[place][0].ndim + 1
    ]

    def rule(args: Args) -> Any:
        tensors = {at: step(item_at(args, at), shape) for at, step, shape in steps}
        return op.call(*changed(args, constants | tensors))

    return rule


def _moved(dim: Any) -> Any:
    """The same axes, with one more before them."""
    if isinstance(dim, (list, tuple)):
        return tuple([_moved(item) for item in dim])
    return dim + 1 if dim is not None and dim >= 0 else dim


def _merged(
    call: Call, cores: Cores, joining: dict[Place, tuple[Operand, Core]], results: list[Core]
) -> Rule | None:
    """For a kernel that counts on its ranks: the first axis of its batch takes all the items."""
    op, size = call.op, call.size
    shapes = [shape for shape, _, _ in call.plan.results]
    arrays = [(x.shape, core) for x, core in joining.values()]
    arrays += zip(shapes, results, strict=True)
    if not cores.batch or not all(
        [
            len(shape) - len(core.axes) == len(cores.batch)
            and 0 not in core.axes
            and shape[0] == cores.batch[0]
            for shape, core in arrays
        ]
    ):
        return None
    rows, batched = size * cores.batch[0], call.batched
    merged = {place: (rows, *tensor.shape[1:]) for place, (tensor, _) in joining.items()}
    if not _holds(call, merged, {}, _flat(cores), [(rows, *shape[1:]) for shape in shapes]):
        return None

    def rule(args: Args) -> Any:
        tensors = {}
        for place, shape in merged.items():
            tensor = item_at(args, place)
            whole = tensor if place in batched else ops.expand(tensor, (size, *tensor.shape))
            tensors[place] = ops.reshape(whole, shape)
        given = zip(results_of(op, op.call(*changed(args, tensors))), shapes, strict=True)
        return packed(op, [ops.reshape(result, (size, *shape)) for result, shape in given])

    return rule


def _holds(
    call: Call,
    shapes: dict[Place, Shape],
    keyed: dict[int, Any],
    cores: list[Core],
    results: list[Shape],
) -> bool:
    plan = call.planned(shapes, keyed)
    return (
        plan is not None
        and plan.cores is not None
        and _flat(plan.cores) == cores
        and [shape for shape, _, _ in plan.results] == results
    )
