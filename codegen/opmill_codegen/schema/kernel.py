"""`kernel`: C statements, inline or in a file, and their options."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import USE_A_BLOCK, Fault, Report
from opmill_codegen.model import CText, Kernel, Pattern, ShapeRule, Signature
from opmill_codegen.schema import keys
from opmill_codegen.schema.expression import read_expression
from opmill_codegen.schema.fields import Fields
from opmill_codegen.schema.nodes import (
    MappingNode,
    Node,
    as_code,
    as_flag,
    as_items,
    as_text,
    as_word,
)
from opmill_codegen.schema.pattern import read_pattern
from opmill_codegen.schema.references import check_reference, read_names
from opmill_codegen.schema.shape_checks import check_dims, check_pattern
from opmill_codegen.schema.shape_rule import list_names
from opmill_codegen.schema.source import normalize, read_named
from opmill_codegen.schema.text import Text

_TO_END_OF_LINE = re.compile(r"(?://|#\s*(?:pragma|define|include|if)).*")


def read_kernel(
    node: Node, signature: Signature | None, shape: ShapeRule | None, report: Report
) -> Kernel | None:
    inline = partial(_inline, schema=report.path)
    has_pattern = shape is not None and isinstance(shape.form, Pattern)
    if not isinstance(node, MappingNode):
        return Kernel(inline(node, "`kernel`"), whole=not has_pattern)
    fields = Fields(node, keys.KERNEL, report)
    code = fields.read("code", inline)
    from_file = fields.read("file", partial(_file, schema=report.path))
    header = fields.read("include", partial(_file, schema=report.path))
    count = fields.read("count", inline)
    strided = fields.read("strided", read_names) or ()
    split = fields.read("split", as_word)
    sums = fields.read("sums", read_names) or ()
    rewrite = fields.read("rewrite", as_flag)
    layout = fields.read("layout", as_word)
    moves, wider = fields.read("moves", as_flag), fields.read("wider", as_flag)
    cost = fields.read("cost", _cost)
    whole = fields.read("whole", as_flag) or not has_pattern
    axes = read_axes(fields, signature, shape, report, "write `whole: true` instead")
    in_place = fields.read("in_place", as_word)

    if signature:
        tensors = [*(tensor.name for tensor in signature.tensors), *signature.result_names]
        for name in strided:
            check_reference(name.value, name.span, tensors, "a tensor of this op", report)
    if signature and layout:
        singles = [tensor.name for tensor in signature.tensors if not tensor.type.is_list]
        check_reference(layout.value, layout.span, singles, "a tensor parameter", report)
    if signature and in_place:
        check_in_place(in_place, signature, report)
    for key in ("layout", "count", "in_place"):
        if key in fields and not whole:
            message = f"`{key}` needs a kernel that gets whole tensors"
            help = "set the size in `code`" if key == "count" else "add `whole: true`"
            report.add(fields.spans[key], rules.WRONG_BODY, message, help)
    if sums and rewrite is False:
        fields.conflict("rewrite", "sums", "`sums` asks for the code to be rewritten")
    if has_pattern and whole and split:
        fields.conflict("whole", "split", "a kernel with its own loop uses `om_parallel`")
    if shape and split:
        check_reference(split.value, split.span, _axis_names(shape), "an axis of `shape`", report)
    if shape and count and not any(binding.is_bound for binding in shape.where):
        message = "`count` sets a size that depends on data, but `shape` declares none"
        report.add(fields.spans["count"], rules.WRONG_BODY, message, "add `where m <= n`")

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
        whole=whole,
        axes=axes,
        in_place=in_place.value if in_place else None,
        sums=tuple(dict.fromkeys(name.value for name in sums)),
        rewrite=rewrite is not False,
    )


def read_axes(
    fields: Fields, signature: Signature | None, shape: ShapeRule | None, report: Report, help: str
) -> tuple[Pattern, ...]:
    """`help` says what to do where `shape` leaves no need for them."""
    if "axes" in fields and shape and isinstance(shape.form, Pattern):
        message = "`shape` is a pattern, so it already declares the axes"
        report.add(fields.spans["axes"], rules.WRONG_BODY, message, help)
    return fields.read("axes", lambda node, what: _axes(node, what, signature, shape, report)) or ()


def _axes(
    node: Node, what: str, signature: Signature | None, shape: ShapeRule | None, report: Report
) -> tuple[Pattern, ...]:
    """Patterns, of which each but the last ends in `if` and a condition."""
    where = [binding.name for binding in shape.where] if shape else []
    items, patterns = as_items(node), []
    for item in items:
        text = as_code(item, what).on_one_line()
        form, condition = text.partition(r"\bif\b")
        if (condition is None) != (item is items[-1]):
            message = (
                "each pattern but the last needs `if` and a condition; the last takes the rest"
            )
            report.add(text.span, rules.BAD_PATTERN, message)
        pattern = read_pattern(form, report, [*list_names(signature), *where], matches_results=True)
        if signature and shape:
            check_pattern(pattern, text.span, signature, report)
            known = [p.name for p in signature.scalars if p.type.is_dim or p.type.base == "int"]
            named = [axis for axis in pattern.axes if str(axis.dim).isidentifier()]
            check_dims(named, known + where, "an integer parameter or a `where` name", report)
        test = read_expression(condition, report) if condition else None
        patterns.append(replace(pattern, condition=test))
    return tuple(patterns)


def check_in_place(name: Text, signature: Signature, report: Report) -> None:
    inputs = [t.name for t in signature.tensors if not t.type.is_list and not t.type.is_mutated]
    check_reference(name.value, name.span, inputs, "a tensor that the op only reads", report)
    if len(signature.results) > 1:
        report.add(name.span, rules.WRONG_BODY, "`in_place` needs an op with one result")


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
