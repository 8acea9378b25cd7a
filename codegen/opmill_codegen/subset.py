"""Some of a schema's ops, for `--only`: those that are named, and those that they need."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

from opmill_codegen.diagnostics import did_you_mean
from opmill_codegen.errors import BuildError
from opmill_codegen.lower.op import LoweredOp
from opmill_codegen.model import identifier_of
from opmill_codegen.render import Sources, render
from opmill_codegen.scope import OWN


def named(schema: Path, ops: list[LoweredOp], names: Collection[str]) -> list[LoweredOp]:
    """A name stands for all of an op's overloads, or for one, as `max.dim`."""
    signatures = [op.entry.signature for op in ops]
    known = {name for signature in signatures for name in (signature.name, signature.full_name)}
    identifiers = set(map(identifier_of, known))
    if unknown := sorted(name for name in names if identifier_of(name) not in identifiers):
        help = did_you_mean(unknown[0], known)
        raise BuildError(
            f"{schema} has no op called `{unknown[0]}`" + (f"; {help}" if help else "")
        )
    wanted = set(map(identifier_of, names))
    return [op for op in ops if {op.entry.name, op.entry.signature.name} & wanted]


def render_some(package: str, schema: Path, ops: list[LoweredOp], only: Collection[str]) -> Sources:
    """The ops in `only`, and whichever their bodies and gradients call."""
    family = {op.entry.name: op.entry.signature.name for op in ops}
    family |= {name: name for name in family.values()}
    wanted, new = set[str](), {op.entry.signature.name for op in named(schema, ops, only)}
    while new:
        wanted |= new
        some = render(package, schema, named(schema, ops, new))
        called = re.findall(rf"\b{OWN}\.(\w+)", " ".join(some.python.values()))
        new = {family[name] for name in called if name in family} - wanted
    return render(package, schema, named(schema, ops, wanted))
