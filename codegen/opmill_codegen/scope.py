"""The ops that a schema's composites and gradient formulas can call: its own, then the built-in."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterable
from pathlib import Path

from opmill_codegen.model import Entry, Schema, View, identifier_of
from opmill_codegen.schema import parse_schema
from opmill_codegen.schema.reader import declared_names

BUILTIN_PACKAGE = "opmill"
BUILTIN_SCHEMA = Path(__file__).parent / "builtin" / "native_functions.yaml"

OWN, BUILTIN = "_ops", "_builtin"  # the modules that generated code finds them in


@functools.cache
def builtin_entries() -> dict[str, str]:
    """The text of each op's entries, cut out unparsed, since most schemas call only a few."""
    text = BUILTIN_SCHEMA.read_text(encoding="utf-8")
    entries: dict[str, str] = {}
    for entry in re.split(r"\n(?=- )", text):
        for name in declared_names(entry[: entry.find("(")]):
            op = name.partition(".")[0]
            entries[op] = f"{entries.get(op, '')}{entry}\n"
    return entries


@functools.cache
def read_builtin(name: str) -> tuple[Entry, ...]:
    """The entry of a built-in op, or one for each of its overloads."""
    entries, needed = builtin_entries(), [name]
    for op in needed:
        borrowed = re.findall(r"\blike: (\w+)", entries.get(op, ""))
        needed += [other for other in dict.fromkeys(borrowed) if other not in needed]
    text = "".join(entries.get(op, "") for op in needed)
    return parse_schema(text, BUILTIN_SCHEMA, only=[name])[0].entries


def _is_public_builtin(name: str) -> bool:
    return not name.startswith("_") and name in builtin_entries()


def has_out(entry: Entry) -> bool:
    is_plain = not any(r.type.alias or r.type.is_list for r in entry.signature.results)
    return is_plain and not isinstance(entry.body, View)


class Scope:
    """`is_builtin` is for the built-in schema itself, whose operators mean its own ops.

    `declared` may name entries that `schema` lacks for their faults. A call of one is not a fault.
    """

    def __init__(self, schema: Schema, is_builtin: bool, declared: Iterable[str] = ()) -> None:
        self.entries = {entry.name: entry for entry in schema.entries}
        self.is_builtin = is_builtin
        self._names = dict.fromkeys([*self.entries, *(e.signature.name for e in schema.entries)])
        self.faulty = {
            alias
            for name in declared
            if identifier_of(name) not in self.entries
            for alias in (identifier_of(name), name.partition(".")[0])
        }

    def _own(self, name: str) -> str | None:
        return f"{OWN}.{name}" if name in self._names or name in self.faulty else None

    def names(self) -> list[str]:
        builtin = () if self.is_builtin else filter(_is_public_builtin, builtin_entries())
        return [*self._names, *builtin]

    def find(self, name: str) -> str | None:
        """How generated code refers to an op."""
        return self._own(name) or self.find_builtin(name)

    def find_builtin(self, name: str) -> str | None:
        if self.is_builtin:
            return self._own(name)
        return f"{BUILTIN}.{name}" if _is_public_builtin(name) else None

    def takes_out(self, reference: str) -> bool:
        module, _, name = reference.partition(".")
        if module == BUILTIN:
            return any(has_out(entry) and entry.name == name for entry in read_builtin(name))
        return module == OWN and name in self.entries and has_out(self.entries[name])
