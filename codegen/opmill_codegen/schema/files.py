"""A schema and the files that it imports, as one run of items."""

from collections.abc import Iterator
from pathlib import Path

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.schema import keys
from opmill_codegen.schema.document import Item, read_items
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.limits import MAX_FILES, MAX_SCHEMA_BYTES
from opmill_codegen.schema.nodes import MappingNode, as_word
from opmill_codegen.schema.source import check_printable, normalize, read_named
from opmill_codegen.schema.text import Text


def file_items(text: str, path: Path, report: Report) -> list[Item]:
    """The items of one file, whose lines `report` then knows."""
    text, report = normalize(text), report.of(path)
    report.sources[path] = lines = text.split("\n")

    def read() -> list[Item]:
        check_printable(text)
        return read_items(lines, report)

    return report.attempt(read) or []


def schema_items(text: str, report: Report) -> Iterator[Item]:
    """Each import gives way to the items of its file. A file is read once, however often named."""
    pending = [iter(file_items(text, report.path, report))]
    seen, size = {report.path.resolve()}, len(text)
    while pending:
        item = next(pending[-1], None)
        if item is None:
            pending.pop()
        elif kind_of(item) != "import":
            yield item
        elif name := Fields(item.node, keys.IMPORT, report.of(item.path)).read("import", as_word):
            path = item.path.parent / name.value
            imported = report.attempt(read_named, name, path)
            if imported is not None and path.resolve() not in seen:
                seen.add(path.resolve())
                size += len(imported)
                _check_limits(name, len(seen), size)
                pending.append(iter(file_items(imported, path, report)))


def kind_of(item: Item) -> str:
    """The key that says what an item is. Anything else is taken for an entry."""
    node = item.node
    return next((k for k in keys.ITEMS if isinstance(node, MappingNode) and node.get(k)), "func")


def _check_limits(name: Text, files: int, size: int) -> None:
    if files > MAX_FILES or size > MAX_SCHEMA_BYTES:
        limit = f"{MAX_FILES} files" if files > MAX_FILES else f"{MAX_SCHEMA_BYTES >> 20} MiB"
        message = f"with {quote(name.value)} the schema is past the limit of {limit}"
        raise Fault(name.span, rules.LIMIT, message)
