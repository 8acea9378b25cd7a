"""A `reduce` body as loops that fold a block, join two blocks' accumulators, and finish."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from itertools import starmap

from opmill_codegen.frontend.loops import Loops, Setting
from opmill_codegen.ir.c_types import B8, F32, F64, F80, WIDER, CType
from opmill_codegen.ir.elements import FOLDS, OWN_FOLD, Body, Reduction, c_type
from opmill_codegen.ir.functions import SCALAR_HEADER
from opmill_codegen.ir.node import Node, variables, walk, with_sources
from opmill_codegen.lower import parts
from opmill_codegen.lower.parts import PartFunction, Parts
from opmill_codegen.passes import fission, folds, lanes
from opmill_codegen.printers.c import Code, Printer, c_name

_EXACT_DEPTH = 128  # for folds that do not round, whose blocks need only fit the cache
_GROUPED_COST = 2  # for each byte of an element, below which joining blocks is much of the work
_SETTLES_AT = {Body((FOLDS["any"],)): "true", Body((FOLDS["all"],)): "false"}

# The subscript that picks a lane's block: along rows all lanes share one, down columns none do.
_BLOCKS = ("[0]", "[lane]")
# The C of a variable, by what comes before the dot in its name.
_SPELLINGS = {
    "loop": "{name}",
    "fold": "{name}{block}",
    "block": "{name}_{block}",
    "narrow": "{name}_narrow{block}",
    **{holder: f"{holder}.{{name}}_" for holder in ("a", "b", "state")},
}


def _spelled(variable: str, block: str = "") -> str:
    holder, _, name = variable.rpartition(".")
    return _SPELLINGS[holder].format(name=name, block=block) if holder else c_name(name)


@dataclass(frozen=True)
class Variable:
    name: str
    type: CType

    @property
    def held(self) -> str:
        """How partial results are declared: as in an array, but for long double, which has none."""
        return self.type.name if self.type.part is F80 else self.type.stored


@dataclass(frozen=True)
class Derived(Variable):
    value: dict[str, Code]  # for each of `_BLOCKS`


@dataclass(frozen=True)
class Fold(Variable):
    each: dict[str, Code]  # for each of `_BLOCKS`
    combine: Code  # of `a` and `b`
    copies: bool  # whether `each` may be a plain load

    def combined_if(self, condition: str) -> str:
        """Floats are chosen by their bits. Given `?:`, GCC may load only the lanes that take part,
        and what the others happen to hold then raises the flags that stand for an overflow."""
        (combined,) = self.combine.results
        if self.type.part in (F32, F64):
            return f"om_select_{self.type.suffix}({condition}, {combined}, a)"
        return f"{condition} ? ({combined}) : a"


@dataclass(frozen=True)
class Pass:
    folds: tuple[Fold, ...]
    variables: tuple[Derived, ...]
    parts: dict[str, tuple[str, ...]]  # for each of `_BLOCKS`: the calls, if the terms are split
    searches: bool  # whether it only finds a first element, and so may stop there


@dataclass(frozen=True)
class Loop:
    setting: Setting
    symbol: str
    lanes: int
    rounds: bool
    is_grouped: bool  # whether it folds columns in groups of rows, so that it can take more rows
    passes: tuple[Pass, ...]
    accumulators: tuple[Variable, ...]
    combine: Code
    results: tuple[Variable, ...]
    finish: Code
    positional: bool
    cost: int
    wider: str | None
    settles_at: str | None  # a total that no further element changes

    @property
    def depth(self) -> str:
        """The vectors in a block along a row."""
        is_read_again = sum([bool(each.folds) for each in self.passes]) > 1
        return "OM_FOLD_DEPTH" if self.rounds else str(_EXACT_DEPTH // (1 + is_read_again))

    @property
    def fetches_block(self) -> bool:
        """Whether a long block is read twice, so that the second pass must fetch all the next."""
        return not self.rounds and len(self._whole_passes) > 1

    @property
    def _whole_passes(self) -> list[Pass]:
        return [each for each in self.passes if each.folds and not each.searches]

    @property
    def fetching_pass(self) -> Pass | None:
        """The last to read all of a block. Memory would otherwise stand idle while it does."""
        return next(reversed(self._whole_passes), None)

    @property
    def bits(self) -> int:
        """Of a lane. Flags of this width need no packing."""
        return min(64, 8 * self.setting.element.part.size)

    @property
    def accumulator_size(self) -> int:
        return max(accumulator.type.size for accumulator in self.accumulators)


@dataclass(frozen=True)
class ReduceFile:
    template = "reduce.c.j2"

    headers: tuple[str, ...]
    loops: tuple[Loop, ...]
    scalars: int
    parts: dict[PartFunction, str]


def lower_reduce(loops: Loops, body: Reduction) -> ReduceFile:
    headers = {"opmill/fold.h"}
    lowered: list[Loop] = []
    elements, shared = list(loops.elements), Parts()
    for element in elements:
        for setting in loops.settings(element):
            lowered.append(_loop(loops, body, setting, headers, shared))
            if lowered[-1].wider and WIDER[element] not in elements:
                elements.append(WIDER[element])
    searches = any([each.searches for loop in lowered for each in loop.passes])
    headers.update(["opmill/lanes.h"] if shared.names or searches else [])
    included = tuple(sorted(headers - {SCALAR_HEADER}))
    return ReduceFile(included, tuple(reversed(lowered)), len(loops.slots), shared.names)


def _loop(
    loops: Loops, body: Reduction, setting: Setting, headers: set[str], shared: Parts
) -> Loop:
    staged, element = setting.staged(body), setting.element
    uniform = [scalar.name for scalar in setting.scalars]
    functions = [function for _, function in lanes.functions_of(staged.roots)]
    headers.update([function.header for function in functions])
    rounds = any([fold.rounds for fold in staged.folds])
    widens = rounds and element in WIDER and all([each.has_long_double for each in functions])
    work = [x.results for fold in staged.folds for x in (fold.each, fold.combine)]
    cost = sum([lanes.cost_of(roots, uniform) for roots in work])
    types = loops.result_types(element, staged.finish.results)
    results = map(staged.arithmetic.convert, staged.finish.results, types)
    is_cheap = element.part in (F32, F64) and cost < _GROUPED_COST * element.size
    is_bool = B8 in staged.accumulators.values()
    return Loop(
        setting,
        loops.symbol(element.suffix, setting.number),
        _lane_count(element),
        rounds,
        rounds and is_cheap and _only_adds(body, staged),
        tuple([_pass(stage, uniform, element, shared) for stage in staged.stages]),
        tuple([Variable(c_name(name), type_) for name, type_ in staged.accumulators.items()]),
        _code(staged.combine, uniform),
        tuple(map(Variable, loops.results, types)),
        _code(staged.finish._replace(results=tuple(results)), uniform, in_fold=True),
        any([fold.kind == "first" for fold in staged.folds]),
        max(1, round(cost + sum([input.type.size for input in setting.inputs]) / 4)),
        loops.symbol(WIDER[element].suffix, setting.number) if widens else None,
        _SETTLES_AT.get(body.combine) if is_bool else None,
    )


def _only_adds(body: Reduction, staged: folds.Staged) -> bool:
    """A longer block of products might leave the range."""
    own = OWN_FOLD if body.combine == Body((FOLDS["sum"],)) else "sum"
    return all([fold.kind in ("sum", own) for fold in staged.folds])


def _code(body: Body, uniform: Collection[str], block: str = "", *, in_fold: bool = False) -> Code:
    body = lanes.full_form(lanes.fuse_calls(body), uniform, in_fold=in_fold)
    return Printer(lambda name: _spelled(name, block), uniform).code(body)


def _lane_count(element: CType) -> int:
    return 4 if element.part is F80 else 32


def _array(variable: str, widened: Collection[str]) -> str:
    if "." in variable:
        return _spelled(variable)
    return f"{variable}_widened" if variable in widened else f"{variable}_lanes"


def _widened(roots: list[Node], uniform: Collection[str], count: int) -> dict[str, str]:
    """The C that copies each input which is long double in the loop, but double in memory."""
    leaves = [x for x in walk(*roots) if x.op == "var" and x.value not in uniform]
    return {
        x.value: f"{c_type(x).name} {x.value}_widened[{count}]; "
        f"for (int lane = 0; lane < {count}; lane++) "
        f"{x.value}_widened[lane] = {x.value}_lanes[lane];"
        for x in leaves
        if "." not in x.value and c_type(x).part is F80
    }


def _terms(
    stage: folds.Stage, scalars: Collection[str], block: str, element: CType, shared: Parts
) -> tuple[tuple[str, ...], list[Code]]:
    """The calls that a pass makes for each vector, and then the code of each fold's term."""
    terms = [fold.each.results[0] for fold in stage.folds]
    # `first` chooses between offsets, which only the fold's own loop knows.
    is_first = [fold.kind == "first" for fold in stage.folds]
    roots = [x.sources[0] if first else x for x, first in zip(terms, is_first, strict=True)]
    roots = list(lanes.fuse_calls(Body(tuple(roots))).results)
    prefixes = ("loop.", *(("fold.", "block.", "narrow.") if block == _BLOCKS[0] else ()))
    uniform = {*scalars, *[name for name in variables(*roots) if name.startswith(prefixes)]}
    if not fission.is_long(roots, uniform, has_slow_form=False):
        return (), [_code(fold.each, scalars, block) for fold in stage.folds]
    split = fission.split(roots, uniform, element, keeps_rest=False)
    printer = Printer(parts.spelled(split, lambda x: _spelled(x, block)), uniform, hoists=True)
    count = _lane_count(element)
    widened = _widened(roots, uniform, count)
    calls = shared.statements(split, lambda x: _array(x, widened), printer, count, element)
    rest: list[Node] = [
        with_sources(term, (x, *term.sources[1:])) if first else x
        for x, term, first in zip(split.rest, terms, is_first, strict=True)
    ]
    codes = [printer.code(lanes.full_form(Body((x,)), uniform)) for x in rest]
    return (*printer.setup, *widened.values(), *calls), codes


def _pass(stage: folds.Stage, uniform: Collection[str], element: CType, shared: Parts) -> Pass:
    terms = {block: _terms(stage, uniform, block, element, shared) for block in _BLOCKS}

    def for_blocks(body: Body) -> dict[str, Code]:
        return {block: _code(body, uniform, block) for block in _BLOCKS}

    def lowered(at: int, fold: folds.Fold) -> Fold:
        is_split = any([calls for calls, _ in terms.values()])
        copies = (is_split or fold.each.results[0].op == "var") and fold.type is not B8
        combine = _code(fold.combine, uniform, in_fold=True)
        each = {block: codes[at] for block, (_, codes) in terms.items()}
        return Fold(fold.name, fold.type, each, combine, copies)

    derived = [
        Derived(_spelled(name), c_type(x), for_blocks(Body((x,)))) for name, x in stage.variables
    ]
    calls = {block: lines for block, (lines, _) in terms.items()}
    searches = [fold.kind for fold in stage.folds] == ["first"] and not any(calls.values())
    return Pass(tuple(starmap(lowered, enumerate(stage.folds))), tuple(derived), calls, searches)
