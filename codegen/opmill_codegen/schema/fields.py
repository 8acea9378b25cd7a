"""A mapping, held against its table of keys."""

from collections.abc import Callable
from typing import TypeVar

from opmill_codegen.diagnostics import closest
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report, quote
from opmill_codegen.model import Span
from opmill_codegen.schema.keys import Table
from opmill_codegen.schema.nodes import MappingNode, Node, as_code, wrong_kind
from opmill_codegen.schema.text import Text

_Value = TypeVar("_Value")


class Fields:
    """Reports unknown, missing and conflicting keys, then reads the values one at a time."""

    def __init__(self, node: Node, table: Table, report: Report) -> None:
        if not isinstance(node, MappingNode):
            raise wrong_kind(node, table.what, "a mapping", f"its keys are {_listed(table.names)}")
        self._report = report
        self.span = node.pairs[0][0].span if node.pairs else node.span
        self.spans: dict[str, Span] = {}
        self._nodes: dict[str, Node] = {}
        unknown = []
        for key, value in node.pairs:
            if key.value in table.names:
                self.spans[key.value], self._nodes[key.value] = key.span, value
            else:
                unknown.append(key)
        # A misspelt key is one mistake, so the key that was meant is not also reported missing.
        meant = {self._report_unknown(key, table) for key in unknown}
        self._report_missing(table, {*self._nodes, *filter(None, meant)})
        given = [name for name in self._nodes if name in table.one_of]
        for name in given[1:]:
            self.conflict(given[0], name, f"{table.what} takes one of {_listed(table.one_of)}")

    def __contains__(self, key: str) -> bool:
        return key in self._nodes

    def read(self, key: str, parse: Callable[[Node, str], _Value]) -> _Value | None:
        """The parsed value; None if the key is absent or its fault has been reported."""
        if key not in self._nodes:
            return None
        return self._report.attempt(parse, self._nodes[key], f"`{key}`")

    def read_code(self, key: str, parse: Callable[[Text, Report], _Value]) -> _Value | None:
        return self.read(key, lambda node, what: parse(as_code(node, what), self._report))

    def conflict(self, first: str, second: str, help: str) -> None:
        message = f"`{second}` cannot be given together with `{first}`"
        self._report.add(self.spans[second], rules.CONFLICTING_KEYS, message, help)

    def _report_unknown(self, key: Text, table: Table) -> str | None:
        meant = closest(key.value, table.names)
        help = f"did you mean `{meant}`?" if meant else f"the keys are {_listed(table.names)}"
        message = f"unknown key {quote(key.value)} in {table.what}"
        self._report.add(key.span, rules.UNKNOWN_KEY, message, help)
        return meant

    def _report_missing(self, table: Table, given: set[str]) -> None:
        for key in table.keys:
            if key.required and key.name not in given:
                help = f"add `{key.name}`: {key.description[0].lower()}{key.description[1:-1]}"
                if key.examples:
                    help += f", such as {_listed(key.examples)}"
                message = f"{table.what} has no `{key.name}`"
                self._report.add(self.span, rules.MISSING_KEY, message, help)
        if table.one_of and given.isdisjoint(table.one_of):
            message = f"{table.what} needs one of {_listed(table.one_of)}"
            self._report.add(self.span, rules.MISSING_KEY, message)


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join(f"`{name}`" for name in names)
