"""`python`: the name of a function. Its module is never imported here, and its file only read."""

import re
from functools import partial
from pathlib import Path

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Fault, Report, quote
from opmill_codegen.model import Python, PythonFile, ShapeRule, Signature
from opmill_codegen.schema import keys
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.kernel import read_axes
from opmill_codegen.schema.nodes import MappingNode, Node, as_word
from opmill_codegen.schema.source import normalize, read_named

_DOTTED = r"[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)*"
_REFERENCE = re.compile(rf"(?:(?P<file>.+\.py)|(?P<module>{_DOTTED})):(?P<name>{_DOTTED})", re.A)


def read_python(
    node: Node, signature: Signature | None, shape: ShapeRule | None, report: Report
) -> Python | None:
    read_function = partial(_function, schema=report.path)
    if not isinstance(node, MappingNode):
        return Python(*read_function(node, "`python`"))
    fields = Fields(node, keys.PYTHON, report)
    function = fields.read("function", read_function)
    axes = read_axes(fields, signature, shape, report, "remove `axes`")
    return Python(*function, axes) if function else None


def _function(node: Node, what: str, schema: Path) -> tuple[str | PythonFile, str]:
    text = as_word(node, what)
    match = _REFERENCE.fullmatch(text.value)
    if not match:
        help = "write `module:function`, or `file.py:function` for a file beside the schema"
        raise Fault(text.span, rules.BAD_VALUE, f"{quote(text.value)} names no function", help)
    if match["module"]:
        return match["module"], match["name"]
    path = schema.parent / match["file"]
    source = read_named(text.slice(0, match.end("file")), path)
    return PythonFile(path, normalize(source)), match["name"]
