"""`build`: the headers and libraries of other projects that a schema's kernels use."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.model import Dependencies, Entry, Folder, Kernel
from opmill_codegen.schema import keys
from opmill_codegen.schema.document import Item
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.nodes import Node, as_items, as_word

# Neither can begin as an option does.
_LIBRARY = re.compile(r"\w[\w.+-]*", re.A)
_HEADER = re.compile(r"\w[\w.+/-]*", re.A)


def with_dependencies(
    entries: tuple[Entry, ...], items: Iterable[Item], report: Report
) -> tuple[Entry, ...]:
    """The entries, of which each kernel has what all the `build` items name."""
    found: dict[str, list[Any]] = {name: [] for name in keys.DEPENDENCIES.names}

    def read(item: Item) -> None:
        own = report.of(item.path)
        outer = Fields(item.node, keys.BUILD, own)
        fields = outer.read("build", lambda node, _: Fields(node, keys.DEPENDENCIES, own))
        for key, parse in (
            ("headers", partial(_names, form=_HEADER, help="write `zlib.h` for `<zlib.h>`")),
            ("libraries", partial(_names, form=_LIBRARY, help="write `z` for `-lz`")),
            ("include_dirs", partial(_folders, schema=item.path)),
            ("library_dirs", partial(_folders, schema=item.path)),
        ):
            found[key] += (fields and fields.read(key, parse)) or ()

    for item in items:
        report.attempt(read, item)
    if not any(found.values()):
        return entries
    dependencies = Dependencies(**{key: tuple(values) for key, values in found.items()})
    return tuple(
        replace(entry, body=replace(entry.body, dependencies=dependencies))
        if isinstance(entry.body, Kernel)
        else entry
        for entry in entries
    )


def _names(node: Node, what: str, form: re.Pattern[str], help: str) -> list[Any]:
    names = [name.strip() for item in as_items(node) for name in as_word(item, what).split(",")]
    for name in names:
        if not form.fullmatch(name.value):
            message = f"{quote(name.value)} cannot be one of {what}"
            raise Fault(name.span, rules.BAD_VALUE, message, help)
    return [name.value for name in names]


def _folders(node: Node, what: str, schema: Path) -> list[Any]:
    folders = []
    for name in (as_word(item, what) for item in as_items(node)):
        path = schema.parent.absolute() / name.value
        if not os.path.isdir(path):
            help = f"paths are relative to the schema, so this is {path}"
            message = f"there is no folder {quote(name.value)}"
            raise Fault(name.span, rules.MISSING_FILE, message, help)
        folders.append(Folder(path.resolve(), is_own=not os.path.isabs(name.value)))
    return folders
