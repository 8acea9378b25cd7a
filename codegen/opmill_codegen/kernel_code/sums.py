"""The loops that add to a kernel's `sums`, with several partial sums, so that they vectorise.

Iterations still run in their order, so nothing else in such a loop changes its meaning.
"""

from __future__ import annotations

from collections.abc import Collection

from opmill_codegen.kernel_code.given import INDEX_TYPES, Given
from opmill_codegen.kernel_code.printer import Printer, braced
from opmill_codegen.kernel_code.tree import (
    Body,
    Declare,
    Evaluate,
    Jump,
    Kind,
    Loop,
    Statement,
    Term,
    call,
    certain_terms,
    counter,
    declared,
    has_jump,
    has_loop,
    name,
    names,
    statements,
    substituted,
    targets,
    terms,
)


def _added_to(statement: Statement) -> str | None:
    match statement:
        case Evaluate(Term(Kind.ASSIGN, "+=" | "-=", (Term(Kind.NAME, total), _))):
            return total
    return None


def _as_additions(code: Body, sums: Collection[str]) -> Body:
    """With `total += x` for `total = total + x`."""

    def change(term: Term) -> Term:
        match term:
            case Term(Kind.ASSIGN, "=", (total, Term(Kind.BINARY, "+" | "-" as sign, (same, x)))):
                if total == same and total.kind is Kind.NAME and total.text in sums:
                    return Term(Kind.ASSIGN, f"{sign}=", (total, x))
        return term

    return substituted(code, change)


def _is_address_or_size(term: Term) -> bool:
    return term.kind is Kind.PREFIX and term.text in ("&", "sizeof")


