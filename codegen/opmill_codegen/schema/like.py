"""`like`: finds the `each` and `combine` that a reduction borrows, through any chain of entries."""

from collections.abc import Collection

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.model import Reduce
from opmill_codegen.schema import keys
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.nodes import MappingNode
from opmill_codegen.schema.reduction import read_accumulation
from opmill_codegen.schema.text import Text

# A suggestion searches every name, so an unbounded number of them would take quadratic time.
_MAX_SUGGESTIONS = 20


class Reductions:
    """Reads only the entries that are asked for, each once."""

    def __init__(
        self, entries: dict[str, MappingNode], declared: Collection[str], report: Report
    ) -> None:
        self._entries = entries
        self._declared = declared  # with the entries that are not valid YAML
        self._report = report
        self._found: dict[str, Reduce | None] = {}
        self._suggestions_left = _MAX_SUGGESTIONS

    def find(self, like: Text) -> Reduce | None:
        chain: set[str] = set()
        found = self._report.attempt(self._follow, like, chain)
        self._found.update(dict.fromkeys(chain, found))
        return found

    def _follow(self, like: Text, chain: set[str]) -> Reduce | None:
        while like.value not in self._found:
            if like.value in chain:
                message = f"following `like` from {quote(like.value)} leads back to it"
                help = "one of these entries must give `combine` itself"
                raise Fault(like.span, rules.BAD_REFERENCE, message, help)
            if like.value in self._declared and like.value not in self._entries:
                return None
            fields = self._body(like)
            chain.add(like.value)
            following = fields.read("like", lambda node, _: node)
            if not isinstance(following, Text):
                return read_accumulation(fields, self._report)
            like = following.strip()
        return self._found[like.value]

    def _body(self, like: Text) -> Fields:
        entry = self._entries.get(like.value)
        if entry is None:
            self._suggestions_left -= 1
            help = did_you_mean(like.value, self._entries) if self._suggestions_left >= 0 else None
            message = f"this schema has no entry {quote(like.value)}"
            raise Fault(like.span, rules.BAD_REFERENCE, message, help)
        body = entry.get("reduce")
        if body is None:
            raise Fault(like.span, rules.BAD_REFERENCE, f"{quote(like.value)} has no `reduce` body")
        return Fields(body, keys.REDUCE, self._report)
