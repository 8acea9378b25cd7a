"""`python -m opmill_codegen.pages`, to be run at the project's root."""

from pathlib import Path

from opmill_codegen.pages import pages

for name, text in pages().items():
    Path("docs", name).write_text(text, encoding="utf-8")
