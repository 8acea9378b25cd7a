"""A `pointwise` body as one function for each compute type and variant.

A function has a general loop, and before it one for each case that makes the code shorter, such as
an exponent of 2, or a divisor that is the same along a run.
"""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from opmill_codegen.frontend.loops import Input, Loops, Setting
from opmill_codegen.ir import c_types
from opmill_codegen.ir.c_types import B8, F32, F64, CType
from opmill_codegen.ir.elements import Body, c_type, generic, is_complex, is_weak, typed
from opmill_codegen.ir.functions import SCALAR_HEADER
from opmill_codegen.ir.node import Node, const, variables, walk
from opmill_codegen.lower import parts
from opmill_codegen.lower.parts import INTERLEAVED_COST, PartFunction, Parts
from opmill_codegen.passes import fission, lanes, signs
from opmill_codegen.passes.split_complex import split_complex
from opmill_codegen.printers.c import Code, Printer, c_name, literal
from opmill_runtime.dtypes import COMPLEX, FLOATING, INTEGER

LANES = 32  # as `OM_POINTWISE_LANES`
BYTE_LANES = 64  # which fill the widest vector
CHEAP_COST = 4
MAX_CASES = 12  # each is another loop to compile


@dataclass(frozen=True)
class Lead:
    """A quicker loop that starts each run. It ends at a vector in which `test` sets `hard`."""

    lanes: int
    inputs: tuple[Input, ...]
    lane: Code
    test: Code | None = None


@dataclass(frozen=True)
class Loop:
    condition: str  # on a run; empty for the general loop
    setup: tuple[str, ...]  # once for each run
    inputs: tuple[Input, ...]  # those that it loads for each lane
    lane: Code
    slow_lane: Code | None  # for a vector in which `lane` set `hard`
    vectorises: bool
    divides: bool
    cost: float
    read: frozenset[str]
    parts: tuple[str, ...] = ()  # the calls that come before `lane`, if the body is split
    loaded: tuple[Input, ...] = ()  # and then the inputs that `lane` itself reads
    is_complex: bool = False  # whose two parts are chains enough, and would be long code in fours
    scanned: tuple[int, ...] = ()  # results that set `hard` after the loop, if any is not finite
    overlaps: bool = False
    lead: Lead | None = None

    @property
    def is_interleaved(self) -> bool:
        is_costly = self.vectorises and self.cost >= INTERLEAVED_COST and not self.overlaps
        return is_costly and not self.parts and not self.is_complex


@dataclass(frozen=True)
class Function:
    setting: Setting  # with only the inputs and scalars that the loops read
    symbol: str
    results: tuple[CType, ...]
    loops: tuple[Loop, ...]
    takes_halves: bool  # whether it has a second form, for float16 in place of float32
    same_as: str | None = None  # the suffix of an earlier function with the same code

    @property
    def divides(self) -> bool:
        return any(loop.divides for loop in self.loops)

    @property
    def bits(self) -> int:
        """Of a lane. Flags of this width need no packing."""
        return 8 * self.setting.element.part.size

    @property
    def unread(self) -> int:
        """A bit for each input that no loop reads, and so that the driver need not convert."""
        read = sum(1 << input.index for input in self.setting.inputs)
        return (1 << len(self.setting.types)) - 1 - read

    @property
    def pace_bits(self) -> int:
        return max(32, self.bits)

    @property
    def cost(self) -> int:
        types = (*(input.type for input in self.setting.inputs), *self.results)
        return max(1, round(self.loops[-1].cost + sum(type_.size for type_ in types) / 4))


@dataclass(frozen=True)
class PointwiseFile:
    template = "pointwise.c.j2"

    headers: tuple[str, ...]
    functions: tuple[Function, ...]
    parts: dict[PartFunction, str]


@dataclass(frozen=True)
class _Run:
    """What a special loop knows of its run."""

    condition: str = ""
    known: dict[Node, Node] = field(default_factory=dict)
    name: str = ""  # of the parameter that the condition reads
    setup: tuple[str, ...] = ()  # declares that parameter, if it is a tensor


