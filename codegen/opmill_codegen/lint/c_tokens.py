"""An author's C as tokens in brackets. Some macros and types are unknown, so it is not parsed."""

from __future__ import annotations

import functools
import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from opmill_codegen.c_text import lexemes
from opmill_codegen.model import CText, Span

_DEEPEST = 40  # brackets past this depth are left out
_LONGEST = 200  # of the words that one use of a macro gives
_DEFINE = re.compile(r"\s*#\s*define\s+(\w+)(.*)", re.S)

INTEGER_TYPE = re.compile(r"u?int\d*(_t)?|long|short|char|(un)?signed|bool|s?size_t|ptrdiff_t")
FLOATING_TYPE = re.compile(r"T|A|float|double")
ASSIGNMENTS = ("=", "+=", "-=", "*=", "/=")
_CONTROL = ("for", "while", "if", "switch")
_KEYWORDS = (*_CONTROL, "else", "do", "return", "goto", "case", "sizeof")
_RECORDS = ("struct", "union")
_ATTRIBUTES = ("_Alignas", "alignas", "__attribute__")
_TYPE_OF = ("typeof", "__typeof__")


class Token(NamedTuple):
    text: str  # the opening one, for a pair of brackets
    start: int
    end: int
    items: list[Token]


Tokens = Sequence[Token]


@functools.lru_cache(maxsize=256)
def _definitions(text: str) -> list[tuple[str, str]]:
    found = [_DEFINE.match(x[0]) for x in lexemes(text) if x.lastgroup == "directive"]
    return [(x[1], x[2].replace("\\\n", " ")) for x in found if x]


def macros_in(texts: Iterable[str]) -> dict[str, str]:
    """Those that take no arguments, and that mean one thing whatever an `#if` decides."""
    found = [each for text in texts for each in _definitions(text)]
    counts = Counter([name for name, _ in found])
    return {name: rest for name, rest in found if counts[name] == 1 and not rest.startswith("(")}


def _expanded(word: str, macros: Mapping[str, str]) -> list[str]:
    """A macro that is circular or very long stays as it is."""
    words: list[str] = []
    pending = [word]
    for _ in range(_LONGEST):
        if not pending:
            return words
        if (first := pending.pop()) in macros:
            pending += reversed([x["word"] for x in lexemes(macros[first]) if x["word"]])
        else:
            words.append(first)
    return [word]


def tokens_of(text: str, macros: Mapping[str, str]) -> list[Token]:
    """What a macro stands for is placed where the macro is used."""
    path = [Token("", 0, 0, [])]
    words = [x for x in lexemes(text) if x["word"]]
    for found, word in [(x, word) for x in words for word in _expanded(x[0], macros)]:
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
            opening = [x.text for x in part[max(at - 2, 0) : at]]
            is_block = token.text == "{" and before != "=" and not {*opening} & {*_RECORDS}
            if is_block or (token.text == "(" and before in _CONTROL):
                yield from statements(token.items)
            if is_block or token.text in _KEYWORDS[:-1] or before in _CONTROL:
                start = at + 1
        if part[start:]:
            yield part[start:]


class Declarator(NamedTuple):
    type: tuple[str, ...]
    name: Token
    is_pointer: bool
    sizes: list[Token]  # in square brackets
    value: list[Token]


def _plain_words(statement: Tokens) -> Iterator[Token]:
    """Without attributes, and with one word for a type that is written in brackets."""
    texts = ["", "", *(token.text for token in statement)]
    for token, earlier, before in zip(statement, texts, texts[1:], strict=False):
        is_members = token.text == "{" and {earlier, before} & {*_RECORDS}
        if not (is_members or token.text in _ATTRIBUTES or before in (*_ATTRIBUTES, *_TYPE_OF)):
            yield token


def declarators(statement: Tokens) -> Iterator[Declarator]:
    """Nothing, if the statement is not a declaration. The parameters of a function are one too."""
    type_: tuple[str, ...] = ()
    for part in split(list(_plain_words(statement)), ","):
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
