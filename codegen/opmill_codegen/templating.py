"""The Jinja templates, which only lay out what Python has decided."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from pathlib import Path

import jinja2

from opmill_codegen.lower.pointwise import PointwiseFile
from opmill_codegen.lower.reduce import ReduceFile
from opmill_codegen.printers.c import c_name


def c_string(text: object) -> str:
    """A C string literal with the same bytes."""
    data = str(text).encode(errors="surrogateescape")
    return (
        '"'
        + "".join(chr(b) if 32 <= b < 127 and b not in b'"\\?' else f"\\{b:03o}" for b in data)
        + '"'
    )


@functools.cache
def templates() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["c_string"] = c_string
    environment.filters["c_name"] = c_name
    environment.globals["zip"] = zip
    return environment


def _indent(text: str) -> str:
    """By braces, which is enough for C that holds none of a user's text."""
    lines, depth = [], 0
    for line in text.split("\n"):
        depth -= line.startswith("}")
        lines.append("  " * depth + line if line else "")
        depth += line.endswith("{")
    return "\n".join(lines)


def render_loops(file: PointwiseFile | ReduceFile, name: str, results: Sequence[str]) -> str:
    return _indent(
        templates().get_template(file.template).render(name=name, file=file, results=results)
    )
