"""The part of C that plain kernels are written in."""

from __future__ import annotations

import enum
import functools
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace


class UnsuitableError(Exception):
    """Why some code has no faster form. It then runs as it is written."""


class Kind(enum.Enum):
    """Beside each is what its term's text is."""

    NAME = enum.auto()  # the name
    LITERAL = enum.auto()  # a number, a string or the size of a type
    CALL = enum.auto()  # the function or accessor
    SCRATCH = enum.auto()  # the type of an item
    CAST = enum.auto()  # the type
    PREFIX = enum.auto()  # the operator, as for the next three
    POSTFIX = enum.auto()
    BINARY = enum.auto()
    ASSIGN = enum.auto()
    MEMBER = enum.auto()  # `.name` or `->name`
    INDEX = enum.auto()  # nothing, as for the rest. `*p` is `p[0]`
    CHOICE = enum.auto()
    BRACES = enum.auto()


@dataclass(frozen=True)
class Term:
    kind: Kind
    text: str = ""
    operands: tuple[Term, ...] = ()

    @property
    def target(self) -> Term | None:
        """What this operator writes to."""
        return self.operands[0] if self.kind is Kind.ASSIGN or self.text in ("++", "--") else None

    @functools.cached_property
    def depth(self) -> int:
        return 1 + max([operand.depth for operand in self.operands], default=0)

    def walk(self) -> Iterator[Term]:
        yield self
        for operand in self.operands:
            yield from operand.walk()


def name(text: str) -> Term:
    return Term(Kind.NAME, text)


def call(function: str, *arguments: Term) -> Term:
    return Term(Kind.CALL, function, arguments)


@dataclass(frozen=True)
class Declare:
    name: str
    value: Term | None
    text: str  # all that comes before the `=`
    type: str  # of a number, or of what an array or a pointer holds
    is_const: bool = False
    is_pointer: bool = False
    length: str | None = None  # of an array


@dataclass(frozen=True)
class Evaluate:
    term: Term


@dataclass(frozen=True)
class Jump:
    word: str


@dataclass(frozen=True)
class If:
    test: Term
    body: Body
    otherwise: Body


@dataclass(frozen=True)
class Loop:
    """The first clause of a `for` comes before it, in a block with it."""

    test: Term
    step: Term | None
    body: Body


@dataclass(frozen=True)
class Block:
    body: Body


Statement = Declare | Evaluate | Jump | If | Loop | Block
Body = tuple[Statement, ...]


def nested(statement: Statement) -> Body:
    if isinstance(statement, If):
        return statement.body + statement.otherwise
    return statement.body if isinstance(statement, Loop | Block) else ()


def statements(body: Iterable[Statement]) -> Iterator[Statement]:
    """At every depth."""
    for statement in body:
        yield statement
        yield from statements(nested(statement))


def own_terms(statement: Statement) -> list[Term]:
    """Every term of a statement but those of the statements in it."""
    roots: list[Term | None] = []
    match statement:
        case Declare():
            roots = [name(statement.name), statement.value]
        case Evaluate():
            roots = [statement.term]
        case If():
            roots = [statement.test]
        case Loop():
            roots = [statement.test, statement.step]
    return [term for root in roots if root for term in root.walk()]


def terms(body: Iterable[Statement]) -> list[Term]:
    return [term for statement in statements(body) for term in own_terms(statement)]


def substituted(body: Body, change: Callable[[Term], Term]) -> Body:
    """With each term changed, after its operands."""

    def term(old: Term) -> Term:
        return change(replace(old, operands=tuple(map(term, old.operands))))

    def statement(old: Statement) -> Statement:
        match old:
            case Declare():
                return replace(old, value=old.value and term(old.value))
            case Evaluate():
                return Evaluate(term(old.term))
            case If():
                return If(
                    term(old.test), *(substituted(x, change) for x in (old.body, old.otherwise))
                )
            case Loop():
                return Loop(
                    term(old.test), old.step and term(old.step), substituted(old.body, change)
                )
            case Block():
                return Block(substituted(old.body, change))
        return old

    return tuple(map(statement, body))


def certain_terms(body: Body) -> list[Term]:
    """Those that are evaluated whenever the first statement is, once each."""

    def certain(term: Term) -> Iterator[Term]:
        yield term
        is_lazy = term.kind is Kind.CHOICE or term.text in ("&&", "||")
        for operand in term.operands[:1] if is_lazy else term.operands:
            yield from certain(operand)

    found: list[Term] = []
    for each in body:
        if not isinstance(each, Evaluate | Declare):
            break
        root = each.term if isinstance(each, Evaluate) else each.value
        if any([x.kind is Kind.SCRATCH or x.text == "fail" for x in own_terms(each)]):
            break
        found += certain(root) if root else ()
    return list(dict.fromkeys(found))


def names(some: Iterable[Term]) -> list[str]:
    return [term.text for term in some if term.kind is Kind.NAME]


def targets(some: Iterable[Term]) -> list[Term]:
    return [target for term in some if (target := term.target)]


def declared(body: Iterable[Statement]) -> dict[str, Declare]:
    return {each.name: each for each in statements(body) if isinstance(each, Declare)}


def has_loop(body: Body) -> bool:
    return any([isinstance(statement, Loop) for statement in statements(body)])


def has_jump(body: Body, word: str) -> bool:
    """Outside the loops in it."""
    inner = [nested(statement) for statement in body if not isinstance(statement, Loop)]
    return Jump(word) in body or any([has_jump(each, word) for each in inner])


def counter(loop: Loop) -> tuple[Term, Term] | None:
    """The `i` and `n` of `i < n; i++`."""
    if (loop.test.kind, loop.test.text) != (Kind.BINARY, "<"):
        return None
    index, end = loop.test.operands
    steps = [Term(kind, "++", (index,)) for kind in (Kind.PREFIX, Kind.POSTFIX)]
    steps.append(Term(Kind.ASSIGN, "+=", (index, Term(Kind.LITERAL, "1"))))
    return (index, end) if index.kind is Kind.NAME and loop.step in steps else None
