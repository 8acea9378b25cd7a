"""A `python` body in a package: how its op names the function, and the copy of an author's file."""

from __future__ import annotations

import hashlib
import re

from opmill_codegen.model import Entry, Python, PythonFile


def copy_name(file: PythonFile) -> str:
    """The module's name. Files in different folders may share a stem, so its text counts too."""
    stem = re.sub(r"\W", "_", file.path.stem, flags=re.A)[:64]
    return f"_python_{stem}_{hashlib.sha256(file.text.encode()).hexdigest()[:8]}"


def function_binding(entry: Entry, body: Python) -> str:
    """The fields of the runtime's `Named`, as a literal."""
    module = body.module
    shown, imported = (
        (module, module) if isinstance(module, str) else (module.path.name, f".{copy_name(module)}")
    )
    positional = sum([not parameter.keyword_only for parameter in entry.signature.parameters])
    seen_as = {each.name: each.seen_as for each in entry.dtype.operands if each.seen_as}
    return ascii((imported, body.name, shown, positional, seen_as))
