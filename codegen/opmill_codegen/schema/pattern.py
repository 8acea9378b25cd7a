"""The grammar of shape patterns, and the faults that show without the signature."""

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Axis, AxisKind, Group, Pattern
from opmill_codegen.schema.names import NAME, check_name
from opmill_codegen.schema.scanner import Scanner
from opmill_codegen.schema.text import Text

_AXES = "an axis is `n`, `4`, `...`, `n@dim`, `n?` or `*n`; compute a size with `where m = n - 1`"


def read_pattern(text: Text, report: Report) -> Pattern:
    scanner = Scanner(text, rules.BAD_PATTERN)
    inputs: tuple[Group, ...] = ()
    if not scanner.accept("->"):
        inputs = _groups(scanner)
        scanner.expect("->", "`,` or `->`")
    outputs = _groups(scanner)
    within = scanner.expect(NAME, "a tensor's name") if scanner.accept(r"within\b") else None
    scanner.expect(r"\Z", "`,`, `within`, `where` or the end of the pattern")
    for group in inputs + outputs:
        _check_group(group, report)
    for group in inputs:
        _check_unambiguous(group, report)
    _check_results(inputs, outputs, report)
    if within is None:
        return Pattern(inputs, outputs, None)
    return Pattern(inputs, outputs, within.value, within.span)


def has_batch(group: Group) -> bool:
    return any(axis.kind is AxisKind.BATCH for axis in group)


def _groups(scanner: Scanner) -> tuple[Group, ...]:
    groups = [_group(scanner)]
    while scanner.accept(","):
        groups.append(_group(scanner))
    return tuple(groups)


def _group(scanner: Scanner) -> Group:
    scanner.expect(r"\(", "`(`", "each tensor has a group of axes in parentheses; `()` is 0-dim")
    axes = []
    while not scanner.accept(r"\)"):
        axes.append(_axis(scanner))
        if scanner.expect("[,)]", "`,` or `)`", _AXES).value == ")":
            break
    return tuple(axes)


def _axis(scanner: Scanner) -> Axis:
    if dots := scanner.accept(r"\.\.\."):
        return Axis(AxisKind.BATCH, None, None, dots.span)
    if star := scanner.accept(r"\*"):
        name = scanner.expect(NAME, "a name after `*`")
        return Axis(AxisKind.FLAT, name.value, None, scanner.span_from(star))
    first = scanner.expect(rf"{NAME}|[0-9]{{1,18}}\b", "an axis", _AXES)
    size = int(first.value) if first.value[0] in "0123456789" else first.value
    if isinstance(size, str) and scanner.accept(r"\?"):
        return Axis(AxisKind.OPTIONAL, size, None, scanner.span_from(first))
    dim = scanner.expect(NAME, "a `Dim` parameter after `@`").value if scanner.accept("@") else None
    return Axis(AxisKind.SIZE, size, dim, scanner.span_from(first))


def _check_group(group: Group, report: Report) -> None:
    dims = set()
    for position, axis in enumerate(group):
        if isinstance(axis.size, str):
            check_name(axis.size, axis.span, report)
        if axis.kind is AxisKind.BATCH and position > 0:
            help = "`*n` takes any number of axes elsewhere"
            report.add(axis.span, rules.BAD_PATTERN, "`...` must be first in its group", help)
        if axis.dim is not None and axis.dim in dims:
            report.add(axis.span, rules.BAD_PATTERN, f"two axes of one group are at `{axis.dim}`")
        dims.add(axis.dim)


def _check_unambiguous(group: Group, report: Report) -> None:
    """Between `@` axes, only one item may take any number of axes."""
    open_ended = None
    for axis in group:
        if axis.dim is not None:
            open_ended = None
        elif axis.kind is AxisKind.FLAT and open_ended:
            message = f"nothing says where `{open_ended}` ends and `*{axis.size}` starts"
            help = "a group takes one of them, or one each side of an `@` axis"
            report.add(axis.span, rules.BAD_PATTERN, message, help)
        elif axis.kind in (AxisKind.FLAT, AxisKind.BATCH):
            open_ended = "..." if axis.size is None else f"*{axis.size}"


def _check_results(inputs: tuple[Group, ...], outputs: tuple[Group, ...], report: Report) -> None:
    given = {(axis.kind, axis.size) for group in inputs for axis in group}
    for axis in (axis for group in outputs for axis in group):
        if (axis.kind, axis.size) in given:
            continue
        if axis.kind is AxisKind.BATCH:
            report.add(axis.span, rules.BAD_PATTERN, "a result has `...`, but no input has")
        elif axis.kind is AxisKind.OPTIONAL:
            report.add(axis.span, rules.BAD_PATTERN, f"no input has `{axis.size}?`")
