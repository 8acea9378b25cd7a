"""`alias`: further names for ops, and the names that namespaces take from the package."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report, quote
from opmill_codegen.model import Entry, Span, identifier_of
from opmill_codegen.schema import keys
from opmill_codegen.schema.document import Item
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.func import check_op_name
from opmill_codegen.schema.names import NAME
from opmill_codegen.schema.nodes import Node, as_code, as_items
from opmill_codegen.schema.scanner import Scanner

_QUALIFIED = f"(?:{NAME}::)?{NAME}"
_FORM = "write `special::expit = sigmoid`, or `special::erf` for the op `erf`"
_MAX_SUGGESTIONS = 20  # each searches every name


class Alias(NamedTuple):
    """Both names are as the schema writes them, with `::`."""

    name: str
    op: str
    span: Span
    op_span: Span

    @property
    def public_name(self) -> str:
        return self.name.replace("::", ".")


def read_aliases(items: Iterable[Item], report: Report) -> Iterator[Alias]:
    def read(item: Item) -> list[Alias] | None:
        fields = Fields(item.node, keys.ALIAS, report.of(item.path))
        return fields.read("alias", lambda node, what: list(_aliases(node, what, report)))

    for item in items:
        yield from report.attempt(read, item) or ()


def _aliases(node: Node, what: str, report: Report) -> Iterator[Alias]:
    for line in as_items(node):
        for text in as_code(line, what).on_one_line().split(","):
            scanner = Scanner(text, rules.SIGNATURE_SYNTAX)
            name = op = scanner.expect(_QUALIFIED, "a name", _FORM)
            namespace, _, own = name.value.rpartition("::")
            if scanner.accept("=") if namespace else scanner.expect("=", "`=`", _FORM):
                op = scanner.expect(_QUALIFIED, "an op", _FORM)
            scanner.expect(r"\Z", "`,` or the end of the names", _FORM)
            before = report.count
            check_op_name(namespace or None, own, name.span, report)
            if report.count == before:
                yield Alias(name.value, own if op is name else op.value, name.span, op.span)


def with_aliases(
    entries: Iterable[Entry], aliases: Iterable[Alias], declared: Collection[str], report: Report
) -> tuple[Entry, ...]:
    """The entries, each with its further names. `declared` has those with faults too."""
    ops = {name.partition(".")[0] for name in declared}
    identifiers = set(map(identifier_of, ops))
    further: dict[str, list[str]] = {}
    spans: dict[str, Span] = {}
    for alias in aliases:
        if alias.op not in ops:
            help = did_you_mean(alias.op, ops) if report.count < _MAX_SUGGESTIONS else None
            message = f"this schema has no op {quote(alias.op)}"
            report.add(alias.op_span, rules.BAD_REFERENCE, message, help)
        elif alias.name.startswith("_") or alias.op.startswith("_"):
            report.add(alias.span, rules.RESERVED_NAME, "an alias and its op are both public")
        elif alias.name in ops or alias.name in identifiers or alias.name in spans:
            report.add(alias.span, rules.REPEATED_OP, f"`{alias.name}` already names an op")
        else:
            spans[alias.name] = alias.span
            further.setdefault(identifier_of(alias.op), []).append(alias.public_name)
    entries = tuple(entries)
    spans |= {entry.signature.declared_name: entry.signature.span for entry in entries}
    _check_namespaces(spans, report)
    return tuple(replace(e, aliases=tuple(further.get(e.signature.name, ()))) for e in entries)


def _check_namespaces(spans: dict[str, Span], report: Report) -> None:
    for name, span in spans.items():
        if (namespace := name.rpartition("::")[0]) in spans:
            message = f"`{namespace}` names an op, so it cannot be a namespace too"
            report.add(span, rules.REPEATED_NAME, message)
