"""Loop fission: a long typed body as a sequence of short loops over the same lanes.

A compiler vectorises a loop whole or not at all, and takes more than linear time over a long one.
So each costly function gets a loop to itself, the arithmetic between them is cut to a bounded
length, and values pass from one part to the next in arrays with an element for each lane.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Final, NamedTuple

from opmill_codegen.ir import types
from opmill_codegen.ir.c_types import B8, F32, F64, I64, CType
from opmill_codegen.ir.elements import Body, c_type, constant_of, is_complex, type_of, typed
from opmill_codegen.ir.functions import C_FUNCTIONS
from opmill_codegen.ir.loops import Loop, is_in_body
from opmill_codegen.ir.node import Node, node, var, walk, with_sources
from opmill_codegen.passes import lanes
from opmill_runtime.dtypes import FLOATING, INTEGER

MAX_CALLS: Final = 8  # of costly functions, in a body that is left whole
MAX_WHOLE: Final = 160  # operations, likewise
MAX_PART: Final = 48  # operations in one part
_FEW: Final = 4  # operations, which are not worth a call
_COSTLY: Final = 7  # cycles, from which a call of a part costs little beside the function
_SCALAR: Final = 100  # cycles, from which a function is one that does not vectorise

_BOOL: Final = type_of(B8)


class Part(NamedTuple):
    """A loop over the lanes. `body` reads `operands` as `parameters`, and gives `targets` and then
    a condition for each of `flags`. An operand is an array's variable, or a uniform value."""

    body: Body
    parameters: tuple[Node, ...]
    operands: tuple[Node, ...]
    uniform: frozenset[str]  # of the parameters
    targets: tuple[Node, ...]
    flags: tuple[str, ...] = ()


class Repeat(NamedTuple):
    """Runs `steps` for each `counter` below `rounds`, or if that is None, for as long as the part
    before has set the flag `running`."""

    counter: Node
    rounds: Node | None
    start: Part
    steps: tuple[Part | Repeat, ...]


class Split(NamedTuple):
    """After `steps`, `rest` gives the results from `arrays` and the body's own variables. It has no
    slow path, so its results may overwrite an input."""

    arrays: tuple[Node, ...]
    steps: tuple[Part | Repeat, ...]
    rest: tuple[Node, ...]


def is_long(roots: Collection[Node], names: Collection[str], *, has_slow_form: bool = True) -> bool:
    """Whether a body is better split. Without a second, slow form, any slow path makes it so,
    and so does any call on complex numbers, whose code a fold would repeat.
    """
    uniform = lanes.uniform_nodes(roots, names)
    quick = lanes.quick_form(Body(tuple(roots)), names).results if has_slow_form else roots
    work = [x for x in walk(*quick) if x.sources and x not in uniform]
    calls = [x for x in work if _stands_alone(x) and x.op != "widening"]
    return (
        any([x.op == "loop" for x in walk(*roots)])
        or len(work) > MAX_WHOLE
        or len(calls) > MAX_CALLS
        or (len(calls) > 1 and any(map(_is_scalar, calls)))
        or (not has_slow_form and any(map(_has_slow_path, calls)))
        or (not has_slow_form and bool(calls) and any(map(is_complex, walk(*roots))))
    )


def split(
    roots: Sequence[Node], names: Collection[str], element: CType, *, keeps_rest: bool = True
) -> Split:
    """`names` are the uniform variables, and any other must be an array. Unless it `keeps_rest`,
    the last arithmetic is a part too, for a caller that prints what is left several times."""
    arrays = _Arrays(element)
    scheduler = _Scheduler(_guarded(roots, names), names, arrays, keeps_rest)
    return Split(tuple(arrays.made), tuple(scheduler.steps), scheduler.rest())


