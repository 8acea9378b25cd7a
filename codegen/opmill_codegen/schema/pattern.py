"""The grammar of shape patterns, and the faults that show without the signature."""

from collections.abc import Collection
from dataclasses import replace

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Axis, AxisKind, Expression, Group, Pattern
from opmill_codegen.schema.expression import read_expression
from opmill_codegen.schema.names import NAME, check_name
from opmill_codegen.schema.scanner import Scanner
from opmill_codegen.schema.text import Text

_AXES = "an axis is `n`, `4`, `...`, `n@dim`, `n?` or `*n`; compute a size with `where m = n - 1`"
_IN_BRACKETS = r"(?:[^\[\]]|\[[^\[\]]*\])+"


def read_pattern(
    text: Text, report: Report, lists: Collection[str] = (), matches_results: bool = False
) -> Pattern:
    """`lists` names the values that can give `*n` its count of axes, by their length."""
    scanner = Scanner(text, rules.BAD_PATTERN)
    reader = _Groups(scanner, lists, report)
    inputs: tuple[Group, ...] = ()
    if not scanner.accept("->"):
        inputs = reader.groups()
        scanner.expect("->", "`,` or `->`")
    outputs = reader.groups()
    within = scanner.expect(NAME, "a tensor's name") if scanner.accept(r"within\b") else None
    scanner.expect(r"\Z", "`,`, `within`, `where` or the end of the pattern")
    for group in inputs + outputs:
        _check_group(group, report)
    inputs = tuple([_settled(group, reader.counts, report) for group in inputs])
    if matches_results:
        outputs = tuple([_settled(group, reader.counts, report) for group in outputs])
    _check_results(inputs, outputs, report)
    if within is None:
        return Pattern(inputs, outputs, None)
    return Pattern(inputs, outputs, within.value, within.span)


def has_batch(group: Group) -> bool:
    return any(axis.kind is AxisKind.BATCH for axis in group)


class _Groups:
    def __init__(self, scanner: Scanner, lists: Collection[str], report: Report) -> None:
        self._scanner, self._lists, self._report = scanner, lists, report
        self.counts: dict[str | int | None, Expression] = {}  # for each `*n` that has one anywhere

    def groups(self) -> tuple[Group, ...]:
        groups = [self._group()]
        while self._scanner.accept(","):
            groups.append(self._group())
        return tuple(groups)

    def _group(self) -> Group:
        scanner = self._scanner
        scanner.expect(
            r"\(", "`(`", "each tensor has a group of axes in parentheses; `()` is 0-dim"
        )
        axes = []
        while not scanner.accept(r"\)"):
            axes.append(self._axis())
            if scanner.expect("[,)]", "`,` or `)`", _AXES).value == ")":
                break
        return tuple(axes)

    def _axis(self) -> Axis:
        scanner = self._scanner
        if dots := scanner.accept(r"\.\.\."):
            return Axis(AxisKind.BATCH, None, None, dots.span)
        if star := scanner.accept(r"\*"):
            return self._flat(star)
        first = scanner.expect(rf"{NAME}|[0-9]{{1,18}}\b", "an axis", _AXES)
        size = int(first.value) if first.value[0] in "0123456789" else first.value
        if isinstance(size, str) and scanner.accept(r"\?"):
            return Axis(AxisKind.OPTIONAL, size, None, scanner.span_from(first))
        dim = None
        if scanner.accept("@"):
            place = rf"{NAME}|0\b|-?[1-9][0-9]?\b"
            dim = scanner.expect(place, "a `Dim` parameter after `@`").value
        return Axis(AxisKind.SIZE, size, dim, scanner.span_from(first))

    def _flat(self, star: Text) -> Axis:
        scanner, count = self._scanner, None
        name = scanner.expect(NAME, "a name after `*`")
        if scanner.accept(r"\["):
            count = read_expression(scanner.expect(_IN_BRACKETS, "a count of axes"), self._report)
            scanner.expect(r"\]", "`]`")
            self.counts.setdefault(name.value, count)
        elif name.value in self._lists:
            self.counts.setdefault(name.value, read_expression(name, self._report))
        return Axis(AxisKind.FLAT, name.value, None, scanner.span_from(star), count)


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


def _settled(group: Group, counts: dict[str | int | None, Expression], report: Report) -> Group:
    """Between `@` axes, only one item may take any number of axes. The others need a count."""
    axes = list(group)
    open_ended = None
    for at, axis in enumerate(group):
        if axis.dim is not None:
            open_ended = None
        elif axis.count or axis.kind not in (AxisKind.FLAT, AxisKind.BATCH):
            continue
        elif open_ended is None:
            open_ended = at
        elif axis.size in counts:
            axes[at] = replace(axis, count=counts[axis.size])
        elif (earlier := group[open_ended]).size in counts:
            axes[open_ended], open_ended = replace(earlier, count=counts[earlier.size]), at
        elif axis.kind is AxisKind.FLAT:
            message = f"nothing says where `{earlier}` ends and `{axis}` starts"
            help = f"give a count of axes, as in `{axis}[2]`, or put an `@` axis between them"
            report.add(axis.span, rules.BAD_PATTERN, message, help)
    return tuple(axes)


def _check_results(inputs: tuple[Group, ...], outputs: tuple[Group, ...], report: Report) -> None:
    given = {(axis.kind, axis.size) for group in inputs for axis in group}
    for axis in (axis for group in outputs for axis in group):
        if (axis.kind, axis.size) in given:
            continue
        if axis.kind is AxisKind.BATCH:
            report.add(axis.span, rules.BAD_PATTERN, "a result has `...`, but no input has")
        elif axis.kind is AxisKind.OPTIONAL:
            report.add(axis.span, rules.BAD_PATTERN, f"no input has `{axis.size}?`")
