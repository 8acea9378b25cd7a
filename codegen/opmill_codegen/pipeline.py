"""The whole path for one library: check, select, render, write, compile."""

from __future__ import annotations

import compileall
import importlib.util
from collections.abc import Collection, Sequence
from pathlib import Path

from opmill_codegen.build.package import build_package
from opmill_codegen.diagnostics import SchemaError
from opmill_codegen.frontend.op import TypedOp
from opmill_codegen.lint.check import check_schema
from opmill_codegen.model import Kernel, python_files
from opmill_codegen.project import DEFAULT_SCHEMA, Project, check_name
from opmill_codegen.render import Sources, render
from opmill_codegen.schema import read_schema
from opmill_codegen.subset import render_some
from opmill_codegen.units import RUNTIME, Hasher
from opmill_runtime.collector import few_collections
from opmill_runtime.operators import ENGINE_OPS


def kernel_files(schema: Path) -> list[Path]:
    """The author's files that a schema imports, or that its bodies are read from or include."""
    model = read_schema(schema)[0]
    bodies = [entry.body for entry in model.entries if isinstance(entry.body, Kernel)]
    hasher = Hasher()
    files = [*model.files, *(body.code.path for body in bodies)]
    files += [file.path for file in python_files(model.entries)]
    files += [path for body in bodies for path in hasher.files(None, body.include)]
    return [p for p in dict.fromkeys(files) if p != schema and not p.is_relative_to(RUNTIME)]


def checked_ops(project: Project) -> list[TypedOp]:
    """Raises `SchemaError` if the schema has any finding."""
    checked = check_schema(project.schema, project.is_builtin)
    if checked.findings:
        raise SchemaError(checked.findings)
    return checked.ops


@few_collections()
def generate(project: Project, only: Collection[str] = ()) -> Sources:
    if not (project.is_opmill and project.schema.name == DEFAULT_SCHEMA):
        check_name(project.name, "give the library another name with --name")
    ops = checked_ops(project)
    if only:
        only = [*only, *ENGINE_OPS] if project.is_opmill else only
        return render_some(project.name, project.schema, ops, only)
    return render(project.name, project.schema, ops)


@few_collections()
def build(
    project: Project,
    runtime: Path = RUNTIME,
    only: Collection[str] = (),
    instruction_sets: Sequence[str] | None = None,
) -> None:
    """`runtime` is where the build of opmill itself puts the extension module."""
    sources = generate(project, only)
    build_package(
        sources,
        project.package,
        runtime=runtime if project.is_opmill else None,
        instruction_sets=instruction_sets,
    )
    # As `build_package` does for the rest, since an import may be unable to write bytecode.
    spec = importlib.util.find_spec("opmill") if project.is_opmill and runtime == RUNTIME else None
    if spec and spec.origin:
        compileall.compile_dir(Path(spec.origin).parent, quiet=2)
