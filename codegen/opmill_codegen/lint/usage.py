"""Parts of an entry that can have no effect."""

from __future__ import annotations

import ast

from opmill_codegen.diagnostics import name_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.interface import body_names
from opmill_codegen.frontend.syntax import called_name, names_read, program_names, rule_nodes
from opmill_codegen.model import (
    AxisKind,
    Composite,
    Entry,
    Kernel,
    Pattern,
    Pointwise,
    Program,
    Reduce,
    View,
)
from opmill_codegen.printers.wrappers import IN_PLACE, writes_in_place
from opmill_codegen.schema import span_of
from opmill_codegen.schema.references import check_reference


def check_names_used(entry: Entry, report: Report) -> None:
    body = entry.body
    own = [body.program] if isinstance(body, Pointwise | Composite) else []
    # The other programs of a `reduce` assign accumulators, which `like` shares between entries.
    own += [body.finish] if isinstance(body, Reduce) and body.finish else []
    own += filter(None, [entry.batch])
    for program in (*own, *(formula.program for formula in entry.formulas)):
        _check_assignments(program, report)

    read = _names_read(entry)
    defined = {p.name: p.span for p in entry.signature.parameters}
    defined |= {binding.name: binding.span for binding in entry.shape.where}
    for phrase in entry.unused:
        check_reference(phrase.text, phrase.span, defined, "a parameter or a `where` name", report)
        if phrase.text in read and phrase.text in defined:
            message = f"`{phrase.text}` is listed as unused, but it is read"
            report.add(phrase.span, rules.UNUSED_NAME, message, "remove it from `unused`")
    read.update(phrase.text for phrase in entry.unused)
    for name in defined.keys() - read - {"_"}:
        help = f"remove it, or write `unused: {name}` if that is meant"
        report.add(defined[name], rules.UNUSED_NAME, f"nothing reads `{name}`", help)


def _names_read(entry: Entry) -> set[str]:
    signature, body, form = entry.signature, entry.body, entry.shape.form
    read = body_names(entry).union(*(program_names(f.program) for f in entry.formulas))
    read.update(program_names(entry.batch) if entry.batch else ())
    for node in rule_nodes(entry):
        read.update(names_read(node))
    read.update(p.name for p in signature.scalars if p.type.base == "bool" and p.type.choices)
    read.update([IN_PLACE] * writes_in_place(entry))
    for axis in (axis for pattern in entry.patterns for axis in pattern.axes):
        read.update((str(axis.size), str(axis.dim)))
    if isinstance(form, Pattern):
        read.update(tensor.name for tensor in signature.tensors)
    elif isinstance(body, Reduce | View) or any(
        called_name(node) == "reduce" for rule in form for node in ast.walk(rule.node)
    ):
        read.update(tensor.name for tensor in signature.tensors[:1])
    if isinstance(body, Kernel):
        # C may see a tensor only through its strides.
        read.update(word.rpartition("_stride")[0] for word in list(read))
        read.add(str(body.split))
    return read


def _check_assignments(program: Program, report: Report) -> None:
    needed = set(names_read(program.result)) if program.result else set()
    for statement in reversed(program.statements):
        is_loop = isinstance(statement, ast.For)  # whose next round may read any of its values
        needed.update(names_read(statement) if is_loop else ())
        targets = [x.targets[0] for x in ast.walk(statement) if isinstance(x, ast.Assign)]
        for name in (n for target in targets for n in ast.walk(target) if isinstance(n, ast.Name)):
            if name.id not in needed and name.id != "_":
                message = f"nothing reads this value of `{name.id}`"
                report.add(span_of(name), rules.UNUSED_NAME, message, "remove it, or call it `_`")
            needed -= set() if is_loop else {name.id}
        needed.update(names_read(statement))


def check_empty_applies(entry: Entry, report: Report) -> None:
    form = entry.shape.form
    if isinstance(form, Pattern) and entry.signature.tensors:
        axes = [axis for axis in form.input_axes if axis.kind is not AxisKind.BATCH]
        if any(isinstance(axis.size, str) or axis.size == 0 for axis in axes):
            return
        reason = "the pattern fixes the size of every axis that the op consumes"
    elif entry.signature.tensors:
        return
    else:
        reason = "the op has no tensor parameter"
    for rule in entry.empty:
        if str(rule) not in ("skip", "run"):
            message = f"`empty: {rule}` can never apply, since {reason}"
            help = "write `skip`; to refuse an empty batch or result, use `require`"
            report.add(rule.span, rules.IDLE_EMPTY, message, help)
