"""Some of a schema's ops, for `--only`: those that are named, and those that they need."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.errors import BuildError
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.printers.exports import exports
from opmill_codegen.render import Sources, render
from opmill_codegen.scope import OWN


def named(schema: Path, ops: list[TypedOp], names: Collection[str]) -> list[TypedOp]:
    """A name stands for all of an op's overloads, or for one, as `max.dim`."""
    known = {name for op in ops for name in op.entry.names}
    if unknown := sorted(set(names) - known):
        help = did_you_mean(unknown[0], known)
        raise BuildError(
            f"{schema} has no op called `{unknown[0]}`" + (f"; {help}" if help else "")
        )
    return [op for op in ops if op.entry.names.keys() & names]


def needed(schema: Path, ops: list[TypedOp], only: Collection[str]) -> list[TypedOp]:
    """The ops in `only`, and whichever their bodies and gradients call."""
    family = {op.entry.name: op.entry.signature.name for op in ops}
    family |= {name: name for name in family.values()}
    wanted, new = set[str](), {op.entry.signature.name for op in named(schema, ops, only)}
    while new:
        wanted |= new
        functions = [function for op in named(schema, ops, new) for function in op.functions]
        called = [name for function in functions for name in function.callees(OWN)]
        further = [callee for op in named(schema, ops, new) for callee in op.derived.ops().values()]
        called += [callee.name for callee in further if callee.module == OWN]
        new = {family[name] for name in called} - wanted
    return named(schema, ops, wanted)


def render_some(
    package: str,
    schema: Path,
    ops: list[TypedOp],
    only: Collection[str],
    is_standalone: bool = False,
) -> Sources:
    namespaces = exports([op.entry for op in ops])
    return render(package, schema, needed(schema, ops, only), namespaces, is_standalone)
