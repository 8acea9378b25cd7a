"""Names that are free in Python, but would clash in the C file of a `kernel` body."""

from __future__ import annotations

import re
from collections import Counter

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.interface import Interface
from opmill_codegen.frontend.kernel_scope import (
    MACRO_MEMBERS,
    KernelScope,
    kernel_scope,
    refuse_unpassed,
)
from opmill_codegen.model import Entry, Kernel, Pattern, Span
from opmill_codegen.schema.names import why_reserved

# What no macro of an entry's may be called: kernel.h's macros and what they call, then C's.
_NEEDED = re.compile(
    "fail|scratch|report|defined|offsetof|fpclassify|signbit|"
    "is(nan|inf|finite|normal|unordered|greater|greaterequal|less|lessequal|lessgreater)"
)


def check_kernel(interface: Interface, report: Report) -> None:
    """Every check of a `kernel` body that its entry's reader leaves. It reads no file."""
    if isinstance(body := interface.entry.body, Kernel):
        report.attempt(refuse_unpassed, interface)
        check_kernel_names(interface.entry, kernel_scope(interface, body), report)


def check_kernel_names(entry: Entry, scope: KernelScope, report: Report) -> None:
    """A pattern's tensors and a size that depends on data are macros. The rest are variables."""
    spans = _definitions(entry)
    counted = [binding.name for binding in entry.shape.where if binding.is_bound]
    for name in (macro.name for macro in scope.accessors):
        if _NEEDED.fullmatch(name) or (name in counted and name in _members(entry)):
            message = f"`{name}` cannot be used as a name here: the kernel's C already uses it"
            help = f"rename it, for example to `{name}_`"
            report.add(spans[name], rules.RESERVED_NAME, message, help)

    for name, count in Counter([*counted, *_declared(scope)]).items():
        span = spans.get(name, entry.key_spans["kernel"])
        if count > 1:
            message = f"`{name}` would name two things in the kernel's C"
            help = (
                "rename one; C also gets `has_NAME`, `NAME_count`, `NAME_begin`, `NAME_end`, "
                "`NAME_stride0` and, for an `Enum`, `NAME_CHOICE`"
            )
            report.add(span, rules.REPEATED_NAME, message, help)
        elif reason := why_reserved(name):
            message = f"the kernel's C would get the name `{name}`, but {reason}"
            report.add(span, rules.RESERVED_NAME, message, "rename the parameter that it is for")


def _definitions(entry: Entry) -> dict[str, Span]:
    signature, form = entry.signature, entry.shape.form
    axes = form.input_axes if isinstance(form, Pattern) else ()
    spans = {str(axis.size): axis.span for axis in reversed(axes)}
    spans |= {binding.name: binding.span for binding in entry.shape.where}
    spans |= {parameter.name: parameter.span for parameter in signature.parameters}
    return spans | {result.name: result.span for result in signature.results if result.name}


def _declared(scope: KernelScope) -> list[str]:
    """The variables and constants that the author's code may read."""
    names = [parameter.name for parameter in (*scope.parameters, *scope.operands)]
    names += [name for constants in scope.enums for name in constants]
    return [name for name in names if not name.startswith("om_")]


def _members(entry: Entry) -> set[str]:
    """Of structs. A macro with no parameters would replace these too."""
    body = entry.body
    assert isinstance(body, Kernel)
    text = " ".join([code.text for code in (body.code, body.count) if code])
    return {*MACRO_MEMBERS, *re.findall(r"(?:->|\.)(\w+)", text)}
