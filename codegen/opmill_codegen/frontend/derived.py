"""`grad: auto` on a body over elements: the private loops that compute its first derivatives."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from opmill_codegen.diagnostics import name_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.loops import Loops
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir.c_types import C128, F64, CType
from opmill_codegen.ir.elements import TOTAL, Body, Reduction, constant_of, dtype_of, generic
from opmill_codegen.ir.functions import C_FUNCTIONS
from opmill_codegen.ir.node import GENERIC, Node, node, substitute, var, variables, walk
from opmill_codegen.ir.rules import Callee, Statement
from opmill_codegen.ir.types import OBJECT
from opmill_codegen.model import Entry
from opmill_codegen.passes.adjoint import adjoint, assuming, is_complex_in
from opmill_codegen.passes.derivatives import NOT_HOLOMORPHIC, ZERO
from opmill_codegen.passes.differentiate import tangent, total
from opmill_codegen.passes.evaluate import ops_needed
from opmill_codegen.passes.slicing import slice_for
from opmill_codegen.passes.specialise import as_number
from opmill_codegen.scope import Scope
from opmill_runtime import dtypes, kinds
from opmill_runtime.dtypes import COMPLEX, FLOATING
from opmill_runtime.gradients.declared import Loop, cotangent_names

_OUT = "om_out"


class DerivedLoop(NamedTuple):
    """A private op. The runtime plans it from `loop`, and differentiates `root` when asked to."""

    loop: Loop
    loops: Loops
    root: Node


class DerivedFormula(NamedTuple):
    """The statements that give the gradient of `target`. They call each loop by its name."""

    target: str
    statements: tuple[Statement, ...]
    for_complex: bool | None = None


def value(name: str) -> Node:
    """One of a formula's variables."""
    return var(name, OBJECT)


def giving(target: str, result: Node | None, *before: Statement) -> DerivedFormula:
    return DerivedFormula(target, slice_for(ir.lift(result), before))


@dataclass
class Derived:
    formulas: list[DerivedFormula] = field(default_factory=list)
    loops: list[DerivedLoop] = field(default_factory=list)
    scope: Scope | None = None

    def ops(self) -> dict[str, Callee]:
        """How generated code refers to each built-in op that further derivatives may call."""
        is_complex = any([each.loop.is_complex for each in self.loops])
        needed = ops_needed([each.root for each in self.loops], is_complex) if self.loops else []
        return {name: op for name in needed if self.scope and (op := self.scope.find_builtin(name))}


class Domain(NamedTuple):
    """Some of an entry's compute types, which share their derivatives."""

    elements: tuple[CType, ...]
    is_complex: bool  # whether the body computes with complex numbers for them
    for_complex: bool | None  # as a formula's


def domains(loops: Loops) -> list[Domain]:
    """Real loops are derived apart, so that complex numbers cost them nothing."""
    reals = tuple([type_ for type_ in loops.elements if type_.kind == FLOATING])
    others = tuple([type_ for type_ in loops.elements if type_.kind == COMPLEX])
    nodes = walk(*[assuming(root, False) for root in loops.body.roots])
    types = [dtype_of(x.sources[1]) for x in nodes if x.op == "cast"] + [*loops.tensors.values()]
    types += [loops.result_type(rule, F64) for rule in loops.results.values()]
    kinds = [type_.kind for type_ in types if type_]
    if reals and (COMPLEX in kinds or "complex" in [x.op for x in nodes]):
        return [Domain(reals + others, True, None)]
    if reals and others:
        return [Domain(reals, False, False), Domain(others, True, True)]
    return [Domain(reals or others, bool(others), None)]


