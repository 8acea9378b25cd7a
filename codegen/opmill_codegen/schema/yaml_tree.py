"""Parser events to nodes. Loading YAML in the ordinary way would corrupt code silently."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import USE_A_BLOCK, Fault, quote
from opmill_codegen.model import Span
from opmill_codegen.schema.limits import MAX_NESTING
from opmill_codegen.schema.nodes import ListNode, MappingNode, Node, Refused, wrong_kind
from opmill_codegen.schema.text import Origin, Position, Text
from opmill_codegen.schema.yaml_traps import comma_trap, scalar_trap

# PyYAML may be built without libyaml.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def nested_too_deep(span: Span) -> Fault:
    message = f"lists and mappings are nested past the limit of {MAX_NESTING}"
    return Fault(span, rules.LIMIT, message)


class TreeBuilder:
    """Reads `lines[start:stop]`. Raises YAMLError, or a Fault when nesting is past the limit."""

    def __init__(self, lines: list[str], start: int, stop: int, path: Path) -> None:
        self._path = path
        self._lines = lines
        self._first_line = start
        text = "\n".join(lines[start:stop]) + ("\n" if stop < len(lines) else "")
        self._events: Iterator[Any] = yaml.parse(text, Loader=_LOADER)
        self.faults: list[Fault] = []

    def documents(self) -> list[Node]:
        """The root of each document that is not empty."""
        roots = [
            self._node(next(self._events), 1)
            for event in self._events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
        return [root for root in roots if not isinstance(root, Text) or root.value]

    def _position(self, mark: Any) -> Position:
        return self._first_line + mark.line, mark.column

    def _span(self, event: Any) -> Span:
        line, column = self._position(event.start_mark)
        return Span(line + 1, column + 1, path=self._path)

    def _refuse(self, fault: Fault) -> Refused:
        self.faults.append(fault)
        return Refused(fault)

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self._refuse_property(event, f"`*{event.anchor}` as an alias")
        node = (
            self._scalar(event) if isinstance(event, yaml.ScalarEvent) else self._nest(event, depth)
        )
        if event.anchor is not None:
            return self._refuse_property(event, f"`&{event.anchor}` as an anchor")
        if event.tag is not None:
            return self._refuse_property(event, "a leading `!` as a tag")
        return node

    def _refuse_property(self, event: Any, reading: str) -> Refused:
        message = f"YAML reads {reading}, which a schema may not use"
        help = f"if this is code, {USE_A_BLOCK}"
        return self._refuse(Fault(self._span(event), rules.ANCHOR_OR_TAG, message, help))

    def _scalar(self, event: Any) -> Node:
        start, end = self._position(event.start_mark), self._position(event.end_mark)
        origin = Origin(event.value, event.style or "", self._lines, start, end, self._path)
        text = Text(event.value, origin)
        fault = scalar_trap(text)
        return text if fault is None else self._refuse(fault)

    def _nest(self, event: Any, depth: int) -> Node:
        if depth > MAX_NESTING:
            raise nested_too_deep(self._span(event))
        children = []
        while not isinstance(child := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(child, depth + 1))
        if event.flow_style:
            for node in children:
                if isinstance(node, Text) and (fault := comma_trap(node)):
                    return self._refuse(fault)
        if isinstance(event, yaml.SequenceStartEvent):
            return ListNode(tuple(children), self._span(event))
        return MappingNode(self._pairs(children), self._span(event))

    def _pairs(self, children: list[Node]) -> tuple[tuple[Text, Node], ...]:
        pairs: dict[str, tuple[Text, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Text):
                self.faults.append(wrong_kind(key, "a key", "text", "put it in quotes"))
            elif key.value in pairs:
                message = f"the key {quote(key.value)} is repeated"
                help = f"it is first given on line {pairs[key.value][0].span.line}"
                if key.value == "func":
                    help += "; a new entry starts with `- `"
                self.faults.append(Fault(key.span, rules.REPEATED_KEY, message, help))
            else:
                pairs[key.value] = key, value
        return tuple(pairs.values())
