"""Each pointwise body as data in its package, so that `om.compile` can join it to others."""

from __future__ import annotations

import json
from typing import Any

from opmill_codegen.frontend.loops import Loops
from opmill_codegen.ir.data import to_data
from opmill_codegen.ir.elements import Body
from opmill_codegen.ir.loops import has_loop
from opmill_codegen.ir.node import call
from opmill_codegen.lower.pointwise import PointwiseFile


def body_row(loops: Loops, file: PointwiseFile) -> str | None:
    """The fields of the runtime's `ElementBody`. A body that loops keeps a kernel to itself."""
    assert isinstance(loops.body, Body)
    if has_loop(loops.body.roots):
        return None
    names = [*loops.tensors, *[slot.name for slot in loops.slots]]
    numbers = [slot.name for slot in loops.slots if slot.kind in ("int", "float", "scalar")]
    read = [at for at, x in enumerate(names) if x in loops.read and x in (*loops.tensors, *numbers)]
    cases = {loop.case: None for each in file.functions for loop in each.loops if loop.case}
    data: dict[str, Any] = {
        "tensors": {name: type_ and type_.suffix for name, type_ in loops.tensors.items()},
        "slots": [[slot.name, slot.type.kind.name, *slot.choices] for slot in loops.slots],
        "variants": loops.variants,
        "results": loops.results,
        "body": to_data(call("tuple", *loops.body.results)),
    }
    special = tuple([(names.index(name), number) for name, number in cases])
    return f"{loops.name!r}: {(tuple(read), special, json.dumps(data, separators=(',', ':')))!r},"
