"""The built-in schema, read an op or a named expression at a time: most schemas call only a few."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Definition, Entry, Schema, identifier_of, spellings
from opmill_codegen.schema.aliases import read_aliases
from opmill_codegen.schema.files import file_items
from opmill_codegen.schema.reader import declared_names, model_items
from opmill_runtime.plan import public_name

BUILTIN_SCHEMA = Path(__file__).parent / "builtin" / "native_functions.yaml"

_Piece = tuple[Path, str]  # the text of one item, and its file


@functools.cache
def _pieces() -> dict[str, dict[str, list[_Piece]]]:
    """Each item, cut out unparsed, by its first key and the name that it declares."""
    keys = ("func", "define", "enum", "alias", "file")
    found: dict[str, dict[str, list[_Piece]]] = {key: {} for key in keys}
    paths = [BUILTIN_SCHEMA]
    for path in paths:
        text = path.read_text(encoding="utf-8")
        found["file"][str(path)] = [(path, text)]
        for item in re.split(r"\n(?=- )", text):
            key, _, value = item.removeprefix("- ").partition(": ")
            if key == "import":
                paths.append(path.parent / value.split()[0])
            elif item.startswith("- alias:"):
                found["alias"].setdefault("", []).append((path, item))
            elif key in found:
                for name in declared_names(item[:200], key):
                    op = identifier_of(name.partition(".")[0])
                    found[key].setdefault(op, []).append((path, item))
    return found


def builtin_texts() -> list[str]:
    return [text for ((_, text),) in _pieces()["file"].values()]


def builtin_ops() -> Iterable[str]:
    return _pieces()["func"].keys()


@functools.cache
def builtin_names() -> Mapping[str, str]:
    """The identifier of each op, by each name that a call may give it."""
    names: dict[str, str] = {}
    for pieces in _pieces()["func"].values():
        for name in declared_names(pieces[0][1][:200]):
            names |= spellings(name.partition(".")[0])
    report = Report(BUILTIN_SCHEMA)
    pieces = _pieces()["alias"].get("", [])
    items = [item for path, text in pieces for item in file_items(text, path, report)]
    return names | {
        each.public_name: identifier_of(each.op) for each in read_aliases(items, report)
    }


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
            like = map(identifier_of, re.findall(r"\blike: ([\w:]+)", text))
            needed += [x for x in like if x not in needed]
    return _read(pieces, [name]).entries


def builtin_entries(name: str) -> list[Entry]:
    """Those that a name stands for: all of an op's overloads, or one."""
    if name in builtin_names():
        return list(read_builtin(builtin_names()[name]))
    op = builtin_names().get(public_name(name)) or builtin_names().get(name.rpartition(".")[0])
    return [entry for entry in read_builtin(op or name) if name in entry.names]


@functools.cache
def read_builtin_definition(name: str) -> Definition | None:
    return next(iter(_read(_pieces()["define"].get(name, ()), []).definitions), None)
