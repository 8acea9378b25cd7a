"""Reading an author's C as text."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from pathlib import Path

_COMMENT = r"//.*|/\*(?s:.*?)\*/"
_LITERAL = r""""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
_NOT_CODE = re.compile(f"{_COMMENT}|{_LITERAL}")
_LEXEME = re.compile(
    rf"(?P<directive>^[ \t]*\#(?:\\\n|.)*)|(?P<comment>{_COMMENT})|(?P<literal>{_LITERAL})"
    r"|(?P<word>\.?\d(?:[eEpP][-+]|[\w.])*|\w+|->|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S)",
    re.M,
)
_INCLUDE = re.compile(r'#\s*include\s*"([^"]+)"')
_BRACKETED = re.compile(r"#\s*include\s*<([^>\n]+)>")


def lexemes(text: str) -> Iterator[re.Match[str]]:
    """The `lastgroup` of each is directive, comment, literal (a string or a character) or word."""
    return _LEXEME.finditer(text)


def defined_macros(code: str) -> frozenset[str]:
    return frozenset(re.findall(r"#\s*define\s+(\w+)", code))


def included_names(text: str, bracketed: bool = False) -> list[str]:
    """A pattern that began at each line's start would be several times slower."""
    pattern = _BRACKETED if bracketed else _INCLUDE
    found = [(text.rfind("\n", 0, x.start()) + 1, x) for x in pattern.finditer(text)]
    return [x[1] for line, x in found if not text[line : x.start()].strip()]


@functools.lru_cache(maxsize=1024)
def code_of(text: str) -> str:
    """The text without its comments and its string and character literals."""
    return _NOT_CODE.sub(" ", text)


@functools.lru_cache(maxsize=1024)
def called_names(code: str) -> frozenset[str]:
    return frozenset(re.findall(r"\b(\w+)\s*\(", code))


@functools.lru_cache(maxsize=4096)
def defines(code: str, name: str) -> bool:
    """Whether code has its own macro, function or function pointer of this name."""
    forms = (
        rf"#\s*define\s+{name}\b",
        rf"\b{name}\s*\((?:[^()]|\([^()]*\))*\)\s*\{{",
        rf"\(\s*\*\s*(?:const\s+)?{name}\s*\)\s*\(",
        rf"(?:->|\.)\s*{name}\s*\(",
        rf"^[A-Z][A-Z0-9_]*\((?:[^()]*,\s*)?{name}\s*[,)]",  # by a macro, at the top level
    )
    return name in code and bool(re.search("|".join(forms), code, re.M))


@functools.lru_cache(maxsize=1024)
def _read(path: Path, version: tuple[int, ...]) -> tuple[str, list[str]]:
    """A header's text, and the names that it includes. Many kernels reach the same headers."""
    text = path.read_text(encoding="utf-8-sig", errors="replace")
    return text, included_names(text)


def headers_of(first: Path) -> dict[Path, str]:
    """The text of a header, and of each that is found beside its includer or beside the first."""
    paths, texts = [first.resolve()], {}
    for path in paths:
        status = path.stat()
        texts[path], names = _read(path, (status.st_ino, status.st_ctime_ns, status.st_size))
        for name in names:
            found = next(filter(Path.is_file, (path.parent / name, first.parent / name)), None)
            if found and (found := found.resolve()) not in paths:
                paths.append(found)
    return texts
