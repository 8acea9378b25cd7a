"""The files in docs/ that are generated. `python -m opmill_codegen.pages` writes them."""

from opmill_codegen.catalogue import BUILTIN_SCHEMA
from opmill_codegen.pages import functions, json_schema, ops, rules


def pages() -> dict[str, str]:
    """The text of each, by its file's name."""
    return {
        "ops.md": ops.page(BUILTIN_SCHEMA.resolve()),
        "functions.md": functions.page(),
        "rules.md": rules.page(),
        "opmill.schema.json": json_schema.json_schema_text(),
    }
