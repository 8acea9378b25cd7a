"""YAML as a tree in which every scalar is still text."""

from __future__ import annotations

from dataclasses import dataclass

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import USE_A_BLOCK, Fault
from opmill_codegen.model import Span
from opmill_codegen.schema.limits import MAX_EXPRESSION_LENGTH
from opmill_codegen.schema.text import Text


@dataclass(frozen=True)
class ListNode:
    items: tuple[Node, ...]
    span: Span


@dataclass(frozen=True)
class MappingNode:
    pairs: tuple[tuple[Text, Node], ...]
    span: Span

    def get(self, key: str) -> Node | None:
        return next((value for name, value in self.pairs if name.value == key), None)


@dataclass(frozen=True)
class Refused:
    """A value that YAML would have corrupted. Reading it raises the fault, which is reported."""

    fault: Fault

    @property
    def span(self) -> Span:
        return self.fault.span


Node = Text | ListNode | MappingNode | Refused


def wrong_kind(node: Node, what: str, wanted: str, help: str | None = None) -> Fault:
    if isinstance(node, Refused):
        return node.fault
    if isinstance(node, Text):
        found = "text" if node.value.strip() else "nothing"
    else:
        found = "a list" if isinstance(node, ListNode) else "a mapping"
    return Fault(
        node.span, rules.BAD_VALUE, f"{what} must be {wanted}, but YAML reads {found}", help
    )


def as_text(node: Node, what: str) -> Text:
    if not isinstance(node, Text):
        raise wrong_kind(node, what, "text", USE_A_BLOCK)
    if not node.value.strip():
        raise Fault(node.span, rules.BAD_VALUE, f"{what} has no value")
    return node


def as_word(node: Node, what: str) -> Text:
    return as_text(node, what).strip()


def as_items(node: Node) -> tuple[Node, ...]:
    """A list of one item may be written as the item."""
    return node.items if isinstance(node, ListNode) else (node,)


def as_code(node: Node, what: str) -> Text:
    """Text that is short enough to parse."""
    text = as_text(node, what)
    if len(text.value) > MAX_EXPRESSION_LENGTH:
        message = f"{what} is longer than the limit of {MAX_EXPRESSION_LENGTH} characters"
        raise Fault(text.span, rules.LIMIT, message)
    return text


def as_flag(node: Node, what: str) -> bool:
    text = as_word(node, what)
    if text.value.lower() not in ("true", "false"):
        raise Fault(text.span, rules.BAD_VALUE, f"{what} must be `true` or `false`")
    return text.value.lower() == "true"
