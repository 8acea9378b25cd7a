"""`shape`, held against the signature."""

from collections.abc import Iterable

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report, counted
from opmill_codegen.model import Axis, AxisKind, Pattern, ShapeRule, Signature, Span
from opmill_codegen.schema.counts import check_rule_count
from opmill_codegen.schema.pattern import has_batch
from opmill_codegen.schema.references import check_reference


def check_shape(shape: ShapeRule, signature: Signature, report: Report) -> None:
    taken = dict.fromkeys(signature.result_names, "a result")
    taken |= {parameter.name: "a parameter" for parameter in signature.parameters}
    if isinstance(shape.form, Pattern):
        dims = [p.name for p in signature.parameters if p.type.is_dim]
        check_pattern(shape.form, shape.span, signature, report)
        check_dims(shape.form.axes, dims, "a parameter of type `Dim` or `Dims`", report)
        _check_bounds(shape.form, shape, report)
        axes = shape.form.input_axes
        taken |= {axis.size: "an input's axis" for axis in axes if isinstance(axis.size, str)}
    else:
        check_rule_count(shape.form, len(signature.results), "shape", report)
    for binding in shape.where:
        if binding.name in taken and binding.name != "out":
            message = f"`{binding.name}` already names {taken[binding.name]}"
            help = "choose a new name; a condition on sizes goes in `require`"
            report.add(binding.span, rules.REPEATED_NAME, message, help)
        taken[binding.name] = "an earlier size"


def check_dims(axes: Iterable[Axis], known: list[str], what: str, report: Report) -> None:
    for axis in axes:
        if axis.dim is not None:
            check_reference(axis.dim, axis.span, known, what, report)


def check_pattern(pattern: Pattern, span: Span, signature: Signature, report: Report) -> None:
    for groups, wanted, side, noun in (
        (pattern.inputs, len(signature.tensors), "before", "tensor parameter"),
        (pattern.outputs, len(signature.results), "after", "result"),
    ):
        if len(groups) != wanted:
            message = (
                f"the pattern has {counted(len(groups), 'group')} {side} `->`, "
                f"for {counted(wanted, noun)}"
            )
            report.add(span, rules.WRONG_COUNT, message, "give one for each; `()` is 0-dim")
    for axis in pattern.axes:
        _check_axis_name(axis, signature, report)
    if pattern.within and len(pattern.inputs) == len(signature.tensors):
        pairs = zip(signature.tensors, pattern.inputs, strict=True)
        batched = [t.name for t, group in pairs if has_batch(group) and not t.type.is_list]
        where = pattern.within_span or span
        check_reference(pattern.within, where, batched, "a tensor whose group has `...`", report)


def _check_axis_name(axis: Axis, signature: Signature, report: Report) -> None:
    if any(result.name == axis.size for result in signature.results if result.name):
        report.add(axis.span, rules.REPEATED_NAME, f"`{axis.size}` already names a result")
    is_flat = axis.kind is AxisKind.FLAT
    for parameter in signature.parameters:
        type_ = parameter.type
        if parameter.name == axis.size and (type_.base != "int" or (type_.is_list and not is_flat)):
            message = f"`{axis.size}` already names a parameter of type `{type_}`"
            help = "an `int` parameter can give a size as `n`, and an `int[]` several as `*n`"
            report.add(axis.span, rules.REPEATED_NAME, message, help)


def _check_bounds(pattern: Pattern, shape: ShapeRule, report: Report) -> None:
    for binding in (binding for binding in shape.where if binding.is_bound):
        uses = [
            (position, axis.kind, axis.dim)
            for group in pattern.outputs
            for position, axis in enumerate(group)
            if axis.size == binding.name
        ]
        if any(map(has_batch, pattern.inputs)):
            message = f"`{binding.name}` depends on data, so the pattern can have no `...`"
            report.add(binding.span, rules.BAD_PATTERN, message, "`*n` takes all axes as one")
        elif set(uses) != {(0, AxisKind.SIZE, None)}:
            message = f"`{binding.name}` depends on data, so it must be a result's first axis"
            report.add(binding.span, rules.BAD_PATTERN, message)
