"""A file's lines to one node for each entry, going on past an entry that is not valid YAML."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

import yaml

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import USE_A_BLOCK, Fault, Report
from opmill_codegen.model import Span
from opmill_codegen.schema.nodes import ListNode, Node, wrong_kind
from opmill_codegen.schema.yaml_tree import TreeBuilder, nested_too_deep

_ITEM = re.compile(r"( *)-(?: |$)")
_START_AN_ENTRY = "each entry starts with `- func: name(Tensor input) -> Tensor`"


@dataclass(frozen=True)
class Item:
    node: Node
    is_sound: bool  # as YAML
    path: Path


def read_items(lines: list[str], report: Report) -> list[Item]:
    try:
        return _read(lines, 0, len(lines), report)
    except yaml.YAMLError as error:
        first_fault = _syntax_fault(error, lines, 0, len(lines))

    # A YAML parser stops at its first error, so give each entry a parser of its own.
    items, failed = [], False
    starts = _entry_starts(lines)
    for start, stop in zip(starts, [*starts[1:], len(lines)], strict=True):
        try:
            items += _read(lines, start, stop, report)
        except yaml.YAMLError as error:
            report.add_fault(_syntax_fault(error, lines, start, stop))
            failed = True
    if not failed:
        report.add_fault(first_fault)
    return items


def _read(lines: list[str], start: int, stop: int, report: Report) -> list[Item]:
    builder = TreeBuilder(lines, start, stop, report.path)
    roots = builder.documents()
    for fault in builder.faults:
        report.add_fault(fault)
    if not roots:
        report.add(Span(start + 1, 1), rules.BAD_VALUE, "the schema is empty", _START_AN_ENTRY)
    for root in roots[1:]:
        message = "a schema is one YAML document, and this starts another"
        report.add(root.span, rules.YAML_SYNTAX, message, "remove the `---` above it")
    nodes: list[Node] = []
    for root in roots:
        if isinstance(root, ListNode):
            nodes += root.items
        else:
            report.add_fault(wrong_kind(root, "a schema", "a list of entries", _START_AN_ENTRY))
    starts = [(node.span.line, node.span.column) for node in nodes]
    unsound = {bisect_right(starts, (f.span.line, f.span.column)) - 1 for f in builder.faults}
    return [Item(node, index not in unsound, report.path) for index, node in enumerate(nodes)]


def _entry_starts(lines: list[str]) -> list[int]:
    """The lines that open an item of the outermost list. The first entry takes the preamble."""
    indents = {n: len(match[1]) for n, line in enumerate(lines) if (match := _ITEM.match(line))}
    outermost = next(iter(indents.values()), 0)
    return [0, *[number for number, indent in indents.items() if indent <= outermost][1:]]


def _syntax_fault(error: yaml.YAMLError, lines: list[str], start: int, stop: int) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return Fault(Span(start + 1, 1), rules.YAML_SYNTAX, f"invalid YAML: {error}")
    mark = error.problem_mark
    # An unclosed quote or bracket, or a key with no colon, is noticed long after its cause.
    is_late = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    if is_late and error.context_mark is not None and error.context_mark.line != mark.line:
        mark = error.context_mark
    number, column = start + mark.line, mark.column
    # An error at the end of the text is shown after the last thing that was written.
    while number >= stop or (number > start and not lines[number]):
        number -= 1
        column = len(lines[min(number, stop - 1)])
    span = Span(number + 1, min(column, len(lines[number])) + 1)
    # libyaml scans ahead, so it can reach its own, higher limit before it gives any event.
    if "nesting depth" in (error.problem or ""):
        return nested_too_deep(span)
    message = " ".join(filter(None, ["invalid YAML:", error.problem, error.context]))
    help = _syntax_help(lines[number], column)
    if any(":\N{NO-BREAK SPACE}" in line for line in lines[max(number - 1, start) : number + 1]):
        help = "a key here or on the line above is followed by a no-break space; type a plain one"
    return Fault(span, rules.YAML_SYNTAX, message, help)


def _syntax_help(line: str, column: int) -> str:
    body = line.lstrip()
    indent = line[: len(line) - len(body)]
    if body.startswith("```"):
        return "remove the Markdown fence"
    if "\t" in indent:
        return "indent with spaces, not tabs"
    if indent.strip(" "):
        return f"indent with plain spaces, not U+{ord(indent.strip(' ')[0]):04X}"
    if column <= len(indent):
        return "the keys of an entry line up, and each is followed by `: `"
    if ": " not in line[:column]:
        return f"check this line's indentation; if it continues the value above, {USE_A_BLOCK}"
    return f"if this is code or prose, {USE_A_BLOCK}"
