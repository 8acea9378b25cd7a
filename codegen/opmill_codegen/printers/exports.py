"""The public names of a package, and of each of its namespaces."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from opmill_codegen.model import Entry
from opmill_codegen.printers.layout import applied, bracketed, lay_out, row


def exports(entries: Iterable[Entry]) -> dict[str, dict[str, str]]:
    """By namespace, which is "" for the package itself: the identifier behind each name."""
    found: dict[str, dict[str, str]] = {"": {}}
    for entry in entries:
        for public in (entry.signature.public_name, *entry.aliases):
            namespace, _, name = public.rpartition(".")
            if not name.startswith("_"):
                found.setdefault(namespace, {})[name] = entry.signature.name
    return found


def import_line(names: Mapping[str, str]) -> str:
    items = [op if op == name else f"{op} as {name}" for name, op in sorted(names.items())]
    return lay_out(applied("from ._ops import ", items)) if items else ""


def all_line(names: Iterable[str]) -> str:
    return lay_out(row("__all__ = ", bracketed("[", map(repr, sorted(names)), "]")))
