"""`grad: auto` on a `reduce` body.

The accumulators do not depend on how the elements are cut into blocks, so `each` may be taken over
all of them at once, and `combine` left out. The formula computes the folds again, goes backwards
through them to a cotangent for each, and ends in one loop over the elements.
"""

from __future__ import annotations

from typing import NamedTuple

from opmill_codegen.diagnostics import form_rules
from opmill_codegen.diagnostics.report import Fault
from opmill_codegen.frontend.derived import (
    Derived,
    DerivedFormula,
    Deriver,
    Domain,
    domains,
    giving,
    value,
)
from opmill_codegen.frontend.loops import Loops
from opmill_codegen.frontend.slots import Slot
from opmill_codegen.ir import rules as ir
from opmill_codegen.ir.c_types import B8, C128, F64, I64, CType
from opmill_codegen.ir.elements import COUNT, FOLDS, OWN_FOLD, A, B, Reduction, c_type, generic
from opmill_codegen.ir.functions import either, where
from opmill_codegen.ir.node import Node, call, rewrite, substitute, variables, walk
from opmill_codegen.ir.rules import Statement
from opmill_codegen.ir.types import FLOAT, INT
from opmill_codegen.model import Entry, Reduce
from opmill_codegen.passes.derivatives import ZERO
from opmill_codegen.passes.differentiate import total
from opmill_codegen.scope import BUILTIN, OWN, Scope

REDUCTION = "om_reduction"  # what a formula calls the planner's `Reduction`
_FOLDS = value("om_folds")
_INEXACT = (F64, C128)
_EXTENTS = {"": (), "shape": ("shape",), "sum": ("shape", "mask")}


class _Value(NamedTuple):
    """One number for each result: a fold of `source`, or with no `kind` `source` itself."""

    kind: str
    source: Node


def derive_reduction(entry: Entry, loops: Loops, body: Reduction, scope: Scope) -> Derived:
    derived = Derived(scope=scope)
    for domain in domains(loops):
        deriver = _FoldDeriver(entry, loops, derived, domain)
        if targets := deriver.targets():
            deriver.read(body, scope)
        for _, name in targets:
            deriver.add_formula(deriver.formula(name))
    return derived


