"""The ops that a schema's composites and gradient formulas can call: its own, then the built-in."""

from __future__ import annotations

from opmill_codegen.catalogue import builtin_ops, read_builtin, read_builtin_definition
from opmill_codegen.model import Definition, Entry, Schema, View, identifier_of

BUILTIN_PACKAGE = "opmill"

OWN, BUILTIN = "_ops", "_builtin"  # the modules that generated code finds them in


def _is_public_builtin(name: str) -> bool:
    return not name.startswith("_") and name in builtin_ops()


def has_out(entry: Entry) -> bool:
    is_plain = not any(r.type.alias or r.type.is_list for r in entry.signature.results)
    return is_plain and not isinstance(entry.body, View)


class Scope:
    """`is_builtin` is for the built-in schema itself, whose operators mean its own ops.

    `faulty` names what `schema` lacks for its faults. A call of one of those is not a fault.
    """

    def __init__(self, schema: Schema, is_builtin: bool) -> None:
        self.entries = {entry.name: entry for entry in schema.entries}
        self.definitions = {definition.name: definition for definition in schema.definitions}
        self.is_builtin = is_builtin
        self._names = dict.fromkeys([*self.entries, *(e.signature.name for e in schema.entries)])
        self.faulty = {
            alias
            for name in schema.declared
            if identifier_of(name) not in self.entries and name not in self.definitions
            for alias in (identifier_of(name), name.partition(".")[0])
        }

    def _own(self, name: str) -> str | None:
        return f"{OWN}.{name}" if name in self._names or name in self.faulty else None

    def names(self) -> list[str]:
        builtin = () if self.is_builtin else filter(_is_public_builtin, builtin_ops())
        return [*self._names, *builtin]

    def find(self, name: str) -> str | None:
        """How generated code refers to an op."""
        return self._own(name) or self.find_builtin(name)

    def find_builtin(self, name: str) -> str | None:
        if self.is_builtin:
            return self._own(name)
        return f"{BUILTIN}.{name}" if _is_public_builtin(name) else None

    def definition(self, name: str, caller: Definition | None = None) -> Definition | None:
        """A named expression. One of the built-in schema sees only that schema's."""
        is_own = caller is None or self.definitions.get(caller.name) is caller
        if is_own and name in self.definitions:
            return self.definitions[name]
        is_hidden = self.is_builtin or (is_own and name.startswith("_"))
        return None if is_hidden else read_builtin_definition(name)

    def takes_out(self, reference: str) -> bool:
        module, _, name = reference.partition(".")
        if module == BUILTIN:
            return any(has_out(entry) and entry.name == name for entry in read_builtin(name))
        return module == OWN and name in self.entries and has_out(self.entries[name])
