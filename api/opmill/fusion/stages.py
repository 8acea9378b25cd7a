"""The loop nests that pointwise ops and reductions become."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from opmill.fusion.accesses import Access, split_shape
from opmill.fusion.graph import Call, Value
from opmill.fusion.pieces import Piece
from opmill_runtime.operand import Shape


class Term(NamedTuple):
    """A call at each point of a loop.

    `operands` are by their numbers in `opmill_runtime.bodies`: the tensors that it reads, and the
    numbers among its values that change between runs.
    """

    call: Call
    operands: dict[int, Access]
    results: tuple[Access, ...]


@dataclass(eq=False)
class Stage:
    """Terms over one domain. An operand that no term gives is loaded.

    A reduction has one term, and a bit in `reduced` for each axis that it folds.
    """

    domain: Shape
    terms: dict[Access, Term] = field(default_factory=dict)  # by each of its results
    stores: dict[Access, Access] = field(default_factory=dict)  # a term's result, by where it goes
    scalars: set[Access] = field(default_factory=set)  # operands with no axes
    reduced: int | None = None
    pieced: dict[Access, list[Piece]] = field(default_factory=dict)  # loads of what is not stored
    moved: dict[Access, Access] = field(default_factory=dict)  # in one box of another stage

    @property
    def size(self) -> int:
        return math.prod(self.domain)

    @property
    def ordered(self) -> list[Term]:
        """Each term once, after those that it reads."""
        return [term for result, term in self.terms.items() if result == term.results[0]]

    @property
    def loads(self) -> list[Access]:
        operands = [x for term in self.terms.values() for x in term.operands.values()]
        return [self.moved.get(x, x) for x in dict.fromkeys(operands) if x not in self.terms]

    @property
    def reads(self) -> list[Value]:
        sources = [box.source for boxes in self.pieced.values() for box in boxes]
        return [access.value for access in (*self.loads, *sources) if access not in self.pieced]

    @property
    def writes(self) -> list[Value]:
        return [access.value for access in self.stores]

    def stores_part(self, to: Access) -> bool:
        """Whether other stages store the rest of that value."""
        sizes = [size for size, stride in zip(self.domain, to.strides, strict=True) if stride]
        return math.prod(sizes) < math.prod(to.value.shape)

    def is_reduced(self, axis: int) -> bool:
        return bool((self.reduced or 0) >> axis & 1)

    def split(self, axis: int, inner: int) -> None:
        """Makes two axes of one, in place."""

        def of(access: Access) -> Access:
            return access.split(axis, inner)

        terms = [
            Term(call, {at: of(x) for at, x in operands.items()}, tuple(map(of, results)))
            for call, operands, results in self.ordered
        ]
        self.domain = split_shape(self.domain, axis, inner)
        self.terms = {result: term for term in terms for result in term.results}
        self.stores = {of(to): of(result) for to, result in self.stores.items()}
        self.scalars = set(map(of, self.scalars))
        if self.reduced is not None:
            self.reduced = self.reduced & ((2 << axis) - 1) | self.reduced >> axis << (axis + 1)
