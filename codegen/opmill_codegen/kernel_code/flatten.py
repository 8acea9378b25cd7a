"""Puts a tree in the form that the analysis of lanes reads."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from opmill_codegen.kernel_code.given import CONSTANT
from opmill_codegen.kernel_code.tree import (
    Block,
    Body,
    Declare,
    Evaluate,
    If,
    Jump,
    Kind,
    Loop,
    Statement,
    Term,
    UnsuitableError,
)


def flattened(body: Body, given: Collection[str]) -> Body:
    """Each variable has a name of its own, so there are no blocks. `fail` is a jump."""
    taken = set(given)

    def term(old: Term, scope: dict[str, str]) -> Term:
        if old.kind is Kind.NAME and old.text not in scope and not CONSTANT.fullmatch(old.text):
            raise UnsuitableError(f"it uses `{old.text}`")
        text = scope.get(old.text, old.text) if old.kind is Kind.NAME else old.text
        return Term(old.kind, text, tuple([term(operand, scope) for operand in old.operands]))

    def block(body: Body, outer: dict[str, str]) -> Body:
        scope = dict(outer)
        return tuple([new for old in body for new in statement(old, scope)])

    def statement(old: Statement, scope: dict[str, str]) -> Body:
        match old:
            case Declare():
                new = (
                    f"om_{old.name}_{len(taken)}"
                    if old.name in taken or CONSTANT.fullmatch(old.name)
                    else old.name
                )
                taken.add(new)
                scope[old.name] = new
                return (replace(old, name=new, value=old.value and term(old.value, scope)),)
            case Evaluate(Term(Kind.CALL, "fail")):
                return (Jump("fail"),)
            case Evaluate(Term(Kind.BINARY, ",", operands)):
                return block(tuple(map(Evaluate, operands)), scope)
            case Evaluate():
                return (Evaluate(term(old.term, scope)),)
            case If():
                branches = block(old.body, scope), block(old.otherwise, scope)
                return (If(term(old.test, scope), *branches),)
            case Loop():
                step = old.step and term(old.step, scope)
                return (Loop(term(old.test, scope), step, with_else(block(old.body, scope))),)
            case Block():
                return block(old.body, scope)
        return (old,)

    return block(body, {each: each for each in given})


def with_else(body: Body) -> Body:
    """A loop's body, in which what follows `if (...) continue;` is the `else` of it."""
    for at, each in enumerate(body):
        if isinstance(each, If) and each.body[-1:] == (Jump("continue"),) and not each.otherwise:
            return (*body[:at], If(each.test, each.body[:-1], with_else(body[at + 1 :])))
    return body