class _FoldDeriver(Deriver):
    def __init__(self, entry: Entry, loops: Loops, derived: Derived, domain: Domain) -> None:
        super().__init__(entry, loops, derived, domain)
        self.values: dict[Node, _Value] = {}
        self.types: dict[str, CType] = {}  # of the formula's arrays
        self.lines: dict[str, Node] = {}  # the value of each name that is assigned, in order
        self.cotangents: dict[Node, Node] = {}
        self.finish: dict[Node, Node] = {}  # each result, by its cotangent

    def read(self, body: Reduction, scope: Scope) -> None:
        """Names each fold, and each float that a fold reads of earlier ones. Inlines the rest."""
        ops = ir.global_(f"{OWN if scope.is_builtin else BUILTIN}.")
        self.lines[_FOLDS.value] = ir.call("om_derived.Folds", ops, value(REDUCTION))
        known = {COUNT: self._scalar(Slot("om_count", FLOAT), ir.attribute(_FOLDS, "count"))}
        given = {generic(name): self._presence(name) for name in self.loops.tensors}
        types, inside = self._types(body), walk(*[x for x in walk(*body.roots) if x.op == "fold"])

        def named(x: Node, sources: list[Node]) -> Node | None:
            if x.op == "fold" and x not in known:
                kind = self._joining(body) if x.value == OWN_FOLD else x.value
                known[x] = self._add_value(_Value(kind, self.settled(sources[0])), types[x])
            return known.get(x)

        for name, source in body.each:
            key, source = generic(f"block.{name}"), substitute(rewrite(source, named), given)
            source = self.settled(source)
            is_shared = key in inside and source not in self.values and types[key] in _INEXACT
            if is_shared and self.values.keys() & walk(source):
                source = self._add_value(_Value("", source), types[key])
            known[key] = known[generic(f"state.{name}")] = source
        for seed, at in self.seeds.items():
            cotangent = value(self.outside[seed.value])
            type_ = C128 if self.domain.is_complex else F64
            kept = self._assign(f"{seed.value}_kept", type_, ir.method(_FOLDS, "kept", cotangent))
            self.finish[kept] = substitute(self.settled(body.finish.results[at]), known | given)

    def formula(self, target: str) -> DerivedFormula:
        type_ = self.loops.tensors[target] if self.domain.is_complex else None
        root = self._through_folds(generic(target), type_)
        if root is ZERO:
            return giving(target, None)
        last = self._loop(root, type_, "shape").value
        lines = [Statement("assign", source, value(name)) for name, source in self.lines.items()]
        return giving(target, value(last), *lines)

    def _types(self, body: Reduction) -> dict[Node, CType]:
        """Of each fold and each name in `each`: the widest of its kind, in any loop."""
        kinds: dict[Node, int] = {}
        for setting in [each for type_ in self.elements for each in self.loops.settings(type_)]:
            staged = setting.staged(body)
            typed = [(fold.source, fold.type) for fold in staged.folds]
            typed += [
                (generic(n), c_type(x)) for stage in staged.stages for n, x in stage.variables
            ]
            kinds |= {x: max(kinds.get(x, 0), type_.kind) for x, type_ in typed}
        return {x: (B8, I64, F64, C128)[kind] for x, kind in kinds.items()}

    def _joining(self, body: Reduction) -> str:
        """The fold that the short form's `combine` amounts to."""
        (join,) = body.combine.results
        for kind, known in FOLDS.items():
            if join.op == known.op and join.sources in ((A, B), (B, A)):
                return kind
        assert isinstance(self.entry.body, Reduce)
        message = "`grad: auto` cannot differentiate this `combine`"
        help = "it knows `a + b`, `a * b`, `maximum(a, b)` and `minimum(a, b)`; or give a formula"
        raise Fault(self.entry.body.combine.span, form_rules.WRONG_BODY, message, help)

    def _add_value(self, added: _Value, type_: CType) -> Node:
        x = generic(f"om_value{len(self.values)}")
        self.values[x], self.types[x.value] = added, type_
        return x

    def _scalar(self, slot: Slot, source: Node) -> Node:
        self.slots += (slot,)
        self.lines[slot.name] = source
        return generic(slot.name)

    def _presence(self, tensor: str) -> Node:
        """Outside a fold, a tensor is only given or not."""
        is_absent = ir.test("is", value(tensor), None)
        x = self._scalar(Slot(f"om_has_{tensor}", INT), ir.select(is_absent, None, 1))
        self.variants = [v | {x.value: v[tensor]} if tensor in v else v for v in self.variants]
        return x

    def _assign(self, name: str, type_: CType, source: Node) -> Node:
        self.lines[name], self.types[name] = source, type_
        return generic(name)

    def _loop(self, root: Node, type_: CType | None, extent: str, name: str = "") -> Node:
        """The array that a new loop gives. Over the elements, those of T's kind are read as T."""
        for x in filter(self.values.__contains__, walk(root)):
            self._compute(x)
        as_element = {t for t in _INEXACT if extent and self.kinds == {t.kind}}
        arrays = {n: None if t in as_element else t for n, t in self.types.items()}
        # A loop needs one tensor at least, and those that it reads might all be absent.
        always = [t.name for t in self.entry.signature.tensors if not t.type.optional]
        has_one = any([n in always or n in arrays for n in variables(root)])
        dtype = type_.dtype.name if type_ else "T"
        number = len(self.derived.loops)
        loop = self.add_loop(
            f"d{number}", root, arrays, [] if has_one else always[:1], dtype=dtype, extent=extent
        )
        source = self.call(loop, *[ir.attribute(_FOLDS, field) for field in _EXTENTS[extent]])
        return self._assign(name or f"om_step{number}", type_ or F64, source)

    def _compute(self, x: Node) -> None:
        name, (kind, source), type_ = x.value, self.values[x], self.types[x.value]
        if name in self.lines:
            return
        if kind == "first":
            message = (
                "`grad: auto` cannot differentiate a result that reads a position from `first`"
            )
            raise Fault(self.span, form_rules.WRONG_BODY, message, "give a formula")
        if kind in ("", "sum"):
            self._loop(source, type_, kind, name)
            return
        terms = f"{name}_terms"
        if kind in ("max", "min") and [source] == [*map(generic, self.loops.tensors)]:
            self._assign(terms, type_, value(source.value))
        else:
            self._loop(source, type_, "shape", terms)
        self._assign(name, type_, ir.method(_FOLDS, "fold", kind, value(terms)))

    def _cotangent(self, x: Node) -> Node:
        if x not in self.cotangents:
            type_ = self.types[x.value]
            parts = [self.gradient(result, x, seed, type_) for seed, result in self.finish.items()]
            parts += [
                self.gradient(source, x, seed, type_)
                for user, (kind, source) in self.values.items()
                if not kind and (seed := self._seed(user, x))
            ]
            if (inside := self._through_folds(x, type_)) is not ZERO:
                parts.append(self._loop(inside, type_, "sum"))
            root = total(parts)
            self.cotangents[x] = self._loop(root, type_, "") if root.sources else root
        return self.cotangents[x]

    def _seed(self, user: Node, x: Node) -> Node | None:
        """The cotangent of a value, if it has one that reaches `x`."""
        source = self.values[user].source
        if self.types[user.value] not in _INEXACT or self.gradient(source, x, A, F64) is ZERO:
            return None
        return None if self._cotangent(user) is ZERO else self._cotangent(user)

    def _through_folds(self, x: Node, type_: CType | None) -> Node:
        """One element's share of the gradient of `x`."""
        parts = []
        for user, (kind, source) in self.values.items():
            if not kind or not (seed := self._seed(user, x)):
                continue
            if kind == "sum":
                parts.append(self.gradient(source, x, seed, type_))
                continue
            self._compute(user)
            terms, weights = generic(f"{user.value}_terms"), generic(f"{user.value}_weights")
            if kind == "prod":
                if weights.value not in self.lines:
                    products = ir.method(_FOLDS, "others", value(terms.value))
                    own = self.types[user.value]
                    others = self._assign(f"{user.value}_others", own, products)
                    others = call("conj", others) if own is C128 else others
                    self._loop(seed * others, own, "", weights.value)
                parts.append(self.gradient(source, x, weights, type_))
                continue
            # Elements that tie share evenly, as they do for `amax`.
            are_nan = call("logical_and", call("isnan", terms), call("isnan", user))
            ties = either(call("eq", terms, user), are_nan)
            if weights.value not in self.lines:
                self._loop(seed / self._loop(ties, I64, "sum"), F64, "", weights.value)
            parts.append(where(ties, self.gradient(source, x, weights, type_), 0))
        return total(parts)
