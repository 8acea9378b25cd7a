"""What a schema's expressions can call: its own ops and named expressions, then built-in ones."""

from __future__ import annotations

from collections.abc import Iterable

from opmill_codegen.catalogue import (
    BUILTIN_SCHEMA,
    builtin_definitions,
    builtin_entries,
    builtin_names,
    builtin_ops,
    read_builtin_definition,
)
from opmill_codegen.ir.rules import Callee
from opmill_codegen.model import Definition, Entry, Schema, View, identifier_of, spellings
from opmill_runtime.plan import public_name

BUILTIN_PACKAGE = "opmill_ops"
OWN, BUILTIN = "_ops", "_builtin"  # the modules that generated code finds ops in


def has_out(entry: Entry) -> bool:
    is_plain = not any(r.type.alias or r.type.is_list for r in entry.signature.results)
    return is_plain and not isinstance(entry.body, View)


def _public(names: Iterable[str]) -> list[str]:
    return [name for name in names if not name.startswith("_")]


class Scope:
    """`is_builtin` is for the built-in schema itself, whose operators mean its own ops.

    `faulty` names what `schema` lacks for its faults. A call of one of those is not a fault.
    """

    def __init__(self, schema: Schema, is_builtin: bool) -> None:
        self.definitions = {definition.name: definition for definition in schema.definitions}
        self.is_builtin = is_builtin
        self._own: dict[str, list[Entry]] = {}
        self._identifiers: dict[str, str] = {}  # by each name that a call may give an op
        for entry in schema.entries:
            self._identifiers |= entry.names
            for name in dict.fromkeys((entry.name, entry.signature.name)):
                self._own.setdefault(name, []).append(entry)
        sound = {entry.name for entry in schema.entries}.union(self.definitions)
        self.faulty = {
            alias
            for name in schema.declared
            if identifier_of(name) not in sound
            for alias in spellings(name)
        }

    def own(self, name: str) -> list[Entry]:
        """The entries that a name stands for: one, or one for each overload."""
        return self._own.get(name, [])

    def names(self) -> list[str]:
        return [*self._identifiers, *([] if self.is_builtin else _public(builtin_names()))]

    def find(self, name: str) -> Callee | None:
        if name in self._identifiers or name in self.faulty:
            return Callee(OWN, self._identifiers.get(name, name))
        return None if self.is_builtin else self.find_builtin(name)

    def find_builtin(self, name: str) -> Callee | None:
        if self.is_builtin:
            return self.find(name)
        identifier = None if name.startswith("_") else builtin_names().get(name)
        return Callee(BUILTIN, identifier) if identifier else None

    def forms(self, callee: Callee) -> list[Entry]:
        """None at all if an entry of that name has faults, so that nothing is known of it."""
        module, name, _ = callee
        if module == BUILTIN:
            return builtin_entries(name)
        return [] if name in self.faulty else self.own(name)

    def takes_out(self, callee: Callee) -> bool:
        return any(entry.name == callee.name and has_out(entry) for entry in self.forms(callee))

    def definition(self, name: str, caller: Definition | None = None) -> Definition | None:
        """A named expression. One of the built-in schema sees only that schema's."""
        is_own = caller is None or self.definitions.get(caller.name) is caller
        if is_own and name in self.definitions:
            return self.definitions[name]
        is_hidden = self.is_builtin or (is_own and name.startswith("_"))
        return None if is_hidden else read_builtin_definition(name)

    def definition_names(self) -> list[str]:
        return [*self.definitions, *([] if self.is_builtin else _public(builtin_definitions()))]


class CatalogueScope(Scope):
    """That of a built-in entry which is read on its own, because another schema calls it."""

    def __init__(self) -> None:
        super().__init__(Schema(BUILTIN_SCHEMA, ()), is_builtin=False)

    def find_builtin(self, name: str) -> Callee | None:
        if public_name(name) in builtin_ops():
            return Callee(BUILTIN, name)
        entries = builtin_entries(name)
        return Callee(BUILTIN, builtin_names().get(name) or entries[0].name) if entries else None

    def definition(self, name: str, caller: Definition | None = None) -> Definition | None:
        return read_builtin_definition(name)
