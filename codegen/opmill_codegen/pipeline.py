"""The whole path for one library: check, select, render, write, compile."""

from __future__ import annotations

import compileall
import importlib.util
from collections.abc import Collection, Sequence
from pathlib import Path

from opmill_codegen.build.linking import library_files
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


def kernel_files(schema: Path, text: str | None = None, only_own: bool = False) -> list[Path]:
    """The files that a schema imports, or that its bodies are read from, include or link.

    `only_own` leaves out those in the folders that it names by absolute paths.
    """
    model = read_schema(schema, text)[0]
    bodies = [entry.body for entry in model.entries if isinstance(entry.body, Kernel)]
    hasher = Hasher()
    files = [*model.files, *(body.code.path for body in bodies)]
    files += [file.path for file in python_files(model.entries)]
    files += [path for b in bodies for path in hasher.files(None, b.include, b.dependencies)]
    others = [RUNTIME]
    for dependencies in filter(None, {body.dependencies for body in bodies}):
        files += library_files(dependencies)
        folders = (*dependencies.include_dirs, *dependencies.library_dirs)
        others += [folder.path for folder in folders if only_own and not folder.is_own]
    return [
        p for p in dict.fromkeys(files) if p != schema and not any(map(p.is_relative_to, others))
    ]


def checked_ops(project: Project) -> list[TypedOp]:
    """Raises `SchemaError` if the schema has any finding."""
    checked = check_schema(project.schema, project.is_builtin, text=project.text)
    if checked.findings:
        raise SchemaError(checked.findings)
    return checked.ops


def check_project_name(project: Project) -> None:
    if not (project.is_opmill and project.schema.name == DEFAULT_SCHEMA):
        check_name(project.name, "give the library another name with --name")


def render_project(
    project: Project, ops: list[TypedOp], only: Collection[str] = (), is_standalone: bool = False
) -> Sources:
    if only:
        only = [*only, *ENGINE_OPS] if project.is_opmill else only
        return render_some(project.name, project.schema, ops, only, is_standalone)
    return render(project.name, project.schema, ops, is_standalone=is_standalone)


@few_collections()
def generate(project: Project, only: Collection[str] = ()) -> Sources:
    check_project_name(project)
    return render_project(project, checked_ops(project), only)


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
