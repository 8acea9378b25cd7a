"""The generated table of gradients, and the bindings of derived loops."""

from __future__ import annotations

import json
from collections.abc import Hashable

from opmill_codegen.frontend.derived import DerivedLoop
from opmill_codegen.frontend.gradient import Formula, Gradient
from opmill_codegen.ir.data import to_data
from opmill_codegen.ir.rules import Function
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


class Table:
    """`functions` are those that its rows name. Ops whose formulas are the same share one."""

    def __init__(self) -> None:
        self._functions: dict[Hashable, Function] = {}

    @property
    def functions(self) -> list[Function]:
        return list(self._functions.values())

    def _name(self, function: Function) -> str:
        return self._functions.setdefault((function.parameters, function.statements), function).name

    def _formula(self, formula: Formula) -> Piece:
        name, reads = _loop_called(formula.function) or (self._name(formula.function), ())
        details = _keywords(outlined=formula.outlined, inspected=formula.inspected)
        details += _keywords(optional=formula.optional, reads=reads)
        details += [f"for_complex={formula.for_complex}"] * (formula.for_complex is not None)
        return applied("om_Formula", [repr(formula.targets), name, *details])

    def row(self, name: str, gradient: Gradient) -> str | None:
        """None if it has nothing to say."""
        formulas = [self._formula(formula) for formula in gradient.formulas]
        fields: list[Piece] = [tupled(formulas)] if formulas else []
        fields += [f"values={self._name(gradient.values)}"] if gradient.values else []
        fields += _keywords(follows=gradient.follows, ignored=gradient.ignored)
        fields += _keywords(elementwise=gradient.elementwise, linear=gradient.linear)
        text = row(applied(f"{name!r}: om_Gradient", fields), ",")
        return lay_out(text, " " * 4) if fields else None


def _loop_called(function: Function) -> tuple[str, tuple[str, ...]] | None:
    """If it only hands its arguments on to a derived loop: that loop, and their names."""
    first, *others = function.statements
    call = first.value
    if others or call.op != "call" or call.value.module or call.value.keywords:
        return None
    names = tuple([each.value for each in call.sources if each.op == "var"])
    return (call.value.name, names) if names and len(names) == len(call.sources) else None
