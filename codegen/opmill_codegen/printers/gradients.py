"""An op's row in the generated table of gradients, and the bindings of its derived loops."""

from __future__ import annotations

import json

from opmill_codegen.frontend.derived import DerivedLoop
from opmill_codegen.frontend.gradient import Gradient
from opmill_codegen.ir.data import to_data
from opmill_codegen.printers.layout import Piece, applied, lay_out, row, tupled
from opmill_runtime.gradients.declared import Loop


def _keywords(**fields: object) -> list[str]:
    return [f"{name}={value!r}" for name, value in fields.items() if value]


def loop_binding(derived: DerivedLoop) -> str:
    """`om_bind` is the runtime's `binder`, and `passes/evaluate.py` loads `body`."""
    loop, loops, defaults = derived.loop, derived.loops, Loop._field_defaults
    given = [f"{k}={v!r}" for k, v in loop._asdict().items() if v != defaults.get(k, v)]
    fields = ", ".join([*map(repr, loop[:3]), *given])
    types = {name: t.dtype.name if t else "T" for name, t in loops.tensors.items()}
    types |= {slot.name: slot.kind for slot in loops.slots}
    body = json.dumps([types, to_data(derived.root)], separators=(",", ":"))
    return f"{loop.name} = om_bind({fields},\n    body={body!r})"


def gradient_row(name: str, gradient: Gradient) -> str | None:
    """None if it has nothing to say."""
    formulas = []
    for f in gradient.formulas:
        names = _keywords(outlined=f.outlined, inspected=f.inspected, optional=f.optional)
        formulas.append(applied("om_declared.Formula", [repr(f.targets), f.function.name, *names]))
    fields: list[Piece] = [tupled(formulas)] if formulas else []
    fields += [f"values={gradient.values.name}"] if gradient.values else []
    fields += _keywords(follows=gradient.follows, ignored=gradient.ignored)
    fields += _keywords(elementwise=gradient.elementwise, linear=gradient.linear)
    return (
        lay_out(row(applied(f"{name!r}: om_declared.Gradient", fields), ","), " " * 4)
        if fields
        else None
    )
