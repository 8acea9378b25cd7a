"""An author's C as tokens in brackets. Macros and headers are unknown, so it cannot be parsed."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from opmill_codegen.c_text import lexemes
from opmill_codegen.model import CText, Span

_DEEPEST = 40  # brackets past this depth are left out

INTEGER_TYPE = re.compile(r"u?int\d*(_t)?|long|short|char|(un)?signed|bool|s?size_t|ptrdiff_t")
FLOATING_TYPE = re.compile(r"T|A|float|double")
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_CONTROL = ("for", "while", "if", "switch")
_KEYWORDS = (*_CONTROL, "else", "do", "return", "goto", "case", "sizeof", "typedef")


class Token(NamedTuple):
    text: str  # the opening one, for a pair of brackets
    start: int
    end: int
    items: list[Token]


Tokens = Sequence[Token]


def tokens_of(text: str) -> list[Token]:
    path = [Token("", 0, 0, [])]
    for found in lexemes(text):
        if not (word := found["word"]):
            continue
        if word in "([{":
            path.append(Token(word, *found.span(), []))
        elif word not in ")]}":
            path[-1].items.append(Token(word, *found.span(), []))
        elif len(path) > 1:
            closed = path.pop()._replace(end=found.end())
            path[-1].items.extend([closed] if len(path) <= _DEEPEST else [])
    return path[0].items


def flattened(tokens: Tokens) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from flattened(token.items)


def split(tokens: Tokens, separators: Collection[str]) -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in tokens:
        if token.text in separators:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def statements(tokens: Tokens) -> Iterator[list[Token]]:
    """Declarations and expressions in their order, out of the blocks and loops that hold them."""
    for part in split(tokens, ";"):
        start = 0
        for at, token in enumerate(part):
            before = part[at - 1].text if at else ""
            is_block = token.text == "{" and before != "="
            if is_block or (token.text == "(" and before in _CONTROL):
                yield from statements(token.items)
            if is_block or token.text in _KEYWORDS[:-2] or before in _CONTROL:
                start = at + 1
        if part[start:]:
            yield part[start:]


class Declarator(NamedTuple):
    type: tuple[str, ...]
    name: Token
    is_pointer: bool
    sizes: list[Token]  # in square brackets
    value: list[Token]


def declarators(statement: Tokens) -> Iterator[Declarator]:
    """Nothing, if the statement is not a declaration. The parameters of a function are one too."""
    type_: tuple[str, ...] = ()
    for part in split(statement, ","):
        head, *values = split(part, "=")
        lead = next((at for at, x in enumerate(head) if x.text == "["), len(head))
        words = [x for x in head[:lead] if x.text != "*"]
        if not words or not all([x.text.isidentifier() and x.text not in _KEYWORDS for x in words]):
            return
        if not (type_ := tuple([x.text for x in words[:-1]]) or type_):
            return
        sizes = [x for x in head if x.text == "["]
        yield Declarator(type_, words[-1], len(words) < lead, sizes, values[-1] if values else [])


def span_in(code: CText, source: Sequence[str], first: Token, last: Token) -> Span:
    """`source` has the lines of the code's file, where YAML has given the code a margin."""
    number = code.line + code.text.count("\n", 0, first.start)
    begin = code.text.rfind("\n", 0, first.start) + 1
    line = code.text[begin:].partition("\n")[0]
    margin = source[number - 1].find(line) if number <= len(source) else -1
    if margin < 0:  # YAML has joined lines, or read escapes
        return Span(code.line, 1, 1, code.path)
    length = min(last.end, begin + len(line)) - first.start
    return Span(number, margin + first.start - begin + 1, length, code.path)
