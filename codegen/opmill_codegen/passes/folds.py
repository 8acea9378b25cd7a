"""Specialising a reduction: its folds in stages, each of which reads a block once.

Lanes fold a block in the elements' own precision. Everything computed from a fold is wide.
"""

from __future__ import annotations

from typing import NamedTuple

from opmill_codegen.ir import types
from opmill_codegen.ir.arithmetic import Arithmetic
from opmill_codegen.ir.c_types import B8, C128, COMPLEX_OF, F32, F64, I16, I32, I64, CType, widen
from opmill_codegen.ir.elements import (
    COUNT,
    FOLDS,
    OWN_FOLD,
    A,
    B,
    Body,
    Reduction,
    c_type,
    generic,
    is_weak,
    type_of,
    typed,
)
from opmill_codegen.ir.node import Node, call, const, node, var, walk
from opmill_codegen.passes.specialise import Specialiser
from opmill_codegen.passes.split_complex import split_complex
from opmill_runtime.dtypes import FLOATING

_ROUNDING = ("add", "sub", "mul", "truediv", "pow", "floor_div", "remainder")
_NOWHERE = typed(2**31 - 1, I32)  # the offset of what `first` has not found


class Fold(NamedTuple):
    """Others read it as `fold.NAME`."""

    name: str
    source: Node  # in the generic body
    each: Body
    combine: Body  # of `A` and `B`
    rounds: bool

    @property
    def kind(self) -> str:
        return str(self.source.value)

    @property
    def type(self) -> CType:
        return c_type(self.each.results[0])


class Stage(NamedTuple):
    """Folds that read a block together, then the variables that they make possible."""

    folds: list[Fold]
    variables: list[tuple[str, Node]]


class Staged(NamedTuple):
    stages: list[Stage]  # the first has no folds
    accumulators: dict[str, CType]
    combine: Body
    finish: Body
    arithmetic: Arithmetic

    @property
    def folds(self) -> list[Fold]:
        return [fold for stage in self.stages for fold in stage.folds]

    @property
    def roots(self) -> list[Node]:
        bodies = [body for fold in self.folds for body in (fold.each, fold.combine)]
        variables = [value for stage in self.stages for _, value in stage.variables]
        return variables + [x for body in (*bodies, self.combine, self.finish) for x in body.roots]


def specialise_reduction(
    reduction: Reduction, scalars: dict[Node, Node], tensors: dict[Node, Node], element: CType
) -> Staged:
    staged = _Stager(reduction, scalars, tensors, element).run()
    return staged._replace(
        stages=list(map(_split_stage, staged.stages)),
        combine=split_complex(staged.combine, in_fold=True),
        finish=split_complex(staged.finish),
    )


def _split_stage(stage: Stage) -> Stage:
    def split(body: Body) -> Body:
        return split_complex(body, in_fold=True)

    folds = [x._replace(each=split(x.each), combine=split(x.combine)) for x in stage.folds]
    return Stage(folds, [(name, split(Body((x,))).results[0]) for name, x in stage.variables])


