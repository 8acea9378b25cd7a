"""Terms as lines of code, in which what is used twice is computed once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from opmill_codegen.derive.terms import INFIX, Term, below

_LONGEST = 160  # characters that are left inside another expression

# The static tests, each with its outcome, that hold where a term is used.
Path = frozenset[tuple[Term, bool]]
Spell = Callable[[Term, list[str]], str]


def as_element(term: Term, args: list[str]) -> str:
    """In the language of `pointwise`."""
    if not args:
        return term.op
    if term.op == "if":
        return f"({args[1]} if {args[0]} else {args[2]})"
    if term.op in INFIX or term.op == "pow":
        return f"({args[0]} {term.op.replace('pow', '**')} {args[1]})"
    if term.op in ("neg", "not", "~"):
        return f"({term.op.replace('neg', '-')} {args[0]})"
    return f"{term.op}({', '.join(args)})"


def _operands(term: Term) -> tuple[Term, ...]:
    """A test for None reads a name, and not its value."""
    return () if term.op in ("is", "is not") else term.args


def _merged(paths: set[Path]) -> set[Path]:
    for path in list(paths):
        for test, outcome in path:
            rest = path - {(test, outcome)}
            if rest | {(test, not outcome)} in paths and rest not in paths:
                return _merged(paths | {rest})
    return {path for path in paths if not any([other < path for other in paths])}


def _paths(order: list[Term]) -> dict[Term, set[Path]]:
    paths: dict[Term, set[Path]] = {order[-1]: {frozenset()}}
    for term in reversed(order):
        own = paths[term] = _merged(paths.get(term, set()))
        for at, arg in enumerate(_operands(term)):
            is_branch = term.op == "if" and at and term.args[0].is_static
            step = {(term.args[0], at == 1)} if is_branch else set()
            paths.setdefault(arg, set()).update(path | step for path in own)
    return paths


def lay_out(root: Term, spell: Spell, prefix: str) -> tuple[list[str], str]:
    """Assignments, and the result. One that a specialised loop does not use is not evaluated in it,
    since it may read an argument that is None there."""
    order = below(root)
    uses = Counter(arg for term in order for arg in _operands(term))
    paths = _paths(order)
    texts: dict[Term, str] = {}
    lines: list[str] = []
    for term in order:
        text = spell(term, [texts[arg] for arg in term.args])
        is_worth_naming = uses[term] > 1 or len(text) > _LONGEST
        if is_worth_naming and term is not root and not term.is_static and not text.isidentifier():
            if frozenset() not in paths[term]:
                text = f"{text} if {_condition(paths[term], spell)} else 0"
            lines.append(f"{prefix}{len(lines)} = {text}")
            text = f"{prefix}{len(lines) - 1}"
        texts[term] = text
    return lines, texts[root]


def _condition(paths: set[Path], spell: Spell) -> str:
    def static(term: Term) -> str:
        is_none_test = term.op in ("is", "is not")
        return spell(term, [arg.op if is_none_test else static(arg) for arg in term.args])

    def outcome(term: Term, holds: bool) -> str:
        if term.op == "is" and not holds:
            return f"{term.args[0].op} is not None"
        return f"{'not ' * (not holds)}{static(term)}"

    return " or ".join(sorted(" and ".join(sorted(outcome(*x) for x in path)) for path in paths))
