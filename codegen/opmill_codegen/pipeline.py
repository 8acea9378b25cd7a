"""The whole path for one library: check, select, render, write, compile."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

from opmill_codegen.build.package import build_package
from opmill_codegen.build.units import RUNTIME, Hasher
from opmill_codegen.check import check_schema
from opmill_codegen.diagnostics import SchemaError, closest
from opmill_codegen.errors import BuildError
from opmill_codegen.lower.op import LoweredOp
from opmill_codegen.model import Kernel
from opmill_codegen.project import DEFAULT_SCHEMA, Project, check_name
from opmill_codegen.render import Sources, render
from opmill_codegen.schema import read_schema
from opmill_codegen.scope import OWN


def kernel_files(schema: Path) -> list[Path]:
    """The author's files that a schema's kernels are read from or include."""
    bodies = [e.body for e in read_schema(schema)[0].entries if isinstance(e.body, Kernel)]
    hasher = Hasher()
    files = [body.code.path for body in bodies]
    files += [path for body in bodies for path in hasher.files(None, body.include)]
    return [p for p in dict.fromkeys(files) if p != schema and not p.is_relative_to(RUNTIME)]


def checked_ops(project: Project) -> list[LoweredOp]:
    """Raises `SchemaError` if the schema has any finding."""
    checked = check_schema(project.schema, project.is_builtin)
    if checked.findings:
        raise SchemaError(checked.findings)
    return checked.ops


def require_known(names: Collection[str], known: Collection[str], schema: Path) -> None:
    for name in names:
        if name not in known:
            advice = f"; did you mean `{near}`?" if (near := closest(name, known)) else ""
            raise BuildError(f"{schema} has no op called `{name}`{advice}")


def generate(project: Project, only: Collection[str] = ()) -> Sources:
    """With `only`, those ops and whichever their bodies and gradients call."""
    if not (project.is_opmill and project.schema.name == DEFAULT_SCHEMA):
        check_name(project.name, "give the library another name with --name")
    ops = checked_ops(project)
    if not only:
        return render(project.name, project.schema, ops)
    require_known(only, {op.entry.signature.name for op in ops}, project.schema)
    wanted, new = set[str](), set(only)
    while new:
        wanted |= new
        some = render(project.name, project.schema, _named(ops, new))
        called = re.findall(rf"\b{OWN}\.(\w+)", " ".join(some.python.values()))
        new = {op.entry.signature.name for op in _named(ops, set(called))} - wanted
    return render(project.name, project.schema, _named(ops, wanted))


def _named(ops: list[LoweredOp], names: set[str]) -> list[LoweredOp]:
    return [op for op in ops if {op.entry.name, op.entry.signature.name} & names]


def build(project: Project, runtime: Path = RUNTIME, only: Collection[str] = ()) -> None:
    """`runtime` is where the build of opmill itself puts the extension module."""
    sources = generate(project, only)
    build_package(sources, project.package, runtime=runtime if project.is_opmill else None)
