"""Each pointwise body as data in its package, so that `om.compile` can join it to others."""

from __future__ import annotations

import json
from typing import Any

from opmill_codegen.frontend.loops import Loops
from opmill_codegen.ir.data import to_data
from opmill_codegen.ir.elements import Body
from opmill_codegen.ir.loops import has_loop
from opmill_codegen.ir.node import call, walk
from opmill_codegen.passes.lanes import Case, cases_of
from opmill_runtime.dtypes import COMPLEX


def body_row(loops: Loops) -> str | None:
    """The fields of the runtime's `ElementBody`. A body that loops keeps a kernel to itself."""
    if not isinstance(loops.body, Body) or has_loop(loops.body.roots):
        return None
    names = [*loops.tensors, *[slot.name for slot in loops.slots]]
    numbers = [slot.name for slot in loops.slots if slot.kind in ("int", "float", "scalar")]
    read = [at for at, x in enumerate(names) if x in loops.read and x in (*loops.tensors, *numbers)]
    data: dict[str, Any] = {
        "tensors": {name: type_ and type_.suffix for name, type_ in loops.tensors.items()},
        "slots": [[slot.name, slot.type.kind.name, *slot.choices] for slot in loops.slots],
        "variants": loops.variants,
        "results": loops.results,
        "body": to_data(call("tuple", *loops.body.results)),
    }
    special = tuple([(names.index(name), number) for name, number in _cases(loops, loops.body)])
    return f"{loops.name!r}: {(tuple(read), special, json.dumps(data, separators=(',', ':')))!r},"


def _cases(loops: Loops, body: Body) -> list[Case]:
    """The widest real type has every case that another has."""
    real = [element for element in loops.elements if element.kind != COMPLEX]
    if not real or not any([x.op in ("eq", "ne", "pow") for x in walk(*body.results)]):
        return []
    found: dict[Case, None] = {}
    for setting in loops.settings(max(real, key=lambda element: (element.kind, element.size))):
        uniform = [scalar.name for scalar in setting.scalars]
        found |= dict.fromkeys(cases_of(setting.specialiser().body(body).results, uniform))
    return [case for case in found if case.number is not None]
