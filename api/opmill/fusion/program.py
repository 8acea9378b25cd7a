"""A graph, ready to run."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from opmill.fusion import kernels
from opmill.fusion.assembly import Assembly
from opmill.fusion.graph import Number, Value, replaced
from opmill.fusion.schedule import Schedule
from opmill.fusion.simplify import Graph, simplified
from opmill.fusion.tiling import Tiling
from opmill_ops._ops import om_library
from opmill_runtime.core import core, get_instruction_set
from opmill_runtime.errors import OpError

Results = tuple[Any, ...]


class Program:
    """Computes `outputs` from `inputs`, and then stores each of `writes` in an input's array.

    An input may be the result of a call, which is then not made. Every read of an input sees it as
    it was given, but an output that is a view of one is a view of that array. An input that is
    written must overlap no other. Unless it may `fuse`, it runs only kernels that are built.
    """

    run: Callable[..., Results | None]
    """Takes the inputs. Gives None if their types, shapes or strides are not those of the graph."""

    def __init__(
        self,
        inputs: Sequence[Value | Number],
        outputs: Sequence[Value],
        writes: Mapping[Value, Value] | None = None,
        fuse: bool = True,
    ) -> None:
        self._code = _Code(simplified(inputs, outputs, writes or {}), fuse)
        self.run = self._code.bound()

    def explain(self) -> str:
        from opmill.fusion.explain import explained

        lines = list(explained(self._code.schedule))
        if self._code.obstacle:
            lines.append(f"Each loop has one op, as no C can be compiled: {self._code.obstacle}")
        return "\n".join(lines)


class _Code:
    """What the C function refers to, and turns to when it cannot finish."""

    def __init__(self, graph: Graph, fuse: bool) -> None:
        self.graph, self.fuse, self.isa, self.obstacle = graph, fuse, get_instruction_set(), ""
        self.others: dict[str, Callable[..., Any]] = {}  # for other instruction sets
        try:
            self._lower(fuse)
        except kernels.Unavailable as error:
            self.obstacle = str(error)
            self._lower(False)

    def _lower(self, inlines: bool) -> None:
        schedule = self.schedule = Schedule(self.graph, inlines)
        stages = [x for step in schedule.steps if type(step) is Tiling for x in step.group.stages]
        self.bindings = {stage: kernels.bound(stage, schedule.loops) for stage in stages}
        wanted = [x.kernel for x in self.bindings.values() if not isinstance(x.kernel, int)]
        self.loaded = kernels.load(wanted)

    def bound(self) -> Callable[..., Any]:
        addresses = {kernel: each.address for kernel, each in self.loaded.items()}
        assembly = Assembly(self.schedule, self.bindings, addresses)
        self.origins = [step.origin for step in assembly.steps]
        run: Callable[..., Any] = core.bind_program(self, *assembly.description())
        return run

    def blame(self, step: int, error: BaseException) -> None:
        _name_origin(error, self.origins[step])

    def recover(self, given: Results) -> Any:
        """For unusual inputs, and after a group fails: each op then speaks for itself."""
        if (isa := get_instruction_set()) != self.isa:
            if isa not in self.others:
                self.others[isa] = _Code(self.graph, self.fuse).bound()
            return self.others[isa](*given)
        return _op_by_op(self.graph, given)


def _name_origin(error: BaseException, origin: str) -> None:
    if origin and isinstance(error, OpError) and error.args:
        error.args = (f"{error.args[0]} (at {origin})", *error.args[1:])


def _op_by_op(graph: Graph, given: Results) -> Results:
    known = dict(zip(graph.inputs, given, strict=True))
    last_reader = {value: call for call in graph.calls for value in call.operands()}
    kept = {*graph.inputs, *graph.outputs, *graph.writes.values()}

    def find(value: Value) -> Any:
        return known.get(value, value.constant)

    for call in graph.calls:
        try:
            results = call.op.call(*replaced(call.args, find))
        except OpError as error:
            _name_origin(error, call.origin)
            raise
        known.update(zip(call.results, results if call.op.results else (results,), strict=True))
        for value in call.operands():
            if last_reader[value] is call and value not in kept:
                known.pop(value, None)  # type: ignore[arg-type]
    for target, value in graph.writes.items():
        om_library.ops["clone"].call(known[value], known[target])
    return tuple(map(find, graph.outputs))
