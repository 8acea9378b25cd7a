"""A `reduce` body as loops that fold a block, join two blocks' accumulators, and finish.

Lanes fold a block in the elements' own precision. Everything computed from a fold is wide.
"""

from __future__ import annotations

import ast
import re
from dataclasses import dataclass

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.lower.interface import Interface
from opmill_codegen.lower.loops import Setting, compute_types, result_types, settings
from opmill_codegen.model import Reduce
from opmill_codegen.translate import folds
from opmill_codegen.translate.c_types import B8, F32, F64, F80, I32, I64, CType, Known, Value, widen
from opmill_codegen.translate.element import ElementTranslator, Item
from opmill_codegen.translate.python import names_assigned
from opmill_codegen.translate.statements import Needs
from opmill_runtime import kinds
from opmill_runtime.dtypes import FLOATING

_EXACT_DEPTH = 128  # for folds that do not round, whose blocks need only fit the cache
_COUNT = Value("count", F64, is_weak=True)
_HAS_FOLD_FORM = re.compile(r"\bom_((?:maximum|minimum)_f(?:32|64)|ldexp_f64)\(")  # in fold.h
_SETTLES_AT = {"a | b": "true", "a & b": "false"}


def _with_fold_forms(text: str) -> str:
    return _HAS_FOLD_FORM.sub(r"om_fold_\1(", text)


def _held(type_: CType) -> str:
    """How partial results are declared: as in an array, but for long double, which has none."""
    return type_.name if type_ is F80 else type_.stored


@dataclass(frozen=True)
class Code:
    """Statements, and an expression that follows from them."""

    lines: tuple[str, ...]
    text: str


@dataclass(frozen=True)
class Variable:
    name: str
    type: CType
    value: Code

    @property
    def held(self) -> str:
        return _held(self.type)


@dataclass(frozen=True)
class Fold:
    name: str
    type: CType
    each: Code
    combine: Code  # of `a` and `b`

    @property
    def held(self) -> str:
        return _held(self.type)

    def combined_if(self, condition: str) -> str:
        """Floats are chosen by their bits. Given `?:`, GCC may load only the lanes that take part,
        and what the others happen to hold then raises the flags that stand for an overflow."""
        if self.type in (F32, F64):
            return f"om_select_{self.type.suffix}({condition}, {self.combine.text}, a)"
        return f"{condition} ? ({self.combine.text}) : a"

    @property
    def first(self) -> str:
        """A lane's value after one element."""
        text = self.each.text
        return f"OM_FIRST_TERM({text})" if text.isidentifier() and self.type is not B8 else text


@dataclass(frozen=True)
class Pass:
    """In the text of both, AT stands for the subscript that picks a lane's block."""

    folds: tuple[Fold, ...]
    variables: tuple[Variable, ...]


@dataclass(frozen=True)
class Loop:
    setting: Setting
    lanes: int
    depth: str
    passes: tuple[Pass, ...]
    accumulators: tuple[Variable, ...]  # each with its value in `combine`
    combine: tuple[str, ...]
    finish: tuple[str, ...]
    results: tuple[Variable, ...]
    positional: bool
    cost: int
    wider: str | None
    settles_at: str | None  # a total that no further element changes

    @property
    def accumulator_size(self) -> int:
        return max(accumulator.type.size for accumulator in self.accumulators)


@dataclass(frozen=True)
class ReduceFile:
    template = "reduce.c.j2"

    headers: tuple[str, ...]
    loops: tuple[Loop, ...]
    scalars: int


def lower_reduce(interface: Interface, body: Reduce) -> ReduceFile:
    first = interface.entry.signature.tensors[0].name
    passes = folds.schedule(body, first)
    headers = {"opmill/fold.h"}
    loops: list[Loop] = []
    elements = compute_types(interface.entry)
    for element in elements:
        for number, setting in enumerate(settings(interface, element, {first})):
            lowering = _Lowering(interface, body, setting, Needs(headers))
            wider = {F32: F64, F64: F80}.get(element)
            symbol = interface.symbol(wider.suffix, number) if wider else None
            loops.append(lowering.loop(passes, symbol))
            if wider and loops[-1].wider and wider not in elements:
                elements.append(wider)
    return ReduceFile(tuple(sorted(headers)), tuple(reversed(loops)), len(interface.slots))


