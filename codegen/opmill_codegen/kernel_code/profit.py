"""What the driver needs to know to choose between a kernel's forms. No result depends on it."""

from __future__ import annotations

from collections.abc import Iterator

from opmill_codegen.ir.functions import FUNCTIONS
from opmill_codegen.kernel_code.divergence import Divergence
from opmill_codegen.kernel_code.tree import (
    Body,
    Kind,
    Loop,
    Term,
    declared,
    names,
    nested,
    targets,
    terms,
)

MANY_OPERATIONS = 1000
_FOLDS = ("+=", "-=", "|=", "&=", "^=", "++", "--")


def _deepest(body: Body) -> tuple[int, list[Loop]]:
    """How many loops are inside each other at most, and the innermost of those."""
    found = []
    for statement in body:
        depth, loops = _deepest(nested(statement))
        found.append(
            (depth + 1, loops or [statement]) if isinstance(statement, Loop) else (depth, loops)
        )
    most = max([depth for depth, _ in found], default=0)
    return most, [loop for depth, loops in found if depth == most for loop in loops]


def is_serial(divergence: Divergence) -> str:
    """A C constant: whether one of the deepest loops waits for its own earlier iterations.

    Any other loop is better vectorised along its own length, which needs no copying.
    """
    tests = {test for loop in _deepest(divergence.body)[1] for test in _chains(divergence, loop)}
    return "true" if "true" in tests else " || ".join(sorted(tests)) or "false"


def _chains(divergence: Divergence, loop: Loop) -> Iterator[str]:
    if divergence.is_varying(loop):
        yield "true"
    inside, local = terms(loop.body), declared(loop.body)
    written, moving = set(targets(inside)), {*names(targets(terms([loop]))), *local}
    for target in written:
        if target.kind is not Kind.NAME:
            others = {x for x in inside if x.kind is target.kind and _base(x) == _base(target)}
            if others - written or not moving & set(names(target.walk())):
                yield "true"
        elif target.text in divergence.varying and target.text not in local:
            # A compiler reorders a fold of integers, and may not reorder one of floats.
            type_ = divergence.variables[target.text].type
            yield f"OM_IS_FRACTIONAL({type_})" if _is_fold(target, inside) else "true"


def _base(place: Term) -> object:
    return place.operands[0] if place.kind is Kind.INDEX else place.text


def _is_fold(variable: Term, inside: list[Term]) -> bool:
    writes = [term for term in inside if term.target == variable]
    values = [term.operands[1] for term in writes if term.text == "="]
    extremes = [x for x in values if x.text in ("min", "max") and variable in x.operands]
    return inside.count(variable) == sum([x.text in _FOLDS for x in writes]) + 2 * len(extremes)


def operations(divergence: Divergence, rank: int) -> int:
    """About how many there are for each element of an operand that has `rank` axes."""
    depth, loops = _deepest(divergence.body)
    if depth > rank or divergence.has_divergent_loop:
        return MANY_OPERATIONS
    counts = [
        sum([_weight(term) for term in terms(loop.body) if divergence.varies(term.walk())])
        for loop in loops
    ]
    return max(counts, default=0)


def _weight(term: Term) -> int:
    function = FUNCTIONS.get(term.text) or FUNCTIONS.get(term.text.removesuffix("f"))
    if term.kind is Kind.CALL and function:
        return round(4 * function.cost)
    if term.kind in (Kind.BINARY, Kind.ASSIGN) and term.text != "=":
        return 12 if term.text[0] in "/%" else 1
    return term.kind is Kind.CHOICE
