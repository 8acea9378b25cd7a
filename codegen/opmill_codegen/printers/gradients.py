"""An op's row in the generated table of gradients."""

from __future__ import annotations

from opmill_codegen.frontend.gradient import Gradient
from opmill_codegen.printers.layout import Piece, applied, lay_out, row, tupled


def _keywords(**fields: object) -> list[str]:
    return [f"{name}={value!r}" for name, value in fields.items() if value]


def gradient_row(name: str, gradient: Gradient) -> str | None:
    """None if it has nothing to say."""
    formulas = []
    for f in gradient.formulas:
        names = _keywords(outlined=f.outlined, inspected=f.inspected, optional=f.optional)
        formulas.append(applied("om_declared.Formula", [repr(f.targets), f.function.name, *names]))
    fields: list[Piece] = [tupled(formulas)] if formulas else []
    fields += [f"values={gradient.values.name}"] if gradient.values else []
    fields += _keywords(follows=gradient.follows, ignored=gradient.ignored)
    return (
        lay_out(row(applied(f"{name!r}: om_declared.Gradient", fields), ","), " " * 4)
        if fields
        else None
    )
