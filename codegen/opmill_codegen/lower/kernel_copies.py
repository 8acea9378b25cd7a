"""The faster copies of a kernel's code that are compiled beside it."""

from __future__ import annotations

import contextlib
from collections.abc import Collection
from dataclasses import dataclass

from opmill_codegen.c_text import called_names
from opmill_codegen.frontend.kernel_scope import KernelScope
from opmill_codegen.kernel_code.given import Given, given_names, is_standard
from opmill_codegen.kernel_code.integer_extremes import EXTREMES
from opmill_codegen.kernel_code.parser import foreign_names, parse
from opmill_codegen.kernel_code.printer import Printer
from opmill_codegen.kernel_code.sums import Sums
from opmill_codegen.kernel_code.tree import UnsuitableError
from opmill_codegen.lower.kernel_lanes import LaneForm, lane_forms
from opmill_codegen.model import Entry, Kernel

_FEW_OPERATIONS = 4


@dataclass(frozen=True)
class Copies:
    item: tuple[str, ...] = ()  # the lines that run in place of the author's, if any
    forms: tuple[LaneForm, ...] = ()
    foreign_names: tuple[str, ...] = ()  # none of the copies is used if one of these is a macro
    notes: tuple[str, ...] = ()  # why there are no more

    @property
    def rows(self) -> LaneForm | None:
        """The form that also runs a few items at once where they lie, without vectors."""
        return next((form for form in self.forms if form.row_parameters), None)

    @property
    def streams(self) -> bool:
        """Whether the code does so little that it waits for memory."""
        return all([form.operations <= _FEW_OPERATIONS for form in self.forms])

    @property
    def has_bytes(self) -> str:
        """A C constant: whether an operand that is in lanes has elements of one byte."""
        types = sorted({type_ for form in self.forms for type_ in form.element_types})
        return " || ".join([f"sizeof({type_}) == 1" for type_ in types]) or "false"


def faster_copies(
    entry: Entry, body: Kernel, scope: KernelScope, functions: Collection[str]
) -> Copies:
    if not body.rewrite or (body.whole and not body.sums):
        return Copies()
    given = given_names(body, scope, functions)
    item, (forms, notes) = _item(body, given), lane_forms(entry, body, scope, given)
    if not item and not forms:
        return Copies(notes=notes)
    names = foreign_names(body.code.text, [*functions, *(x.name for x in scope.accessors)])
    foreign = [name for name in names if not is_standard(name) or name in body.macros]
    return Copies(item, forms, tuple(foreign), notes)


def _item(body: Kernel, given: Given) -> tuple[str, ...]:
    """The code with partial sums and with integer extremes, unless that changes nothing."""
    if body.sums or EXTREMES.keys() & called_names(body.codes[0]):
        with contextlib.suppress(UnsuitableError, RecursionError):
            code = parse(body.code.text)
            lines = Sums(code, given, body.sums).lines()
            return () if lines == Printer(()).body(code) else tuple(lines)
    return ()
