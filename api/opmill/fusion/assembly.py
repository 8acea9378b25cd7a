"""A schedule as steps on registers, in the form that csrc/call/program_read.c reads."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from opmill.fusion.accesses import whole
from opmill.fusion.clustering import reads
from opmill.fusion.encoding import Encoder
from opmill.fusion.graph import Call, Value
from opmill.fusion.kernels import Binding
from opmill.fusion.loops import planned_ranges
from opmill.fusion.schedule import Schedule
from opmill.fusion.simplify import memory_of
from opmill.fusion.stages import Stage
from opmill_ops._ops import om_library


class _Step(NamedTuple):
    work: Any  # an op's C function, a group, or None to make a tuple
    arguments: tuple[int, ...]
    results: tuple[int, ...]
    layouts: tuple[Any, ...] | None
    origin: str = ""


def _layout(value: Value, is_written: bool = False) -> tuple[Any, ...]:
    return value.dtype, value.shape, value.strides, is_written


class Assembly:
    def __init__(
        self, schedule: Schedule, bindings: Mapping[Stage, Binding], addresses: Mapping[Any, int]
    ) -> None:
        self.schedule, graph = schedule, schedule.graph
        self.registers = {value: at for at, value in enumerate(graph.inputs)}
        self.count = len(graph.inputs)
        self.constants: list[Any] = []
        self.steps: list[_Step] = []
        units = [step if isinstance(step, Call) else step.group for step in schedule.steps]
        self.last_reader = {value: unit for unit in units for value in reads(unit)}
        for step in schedule.steps:
            if isinstance(step, Call):
                self._add_call(step, self._donor(step))
                continue
            begun = {value: value for value in step.group.made if value in self.registers}
            encoder = Encoder(step, schedule.in_place | begun)
            group = encoder.group(bindings, addresses)
            given = tuple(map(self._register, encoder.arguments))
            layouts = tuple(map(_layout, encoder.results))
            self.steps.append(_Step(group, given, self._new(*encoder.results), layouts))
            self.registers.update({x: self.registers[to] for x, to in encoder.in_place.items()})
        for target, value in graph.writes.items():
            if value not in schedule.in_place:
                given = (self._register(value), self.registers[target])
                self.steps.append(_Step(om_library.ops["clone"].call, given, (), None))
        self.outputs = tuple(map(self._register, graph.outputs))

    def _new(self, *values: Any) -> tuple[int, ...]:
        registers = tuple(range(self.count, self.count + len(values)))
        self.count += len(values)
        self.registers.update(zip(values, registers, strict=True))
        return registers

    def _register(self, arg: Any) -> int:
        """A view is taken only when something needs it as an array."""
        if type(arg) in (list, tuple) and any([type(item) is Value for item in arg]):
            self.steps.append(
                _Step(None, tuple(map(self._register, arg)), self._new(object()), None)
            )
            return self.count - 1
        if type(arg) is not Value or arg.constant is not None:
            self.constants.append(arg.constant if type(arg) is Value else arg)
            return -len(self.constants)
        views = []
        value = arg
        while value not in self.registers and value.call is not None:
            views.append(value.call)
            value = value.call.base
        for call in reversed(views):
            self._add_call(call)
        return self.registers[arg]

    def _add_call(self, call: Call, out: Value | None = None) -> None:
        given = tuple(map(self._register, call.args if out is None else (*call.args[:-1], out)))
        layouts = None if call.is_view else tuple(map(_layout, call.results))
        self.steps.append(
            _Step(call.op.call, given, self._new(*call.results), layouts, call.origin)
        )

    def _donor(self, call: Call) -> Value | None:
        """An operand that the op can work in, and that nothing needs afterwards."""
        if not call.plan.in_place or not call.op.has_out:
            return None
        value, (result,) = call.tensors[call.plan.in_place.bit_length() - 1], call.results
        if type(value) is not Value or value.call is None or value.call.is_view:
            return None
        uses = [x for x in call.operands() if isinstance(x, Value) and memory_of(x) is value]
        is_last = self.last_reader[value] is call and value not in self.schedule.kept
        is_alike = value.dtype == result.dtype and value.shape == result.shape
        is_alike &= whole(value).strides == whole(result).strides
        return value if is_last and is_alike and len(uses) == 1 else None

    def _inputs(self) -> tuple[Any, ...]:
        graph = self.schedule.graph
        ranges = dict.fromkeys(graph.numbers, (-math.inf, math.inf))
        for call in self.schedule.loops if ranges else ():
            for number, (low, high) in planned_ranges(call, graph.numbers).items():
                ranges[number] = max(low, ranges[number][0]), min(high, ranges[number][1])
        return tuple(
            [
                (type(graph.numbers[x]), *ranges[x])
                if x in ranges
                else _layout(x, x in graph.writes)
                for x in graph.inputs
            ]
        )

    def description(self) -> tuple[Any, ...]:
        last = {x: at for at, step in enumerate(self.steps) for x in step.results + step.arguments}
        freed: list[list[int]] = [[] for _ in self.steps]
        for register in last.keys() - self.outputs:
            if register >= len(self.schedule.graph.inputs):
                freed[last[register]].append(register)
        steps = [(*x[:3], tuple(y), x.layouts) for x, y in zip(self.steps, freed, strict=True)]
        return self._inputs(), tuple(self.constants), self.count, tuple(steps), self.outputs
