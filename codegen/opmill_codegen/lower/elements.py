"""All that the rest of the generator asks of a `pointwise` or `reduce` body.

`check_loops` and `derive` give every finding, and print nothing. Only a build calls `lower_loops`.
"""

from __future__ import annotations

from opmill_codegen.ir.elements import Body
from opmill_codegen.lower.derived import Derived, derive_pointwise
from opmill_codegen.lower.derived_folds import derive_reduction
from opmill_codegen.lower.loops import Loops
from opmill_codegen.lower.pointwise import PointwiseFile, lower_pointwise
from opmill_codegen.lower.reduce import ReduceFile, lower_reduce
from opmill_codegen.model import Entry
from opmill_codegen.scope import Scope


def derive(entry: Entry, loops: Loops, scope: Scope) -> Derived:
    """For `grad: auto`. Raises a `Fault`."""
    if isinstance(loops.body, Body):
        return derive_pointwise(entry, loops, loops.body, scope)
    return derive_reduction(entry, loops, loops.body, scope)


def lower_loops(loops: Loops) -> PointwiseFile | ReduceFile:
    body = loops.body
    return lower_pointwise(loops, body) if isinstance(body, Body) else lower_reduce(loops, body)
