"""Bytes to text, for schemas and kernel files."""

import re
from pathlib import Path

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, quote
from opmill_codegen.model import Span
from opmill_codegen.schema.limits import MAX_FILE_BYTES
from opmill_codegen.schema.text import Text

# What YAML refuses, and the Unicode line breaks that it counts but editors do not.
UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def read_source(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    _check_size(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode()
        message = f"the file is not UTF-8: byte 0x{error.object[error.start]:02X} cannot be decoded"
        raise Fault(_span_after(before), rules.ENCODING, message, "save it as UTF-8") from None


def read_named(name: Text, path: Path) -> str:
    """The text of a file that a schema names. Its faults are charged to the name."""
    try:
        if path.is_file():
            return read_source(path)
        reason = "it is not a file" if path.exists() else "there is no such file"
    except OSError as error:
        reason = error.strerror or str(error)
    except Fault as fault:
        message = f"{quote(name.value)}, line {fault.span.line}: {fault.message}"
        raise Fault(name.span, fault.rule, message, fault.help) from None
    help = f"paths are relative to the schema, so this is {path}"
    raise Fault(name.span, rules.MISSING_FILE, f"cannot read {quote(name.value)}: {reason}", help)


def normalize(text: str) -> str:
    """The text without a BOM and with plain newlines."""
    _check_size(len(text))
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def check_printable(text: str) -> None:
    if found := UNPRINTABLE.search(text):
        raise Fault(
            _span_after(text[: found.start()]),
            rules.ENCODING,
            f"the file holds the control character U+{ord(found[0]):04X}",
            "save the file as UTF-8, not UTF-16" if found[0] == "\0" else "remove it",
        )


def _check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        message = f"the file is larger than the limit of {MAX_FILE_BYTES >> 20} MiB"
        raise Fault(Span(1, 1), rules.LIMIT, message, "split it into several files")


def _span_after(text: str) -> Span:
    return Span(text.count("\n") + 1, len(text) - text.rfind("\n"))
