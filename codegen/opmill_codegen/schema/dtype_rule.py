"""`dtype`: `ELEMENT [in SET] [-> RESULT, ...] [; NAME in SET [as DTYPE]]...`."""

from collections.abc import Collection
from dataclasses import replace

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report, quote
from opmill_codegen.model import (
    Body,
    Composite,
    Derivative,
    DTypeRule,
    Formula,
    Kernel,
    OperandDType,
    View,
)
from opmill_codegen.schema.expression import read_expression
from opmill_codegen.schema.names import DTYPE_SETS, DTYPES, NAME
from opmill_codegen.schema.scanner import Scanner
from opmill_codegen.schema.text import Text

_SYNONYMS = {
    "float": "floating",
    "floats": "floating",
    "int": "integer",
    "ints": "integer",
    "double": "float64",
    "half": "float16",
}


def read_dtype(text: Text, report: Report) -> DTypeRule:
    text = text.on_one_line()
    first, *clauses = text.split(";")
    element, results = first.partition("->")
    words = frozenset({"all"})
    # An `in` before the last `else` belongs to a condition in the element.
    keywords = element.find_outermost(r"\b(?:in|else)\b")
    if keywords and element.value[slice(*keywords[-1])] == "in":
        start, stop = keywords[-1]
        scanner = Scanner(element.slice(stop), rules.BAD_DTYPE_RULE)
        words = _set(scanner, report)
        scanner.expect(r"\Z", "`|`, `->` or `;`")
        element = element.slice(0, start)
    return DTypeRule(
        read_expression(element, report),
        _members(words),
        tuple(read_expression(piece, report) for piece in results.split(",")) if results else (),
        tuple(_operand(clause, report) for clause in clauses),
        text.span,
        words,
    )


def settle_dtypes(
    rule: DTypeRule, body: Body, grad: Derivative | tuple[Formula, ...] | None
) -> DTypeRule:
    """`all` has the complex dtypes only where nothing that the author wrote computes on elements.

    In the model, a tensor that is seen `as T` is like any other: it has no `seen_as`.
    """
    only_moves = isinstance(body, View) or (isinstance(body, Kernel) and body.moves)
    is_generic = only_moves or (isinstance(body, Composite) and not isinstance(grad, tuple))

    def accepted(words: frozenset[str]) -> tuple[str, ...]:
        return DTYPES if is_generic and "all" in words else _members(words)

    operands = [
        replace(o, accepted=accepted(o.words), seen_as=None if o.seen_as == "T" else o.seen_as)
        for o in rule.operands
    ]
    return replace(rule, accepted=accepted(rule.words), operands=tuple(operands))


def _operand(text: Text, report: Report) -> OperandDType:
    help = "after `;` comes a clause for one tensor, such as `index in integer as int64`"
    scanner = Scanner(text, rules.BAD_DTYPE_RULE)
    name = scanner.expect(NAME, "a tensor's name", help)
    scanner.expect(r"in\b", "`in`", help)
    words = _set(scanner, report)
    accepted = _members(words)
    seen_as = accepted[0] if len(accepted) == 1 else None
    if scanner.accept(r"as\b"):
        seen_as = _word(scanner, (*DTYPES, "T"), "dtype", report)
    scanner.expect(r"\Z", "`|`, `as` or `;`", help)
    return OperandDType(name.value, accepted, seen_as, name.span, words)


def _set(scanner: Scanner, report: Report) -> frozenset[str]:
    words: set[str] = set()
    while True:
        words.add(_word(scanner, DTYPE_SETS, "dtype or set", report))
        if not scanner.accept(r"\|"):
            return frozenset(words)


def _members(words: frozenset[str]) -> tuple[str, ...]:
    members = {name for word in words for name in DTYPE_SETS.get(word, ())}
    return tuple(name for name in DTYPES if name in members)


def _word(scanner: Scanner, known: Collection[str], what: str, report: Report) -> str:
    choices = f"choose from {', '.join(known)}"
    word = scanner.expect(NAME, f"a {what}", choices)
    if word.value not in known:
        help = did_you_mean(_SYNONYMS.get(word.value, word.value), known) or choices
        report.add(word.span, rules.BAD_DTYPE_RULE, f"unknown {what} {quote(word.value)}", help)
    return word.value
