"""Finds quotients of integers that a kernel's C goes on to use as floats."""

from __future__ import annotations

import enum
import re
from collections.abc import Iterator, Mapping

from opmill_codegen.ir.functions import FUNCTIONS
from opmill_codegen.lint.c_tokens import (
    ASSIGNMENTS,
    FLOATING_TYPE,
    INTEGER_TYPE,
    Token,
    Tokens,
    declarators,
    split,
    statements,
)

_INTEGER = re.compile(r"(\d+|0[xX][\da-fA-F]+)[uUlL]*")
_LOGICAL = ("&&", "||")
_COMPARISONS = ("<", "<=", ">", ">=", "==", "!=", *_LOGICAL)
_ON_INTEGERS = ("%", "<<", ">>", "&", "|", "^")
_ARITHMETIC = ("+", "-", "*", "/", *_ON_INTEGERS)
# These give an argument back, or one that is rounded, so they are as integral as it is.
_PICKING = ("min", "max", "minimum", "maximum", "fmin", "fmax", "abs", "fabs", "floor", "trunc")


class Kind(enum.Enum):
    INTEGER = enum.auto()
    FLOAT = enum.auto()
    UNKNOWN = enum.auto()


def kind_of_type(words: tuple[str, ...]) -> Kind:
    if any(map(FLOATING_TYPE.fullmatch, words)):
        return Kind.FLOAT
    return Kind.INTEGER if any(map(INTEGER_TYPE.fullmatch, words)) else Kind.UNKNOWN


def _operands(tokens: Tokens) -> list[tuple[str, list[Token]]]:
    """Each with the operator before it."""
    found: list[tuple[str, list[Token]]] = [("", [])]
    for token in tokens:
        operand = found[-1][1]
        if token.text in _ARITHMETIC and operand and operand[-1].text not in _ARITHMETIC:
            found.append((token.text, []))
        else:
            operand.append(token)
    return [(sign, operand) for sign, operand in found if operand]


class Divisions:
    """`values` has the kinds of variables, and `elements` those of what takes a subscript."""

    def __init__(self, values: Mapping[str, Kind], elements: Mapping[str, Kind]) -> None:
        self._values, self._elements = dict(values), dict(elements)

    def in_code(self, tokens: Tokens) -> Iterator[tuple[Token, Token]]:
        """The first and last token of each."""
        for statement in statements(tokens):
            declared = list(declarators(statement))
            for each in declared:
                kind, name = kind_of_type(each.type), each.name.text
                is_indirect = each.is_pointer or bool(each.sizes)
                self._values[name] = Kind.UNKNOWN if is_indirect else kind
                self._elements[name] = kind if is_indirect else Kind.UNKNOWN
                yield from self._search(each.value, kind is Kind.FLOAT and not each.is_pointer)
            if not declared:
                yield from self._search(statement, False)

    def declare(self, parameters: Tokens) -> None:
        list(self.in_code(parameters))

    def _kind(self, operand: Tokens) -> Kind:
        first, *rest = [x for x in operand if x.text not in ("-", "+", "++", "--")] or operand
        if first.text == "(" and rest:
            words = tuple([x.text for x in first.items])
            return Kind.UNKNOWN if "*" in words else kind_of_type(words)
        if first.text == "(":
            is_plain = len(split(first.items, (",", "?", *ASSIGNMENTS, *_COMPARISONS))) == 1
            kinds = {self._kind(each) for _, each in _operands(first.items)}
            if is_plain and Kind.FLOAT in kinds:
                return Kind.FLOAT
            return Kind.INTEGER if is_plain and kinds == {Kind.INTEGER} else Kind.UNKNOWN
        if first.text.removeprefix(".")[:1].isdecimal():
            return Kind.INTEGER if _INTEGER.fullmatch(first.text) else Kind.FLOAT
        if any([x.text not in "([" for x in rest]):
            return Kind.UNKNOWN
        if rest and self._is_math(first.text):
            return Kind.FLOAT
        return (self._elements if rest else self._values).get(first.text, Kind.UNKNOWN)

    def _is_math(self, name: str) -> bool:
        is_known = name in FUNCTIONS or name.removesuffix("f") in FUNCTIONS
        is_other = name in (*_PICKING, *self._elements, "ldexp") or name.startswith("is")
        return is_known and not is_other

    def _search(self, tokens: Tokens, is_float: bool) -> Iterator[tuple[Token, Token]]:
        for part in split(tokens, ","):
            *targets, value = split(part, ASSIGNMENTS)
            is_wanted = is_float
            if targets and targets[-1]:
                is_wanted = self._kind(targets[-1]) is Kind.FLOAT
            for branch in split(value, "?:"):
                tests = split(branch, _LOGICAL)
                for test in tests:
                    sides = [_operands(side) for side in split(test, _COMPARISONS)]
                    kinds = [self._kind(operand) for side in sides for _, operand in side]
                    # A float is compared with the other side as a float.
                    is_used = Kind.FLOAT in kinds if sides[1:] else is_wanted and not tests[1:]
                    for side in sides:
                        yield from self._in_sum(side, is_used)

    def _in_sum(
        self, operands: list[tuple[str, list[Token]]], is_float: bool
    ) -> Iterator[tuple[Token, Token]]:
        kinds = [self._kind(operand) for _, operand in operands]
        is_float = is_float or Kind.FLOAT in kinds
        is_float &= not any([sign in _ON_INTEGERS for sign, _ in operands])
        start = 0
        for at, (sign, operand) in enumerate(operands):
            start = start if sign in ("*", "/") else at
            if sign == "/" and is_float and set(kinds[start : at + 1]) == {Kind.INTEGER}:
                factors = [each for _, each in operands[start:at]]
                if not _is_exact(factors, operand):
                    yield factors[0][0], operand[-1]
            yield from self._inside(operand, is_float)

    def _inside(self, operand: Tokens, is_float: bool) -> Iterator[tuple[Token, Token]]:
        for at, token in enumerate(operand):
            before = operand[at - 1] if at else None
            if not before or before.text in ("-", "+", *_PICKING):
                is_wanted = is_float
            elif before.text == "(":
                is_wanted = self._kind([before, token]) is Kind.FLOAT
            else:
                is_wanted = self._is_math(before.text)
            yield from self._search(token.items, is_wanted and token.text != "[")


def _is_exact(factors: list[list[Token]], divisor: Tokens) -> bool:
    """Written numbers that leave no remainder, or the half of a product, as `n * (n - 1) / 2`."""
    texts = ["".join([x.text for x in each]) for each in (*factors, divisor)]
    if len(texts) == 2 and all([x.isdecimal() and len(x) < 20 for x in texts]):
        return not int(texts[1]) or not int(texts[0]) % int(texts[1])
    return texts[-1] in ("2", "6") and sum([not x.isdecimal() for x in texts]) > 1
