"""The ops that a schema's composites and gradient formulas can call: its own, then the built-in."""

from __future__ import annotations

import functools
import re
from pathlib import Path

from opmill_codegen.model import Entry, Schema, Signature, View
from opmill_codegen.schema import parse_signature

BUILTIN_PACKAGE = "opmill"
BUILTIN_SCHEMA = Path(__file__).parent / "builtin" / "native_functions.yaml"

OWN, BUILTIN = "_ops", "_builtin"  # the modules that generated code finds them in


@functools.cache
def _builtin_signatures() -> dict[str, str]:
    """Found without reading the YAML, since most schemas call only a few of them."""
    text = BUILTIN_SCHEMA.read_text(encoding="utf-8")
    return {name: line for line, name in re.findall(r"^- func: (([a-z]\w*)[.(].*)", text, re.M)}


def takes_out(signature: Signature) -> bool:
    return not any(result.type.alias or result.type.is_list for result in signature.results)


def has_out(entry: Entry) -> bool:
    return takes_out(entry.signature) and not isinstance(entry.body, View)


class Scope:
    """`is_builtin` is for the built-in schema itself, whose operators mean its own ops."""

    def __init__(self, schema: Schema, is_builtin: bool) -> None:
        self.entries = {entry.name: entry for entry in schema.entries}
        self.overloaded = {e.signature.name for e in schema.entries if e.signature.overload}
        self.is_builtin = is_builtin

    def _own(self, name: str) -> str | None:
        return f"{OWN}.{name}" if name in self.entries or name in self.overloaded else None

    def names(self) -> list[str]:
        return [
            *self.entries,
            *self.overloaded,
            *(() if self.is_builtin else _builtin_signatures()),
        ]

    def find(self, name: str) -> str | None:
        """How generated code refers to an op."""
        return self._own(name) or self.find_builtin(name)

    def find_builtin(self, name: str) -> str | None:
        if self.is_builtin:
            return self._own(name)
        return f"{BUILTIN}.{name}" if name in _builtin_signatures() else None

    def takes_out(self, reference: str) -> bool:
        module, _, name = reference.partition(".")
        if module == BUILTIN:
            signature = parse_signature(_builtin_signatures()[name])
            return takes_out(signature) and not signature.overload
        return module == OWN and name in self.entries and has_out(self.entries[name])