class _Lowering:
    def __init__(self, interface: Interface, body: Reduce, setting: Setting, needs: Needs) -> None:
        self.entry = interface.entry
        self.body = body
        self.setting = setting
        self.needs = needs
        self.narrow = setting.element if setting.element.kind == FLOATING else F64
        # Outside a fold, all that can be asked of a tensor is whether it was given.
        self.shared: dict[str, Item] = {
            name: item if isinstance(item, Known) else Known(name)
            for name, item in setting.tensor_names.items()
        }
        self.shared |= {"count": _COUNT} | setting.scalar_names
        self.block = dict(self.shared)  # as assignments see names
        self.lane = self.shared | setting.tensor_names  # as folds see them
        self.types: dict[str, CType] = {}
        self.rounds = False

    def _translator(self, names: dict[str, Item], needs: Needs | None = None) -> ElementTranslator:
        return ElementTranslator(names, needs or self.needs, real=widen(self.narrow))

    def loop(self, schedule: tuple[folds.Pass, ...], wider: str | None) -> Loop:
        passes = tuple(self._pass(step) for step in schedule)
        cost = self.needs.cost + sum(input.type.size for input in self.setting.inputs) / 4
        combine, accumulators = self._combine()
        finish, results = self._finish(accumulators)
        if self.needs.divides:
            message = "a reduction cannot divide integers"
            raise Fault(self.body.combine.span, name_rules.BAD_OPERANDS, message, "use `/`")
        return Loop(
            self.setting,
            4 if self.setting.element is F80 else 32,
            "OM_FOLD_DEPTH" if self.rounds else str(_EXACT_DEPTH),
            passes,
            accumulators,
            combine,
            finish,
            results,
            any(fold.kind == "first" for step in schedule for fold in step.folds),
            max(1, round(cost)),
            wider if self.rounds and self.needs.has_long_double else None,
            self._settles_at(accumulators),
        )

    def _settles_at(self, accumulators: tuple[Variable, ...]) -> str | None:
        combine = self.body.combine
        if combine.statements or not combine.result or accumulators[0].type is not B8:
            return None
        return _SETTLES_AT.get(ast.unparse(combine.result))

    def _fold(self, fold: folds.Fold) -> Fold:
        translator = self._translator(self.lane)
        (value,) = translator.run(fold.each)
        type_ = self.narrow if value.is_weak and value.type is F64 else value.type
        if fold.kind in ("any", "all"):
            type_ = B8
        elif fold.kind in ("sum", "prod") and type_.kind != FLOATING:
            type_ = I32 if type_ is B8 else I64
        text = value.bare(type_)
        if fold.kind == "first":
            type_, text = I32, f"{value.to(B8)} ? offset : INT32_MAX"
        each = Code(tuple(translator.lines), text)
        translator = self._translator(
            self.shared | {"a": Value("a", type_), "b": Value("b", type_)}
        )
        (joined,) = translator.run(fold.combine)
        adds_or_multiplies = any(isinstance(node, ast.BinOp) for node in fold.combine.walk())
        self.rounds |= type_.kind == FLOATING and adds_or_multiplies
        name = fold.name.removeprefix("om_")
        folded = Value(f"{name}[FOLDED]", type_)
        if fold.kind == "first":
            place = f"position + (int64_t){folded.text} * position_step"
            folded = Value(f"({folded.text} == INT32_MAX ? INT64_MAX : {place})", I64)
        wide = I64 if fold.kind in ("sum", "prod") and type_ is I32 else widen(folded.type)
        self.block[fold.name] = Value(folded.to(wide), wide)
        self.lane[fold.name] = folded
        combine = Code(tuple(translator.lines), _with_fold_forms(joined.bare(type_)))
        return Fold(name, type_, each, combine)

    def _pass(self, step: folds.Pass) -> Pass:
        lowered = tuple(self._fold(fold) for fold in step.folds)
        variables = []
        for assignment in step.assignments:
            (name,) = names_assigned(assignment.targets[0])
            translator = self._translator(self.block, Needs(self.needs.headers))
            value = translator.value(assignment.value)
            self.needs.has_long_double &= translator.needs.has_long_double
            type_ = self.types[name] = widen(self.narrow) if value.type is F64 else value.type
            variables.append(
                Variable(f"{name}_", type_, Code(tuple(translator.lines), value.bare(type_)))
            )
            self.block[name] = self.lane[name] = Value(f"{name}_[AT]", type_)
            if type_ is F64 and self.narrow is F32:
                narrowed = Code((), f"(float){name}_[AT]")
                variables.append(Variable(f"{name}_narrow", F32, narrowed))
                self.lane[name] = Value(f"{name}_narrow[AT]", F32)
        return Pass(lowered, tuple(variables))

    def _combine(self) -> tuple[tuple[str, ...], tuple[Variable, ...]]:
        program, names = self.body.combine, dict(self.shared)
        is_short = folds.is_short_form(self.body)
        assigned = [
            n
            for s in program.statements
            if isinstance(s, ast.Assign)
            for n in names_assigned(s.targets[0])
        ]
        kept = [name for name in self.types if is_short or name in assigned]
        if not 0 < len(kept) <= kinds.MAX_ACCUMULATORS:
            message = f"`combine` must assign 1 to {kinds.MAX_ACCUMULATORS} of the names in `each`"
            raise Fault(program.span, name_rules.TOO_MANY, message)
        for side in "ab":
            names[f"{side}.count"] = Value(f"{side}_count", F64, is_weak=True)
            for name in kept:
                names[side if is_short else f"{side}.{name}"] = Value(
                    f"{side}.{name}_", self.types[name]
                )
        translator = self._translator(names)
        values = translator.run(program) or [translator.value(ast.Name(name)) for name in kept]
        return tuple(translator.lines), tuple(
            Variable(f"{name}_", self.types[name], Code((), value.bare(self.types[name])))
            for name, value in zip(kept, values, strict=True)
        )

    def _finish(
        self, accumulators: tuple[Variable, ...]
    ) -> tuple[tuple[str, ...], tuple[Variable, ...]]:
        state: dict[str, Item] = {
            a.name[:-1]: Value(f"state.{a.name}", a.type) for a in accumulators
        }
        program = self.body.finish or folds.expression_program(list(state)[-1])
        translator = self._translator(self.shared | state)
        values = translator.run(program)
        types = result_types(self.entry, self.setting.element, values)
        named = zip(self.entry.signature.result_names, types, values, strict=True)
        results = tuple(
            Variable(name, type_, Code((), _with_fold_forms(value.bare(type_))))
            for name, type_, value in named
        )
        return tuple(translator.lines), results
