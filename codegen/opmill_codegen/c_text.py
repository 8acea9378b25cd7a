"""Reading an author's C as text."""

from __future__ import annotations

import re

_NOT_CODE = re.compile(r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")


def code_of(text: str) -> str:
    """The text without its comments and its string and character literals."""
    return _NOT_CODE.sub(" ", text)
