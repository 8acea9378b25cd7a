"""Overloads that no call reaches, because an earlier one takes whatever they would."""

from __future__ import annotations

from collections.abc import Iterable

from opmill_codegen.diagnostics import form_rules as rules
from opmill_codegen.diagnostics.report import Report
from opmill_codegen.model import Entry, Parameter, Signature
from opmill_codegen.printers.overloads import overload_kind
from opmill_runtime.overloads import sorts_taken


def check_overloads(entries: Iterable[Entry], report: Report) -> None:
    earlier: dict[str, list[Signature]] = {}
    for signature in (entry.signature for entry in entries):
        forms = earlier.setdefault(signature.name, [])
        first = next((form for form in forms if _hides(form, signature)), None)
        if first is None:
            forms.append(signature)
            continue
        message = (
            f"`{signature.full_name}` is never chosen: "
            f"`{first.full_name}` on line {first.span.line} takes its arguments first"
        )
        help = (
            "a call chooses by the names and the Python types of its arguments; change one of those"
            if _hides(signature, first)
            else f"put it before `{first.full_name}`"
        )
        report.add(signature.span, rules.REPEATED_OP, message, help)


def _hides(first: Signature, second: Signature) -> bool:
    """Whether every call that fits `second` also fits `first`."""
    own, other = ([p.name for p in s.parameters if not p.keyword_only] for s in (first, second))
    if own[: len(other)] != other:
        return False
    spare = {parameter.name: parameter for parameter in first.parameters}
    for parameter in second.parameters:
        if parameter.name not in spare or not _covers(spare.pop(parameter.name), parameter):
            return False
    return all(parameter.default is not None for parameter in spare.values())


def _covers(first: Parameter, second: Parameter) -> bool:
    return (
        sorts_taken(overload_kind(second.type)) <= sorts_taken(overload_kind(first.type))
        and first.type.is_variadic == second.type.is_variadic
        and (first.default is not None or second.default is None)
    )