def _is_scalar(x: Node) -> bool:
    if x.op == "cast":
        return c_type(x).kind == INTEGER and c_type(x.sources[0]).kind == FLOATING
    return x.op in C_FUNCTIONS and (
        C_FUNCTIONS[x.op].cost >= _SCALAR or (x.op == "pow" and not lanes.is_floating(x))
    )


def _has_slow_path(x: Node) -> bool:
    return x.op == "widening" or (x.op in C_FUNCTIONS and C_FUNCTIONS[x.op].has_slow_path)


def _stands_alone(x: Node) -> bool:
    is_costly = x.op in C_FUNCTIONS and C_FUNCTIONS[x.op].cost >= _COSTLY
    return is_costly or _is_scalar(x) or _has_slow_path(x)


def _select(test: Node, chosen: Node, other: Node) -> Node:
    return node("select", type_of(c_type(chosen)), test, chosen, other)


def _holds(test: Node, outcome: bool) -> Node:
    """A test that is a number is a loop's count."""
    if c_type(test) is not B8:
        test = node("gt", _BOOL, test, typed(0, I64))
    return test if outcome else node("not", _BOOL, test)


def _guarded(roots: Sequence[Node], names: Collection[str]) -> list[Node]:
    """In the lanes whose branches do not lead to them, functions with a slow path are given 1, and
    loops no rounds. A node's guard is the tests that every path to it has in common."""
    order, uniform = walk(*roots), lanes.uniform_nodes(roots, names)
    guards: dict[Node, dict[tuple[Node, bool], None]] = {root: {} for root in roots}
    for x in reversed(order):
        for at, source in enumerate(x.sources):
            guard = guards[x]
            if at and x.op in ("select", "branch", "logical_and", "logical_or"):
                guard = guard | {(x.sources[0], at == 1 and x.op != "logical_or"): None}
            elif is_in_body(x, at):
                guard = guard | {(Loop.of(x).rounds, True): None}
            known = guards.setdefault(source, guard)
            if known is not guard:
                guards[source] = {test: None for test in known if test in guard}
    new: dict[Node, Node] = {}
    for x in order:  # in which a test comes before what it guards
        sources = [new[source] for source in x.sources]
        if guards[x] and (x.op == "loop" or _has_slow_path(x)):
            reached = lanes.all_of([_holds(new[test], outcome) for test, outcome in guards[x]])
            if x.op == "loop":
                sources[1] = _select(reached, sources[1], typed(0, I64))
            for at, source in enumerate(x.sources[: 1 if x.op == "widening" else None]):
                if x.op != "loop" and source not in uniform:
                    sources[at] = _select(reached, sources[at], typed(1, c_type(source)))
        new[x] = with_sources(x, sources)
    return [new[root] for root in roots]


class _Arrays:
    """An array is used again once nothing reads it, so the stack grows with a body's width."""

    def __init__(self, element: CType) -> None:
        self.made: list[Node] = []
        self._free: dict[CType, list[Node]] = defaultdict(list)
        # A bool of a lane's width needs no packing.
        self._mask = F64 if element.part.size > 4 else F32
        self.counters = 0

    def take(self, value: Node) -> Node:
        type_ = self._mask if c_type(value) is B8 else c_type(value)
        if not self._free[type_]:
            self.made.append(var(f"loop.held{len(self.made)}", type_of(type_)))
            return self.made[-1]
        return self._free[type_].pop()

    def release(self, array: Node) -> None:
        self._free[c_type(array)].append(array)


def _stored(value: Node, array: Node) -> Node:
    type_ = c_type(array)
    return value if c_type(value) is type_ else _select(value, typed(1, type_), typed(0, type_))


def _loaded(array: Node, value: Node) -> Node:
    type_ = c_type(array)
    return array if c_type(value) is type_ else node("ne", _BOOL, array, typed(0, type_))


