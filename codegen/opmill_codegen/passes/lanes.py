"""Fitting a typed body to a vector loop, which computes everything for every lane.

A value is uniform if it is the same along a run. A function's node has the form of it to call as
its value: "quick", the test "hard" for where that will not do, "by" a prepared divisor, or "fold".
"""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from opmill_codegen.ir import types
from opmill_codegen.ir.c_types import B8, F32, F64, I64, U64
from opmill_codegen.ir.elements import Body, c_type, constant_of, is_weak, type_of, typed
from opmill_codegen.ir.functions import C_FUNCTIONS, Function, short_powers
from opmill_codegen.ir.loops import Loop, is_in_body
from opmill_codegen.ir.node import Node, node, rewrite, variables, walk
from opmill_runtime.dtypes import FLOATING

_BOOL = type_of(B8)
_ALWAYS = typed(True, B8)
_USUAL_ROUNDS, _MOST_ROUNDS = 16, 1000  # for the cost of a loop: unless it is known, and at most
_FOLD_FORMS = {(op, t) for op in ("maximum", "minimum") for t in (F32, F64)}


class Case(NamedTuple):
    """A parameter that is uniform, and equal to `number` unless that is None."""

    name: str
    number: float | None = None


def uniform_nodes(roots: Collection[Node], names: Collection[str]) -> set[Node]:
    found: set[Node] = set()
    for each in walk(*roots):
        if each.value in names if each.op == "var" else found.issuperset(each.sources):
            found.add(each)
    return found


def functions_of(roots: Collection[Node]) -> Iterator[tuple[Node, Function]]:
    return ((each, C_FUNCTIONS[each.op]) for each in walk(*roots) if each.op in C_FUNCTIONS)


def is_floating(x: Node) -> bool:
    """Of an operation, by its operands."""
    return c_type(x.sources[0]).kind == FLOATING


def rewritten(body: Body, rule: Callable[[Node, list[Node]], Node | None]) -> Body:
    roots = rewrite(node("tuple", types.OBJECT, *body.roots), rule).sources
    steps = tuple(zip([name for name, _ in body.steps], roots, strict=False))
    return Body(roots[len(steps) :], steps)


def fuse_calls(body: Body) -> Body:
    """`1 + exp(x)` is one function, unless something else needs the `exp`."""
    uses = Counter([source for each in walk(*body.roots) for source in each.sources])
    uses.update(body.roots)

    def fused(x: Node, sources: list[Node]) -> Node | None:
        for at, source in enumerate(x.sources if x.op == "add" else ()):
            if source.op == "exp" and uses[source] == 1 and constant_of(sources[1 - at]) == 1:
                return node("one_plus_exp", x.type, *sources[at].sources)
        return None

    return rewritten(body, fused)


def quick_form(body: Body, names: Collection[str]) -> Body:
    """With no slow paths. It is right for the lanes in which none of `hard_lanes` holds."""
    uniform = uniform_nodes(body.roots, names)

    def quick(x: Node, sources: list[Node]) -> Node | None:
        if x.op == "widening" and x not in uniform:
            return node(x.op, x.type, sources[0], value="quick")
        function = C_FUNCTIONS.get(x.op)
        if function and function.has_slow_path and x not in uniform:
            is_long_division = function.divides and c_type(x) is I64
            if is_floating(x) or is_long_division:
                return node(x.op, x.type, *sources, value="quick")
        return None

    return rewritten(body, quick)


def full_form(body: Body, names: Collection[str], *, in_fold: bool = False) -> Body:
    """Of all that is not quick. The forms for use `in_fold` may lose a NaN's payload."""
    uniform = uniform_nodes(body.roots, names)

    def full(x: Node, sources: list[Node]) -> Node | None:
        if x.op == "widening" and not x.value:
            return node("branch", x.type, node("isfinite", _BOOL, sources[0]), *sources)
        is_long_division = _is_division(x) and c_type(x) in (I64, U64) and not x.value
        if is_long_division and x not in uniform and x.sources[1] in uniform:
            return node(
                x.op, x.type, sources[0], node("divisor", types.OBJECT, sources[1]), value="by"
            )
        if in_fold and x.op in C_FUNCTIONS and (x.op, c_type(x)) in _FOLD_FORMS:
            return node(x.op, x.type, *sources, value="fold")
        return None

    return rewritten(body, full)


def _is_division(x: Node) -> bool:
    return x.op in C_FUNCTIONS and C_FUNCTIONS[x.op].divides and not is_floating(x)


def hard_lanes(body: Body) -> list[Node]:
    def own(x: Node) -> Node | None:
        if x.value != "quick" or not x.sources:
            return None
        if x.op == "widening":
            return _not_finite(*x.sources)
        return node(x.op, _BOOL, *x.sources, value="hard")

    return _where_reached(body.results, own)


def divisions_by_zero(roots: Collection[Node]) -> list[Node]:
    def own(x: Node) -> Node | None:
        if not _is_division(x) or constant_of(x.sources[1]):
            return None
        divisor = x.sources[1].sources[0] if x.value == "by" else x.sources[1]
        return node("eq", _BOOL, divisor, typed(0, c_type(divisor)))

    return _where_reached(roots, own)


