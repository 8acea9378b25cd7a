"""Finds a kernel whose braces do not match, which a compiler blames on the code after it."""

from __future__ import annotations

import ast
import os
import re

from opmill_codegen.c_text import code_of

_KERNEL = re.compile(r'^#line (\d+) (".*")\n((?s:.*?))^#line .*\n', re.M)


def unmatched_braces(source: str) -> list[str]:
    """An error at the author's line for each such kernel in a generated file."""
    errors = []
    for line, literal, text in _KERNEL.findall(source):
        opened, closed = map(code_of(text).count, "{}")
        if opened != closed:
            path = os.fsdecode(ast.literal_eval(f"b{literal}"))
            errors.append(f"{path}:{line}: error: this code has {opened} `{{` but {closed} `}}`")
    return errors
