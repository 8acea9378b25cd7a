"""A kernel's `sums` must have an effect: one that had none would only be slow, and say nothing."""

from __future__ import annotations

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.frontend.interface import Interface
from opmill_codegen.frontend.kernel_scope import kernel_scope
from opmill_codegen.kernel_code.given import given_names
from opmill_codegen.kernel_code.parser import foreign_names, parse
from opmill_codegen.kernel_code.sums import Sums
from opmill_codegen.kernel_code.tree import UnsuitableError
from opmill_codegen.model import Kernel

_PRAGMA = "put `#pragma omp simd reduction(+ : NAME)` before the loop instead"


def check_sums(interface: Interface, report: Report) -> None:
    if not isinstance(body := interface.entry.body, Kernel) or not body.sums:
        return
    span = interface.entry.key_spans["kernel"]
    try:
        code = parse(body.code.text)
        if macros := sorted(body.macros.intersection(foreign_names(body.code.text, ()))):
            raise UnsuitableError(f"it uses the macro `{macros[0]}`")
    except UnsuitableError as error:
        message = f"`sums` needs plain C, and this code is not: {error}"
        return report.add(span, rules.WRONG_BODY, message, _PRAGMA)
    given = given_names(body, kernel_scope(interface, body), ("min", "max"))
    found = Sums(code, given, body.sums).in_parts()
    for name in [each for each in body.sums if each not in found]:
        help = (
            "it must be in an innermost `for (...; i < n; i++)` with no `break` and a fixed end, "
            f"and be used there only as `{name} += ...;` or `{name} -= ...;`"
        )
        report.add(span, rules.BAD_REFERENCE, f"no loop just adds to `{name}`", help)
