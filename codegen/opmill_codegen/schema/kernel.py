"""`kernel`: C statements, inline or in a file, and their options."""

import re
from functools import partial
from pathlib import Path

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import USE_A_BLOCK, Fault, Report
from opmill_codegen.model import CText, Kernel, Pattern, ShapeRule, Signature
from opmill_codegen.schema import keys
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.nodes import MappingNode, Node, as_flag, as_text, as_word
from opmill_codegen.schema.references import check_reference, read_names
from opmill_codegen.schema.source import normalize, read_named

_TO_END_OF_LINE = re.compile(r"(?://|#\s*(?:pragma|define|include|if)).*")


def read_kernel(
    node: Node, signature: Signature | None, shape: ShapeRule | None, report: Report
) -> Kernel | None:
    inline = partial(_inline, schema=report.path)
    if not isinstance(node, MappingNode):
        return Kernel(inline(node, "`kernel`"))
    fields = Fields(node, keys.KERNEL, report)
    code = fields.read("code", inline)
    from_file = fields.read("file", partial(_file, schema=report.path))
    header = fields.read("include", partial(_file, schema=report.path))
    count = fields.read("count", inline)
    strided = fields.read("strided", read_names) or ()
    split = fields.read("split", as_word)
    layout = fields.read("layout", as_word)
    moves, wider = fields.read("moves", as_flag), fields.read("wider", as_flag)
    cost = fields.read("cost", _cost)

    if signature:
        tensors = [*(tensor.name for tensor in signature.tensors), *signature.result_names]
        for name in strided:
            check_reference(name.value, name.span, tensors, "a tensor of this op", report)
    if signature and layout:
        singles = [tensor.name for tensor in signature.tensors if not tensor.type.is_list]
        check_reference(layout.value, layout.span, singles, "a tensor parameter", report)
    if shape and layout and isinstance(shape.form, Pattern):
        message = "`layout` needs a shape that is an expression, not a pattern"
        report.add(fields.spans["layout"], rules.WRONG_BODY, message)
    if shape and split:
        check_reference(split.value, split.span, _axis_names(shape), "an axis of `shape`", report)
    if shape and count and not any(binding.is_bound for binding in shape.where):
        message = "`count` sets a size that depends on data, but `shape` declares none"
        report.add(fields.spans["count"], rules.WRONG_BODY, message, "add `where m <= n`")
    if shape and count and isinstance(shape.form, Pattern):
        message = "`count` needs a shape that is an expression, not a pattern"
        report.add(fields.spans["count"], rules.WRONG_BODY, message, "set the size in `code`")

    code = code or from_file
    if code is None:
        return None
    return Kernel(
        code,
        count,
        include=header.path if header else None,
        strided=tuple(name.value for name in strided),
        split=split.value if split else None,
        moves=bool(moves),
        wider=bool(wider),
        cost=cost or Kernel.cost,
        layout=layout.value if layout else None,
    )


def _cost(node: Node, what: str) -> float:
    text = as_word(node, what)
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", text.value) or not float(text.value):
        raise Fault(text.span, rules.BAD_VALUE, f"{what} must be a positive number")
    return float(text.value)


def _axis_names(shape: ShapeRule) -> list[str]:
    axes = shape.form.axes if isinstance(shape.form, Pattern) else ()
    names = [axis.size for axis in axes if isinstance(axis.size, str)]
    return list(dict.fromkeys(names + [binding.name for binding in shape.where]))


def _inline(node: Node, what: str, schema: Path) -> CText:
    text = as_text(node, what)
    for match in _TO_END_OF_LINE.finditer(text.value) if text.origin.is_folded else ():
        last = match.start() + len(match[0].rstrip()) - 1
        if text.position(match.start())[0] != text.position(last)[0]:
            message = "YAML joins the next line to this one, so C would not see it as code"
            raise Fault(text.span_between(*match.span()), rules.FOLDED_CODE, message, USE_A_BLOCK)
    blank_lines = text.value[: text.strip().offset].count("\n")
    return CText(text.value, schema, max(text.span.line - blank_lines, 1))


def _file(node: Node, what: str, schema: Path) -> CText:
    name = as_word(node, what)
    path = schema.parent / name.value
    return CText(normalize(read_named(name, path)), path, 1)
