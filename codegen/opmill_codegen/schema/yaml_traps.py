"""Valid YAML that does not say what its author meant."""

import re

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import USE_A_BLOCK, Fault, quote
from opmill_codegen.model import Span
from opmill_codegen.schema.source import UNPRINTABLE
from opmill_codegen.schema.text import Text

_COMMENT = re.compile(r"[ \t]+(#.*)")
_DIRECTIVE = re.compile(r"[ \t]+(#(?:pragma|include|define|undef|ifn?def|if|else|endif)\b.*)")


def scalar_trap(text: Text) -> Fault | None:
    if text.origin.style == '"' and (found := UNPRINTABLE.search(text.value)):
        return Fault(
            text.span_between(found.start(), found.end()),
            rules.ENCODING,
            f"YAML reads this escape as the control character U+{ord(found[0]):04X}",
            "double the backslash, or use single quotes",
        )
    if not text.origin.style and text.value:
        return _trailing_comment(text) or _lost_directive(text)
    return None


def comma_trap(text: Text) -> Fault | None:
    """For a scalar inside `{...}` or `[...]`."""
    if text.origin.style or not _has_open_parenthesis(text):
        return None
    return Fault(
        text.span,
        rules.CUT_BY_COMMA,
        f"YAML ends this value at the comma, after {quote(text.value)}",
        "put the value in quotes, or write one item a line without the outer brackets",
    )


def _trailing_comment(text: Text) -> Fault | None:
    line, column = text.origin.end
    comment = _COMMENT.match(text.origin.lines[line], column)
    if comment is None:
        return None
    is_spaced = comment[1].lstrip("#")[:1] in ("", " ", "\t")
    closes_value = _has_open_parenthesis(text) and ")" in comment[1]
    if is_spaced and not closes_value and text.value.count('"') % 2 == 0:
        return None
    return _lost(line, comment, USE_A_BLOCK + ("" if is_spaced else "; start a comment with `# `"))


def _lost_directive(text: Text) -> Fault | None:
    """A preprocessor line just above or below a value that has lines to itself."""
    lines, (first, column), (last, _) = text.origin.lines, text.origin.start, text.origin.end
    if not text.value.endswith((";", "}")):
        return None
    for line in (first - 1, last + 1):
        directive = _DIRECTIVE.match(lines[line]) if 0 <= line < len(lines) else None
        if directive and directive.start(1) == column:
            return _lost(line, directive, USE_A_BLOCK)
    return None


def _lost(line: int, comment: re.Match[str], help: str) -> Fault:
    span = Span(line + 1, comment.start(1) + 1, len(comment[1]))
    message = f"YAML drops {quote(comment[1])} from this value as a comment"
    return Fault(span, rules.CUT_BY_COMMENT, message, help)


def _has_open_parenthesis(text: Text) -> bool:
    return text.value.count("(") > text.value.count(")")