class _Stager:
    def __init__(
        self,
        reduction: Reduction,
        scalars: dict[Node, Node],
        tensors: dict[Node, Node],
        element: CType,
    ) -> None:
        self.reduction = reduction
        self.narrow = element.part if element.kind >= FLOATING else F64
        self.counter = I16 if element.size < 4 else I32  # a block has fewer than 2^15 elements
        # Outside a fold, all that can be asked of a tensor is whether it was given.
        given = {x: const(x.value, types.TENSOR) for x, v in tensors.items() if v.op == "var"}
        self.shared = tensors | given | scalars | {COUNT: var(COUNT.value, types.FLOAT)}
        self.block, self.lane = self._specialiser({}), self._specialiser(tensors)
        self.arithmetic = self.block.arithmetic
        self.stages = [Stage([], [])]
        self.types: dict[str, CType] = {}

    def _specialiser(self, known: dict[Node, Node]) -> Specialiser:
        return Specialiser(self.shared | known, widen(self.narrow))

    def run(self) -> Staged:
        levels: dict[Node, int] = {}  # after which stage each value is known
        for name, value in self.reduction.each:
            for each in walk(value):
                if each not in levels:
                    level = max([levels[source] for source in each.sources], default=0)
                    levels[each] = level + (each.op == "fold")
                    if each.op == "fold":
                        self._fold(each, levels[each])
            levels[generic(f"block.{name}")] = levels[value]
            self._variable(name, value, self.stages[levels[value]])
        kept = {name: self.types[name] for name in self.reduction.accumulators}
        state = _variables({f"state.{name}": type_ for name, type_ in kept.items()})
        finish = self._specialiser(state).body(self.reduction.finish)
        return Staged(self.stages, kept, self._combine(kept), finish, self.arithmetic)

    def _fold(self, x: Node, level: int) -> None:
        kind, arithmetic = x.value, self.arithmetic
        each = self.lane.body(self.reduction.term or Body(x.sources))
        (term,) = each.results
        type_ = arithmetic.common(term)
        type_ = self.narrow if is_weak(term) and type_ is F64 else type_
        if kind in ("any", "all", "first"):
            type_ = B8
        elif kind in ("sum", "prod") and type_.kind < FLOATING:
            type_ = self.counter if type_ is B8 else I64
        term = arithmetic.convert(term, type_)
        if kind == "first":
            type_ = I32
            term = node("branch", _NOWHERE.type, term, var("loop.offset", _NOWHERE.type), _NOWHERE)
        join = self.reduction.combine if kind == OWN_FOLD else Body((FOLDS[kind],))
        joined = self._specialiser(_variables({A.value: type_, B.value: type_})).body(join)
        joined = joined._replace(results=(arithmetic.convert(joined.results[0], type_),))
        rounds = type_.kind >= FLOATING and any([n.op in _ROUNDING for n in walk(*join.roots)])
        name = f"{kind}{sum([len(stage.folds) for stage in self.stages])}"
        if level == len(self.stages):
            self.stages.append(Stage([], []))
        fold = Fold(name, x, each._replace(results=(term,)), joined, rounds)
        self.stages[level].folds.append(fold)
        folded = var(f"fold.{name}", type_of(type_))
        is_count = kind in ("sum", "prod") and type_ is self.counter
        folded = self._position(folded) if kind == "first" else folded
        self.lane.known[x] = folded = arithmetic.cast(folded, I32) if is_count else folded
        self.block.known[x] = arithmetic.cast(folded, I64 if is_count else widen(c_type(folded)))

    def _position(self, offset: Node) -> Node:
        start, step = (var(f"loop.{name}", type_of(I64)) for name in ("position", "position_step"))
        test, position = map(
            self.block.typed, (call("eq", offset, _NOWHERE), start + offset * step)
        )
        return node("branch", start.type, test, typed(2**63 - 1, I64), position)

    def _variable(self, name: str, value: Node, stage: Stage) -> None:
        value = self.block.typed(value)
        type_ = self.arithmetic.common(value)
        wide = widen(self.narrow)
        type_ = self.types[name] = {F64: wide, C128: COMPLEX_OF[wide]}.get(type_, type_)
        key = generic(f"block.{name}")
        held = self.block.known[key] = self.lane.known[key] = var(key.value, type_of(type_))
        stage.variables.append((key.value, self.arithmetic.convert(value, type_)))
        if type_.part is F64 and self.narrow is F32:
            narrow = F32 if type_ is F64 else COMPLEX_OF[F32]
            stage.variables.append((f"narrow.{name}", self.arithmetic.cast(held, narrow)))
            self.lane.known[key] = var(f"narrow.{name}", type_of(narrow))

    def _combine(self, kept: dict[str, CType]) -> Body:
        known = {}
        for side in "ab":
            known[generic(f"loop.{side}_count")] = var(f"loop.{side}_count", types.FLOAT)
            for name, type_ in kept.items():
                key = generic(f"loop.{side}" if self.reduction.term else f"{side}.{name}")
                known[key] = var(f"{side}.{name}", type_of(type_))
        body = self._specialiser(known).body(self.reduction.combine)
        results = map(self.arithmetic.convert, body.results, kept.values())
        return body._replace(results=tuple(results))


def _variables(named: dict[str, CType]) -> dict[Node, Node]:
    return {generic(name): var(name, type_of(type_)) for name, type_ in named.items()}