class Deriver:
    """What the derivatives of pointwise and reduce bodies share. Raises `Fault`."""

    def __init__(self, entry: Entry, loops: Loops, derived: Derived, domain: Domain) -> None:
        self.entry, self.loops, self.derived, self.domain = entry, loops, derived, domain
        self.span = entry.key_spans.get("grad", entry.signature.span)
        self.slots, self.variants = loops.slots, list(loops.variants)
        self.elements = domain.elements
        self.kinds = {type_.kind for type_ in domain.elements}
        outside = cotangent_names(
            tuple(loops.results), [p.name for p in entry.signature.parameters]
        )
        # What a formula calls each name that the loops have for it.
        self.outside = {f"om_{name}": name for name in outside}
        self.seeds = {
            generic(seed): at
            for at, (seed, rule) in enumerate(
                zip(self.outside, loops.results.values(), strict=True)
            )
            if rule not in dtypes.BY_NAME or dtypes.BY_NAME[rule].kind >= FLOATING
        }

    def settled(self, x: Node) -> Node:
        """A part of the body, less the branches that are for other domains."""
        return assuming(x, COMPLEX in self.kinds) if len(self.kinds) == 1 else x

    def gradient(self, result: Node, x: Node, seed: Node, type_: CType | None) -> Node:
        """That of `x`, which has this type or else T, from one result's cotangent."""
        if not self.domain.is_complex:
            return tangent(result, x, seed)
        return adjoint(result, x, seed, is_complex_in(type_ or self.sole_type))

    @property
    def sole_type(self) -> CType | None:
        """One of the kind that T has throughout, if it has."""
        return self.elements[0] if len(self.kinds) == 1 else None

    def add_formula(self, formula: DerivedFormula) -> None:
        self.derived.formulas.append(formula._replace(for_complex=self.domain.for_complex))

    def targets(self) -> list[tuple[int, str]]:
        """The tensors that may be floating or complex, with their positions."""
        seen = {
            x.name: (x.seen_as,) if x.seen_as else x.accepted for x in self.entry.dtype.operands
        }
        return [
            (at, name)
            for at, name in enumerate(self.loops.tensors if self.elements and self.seeds else ())
            if not seen.get(name) or any([dtypes.BY_NAME[x].kind >= FLOATING for x in seen[name]])
        ]

    def add_loop(
        self,
        name: str,
        root: Node,
        tensors: dict[str, CType | None],
        unread: Collection[str] = (),
        **details: str,
    ) -> Loop:
        """It takes `unread`, and what it reads of `tensors` and the entry's."""
        parent, read = self.loops, [*variables(root), *unread]
        tensors = {n: type_ for n, type_ in (tensors | parent.tensors).items() if n in read}
        slots = tuple([slot for slot in self.slots if slot.name in read])
        if (
            len(tensors) >= kinds.MAX_OPERANDS
            or len(tensors) + len(slots) + 3 > kinds.MAX_ARGUMENTS
        ):
            message = f"a derivative of `{parent.name}` reads too many tensors and arguments"
            raise Fault(self.span, name_rules.TOO_MANY, message, "write a formula")
        switched = [switch for switch in self.variants[0] if switch in read]
        rows = dict.fromkeys([tuple([each[s] for s in switched]) for each in self.variants])
        options = [tuple(dict.fromkeys(column)) for column in zip(*rows, strict=True)]
        loop = Loop(
            f"om_{'c' * self.domain.is_complex}{name}_{parent.name}",
            parent.name,
            " ".join(tensors),
            " ".join([slot.name for slot in slots]),
            tuple(zip(switched, options, strict=True)),
            is_complex=self.domain.is_complex,
            **details,
        )
        body: Body | Reduction = Body((as_number(root),))
        if loop.extent == "sum":
            fold = node("fold", GENERIC, as_number(root), value="sum")
            combine = Body((generic(f"a.{TOTAL}") + generic(f"b.{TOTAL}"),))
            body = Reduction(
                ((TOTAL, fold),), (TOTAL,), combine, Body((generic(f"state.{TOTAL}"),))
            )
        variants = tuple([dict(zip(switched, row, strict=True)) for row in rows])
        results: dict[str, str | None] = {"out": loop.dtype}
        loops = Loops(
            *(loop.name, body, self.elements, tensors, slots, variants, results),
            *(loop.symbol, parent.takes_halves),
            # Private ops are mostly gradients, whose own are second derivatives.
            is_rare=parent.name.startswith("_"),
        )
        self.derived.loops.append(DerivedLoop(loop, loops, root))
        return loop

    def call(self, loop: Loop, *extent: Node) -> Node:
        arguments = [value(self.outside.get(name, name)) for name in (*loop.names, "T")]
        return ir.call(f".{loop.name}", *arguments, *extent)


def derive_pointwise(entry: Entry, loops: Loops, body: Body, scope: Scope) -> Derived:
    derived = Derived(scope=scope)
    for domain in domains(loops):
        deriver = _PointwiseDeriver(entry, loops, derived, domain)
        deriver.outside[_OUT] = entry.signature.result_names[0]
        settled = Body(tuple(map(deriver.settled, body.results)))
        for at, name in deriver.targets():
            deriver.add_formula(deriver.formula(settled, at, name))
    return derived


class _PointwiseDeriver(Deriver):
    def formula(self, body: Body, at: int, target: str) -> DerivedFormula:
        x, type_ = generic(target), self.loops.tensors[target]
        root = total([self.gradient(body.results[r], x, d, type_) for d, r in self.seeds.items()])
        if root is ZERO:
            return giving(target, None)
        if root in self.seeds:
            return giving(target, value(self.outside[root.value]))
        root = self._reading_result(root, body.results[0])
        seeds = [seed.value for seed in self.seeds if seed in walk(root)]
        linear = seeds[0] if len(seeds) == 1 and not self.domain.is_complex else ""
        # A leaf's gradient must lie as the leaf does, and would otherwise be copied to.
        layout = next((name for name in (target, _OUT) if name in variables(root)), "")
        # A real T would lose the imaginary part of a cotangent.
        is_mixed = self.domain.is_complex and FLOATING in self.kinds
        tensors = dict.fromkeys(self.outside, C128 if is_mixed else None) | {_OUT: None}
        dtype = type_.dtype.name if type_ and self.domain.is_complex else "T"
        loop = self.add_loop(f"d{at}", root, tensors, linear=linear, layout=layout, dtype=dtype)
        return giving(target, self._with_shortcut(root, self.call(loop)))

    def _with_shortcut(self, root: Node, loop: Node) -> Node:
        """Hands the cotangent on with no loop, where one argument's value allows it."""
        if root.op == "select" and root.sources[1] in self.seeds and root.sources[0].op == "eq":
            argument, number = root.sources[0].sources
            is_scalar = argument in [generic(slot.name) for slot in self.loops.slots]
            if is_scalar and constant_of(number) in (0, 1):
                applies = ir.test("eq", value(argument.value), number.value)
                return ir.select(applies, value(self.outside[root.sources[1].value]), loop)
        return loop

    def _reading_result(self, root: Node, result: Node) -> Node:
        """Saves the op's result in place of an input, where that spares calling a function."""
        if list(self.loops.results.values()) != ["T"] or result.op not in C_FUNCTIONS:
            return root
        if self.domain.is_complex and (result.op in NOT_HOLOMORPHIC or FLOATING in self.kinds):
            return root  # as T may not be the type of that node
        changed = substitute(root, {result: generic(_OUT)})
        before, after = (self.loops.tensors.keys() & variables(x) for x in (root, changed))
        return changed if after < before else root
