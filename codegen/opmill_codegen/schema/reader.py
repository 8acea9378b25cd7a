"""A schema file to its model and its findings."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from opmill_codegen.diagnostics import Diagnostic
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Definition, Entry, Schema, Signature, Span, identifier_of
from opmill_codegen.schema import keys
from opmill_codegen.schema.aliases import read_aliases, with_aliases
from opmill_codegen.schema.definition import read_definition, read_enum
from opmill_codegen.schema.dependencies import with_dependencies
from opmill_codegen.schema.document import Item
from opmill_codegen.schema.entry import read_entry
from opmill_codegen.schema.files import kind_of, schema_items
from opmill_codegen.schema.func import TYPE_NAMES, Enums
from opmill_codegen.schema.like import Reductions
from opmill_codegen.schema.nodes import MappingNode, Node
from opmill_codegen.schema.source import read_source
from opmill_codegen.schema.text import Text

_OP_NAME = re.compile(r"\s*((?:\w+::)?[\w.]+)")
_DECLARED = r"^[ {{-]*{}: *(?:[>|][-+]? *\n *)?[\"']?((?:\w+::)?[\w.]+)"


def declared_names(text: str, key: str = "func") -> set[str]:
    """The full name on each line of this key. This needs no valid YAML."""
    return set(re.findall(_DECLARED.format(key), text, re.M))


def read_schema(path: Path, text: str | None = None) -> tuple[Schema, list[Diagnostic]]:
    """The entries that have no faults, and every finding in file order. May raise OSError.

    `text` stands for the contents of the file, which then need not exist.
    """
    report = Report(path)
    return read_into(report, text), report.in_file_order()


def read_into(report: Report, text: str | None = None) -> Schema:
    """As `read_schema` of the report's file, for a caller that has more findings to add."""
    source = report.attempt(read_source, report.path) if text is None else text
    items = () if source is None else report.attempt(lambda: list(schema_items(source, report)))
    return model_items(items or (), None, report)


def parse_schema(
    text: str, path: Path, *, only: Collection[str] | None = None
) -> tuple[Schema, list[Diagnostic]]:
    """As `read_schema`. `path` names the text in findings, and other files are relative to it.

    With `only`, the other entries are read as YAML but neither modelled nor checked.
    """
    report = Report(path)
    items = report.attempt(lambda: list(schema_items(text, report)))
    return model_items(items or (), only, report), report.in_file_order()


def model_items(items: Iterable[Item], only: Collection[str] | None, report: Report) -> Schema:
    kinds: dict[str, list[Item]] = {kind: [] for kind in keys.ITEMS}
    for item in items:
        kinds[kind_of(item)].append(item)
    text = "\n".join(line for lines in report.sources.values() for line in lines)
    declared = declared_names(text)
    entries = _entries(kinds["func"], _enums(kinds["enum"], report), declared, only, report)
    entries = with_dependencies(entries, kinds["build"], report)
    return Schema(
        report.path,
        with_aliases(entries, read_aliases(kinds["alias"], report), declared, report),
        _definitions(kinds["define"], declared, report),
        tuple(report.sources),
        frozenset(declared | declared_names(text, "define")),
    )


def _first_declared(first: Span, again: Span) -> str:
    return f"it is first declared on line {first.line}" + f" of {first.path}" * (
        first.path != again.path
    )


def _enums(items: list[Item], report: Report) -> Enums:
    enums: dict[str, tuple[str, ...]] = {}
    for item in items:
        if found := report.attempt(read_enum, item.node, report.of(item.path)):
            name, choices = found
            if name.value in enums or name.value in TYPE_NAMES:
                report.add(name.span, rules.REPEATED_NAME, f"`{name.value}` already names a type")
            else:
                enums[name.value] = choices
    return enums


def _definitions(items: list[Item], ops: set[str], report: Report) -> tuple[Definition, ...]:
    found: dict[str, Definition] = {}
    ops = {identifier_of(name.partition(".")[0]) for name in ops}
    for item in items:
        definition = report.attempt(read_definition, item.node, report.of(item.path))
        if definition is None or not item.is_sound:
            continue
        name, span = definition.name, definition.span
        if name in found:
            help = _first_declared(found[name].span, span)
            report.add(span, rules.REPEATED_NAME, f"`{name}` is defined twice", help)
        elif name in ops:
            report.add(span, rules.REPEATED_NAME, f"`{name}` already names an op")
        else:
            found[name] = definition
    return tuple(found.values())


def _entries(
    items: list[Item],
    enums: Enums,
    declared: set[str],
    only: Collection[str] | None,
    report: Report,
) -> tuple[Entry, ...]:
    named = [(item, _op_name(item.node)) for item in items]
    first: dict[str, MappingNode] = {}
    for item, name in named:
        if name and isinstance(item.node, MappingNode):
            first.setdefault(name.value, item.node)
    reductions = Reductions(first, declared, report)

    entries = []
    identified: dict[str, str] = {}
    for item, name in named:
        if only is not None and not (name and identifier_of(name.value.partition(".")[0]) in only):
            continue
        own = report.of(item.path)
        entry = own.attempt(read_entry, item.node, reductions.find, enums, own)
        if name and first[name.value] is not item.node:
            help = _first_declared(first[name.value].span, name.span)
            own.add(name.span, rules.REPEATED_OP, f"the op `{name.value}` is repeated", help)
        elif name and "." in name.value and name.value.partition(".")[0] in first:
            message = f"`{name.value}` is an overload, but another entry has the bare name"
            own.add(name.span, rules.REPEATED_OP, message, "give each overload a name after `.`")
        elif entry and (other := _namesake(entry.signature, identified)):
            message = f"this op and `{other}` would both be `{entry.signature.name}` in code"
            own.add(entry.signature.span, rules.REPEATED_OP, message)
        elif entry and item.is_sound:
            entries.append(entry)
    return tuple(entries)


def _namesake(signature: Signature, identified: dict[str, str]) -> str | None:
    """An earlier op with the same identifier, as `fft_size` has with `fft::size`."""
    first = identified.setdefault(signature.name, signature.declared_name)
    return None if first == signature.declared_name else first


def _op_name(node: Node) -> Text | None:
    func = node.get("func") if isinstance(node, MappingNode) else None
    if isinstance(func, Text) and (match := _OP_NAME.match(func.value)):
        return func.slice(*match.span(1))
    return None
