"""Python source with holes. Whatever comes from a model enters it as a literal or a clean name."""

from __future__ import annotations

import keyword
import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Any, Final

import torch
from torch.fx import Node

WIDTH: Final = 100
# The names that written code relies on, which no variable may hide.
RESERVED: Final = frozenset(
    ("converted", "math", "modules", "om", "self", "abs", "float", "int", "max", "min", "round")
)


class ConversionError(ValueError):
    """A program cannot be converted, or the result differs from PyTorch's."""


@dataclass(frozen=True)
class Code:
    """`template` is the converter's own text, with a `{}` for each part."""

    template: str
    parts: tuple[Any, ...] = ()


@dataclass(frozen=True)
class Scope:
    """The weights of the module at a path."""

    path: str


def code(template: str, *parts: Any) -> Code:
    return Code(template, parts)


def call(function: str, /, *args: Any, **kwargs: Any) -> Code:
    holes = ["{}"] * len(args) + [f"{name}={{}}" for name in kwargs]
    return code(f"{function}({', '.join(holes)})", *args, *kwargs.values())


def variables(value: Any) -> Iterator[Any]:
    """The nodes and scopes that a value refers to."""
    if isinstance(value, (Node, Scope)):
        yield value
    elif isinstance(value, (Code, list, tuple)):
        for part in value.parts if isinstance(value, Code) else value:
            yield from variables(part)


def substituted(value: Any, replacements: dict[Node, Any]) -> Any:
    if isinstance(value, Code):
        return Code(value.template, substituted(value.parts, replacements))
    if isinstance(value, (list, tuple)):
        return tuple(substituted(item, replacements) for item in value)
    return replacements.get(value, value) if isinstance(value, Node) else value


def dtype_name(dtype: torch.dtype) -> str:
    return str(dtype).removeprefix("torch.")


def show(value: Any, name_of: Callable[[Any], str] = str) -> str:
    if isinstance(value, (Node, Scope)):
        return name_of(value)
    if isinstance(value, Code):
        return value.template.format(*(show(part, name_of) for part in value.parts))
    if isinstance(value, (list, tuple)):
        items = [show(item, name_of) for item in value]
        return f"({', '.join(items)}{',' * (len(items) == 1)})"
    if isinstance(value, torch.dtype):
        return show(dtype_name(value))
    if isinstance(value, str):
        text = str.__repr__(value)
        return text if '"' in text else f'"{text[1:-1]}"'
    if isinstance(value, float):
        return float.__repr__(value) if math.isfinite(value) else f'float("{float(value)}")'
    if isinstance(value, complex):
        return f"({show(value.real)} + {show(value.imag)} * 1j)"
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, int):
        return int.__repr__(value)
    raise ConversionError(f"a value of type {type(value).__name__} cannot be written as Python")


def identifier(text: str, taken: Collection[str]) -> str:
    """A name like the text, which is not taken."""
    stem = unicodedata.normalize("NFKC", text)
    if not stem.isidentifier() or stem.startswith("__"):
        stem = re.sub(r"^[\d_]+|_+$", "", re.sub(r"\W+", "_", stem, flags=re.ASCII)) or "value"
    name = stem = stem + "_" * (keyword.iskeyword(stem) or stem in RESERVED)
    count = 1
    while name in taken:
        name = f"{stem.rstrip('_')}_{(count := count + 1)}"
    return name


def indented(line: str, depth: int = 1) -> str:
    """A statement, broken inside its outer brackets if it is too long."""
    margin = "    " * depth
    if len(margin + line) > WIDTH and (
        parts := re.fullmatch(r"([\w\s.,=]+\()((?s:.*))(\):?)", line)
    ):
        return f"{margin}{parts[1]}\n{margin}    {parts[2]}\n{margin}{parts[3]}"
    return margin + line
