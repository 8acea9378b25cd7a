"""A `pointwise` body as one function for each compute type and variant.

A function has a general loop, and before it one for each case that makes the code shorter, such as
an exponent of 2, or a divisor that is the same along a run.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from opmill_codegen.lower.interface import Interface
from opmill_codegen.lower.loops import Input, Setting, compute_types, result_types, settings
from opmill_codegen.model import Pointwise
from opmill_codegen.translate.c_types import B8, F32, F64, CType, Value, constant, typed
from opmill_codegen.translate.element import ElementTranslator, Item
from opmill_codegen.translate.statements import Case, Needs, Setup, Statements
from opmill_runtime.dtypes import FLOATING

MAX_CASES = 12  # each is another loop to compile
INTERLEAVED_COST = 10  # from which a vector's chain of operations is too long for a CPU to overlap

_DECLARED = re.compile(r"const [\w ]+ (\w+) =")


@dataclass(frozen=True)
class Lane:
    """The statements for one element, and an expression for each result."""

    lines: tuple[str, ...]
    results: tuple[str, ...]


@dataclass(frozen=True)
class Loop:
    condition: str  # on a run; empty for the general loop
    setup: tuple[str, ...]  # once for each run
    lane: Lane
    slow_lane: Lane | None  # for a vector in which `lane` set `hard`
    vectorises: bool
    divides: bool
    cost: float

    @property
    def is_interleaved(self) -> bool:
        return self.vectorises and self.cost >= INTERLEAVED_COST


@dataclass(frozen=True)
class Function:
    setting: Setting  # with only the inputs and scalars that the loops read
    results: tuple[CType, ...]
    loops: tuple[Loop, ...]
    takes_halves: bool  # whether it has a second form, for float16 in place of float32
    same_as: str | None  # the suffix of an earlier function with the same code

    @property
    def divides(self) -> bool:
        return any(loop.divides for loop in self.loops)

    @property
    def bits(self) -> int:
        """Of a lane. Flags of this width need no packing."""
        return 8 * self.setting.element.size

    @property
    def pace_bits(self) -> int:
        return max(32, self.bits)

    @property
    def cost(self) -> int:
        types = (*(input.type for input in self.setting.inputs), *self.results)
        return max(1, round(self.loops[-1].cost + sum(type_.size for type_ in types) / 4))

    def inputs_of(self, loop: Loop) -> list[Input]:
        lanes = filter(None, (loop.lane, loop.slow_lane))
        words = _words(line for lane in lanes for line in lane.lines)
        return [input for input in self.setting.inputs if f"{input.name}_lanes" in words]


@dataclass(frozen=True)
class PointwiseFile:
    template = "pointwise.c.j2"

    headers: tuple[str, ...]
    functions: tuple[Function, ...]


def lower_pointwise(interface: Interface, body: Pointwise) -> PointwiseFile:
    headers = {"opmill/halves.h", "opmill/lanes.h"}
    functions = []
    first: dict[object, str] = {}
    for element in compute_types(interface.entry):
        for setting in settings(interface, element):
            function = _Lowering(interface, body, setting, headers).function()
            code = (
                function.loops,
                function.results,
                function.setting.inputs,
                function.takes_halves,
            )
            functions.append(replace(function, same_as=first.get(code)))
            first.setdefault(code, setting.suffix)
    return PointwiseFile(tuple(sorted(headers)), tuple(functions))


def _words(texts: Iterable[str]) -> set[str]:
    return set(re.findall(r"\w+", " ".join(texts)))


def _live(lines: Iterable[str], words: set[str]) -> tuple[str, ...]:
    """Drops the declarations that nothing reads, and adds what the rest read to `words`."""
    kept = []
    for line in reversed(list(lines)):
        declared = _DECLARED.match(line)
        if not declared or declared[1] in words:
            kept.append(line)
            words |= _words([line])
    return tuple(reversed(kept))


class _Lowering:
    def __init__(
        self, interface: Interface, body: Pointwise, setting: Setting, headers: set[str]
    ) -> None:
        self.entry = interface.entry
        self.program, self.is_rare = body.program, body.is_rare
        self.setting = setting
        self.headers = headers
        self.names = setting.scalar_names | setting.tensor_names
        self.real = F32 if setting.element is F32 or setting.element.size < 4 else F64
        self.types: tuple[CType, ...] = ()
        self.words: set[str] = set()

    def function(self) -> Function:
        needs = Needs(self.headers, setup=Setup())
        general = self._loop("", {}, needs)
        special = (
            self._loop(condition, names, Needs(self.headers, setup=Setup()))
            for condition, names in self._cases(needs.cases)
        )
        loops = (*[loop for loop in special if loop.cost < general.cost][:MAX_CASES], general)
        inputs = tuple(i for i in self.setting.inputs if f"{i.name}_lanes" in self.words)
        scalars = _live(self.setting.scalars, self.words)
        setting = replace(self.setting, inputs=inputs, scalars=scalars)
        is_half = setting.element is F32 and "float16" in self.entry.dtype.accepted
        is_short = not all(loop.is_interleaved for loop in loops)
        return Function(setting, self.types, loops, is_half and is_short, None)

    def _cases(self, cases: list[Case]) -> Iterator[tuple[str, dict[str, Item]]]:
        """The C condition for each, and what it makes known."""
        for case in dict.fromkeys(cases):
            name, number, value = case.name, case.number, self.names[case.name]
            assert isinstance(value, Value)
            tests = []
            if not value.is_uniform:
                first = f"*(const {value.type.stored} *)({name}_data + row * {name}_pitch)"
                text = f"({first}{' != 0' * (value.type is B8)})"
                value = replace(value, text=text, is_uniform=True)
                tests.append(f"!{name}_mask")
            if number is not None:
                known = typed(number, value.type)
                if self.is_rare or known.constant is None or known.constant != number:
                    continue
                tests.append(f"{value.text} == {known.text}")
                if number == 0 and value.type.kind == FLOATING:
                    tests.append(f"!om_signbit_{value.type.suffix}({value.text})")
                value = constant(known.constant) if value.is_weak else known
            if tests:
                yield " && ".join(tests), {name: value}

    def _loop(self, condition: str, known: dict[str, Item], needs: Needs) -> Loop:
        words = _words([condition])
        lane, slow = self._lane(known, needs, words, quick=True), None
        if needs.has_slow_path:
            again = Needs(self.headers, setup=needs.setup)
            slow = self._lane(known, again, words, quick=False)
        setup = _live(needs.setup.lines if needs.setup else (), words)
        self.words |= words
        return Loop(condition, setup, lane, slow, needs.vectorises, needs.divides, needs.cost)

    def _lane(self, known: dict[str, Item], needs: Needs, words: set[str], quick: bool) -> Lane:
        names = self.names | known
        for name, value in known.items():
            if isinstance(value, Value):
                names[name] = Statements(needs).named(value)
        translator = ElementTranslator(names, needs, quick=quick, real=self.real)
        values = translator.run(self.program)
        self.types = self.types or tuple(result_types(self.entry, self.setting.element, values))
        results = tuple(value.bare(t) for value, t in zip(values, self.types, strict=True))
        read = _words(results)
        lines = _live([*(input.load for input in self.setting.inputs), *translator.lines], read)
        words |= read
        return Lane(lines, results)
