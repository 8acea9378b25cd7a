"""A schema file to its model and its findings."""

import re
from collections.abc import Collection
from pathlib import Path

from opmill_codegen.diagnostics import Diagnostic
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Entry, Schema
from opmill_codegen.schema.document import read_items
from opmill_codegen.schema.entry import read_entry
from opmill_codegen.schema.like import Reductions
from opmill_codegen.schema.nodes import MappingNode, Node
from opmill_codegen.schema.source import check_printable, normalize, read_source
from opmill_codegen.schema.text import Text

_OP_NAME = re.compile(r"\s*([\w.]+)")
_FUNC = re.compile(r"^[ {-]*func: *(?:[>|][-+]? *\n *)?[\"']?([\w.]+)", re.M)


def declared_names(text: str) -> set[str]:
    """The full name on each `func` line. This needs no valid YAML."""
    return set(_FUNC.findall(text))


def read_schema(path: Path) -> tuple[Schema, list[Diagnostic]]:
    """The entries that have no faults, and every finding in file order. May raise OSError."""
    report = Report(path)
    return read_into(report), report.in_file_order()


def read_into(report: Report) -> Schema:
    """As `read_schema` of the report's file, for a caller that has more findings to add."""
    entries = report.attempt(lambda: _read_entries(read_source(report.path), None, report))
    return Schema(report.path, entries or ())


def parse_schema(
    text: str, path: Path, *, only: Collection[str] | None = None
) -> tuple[Schema, list[Diagnostic]]:
    """As `read_schema`. `path` names the text in findings, and kernel files are relative to it.

    With `only`, the other entries are read as YAML but neither modelled nor checked.
    """
    report = Report(path)
    entries = report.attempt(_read_entries, text, only, report) or ()
    return Schema(path, entries), report.in_file_order()


def _read_entries(text: str, only: Collection[str] | None, report: Report) -> tuple[Entry, ...]:
    text = normalize(text)
    report.lines = lines = text.split("\n")
    check_printable(text)
    items = [(item, _op_name(item.node)) for item in read_items(lines, report)]
    first: dict[str, MappingNode] = {}
    for item, name in items:
        if name and isinstance(item.node, MappingNode):
            first.setdefault(name.value, item.node)

    reductions = Reductions(first, declared_names(text), report)
    entries = []
    for item, name in items:
        if only is not None and not (name and name.value.partition(".")[0] in only):
            continue
        entry = report.attempt(read_entry, item.node, reductions.find, report)
        if name and first[name.value] is not item.node:
            help = f"it is first declared on line {first[name.value].span.line}"
            report.add(name.span, rules.REPEATED_OP, f"the op `{name.value}` is repeated", help)
        elif name and "." in name.value and name.value.partition(".")[0] in first:
            message = f"`{name.value}` is an overload, but another entry has the bare name"
            report.add(name.span, rules.REPEATED_OP, message, "give each overload a name after `.`")
        elif entry and item.is_sound:
            entries.append(entry)
    return tuple(entries)


def _op_name(node: Node) -> Text | None:
    func = node.get("func") if isinstance(node, MappingNode) else None
    if isinstance(func, Text) and (match := _OP_NAME.match(func.value)):
        return func.slice(*match.span(1))
    return None
