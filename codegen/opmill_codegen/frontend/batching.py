"""What vmap needs of an entry: its `batch` as functions of the IR, and which arguments are axes."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from opmill_codegen.frontend.gradient import GradientChecker
from opmill_codegen.frontend.programs import ProgramChecker
from opmill_codegen.ir.rules import Function
from opmill_codegen.ir.types import Type
from opmill_codegen.model import Entry, gets_whole_tensors
from opmill_codegen.passes.uses import uses_of
from opmill_runtime.cores import shared_name


class Batch(NamedTuple):
    """`program` takes what it reads by name. `values` gives those names that the rules compute."""

    program: Function
    values: Function | None

    @property
    def functions(self) -> list[Function]:
        return [*filter(None, self)]


def check_batch(
    entry: Entry,
    given: dict[str, Type],
    gradient: GradientChecker,
    new_checker: Callable[[dict[str, Type]], ProgramChecker],
) -> Batch | None:
    """`given` has the type of each parameter, axis and `where` name."""
    if not entry.batch:
        return None
    counted = {binding.name for binding in entry.shape.where if binding.is_bound}
    tensors = [tensor.name for tensor in entry.signature.tensors]
    types = {shared_name(name): given[name]._replace(optional=True) for name in tensors}
    types |= {name: type_ for name, type_ in given.items() if name not in counted}
    statements = new_checker(types).program(entry.batch)
    uses = uses_of(statements)
    read = tuple([name for name in types if name in uses])
    return Batch(
        Function(f"om_{entry.name}_batch", read, tuple(statements)),
        gradient.values_function(f"om_{entry.name}_batch_values", read),
    )


def axis_parameters(entry: Entry) -> list[str]:
    """Those of a body with whole tensors that are a `Dim`, or that stand after an `@`."""
    if not gets_whole_tensors(entry.body):
        return []
    picking = {axis.dim for pattern in entry.patterns for axis in pattern.axes}
    return [p.name for p in entry.signature.scalars if p.type.is_dim or p.name in picking]
