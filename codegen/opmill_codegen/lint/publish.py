"""Writes the files that are generated from the rules and the keys. Run it at the project's root."""

import json
from pathlib import Path

from opmill_codegen.diagnostics.reference import markdown
from opmill_codegen.schema.json_schema import json_schema


def published() -> dict[Path, str]:
    return {
        Path("docs/rules.md"): markdown(),
        Path("docs/opmill.schema.json"): json.dumps(json_schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    for path, text in published().items():
        path.write_text(text, encoding="utf-8")
