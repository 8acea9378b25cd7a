"""The built-in schema, read an op or a named expression at a time: most schemas call only a few."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from pathlib import Path

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Definition, Entry, Schema
from opmill_codegen.schema.files import file_items
from opmill_codegen.schema.reader import declared_names, model_items

BUILTIN_SCHEMA = Path(__file__).parent / "builtin" / "native_functions.yaml"

_Piece = tuple[Path, str]  # the text of one item, and its file


@functools.cache
def _pieces() -> dict[str, dict[str, list[_Piece]]]:
    """Each item, cut out unparsed, by its first key and the name that it declares."""
    found: dict[str, dict[str, list[_Piece]]] = {"func": {}, "define": {}, "enum": {}, "file": {}}
    paths = [BUILTIN_SCHEMA]
    for path in paths:
        text = path.read_text(encoding="utf-8")
        found["file"][str(path)] = [(path, text)]
        for item in re.split(r"\n(?=- )", text):
            key, _, value = item.removeprefix("- ").partition(": ")
            if key == "import":
                paths.append(path.parent / value.split()[0])
            for name in declared_names(item[:200], key) if key in found else ():
                found[key].setdefault(name.partition(".")[0], []).append((path, item))
    return found


def builtin_texts() -> list[str]:
    return [text for ((_, text),) in _pieces()["file"].values()]


def builtin_ops() -> Iterable[str]:
    return _pieces()["func"].keys()


def builtin_definitions() -> Iterable[str]:
    return _pieces()["define"].keys()


def _read(pieces: Iterable[_Piece], only: list[str]) -> Schema:
    report = Report(BUILTIN_SCHEMA)
    items = [item for path, text in pieces for item in file_items(text, path, report)]
    return model_items(items, only, report)


@functools.cache
def read_builtin(name: str) -> tuple[Entry, ...]:
    """The entry of a built-in op, or one for each of its overloads."""
    needed = [name]
    pieces = [piece for group in _pieces()["enum"].values() for piece in group]
    for op in needed:
        for path, text in _pieces()["func"].get(op, ()):
            pieces.append((path, text))
            needed += [x for x in re.findall(r"\blike: (\w+)", text) if x not in needed]
    return _read(pieces, [name]).entries


@functools.cache
def read_builtin_definition(name: str) -> Definition | None:
    return next(iter(_read(_pieces()["define"].get(name, ()), []).definitions), None)
