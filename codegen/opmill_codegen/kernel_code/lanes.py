"""Prints a kernel so that each lane of a vector runs it on an item of its own.

Uniform statements are printed once. Each run of varying ones becomes a loop over the lanes, round
the author's own expressions, so every lane rounds exactly as the code does by itself. A lane
never raises: it gives up, and the driver runs the code as it is written.
"""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Collection

from opmill_codegen.kernel_code.divergence import Divergence
from opmill_codegen.kernel_code.given import BYTE_FUNCTIONS
from opmill_codegen.kernel_code.printer import Printer, braced
from opmill_codegen.kernel_code.tree import (
    Body,
    Declare,
    Jump,
    Kind,
    Loop,
    Statement,
    Term,
    call,
    certain_terms,
    declared,
    has_jump,
    names,
    substituted,
    targets,
    terms,
)

_GIVE_UP = "return false;"


def in_lanes(divergence: Divergence, bytes_: Collection[str]) -> list[str]:
    """The statements of a function that says whether it finished. `bytes_` are accessors."""
    printer = _LanePrinter(divergence, bytes_)
    lines = printer.body(divergence.body)
    arrays = [
        f"_Alignas(64) {variable.type} om_each_{name}[OM_LANE_COUNT];"
        for name, variable in divergence.variables.items()
        if name in printer.stored
    ]
    return [*arrays, *lines, "return true;"]


class _LanePrinter(Printer):
    def __init__(self, divergence: Divergence, bytes_: Collection[str]) -> None:
        super().__init__(divergence.given.functions)
        self.divergence, self.bytes = divergence, bytes_
        self.mentions = Counter(names(terms(divergence.body)))
        self.stored: set[str] = set()  # the variables that outlive one loop over the lanes
        self.is_in_lane = False

    def term(self, term: Term) -> str:
        if term.kind is Kind.INDEX and not self.divergence.is_table(term.operands[0]):
            return f"{super().term(term)}[om_lane]"
        if term.kind is Kind.SCRATCH:
            return f"om_lane_scratch({term.text}, {self.item(term.operands[0])})"
        if term.kind is Kind.CALL and term.text in BYTE_FUNCTIONS and term.operands:
            size = Term(Kind.BINARY, "*", (term.operands[-1], Term(Kind.NAME, "OM_LANE_COUNT")))
            return super().term(Term(term.kind, term.text, (*term.operands[:-1], size)))
        return super().term(term)

    def statement(self, statement: Statement) -> list[str]:
        match statement:
            case Declare():
                return self._declare(statement)
            case Jump("return"):
                return ["return true;"]
            case Jump("fail"):
                return ["om_gives_up |= 1;", "continue;"] if self.is_in_lane else [_GIVE_UP]
            case Jump("break") if self.is_in_lane:
                return ["om_goes_on = 0;", "break;"]
        return super().statement(statement)

    def _declare(self, variable: Declare) -> list[str]:
        name, type_ = variable.name, variable.type
        if name in self.divergence.tables:
            head = f"const {type_} {name}[{variable.length}]"
        elif variable.is_pointer:
            head = f"{type_} (*{name})[OM_LANE_COUNT]"
        elif variable.length is not None:
            head = f"_Alignas(64) {type_} {name}[{variable.length}][OM_LANE_COUNT]"
        elif variable.value:
            head = f"{type_} {name}"
        else:
            return [f"{type_} {name} = 0;"]  # since it is copied before it is set
        return self.declaration(head, variable)

    def body(self, body: Body) -> list[str]:
        if self.is_in_lane:
            return super().body(body)
        lines = []
        for is_varying, run in itertools.groupby(body, self.divergence.is_varying):
            if not is_varying:
                lines += super().body(tuple(run))
                continue
            for is_loop, part in itertools.groupby(run, lambda x: isinstance(x, Loop)):
                some = tuple(part)
                loops = [self._divergent(each) for each in some if isinstance(each, Loop)]
                lines += itertools.chain(*loops) if is_loop else self._straight(some)
        return lines

    def _in_one_lane(self, body: Body) -> list[str]:
        self.is_in_lane = True
        lines = self.body(body)
        self.is_in_lane = False
        return lines

    def _each_lane(self, body: Body, lines: list[str], head: str = "OM_EACH_LANE") -> list[str]:
        """Round `lines`, the variables that `body` shares are loaded and stored."""
        inside, local = terms(body), declared(body)
        counts, written = Counter(names(inside)), {*local, *names(targets(inside))}
        shared = [
            x for x in counts if x in self.divergence.varying and counts[x] < self.mentions[x]
        ]
        self.stored.update(shared)
        types = {x: self.divergence.variables[x].type for x in shared if x not in local}
        loads = [f"{type_} {x} = om_each_{x}[om_lane];" for x, type_ in types.items()]
        stores = [f"om_each_{x}[om_lane] = {x};" for x in shared if x in written]
        return braced(head, [*loads, *lines, *stores])

    def _straight(self, body: Body) -> list[str]:
        reads = [x for x in certain_terms(body) if x.kind is Kind.CALL and x.text in self.bytes]
        wide = {x: Term(Kind.NAME, f"om_wide{at}[om_lane]") for at, x in enumerate(reads)}
        lines = self._each_lane(
            body, self._in_one_lane(substituted(body, lambda x: wide.get(x, x)))
        )
        loads = [f"OM_WIDEN_LANES(om_wide{at}, {self.term(x)});" for at, x in enumerate(reads)]
        if loads := self._fetches(body) + loads:
            lines = braced("", [*loads, *lines])
        if has_jump(body, "fail"):
            return braced("", ["int om_gives_up = 0;", *lines, f"if (om_gives_up) {_GIVE_UP}"])
        return lines

    def _fetches(self, body: Body) -> list[str]:
        """Of each tensor's rows ahead. Down columns, the CPU does not foresee them."""
        rows = [x for x in certain_terms(body) if self.divergence.is_in_lanes(x) and x.operands]
        firsts = {x.text: x for x in reversed(rows) if x.operands[-1].kind is not Kind.LITERAL}
        lines = []
        for _, row in sorted(firsts.items()):
            ahead = Term(Kind.BINARY, "+", (row.operands[-1], Term(Kind.NAME, "OM_ROWS_AHEAD")))
            lines.append(f"OM_FETCH_LANES({self.term(call(row.text, *row.operands[:-1], ahead))});")
        return lines

    def _divergent(self, loop: Loop) -> list[str]:
        """It goes round until few lanes are left in it, and those finish it one at a time."""
        body, step = self._in_one_lane(loop.body), self.term(loop.step) if loop.step else ""
        one = [
            f"int om_goes_on = om_is_live[om_lane] && {self.operand(loop.test)};",
            *braced("if (om_goes_on) do", body, " while (0);"),
            *([f"if (om_goes_on) {step};"] if step else []),
            "om_is_live[om_lane] = om_goes_on;",
            "om_left += om_goes_on;",
        ]
        rest = ["int om_goes_on;", *braced(f"for (; {self.term(loop.test)}; {step})", body)]
        turn = ["om_left = 0;", *self._each_lane((loop,), one)]
        lines = [
            "int om_left, om_is_live[OM_LANE_COUNT];",
            "OM_EACH_LANE om_is_live[om_lane] = 1;",
            *braced("do", turn, " while (om_left > OM_STRAGGLERS);"),
            *self._each_lane((loop,), rest, "if (om_left) OM_LANE_LOOP if (om_is_live[om_lane])"),
        ]
        return braced("", lines)
