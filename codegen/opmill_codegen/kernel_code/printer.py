"""Prints a tree as C."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from opmill_codegen.kernel_code.integer_extremes import with_integer_form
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
    name,
)

_TIGHT = (Kind.NAME, Kind.LITERAL, Kind.CALL, Kind.SCRATCH, Kind.INDEX, Kind.MEMBER, Kind.BRACES)


def braced(head: str, lines: Iterable[str], tail: str = "") -> list[str]:
    return [f"{head} {{".lstrip(), *(f"  {line}" for line in lines), f"}}{tail}"]


class Printer:
    def __init__(self, functions: Collection[str]) -> None:
        self.functions = functions  # the element functions that the author has not redefined

    def operand(self, term: Term) -> str:
        return self.term(term) if term.kind in _TIGHT else f"({self.term(term)})"

    def item(self, term: Term) -> str:
        """Of a list with commas."""
        return self.operand(term) if term.text == "," else self.term(term)

    def value(self, target: Term, value: Term) -> str:
        return self.item(with_integer_form(target, value, self.functions))

    def term(self, term: Term) -> str:
        text, operands = term.text, term.operands
        match term.kind:
            case Kind.NAME | Kind.LITERAL:
                return text
            case Kind.CALL:
                return f"{text}({', '.join(map(self.item, operands))})"
            case Kind.BRACES:
                return f"{{{', '.join(map(self.item, operands))}}}"
            case Kind.SCRATCH:
                return f"scratch({text}, {self.item(operands[0])})"
            case Kind.CAST:
                return f"({text}){self.operand(operands[0])}"
            case Kind.PREFIX:
                return f"{text}{' ' * text.isidentifier()}{self.operand(operands[0])}"
            case Kind.POSTFIX | Kind.MEMBER:
                return f"{self.operand(operands[0])}{text}"
            case Kind.ASSIGN if text == "=":
                return f"{self.operand(operands[0])} = {self.value(*operands)}"
            case Kind.BINARY | Kind.ASSIGN:
                return f" {text} ".join(map(self.operand, operands))
            case Kind.INDEX:
                return f"{self.operand(operands[0])}[{self.term(operands[1])}]"
            case Kind.CHOICE:
                return "{} ? {} : {}".format(*map(self.operand, operands))

    def declaration(self, head: str, statement: Declare) -> list[str]:
        value = statement.value and self.value(name(statement.name), statement.value)
        return [f"{head} = {value};" if value else f"{head};"]

    def statement(self, statement: Statement) -> list[str]:
        match statement:
            case Declare():
                return self.declaration(statement.text, statement)
            case Evaluate(term):
                return [f"{self.term(term)};"]
            case Jump(word):
                return [f"{word};"]
            case Block(body):
                return braced("", self.body(body))
            case Loop(test, step, body):
                head = f"for (; {self.term(test)}; {self.term(step) if step else ''})"
                return braced(head, self.body(body))
            case If(test, body, otherwise):
                lines = braced(f"if ({self.term(test)})", self.body(body))
                return (
                    [*lines[:-1], *braced("} else", self.body(otherwise))] if otherwise else lines
                )

    def body(self, body: Body) -> list[str]:
        return [line for statement in body for line in self.statement(statement)]
