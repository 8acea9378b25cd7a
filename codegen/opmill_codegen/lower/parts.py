"""A body that `passes/fission.py` has split, as C functions and the statements that call them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from opmill_codegen.frontend.loops import Input
from opmill_codegen.ir.c_types import CType
from opmill_codegen.ir.elements import Body, c_type
from opmill_codegen.ir.node import Node
from opmill_codegen.passes import lanes
from opmill_codegen.passes.fission import Part, Repeat, Split
from opmill_codegen.printers.c import Code, Printer, c_name

INTERLEAVED_COST = 10  # from which a vector's chain of operations is too long for a CPU to overlap


@dataclass(frozen=True)
class PartFunction:
    lanes: int
    bits: int  # of a lane
    scalars: tuple[Input, ...]
    inputs: tuple[Input, ...]
    results: tuple[CType, ...]
    flags: tuple[str, ...]
    setup: tuple[str, ...]
    lane: Code
    slow_lane: Code | None  # for when `lane` set `hard`
    vectorises: bool
    is_interleaved: bool
    is_inlined: bool


class Parts:
    """The functions of one file. Equal parts, such as all that take a float's sine, share one."""

    def __init__(self) -> None:
        self.names: dict[PartFunction, str] = {}

    def statements(
        self, split: Split, array: Callable[[str], str], printer: Printer, count: int, type_: CType
    ) -> tuple[str, ...]:
        """For `count` lanes of a compute type. `array` spells a pointer to a variable's lanes, and
        `printer` prints the uniform operands."""
        lines = [f"{c_type(x).name} {_local(x)}[{count}];" for x in split.arrays]
        bits = 8 * min(type_.part.size, 8)
        caller = _Caller(self.names, split, array, printer, count, bits, type_.part is not type_)
        return (*lines, *caller.lines(split.steps))


def overlaps(roots: Sequence[Node]) -> bool:
    """Whether a CPU finds enough to do at once in one vector."""
    return any([function.overlaps for _, function in lanes.functions_of(roots)])


def _local(x: Node) -> str:
    return str(x.value).removeprefix("loop.")


def spelled(split: Split, spell: Callable[[str], str]) -> Callable[[str], str]:
    """`spell`, and the split's own variables too."""
    own = {x.value: f"{_local(x)}[lane]" for x in split.arrays}
    own |= {x.value: _local(x) for x in _counters(split.steps)}
    return lambda name: own.get(name) or spell(name)


def _counters(steps: Sequence[Part | Repeat]) -> list[Node]:
    repeats = [step for step in steps if isinstance(step, Repeat)]
    return [x for repeat in repeats for x in (repeat.counter, *_counters(repeat.steps))]


def divides(steps: Sequence[Part | Repeat]) -> bool:
    """Whether some part sets `by_zero`."""
    return any([divides(x.steps) if isinstance(x, Repeat) else "by_zero" in x.flags for x in steps])


@dataclass
class _Caller:
    names: dict[PartFunction, str]
    split: Split
    array: Callable[[str], str]
    printer: Printer
    lanes: int
    bits: int
    is_complex: bool

    def lines(self, steps: Sequence[Part | Repeat], *, ends_round: bool = False) -> list[str]:
        lines = []
        for step in steps:
            if isinstance(step, Repeat):
                lines += self._repeat(step)
            else:
                lines += self._call(step, is_inlined=ends_round and step is steps[-1])
        return lines

    def _repeat(self, repeat: Repeat) -> list[str]:
        counter, lines = _local(repeat.counter), ["{"]
        if repeat.rounds is None:
            test, each = "running", ["running = 0;"]
            lines.append(f"int{self.bits}_t running = 0;")
        else:
            rounds = self._uniform([repeat.rounds])
            test, each = f"{counter} < ({rounds.results[0]})", []
            lines += rounds.lines
        lines += self._call(repeat.start, is_inlined=True)
        lines.append(f"for (int64_t {counter} = 0; {test}; {counter}++) {{")
        return [*lines, *each, *self.lines(repeat.steps, ends_round=True), "}", "}"]

    def _uniform(self, values: Sequence[Node]) -> Code:
        return self.printer.code(lanes.full_form(Body(tuple(values)), ()))

    def _array(self, x: Node) -> str:
        return _local(x) if x in self.split.arrays else self.array(x.value)

    def _call(self, part: Part, *, is_inlined: bool) -> list[str]:
        name = self.names.setdefault(self._function(part, is_inlined), f"part{len(self.names)}")
        pairs = list(zip(part.parameters, part.operands, strict=True))
        scalars = self._uniform([x for parameter, x in pairs if parameter.value in part.uniform])
        arrays = [x for parameter, x in pairs if parameter.value not in part.uniform]
        arguments = [*scalars.results, *map(self._array, (*arrays, *part.targets))]
        call = f"{name}({', '.join([*arguments, *[f'&{flag}' for flag in part.flags]])});"
        return ["{", *scalars.lines, call, "}"] if scalars.lines else [call]

    def _function(self, part: Part, is_inlined: bool) -> PartFunction:
        uniform, count = part.uniform, len(part.targets)
        printer = Printer(c_name, uniform, hoists=True)
        flags = list(zip(part.flags, part.body.results[count:], strict=True))
        body = Body(part.body.results[:count])
        quick = lanes.quick_form(body, uniform)
        hard = lanes.any_of(lanes.hard_lanes(quick))
        lane = printer.code(lanes.full_form(quick, uniform), flags + [("hard", x) for x in hard])
        slow_lane = printer.code(lanes.full_form(body, uniform)) if hard else None
        parameters = [Input(x.value, at, c_type(x)) for at, x in enumerate(part.parameters)]
        vectorises = lanes.vectorises(body.results, uniform)
        is_costly = lanes.cost_of(quick.results, uniform) >= INTERLEAVED_COST
        is_costly &= not overlaps(body.results)
        return PartFunction(
            self.lanes,
            self.bits,
            tuple([x for x in parameters if x.name in uniform]),
            tuple([x for x in parameters if x.name not in uniform]),
            tuple(map(c_type, part.targets)),
            part.flags,
            tuple(printer.setup),
            lane,
            slow_lane,
            vectorises,
            vectorises and is_costly and not self.is_complex,
            is_inlined,
        )