class Sums(Printer):
    def __init__(self, code: Body, given: Given, sums: Collection[str]) -> None:
        super().__init__(given.functions)
        self.code, self.given = _as_additions(code, sums), given
        variables = [each for each in statements(code) if isinstance(each, Declare)]
        # What a pointer may lead to can change out of sight. So can a name from a header.
        exposed = names([x.operands[0] for x in terms(code) if _is_address_or_size(x)])
        exposed += [x.name for x in variables if x.is_pointer or x.length is not None]
        types = [*given.numbers.items(), *((x.name, x.type) for x in variables)]
        self.numbers = {each for each, _ in types}.difference(exposed)
        self.integers = self.numbers - {each for each, type_ in types if type_ not in INDEX_TYPES}
        self.sums = [each for each in sums if each in self.numbers]

    def in_parts(self) -> set[str]:
        """The sums that some loop takes in parts."""
        loops = [each for each in statements(self.code) if isinstance(each, Loop)]
        return {total for loop in loops for total in self._summed(loop)}

    def lines(self) -> list[str]:
        return self.body(self.code)

    def statement(self, statement: Statement) -> list[str]:
        if isinstance(statement, Loop) and (summed := self._summed(statement)):
            return [*self._in_parts(statement, summed), *super().statement(statement)]
        if isinstance(statement, Evaluate) and _added_to(statement) in self.sums:
            total, value = statement.term.operands
            if (statement.term.text, value.kind, value.text) == ("+=", Kind.BINARY, "*"):
                factors = ", ".join(map(self.item, value.operands))
                return [f"OM_ADD_PRODUCT({total.text}, {factors});"]
        return super().statement(statement)

    def _summed(self, loop: Loop) -> list[str]:
        """Those that an innermost, counted loop adds to, and does nothing else with."""
        counted, inside = counter(loop), terms(loop.body)
        if not counted or has_loop(loop.body) or has_jump(loop.body, "break"):
            return []
        (index, end), changed = counted, names(targets(inside))
        if index.text not in self.integers.difference(changed):
            return []
        if not self._is_fixed(end, {index.text, *changed}):
            return []
        added = list(map(_added_to, statements(loop.body)))
        return [x for x in self.sums if 0 < added.count(x) == names(inside).count(x)]

    def _is_fixed(self, term: Term, changing: set[str]) -> bool:
        """Whether it has no effect, and the same value in every iteration."""
        operands = term.operands
        if term.kind is Kind.NAME:
            return term.text in self.numbers and term.text not in changing
        extremes = {"min", "max"}.intersection(self.functions)
        if term.kind is Kind.CALL and term.text not in (*self.given.inputs, *extremes):
            return False
        if term.kind is Kind.INDEX:
            if (
                operands[0].text
                not in set(self.given.lists) - changing - declared(self.code).keys()
            ):
                return False
            operands = operands[1:]
        is_opaque = term.target or term.kind in (Kind.SCRATCH, Kind.MEMBER)
        return not is_opaque and all([self._is_fixed(each, changing) for each in operands])

    def _runs(self, loop: Loop) -> list[Term]:
        """The reads of bytes that every iteration makes, each one element on from the last."""
        index, inside = loop.test.operands[0], terms(loop.body)
        changing = {index.text, *declared(loop.body), *names(targets(inside))}

        def is_offset(term: Term) -> bool:
            if term.kind is Kind.BINARY and term.text in ("+", "-", "*"):
                return all(map(is_offset, term.operands))
            is_number = term.kind is Kind.NAME and term.text in self.integers - changing
            return is_number or term.text.isdigit()

        def is_run(term: Term) -> bool:
            if term.kind is not Kind.CALL or term.text not in self.given.byte_inputs:
                return False
            *others, last = term.operands or (term,)
            parts = last.operands if (last.kind, last.text) == (Kind.BINARY, "+") else (last,)
            return [x for x in (*others, *parts) if not is_offset(x)] == [index] and index in parts

        if index.text in declared(loop.body) or any(map(_is_address_or_size, inside)):
            return []
        # After a jump, the next iteration's reads may never be made.
        if any([isinstance(x, Jump) for x in statements(loop.body)]) or any(
            [x.text == "fail" for x in inside]
        ):
            return []
        return list(filter(is_run, certain_terms(loop.body)))

    def _in_parts(self, loop: Loop, summed: list[str]) -> list[str]:
        """Leaves to the loop as it is written all of a short one, and nothing of any other."""
        many, few = f"OM_PARTS({summed[0]})", f"OM_PARTS({summed[0]}) / 4"
        index, end = map(self.operand, loop.test.operands)
        last = [
            f"const int om_rest = {end} - {index};",  # a fraction is left to the loop as written
            *self._block(loop, summed, "few", few, "(int)om_k < om_rest"),
            f"{index} += om_rest;",
        ]
        first = [
            *(f"OM_DECLARE_PARTS({x}, om_many_{x}, {many});" for x in summed),
            *self._blocks(loop, summed, "many", many),
            *(f"OM_QUARTER_PARTS(om_many_{x}, om_few_{x}, {few});" for x in summed),
        ]
        lines = [
            *(f"OM_DECLARE_PARTS({x}, om_few_{x}, {few});" for x in summed),
            *braced(f"if ({self._remain(loop, many)})", first),
            *braced(f"if ({self._remain(loop, few)})", self._blocks(loop, summed, "few", few)),
            *braced(f"if ({self.term(loop.test)})", last),
            *(f"{x} += OM_TOTAL(om_few_{x}, {few});" for x in summed),
        ]
        return braced(f"if ({self._remain(loop, few)})", lines)

    def _remain(self, loop: Loop, count: str) -> str:
        index, end = map(self.operand, loop.test.operands)
        return f"{index} < {end} && {end} - {index} >= {count}"

    def _blocks(self, loop: Loop, summed: list[str], parts: str, count: str) -> list[str]:
        """With the test at the end, the compiler keeps the partial sums in registers."""
        step = f"{loop.test.operands[0].text} += {count};"
        lines = [*self._block(loop, summed, parts, count), step]
        return braced("do", lines, f" while ({self._remain(loop, count)});")

    def _block(
        self, loop: Loop, summed: list[str], parts: str, count: str, mask: str = ""
    ) -> list[str]:
        """Of `count` iterations, each of which adds to a partial sum of its own."""
        index, runs = loop.test.operands[0].text, [] if mask else self._runs(loop)
        wide = {run: name(f"om_wide{at}[om_k]") for at, run in enumerate(runs)}
        body = self.body(substituted(loop.body, lambda term: wide.get(term, term)))
        # A store under the mask would stall the load that follows it.
        start, store = ("-(__typeof__({}))0", "+=") if mask else (f"om_{parts}_{{}}[om_k]", "=")
        one = [
            f"const __typeof__({index}) {index} = om_first + om_k;",
            *(f"__typeof__({x}) {x} = {start.format(x)};" for x in summed),
            *braced(f"if ({mask}) do" if mask else "do", body, " while (0);"),  # for a `continue`
            *(f"om_{parts}_{x}[om_k] {store} {x};" for x in summed),
        ]
        return [
            f"const int64_t om_first = {index};",
            *(
                f"OM_WIDEN(om_wide{at}, {count}, {count}, om_k, {self._later(x)}, true);"
                for at, x in enumerate(runs)
            ),
            *["OM_LANES"] * self._writes_no_memory(loop),
            *braced(f"OM_FEW_VECTORS for (int64_t om_k = 0; om_k < {count}; om_k++)", one),
        ]

    def _writes_no_memory(self, loop: Loop) -> bool:
        inside, pure = terms(loop.body), {*self.given.tensors, *self.functions}
        calls = {x.text for x in inside if x.kind in (Kind.CALL, Kind.SCRATCH)}
        written = [x.kind is Kind.NAME and x.text in self.numbers for x in targets(inside)]
        return calls <= pure and all(written)

    def _later(self, run: Term) -> str:
        last = Term(Kind.BINARY, "+", (run.operands[-1], name("om_k")))
        return self.term(call(run.text, *run.operands[:-1], last))
