"""Chooses which pointwise results are stored, and which are computed where they are read.

A size must not change the choice, or it would change the C too. So only the graph's form counts,
and the cost of each op for an element.
"""

from __future__ import annotations

from collections.abc import Collection, Hashable
from typing import Final, NamedTuple

from opmill.fusion.decomposition import Decomposition
from opmill.fusion.graph import Call, Value
from opmill.fusion.loops import View, is_repeated
from opmill_runtime import kinds

# In cycles for eight elements: what is computed again for each reader, and for each pass over
# memory where the alternative is a temporary of the input's size, or larger than any input.
CHEAP, RECOMPUTED, RECOMPUTED_PAIRWISE = 2.0, 48.0, 200.0

# What one kernel may have.
MOST_TENSORS: Final = kinds.MAX_OPERANDS
MOST_SCALARS: Final = kinds.MAX_SCALARS
MOST_TERMS: Final = 96


class _Cone(NamedTuple):
    """What computing a call in place takes. Each item has the views that lead to it."""

    terms: dict[Hashable, int]  # with how many scalars each reads
    tensors: set[Hashable]


class Inlining:
    """`stored` are the calls that can be terms but whose results go to memory all the same."""

    def __init__(self, parts: Decomposition, recomputed: Collection[Call]) -> None:
        self.loops = {call: parts.loops[call] for call in parts.calls if call in parts.loops}
        self.terms = {call: loop for call, loop in self.loops.items() if loop.body}
        self.stored = {call for call in self.terms if call in parts.targets}
        self.shared: set[Call] = set()  # those that are stored only to be computed once
        for value in parts.whole:
            self._store(value)
        for call, loop in self.loops.items():
            for view in loop.operands.values():
                if is_repeated(call, view):
                    self._store(view.base)
        self._store_shared(self._cheap().union(recomputed))
        self._keep_within_limits()

    def _store(self, value: Value) -> None:
        if value.call and value.call in self.terms:
            self.stored.add(value.call)

    def is_inlined(self, value: Value) -> bool:
        return value.call in self.terms and value.call not in self.stored

    def _inlined_operands(self, call: Call) -> list[tuple[View, Call]]:
        views = self.loops[call].operands.values()
        return [(x, x.base.call) for x in views if x.base.call and self.is_inlined(x.base)]

    def _cheap(self) -> set[Call]:
        """Scalars are computed outside the loop, so they are cheap unless they are very many."""
        costs: dict[Call, float] = {}
        for call, loop in self.terms.items():
            is_scalar, operands = not call.results[0].shape, self._inlined_operands(call)
            below = {x: costs[x] for view, x in operands if is_scalar or view.base.shape}
            costs[call] = (CHEAP / 16 if is_scalar else loop.cost) + sum(below.values())
        return {call for call, cost in costs.items() if cost <= CHEAP}

    def _store_shared(self, recomputed: set[Call]) -> None:
        """A use is a loop that reads a call's result, with the views that it reads it through."""
        uses: dict[Call, set[Hashable]] = {call: set() for call in self.loops}
        for call in reversed(self.loops):
            own = uses[call]
            is_shared = len(own) > (MOST_TENSORS if call in recomputed else 1)
            if is_shared and call in self.terms and call not in self.stored:
                self.stored.add(call)
                self.shared.add(call)
            if call not in self.terms or call in self.stored:
                own = {call}
            for view, below in self._inlined_operands(call):
                is_whole = view.value is view.base or not view.base.shape
                uses[below] |= own if is_whole else {(use, view.value) for use in own}

    def _keep_within_limits(self) -> None:
        cones: dict[Call, _Cone] = {}
        for call in self.terms:
            while True:
                terms, tensors = cones[call] = self._cone(call, cones)
                operands = [below for _, below in self._inlined_operands(call)]
                if not operands or fits(len(tensors) + len(call.results), terms.values()):
                    break
                self.stored.add(max(operands, key=lambda below: len(cones[below].terms)))

    def _cone(self, call: Call, cones: dict[Call, _Cone]) -> _Cone:
        cone = _Cone({call: self.loops[call].scalar_count}, set())
        for value, base, _, is_scalar in self.loops[call].operands.values():
            if base.call is None or not self.is_inlined(base):
                cone.tensors.update(() if is_scalar else (value,))
            elif value is base:
                cone.terms.update(cones[base.call].terms)
                cone.tensors.update(cones[base.call].tensors)
            else:
                terms, tensors = cones[base.call]
                cone.terms.update({(term, value): count for term, count in terms.items()})
                cone.tensors.update([(tensor, value) for tensor in tensors])
                if is_scalar:  # and then so are the tensors below it
                    cone.terms[call] += len(tensors)
        return cone

    def worth_recomputing(self, spilled: Collection[Call]) -> set[Call]:
        """Of shared results that would be stored whole, the cheaper; and all that those take."""
        found: set[Call] = set()
        kept = self.stored - self.shared
        for call in [x for x in self.terms if x in spilled]:
            cone, leaves = [call], set[Value]()
            for each in cone:
                for view in self.loops[each].operands.values():
                    below = view.base.call
                    if below is None or below not in self.terms or below in kept:
                        leaves.update(() if view.is_scalar else (view.value,))
                    elif below not in cone and len(cone) <= MOST_TERMS:
                        cone.append(below)
            bases = [view.base for each in cone for view in self.loops[each].operands.values()]
            temporaries = [x for x in bases if x.call and x.call not in cone]
            cost = sum([self.loops[x].cost for x in cone if x.results[0].shape]) + 2 * len(leaves)
            is_pairwise = all([leaf.shape != call.results[0].shape for leaf in leaves])
            # Beside a temporary that is as large, storing one more is the lesser cost.
            has_large = any([x.shape == call.results[0].shape for x in temporaries])
            if cost <= (RECOMPUTED_PAIRWISE if is_pairwise else RECOMPUTED) and not has_large:
                found.update(cone)
            else:
                kept.add(call)
        return found


def fits(tensors: int, scalar_counts: Collection[int]) -> bool:
    """Whether one kernel can have so many tensors, and terms with so many scalars each."""
    has_room = tensors <= MOST_TENSORS and sum(scalar_counts) <= MOST_SCALARS
    return has_room and len(scalar_counts) <= MOST_TERMS
