"""Code as pieces that know where they may be broken, laid out to the width of hand-written code."""

from __future__ import annotations

from collections.abc import Iterable

WIDTH = 100
_INDENT = "    "
_LEAST_BROKEN = 16  # characters in brackets that are worth a line of their own


class Code:
    """`text` is the whole on one line. `parts` are side by side, or the items in `brackets`."""

    __slots__ = ("brackets", "parts", "text")

    def __init__(self, text: str, parts: list[Piece], brackets: tuple[str, ...] = ()) -> None:
        self.text, self.parts, self.brackets = text, parts, brackets

    def __str__(self) -> str:
        return self.text


Piece = Code | str


def row(*parts: Piece) -> Code:
    return Code("".join(map(str, parts)), list(parts))


def bracketed(opening: str, items: Iterable[Piece], closing: str, comma: str = ",") -> Code:
    parts = list(items)
    text = f"{opening}{f'{comma} '.join(map(str, parts))}{closing}"
    return Code(text, parts, (opening, comma, closing))


def applied(function: Piece, arguments: Iterable[Piece]) -> Code:
    return row(function, bracketed("(", arguments, ")"))


def tupled(items: Iterable[Piece]) -> Code:
    parts = list(items)
    return bracketed("(", parts if len(parts) != 1 else [row(parts[0], ",")], ")")


def _side_by_side(piece: Piece) -> list[Piece]:
    if isinstance(piece, str) or piece.brackets:
        return [piece]
    return [each for part in piece.parts for each in _side_by_side(part)]


def _is_hugged(code: Code, indent: str) -> bool:
    """Whether its one item must be broken anyway, so that the item's brackets do for both."""
    if len(code.parts) != 1 or len(indent + _INDENT + code.text) <= WIDTH:
        return False
    return sum([isinstance(part, Code) for part in _side_by_side(code.parts[0])]) == 1


def lay_out(piece: Piece, indent: str = "") -> str:
    """Breaks a long line inside its widest brackets, and fills lines with their items."""
    if len(indent) + len(str(piece)) <= WIDTH:
        return f"{indent}{piece}"
    parts = _side_by_side(piece)
    at = max(range(len(parts)), key=lambda at: isinstance(parts[at], Code) and len(str(parts[at])))
    widest = parts[at]
    if isinstance(widest, str) or len(widest.text) < _LEAST_BROKEN:
        return f"{indent}{piece}"
    opening, comma, closing = widest.brackets
    if _is_hugged(widest, indent):
        return lay_out(row(*parts[:at], opening, *widest.parts, closing, *parts[at + 1 :]), indent)
    lines, inner = [lay_out(row(*parts[:at], opening), indent)], indent + _INDENT
    is_open = False  # whether the last line may take more items
    for number, part in enumerate(widest.parts, 1):
        item = row(part, comma * (number < len(widest.parts)))
        if is_open and len(lines[-1]) + 1 + len(item.text) <= WIDTH:
            lines[-1] += f" {item}"
        else:
            lines.append(lay_out(item, inner))
            is_open = len(inner) + len(item.text) <= WIDTH
    return "\n".join([*lines, lay_out(row(closing, *parts[at + 1 :]), indent)])
