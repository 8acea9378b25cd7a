"""From a generic body to the typed one of a single loop."""

from __future__ import annotations

from collections.abc import Generator

from opmill_codegen.ir import types
from opmill_codegen.ir.arithmetic import Arithmetic, Mismatch
from opmill_codegen.ir.c_types import B8, I64, WIDER, CType
from opmill_codegen.ir.elements import (
    COMPARISONS,
    KIND_TESTS,
    Body,
    c_type,
    dtype_constant,
    dtype_of,
    is_number,
    is_weak,
    type_of,
)
from opmill_codegen.ir.loops import Loop
from opmill_codegen.ir.node import GENERIC, Node, call, const, node, var
from opmill_runtime.dtypes import FLOATING, INTEGER

# Yields each node whose typed form it needs, and is sent that. So depth costs no stack.
_Steps = Generator[Node, Node, Node]


class Specialiser:
    """`known` gives each variable a constant or a typed variable. Raises `Mismatch`.

    A branch that a constant rules out is never looked at: it may read an argument that is None.
    """

    def __init__(self, known: dict[Node, Node], real: CType) -> None:
        self.known = dict(known)
        self.arithmetic = Arithmetic(real)

    def body(self, body: Body) -> Body:
        steps = [(name, self.typed(value)) for name, value in body.steps]
        results = tuple([self.typed(result) for result in body.results])
        return Body(results, tuple([step for step in steps if is_number(step[1])]))

    def typed(self, root: Node) -> Node:
        stack: list[tuple[Node, _Steps]] = []
        wanted = root
        try:
            while True:
                found = self.known.get(wanted) if wanted.type == GENERIC else wanted
                if found is None:
                    stack.append((wanted, self._steps(wanted)))
                while stack:
                    try:
                        wanted = stack[-1][1].send(found)  # type: ignore[arg-type]
                        break
                    except StopIteration as done:
                        found = self.known[stack.pop()[0]] = done.value
                else:
                    assert found is not None
                    return found
        except Mismatch as mismatch:
            mismatch.within = [each for each, _ in reversed(stack)]
            raise

    def _steps(self, x: Node) -> _Steps:
        op, arithmetic = x.op, self.arithmetic
        if op == "var":
            raise Mismatch("has no value")
        if op in ("select", "not", "logical_and", "logical_or"):
            return (yield from self._conditional(x))
        if op == "loop":
            return (yield from self._loop(Loop.of(x)))
        if op == "carried":
            loop = yield x.sources[0]
            variable = Loop.of(loop).variables[Loop.of(x.sources[0]).variables.index(x.sources[1])]
            return node(op, variable.type, loop, variable)
        if op == "index":
            return self._index(_number((yield x.sources[0]), 0))
        if op == "widening":
            narrow = _number((yield x.sources[0]), 0)
            if is_weak(narrow) or c_type(narrow) not in WIDER:
                return narrow
            again = arithmetic.convert((yield x.sources[1]), c_type(narrow))
            return node("widening", narrow.type, narrow, again)
        values = []
        for source in x.sources:
            values.append((yield source))
        if op in KIND_TESTS:
            type_ = c_type(values[0]) if is_number(values[0]) else dtype_of(values[0])
            return const(type_ is not None and type_.kind == KIND_TESTS[op])
        if op == "wider":
            return self._wider(values[0])
        if op in ("is", "in", *COMPARISONS) and not all(map(is_number, values)):
            _check_choices(values)
            if op in ("is", "in", "eq", "ne"):
                first, *others = [(v.op, v.type.kind, v.value) for v in values]
                return const((first in others) != (op == "ne"))
        if op == "cast":
            type_ = dtype_of(values[1])
            assert type_ is not None
            return arithmetic.cast(_number(values[0], 0), type_)
        return (yield arithmetic.apply(op, *[_number(v, at) for at, v in enumerate(values)]))

    def _index(self, x: Node) -> Node:
        if c_type(x).kind > INTEGER:
            raise Mismatch("is not an integer, so it cannot bound a loop", 0, "use `int64(...)`")
        return x if x.type == types.INT and x.op != "choice" else self.arithmetic.cast(x, I64)

    def _loop(self, loop: Loop) -> _Steps:
        """A variable has the type that holds all its values, so the body is typed until none
        changes. One that meets only Python's numbers is an int64, or has the loop's real type."""
        arithmetic, varying = self.arithmetic, [*loop.varying(), *loop.bound]
        rounds = arithmetic.convert((yield loop.rounds), I64)
        firsts = []
        for first in loop.firsts:
            firsts.append(_number((yield first), 0))
        outer = {x: self.known[x] for x in varying if x in self.known}
        held = [first.type for first in firsts]
        while True:
            variables = [var(x.value, type_) for x, type_ in zip(loop.variables, held, strict=True)]
            counter = var(loop.counter.value, types.INT)
            for x in varying:
                self.known.pop(x, None)
            self.known.update(zip(loop.bound, (counter, *variables), strict=True))
            nexts = []
            for next_ in loop.nexts:
                nexts.append(_number((yield next_), 0))
            wanted = [self._holding(*row) for row in zip(variables, firsts, nexts, strict=True)]
            if wanted == held:
                reals = [arithmetic.real if c_type(x).kind == FLOATING else None for x in variables]
                wanted = [
                    type_of(real or c_type(x)) if is_weak(x) else x.type
                    for x, real in zip(variables, reals, strict=True)
                ]
            if wanted == held:
                break
            held = wanted
        leaves = arithmetic.convert(self._test((yield loop.leaves)), B8)
        for x in varying:
            self.known.pop(x, None)
        self.known.update(outer)
        kept = [c_type(x) for x in variables]
        values = [tuple(map(arithmetic.convert, row, kept)) for row in (firsts, nexts)]
        return Loop(counter, rounds, leaves, tuple(variables), *values).as_node()

    def _holding(self, variable: Node, first: Node, next_: Node) -> types.Type:
        values = (variable, first, next_)
        if all(map(is_weak, values)):
            return type_of(max(map(c_type, values), key=lambda type_: type_.kind), True)
        return type_of(self.arithmetic.common(*values[is_weak(variable) :], wraps=True))

    def _test(self, x: Node) -> Node:
        """An absent argument is false, and an enum's choice true."""
        return self.arithmetic.truth(x) if is_number(x) else const(x.value is not None)

    def _conditional(self, x: Node) -> _Steps:
        op, test = x.op, self._test((yield x.sources[0]))
        is_known = test.op == "const"
        if op == "not":
            return const(not test.value) if is_known else self.arithmetic.operation(op, B8, test)
        if op == "select":
            if is_known:
                at = 1 if test.value else 2
                return _number((yield x.sources[at]), at)
            chosen = _number((yield x.sources[1]), 1)
            return self.arithmetic.select(test, chosen, _number((yield x.sources[2]), 2))
        settles = op == "logical_or"
        if is_known and test.value == settles:
            return test
        rest = self._test((yield x.sources[1]))
        if is_known or rest.op == "const":
            return rest if is_known or rest.value == settles else test
        return self.arithmetic.operation(op, B8, test, rest)

    def _wider(self, x: Node) -> Node:
        if named := dtype_of(x):
            return dtype_constant(WIDER.get(named, named))
        if is_number(x) and not is_weak(x) and c_type(x) in WIDER:
            return self.arithmetic.cast(x, WIDER[c_type(x)])
        return x


def as_number(x: Node) -> Node:
    """`x` where nothing but a number will do, as in a result."""
    return call("pos", x)


def _number(x: Node, at: int) -> Node:
    if is_number(x):
        return x
    if x.value is None:
        raise Mismatch("may be None", at, "test it with `is None` first")
    raise Mismatch("is not a number", at)


def _check_choices(values: list[Node]) -> None:
    choices = next((value.type.choices for value in values if value.type.choices), ())
    for at, value in enumerate(values):
        is_literal = value.type == types.STR
        if choices and is_literal and value.value not in choices:
            mismatch = Mismatch(f"is not one of {', '.join(choices)}", at)
            mismatch.choices = choices
            raise mismatch
