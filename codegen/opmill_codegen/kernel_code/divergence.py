"""Which values differ between the lanes of a vector, when each lane runs the code by itself.

Such a value is *varying*, and any other *uniform*. A loop is *divergent* if lanes leave it at
different times. Every scratch and local array has a copy for each lane, but for constant tables.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from opmill_codegen.kernel_code.given import BYTE_FUNCTIONS, PREDICATES, Given
from opmill_codegen.kernel_code.tree import (
    Body,
    If,
    Jump,
    Kind,
    Loop,
    Statement,
    Term,
    UnsuitableError,
    declared,
    has_jump,
    has_loop,
    names,
    nested,
    own_terms,
    statements,
    targets,
    terms,
)

_MOST_ON_STACK = 256  # elements of arrays, for each lane
_ZEROS = Term(Kind.BRACES, "", (Term(Kind.LITERAL, "0"),))


def _require(condition: object, otherwise: str) -> None:
    if not condition:
        raise UnsuitableError(otherwise)


def _factors(term: Term) -> list[Term]:
    is_product = (term.kind, term.text) == (Kind.BINARY, "*")
    return [x for operand in term.operands for x in _factors(operand)] if is_product else [term]


class Divergence:
    """Of flattened code. `is_in_lanes` tells the accessors' calls that each lane has its own of."""

    def __init__(
        self, body: Body, given: Given, is_in_lanes: Callable[[Term], bool], varying: Iterable[str]
    ) -> None:
        self.body, self.given, self.is_in_lanes = body, given, is_in_lanes
        self.variables = declared(body)
        arrays = [x for x in self.variables.values() if x.is_pointer or x.length is not None]
        self.tables = {*given.lists, *(x.name for x in arrays if x.is_const and not x.is_pointer)}
        self.pointers = {x.name for x in arrays} - self.tables
        self.varying, before = set(varying), -1
        while len(self.varying) > before:
            before = len(self.varying)
            self._spread(body, False)
        self._check_terms()
        self._check_pointers()
        self._check_control(body, False)

    @property
    def has_divergent_loop(self) -> bool:
        return any([isinstance(x, Loop) and self.is_varying(x) for x in statements(self.body)])

    def is_table(self, term: Term) -> bool:
        return term.kind is Kind.NAME and term.text in self.tables

    def varies(self, some: Iterable[Term]) -> bool:
        return any(
            (term.kind is Kind.NAME and term.text in self.varying)
            or (term.kind is Kind.INDEX and not self.is_table(term.operands[0]))
            or self.is_in_lanes(term)
            for term in some
        )

    def is_varying(self, statement: Statement) -> bool:
        """Whether each lane runs it, with all that is in it. For a loop, that it is divergent."""
        is_left = isinstance(statement, Loop) and self._some_break(statement.body)
        return is_left or self.varies(own_terms(statement))

    def gathers(self, body: Body) -> list[Term]:
        """The reads and writes whose place differs between lanes by more than the lane."""
        places = [x for x in terms(body) if x.kind is Kind.INDEX or self._is_access(x)]
        return [x for x in places if self.varies(t for at in x.operands for t in at.walk())]

    def _is_access(self, term: Term) -> bool:
        return term.kind is Kind.CALL and (
            term.text in self.given.tensors or self.is_in_lanes(term)
        )

    def _some_break(self, body: Body) -> bool:
        return any(
            has_jump((each,), "break") if self.is_varying(each) else self._some_break(nested(each))
            for each in body
            if isinstance(each, If)
        )

    def _spread(self, body: Body, is_inside: bool) -> None:
        for statement in body:
            is_varying = is_inside or self.is_varying(statement)
            if is_varying:
                self.varying.update(names(targets(own_terms(statement))))
                self.varying.update(declared([statement]))
            self._spread(nested(statement), is_varying)

    def _check_terms(self) -> None:
        """Nothing may have an effect that this analysis cannot see."""
        given, every = self.given, terms(self.body)
        functions = {*given.functions, *PREDICATES, *BYTE_FUNCTIONS}
        for term in every:
            if term.kind is Kind.CALL and not self._is_access(term):
                _require(term.text in functions, f"it calls `{term.text}`")
            is_address = term.kind is Kind.PREFIX and term.text in ("&", "sizeof")
            is_address |= term.kind is Kind.MEMBER or (term.kind is Kind.CAST and "*" in term.text)
            is_address |= term.kind is Kind.LITERAL and term.text.startswith('"')
            _require(not is_address, "it takes an address or a size")
        indexed = [x.operands[0] for x in every if x.kind is Kind.INDEX]
        own = [x for x in self.variables if x in self.tables]
        uses = [x for x in names(every) if x in self.tables]
        _require(len(uses) == len(own) + sum(map(self.is_table, indexed)), "it points into a list")
        _require(self.varying <= self.variables.keys(), "it changes an argument")
        _require(not self.varying & (self.pointers | self.tables), "a pointer depends on the data")
        for target in targets(every):
            is_shared = target.kind is Kind.CALL and not self.is_in_lanes(target)
            _require(not is_shared, f"several lanes would write to one place in `{target.text}`")
        for place in self.gathers(self.body):
            is_shared = self.is_table(place.operands[0]) or place.text in given.tensors
            _require(is_shared, "an index into an item's own memory depends on the data")

    def _check_pointers(self) -> None:
        """Lanes interleave whole elements, so memory may be seen only as the type that it has."""
        arrays = [self.variables[each] for each in self.pointers]
        for array in arrays:
            is_plain = array.is_pointer or (array.length and array.value in (None, _ZEROS))
            _require(is_plain, f"`{array.name}` does not start as zeros")
            _require(array.type != "void", f"`{array.name}` has no type")
            held = {array.type, *self._pointed_at(array.value or _ZEROS)}
            _require(len(held) == 1, f"`{array.name}` points at another type")
        _require(sum([int(x.length or 0) for x in arrays]) <= _MOST_ON_STACK, "its arrays are long")
        for term in terms(self.body):
            held = set(self._pointed_at(term))
            _require(len(held) <= (term.kind is not Kind.CAST), "it mixes types of pointer")
            if term.kind is Kind.CALL and term.text in BYTE_FUNCTIONS:
                sizes = [Term(Kind.LITERAL, f"sizeof({each})") for each in held]
                is_whole = sizes and sizes[0] in _factors(term.operands[-1])
                _require(is_whole, f"`{term.text}` may take part of an element")

    def _pointed_at(self, term: Term) -> Iterator[str]:
        """The types that the addresses in a term lead to, but for those that it only indexes."""
        if term.kind is Kind.SCRATCH:
            yield term.text
        elif term.kind is Kind.NAME and term.text in self.pointers:
            yield self.variables[term.text].type
        elif term.kind is not Kind.INDEX:
            for operand in term.operands:
                yield from self._pointed_at(operand)

    def _check_control(self, body: Body, is_inside: bool, is_in_divergent: bool = False) -> None:
        for statement in body:
            is_varying = is_inside or self.is_varying(statement)
            is_divergent = is_in_divergent
            if isinstance(statement, Loop) and is_varying:
                is_divergent = True
                _require(not is_inside and not has_loop(statement.body), "its loops diverge")
                _require(not self.gathers((statement,)), "a divergent loop indexes by the data")
            if isinstance(statement, Jump) and is_inside:
                allowed = ("break", "continue") if is_in_divergent else ("fail",)
                _require(statement.word in allowed, f"a `{statement.word}` depends on the data")
            if is_varying:
                allocates = [
                    x.kind is Kind.SCRATCH or x.text in BYTE_FUNCTIONS for x in own_terms(statement)
                ]
                _require(not any(allocates), "its scratch depends on the data")
            self._check_control(nested(statement), is_varying, is_divergent)