def _frontier(roots: Sequence[Node], stops: Callable[[Node], bool]) -> list[Node]:
    """Where the paths down from some nodes first stop. Constants are left out."""
    pending, seen, found = list(dict.fromkeys(roots)), set(roots), []
    for x in pending:
        if x.op != "const" and (stops(x) or not x.sources):
            found.append(x)
        else:
            pending += [source for source in dict.fromkeys(x.sources) if source not in seen]
            seen.update(x.sources)
    return found


def _replaced(roots: Sequence[Node], replacements: dict[Node, Node]) -> tuple[Node, ...]:
    """As `substitute`, but it takes no time over what lies below a replaced node."""
    new, pending = dict(replacements), list(roots)
    while pending:
        x = pending[-1]
        if x not in new and (missing := [source for source in x.sources if source not in new]):
            pending += missing
        elif pending.pop() not in new:
            new[x] = with_sources(x, [new[source] for source in x.sources])
    return tuple([new[root] for root in roots])


class _Scheduler:
    """Makes steps of all but the last operations of some roots, which `rest` or `last` gives."""

    def __init__(
        self, roots: Sequence[Node], names: Collection[str], arrays: _Arrays, keeps_rest: bool
    ) -> None:
        self.steps: list[Part | Repeat] = []
        self._roots, self._names, self._arrays = roots, names, arrays
        self._uniform = lanes.uniform_nodes(roots, names)
        self._held: dict[Node, Node] = {}
        order = walk(*roots)
        self._quick: set[Node] | None = None
        self._quick = set(self._needed(order))
        self._needs = self._needed(order)
        groups = self._groups()
        self._last = groups.pop() if keeps_rest or len(groups[-1]) <= _FEW else {}
        reads = [self._reads(group) for group in groups]
        self._kept = _frontier(roots, lambda x: x not in self._last)
        ends = {x: at for at, read in enumerate([*reads, self._kept]) for x in read}
        for at, (group, read) in enumerate(zip(groups, reads, strict=True)):
            if (first := next(iter(group))).op == "loop":
                self._repeat(first, ends)
            else:
                results = [x for x in group if x in ends]
                targets = [arrays.take(x) for x in results]
                self.steps.append(self._part(results, read, targets))
                self._held.update(zip(results, targets, strict=True))
            self._release([x for x in read if ends[x] == at])

    def rest(self) -> tuple[Node, ...]:
        return _replaced(self._roots, {x: self._value(x) for x in self._kept})

    def last(self, targets: Sequence[Node], flags: tuple[str, ...]) -> Part:
        part = self._part(self._roots, self._kept, targets, flags)
        self._release(self._kept)
        return part

    def _release(self, values: list[Node]) -> None:
        for x in values:
            if x in self._held:
                self._arrays.release(self._held[x])

    def _value(self, x: Node) -> Node:
        return _loaded(self._held[x], x) if x in self._held else x

    def _operands(self, x: Node) -> Sequence[Node]:
        """What must be computed first. The wider form of a `widening` is left to its slow path."""
        if x.op == "loop":
            loop = Loop.of(x)
            return [loop.rounds, *loop.firsts, *_invariants(loop)]
        if x.op == "widening" and (quick := self._quick) is not None:
            return _frontier(x.sources, lambda y: y in quick or y.op == "carried")
        return x.sources[: 1 if x.op in ("widening", "carried") else None]

    def _needed(self, order: list[Node]) -> dict[Node, Sequence[Node]]:
        wanted, found = set(self._roots), []
        for x in reversed(order):
            if x in wanted and x.sources and x not in self._uniform:
                found.append((x, self._operands(x)))
                wanted.update(found[-1][1])
        return dict(reversed(found))

    def _groups(self) -> list[dict[Node, None]]:
        """A function goes ahead of the arithmetic that is being gathered, unless it reads that."""
        groups: list[dict[Node, None]] = [{}]
        angles: dict[Node, dict[Node, None]] = {}  # a sine and a cosine share most of their work
        for x, operands in self._needs.items():
            if x.op in ("sin", "cos") and operands[0] in angles:
                angles[operands[0]][x] = None
            elif x.op == "loop" or _stands_alone(x):
                groups += [{}] * any([operand in groups[-1] for operand in operands])
                groups.insert(-1, {x: None})
                angles |= {operands[0]: groups[-2]} if x.op in ("sin", "cos") else {}
            elif x.op != "carried":
                groups += [{}] * (len(groups[-1]) == MAX_PART)
                groups[-1][x] = None
        return groups

    def _reads(self, group: dict[Node, None]) -> list[Node]:
        operands = [y for x in group for y in self._needs[x] if y not in group and y.op != "const"]
        return list(dict.fromkeys(operands))

    def _part(
        self,
        results: Sequence[Node],
        read: Sequence[Node],
        targets: Sequence[Node],
        flags: tuple[str, ...] = (),
    ) -> Part:
        operands = [self._held.get(x, x) for x in read]
        parameters = [var(f"x{at}", x.type) for at, x in enumerate(operands)]
        pairs = list(zip(read, parameters, strict=True))
        values = _replaced(results, {x: _loaded(parameter, x) for x, parameter in pairs})
        body = Body((*map(_stored, values, targets), *values[len(targets) :]))
        uniform = frozenset([parameter.value for x, parameter in pairs if x in self._uniform])
        return Part(body, tuple(parameters), tuple(operands), uniform, tuple(targets), flags)

    def _repeat(self, x: Node, wanted: Collection[Node]) -> None:
        """A lane that has ended keeps its values while its neighbours go on."""
        loop, arrays = Loop.of(x), self._arrays
        arrays.counters += 1
        counter = var(f"loop.round{arrays.counters}", types.INT)
        state = [arrays.take(variable) for variable in loop.variables]
        inside = {y: self._value(y) for y in (loop.rounds, *_invariants(loop))}
        inside |= dict(
            zip(loop.bound, (counter, *map(_loaded, state, loop.variables)), strict=True)
        )
        *nexts, leaves, rounds = _replaced([*loop.body, loop.rounds], inside)
        zeros = lanes.any_of(lanes.divisions_by_zero(loop.body))
        firsts, zeros, flags = list(loop.firsts), list(_replaced(zeros, inside)), []
        in_step = loop.rounds in self._uniform and constant_of(leaves) is False
        if not in_step:
            firsts += [_holds(loop.rounds, True)] * 2
            state.append(arrays.take(firsts[-1]))
            is_running = _loaded(state[-1], firsts[-1])
            nexts = [
                _select(is_running, next_, inside[variable])
                for next_, variable in zip(nexts, loop.variables, strict=True)
            ]
            has_more = node("lt", _BOOL, node("add", types.INT, counter, typed(1, I64)), rounds)
            nexts += [lanes.all_of([is_running, has_more, _holds(leaves, False)])] * 2
            zeros, flags = [lanes.all_of([is_running, zero]) for zero in zeros], ["running"]
        read = _frontier(firsts, lambda y: y in self._needs[x])
        start = self._part(firsts, read, state, tuple(flags))
        inner = _Scheduler([*nexts, *zeros], {*self._names, counter.value}, arrays, True)
        steps = (*inner.steps, inner.last(state, (*flags, *["by_zero"] * len(zeros))))
        self.steps.append(Repeat(counter, loop.rounds if in_step else None, start, steps))
        for array, variable in zip(state, (*loop.variables, None), strict=False):
            if variable and (result := node("carried", variable.type, x, variable)) in wanted:
                self._held[result] = array
            else:
                arrays.release(array)


def _invariants(loop: Loop) -> list[Node]:
    """What a loop's rounds read that is computed before them, its divisions' tests included."""
    varying, roots = loop.varying(), [*loop.body, *lanes.divisions_by_zero(loop.body)]
    outside = set(walk(*loop.body)) - varying
    return [x for x in _frontier(roots, outside.__contains__) if x not in varying]
