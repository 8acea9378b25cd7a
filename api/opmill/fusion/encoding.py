"""A tiled group in the form that csrc/call/program_read.c reads."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping
from typing import Any, Final

from opmill.fusion.accesses import Access, dense
from opmill.fusion.graph import Call, Value
from opmill.fusion.kernels import Binding
from opmill.fusion.stages import Stage
from opmill.fusion.tiling import Tiling, is_total, tile_of
from opmill_runtime import dtypes
from opmill_runtime.core import core
from opmill_runtime.operand import Shape

MOST_TASKS: Final = 64
FOLDS_FOR_A_MERGE: Final = 64  # each task of a total has accumulators of its own to merge


class Encoder:
    """`arguments` are the arrays that the group is given, and `results` those that it makes."""

    def __init__(self, tiling: Tiling, in_place: Mapping[Value, Value]) -> None:
        self.tiling, self.cuts, group = tiling, tiling.cuts, tiling.group
        self.in_place = {value: in_place[value] for value in group.made if value in in_place}
        self.results = [x for x in group.made if x not in tiling.temporaries and x not in in_place]
        self.arguments: list[Value] = []
        self.passed = {load.value for _, load in group.loads}
        uneven = [at for at, cut in enumerate(self.cuts) if cut.size % cut.piece]
        self.last_form = tuple(
            [1 << uneven.index(at) if at in uneven else 0 for at in range(len(self.cuts))]
        )
        options = [(x.piece, x.size % x.piece)[: 1 + bool(x.size % x.piece)] for x in self.cuts]
        self.forms = [lengths[::-1] for lengths in itertools.product(*options[::-1])]

    def group(self, bindings: Mapping[Stage, Binding], addresses: Mapping[Any, int]) -> Any:
        stages = self.tiling.group.stages
        operands = [
            x for s in stages for x in (*bindings[s].tensors, *_loaded(bindings[s]).values())
        ]
        given = [x.value for x in operands if x and x.value not in self.tiling.group.made]
        self.arguments = list(dict.fromkeys([*given, *self.in_place.values()]))
        self.sources = {x: at for at, x in enumerate([*self.arguments, *self.results])}
        kernels = [addresses.get(bindings[x].kernel, bindings[x].kernel) for x in stages]
        costs = map(core.lib.om_kernel_cost, kernels)
        cycles = sum([stage.size * cost / 8 for stage, cost in zip(stages, costs, strict=True)])
        counts = [_count(x) // FOLDS_FOR_A_MERGE for x in stages if is_total(x, self.cuts)]
        return (
            tuple([cut.pieces for cut in self.cuts]),
            self.last_form,
            self.tiling.scratch_bytes,
            max(2, min([MOST_TASKS, *counts])),
            cycles,
            tuple([self._stage(x, bindings[x], k) for x, k in zip(stages, kernels, strict=True)]),
        )

    def _stage(self, stage: Stage, binding: Binding, kernel: Any) -> Any:
        call, loaded = stage.ordered[0].call, _loaded(binding)
        operands = [*binding.tensors, *binding.results]
        replaced = {self.in_place.get(x.value) for x in binding.results}
        return (
            kernel,
            call.plan.element.code,
            len(binding.tensors),
            tuple([_format(x.value) if x else -1 for x in operands]),
            sum([1 << at for at, x in enumerate(binding.tensors) if x and x.value in replaced]),
            sum([1 << at for at, x in enumerate(operands) if x and self._is_streamed(x.value)]),
            tuple(map(_number, binding.scalars)),
            tuple(
                [
                    (at, _format(x.value), self._place(stage, x, self.tiling.full)[0])
                    for at, x in loaded.items()
                ]
            ),
            self._total(stage, call) if is_total(stage, self.cuts) else None,
            tuple([self._form(stage, binding, lengths) for lengths in self.forms]),
        )

    def _is_streamed(self, value: Value) -> bool:
        is_large = math.prod(value.shape) * value.dtype.itemsize >= core.STREAMED_BYTES
        return is_large and value in self.results and value not in self.passed

    def _place(self, stage: Stage, access: Access | None, lengths: Shape) -> tuple[Shape, Shape]:
        """Where its tiles start, and its strides within one."""
        if access is None:
            return (-1,), (0,) * len(stage.domain)
        if access.value in self.tiling.temporaries:
            _, offset, strides = self.tiling.in_tile(stage, access, lengths)
            return (len(self.sources), self.tiling.offsets[access.value] + offset), strides
        source = self.sources[self.in_place.get(access.value, access.value)]
        return (source, access.offset, *self._steps(stage, access.strides)), access.strides

    def _steps(self, stage: Stage, strides: Shape) -> Shape:
        return tuple([strides[cut.axis[stage]] * cut.piece for cut in self.cuts])

    def _form(self, stage: Stage, binding: Binding, lengths: Shape) -> Any:
        tile, inputs = tile_of(stage, self.cuts, lengths), len(binding.tensors)
        placed = [self._place(stage, x, lengths) for x in (*binding.tensors, *binding.results)]
        kept, reduced, positions = [], [], _positions(stage)
        for axis in self.tiling.orders[stage]:
            strides = [each[axis] for _, each in placed]
            if stage.is_reduced(axis):
                reduced.append((tile[axis], *strides[:inputs], positions[axis]))
            else:
                kept.append((tile[axis], *strides))
        return tuple(kept), tuple(reduced), tuple([place for place, _ in placed])

    def _total(self, stage: Stage, call: Call) -> Any:
        kept = [at for at, cut in enumerate(self.cuts) if not stage.is_reduced(cut.axis[stage])]
        pieces = tuple([cut.pieces for cut in self.cuts])
        tile = tile_of(stage, self.cuts, self.tiling.full)
        return (
            call.op.library.kernel(f"{call.plan.kernel}_partial"),
            math.prod([pieces[at] for at in kept]),
            math.prod([size for axis, size in enumerate(tile) if not stage.is_reduced(axis)]),
            dense(pieces, kept, 1),
            self._steps(stage, _positions(stage)),
        )


def _count(stage: Stage) -> int:
    return math.prod([size for axis, size in enumerate(stage.domain) if stage.is_reduced(axis)])


def _positions(stage: Stage) -> Shape:
    """The strides of an element's position among those that are reduced, if the kernel reads it."""
    if stage.reduced is not None:
        call = stage.ordered[0].call
        if core.lib.om_is_positional(call.op.library.kernel(call.plan.kernel)):
            axes = [a for a in reversed(range(len(stage.domain))) if stage.is_reduced(a)]
            return dense(stage.domain, axes, 1)
    return (0,) * len(stage.domain)


def _loaded(binding: Binding) -> dict[int, Access]:
    return {
        at: x for at, x in enumerate(binding.scalars) if type(x) is Access and not _is_constant(x)
    }


def _is_constant(access: Access) -> bool:
    return access.value.constant is not None and not access.value.shape


def _number(scalar: Any) -> Any:
    """For one that is loaded, a number of its kind."""
    if type(scalar) is not Access:
        return scalar
    kind = scalar.value.element.kind
    number = scalar.value.constant.item() if _is_constant(scalar) else 0  # type: ignore[union-attr]
    return float(number) if kind == dtypes.FLOATING else int(number)


def _format(value: Value) -> int:
    code: int = value.element.code + core.OM_SWAPPED * (not value.dtype.isnative)
    return code
