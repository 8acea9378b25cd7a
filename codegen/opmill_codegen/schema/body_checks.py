"""What each kind of body needs from the rest of its entry."""

import ast

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import DTypeRule, Expression, Pattern, ShapeRule, Signature, Span
from opmill_codegen.schema.names import ACCUMULATOR, check_name
from opmill_codegen.schema.pattern import has_batch


def check_shape_suits(kind: str, shape: ShapeRule, report: Report) -> None:
    for binding in shape.where:
        if binding.is_bound and kind not in ("kernel", "composite"):
            message = f"`{binding.name}` depends on data, which only a kernel or a composite can"
            report.add(binding.span, rules.WRONG_BODY, message, "use `=` for a computed size")
    form = shape.form
    if kind == "reduce" and (isinstance(form, Pattern) or not all(map(_reduces, form))):
        message = "a `reduce` body needs `shape: reduce(...)`, which names the axes to reduce"
        report.add(shape.span, rules.WRONG_BODY, message, "write `reduce(dim, keepdim)`")
    if kind == "kernel" and isinstance(form, Pattern) and _drops_batch(form):
        message = "a kernel runs once for each item of `...`, so every result needs `...` too"
        report.add(shape.span, rules.BAD_PATTERN, message, "`*n` takes all axes as one")


def check_signature_suits(
    kind: str, signature: Signature, shape: ShapeRule | None, report: Report
) -> None:
    for parameter in signature.parameters if kind in ("pointwise", "reduce", "kernel") else ():
        if parameter.name == ACCUMULATOR:
            check_name(parameter.name, parameter.span, report)
    if kind in ("reduce", "view") and not signature.tensors:
        report.add(signature.span, rules.WRONG_BODY, f"a `{kind}` body needs a tensor parameter")
    if kind == "view" and len(signature.results) > 1:
        report.add(signature.results[1].span, rules.WRONG_BODY, "a `view` body gives one result")
    if kind == "composite":
        return
    for tensor in signature.tensors if kind == "python" else ():
        if tensor.type.is_mutated:
            message = "a `python` body only reads its arguments"
            help = "give the new value as a result, and write it with `out=`"
            report.add(tensor.type_span or tensor.span, rules.UNSUPPORTED_SIGNATURE, message, help)
    has_pattern = shape is not None and isinstance(shape.form, Pattern)
    for tensor in signature.tensors:
        is_list = tensor.type.is_list and not tensor.type.optional_items  # refused with any body
        if is_list and (kind not in ("kernel", "python") or has_pattern):
            what = "a pattern" if kind == "kernel" else f"a `{kind}` body"
            message = f"opmill cannot build a `Tensor[]` parameter with {what}"
            help = "use a composite, or a kernel with `whole: true`"
            report.add(tensor.type_span or tensor.span, rules.UNSUPPORTED_SIGNATURE, message, help)
    is_lone = len(signature.results) == 1
    if kind != "view" and is_lone and (result := signature.results[0]).type.is_list:
        message = "opmill can build a list result only with a `composite` or `view` body"
        report.add(result.type_span or result.span, rules.UNSUPPORTED_SIGNATURE, message)


def check_operand_types(kind: str, shape: ShapeRule, dtype: DTypeRule, report: Report) -> None:
    """A tensor that plays no part in choosing `T` could lose its values in a conversion to it."""
    if kind not in ("pointwise", "reduce", "python") and not (
        kind == "kernel" and isinstance(shape.form, Pattern)
    ):
        return
    choosing = {node.id for node in ast.walk(dtype.element.node) if isinstance(node, ast.Name)}
    for operand in dtype.operands:
        if operand.seen_as is None and operand.accepted and operand.name not in choosing:
            message = f"`{operand.name}` may have several dtypes, but the body needs one"
            help = f"add `as {operand.accepted[-1]}`, or `as T` to convert it like the others"
            report.add(operand.span, rules.BAD_DTYPE_RULE, message, help)


def check_auto_suits(kind: str, span: Span, report: Report) -> None:
    if kind not in ("pointwise", "reduce", "composite"):
        message = f"`grad: auto` cannot differentiate a `{kind}` body"
        report.add(span, rules.WRONG_BODY, message, "give a formula, or write `grad: none`")


def _reduces(shape: Expression) -> bool:
    calls = (node.func for node in ast.walk(shape.node) if isinstance(node, ast.Call))
    return any(isinstance(function, ast.Name) and function.id == "reduce" for function in calls)


def _drops_batch(pattern: Pattern) -> bool:
    return any(map(has_batch, pattern.inputs)) and not all(map(has_batch, pattern.outputs))
