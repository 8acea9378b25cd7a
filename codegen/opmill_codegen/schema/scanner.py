"""A cursor over text, for the signature and pattern grammars."""

import functools
import re

from opmill_codegen.diagnostics import Rule
from opmill_codegen.diagnostics.report import Fault, quote
from opmill_codegen.model import Span
from opmill_codegen.schema.text import Text

_SPACE = re.compile(r"\s*")
_TOKEN = re.compile(r"\w+|->|\S")
_compiled = functools.lru_cache(maxsize=256)(re.compile)  # quicker than the cache of `re`


class Scanner:
    def __init__(self, text: Text, rule: Rule) -> None:
        self._text = text
        self._rule = rule
        self._index = 0

    def accept(self, pattern: str, *, adjacent: bool = False) -> Text | None:
        """Take a match, after any white space unless it must be `adjacent` to the last."""
        start = self._index if adjacent else self._next_start()
        match = _compiled(pattern).match(self._text.value, start)
        if match is None:
            return None
        self._index = match.end()
        return self._text.slice(start, match.end())

    def expect(self, pattern: str, wanted: str, help: str | None = None) -> Text:
        token = self.accept(pattern)
        if token is None:
            raise self.unexpected(wanted, help)
        return token

    def unexpected(self, wanted: str, help: str | None = None) -> Fault:
        token = _TOKEN.match(self._text.value, self._next_start())
        if token is None:
            span, found = self._text.span_between(self._index, self._index), "the end"
        else:
            span, found = self._text.span_between(*token.span()), quote(token[0])
        return Fault(span, self._rule, f"expected {wanted}, found {found}", help)

    def span_from(self, first: Text) -> Span:
        """From an earlier token to the last one taken."""
        return self._text.span_between(first.offset - self._text.offset, self._index)

    def _next_start(self) -> int:
        space = _SPACE.match(self._text.value, self._index)
        return space.end() if space else self._index