def _where_reached(roots: Collection[Node], own: Callable[[Node], Node | None]) -> list[Node]:
    """The conditions that `own` gives, each narrowed to the lanes whose branches lead to it.

    Those of a loop's body are left out."""
    guards: dict[Node, dict[Node, Node]] = {}  # for each node, those of the conditions below it
    top = node("tuple", types.OBJECT, *roots)
    for x in walk(top):
        merged = guards[x] = {}
        for at, source in enumerate(x.sources):
            for condition, guard in () if is_in_body(x, at) else guards[source].items():
                is_choice = x.op in ("select", "choice", "branch") and at > 0
                if is_choice and guards[x.sources[3 - at]].get(condition) is guard:
                    pass  # in both branches alike
                elif is_choice or (x.op in ("logical_and", "logical_or") and at):
                    holds = at == 1 and x.op != "logical_or"
                    guard = _both(
                        x.sources[0] if holds else node("not", _BOOL, x.sources[0]), guard
                    )
                merged[condition] = _either(merged.get(condition, guard), guard)
        if found := own(x):
            merged[found] = _ALWAYS
    return [_both(guard, condition) for condition, guard in guards[top].items()]


def results_that_show(hard: Sequence[Node], body: Body) -> tuple[int, ...]:
    """The complex results, if each hard lane leaves a part of one that is not finite. A test of the
    parts inside the loop would have them shuffled apart, which takes longer than a product."""
    joined = {at: x for at, x in enumerate(body.results) if x.op == "complex"}
    parts = [
        part.sources[0] if part.op == "neg" else part for x in joined.values() for part in x.sources
    ]
    shown = {_not_finite(part.sources[0]) for part in parts if part.op == "widening"}
    return tuple(joined) if hard and shown.issuperset(hard) else ()


def _not_finite(x: Node) -> Node:
    return node("not", _BOOL, node("isfinite", _BOOL, x))


def any_of(conditions: Sequence[Node]) -> list[Node]:
    """One condition for all, if there are any. GCC does not vectorise a flag that is set thrice."""
    return [functools.reduce(_either, conditions)] if conditions else []


def all_of(conditions: Sequence[Node]) -> Node:
    return functools.reduce(_both, conditions)


def _both(a: Node, b: Node) -> Node:
    """`b` matters only where `a` holds."""
    return a if b is _ALWAYS else b if a is _ALWAYS else node("logical_and", _BOOL, a, b)


def _either(a: Node, b: Node) -> Node:
    return a if a is b else _ALWAYS if _ALWAYS in (a, b) else node("or", _BOOL, a, b)


def cost_of(roots: Collection[Node], names: Collection[str]) -> float:
    """In cycles for a vector of floats."""
    uniform, total = uniform_nodes(roots, names), 0.0
    for x in walk(*roots):
        if x.op == "loop":  # whose body this walk counts once
            loop = Loop.of(x)
            rounds = min(constant_of(loop.rounds) or _USUAL_ROUNDS, _MOST_ROUNDS)
            total += max(rounds - 1, 0) * math.fsum([_cost(y, uniform) for y in loop.varying()])
        else:
            total += _cost(x, uniform)
    return total


def _cost(x: Node, uniform: set[Node]) -> float:
    if x in uniform or is_weak(x) or x.op in ("var", "cast", "carried"):
        return 0
    cost = C_FUNCTIONS[x.op].cost if x.op in C_FUNCTIONS else 4 if x.op == "truediv" else 0.5
    if _is_division(x):
        cost = (3 if x.sources[1] in uniform else 7) * (1 if c_type(x) is I64 else 2)
    elif x.op in ("lshift", "rshift") and x.sources[1] not in uniform:
        cost = 2
    type_ = B8 if x.op == "widening" else c_type(x)  # of which only the test is computed
    return cost * max(type_.size, 2) / 4


class Branch(NamedTuple):
    value: Node
    is_left: Node  # for the other branch


def cheap_branch(results: Sequence[Node], names: Collection[str]) -> Branch | None:
    """Of a lone result that is a choice between a little work and much more."""
    x = results[0]
    if len(results) > 1 or x.op != "select" or x.sources[0] in uniform_nodes(results, names):
        return None
    test, *values = x.sources
    for value, is_left in zip(values, (node("not", _BOOL, test), test), strict=True):
        is_plain = not hard_lanes(quick_form(Body((test, value)), names))
        if is_plain and cost_of(results, names) >= max(8, 4 * cost_of((test, value), names)):
            return Branch(value, is_left)
    return None


def vectorises(roots: Collection[Node], names: Collection[str]) -> bool:
    """Integer functions that loop over bits do not."""
    uniform = uniform_nodes(roots, names)
    return all(
        x in uniform or is_floating(x) or function.divides or function.has_long_double
        for x, function in functions_of(roots)
    )


def counts_of(roots: Collection[Node], names: Collection[str]) -> list[Case]:
    """Those in which all lanes would take the same rounds of a loop, and so need no masks."""
    loops = [Loop.of(x) for x in walk(*roots) if x.op == "loop"]
    read = [set(variables(x.rounds)) - set(names) for x in loops if constant_of(x.leaves) is False]
    return list(dict.fromkeys([Case(min(each)) for each in read if len(each) == 1]))


def cases_of(roots: Collection[Node], names: Collection[str]) -> list[Case]:
    """Those in which the code might be shorter."""
    cases = []
    for x in walk(*roots):
        if x.op in ("eq", "ne"):
            for value, other in (x.sources, x.sources[::-1]):
                value = value.sources[0] if value.op == "cast" else value
                if value.op == "var" and is_weak(value) and other.op == "const":
                    cases.append(Case(value.value, other.value))
        elif x.op in ("lshift", "rshift", "pow") or _is_division(x):
            first, second = map(variables, x.sources)
            if len(second) == 1 and x.op != "pow":
                cases.append(Case(second[0]))
            elif len(second) == 1 and second[0] not in first and not set(first) <= set(names):
                cases += [Case(second[0], number) for number in short_powers(is_floating(x))]
    return list(dict.fromkeys(cases))