def lower_pointwise(loops: Loops, body: Body) -> PointwiseFile:
    headers = {"opmill/halves.h", "opmill/lanes.h"}
    functions, shared = [], Parts()
    first: dict[object, str] = {}
    twins: dict[object, Function] = {}
    for element in sorted(loops.elements, key=signs.SIGNED.__contains__):
        for setting in loops.settings(element):
            lowering = _Lowering(loops, body, setting, headers, shared)
            bits = lowering.bits()
            if element in signs.SIGNED and bits in twins:
                functions.append(lowering.sharing(twins[bits]))
                continue
            function = lowering.function()
            read = function.setting.inputs, function.setting.scalars
            code = (function.loops, function.results, read, function.takes_halves)
            functions.append(replace(function, same_as=first.get(code)))
            first.setdefault(code, setting.suffix)
            if bits:
                twins[bits] = functions[-1]
    included = tuple(sorted(headers - {SCALAR_HEADER}))
    return PointwiseFile(included, tuple(functions), shared.names)


class _Lowering:
    def __init__(
        self, loops: Loops, body: Body, setting: Setting, headers: set[str], shared: Parts
    ) -> None:
        self.parts = shared
        self.loops, self.body, self.setting, self.headers = loops, body, setting, headers
        self.uniform = {scalar.name for scalar in setting.scalars}
        self.typed = setting.specialiser().body(body)
        self.types = loops.result_types(setting.element, self.typed.results)

    def bits(self) -> tuple[Node, ...] | None:
        """Equal for two loops over integers that give the same bits, whatever their signs."""
        if self.setting.element.kind != INTEGER:
            return None
        convert = self.setting.specialiser().arithmetic.convert
        return signs.as_signed([*self.typed.roots, *map(convert, self.typed.results, self.types)])

    def sharing(self, twin: Function) -> Function:
        """A function with the code of `twin`, whose `bits` are the same."""
        setting = replace(self.setting, inputs=twin.setting.inputs, scalars=twin.setting.scalars)
        symbol = self.loops.symbol(setting.element.suffix, setting.number)
        same_as = twin.same_as or twin.setting.suffix
        return replace(twin, setting=setting, symbol=symbol, results=self.types, same_as=same_as)

    def function(self) -> Function:
        setting, general = self.setting, self._loop(_Run())
        # Each case would repeat the whole of a long body, to shorten one operation of it.
        find = lanes.counts_of if general.parts else lanes.cases_of
        runs = self._runs(find(self.typed.results, self.uniform))
        special = [loop for loop in map(self._loop, runs) if loop.cost < general.cost]
        loops = (*special[:MAX_CASES], general)
        read = {name for loop in loops for name in loop.read}
        inputs = tuple([input for input in setting.inputs if input.name in read])
        scalars = tuple([scalar for scalar in setting.scalars if scalar.name in read])
        is_short = not all(
            loop.is_interleaved or loop.parts or loop.is_complex or loop.overlaps for loop in loops
        )
        return Function(
            replace(setting, inputs=inputs, scalars=scalars),
            self.loops.symbol(setting.element.suffix, setting.number),
            self.types,
            loops,
            setting.element is F32 and self.loops.takes_halves and is_short,
        )

    def _runs(self, cases: list[lanes.Case]) -> Iterator[_Run]:
        known = self.setting.known_scalars | self.setting.known_tensors
        for name, number in cases:
            value = known[generic(name)]
            type_, text, tests = c_type(value), c_name(name), []
            if name not in self.uniform:
                first = f"*(const {type_.stored} *)({name}_data + row * {name}_pitch)"
                text = f"({first}{' != 0' * (type_ is B8)})"
                tests.append(f"!{name}_mask")
            if number is None:
                if tests:
                    yield _Run(
                        tests[0], {}, name, (f"const {type_.name} {c_name(name)} = {text};",)
                    )
            elif not self.loops.is_rare and (held := c_types.held(number, type_)) == number:
                tests.append(f"{text} == {literal(number, type_)}")
                if number == 0 and type_.kind == COMPLEX:
                    continue  # which has four zeros
                if number == 0 and type_.kind == FLOATING:
                    tests.append(f"!om_signbit_{type_.suffix}({text})")
                    held = 0.0
                fixed = const(held) if is_weak(value) else typed(held, type_)
                yield _Run(" && ".join(tests), {generic(name): fixed}, name)

    def _loop(self, run: _Run) -> Loop:
        specialiser, uniform = self.setting.specialiser(run.known), {*self.uniform, run.name}
        body = specialiser.body(self.body) if run.known else self.typed
        results = map(specialiser.arithmetic.convert, body.results, self.types)
        body = lanes.fuse_calls(split_complex(body._replace(results=tuple(results))))
        zeros = lanes.any_of(lanes.divisions_by_zero(body.roots))
        if fission.is_long((*body.results, *zeros), uniform):
            return self._split(body, zeros, run, uniform)
        quick, printer = lanes.quick_form(body, uniform), Printer(c_name, uniform, hoists=True)
        hard = lanes.hard_lanes(quick)
        scanned = lanes.results_that_show(hard, quick)
        forms = [(quick, [] if scanned else lanes.any_of(hard)), *[(body, [])] * bool(hard)]
        codes, roots, divides = [], [], False
        for form, conditions in forms:
            form = lanes.full_form(form, uniform)
            zeros = lanes.any_of(lanes.divisions_by_zero(form.roots))
            flags = [("by_zero", x) for x in zeros] + [("hard", x) for x in conditions]
            codes.append(printer.code(form, flags))
            roots += [*form.results, *zeros]
            divides |= bool(zeros)
        read, inputs = self._reading(roots, run)
        return Loop(
            run.condition,
            (*run.setup, *printer.setup),
            inputs,
            codes[0],
            codes[1] if hard else None,
            lanes.vectorises(roots, uniform),
            divides,
            lanes.cost_of(quick.results, uniform),
            read,
            overlaps=parts.overlaps(roots),
            is_complex=any(map(is_complex, walk(*body.results))),
            scanned=scanned,
            lead=None if run.known else self._lead(body, inputs, codes, uniform),
        )

    def _lead(
        self, body: Body, inputs: tuple[Input, ...], codes: list[Code], uniform: set[str]
    ) -> Lead | None:
        is_cheap = len(codes) == 1 and lanes.cost_of(body.results, uniform) <= CHEAP_COST
        if is_cheap and all([x.size == 1 for x in (*self.types, *[y.type for y in inputs])]):
            return Lead(BYTE_LANES, inputs, codes[0])
        if self.loops.is_rare or self.setting.element not in (F32, F64):
            return None
        if not (branch := lanes.cheap_branch(body.results, uniform)):
            return None
        printer = Printer(c_name, uniform)
        test = printer.code(Body(()), [("hard", branch.is_left)])
        return Lead(LANES, inputs, printer.code(Body((branch.value,))), test)

    def _split(self, body: Body, zeros: list[Node], run: _Run, uniform: set[str]) -> Loop:
        element = self.setting.element
        split = fission.split((*body.results, *zeros), uniform, element)
        printer = Printer(parts.spelled(split, c_name), uniform, hoists=True)
        calls = self.parts.statements(split, "{}_lanes".format, printer, LANES, element)
        rest = lanes.full_form(Body(split.rest), uniform).results
        count = len(body.results)
        lane = printer.code(Body(rest[:count]), [("by_zero", x) for x in rest[count:]])
        read, inputs = self._reading((*body.results, *zeros), run)
        return Loop(
            run.condition,
            (*run.setup, *printer.setup),
            inputs,
            lane,
            None,
            True,
            bool(zeros) or parts.divides(split.steps),
            lanes.cost_of(lanes.quick_form(body, uniform).results, uniform),
            read,
            calls,
            tuple([x for x in inputs if x.name in variables(*rest)]),
        )

    def _reading(
        self, roots: Collection[Node], run: _Run
    ) -> tuple[frozenset[str], tuple[Input, ...]]:
        """The names that some code reads, and the inputs that it loads. Notes its headers."""
        self.headers.update([function.header for _, function in lanes.functions_of(roots)])
        read = frozenset([*variables(*roots), run.name])
        return read, tuple([x for x in self.setting.inputs if x.name in read - {run.name}])
